"""The messages of a function's failures."""

from collections.abc import Iterator, Mapping, Sequence

from opconform.model.finding import Finding
from opconform.model.result import Result, Verdict
from opconform.scripts import wording
from opconform.scripts.render import count
from opconform.store.finding_wording import BY_CHANCE, requirements
from opconform.store.rule_wording import in_words
from opconform.testing.binding import Binding
from opconform.testing.counts import CaseCounts, reason_lines
from opconform.testing.parameters import name_of
from opconform.testing.pasted_call import pasted_call
from opconform.testing.returned import MISBEHAVED
from opconform.testing.selection import FunctionSelection

SHOWN_VALUES = 12


def _symptom(result: Result) -> str:
    if result.verdict == Verdict.REFUSED:
        return f"raises {result.judgement.detail.partition(':')[0]}"
    if result.verdict == MISBEHAVED:
        return result.judgement.detail.partition(":")[0]
    return wording.VERDICTS[result.verdict]


def _case_lines(binding: Binding, result: Result, title: str) -> Iterator[str]:
    case, judgement, shown = result.case, result.judgement, wording.example_of(result)
    output = f", output {case.outputs[judgement.output].name}" if case.outputs[1:] else ""
    run = f", in call {judgement.run + 1}" if judgement.run else ""
    yield f"  {title}, at opset {case.opset}{output}{run}:"
    yield from (f"    {line}" for line in pasted_call(binding, result))
    for number, expected in enumerate(shown.expected):
        yield f"  {'or:' if number else 'expected:':10}{expected}"
    actual = judgement.detail if shown.actual == "other values" else shown.actual
    yield f"  actual:   {actual}"
    if judgement.detail not in actual:
        yield f"  {judgement.detail}"


def _finding_lines(chosen: FunctionSelection, finding: Finding) -> Iterator[str]:
    rule, run = finding.rule, finding.run
    when = f"{'whenever' if finding.is_exact else 'when'} {rule}" if rule.conditions else ""
    when = when or ("in every case" if finding.is_exact else "in some cases")
    words = BY_CHANCE if finding.flaky else in_words(rule, chosen.source.size_features) or when
    yield f"{_symptom(finding.smallest)} {words}"
    if not finding.flaky:
        yield f"  rule: {rule}  ({run.failed_inside} of {count(run.inside, 'case')} inside it fail)"
    if finding.behaviour:
        yield f"  The function {', or equally '.join(finding.behaviour)}."
    if finding.verdict.is_computed:
        yield from (f"  {line}" for line in requirements(finding))
    if finding.stray:
        yield "  Another call on the same inputs gave another result."
    if finding.cut_short:
        yield "  The time ran out, so the rule and the case may not be the best."
    yield from _case_lines(chosen.binding, finding.smallest, "The smallest case")
    if finding.contrast:
        yield from _case_lines(chosen.binding, finding.contrast, "In contrast")


def _title(binding: Binding) -> str:
    return f"{name_of(binding.function)} does not conform to {binding.spec.op}"


def findings_text(
    chosen: FunctionSelection, counts: CaseCounts, failed: int, findings: Sequence[Finding]
) -> str:
    lines = [f"{_title(chosen.binding)}: {failed:,} of {count(counts.ran, 'case')} failed."]
    for finding in findings:
        lines += ["", *_finding_lines(chosen, finding)]
    if others := failed - sum(len(finding.cases) for finding in findings):
        lines += ["", f"{count(others, 'more case')} failed outside these rules."]
    return "\n".join([*lines, *[""] * bool(counts.reasons), *reason_lines(counts.reasons)])


def case_text(binding: Binding, result: Result) -> str:
    chance = f" {BY_CHANCE}" if result.flaky else ""
    title = f"{_title(binding)}: {_symptom(result)}{chance}."
    return "\n".join([title, *_case_lines(binding, result, "The case")])


def no_case_text(chosen: FunctionSelection, reasons: Mapping[str, int]) -> str:
    op, where = chosen.source.name, chosen.where
    if reasons or not where:
        title = f"{name_of(chosen.binding.function)} was tested on no case of {op}."
        return "\n".join([title, *reason_lines(reasons)])
    lines = [f"no case of {op} meets where={where.text!r}. Its {len(chosen.valid):,} cases have:"]
    for name in sorted(where.names):
        values = list(dict.fromkeys(repr(case.features.get(name)) for case in chosen.valid))
        more = ", ..." if values[SHOWN_VALUES:] else ""
        lines.append(f"  {name}: {', '.join(values[:SHOWN_VALUES])}{more}")
    return "\n".join(lines)
