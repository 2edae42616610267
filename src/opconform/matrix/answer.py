"""One word for how an engine does on some cases, and the mark that stands for it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from opconform.model.case import Features
from opconform.model.result import Result, Verdict

GOOD, PARTIAL, MILD, BAD, NONE = "✅", "☑️", "⚠️", "❌", "\N{HEAVY MINUS SIGN}"
MARKS = (GOOD, PARTIAL, MILD, BAD, NONE)
IDLE = (Verdict.UNSUPPORTED, Verdict.NOT_RUN)
"""The verdicts of a case that an engine has not taken on."""
_MILD = (Verdict.IMPRECISE, Verdict.REFUSED, Verdict.ACCEPTED_INVALID)


class SupportAnswer(StrEnum):
    """From the best to the worst."""

    WORKS = "works"
    WORKS_EXCEPT = "works_except"
    NOT_MEASURED = "not_measured"
    UNSUPPORTED = "unsupported"
    FAILS = "fails"


def symbol(verdicts: Iterable[Verdict]) -> str:
    found = set(verdicts)
    failures = {verdict for verdict in found if verdict.is_failure}
    if found and not failures and Verdict.PASS not in found:
        return NONE
    return GOOD if not failures else MILD if failures <= set(_MILD) else BAD


def for_a_user(result: Result) -> Verdict:
    """A refusal that a reading allows is no fault, but the node does not run."""
    is_refusal = result.verdict == Verdict.PASS and result.judgement.detail
    return Verdict.UNSUPPORTED if is_refusal and not result.case.invalid else result.verdict


@dataclass(frozen=True)
class Standing:
    """An engine `lacks_options` if it leaves out more than whole types or opsets."""

    verdicts: Counter[Verdict] = field(default_factory=Counter)
    lacks_options: bool = False

    @staticmethod
    def of(judged: Iterable[tuple[Verdict, Features]]) -> "Standing":
        kinds = Counter((verdict, own.get("dtype"), own.get("opset")) for verdict, own in judged)
        verdicts, taken, left = Counter[Verdict](), set[object](), set[object]()
        for (verdict, dtype, opset), number in kinds.items():
            verdicts[verdict] += number
            (left if verdict in IDLE else taken).update([(dtype, opset), dtype])
        lacks_float32 = "float32" in left - taken
        return Standing(verdicts, lacks_float32 or any(isinstance(k, tuple) for k in left & taken))

    @property
    def passed(self) -> int:
        return self.verdicts[Verdict.PASS]

    @property
    def failed(self) -> int:
        return sum(number for verdict, number in self.verdicts.items() if verdict.is_failure)

    @property
    def left_out(self) -> int:
        return self.verdicts[Verdict.UNSUPPORTED] + self.verdicts[Verdict.NOT_RUN]

    @property
    def answer(self) -> SupportAnswer:
        if self.failed:
            return SupportAnswer.FAILS if self.failed > self.passed else SupportAnswer.WORKS_EXCEPT
        if not self.passed:
            return (
                SupportAnswer.UNSUPPORTED
                if self.verdicts[Verdict.UNSUPPORTED]
                else SupportAnswer.NOT_MEASURED
            )
        leaves_much = self.lacks_options or self.left_out > self.passed
        return SupportAnswer.WORKS_EXCEPT if leaves_much else SupportAnswer.WORKS

    @property
    def mark(self) -> str:
        is_partial = self.answer == SupportAnswer.WORKS_EXCEPT and not self.failed
        return PARTIAL if is_partial else symbol(+self.verdicts or [Verdict.NOT_RUN])

    @property
    def score(self) -> str:
        """Passes among the cases that the engine took on."""
        if taken := self.passed + self.failed:
            return f"{self.mark} {self.passed:,}/{taken:,}"
        if self.verdicts[Verdict.UNSUPPORTED]:
            return f"{NONE} unsupported"
        return "not run" if self.left_out else ""
