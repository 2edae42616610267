"""The rules for what an engine lacks, from a run. They hold for no case that it took on."""

import itertools
from collections.abc import Collection, Iterator, Sequence

from opconform.examine.unsupported import CASE, holds, is_left_out
from opconform.explain.rules import learn_exact
from opconform.model.case import Features
from opconform.model.finding import Rule
from opconform.model.result import Verdict
from opconform.spec.expression import Expression
from opconform.spec.limits import MAX_LENGTH
from opconform.store.records import ResultRecord


def _by_id(cases: Sequence[str]) -> Iterator[str]:
    count = max(1, (MAX_LENGTH - 20) // (max(map(len, cases), default=0) + 4))
    rest = iter(cases)
    while some := list(itertools.islice(rest, count)):
        yield f"{CASE} in {some!r}"


def _any_holds(rules: Sequence[Expression], result: ResultRecord) -> bool:
    return any(holds(rule, result.case, result.features) for rule in rules)


def _in_any_run(result: ResultRecord) -> Features:
    return {name: v for name, v in result.features.items() if name not in ("run", "resized")}


def _learnt(
    lacking: Sequence[ResultRecord], taken: Sequence[ResultRecord], sizes: Collection[str]
) -> list[Rule]:
    """A pass has the features of its last run, so being a first run would look like a reason.

    Only a case that the engine gave up in a later run may get a rule about runs.
    """
    rules = []
    if first := [_in_any_run(result) for result in lacking if not result.run]:
        rules = learn_exact(first, [result.features for result in taken], sizes)
    later = [r.features for r in lacking if r.run and not any(x.holds(r.features) for x in rules)]
    return rules + (learn_exact(later, [r.features for r in taken], sizes) if later else [])


def changes(
    rules: Sequence[Expression], results: Sequence[ResultRecord], sizes: Collection[str] = ()
) -> tuple[list[Expression], list[str]]:
    """For one engine's `results` on one operator: the `rules` to drop, and the ones to add.

    A rule stays while the engine takes on none of its cases, as a deeper run may have shaped it.
    """
    valid = [result for result in results if not result.features.get("invalid")]
    lacking = [r for r in valid if is_left_out(r.verdict, r.detail, r.features)]
    ids = {result.case for result in lacking}
    taken = [r for r in valid if r.case not in ids and r.verdict != Verdict.NOT_RUN]
    dropped = [rule for rule in rules if any(_any_holds([rule], result) for result in taken)]
    kept = [rule for rule in rules if rule not in dropped]
    if not (new := [result for result in lacking if not _any_holds(kept, result)]):
        return dropped, []
    learnt = _learnt(new, taken, sizes)
    rest = [r.case for r in new if not any(rule.holds(r.features) for rule in learnt)]
    return dropped, [*map(str, learnt), *_by_id(rest)]
