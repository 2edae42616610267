"""RNN, GRU and LSTM: one loop over time and directions, and a cell for each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np

from opconform_reference import disputes
from opconform_reference.bounds import FLOAT32_ROUNDOFF, Output, summation_steps
from opconform_reference.core import Array, Context, Node, Operator, UndefinedResultError, require
from opconform_reference.dtypes import extremes
from opconform_reference.elementwise import activations as formulas
from opconform_reference.rounded import FLOAT32, Rounded, exactly, given, joined, where

Activation = Callable[[Rounded], Rounded]
WIDE = 16
"""From this hidden size on, the errors of a state's elements count as independent."""
_ANY_VALUE = 1e60


def _affine(x: Rounded, alpha: float = 1.0, beta: float = 0.0) -> Rounded:
    return alpha * x + beta


def _scaled_tanh(x: Rounded, alpha: float = 1.0, beta: float = 1.0) -> Rounded:
    return alpha * formulas.tanh(beta * x)


def _softplus(x: Rounded) -> Rounded:
    if (np.exp(x.value) > extremes(FLOAT32)[1]).any():
        raise UndefinedResultError("the text's formula for Softplus overflows")
    return formulas.softplus(x)


def _thresholded_relu(context: Context, x: Rounded, alpha: float = 1.0) -> Rounded:
    reached = (x.value == alpha) & (alpha != 0)
    if reached.any() and context.choose(disputes.THRESHOLD_REACHED) == "kept":
        return where(x.value >= alpha, x, 0.0)
    return formulas.thresholded_relu(x, alpha)


# Each activation, and how many of alpha and beta it consumes.
_ACTIVATIONS: dict[str, tuple[Callable[..., Rounded], int]] = {
    "Affine": (_affine, 2),
    "Elu": (formulas.elu, 1),
    "HardSigmoid": (formulas.hard_sigmoid, 2),
    "LeakyRelu": (formulas.leaky_relu, 1),
    "Relu": (lambda x: formulas.clipped(x, 0, np.inf), 0),
    "ScaledTanh": (_scaled_tanh, 2),
    "Sigmoid": (formulas.sigmoid, 0),
    "Softplus": (_softplus, 0),
    "Softsign": (formulas.softsign, 0),
    "Tanh": (formulas.tanh, 0),
    "ThresholdedRelu": (_thresholded_relu, 1),
}
# The texts list the others under "Below are optional".
_REQUIRED = ("Relu", "Sigmoid", "Tanh")
# Defaults are those of the operator of the same name, and ONNX has none for these.
_WITHOUT_DEFAULTS = ("Affine", "ScaledTanh")


@dataclass(frozen=True)
class Layer:
    """One direction's recurrent weights and biases by gate, and its activations."""

    r: Rounded
    r_bias: Rounded
    peepholes: Rounded
    activations: Sequence[Activation]
    clip: float

    def recur(self, h: Rounded, gate: int) -> Rounded:
        if h.value.shape[-1] < WIDE:
            return h @ self.r[gate].swapped() + self.r_bias[gate]
        r = self.r.value[gate].T
        product = h.value @ r

        def error(carried: Array) -> Array:
            sizes, squares = (part[gate].T for part in self._sizes_and_squares)
            # The worst case of every sign would outgrow the values within a few steps.
            independent = np.sqrt((carried * carried) @ squares)
            steps = summation_steps(len(r)) + 1
            own = steps * (np.abs(h.value) @ sizes)
            return np.asarray(np.maximum(independent, np.abs(carried @ r)) + own)

        return Rounded(product, error, h) + self.r_bias[gate]

    @cached_property
    def _sizes_and_squares(self) -> tuple[Array, Array]:
        return np.abs(self.r.value), self.r.value**2

    def activate(self, number: int, x: Rounded) -> Rounded:
        return self.activations[number](formulas.clipped(x, -self.clip, self.clip))


def _rnn(context: Context, layer: Layer, x: Rounded, h: Rounded) -> list[Rounded]:
    return [layer.activate(0, x[0] + layer.recur(h, 0))]


