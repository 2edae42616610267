"""One plain sentence for a finding, or for the findings of a cause."""

from collections.abc import Sequence

from opconform.engines import registry
from opconform.explain import narrowing
from opconform.matrix.causes.evidence import Shared, evidence_of, general_condition, is_weak
from opconform.model.result import Engine, Verdict
from opconform.model.tier import UNUSUAL, Tier
from opconform.scripts.render import count, listing
from opconform.store.finding_wording import BY_CHANCE
from opconform.store.records import FindingRecord

MAX_NAMED, MAX_MESSAGE = 3, 110
_VERBS = {
    Verdict.WRONG_VALUE: "gives wrong values in",
    Verdict.WRONG_SHAPE: "gives the wrong shape in",
    Verdict.WRONG_DTYPE: "gives the wrong type in",
    Verdict.IMPRECISE: "loses precision in",
    Verdict.REFUSED: "refuses",
    Verdict.ACCEPTED_INVALID: "accepts",
    Verdict.CRASH: "crashes on",
    Verdict.TIMEOUT: "hangs on",
    Verdict.UNSUPPORTED: "lacks",
}


def engine_title(engine: Engine) -> str:
    """With its settings or its release, if its label has any."""
    entry, rest = registry.shipped(engine.name), engine.label.removeprefix(engine.name)
    if entry is None or not entry.title or rest == engine.label:
        return engine.label
    return f"{entry.title} {rest}".rstrip()


def _operators(findings: Sequence[FindingRecord]) -> str:
    ops = sorted({finding.op for finding in findings})
    return listing(ops) if len(ops) <= MAX_NAMED else count(len(ops), "operator")


def _verb(findings: Sequence[FindingRecord]) -> str:
    verdicts = {finding.verdicts[0] for finding in findings}
    if len(verdicts) == 1:
        return _VERBS[verdicts.pop()]
    return "gives wrong results in" if all(v.is_computed for v in verdicts) else "fails on"


def _condition(findings: Sequence[FindingRecord]) -> str:
    """What all their rules say, if they say the same."""
    first = findings[0]
    if first.flaky:
        return BY_CHANCE
    if len(set(map(general_condition, findings))) > 1:
        return ""
    words = (
        general_condition(first) if len({f.condition for f in findings}) > 1 else first.condition
    )
    if all(finding.exact and not finding.on_some_values for finding in findings):
        return words
    if words and all(map(is_weak, findings)):
        return f"for a few inputs that no rule describes well (seen {words})"
    return f"for some inputs{',' * words.startswith('unless')} {words}".rstrip()


def _quoted(message: str) -> str:
    """An engine's message ends with its point."""
    if len(message) > MAX_MESSAGE:
        message = f"...{message[-MAX_MESSAGE:].partition(' ')[2]}"
    return f'with "{message}"' if message else ""


def _parts(findings: Sequence[FindingRecord]) -> list[str]:
    first, shared = findings[0], evidence_of(findings[0]).shared
    verb, ops, condition = _verb(findings), _operators(findings), _condition(findings)
    if shared == Shared.ABSENCE:
        return [verb, ops]
    if shared == Shared.CONSTRAINT:
        rule = str(first.invalid).replace("_", " ")
        return [verb, f'invalid nodes of {ops} that break the rule "{rule}"']
    if shared == Shared.NARROWING:
        where = condition if first.tier == Tier.ORDINARY else ""
        return [f"{narrowing.WORDS.get(first.narrowing, first.narrowing)}, in {ops}", where]
    if shared == Shared.NEED and not (condition and len(findings) == 1):
        need = UNUSUAL.get(first.needs, first.needs)
        is_alike = verb in ("refuses", "crashes on", "hangs on")
        return [verb if is_alike else "mishandles", f"{need} in {ops}"]
    if all(finding.behaviour[:1] == first.behaviour[:1] != [] for finding in findings):
        is_told = first.behaviour[0].startswith("ignores") and " and " not in first.when
        return [first.behaviour[0], f"in {ops}", "" if is_told else condition]
    is_single_node = first.graph is not None and "+" not in first.op
    is_vague = not condition or is_single_node or not all(finding.exact for finding in findings)
    is_quoted = is_vague and first.verdicts[0] == Verdict.REFUSED
    example = ""
    if not condition and (own := _condition([first])) and len(findings) > 1:
        example = f"(for one, {first.op} {own})"
    return [verb, ops, condition, _quoted(first.message) if is_quoted else "", example]


def title(engine: Engine, findings: Sequence[FindingRecord]) -> str:
    """The findings have the same evidence, and the most harmful is first."""
    return " ".join(filter(None, [engine_title(engine), *_parts(findings)]))
