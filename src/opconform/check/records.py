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
    """`among` are the nodes that fail only together. Without `nodes`, only the whole model does.

    `only` says what else it takes, and `remedy` is a setting of the engine that avoids it.
    """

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
    only: str = ""
    remedy: str = ""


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
    one_session: list[str] = []

    @property
    def has_failure(self) -> bool:
        return any(fault.is_failure for fault in self.faults)

    @property
    def answer(self) -> str:
        """Whether the engine can run the model, in a few words."""
        verdicts = {fault.verdict for fault in self.faults if fault.is_failure}
        if not all(verdict.is_computed for verdict in verdicts):
            return "no"
        if verdicts:
            return (
                "with imprecise results"
                if verdicts == {Verdict.IMPRECISE}
                else "with wrong results"
            )
        if any(whole.verdict == Verdict.PASS for whole in self.whole):
            return "yes"
        if self.one_session:
            return "yes, but its outputs were not compared"
        return "not known: only its nodes were run" if self.checked else "not known"


class StoredOutputRecord(Record):
    """An output that came with the inputs, against the reference."""

    output: str
    verdict: Verdict
    detail: str


class OverflowRecord(Record):
    """A node whose result is too large for its `dtype`, as the model is written."""

    op: str
    node: str
    dtype: str
    changes_outputs: bool
    sizes: list[str]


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
    stored_outputs: list[StoredOutputRecord] = []
    overflows: list[OverflowRecord] = []
    unreached: list[str] = []

    @property
    def differing_outputs(self) -> list[StoredOutputRecord]:
        return [output for output in self.stored_outputs if output.verdict.is_failure]

    @property
    def has_failure(self) -> bool:
        return bool(self.differing_outputs) or any(engine.has_failure for engine in self.engines)
