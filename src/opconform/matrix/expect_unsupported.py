"""The rules for what an engine lacks, from a run. They hold for no case that it took on."""

import itertools
from collections.abc import Iterator, Sequence

from opconform.examine.unsupported import CASE, holds, is_left_out
from opconform.explain.rules import learn_exact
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


def changes(
    rules: Sequence[Expression], results: Sequence[ResultRecord]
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
    learnt = learn_exact([r.features for r in new], [r.features for r in taken])
    rest = [r.case for r in new if not any(rule.holds(r.features) for rule in learnt)]
    return dropped, [*map(str, learnt), *_by_id(rest)]
