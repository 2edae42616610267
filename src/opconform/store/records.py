"""What a results folder stores: `run.json`, `results.jsonl`, `findings.json`, `columns.jsonl`."""

from typing import Annotated, Any, Literal

from pydantic import Field

from opconform.generate.stored_cases import MAX_REPEATS
from opconform.model.data import Data
from opconform.model.depth import Depth
from opconform.model.finding import Condition, Tally
from opconform.model.graph_selection import GraphSelection
from opconform.model.record import Record
from opconform.model.result import Engine, Result, Verdict
from opconform.model.tier import Tier
from opconform.scripts.wording import Example

FORMAT = 1
EXPORT_FORMAT = 4


class RunRecord(Record):
    """`files` are the paths that the run wrote, and `digests` the SHA-256 of the stored ones.

    `cpus` has the engines and the operators whose results come from another CPU. A run of
    `graphs` says which it asked for.
    """

    format: Literal[1]
    command: str
    opconform: str
    onnx: str
    cpu: str
    engines: list[Engine]
    depth: Depth | None = None
    seed: int | None = None
    ops: list[str] = []
    own_specs: bool = False
    shard: tuple[int, int] | None = None
    cpus: dict[str, str] = {}
    files: list[str] = []
    digests: dict[str, str] = {}
    graphs: GraphSelection | None = None


class ResultRecord(Record):
    """One line of `results.jsonl`. A generated failure keeps its `definition` and its output."""

    case: str
    op: str
    opset: int
    attributes: dict[str, Any]
    engine: str
    engine_version: str
    verdict: Verdict
    detail: str = ""
    workaround: str = ""
    reading: dict[str, str] = {}
    declared: bool = False
    note: str = ""
    flaky: bool = False
    finding: str | None = None
    path: str | None = None
    node: str | None = None
    sizes: list[str] = []
    features: dict[str, Any] = {}
    definition: dict[str, Any] | None = None
    data: str | None = None
    output: int = 0
    actual: str | None = None
    source: str = ""
    run: int = 0
    tier: Tier | None = None

    @property
    def source_name(self) -> str:
        return self.source or self.op


class GraphFault(Record):
    """What is known of a fault that graphs have found. `right_unoptimized` is None if the engine
    cannot switch its optimizations off. `other_forms` are further graphs that it shrinks to."""

    nodes: int
    needs: list[str]
    right_unoptimized: bool | None
    faulty_pass: str | None
    other_forms: list[str]


class EngineNote(Record):
    """What an engine's makers say, in our words, and where they say it."""

    says: str
    link: str


class FindingRecord(Record):
    """`when` is the rule as an expression. One about sizes or runs is also given `in_words`.

    `condition` is the whole rule in plain words. A finding that is a documented `limit` has no
    `ticket`. One of an early release has no `tier`, no `title` and no `cause`.
    """

    name: str
    key: str
    op: str
    engine: str
    engine_version: str
    verdicts: Annotated[list[Verdict], Field(min_length=1)]
    when: str
    meaning: list[str]
    message: str
    invalid: str | None
    failures: int
    run: Tally
    fresh: Tally
    exact: bool
    tested: bool
    cut_short: bool
    behaviour: list[str]
    smallest: Example
    contrast: Example | None
    requires: list[str]
    script: str
    ticket: str
    picture: str | None
    flaky: bool = False
    source: str = ""
    in_words: str = ""
    graph: GraphFault | None = None
    tier: Tier | None = None
    needs: str = ""
    narrowing: str = ""
    on_some_values: bool = False
    workarounds: list[str] = []
    condition: str = ""
    title: str = ""
    cause: str = ""
    limit: EngineNote | None = None
    converter: EngineNote | None = None

    @property
    def known_tier(self) -> Tier:
        return self.tier or (Tier.INVALID if self.invalid else Tier.ORDINARY)

    @property
    def source_name(self) -> str:
        return self.source or self.op


