"""Other results that a node may give as rightly as the reference's."""

from dataclasses import dataclass

import numpy as np

from opconform.graph.graph import Graph, Step
from opconform.graph.tensors import Array, Tensors
from opconform_reference import Output
from opconform_reference.bounds import Limit
from opconform_reference.dtypes import extremes, float_info, is_float

_STEPS = frozenset({"Ceil", "Floor", "Hardmax", "QuantizeLinear", "Round", "Sign"})
JUMPS = frozenset({"Mod", "Shrink", "ThresholdedRelu"})
"""These follow their input, but for a step here and there."""


@dataclass(frozen=True)
class Draw:
    """The random numbers of one computation. The other `sign` moves everything the other way."""

    seed: int
    sign: int
    one_way: bool = False

    def shares(self, step: Step, position: int, shape: tuple[int, ...]) -> Array:
        """From a half to one in magnitude, so that no element stays by chance."""
        drawn = np.random.default_rng([self.seed, step.index, position]).uniform(-0.5, 0.5, shape)
        shares = drawn + np.copysign(0.5, drawn)
        return np.asarray(self.sign * (np.abs(shares) if self.one_way else shares))


def is_stepped(step: Step, known: Tensors, output: Output) -> bool:
    """Whether a slight change of the inputs leaves the output as it is, or else tips it."""
    if step.op in _STEPS or not is_float(output.dtype):
        return True
    if step.op not in ("Cast", "CastLike") or not is_float(source := known[step.reads[0]].dtype):
        return False
    return bool(float_info(output.dtype).eps > float_info(source).eps)


def has_steps(graph: Graph, values: Tensors) -> bool:
    """Whether a slight error somewhere in the graph can tip something."""
    made = (values[name] for step in graph.steps if graph.on_data(step) for name in step.writes)
    has_jumps = any(node.op in _STEPS | JUMPS for node in graph.nodes)
    return has_jumps or not all(is_float(array.dtype) for array in made)


def shifted(value: Array, dtype: np.dtype[np.generic], by: Limit) -> Array:
    """Rounded to the type. No finite value overflows, since masks hold the lowest one."""
    wide = np.asarray(value, np.float64)
    moved = np.where(np.isfinite(wide), np.clip(wide + by, *extremes(dtype)), wide)
    return np.asarray(moved).astype(dtype)


def rounded_otherwise(output: Output, limit: Limit, shares: Array) -> Array:
    """A float output, moved by these shares of a limit."""
    # The bound of a zero that no rounding has made is only that of flushing to zero.
    flushed = 3 * float(float_info(output.dtype).smallest_normal)
    stays = np.isinf(limit) | (limit == 0) | ((output.value == 0) & (limit < flushed))
    return np.where(stays, output.stored(), shifted(output.value, output.dtype, limit * shares))


def has_latitude(output: Output) -> bool:
    """Whether ONNX allows answers that differ by more than the rounding of a float."""
    limits = output.limits
    is_open = np.isinf(limits.bound) if is_float(output.dtype) else limits.bound
    return output.any_order is not None or bool(limits.also) or bool(np.any(is_open))


def chosen_otherwise(output: Output, shares: Array, draw: Draw) -> Array:
    """The highest answer that ONNX allows where a share is positive, and else the lowest."""
    stored, limits, up = output.stored(), output.limits, shares > 0
    if (axis := output.any_order) is not None:
        half = stored.shape[axis] // 2
        return np.flip(stored, axis) if draw.sign > 0 else np.roll(stored, half, axis)
    if not has_latitude(output):
        return stored
    answers = np.array(np.broadcast_arrays(output.value, *limits.also), np.float64)
    high, low = answers.max(0), answers.min(0)
    if not is_float(output.dtype):
        high, low = np.floor(high + limits.bound), np.ceil(low - limits.bound)
    lowest, highest = extremes(output.dtype)
    is_open = np.isinf(limits.bound)
    chosen = np.where(up, np.where(is_open, highest, high), np.where(is_open, lowest, low))
    # Large integers do not survive float64.
    return np.where(is_open | (low < high), chosen.astype(output.dtype), stored)
