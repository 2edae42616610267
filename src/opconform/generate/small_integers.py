"""Ordinary cases in the wide integer types, in which models compute shapes and hold token ids.

A spec's own data often fill such a type's range, and so make only edge cases.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from opconform.generate import case_parts
from opconform.generate.sampler import WIDE_INTEGERS, Sampler
from opconform.model.case import Case
from opconform.model.tier import Tier
from opconform.spec import meter

EVERYDAY = ("int64", "int32")
_CURABLE = (("large_integers",), ("large_integers", "not_finite"))


def _entries(case: Case, *, each_value: bool) -> Iterator[object]:
    """Its wide types, and for the everyday ones each with the case's values on the axes."""
    for dtype in {t.dtype for t in case.inputs if t.data and t.dtype in WIDE_INTEGERS}:
        yield dtype
        if each_value and dtype in EVERYDAY and case.origin:
            yield from ((dtype, *entry) for entry in enumerate(case.origin.row))


def small_integer_cases(
    sampler: Sampler, cases: Sequence[Case], *, each_value: bool
) -> Iterable[Case]:
    """Copies of edge cases with smaller data, where they reach what no ordinary case does."""
    ordinary = (case for case in cases if case.tier == Tier.ORDINARY)
    reached = {entry for case in ordinary for entry in _entries(case, each_value=each_value)}
    for case in (case for case in cases if case.origin and case.unusual in _CURABLE):
        if (entries := set(_entries(case, each_value=each_value))) <= reached:
            continue
        assert case.origin
        meter.allow_for_a_case()
        small = sampler.attempt(replace(case.origin, small_integers=True))
        if small and small.tier == Tier.ORDINARY:
            reached |= entries
            yield case_parts.shared(small)
