"""The limits of a graph's outputs. `docs/error-bounds.md` states the rule.

The bounds of single nodes, carried through a graph, soon exceed the signal. So the limits are
measured: the graph is computed again with each node off by up to its own bound.
"""

import contextlib
import math
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial

import ml_dtypes
import numpy as np

from opconform.graph.graph import DependsOn, Graph, Step
from opconform.graph.tensors import Array, Tensors
from opconform.oracle import perturbation
from opconform.oracle.compare import MeasuredOutput, distance
from opconform.oracle.evaluation import NO_RESULT, Trace, Watcher, step_reading
from opconform.oracle.gap import largest
from opconform.oracle.perturbation import Draw
from opconform_reference import Limits, Output, Reading
from opconform_reference.bounds import Limit
from opconform_reference.containers import CONTAINERS
from opconform_reference.dtypes import float_info, is_float

MARGIN = 4
# Shares of an output's largest value.
MOST_COMPARED, MOST_IMPRECISE = 1 / 64, 1 / 32
ROUNDING_DRAWS = (Draw(0, 1), Draw(0, -1), Draw(1, 1), Draw(2, 1))
# Each seed with each sign, so that whichever way a step can tip, some draw tips it. With one seed
# all tip the same way, since opposite tips cancel in a sum.
TIPPING_DRAWS = tuple(Draw(seed, sign, one_way=seed == 3) for seed in (3, 4, 5) for sign in (1, -1))
_CORRECTLY_ROUNDED = frozenset({"Add", "Sub", "Mul"})


@dataclass
class _Movement:
    """How far a tensor moves, in shares of its size.

    Every element is allowed the `usual` movement, and some have a `wider` one of their own.
    """

    usual: float = 0.0
    wider: Limit = 0.0
    changes_shape: bool = False

    @property
    def shares(self) -> Limit:
        return np.maximum(self.wider, self.usual, dtype=np.float64)

    def is_too_large(self) -> bool:
        """Whether no element can be compared."""
        return self.changes_shape or MARGIN * self.usual > MOST_COMPARED

    def add_rounding(self, shares: Array) -> None:
        """A few elements that move too far to be compared say nothing of the others."""
        far = shares > MOST_COMPARED / MARGIN
        far &= 2 * np.count_nonzero(far) <= far.size
        self.usual = max(self.usual, float(shares.max(initial=0, where=~far)))
        if far.any():
            self.add_tipping(shares)

    def add_tipping(self, shares: Array) -> None:
        if (shares > self.usual).any():
            self.wider = np.maximum(self.wider, shares.astype(np.float32))


@dataclass
class _Nodes:
    """What the computations with other roundings have shown of the nodes.

    The `inexact` tensors come from a rounding, with no step in between. `stepped` has the nodes
    with a step. Of their inputs, `moved` marks the elements that a rounding reaches, and
    `allowances` says how far.
    """

    inexact: set[str] = field(default_factory=set)
    stepped: set[Step] = field(default_factory=set)
    with_latitude: set[Step] = field(default_factory=set)
    moved: dict[str, Array] = field(default_factory=dict)
    allowances: dict[str, Limit] = field(default_factory=dict)


