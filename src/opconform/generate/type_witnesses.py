"""A witness for each option in each rare type. The common types have theirs as pairs."""

from opconform.generate import case_parts
from opconform.generate.sampler import Sampler
from opconform.generate.space import Partial
from opconform.generate.witness import Entry, tells
from opconform.model.case import Case
from opconform.spec import meter
from opconform_reference.dtypes import is_tiny

ATTEMPTS = 10
PLAIN_ATTEMPT = 2
"""It has the usual value on every other axis, as most options tell beside those."""


def _in_type(sampler: Sampler, typed: Entry, wanted: list[Entry]) -> tuple[list[Case], list[Entry]]:
    """Cases that each tell as many of the `wanted` values as they can, and the values left."""
    space, cases, missed = sampler.space, [], []

    def order(axis: int, values: list[int], row: Partial) -> list[int]:
        if attempt == PLAIN_ATTEMPT or (space.spec.axes[axis].form and not attempt % 2):
            return space.usual_first(axis, values, row)
        return sorted(
            sampler.shuffled(axis, values, row),
            key=lambda v: attempt < 2 and (axis, v) not in wanted,
        )

    def is_told(axis: int, value: int) -> bool:
        assert row and found
        usual = space.spec.axes[axis].usual
        rivals = (
            [usual]
            if value != usual
            else [n for n in range(len(space.spec.axes[axis].values)) if n != value]
        )
        return row[axis] == value and any(tells(space, row, found, axis, rival) for rival in rivals)

    while wanted:
        target = wanted[0]
        for attempt in range(ATTEMPTS):  # noqa: B007 - `order` reads it.
            if (row := space.complete(dict([typed, target]), order)) is None:
                break
            meter.allow_for_a_case()
            if (found := sampler.draft_case(row)) and is_told(*target):
                cases.append(case_parts.shared(found.case()))
                wanted = [target, *(entry for entry in wanted[1:] if not is_told(*entry))]
                break
        else:
            missed.append(target)
        wanted = wanted[1:]
    return cases, missed


def type_witnesses(
    sampler: Sampler, seed: int, synonyms: set[Entry]
) -> tuple[list[Case], list[str]]:
    """The cases, and the options that have none. Types of under 8 bits and float8 are only stored,
    and get none. Nor do values that are `synonyms` of the usual one."""
    axes = sampler.spec.axes
    sampler.rng.seed(f"{sampler.spec.op}/{seed}/types")
    options = [
        (number, index)
        for number, axis in enumerate(axes)
        for index, value in enumerate(axis.values)
        if not (axis.form or value.rare or (number, index) in synonyms) and len(axis.values) > 1
    ]

    def has_rival(typed: Entry, axis: int, value: int) -> bool:
        others = ((axis, n) for n in range(len(axes[axis].values)) if n != value)
        return any(o not in synonyms and sampler.space.complete(dict([typed, o])) for o in others)

    cases: list[Case] = []
    lacking: dict[Entry, list[str]] = {}
    for number, axis in enumerate(axes):
        for index, value in enumerate(axis.values if axis.name == "dtype" else ()):
            if value.rare and not is_tiny(value.label):
                found, missed = _in_type(sampler, (number, index), options)
                cases += found
                for entry in missed:
                    if has_rival((number, index), *entry):
                        lacking.setdefault(entry, []).append(value.label)
    return cases, [
        f"a result that depends on {axes[a].name} {axes[a].values[v].label} in {', '.join(types)}"
        for (a, v), types in lacking.items()
    ]
