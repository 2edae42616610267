"""What an optimizer is tried on."""

from dataclasses import dataclass
from pathlib import Path

from opconform.generate.rewrite_cases import RewriteCases
from opconform.model.case import Case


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


def pass_cases(
    generator: RewriteCases, level: int, *, forms: bool = True
) -> list[tuple[int, PassCase]]:
    """Each with the least level that has it."""
    found = generator.by_level(level, forms=forms)
    return [(stage, PassCase(case, origin=generator.rewrite.origin)) for stage, case in found]
