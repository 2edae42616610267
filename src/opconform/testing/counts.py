"""How many cases a function ran, and why it did not run the others."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from opconform.model.result import Result, Verdict
from opconform.scripts.render import count

SHOWN_REASONS = 8


@dataclass(frozen=True)
class CaseCounts:
    """Of the valid cases that meet `where`, so many `ran` and so many were `left_out`, by the
    function's signature or by the function itself. `reasons` has the number for each reason."""

    ran: int
    left_out: int
    reasons: Mapping[str, int]

    def __str__(self) -> str:
        return "\n".join([f"{count(self.ran, 'case')} ran.", *reason_lines(self.reasons)])


def reason_lines(reasons: Mapping[str, int]) -> list[str]:
    counted = Counter(reasons)
    lines = [f"{number:7,}  {reason}" for reason, number in counted.most_common(SHOWN_REASONS)]
    if others := sum(number for _, number in counted.most_common()[SHOWN_REASONS:]):
        lines.append(f"{others:7,}  other reasons")
    return [f"Left out: {count(counted.total(), 'case')}.", *lines] if lines else []


def why_unjudged(result: Result) -> str:
    """Empty if the result says whether the function is right."""
    detail = result.judgement.detail
    if result.verdict == Verdict.PASS:
        return detail and "the function raised an exception where ONNX can be read as allowing one"
    return "" if result.verdict.is_failure else detail or result.verdict
