"""From the failures of some passes on a rewrite to the few options that they need."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from opconform.explain.reduce import reduce
from opconform.generate.rewrite_cases import RewriteCases
from opconform.model.case import Case
from opconform.model.finding import Condition, Rule
from opconform.passes.pass_case import PassCase
from opconform.passes.trial import Trial

Failure = tuple[PassCase, Trial]


@dataclass(frozen=True)
class PassFault:
    """The plainest case of a fault. `rule` has the values that it needs, beside the usual ones."""

    pass_case: PassCase
    trial: Trial
    rule: Rule
    failures: int


def _plainest(
    generator: RewriteCases, failure: Failure, retry: Callable[[PassCase, Trial], Trial | None]
) -> tuple[Failure, dict[int, int]]:
    trial, tried = failure[1], set[str]()

    def unusual(case: Case) -> dict[int, int]:
        assert case.origin
        return generator.unusual(case.origin.row)

    def usual_on(axis: int, best: Failure) -> Iterator[Case]:
        needed = unusual(best[0].case)
        fewer = {other: value for other, value in needed.items() if other != axis}
        plainer = generator.near_mainstream(fewer) if axis in needed else None
        if plainer and plainer.id not in tried and unusual(plainer).items() < needed.items():
            yield plainer

    def attempt(case: Case) -> Failure | None:
        tried.add(case.id)
        again = retry(PassCase(case), trial)
        is_same = again and (again.reason, again.verdict) == (trial.reason, trial.verdict)
        return (PassCase(case), again) if again and is_same else None

    moves = [partial(usual_on, axis) for axis in unusual(failure[0].case)]
    plainest = reduce(failure, moves, attempt)
    return plainest, unusual(plainest[0].case)


def faults(
    generator: RewriteCases | None,
    failures: Sequence[Failure],
    retry: Callable[[PassCase, Trial], Trial | None],
) -> Iterator[PassFault]:
    """`failures` have one set of passes, one reason and one verdict. Each is under some rule."""
    left = sorted(failures, key=lambda failure: failure[0].case.pinned is not None)
    while left:
        failure, labels = left[0], {}
        if failure[0].case.pinned:
            labels = {"pinned": failure[0].case.pinned}
        elif generator:
            failure, needed = _plainest(generator, failure, retry)
            labels = generator.labels(needed)
        rule = Rule(tuple(Condition(axis, "==", label) for axis, label in labels.items()))
        rest = [other for other in left if not rule.holds(other[0].case.features)]
        yield PassFault(*failure, rule, len(left) - len(rest))
        left = rest
