"""`check.json`: what `opconform check` found in a model."""

from typing import Literal

from opconform.model.record import Record
from opconform.model.result import Verdict


class NodeGroup(Record):
    """Nodes of which the same is to be said."""

    op: str
    nodes: list[str]
    reason: str


class Proposal(Record):
    form: str
    nodes: list[str]


class FaultRecord(Record):
    """`among` are the nodes that fail only together. Without `nodes`, only the whole model does."""

    op: str
    nodes: list[str]
    verdict: Verdict
    is_failure: bool
    call: str
    detail: str
    objection: str
    fails_at: list[str]
    passes_at: list[str]
    among: list[str]
    options: list[str]
    rule: str | None
    reason: str | None
    proposals: list[Proposal]
    script: str | None
    no_script: str


class WholeRecord(Record):
    sizes: str
    verdict: Verdict
    detail: str


class EngineRecord(Record):
    """`checked` counts the nodes with a verdict other than not_run, in `cases` distinct cases."""

    engine: str
    version: str
    checked: int
    cases: int
    faults: list[FaultRecord]
    whole: list[WholeRecord]
    remarks: list[NodeGroup]
    unchecked: list[NodeGroup]
    sizes_not_run: list[str]
    notes: list[str]


class FixRecord(Record):
    """Either the file was written with the `applied` forms, or there is an `obstacle`."""

    path: str
    applied: list[Proposal]
    obstacle: str


class CheckRecord(Record):
    format: Literal[1]
    model: str
    opset: int
    nodes: int
    sizes: list[str]
    rejected_sizes: dict[str, str]
    engines: list[EngineRecord]
    fix: FixRecord | None

    @property
    def has_failure(self) -> bool:
        return any(fault.is_failure for engine in self.engines for fault in engine.faults)