class CauseRecord(Record):
    """The findings of one engine that one thing explains. `verdict` is the most harmful in its
    `tier`. `when` and `message` are those of its findings, if they all have the same."""

    id: str
    engine: str
    title: str
    kind: Literal["fault", "limit"]
    tier: Tier
    operators: list[str]
    findings: list[str]
    links: list[str]
    verdict: Verdict
    failures: int
    when: str = ""
    message: str = ""
    notes: list[str] = []


class PackedFile(Record):
    """One line of `packed.jsonl`: a file of the folder that is not written out."""

    name: str
    text: str


class OutcomeRecord(Record):
    """What the pages need of a result."""

    verdict: Verdict
    detail: str = ""
    declared: bool = False
    workarounds: list[str] = []
    reading: dict[str, str] = {}
    mixed: list[str] = []
    flaky: bool = False
    finding: str | None = None
    run: int = 0


class ColumnRecord(Record):
    """One operator on one engine. `order` has, for each of the cases whose ids give the digest
    `cases`, its position in `outcomes`. `rules` has the conditions of each finding."""

    op: str
    engine: str
    cases: str
    outcomes: list[OutcomeRecord]
    order: list[int | None]
    rules: dict[str, list[Condition]]


class ExportedOperator(Record):
    """What the pages need of a spec, and the ids of the `cases` in their order."""

    family: str
    glossary: dict[str, str]
    cases: list[str]


class ExportRecord(Record):
    """`export.json`. `ops` has, for each operator, the digest of its cases' ids.

    Not every export has `operators`. Format 2 allows the optional keys of `CaseRecord`, without
    which a reader would mistake the case. Format 3 is an export of the `graphs` that it names, and
    has the one operator "graphs". Its `generator` is a digest of the code and specs that made them.
    Format 4 allows cases with subgraphs, sequences and optionals.
    """

    format: Literal[1, 2, 3, 4]
    opconform: str
    depth: Depth
    seed: int
    ops: dict[str, str]
    operators: dict[str, ExportedOperator] = {}
    graphs: GraphSelection | None = None
    generator: str | None = None


class ReadingRecord(Record):
    """A reading without a `folder` of outputs lets an engine refuse the node."""

    choices: dict[str, str]
    folder: str | None


class DataSetRecord(Record):
    data: Data
    readings: list[ReadingRecord]


class ExportedRun(Record):
    """`sizes` has each symbolic dimension. Without `features`, it has those of its case."""

    sizes: dict[str, Annotated[int, Field(ge=0)]]
    features: dict[str, Any] = {}


class ExportedNode(Record):
    op: str
    attributes: dict[str, Any] = {}


class CaseRecord(Record):
    """`case.json`, beside an exported model.

    If it has `runs`, its data sets are these runs of one prepared model, in their order. `recipes`
    name what made the inputs of a case that is `swept`. A graph lists its `nodes`, and has the
    `seeds` of its recipes.

    A case with subgraphs, sequences or optionals has its nodes in the model alone. It lists its
    `tensors`, and for each of the `containers` that are fed those in it, or None if it is an empty
    optional.
    """

    case: str
    op: str
    opset: int
    attributes: dict[str, Any]
    invalid: str | None
    features: dict[str, Any]
    data_sets: Annotated[list[DataSetRecord], Field(min_length=1)]
    runs: list[ExportedRun] = []
    repeats: Annotated[int, Field(ge=0, le=MAX_REPEATS)] = 0
    swept: bool = False
    recipes: dict[str, str] = {}
    nodes: list[ExportedNode] = []
    seeds: dict[str, Annotated[int, Field(ge=0)]] = {}
    tensors: list[str] | None = None
    containers: dict[str, list[str] | None] = {}


def result_record(result: Result, engine: Engine, **extra: Any) -> ResultRecord:
    case = result.case
    return ResultRecord(
        case=case.id,
        op=case.op,
        opset=case.opset,
        attributes=dict(case.attributes),
        engine=engine.label,
        engine_version=engine.version,
        verdict=result.verdict,
        detail=result.judgement.detail,
        workaround="; ".join(result.workarounds),
        reading=dict(result.reading),
        declared=result.declared,
        note=result.note,
        flaky=result.flaky,
        features=dict(case.features),
        source=case.source,
        run=result.judgement.run,
        tier=case.tier,
        **extra,
    )
