"""Where a model, as it is written, makes a number too large for its type."""

from collections.abc import Collection, Sequence

import numpy as np

from opconform.graph.graph import Step
from opconform.graph.tensors import Array, Tensors
from opconform_reference import Output, Reading
from opconform_reference.dtypes import extremes, is_float


def _unrounded(step: Step, known: Tensors, output: Output) -> Array:
    """The reference gives a Cast's result already in its type."""
    return known[step.reads[0]] if step.op in ("Cast", "CastLike") else output.value


def _is_narrow(output: Output) -> bool:
    is_tensor = isinstance(output.value, np.ndarray | np.generic)
    return is_tensor and is_float(output.dtype) and output.dtype.itemsize in (2, 4)


class Overflows:
    """Watches a trace. `found` has, for each node that overflows, its type and the value that is
    furthest beyond it."""

    def __init__(self) -> None:
        self.found: dict[int, tuple[str, float]] = {}

    def __call__(self, step: Step, known: Tensors, reading: Reading) -> None:
        for output in filter(_is_narrow, reading.outputs or ()):
            wide, most = _unrounded(step, known, output), extremes(output.dtype)[1]
            if (
                wide.dtype == output.dtype
                or not wide.size
                or -most <= float(wide.min()) <= float(wide.max()) <= most
            ):
                continue
            wide = np.asarray(wide, np.float64)
            lost = wide[np.isfinite(wide) & np.isinf(output.stored())]
            if lost.size:
                self.found[step.index] = output.dtype.name, float(lost[np.abs(lost).argmax()])


class WideFrom:
    """A watcher under which the nodes that overflow, and those behind them, compute in float64."""

    def __init__(self, overflowing: Collection[int]) -> None:
        self.overflowing = overflowing
        self.wide: set[str] = set()

    def __call__(self, step: Step, known: Tensors, reading: Reading) -> Sequence[Array] | None:
        if step.index not in self.overflowing and self.wide.isdisjoint(step.reads):
            return None
        self.wide.update(step.writes)
        return [
            np.asarray(_unrounded(step, known, o), np.float64) if _is_narrow(o) else o.stored()
            for o in reading.outputs or ()
        ]