def _gru(
    context: Context, layer: Layer, x: Rounded, h: Rounded, *, linear_before_reset: int = 0
) -> list[Rounded]:
    update, reset = (layer.activate(0, x[gate] + layer.recur(h, gate)) for gate in (0, 1))
    memory = reset * layer.recur(h, 2) if linear_before_reset else layer.recur(reset * h, 2)
    return [(1 - update) * layer.activate(1, x[2] + memory) + update * h]


def _lstm(
    context: Context, layer: Layer, x: Rounded, h: Rounded, c: Rounded, *, input_forget: int = 0
) -> list[Rounded]:
    def gate(number: int, cell: Rounded) -> Rounded:
        return layer.activate(
            0, x[number] + layer.recur(h, number) + layer.peepholes[number] * cell
        )

    admit, keep = gate(0, c), gate(2, c)
    if input_forget:
        from_input = context.choose(disputes.COUPLED_GATES) == "forget_from_input"
        admit, keep = (admit, 1 - admit) if from_input else (1 - keep, keep)
    c = keep * c + admit * layer.activate(1, x[3] + layer.recur(h, 3))
    clips = (np.abs(c.value) > layer.clip).any() and context.choose(disputes.CELL_CLIP) == "clipped"
    return [gate(1, c) * (layer.activate(2, c) if clips else layer.activations[2](c)), c]


def _optional_activation(node: Node) -> str:
    names = node.attributes.get("activations") or ()
    optional = (name for name in names if name in _ACTIVATIONS and name not in _REQUIRED)
    return next((f"the activation {name}" for name in optional), "")


def _activations(
    context: Context, names: Sequence[str], alphas: Sequence[float], betas: Sequence[float]
) -> list[Activation]:
    supplies, found = {"alpha": list(alphas), "beta": list(betas)}, list[Activation]()
    for name in names:
        require(name in _ACTIVATIONS, "activation_known", activation=name)
        formula, count = _ACTIVATIONS[name]
        taken = {key: left.pop(0) for key, left in list(supplies.items())[:count] if left}
        if name in _WITHOUT_DEFAULTS and len(taken) < count:
            context.doubt(f"the text gives the activation {name} no default for alpha and beta")
        leading = [context] if formula is _thresholded_relu else []
        found.append(partial(formula, *leading, **taken))
    for key, values in (("alpha", alphas), ("beta", betas)):
        if 0 < len(supplies[key]) < len(values):
            context.doubt(f"the text does not say whether an activation without {key} consumes one")
    return found


def _after(old: Rounded, new: Rounded) -> Rounded:
    """Once rounding may have led an item's state elsewhere, none of its later states is known."""
    roundoff = max(new.roundoff, FLOAT32_ROUNDOFF)

    def error(before: Array, own: Array) -> Array:
        is_lost = 4 * roundoff * before > np.maximum(1, np.abs(old.value))
        return np.where(is_lost.any(-1, keepdims=True), _ANY_VALUE, own)

    return Rounded(new.value, error, old, new)


def _run(
    step: Callable[..., list[Rounded]],
    x: Rounded,
    state: list[Rounded],
    active: Array,
    reverse: bool,
) -> list[Rounded]:
    """Every hidden state, then the last states. `x` is (time, gate, batch, hidden)."""
    hidden = []
    for t in range(len(active))[:: -1 if reverse else 1]:
        following = step(x[t], *state)
        if max(len(active), x.value.shape[-1]) >= WIDE:
            following = [_after(state[0], new) for new in following]
        pairs, is_full = zip(following, state, strict=True), active[t].all()
        state = [new if is_full else where(active[t], new, old) for new, old in pairs]
        hidden.append(state[0] if is_full else where(active[t], state[0], 0.0))
    return [joined(hidden[:: -1 if reverse else 1], np.stack, 0), *state]


