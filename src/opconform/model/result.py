"""Verdicts, and the result of one case on one engine."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from opconform.graph.tensors import Array
from opconform.model.case import Case
from opconform.model.data import Data
from opconform_engines.messages import ADAPTER_FAILED


class Verdict(StrEnum):
    """From best to worst: a case that runs on two sets of data gets the worse of the two."""

    PASS = "pass"
    UNSUPPORTED = "unsupported"
    NOT_RUN = "not_run"
    IMPRECISE = "imprecise"
    ACCEPTED_INVALID = "accepted_invalid"
    REFUSED = "refused"
    WRONG_VALUE = "wrong_value"
    WRONG_DTYPE = "wrong_dtype"
    WRONG_SHAPE = "wrong_shape"
    TIMEOUT = "timeout"
    CRASH = "crash"

    @property
    def severity(self) -> int:
        return _SEVERITY[self]

    @property
    def is_failure(self) -> bool:
        return self not in (Verdict.PASS, Verdict.UNSUPPORTED, Verdict.NOT_RUN)

    @property
    def is_computed(self) -> bool:
        """Whether the engine returned a result for a valid case."""
        return self in (Verdict.PASS, Verdict.IMPRECISE) or self.startswith("wrong_")


_SEVERITY = {verdict: rank for rank, verdict in enumerate(Verdict)}
Choices = Mapping[str, str]
OWN_ERRORS = ("our code failed", "our reference failed", ADAPTER_FAILED)
"""How the detail of a `not_run` begins if opconform itself is the cause."""
OUTDATED = "it gives the exported answer, which the reference has changed since: export again"


def is_own_error(verdict: Verdict, detail: str) -> bool:
    return verdict == Verdict.NOT_RUN and detail.startswith(OWN_ERRORS)


@dataclass(frozen=True)
class Judgement:
    """A verdict under one reading. `data` is the set of data that earned it, in the
    case's `run` of that number.

    `cells` are the worst elements of output number `output`, as flat indices, and `gap` is
    how far off the worst one is. `actual` is that output, kept if it is wrong and small.
    A pass without values, such as an empty tensor, is no evidence about them.
    """

    verdict: Verdict
    detail: str = ""
    choices: Choices = field(default_factory=dict)
    data: Data | None = None
    output: int = 0
    cells: tuple[int, ...] = ()
    gap: float = 0.0
    has_values: bool = True
    actual: Array | None = field(default=None, compare=False)
    run: int = 0

    def in_run(self, run: int, runs: int) -> "Judgement":
        """As earned in the run of this number. The detail names any but the first."""
        which = f" (in run {run + 1} of {runs})" if run else ""
        return replace(self, detail=self.detail and self.detail + which, run=run)


@dataclass(frozen=True)
class Engine:
    """An engine as a run knows it. `label` is its name as given on the command line."""

    label: str
    name: str
    version: str
    settings: Mapping[str, str]
    reads_onnx: bool

    def __str__(self) -> str:
        return f"{self.label} {self.version}"


@dataclass(frozen=True)
class Result:
    """`judgement` stands; `by_reading` has one for each reading of a disputed case.

    `reading` holds the disputes that this case decides. `mixed` names those on which the engine
    is right here only under another reading than it takes elsewhere. `declared` marks an
    `unsupported` that comes from our adapter and not from the engine. A failure is `flaky` if it
    comes and goes on the same input. The `case` has the features of the run that earned the
    verdict, which for a pass is the last.
    """

    case: Case
    engine: str
    judgement: Judgement
    by_reading: tuple[Judgement, ...] = ()
    reading: Choices = field(default_factory=dict)
    mixed: tuple[str, ...] = ()
    workarounds: tuple[str, ...] = ()
    declared: bool = False
    note: str = ""
    flaky: bool = False

    def __post_init__(self) -> None:
        features = self.case.features_at(-1 if self.verdict == Verdict.PASS else self.judgement.run)
        if features is not self.case.features:
            object.__setattr__(self, "case", replace(self.case, features=features))

    @property
    def verdict(self) -> Verdict:
        return self.judgement.verdict

    @property
    def is_arguable(self) -> bool:
        """A failure that would pass under another reading than the engine takes elsewhere."""
        passes = any(judgement.verdict == Verdict.PASS for judgement in self.by_reading)
        return self.verdict.is_failure and (passes or bool(self.mixed))
