"""From one engine's results on one operator to its findings."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from opconform.explain.behaviour import behaviour, option_values
from opconform.explain.case_tester import CaseTester
from opconform.explain.failure_groups import (
    FailureGroup,
    Symptom,
    clears,
    kind_of,
    passes_of,
    symptom_of,
)
from opconform.explain.narrowing import narrowing_of
from opconform.explain.refine import refine
from opconform.explain.shrink import complexity, shrink
from opconform.model.case import Case, Features, shared_need
from opconform.model.data import Data, data_sets
from opconform.model.finding import Condition, Finding, Rule, Tally, prefix, slug
from opconform.model.result import Result, Verdict
from opconform.model.tier import Tier, first_tier
from opconform.oracle.readings import agree

MAX_KEY = 90
SHARE_FOR_RULES = 0.6
"""Of the time budget. The rest is for shrinking."""
_WORDS = {
    "set": "{0}",
    "unset": "not_{0}",
    ">": "{0}_over_{1}",
    ">=": "{0}_from_{1}",
    "<=": "{0}_to_{1}",
}


def _words(condition: Condition) -> str:
    value = condition.value
    if condition.is_remainder:
        negation, past = (
            "not_" * (condition.relation == "%!="),
            f"{value[1]}_past_" * (value[1] > 0),
        )
        return f"{condition.feature}_{negation}{past}multiple_of_{value[0]}"
    values = "_or_".join(map(str, value)) if condition.relation == "in" else str(value)
    named = isinstance(value, str | tuple) and not condition.feature.endswith("_dtype")
    plain = "{1}" if named and not values[0].isdigit() else "{0}_{1}"
    pattern = _WORDS.get(
        condition.relation, f"not_{plain}" if condition.relation == "!=" else plain
    )
    return pattern.format(condition.feature, values)


def finding_key(
    op: str, symptom: Symptom, rule: Rule, taken: set[str], *more: str, apart: str = ""
) -> str:
    """Made of the verdict and the rule alone, so that it stays the same from run to run. Where the
    rule does not set two findings `apart`, that text does."""
    key = slug("_".join([op, kind_of(symptom.verdict), *map(_words, rule.conditions), *more]))
    if len(key) > MAX_KEY or key in taken:
        digest = hashlib.sha256(f"{rule} {symptom}{apart}".encode()).hexdigest()[:6]
        key = f"{key[:MAX_KEY].rstrip('_')}_{digest}"
    taken.add(key)
    return key


def _tally(group: FailureGroup, groups: Sequence[FailureGroup], results: Sequence[Result]) -> Tally:
    claimed = {failure.case.id for other in groups for failure in other.failures}
    counts: Counter[tuple[bool, bool]] = Counter()
    symptoms = {symptom_of(failure) for failure in group.failures}
    counts.update((group.rule.holds(run), False) for run in passes_of(group.symptom, results))
    for result in results:
        if result.verdict.is_failure and not result.flaky and symptom_of(result) in symptoms:
            inside = group.rule.holds(result.case.features)
            counts[inside, True] += int(inside or result.case.id not in claimed)
    within, beyond = (counts[side, True] + counts[side, False] for side in (True, False))
    return Tally(counts[True, True], within, counts[False, True], beyond)


def _smallest(tester: CaseTester, group: FailureGroup, groups: Sequence[FailureGroup]) -> Result:
    """Start where no other rule reaches, and stay there, so that the case shows only this one."""
    rivals = [
        c.rule
        for c in groups
        if c is not group and not (c.symptom.invalid or group.symptom.invalid)
    ]

    def overlaps(features: Features) -> int:
        return sum(rule.holds(features) for rule in rivals)

    own = [failure for failure in group.failures if symptom_of(failure) == group.symptom]
    # A case that no reading allows is proof on its own; one of mixed readings needs a second.
    source = tester.source
    start = min(
        own,
        key=lambda r: (
            r.case.tier.rank,
            overlaps(r.case.features),
            r.is_arguable,
            complexity(source, r.case),
            r.case.id,
        ),
    )
    if group.symptom.verdict == Verdict.TIMEOUT:
        return start

    def is_own(features: Features) -> bool:
        return group.rule.holds(features) and overlaps(features) <= overlaps(start.case.features)

    def fits(case: Case) -> bool:
        same_opset = not start.mixed or case.opset == start.case.opset
        is_as_usual = case.tier.rank <= start.case.tier.rank
        return (
            same_opset
            and is_as_usual
            and any(is_own(case.features_at(run)) for run in range(len(case.runs)))
        )

    def keeps(result: Result) -> bool:
        as_plain = (
            bool(result.mixed) <= bool(start.mixed) and result.is_arguable <= start.is_arguable
        )
        is_same = symptom_of(result) == group.symptom and not result.flaky
        return is_same and as_plain and is_own(result.case.features)

    return shrink(tester, start, fits, keeps)


def _contrast(tester: CaseTester, failure: Result, results: Sequence[Result]) -> Result | None:
    """A small case that the engine passes, and under no reading that the failure allows."""
    allowed = [
        j.choices for j in failure.by_reading if j.verdict in (Verdict.PASS, Verdict.IMPRECISE)
    ]

    def contradicts(result: Result) -> bool:
        fitting = [j.choices for j in result.by_reading if j.verdict == Verdict.PASS]
        compatible = any(agree(first, second) for first in allowed for second in fitting)
        return result.verdict == Verdict.PASS and bool(fitting) and not compatible

    def fits(case: Case) -> bool:
        return case.opset == failure.case.opset and bool(case.disputes)

    found = [result for result in results if fits(result.case) and contradicts(result)]
    if not found:
        return None
    start = min(found, key=lambda r: (complexity(tester.source, r.case), r.case.id))
    shown = shrink(tester, start, fits, contradicts)
    # It may tell the readings apart only on its second set of data.
    used = {j.data for j in shown.by_reading if j.verdict != Verdict.PASS}
    data = next((data for data in reversed(Data) if data in used), None)
    return replace(shown, judgement=replace(shown.judgement, data=data))


def _repeatable(tester: CaseTester, result: Result) -> Result:
    """Drop an output that differs in a fresh worker, or with another filling of its memory: a
    page must not print stray memory."""
    first = result.judgement.actual
    if first is None:
        return result
    if result.verdict == Verdict.WRONG_VALUE:
        tester.session.refresh()
    tester.session.fill = -tester.session.fill % 256
    try:
        again = tester.run([result.case])[0].judgement.actual
    finally:
        tester.session.fill = -tester.session.fill % 256
    if again is not None and again.tobytes() == first.tobytes():
        return result
    return replace(result, judgement=replace(result.judgement, actual=None))


def _illustration(tester: CaseTester, failures: Sequence[Result]) -> Result | None:
    """The failure whose last two axes come closest to a picture of 6 by 6."""

    def distance(result: Result) -> tuple[int, int, str]:
        assert result.judgement.actual is not None
        *outer, height, width = (1, 1, *result.judgement.actual.shape)
        return abs(height - 6) + abs(width - 6), len(outer), result.case.id

    drawable = [r for r in failures if r.judgement.actual is not None and r.judgement.actual.size]
    drawable = [result for result in drawable if result.verdict != Verdict.WRONG_DTYPE]
    return _repeatable(tester, min(drawable, key=distance)) if drawable else None


def _tier(failures: Sequence[Result]) -> Tier:
    return first_tier(failure.case.tier for failure in failures)


def _spares_exact_data(failures: Sequence[Result]) -> bool:
    """Whether the same nodes are often right on small whole numbers."""
    tried = [failure for failure in failures if Data.EXACT in data_sets(failure.case)]
    return 4 * sum(failure.judgement.data == Data.GENERAL for failure in tried) > len(tried)


def lacks_operator(results: Sequence[Result]) -> bool:
    """Whether the engine computes no valid case, and says itself that it lacks the operator."""
    valid = [result for result in results if not result.case.invalid]
    lacking = all(result.verdict == Verdict.UNSUPPORTED for result in valid)
    return lacking and any(not result.declared for result in valid)


def _absence(tester: CaseTester, results: Sequence[Result]) -> Finding:
    """No failure, but a maintainer wants its script all the same."""
    source, engine = tester.source, tester.session.engine.label
    said = [result for result in results if not (result.declared or result.case.invalid)]
    symptom = Counter(map(symptom_of, said)).most_common(1)[0][0]
    usual = (result for result in said if symptom_of(result) == symptom)
    start = min(usual, key=lambda result: (complexity(source, result.case), result.case.id))
    smallest = shrink(
        tester, start, lambda case: True, lambda result: symptom_of(result) == symptom
    )
    key = slug(f"{source.name} unsupported")
    return Finding(
        name=f"{prefix(engine)}_{key}",
        key=key,
        op=smallest.case.op,
        engine=engine,
        verdicts=[Verdict.UNSUPPORTED],
        rule=Rule(()),
        message=smallest.judgement.detail,
        mixed=(),
        cases=[result.case.id for result in said],
        run=Tally(len(said), len(said)),
        fresh=Tally(),
        tested=False,
        smallest=smallest,
        tier=_tier(said),
    )


def _flaky(tester: CaseTester, results: Sequence[Result], keys: set[str]) -> Iterator[Finding]:
    """One for each symptom. Chance chose these cases, so they get no rule and are not shrunk."""
    source, engine = tester.source, tester.session.engine.label
    groups: dict[Symptom, list[Result]] = {}
    for result in sorted((r for r in results if r.flaky), key=lambda r: -r.verdict.severity):
        symptom = symptom_of(result)
        if symptom.is_silent:
            symptom = next((known for known in groups if known.is_silent), symptom)
        groups.setdefault(symptom, []).append(result)
    for symptom, failures in groups.items():
        rule = Rule((Condition("invalid", "==", symptom.invalid),) if symptom.invalid else ())
        key = finding_key(source.name, symptom, rule, keys, "flaky")
        worst = (failure for failure in failures if failure.verdict == symptom.verdict)
        smallest = min(worst, key=lambda r: (r.is_arguable, complexity(source, r.case), r.case.id))
        passes = sum(clears(symptom, result) for result in results)
        yield Finding(
            name=f"{prefix(engine)}_{key}",
            key=key,
            op=smallest.case.op,
            engine=engine,
            verdicts=list(dict.fromkeys(failure.verdict for failure in failures)),
            rule=rule,
            message=smallest.judgement.detail if symptom.message else "",
            mixed=(),
            cases=[failure.case.id for failure in failures],
            run=Tally(len(failures), len(failures) + passes),
            fresh=Tally(),
            tested=False,
            smallest=smallest,
            flaky=True,
            tier=_tier(failures),
            needs=shared_need(failure.case for failure in failures),
        )


def investigate(
    tester: CaseTester, results: Sequence[Result], most: int | None = None
) -> list[Finding]:
    """`results` are those of one engine on one operator, held to its readings.

    With `most`, only so many groups become findings: those with the most failures.
    """
    source, engine = tester.source, tester.session.engine.label
    tester.remember(results)
    tester.allot(SHARE_FOR_RULES)
    refined = refine(tester, results)
    own, values = {r.case.id for r in results}, option_values([r.case for r in results])
    findings, keys = [], set[str]()
    widest = sorted(refined.groups, key=lambda c: -sum(f.case.id in own for f in c.failures))
    groups = refined.groups if most is None else widest[:most]
    for done, group in enumerate(groups):
        tester.allot(min(1, 2 / (len(groups) - done)))
        failures = [failure for failure in group.failures if failure.case.id in own]
        shrunk = _smallest(tester, group, refined.groups)
        smallest = _repeatable(tester, shrunk)
        others = sorted({failure.verdict for failure in group.failures} - {group.symptom.verdict})
        key, silent = (
            finding_key(source.name, group.symptom, group.rule, keys),
            group.symptom.is_silent,
        )
        findings.append(
            Finding(
                name=f"{prefix(engine)}_{key}",
                key=key,
                op=smallest.case.op,
                engine=engine,
                verdicts=[group.symptom.verdict, *others],
                rule=group.rule,
                message=smallest.judgement.detail if group.symptom.message else "",
                mixed=sorted({dispute for failure in failures for dispute in failure.mixed}),
                cases=[failure.case.id for failure in failures],
                run=_tally(group, refined.groups, results),
                fresh=_tally(group, refined.groups, refined.fresh),
                tested=(group.symptom, group.rule) in refined.tested,
                smallest=smallest,
                contrast=_contrast(tester, smallest, results) if smallest.mixed else None,
                illustration=_illustration(tester, failures) if silent else None,
                behaviour=behaviour(
                    source.spec, [smallest, *failures], tester.readings_taken, values
                )
                if silent and source.spec
                else (),
                cut_short=tester.cut_short,
                stray=smallest is not shrunk,
                tier=_tier(group.failures),
                needs=group.needs,
                narrowing=narrowing_of([smallest, *failures]) if silent else "",
                workarounds=tester.workarounds([smallest, *failures]),
                on_some_values=silent and _spares_exact_data(group.failures),
            )
        )
    tester.allot(1)
    findings += _flaky(tester, results, keys)
    findings += [_absence(tester, results)] if lacks_operator(results) else []
    return sorted(findings, key=lambda f: (-f.verdict.severity, -len(f.cases), f.name))