def _recurrent(
    cell: Callable[..., list[Rounded]],
    gates: int,
    defaults: Sequence[str],
    context: Context,
    x: Array,
    w: Array,
    r: Array,
    bias: Array | None = None,
    lengths: Array | None = None,
    initial_h: Array | None = None,
    initial_c: Array | None = None,
    peepholes: Array | None = None,
    *,
    activation_alpha: Sequence[float] = (),
    activation_beta: Sequence[float] = (),
    activations: Sequence[str] | None = None,
    clip: float = np.inf,
    direction: str = "forward",
    hidden_size: int | None = None,
    layout: int = 0,
    **options: Any,
) -> list[Output]:
    require(direction in ("forward", "reverse", "bidirectional"), "direction_known")
    require(layout in (0, 1), "layout_known", layout=layout)
    require(x.ndim == r.ndim == 3, "input_is_3d", x=x.shape)
    ways, size = 1 + (direction == "bidirectional"), hidden_size or r.shape[2]
    steps, batch, width = (x := x.swapaxes(0, layout)).shape

    def held(tensor: Array | None, name: str, *shape: int) -> Rounded:
        require(tensor is None or tensor.shape == shape, f"{name}_shape", expected=shape)
        return exactly(np.zeros(shape)) if tensor is None else given(tensor)

    weights = held(w, "weights", ways, gates * size, width).reshape(ways, gates, size, width)
    recurrence = held(r, "weights", ways, gates * size, size).reshape(ways, gates, size, size)
    biases = held(bias, "bias", ways, 2 * gates * size).reshape(ways, 2, gates, 1, size)
    peeps = held(peepholes, "peepholes", ways, 3 * size).reshape(ways, 3, size)
    starts = [initial_h, initial_c][: 1 + (cell is _lstm)]
    require(all(s is None or s.ndim == 3 for s in starts), "state_shape")
    states = [
        held(s if s is None else s.swapaxes(0, layout), "state", ways, batch, size) for s in starts
    ]
    ends = np.full(batch, steps) if lengths is None else lengths
    require(ends.shape == (batch,), "length_per_item", shape=ends.shape)
    if not steps or ((ends < 0) | (ends > steps)).any():
        raise UndefinedResultError("there is no step, or a length is beyond the sequence")
    active = (np.arange(steps)[:, None] < ends)[..., None]
    names = activations or [*defaults] * ways
    functions = _activations(context, names, activation_alpha, activation_beta)
    require(len(functions) >= len(defaults) * ways, "activation_per_gate", activations=activations)
    found = []
    for way in range(ways):
        own = functions[way * len(defaults) :]
        layer = Layer(recurrence[way], biases[way, 1], peeps[way], own, clip)
        rows = given(x).reshape(steps * batch, width) @ weights[way].swapped()
        projected = rows.reshape(gates, steps, batch, size).swapped(0, 1) + biases[way, 0]
        step, reverse = partial(cell, context, layer, **options), way == 1 or direction == "reverse"
        found.append(_run(step, projected, [s[way] for s in states], active, reverse))
    every, *last = zip(*found, strict=True)
    # The text does not say what stands beyond a sequence's end, or follows from no step.
    y, beyond = joined(every, np.stack, 1), ~active[:, None]
    if layout:
        y, beyond = y.moved(lambda v: np.moveaxis(v, 2, 0)), np.moveaxis(beyond, 2, 0)
    idle = (ends == 0)[None, :, None].swapaxes(0, layout)
    finals = (joined(parts, np.stack, 0).swapped(0, layout) for parts in last)
    return [y.output(x.dtype, free=beyond), *(part.output(x.dtype, free=idle) for part in finals)]


def _operator(cell: Callable[..., list[Rounded]], gates: int, *defaults: str) -> Operator:
    function = partial(_recurrent, cell, gates, defaults)
    return Operator(function, since=7, optional=_optional_activation)


OPERATORS = {
    "GRU": _operator(_gru, 3, "Sigmoid", "Tanh"),
    "LSTM": _operator(_lstm, 4, "Sigmoid", "Tanh", "Tanh"),
    "RNN": _operator(_rnn, 1, "Tanh"),
}
