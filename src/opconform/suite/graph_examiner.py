"""Judging graphs one at a time, with the verdicts and the causes that a whole run would give."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from opconform.engines.session import Session
from opconform.examine.examine import examine
from opconform.explain.graph_causes import Shrunk
from opconform.generate.graphs.parts import GraphSource
from opconform.generate.plan import Plan
from opconform.matrix.graphs import tasks
from opconform.matrix.options import RunOptions
from opconform.model.case import Case
from opconform.model.result import Result
from opconform.scripts import wording


class GraphExaminer:
    """One engine. It runs a part as a whole, as a cause can depend on the part's other failures."""

    def __init__(self, source: GraphSource, parts: Iterable[Plan], session: Session) -> None:
        self.source, self.session = source, session
        self.part_of = {case.id: part for part in parts for case in part.cases}
        self.known: dict[str, tuple[Result, Shrunk | None]] = {}

    def explained(self, case: Case) -> tuple[Result, Shrunk | None]:
        """A failure has a cause, whose features are among those of its case."""
        if case.id not in self.known:
            results = examine(self.part_of[case.id].cases, [self.session])
            changed = tasks.explained(self.source, self.session, results, RunOptions.budget)
            self.known |= {result.case.id: (result, None) for result in results} | changed
        result, cause = self.known[case.id]
        features = {**result.case.features, **(cause.features if cause else {})}
        return replace(result, case=replace(result.case, features=features)), cause


def _sentences(cause: Shrunk) -> Iterator[str]:
    op = cause.smallest.case.op
    yield f"Its node {op} fails on its own." if cause.is_alone else f"It shrinks to {op}."
    if needs := dict.fromkeys([*cause.needs.values(), *cause.remarks]):
        yield f"That fails only when {' and '.join(needs)}."
    if cause.cut_short:
        yield "It was not shrunk to the end, so it may need less."
    if cause.cure and cause.cure.passes:
        yield f"It passes without {cause.cure.name or 'the optimizations'}."


def cause_text(cause: Shrunk) -> str:
    features = ", ".join(f"{name} = {value!r}" for name, value in cause.features.items())
    example = wording.example_text(wording.example_of(cause.smallest))
    return f"{' '.join(_sentences(cause))}\nFor an expectation: {features}\n{example}"
