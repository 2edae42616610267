"""What is known so far of one source of cases, and the lines in which that is stored."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from opconform import checked_line
from opconform.explain.graph_causes import Shrunk
from opconform.explain.optimizations import Cure
from opconform.generate.packed import PackedPlan
from opconform.matrix.finding_files import FindingFiles
from opconform.model import result_text
from opconform.model.case import Case
from opconform.model.depth import Depth
from opconform.model.finding import Condition, Rule
from opconform.model.graph_selection import GraphSelection
from opconform.model.record import Record
from opconform.model.result import Engine
from opconform.store.records import FindingRecord
from opconform_reference.custom import REGISTERED


class Setup(Record):
    """Everything that results depend on, and the folder of `specs` if they are a user's own."""

    format: Literal[1]
    opconform: str
    code: str
    onnx: str
    depth: Depth
    seed: int
    ops: dict[str, str]
    """For each operator, the digest of its spec."""
    engines: list[Engine]
    timeout: float
    memory_limit: int
    budget: float
    shard: tuple[int, int] | None
    specs: str | None
    graphs: GraphSelection | None = None

    def differences(self, now: "Setup") -> Iterator[str]:
        """Each in words that follow "it has"."""
        for name in ("opconform", "onnx", "depth", "seed", "timeout", "memory_limit", "budget"):
            if (old := getattr(self, name)) != (new := getattr(now, name)):
                words = name if name in ("opconform", "onnx") else f"--{name.replace('_', '-')}"
                yield f"{words} {old}, not {new}"
        if self.code != now.code:
            yield "another build of opconform"
        if self.shard != now.shard:
            yield "--shard {}/{}".format(*self.shard) if self.shard else "no --shard"
        if self.graphs != now.graphs:
            yield (
                "other graphs, by --count, --time, --op or --rewrite"
                if self.graphs
                else "operators"
            )
        if self.engines != now.engines:
            old, new = (" and ".join(map(str, one.engines)) for one in (self, now))
            yield f"the engines {old}, not {new}"
        for op in sorted(self.ops.keys() ^ now.ops.keys()):
            yield f"the operator {op} too" if op in self.ops else f"no operator {op}"
        for op in (op for op in self.ops if self.ops[op] != now.ops.get(op)):
            yield f"another spec of {op}{', or another reference' * (op in REGISTERED)}"


class FindingFilesRecord(Record):
    finding: FindingRecord
    rule: list[Condition]
    cases: list[str]
    files: dict[str, str]

    @staticmethod
    def of(finding: FindingFiles) -> "FindingFilesRecord":
        rule, cases = list(finding.rule.conditions), sorted(finding.cases)
        return FindingFilesRecord(
            finding=finding.record, rule=rule, cases=cases, files=finding.files
        )

    def restored(self) -> FindingFiles:
        return FindingFiles(self.finding, Rule(tuple(self.rule)), frozenset(self.cases), self.files)


class ShrunkRecord(Record):
    """The cause of the failing graphs `cases`. Its smallest `case` and its `result` are JSON."""

    cases: list[str]
    case: str
    result: str
    needs: dict[str, str]
    remarks: list[str]
    cure: Cure | None
    cut_short: bool
    usual: bool

    @staticmethod
    def of(cause: Shrunk) -> "ShrunkRecord":
        return ShrunkRecord(
            cases=[],
            case=json.dumps(cause.smallest.case.to_json()),
            result=result_text.to_text(cause.smallest),
            needs=cause.needs,
            remarks=list(cause.remarks),
            cure=cause.cure,
            cut_short=cause.cut_short,
            usual=cause.usual,
        )

    def restored(self, engine: str) -> Shrunk:
        smallest = result_text.from_text(self.result, Case.from_json(json.loads(self.case)), engine)
        return Shrunk(smallest, self.needs, self.remarks, self.cure, self.cut_short, self.usual)


class JournalLine(Record):
    """The plan, or of the engine with this number, some `results` by case or all `findings`.

    Graphs have no findings yet, but what they have `shrunk` to.
    """

    plan: PackedPlan | None = None
    engine: int = 0
    cpus: list[str] = []
    results: dict[str, str] = {}
    findings: list[FindingFilesRecord] | None = None
    shrunk: list[ShrunkRecord] = []

    def line(self) -> bytes:
        return checked_line.write(self)


def entries(lines: Iterable[bytes]) -> Iterator[JournalLine]:
    """Those that are whole."""
    return filter(None, (checked_line.read(line, JournalLine) for line in lines))


@dataclass
class SourceProgress:
    """Engines go by their numbers. A result is that of its case alone, in `result_text`'s form."""

    plan: PackedPlan | None = None
    cpus: set[str] = field(default_factory=set)
    results: dict[int, dict[str, str]] = field(default_factory=dict)
    findings: dict[int, list[FindingFilesRecord]] = field(default_factory=dict)
    shrunk: dict[int, list[ShrunkRecord]] = field(default_factory=dict)

    def add(self, found: Iterable[JournalLine]) -> None:
        for entry in found:
            self.plan = entry.plan or self.plan
            self.cpus.update(entry.cpus)
            own = self.results.setdefault(entry.engine, {})
            own.update({sys.intern(case): sys.intern(text) for case, text in entry.results.items()})
            if entry.findings is not None:
                self.findings[entry.engine], self.shrunk[entry.engine] = (
                    entry.findings,
                    entry.shrunk,
                )

    def of(self, engine: int) -> Mapping[str, str]:
        return self.results.get(engine, {})

    def text(self, *, whole: bool) -> str:
        """The same in whatever order it became known. Unless `whole`, only the results."""
        found = [JournalLine(plan=self.plan if whole else None, cpus=sorted(self.cpus))]
        for engine, results in sorted(self.results.items()):
            findings = self.findings.get(engine) if whole else None
            in_order = dict(sorted(results.items()))
            found.append(
                JournalLine(
                    engine=engine,
                    results=in_order,
                    findings=findings,
                    shrunk=self.shrunk.get(engine, []),
                )
            )
        return b"".join(entry.line() for entry in found).decode()
