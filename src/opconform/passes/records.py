"""What the results folder of `passes` stores."""

from typing import Literal

from pydantic import AliasChoices, ConfigDict, Field

from opconform.model.record import Record
from opconform.model.result import Verdict
from opconform.passes.pass_case import PassCase
from opconform.passes.trial import Reason, Trial
from opconform.store.records import ResultRecord

Layer = Literal["every_model", "origin", "backend"]
Status = Literal["held", "fails", "not exercised", "never fired alone", "not judged"]


class PassResult(ResultRecord):
    """One line of `results.jsonl`. `blamed` is the smallest set of passes that fails."""

    model_config = ConfigDict(serialize_by_alias=True)

    passes: str = Field(serialization_alias="pass")
    fired: bool
    rewrite: str
    went: list[str] = []
    came: list[str] = []
    held: dict[str, bool] = {}
    reason: Reason | None = None
    blamed: list[str] = []


class Evidence(Record):
    """The plainest case of a fault on one rewrite, and how many of the run's cases it explains."""

    rewrite: str
    when: str
    case: str
    verdict: Verdict
    detail: str
    went: list[str]
    came: list[str]
    failures: int
    script: str | None = None


class PassFinding(Record):
    """One way in which a smallest set of passes fails. `scope` is the origin or the backend."""

    passes: list[str]
    reason: Reason
    layer: Layer
    scope: str | None
    evidence: list[Evidence]


class Denial(Record):
    """`beside` has the passes that it conflicts with."""

    model_config = ConfigDict(serialize_by_alias=True)

    name: str = Field(serialization_alias="pass", validation_alias=AliasChoices("name", "pass"))
    reason: Reason
    beside: list[str]
    detail: str
    rewrites: list[str]
    failures: int
    script: str


class DenySetting(Record):
    """The three layers together, and the optimizer's own way to leave those passes out."""

    origin: str
    backend: str
    deny: list[str]
    setting: str


class PassCounts(Record):
    """One pass alone. `unjudged` cases fired, and nothing could compute the result."""

    status: Status
    fired: int
    failed: int
    unjudged: int
    rewrites: list[str]


class Reduction(Record):
    """A pipeline on the integration model. `rest` is the verdict without the `causes`."""

    pipeline: str
    graphs: int
    nodes: int
    verdict: Verdict
    causes: list[list[str]]
    rest: Verdict


class OptimizerReport(Record):
    """`optimizers/<name>.json`. `runs` counts the calls of the optimizer.

    `unmeasured` says why, if nothing was measured. `own_errors` counts the cases on which
    opconform itself failed.
    """

    format: Literal[1]
    optimizer: str
    version: str
    cases: int
    untried: int
    runs: int
    pairs: int
    passes: dict[str, PassCounts]
    left_out: dict[str, str]
    integration: list[Reduction]
    findings: list[PassFinding]
    unmeasured: str = ""
    own_errors: int = 0

    @property
    def unavoidable(self) -> list[PassFinding]:
        """The faults of the round trip, or of a preset as a whole."""
        return [f for f in self.findings if self.passes.keys().isdisjoint(f.passes)]

    def with_status(self, status: Status) -> list[str]:
        return [name for name, tally in self.passes.items() if tally.status == status]


class DenyList(Record):
    """`deny/<name>.json`. `every_model` is None if no rewrite spec was run."""

    format: Literal[1]
    optimizer: str
    version: str
    every_model: list[Denial] | None
    origins: dict[str, list[Denial]]
    backends: dict[str, list[Denial]]
    not_exercised: list[str]
    never_fired_alone: list[str] = []
    not_chosen: list[str] = []
    settings: list[DenySetting]

    @property
    def denied(self) -> set[str]:
        """In any layer."""
        return {name for setting in self.settings for name in setting.deny}


def pass_result(pass_case: PassCase, trial: Trial, optimizer: str, version: str) -> PassResult:
    case = pass_case.case
    return PassResult(
        tier=pass_case.tier,
        case=case.id,
        op="+".join(dict.fromkeys(case.op.split("+"))) if len(case.nodes) > 20 else case.op,
        opset=case.opset,
        attributes=dict(case.attributes),
        engine=optimizer,
        engine_version=version,
        verdict=trial.verdict,
        detail=trial.detail,
        reading=dict(trial.reading),
        features={name: value for name, value in case.features.items() if value is not None},
        fired=trial.fired,
        rewrite=pass_case.rewrite,
        went=list(trial.went),
        came=list(trial.came),
        held=dict(trial.held),
        reason=trial.reason,
        blamed=list(trial.blamed),
        passes="+".join(trial.passes),
    )
