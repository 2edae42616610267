"""The conditions that a rule may put on a size, and the sizes that test them."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence

from opconform.model.case import Features
from opconform.model.finding import Condition, Rule

MODULI = (2, 3, 4, 6, 8, 12, 16, 32, 64, 128, 256)
THRESHOLDS = (">", ">=", "<=")
TYPE_LIMITS = (2**7 - 1, 2**8 - 1, 2**15 - 1, 2**16 - 1)
MAX_MODULUS_FOR_ANY_REMAINDER = 8
MIN_FAILURES_FOR_ONE_SIZE = 3

# A size offers hundreds of conditions, so one of them fits by chance far more often than a
# condition on an option does. The more alike a kind of condition has, the more it costs.
_ZERO_OR_ONE, _THRESHOLD, _MULTIPLE, _REMAINDER, _ONE_SIZE = 2.1, 2.2, 2.4, 3.4, 4.0


def conditions_on_size(
    feature: str, failing: Sequence[int], passing: Collection[int]
) -> Iterator[tuple[Condition, float]]:
    """Each with its cost. A threshold is at a failing size: `rounded` gives it its final form."""
    failures = Counter(failing)
    sizes = sorted({*failures, *passing})
    for below, size, above in zip([None, *sizes], sizes, [*sizes[1:], None], strict=False):
        if size not in failures:
            continue
        if size <= 1 or failures[size] >= MIN_FAILURES_FOR_ONE_SIZE:
            yield Condition(feature, "==", size), _ZERO_OR_ONE if size <= 1 else _ONE_SIZE
        if below in passing:
            yield Condition(feature, ">=", size), _THRESHOLD
        if above in passing:
            yield Condition(feature, "<=", size), _THRESHOLD
    for position, modulus in enumerate(MODULI):
        for relation in ("%!=", "%=="):
            yield Condition(feature, relation, (modulus, 0)), _MULTIPLE + 0.01 * position
        is_small = modulus <= MAX_MODULUS_FOR_ANY_REMAINDER
        for remainder in range(1, modulus) if is_small else (1, modulus - 1):
            yield Condition(feature, "%==", (modulus, remainder)), _REMAINDER + 0.05 * position


def _roundest(low: int, high: int) -> int:
    """The number from `low` to `high` that the highest power of two divides."""
    shift = ((low - 1) ^ high).bit_length() - 1
    return high >> shift << shift if low else 0


def rounded(threshold: Condition, low: int, high: int) -> Condition:
    """The roundest threshold in this direction that parts the size `low` from the next, `high`."""
    feature, number = threshold.feature, _roundest(low, high)
    last = min(number, high - 1)
    if threshold.relation == "<=":
        return Condition(feature, "<=", last)
    if number == high and high > 2 and not (low == last and last in TYPE_LIMITS):
        return Condition(feature, ">=", high)
    return Condition(feature, ">", last)


def _sizes(feature: str, rule: Rule, cases: Iterable[Features]) -> set[int]:
    return {case[feature] for case in cases if case.get(feature) is not None and rule.holds(case)}


def _across_threshold(
    threshold: Condition, failing: Collection[int], passing: Collection[int]
) -> list[int]:
    last = threshold.value - (threshold.relation == ">=")
    below, above = (failing, passing) if threshold.relation == "<=" else (passing, failing)
    low = max((size for size in below if size <= last), default=0)
    high = min((size for size in above if size > last), default=2 * last + 2)
    # Cutting the gap in four, at round numbers, needs fewer rounds than halving it.
    edges = [low + (high - low) * eighth // 8 for eighth in (3, 5, 1, 3, 5, 7)]
    cuts = [_roundest(*pair) for pair in zip(edges[::2], edges[1::2], strict=True)]
    return [last, last + 1, low + 1, *(cut + step for cut in cuts for step in (0, 1))]


def sizes_to_try(
    rule: Rule, condition: Condition, failures: Sequence[Features], passes: Sequence[Features]
) -> list[int]:
    """The untried sizes that best test the rule's `condition` on a size, the most telling first.

    They lie on both sides of it, and meet the rule's other conditions on that size.
    """
    feature = condition.feature
    rest = Rule(tuple(other for other in rule.conditions if other != condition))
    failing, passing = _sizes(feature, rest, failures), _sizes(feature, rest, passes)
    if condition.relation in THRESHOLDS:
        wanted = _across_threshold(condition, failing, passing)
    elif condition.relation == "==":
        wanted = [condition.value + 1, condition.value - 1, 2 * condition.value]
    else:
        modulus, remainder = condition.value
        start = -(-min(failing, default=1) // modulus) * modulus + remainder
        # These tell the modulus from its multiples and from its divisors.
        steps = (0, modulus, modulus // 2, modulus // 3, 1, modulus - 1, 2 * modulus, 2)
        wanted = [start + step for step in steps]
    siblings = [other for other in rest.conditions if other.feature == feature]

    def nearest(size: int) -> int | None:
        steps = (step * sign for step in range(max(MODULI)) for sign in (1, -1))
        near = (size + step for step in steps if size + step >= 0)
        same_side = (n for n in near if condition.accepts(n) == condition.accepts(size))
        return next((n for n in same_side if all(c.accepts(n) for c in siblings)), None)

    found = dict.fromkeys(nearest(size) for size in wanted if size >= 0)
    return [size for size in found if size is not None and size not in failing | passing]