@dataclass(eq=False)
class Oracle:
    """What is expected of the tensors `names`, of which `trace` has the reference's values.

    `compute` evaluates the graph again under a watcher, and leaves out the tensors that then have
    no value. `size` gives what the limits of a tensor are shares of. Nothing is computed until
    some limits are asked for, and only one further set of tensors is held at a time.
    """

    graph: Graph
    trace: Trace
    names: Collection[str]
    compute: Callable[[Watcher], Tensors]
    size: Callable[[Array], Limit] = largest
    draws: Sequence[Draw] = ROUNDING_DRAWS + TIPPING_DRAWS
    """Those that are still to be made."""
    _nodes: _Nodes = field(default_factory=_Nodes, init=False)
    _movements: dict[str, _Movement] = field(
        default_factory=lambda: defaultdict(_Movement), init=False
    )

    def expected(self, name: str) -> MeasuredOutput:
        value, axis = self.trace.values[name], self.trace.any_order.get(name)
        return MeasuredOutput(
            value,
            value.dtype,
            partial(self._limits, name),
            axis,
            changes_shape=lambda: self._movement(name, lambda m: m.changes_shape).changes_shape,
            surely_allows=partial(self._surely_allows, name),
        )

    def is_steady(self, name: str) -> bool:
        """Whether no rounding changes any element."""

        def moves(movement: _Movement) -> bool:
            return movement.changes_shape or bool(np.any(movement.shares))

        return not moves(self._movement(name, moves))

    def can_move(self, name: str, share: float) -> bool:
        """Whether any one element has an allowance of this share, however large that is."""

        def reaches(movement: _Movement) -> bool:
            return movement.changes_shape or share <= MARGIN * float(np.max(movement.shares))

        return reaches(self._movement(name, reaches))

    def _surely_allows(self, name: str, share: float) -> bool:
        """A tensor that comes from a rounding always moves by one step of its type."""
        dtype = self.trace.values[name].dtype
        if name in self.trace.rounded and share <= MARGIN * float(float_info(dtype).eps):
            return True
        movement = self._movement(name, lambda m: m.is_too_large() or share <= MARGIN * m.usual)
        return not movement.is_too_large() and share <= MARGIN * movement.usual

    def _limits(self, name: str) -> Limits:
        if (movement := self._movement(name, _Movement.is_too_large)).is_too_large():
            return Limits(np.inf, np.inf)
        size, allowed = self.size(self.trace.values[name]), MARGIN * movement.shares
        bound = np.where(allowed <= MOST_COMPARED, allowed * size, np.inf)
        near = min(MARGIN * self._in_bfloat16[name], MOST_IMPRECISE) * size
        return Limits(bound, np.maximum(bound, near))

    def _shares(self, name: str, values: Tensors) -> Array | None:
        """How far each element has moved. None if the tensor is gone, or has another shape."""
        ours, found = self.trace.values[name], values.get(name)
        if found is None or found.shape != ours.shape:
            return None
        if found is ours:
            return np.zeros(())
        if (axis := self.trace.any_order.get(name)) is not None:
            found = Output(found, found.dtype, any_order=axis).ordered_by(ours).value
        off = distance(found, ours)
        return np.where(off > 0, off / self.size(ours), 0.0)

    def _is_exact(self, step: Step, output: Output, dtype: type = np.float32) -> bool:
        """Arithmetic on masks, sizes and whole numbers rounds on no engine."""
        on_sizes = self.graph.depends_on[step.writes[0]] == DependsOn.SHAPES
        if not (on_sizes or step.op in _CORRECTLY_ROUNDED):
            return False
        # In float64, the reference's own rounding would go unnoticed.
        stored = output.stored().astype(dtype).astype(np.float64)
        return self._nodes.inexact.isdisjoint(step.reads) and np.array_equal(stored, output.value)

    def _rounded(self, draw: Draw, step: Step, known: Tensors, reading: Reading) -> list[Array]:
        """Each float within its bound. Steps stay where they are."""
        nodes, arrays = self._nodes, []
        for number, (name, output) in enumerate(
            zip(step.writes, reading.outputs or (), strict=True)
        ):
            if isinstance(output.value, CONTAINERS):
                nodes.inexact.update([name] * (not nodes.inexact.isdisjoint(step.reads)))
                arrays.append(output.value)
                continue
            is_stepped = perturbation.is_stepped(step, known, output)
            if (is_stepped and step.op not in ("Shape", "Size")) or step.op in perturbation.JUMPS:
                nodes.stepped.add(step)
            if perturbation.has_latitude(output):
                nodes.with_latitude.add(step)
            array = self.trace.values[name] if is_stepped else output.stored()
            if is_stepped or self._is_exact(step, output):
                arrays.append(array)
                continue
            if np.any(bound := output.limits.bound):
                shares = draw.shares(step, number, array.shape)
                array = perturbation.rounded_otherwise(output, bound, shares)
            if np.any(np.isfinite(bound) & (bound > 0)) or not nodes.inexact.isdisjoint(step.reads):
                nodes.inexact.add(name)
            arrays.append(array)
        return arrays

    def _measure_rounding(self, draw: Draw) -> None:
        values, nodes, ours = (
            self.compute(partial(self._rounded, draw)),
            self._nodes,
            self.trace.values,
        )
        read = {name for step in nodes.stepped for name in step.reads}
        before_steps = {name for name in read if not isinstance(ours.get(name), CONTAINERS)}
        for name in {*self.names, *before_steps}:
            movement = self._movements[name]
            if (shares := self._shares(name, values)) is None:
                movement.changes_shape = True
                continue
            movement.add_rounding(shares)
            if name in nodes.inexact:
                # The movements of a tensor with few elements can all cancel, or round to nothing.
                movement.usual = max(movement.usual, float(float_info(ours[name].dtype).eps))
            if name in before_steps and is_float(ours[name].dtype) and shares.any():
                nodes.moved[name] = nodes.moved.get(name, False) | (shares > 0)
            if name in nodes.moved:
                # A tensor of zeros has no size, and any movement is an infinite share of it.
                nodes.allowances[name] = np.nan_to_num(
                    MARGIN * movement.shares * self.size(ours[name]), nan=1
                )

    def _tipped(self, draw: Draw, step: Step, known: Tensors) -> list[Array] | None:
        """A step with its inputs off by their allowance, and any choice that ONNX leaves open."""
        nodes = self._nodes
        pushed = [name for name in step.reads if name in nodes.moved and step in nodes.stepped]
        if not pushed and step not in nodes.with_latitude:
            return None
        inputs = {name: known[name] for name in step.reads}
        with contextlib.suppress(*NO_RESULT):
            for number, name in enumerate(pushed):
                by = nodes.allowances[name] * draw.shares(step, number, known[name].shape)
                by = np.where(nodes.moved[name], by, 0)
                inputs[name] = perturbation.shifted(known[name], known[name].dtype, by)
            outputs = step_reading(step, self.graph.opset, inputs, self.trace.choices).outputs or ()
            return [
                perturbation.chosen_otherwise(o, draw.shares(step, n, o.value.shape), draw)
                for n, o in enumerate(outputs)
            ]
        return None

    def _measure_tipping(self, draw: Draw) -> None:
        ours = self.trace.values

        def tips(step: Step) -> bool:
            pairs = zip(step.writes, self._tipped(draw, step, ours) or (), strict=False)
            return not all(np.array_equal(array, ours[name]) for name, array in pairs)

        if not any(map(tips, self._nodes.stepped | self._nodes.with_latitude)):
            return
        values = self.compute(lambda step, known, _: self._tipped(draw, step, known))
        for name in self.names:
            if (shares := self._shares(name, values)) is None:
                self._movements[name].changes_shape = True
            else:
                self._movements[name].add_tipping(shares)

    def _movement(self, name: str, is_enough: Callable[[_Movement], bool]) -> _Movement:
        """Movements only grow, so the draws that are left can wait if this one `is_enough`."""
        while self.draws and not is_enough(self._movements[name]):
            draw = self.draws[0]
            with np.errstate(all="ignore"):
                (self._measure_rounding if draw in ROUNDING_DRAWS else self._measure_tipping)(draw)
            self.draws = self.draws[1:]
        return self._movements[name]

    def _coarse(self, step: Step, known: Tensors, reading: Reading) -> list[Array]:
        """Each float as imprecise as it may be. Where bfloat16 would not round either, it stays."""
        arrays = []
        for number, output in enumerate(reading.outputs or ()):
            array = output.stored()
            can_round = is_float(output.dtype) and not isinstance(array, CONTAINERS)
            if can_round and not self._is_exact(step, output, ml_dtypes.bfloat16):
                near = np.where(output.limits.near > output.limits.bound, output.limits.near, 0)
                shares = ROUNDING_DRAWS[0].shares(step, number, array.shape)
                array = perturbation.rounded_otherwise(output, near, shares)
            arrays.append(array)
        return arrays

    @cached_property
    def _in_bfloat16(self) -> dict[str, float]:
        """The largest movement of each tensor."""
        with np.errstate(all="ignore"):
            values = self.compute(self._coarse)
            found = ((name, self._shares(name, values)) for name in self.names)
            return {name: math.inf if s is None else float(s.max(initial=0)) for name, s in found}
