"""From the failures of some passes on a rewrite to the few options that they need."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from opconform.generate.subjects import Generator
from opconform.model.finding import Condition, Rule
from opconform.model.subject import Subject, Trial

Failure = tuple[Subject, Trial]


@dataclass(frozen=True)
class Sighting:
    """The plainest case of a fault. `rule` has the values that it needs, beside the usual ones."""

    subject: Subject
    trial: Trial
    rule: Rule
    failures: int


def _plainest(
    generator: Generator, failure: Failure, retry: Callable[[Subject, Trial], Trial | None]
) -> tuple[Failure, dict[int, int]]:
    subject, trial = failure
    assert subject.case.origin
    needed = generator.unusual(subject.case.origin.row)
    for axis in list(needed):
        fewer = {other: value for other, value in needed.items() if other != axis}
        plainer = generator.near_mainstream(fewer) if axis in needed else None
        if plainer and plainer.case.origin:
            left = generator.unusual(plainer.case.origin.row)
            again = retry(plainer, trial) if left.items() < needed.items() else None
            if again and (again.reason, again.verdict) == (trial.reason, trial.verdict):
                subject, trial, needed = plainer, again, left
    return (subject, trial), needed


def sightings(
    generator: Generator | None,
    failures: Sequence[Failure],
    retry: Callable[[Subject, Trial], Trial | None],
) -> Iterator[Sighting]:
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
        yield Sighting(*failure, rule, len(left) - len(rest))
        left = rest
