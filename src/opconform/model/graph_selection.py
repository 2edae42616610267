"""Which generated graphs a run asks for."""

from collections.abc import Iterable

from opconform.model.record import Record


class GraphSelection(Record):
    """Graphs with one of the `ops`, from the `rewrites` named. With neither a `count` nor being
    `endless`, they are all that the depth has."""

    count: int | None = None
    endless: bool = False
    ops: tuple[str, ...] = ()
    rewrites: tuple[str, ...] = ()


def without_graphs(ops: Iterable[str]) -> list[str]:
    """`--op graphs` names no operator, and stands for `--graphs`."""
    return [op for op in ops if op.lower() != "graphs"]
