"""What an optimizer is tried on."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from opconform.generate.rewrite_cases import RewriteCases
from opconform.model.case import Case
from opconform.model.data import Data, tensors_of
from opconform.model.tier import Tier
from opconform.spec import tiers
from opconform.spec.loader import load_specs


@dataclass(frozen=True)
class PassCase:
    """A case of a rewrite, whose features are its values on the axes, or a user's `file`.

    A whole model has an `origin`.
    """

    case: Case
    file: Path | None = None
    origin: str | None = None

    @property
    def rewrite(self) -> str:
        return self.case.source

    @cached_property
    def tier(self) -> Tier:
        """By its inputs. A user's own model is ordinary to that user."""
        inputs = [] if self.file else [tensors_of(self.case, Data.GENERAL)]
        return self.case.with_tier(tiers.unusual(self.case, inputs, load_specs().get)).tier


def pass_cases(
    generator: RewriteCases, level: int, *, forms: bool = True
) -> list[tuple[int, PassCase]]:
    """Each with the least level that has it."""
    found = generator.by_level(level, forms=forms)
    return [(stage, PassCase(case, origin=generator.rewrite.origin)) for stage, case in found]
