"""One engine's results on one operator, and the cell that sums them up."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from opconform.engines.session import UNREPEATED
from opconform.explain.graph_causes import Shrunk
from opconform.generate.plan import Plan
from opconform.generate.source import Source
from opconform.matrix.answer import Standing, for_a_user
from opconform.matrix.finding_files import FindingFiles
from opconform.model.result import Engine, Result, Verdict, is_own_error
from opconform.model.tier import Tier
from opconform.scripts.render import table, text
from opconform.store.records import FindingRecord

MAX_COLUMNS = 6


@dataclass(frozen=True)
class Column:
    engine: Engine
    results: Sequence[Result]
    findings: Sequence[FindingFiles]
    shrunk: Mapping[str, Shrunk] = field(default_factory=dict)
    """For each failing graph by its id, its cause."""

    @cached_property
    def finding_of(self) -> dict[str, FindingFiles]:
        return {case: finding for finding in self.findings for case in finding.cases}

    @cached_property
    def tiers(self) -> dict[Tier, Standing]:
        return {
            tier: Standing.of(
                (for_a_user(r), r.case.features) for r in self.results if r.case.tier == tier
            )
            for tier in Tier
        }


@dataclass(frozen=True)
class OperatorRun:
    source: Source
    plan: Plan
    columns: Sequence[Column]


@dataclass(frozen=True)
class Cell:
    """A column in sum. `unrepeated` counts the crashes and timeouts that a fresh worker did not
    repeat, and `own_errors` has the messages of the cases on which opconform itself failed."""

    verdicts: Counter[Verdict]
    tiers: Mapping[Tier, Standing]
    findings: Sequence[FindingRecord]
    unrepeated: int
    own_errors: Counter[str]

    @staticmethod
    def of(column: Column) -> "Cell":
        every = Counter(result.verdict for result in column.results)
        unrepeated = sum(result.note.startswith(UNREPEATED) for result in column.results)
        details = ((result.verdict, result.judgement.detail) for result in column.results)
        errors = Counter(detail for verdict, detail in details if is_own_error(verdict, detail))
        findings = [finding.record for finding in column.findings]
        return Cell(every, column.tiers, findings, unrepeated, errors)


@dataclass(frozen=True)
class Row:
    """An operator in sum, with a cell for each engine."""

    op: str
    family: str
    cases: int
    cells: Sequence[Cell]

    @staticmethod
    def of(operator: OperatorRun) -> "Row":
        source, cells = operator.source, list(map(Cell.of, operator.columns))
        return Row(source.name, source.family, len(operator.plan.cases), cells)


def score(verdicts: Iterable[Verdict]) -> str:
    return Standing(Counter(verdicts)).score


def verdict_rows(columns: Sequence[Iterable[Verdict]]) -> list[list[str]]:
    """A row for each verdict that occurs, with its count on each engine."""
    counts = [Counter(verdicts) for verdicts in columns]
    present = [verdict for verdict in Verdict if any(found[verdict] for found in counts)]
    return [[verdict.value, *(f"{found[verdict]:,}" for found in counts)] for verdict in present]


def side_by_side(
    headers: Sequence[str], engines: Sequence[Engine], rows: Iterable[Sequence[object]]
) -> str:
    """A table with a column for each engine after `headers`, or two if one would be too wide."""
    rows, start = list(rows), len(headers)
    groups = {"": list(range(len(engines)))}
    if len(engines) > MAX_COLUMNS and len({engine.reads_onnx for engine in engines}) > 1:
        groups = {
            f"Engines {words}:\n\n": [n for n, e in enumerate(engines) if e.reads_onnx == reads]
            for reads, words in ((True, "that read ONNX"), (False, "through their own operators"))
        }

    def part(numbers: Sequence[int]) -> str:
        labels = [text(engines[n].label) for n in numbers]
        cut = ([*row[:start], *(row[start + n] for n in numbers)] for row in rows)
        return table([*headers, *labels], cut)

    return "\n\n".join(title + part(numbers) for title, numbers in groups.items())
