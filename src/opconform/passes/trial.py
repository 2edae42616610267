"""The outcome of some passes on one case."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from opconform.model.data import Data
from opconform.model.result import Choices, Verdict

Passes = tuple[str, ...]


class Reason(StrEnum):
    """Why a pass is denied."""

    RESULTS = "changes_results"
    SIGNATURE = "changes_signature"
    TYPES = "leaves_stale_types"
    INVALID = "emits_invalid_model"
    FAILS = "raises_crashes_or_hangs"
    CONFLICT = "conflicts"
    BACKEND = "backend_cannot_run"
    HARM = "harms_origin"


@dataclass(frozen=True)
class Trial:
    """Some passes, or one preset, on one case.

    `held` has the checks that could be made: values, signature and types. `blamed` is the
    smallest set of passes that fails. `data` and `output` say where the values differ. With a
    `backend`, the verdict is that engine's on the optimized model.
    """

    passes: Passes
    verdict: Verdict = Verdict.PASS
    fired: bool = False
    went: tuple[str, ...] = ()
    came: tuple[str, ...] = ()
    held: Mapping[str, bool] = field(default_factory=dict)
    reason: Reason | None = None
    detail: str = ""
    reading: Choices = field(default_factory=dict)
    data: Data = Data.EXACT
    output: int = 0
    blamed: Passes = ()
    backend: str = ""

    @property
    def is_cause(self) -> bool:
        """Whether it fails, and no part of it does."""
        return self.reason is not None and self.blamed == self.passes
