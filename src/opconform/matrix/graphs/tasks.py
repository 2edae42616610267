"""The stages in which a part of the graphs differs from an operator."""

import itertools
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from opconform.engines.session import UNREPEATED, Session
from opconform.explain import graph_causes
from opconform.explain.case_tester import CaseTester
from opconform.explain.graph_causes import Shrunk
from opconform.explain.graph_findings import CauseCount, cause_key
from opconform.generate.graphs.parts import GraphSource
from opconform.generate.packed import PackedPlan
from opconform.matrix.column import OperatorRun
from opconform.matrix.pages.part import LINES_PER_CHUNK, failure_details
from opconform.matrix.resume.progress import JournalLine, ShrunkRecord
from opconform.matrix.tasks import held
from opconform.model import result_text
from opconform.model.result import Engine, Result, Verdict, is_own_error
from opconform.schedule.open_engines import OpenEngines
from opconform.store import folder
from opconform.store.records import ResultRecord, RunRecord, result_record


def explained(
    source: GraphSource, session: Session, results: Sequence[Result], seconds: float
) -> dict[str, tuple[Result, Shrunk | None]]:
    """By id, each result that fails or that gets another verdict, with its cause if it fails."""
    found = graph_causes.causes(CaseTester(source, 0, session, {}, seconds), source, results)
    return {result.case.id: (result, cause) for result, cause in found}


def explain(
    opened: OpenEngines,
    source: GraphSource,
    packed: PackedPlan,
    column: tuple[int, Engine, Mapping[str, str]],
    seed: int,
    seconds: float,
) -> JournalLine:
    """The findings are left to the end of the run, as one fault shows in many parts."""
    number, engine, texts = column
    results, _ = held(source, packed.unpacked(), engine, texts)
    found = explained(source, opened.sessions[number], results, seconds)
    records: dict[str, ShrunkRecord] = {}
    for case, (_, cause) in found.items():
        if cause:
            key = cause_key(cause, cause.smallest.case.id)
            if key not in records:
                records[key] = ShrunkRecord.of(cause)
            records[key].cases.append(case)
    changed = {case: result_text.to_text(result) for case, (result, _) in found.items()}
    return JournalLine(engine=number, results=changed, findings=[], shrunk=list(records.values()))


@dataclass
class GraphCounts:
    """What the pages need of one engine's lines. `groups` has the verdicts by pattern and by kind
    of mutation, and `pairs` those in graphs that it computed."""

    verdicts: Counter[Verdict] = field(default_factory=Counter)
    groups: Counter[tuple[str, str, Verdict]] = field(default_factory=Counter)
    pairs: set[str] = field(default_factory=set)
    generated_pairs: set[str] = field(default_factory=set)
    unrepeated: int = 0
    own_errors: Counter[str] = field(default_factory=Counter)

    def count(self, line: ResultRecord) -> None:
        self.verdicts[line.verdict] += 1
        self.groups.update(
            (name, line.features[name], line.verdict) for name in ("pattern", "mutation")
        )
        self.generated_pairs.update(line.features["pairs"])
        self.pairs.update(line.features["pairs"] if line.verdict.is_computed else ())
        self.unrepeated += line.note.startswith(UNREPEATED)
        self.own_errors.update([line.detail] * is_own_error(line.verdict, line.detail))

    def add(self, other: "GraphCounts") -> None:
        for name, value in vars(other).items():
            own = getattr(self, name)
            setattr(self, name, own | value if isinstance(own, set) else own + value)


@dataclass(frozen=True)
class GraphPart:
    """`results` has its lines in compressed chunks. In them, a failure's `finding` is still the key
    of its cause. `causes` go by those keys, and `counts` by engine."""

    name: str
    results: Sequence[bytes]
    counts: Mapping[str, GraphCounts]
    causes: Mapping[str, CauseCount]


def chunks_of(lines: Iterable[ResultRecord], counts: dict[str, GraphCounts]) -> list[bytes]:
    """The lines are counted on the way."""
    chunks, rest = [], iter(lines)
    while some := list(itertools.islice(rest, LINES_PER_CHUNK)):
        for line in some:
            counts.setdefault(line.engine, GraphCounts()).count(line)
        chunks.append(zlib.compress(folder.lines_text(some).encode(), 1))
    return chunks


def part_of(part: OperatorRun, run: RunRecord) -> GraphPart:
    causes: dict[str, CauseCount] = {}
    lines = []
    for column in part.columns:
        for result in column.results:
            if (cause := column.shrunk.get(result.case.id)) is None:
                lines.append(result_record(result, column.engine))
                continue
            count, key = (
                CauseCount(cause, Counter([result.verdict])),
                cause_key(cause, result.engine),
            )
            if causes.setdefault(key, count) is not count:
                causes[key].add(count)
            line = result_record(result, column.engine, finding=key, **failure_details(result))
            lines.append(line.model_copy(update={"features": {**line.features, **cause.features}}))
    counts: dict[str, GraphCounts] = {}
    return GraphPart(part.source.name, chunks_of(lines, counts), counts, causes)
