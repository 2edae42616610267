"""The tensors of one computation of a model, of which only some are kept in memory."""

from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np

from opconform.graph.graph import Graph, Step
from opconform.graph.tensors import Array
from opconform.model.result import Choices
from opconform.oracle.evaluation import step_reading
from opconform_reference.containers import CONTAINERS

SMALL_BYTES = 1 << 14
SPARE_BYTES = 96 << 20
"""How much is kept of the larger tensors whose last reader has run."""


def _last_readers(steps: Sequence[Step]) -> dict[str, int]:
    return {name: step.index for step in steps for name in (*step.writes, *step.reads)}


class TensorStore(Mapping[str, Array]):
    """A tensor that was freed is computed again when it is asked for. One that is `pinned` is
    never freed. `outlines` have the type and the shape of every tensor of numbers, and no data."""

    def __init__(
        self, graph: Graph, choices: Choices, pinned: Collection[str], spare: int | None = None
    ) -> None:
        self.graph, self.choices, self.pinned = graph, choices, {*pinned, *graph.output_names}
        self.spare = SPARE_BYTES if spare is None else spare
        self.held: dict[str, Array] = {}
        self.outlines: dict[str, Array] = {}
        self.has_freed = False
        self._last = _last_readers(graph.steps)
        self._unneeded: dict[str, int] = {}
        self._unneeded_bytes = 0
        self._done = 0

    def __iter__(self) -> Iterator[str]:
        return iter({**self.outlines, **self.held})

    def __len__(self) -> int:
        return len({**self.outlines, **self.held})

    def __contains__(self, name: object) -> bool:
        return name in self.held or name in self.outlines

    def __getitem__(self, name: str) -> Array:
        if name in self.held:
            return self.held[name]
        if name not in self.outlines:
            raise KeyError(name)
        return self._computed_again(name)

    def _outline(self, name: str) -> None:
        if name in self.held and not isinstance(array := self.held[name], CONTAINERS):
            self.outlines[name] = np.broadcast_to(np.zeros((), array.dtype), array.shape)

    def follow(self, known: dict[str, Array], done: int) -> None:
        """`known` is what a trace has after its first `done` steps. It frees tensors from that."""
        if known is not self.held:
            self.held = known
            for name in known:
                self._outline(name)
            self.pinned.update(known)
        for step in self.graph.steps[self._done : done]:
            for name in step.writes:
                self._outline(name)
            for name in (*step.reads, *step.writes):
                if self._last[name] == step.index and name in known:
                    self._release(name, known[name])
        self._done = done

    def _release(self, name: str, array: Array) -> None:
        self.held[name] = array
        is_kept = name in self.pinned or name not in self.outlines or name in self._unneeded
        if is_kept or array.nbytes <= SMALL_BYTES:
            return
        self._unneeded[name] = array.nbytes
        self._unneeded_bytes += array.nbytes
        while self._unneeded_bytes > self.spare:
            oldest = next(iter(self._unneeded))
            self._unneeded_bytes -= self._unneeded.pop(oldest)
            if oldest not in self.pinned:
                del self.held[oldest]
                self.has_freed = True

    def _computed_again(self, wanted: str) -> Array:
        graph, pending, found = self.graph, [wanted], dict[int, Step]()
        while pending:
            step = graph.producer[pending.pop()]
            if found.setdefault(step.index, step) is step:
                fresh = (n for n in step.reads if n not in self.held)
                pending += (n for n in fresh if graph.producer[n].index not in found)
        steps = [found[index] for index in sorted(found)]
        last = _last_readers(steps)
        known = {name: self.held[name] for name in last if name in self.held}
        for step in steps:
            outputs = step_reading(step, graph.opset, known, self.choices).outputs or ()
            for name, output in zip(step.writes, outputs, strict=True):
                if name not in known:
                    known[name] = np.asarray(output.stored())
            for name in (*step.reads, *step.writes):
                if last[name] == step.index and name != wanted:
                    self._release(name, known.pop(name))
        self._release(wanted, known[wanted])
        return known[wanted]
