"""A loaded spec: merged with the files that it uses, with its expressions compiled."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from opconform.graph.signature import Declaration, Signature
from opconform.model.depth import Depth
from opconform.spec.expression import Expression, Scope
from opconform.spec.file_format import RandomEntry, SizeEntry, SizeRange, SweepEntry
from opconform.spec.yaml_file import Place

Row = tuple[int, ...]
"""One value of each axis, as an index. One past the last value means that it does not apply."""


@dataclass(frozen=True)
class AxisValue:
    label: str
    names: Mapping[str, Any]
    rare: bool
    once: bool = False


@dataclass(frozen=True)
class Axis:
    name: str
    values: tuple[AxisValue, ...]
    usual: int
    form: bool
    when: Expression | None
    place: Place

    def names_at(self, index: int) -> Mapping[str, Any]:
        if index < len(self.values):
            return self.values[index].names
        return dict.fromkeys(self.values[0].names)


@dataclass(frozen=True)
class Slot:
    """An input or output. `fields` are those of its entry in the file."""

    fields: Mapping[str, Expression]
    place: Place


@dataclass(frozen=True)
class Subgraph:
    """`names` are those that its `text` has behind a `$`."""

    text: str
    names: tuple[str, ...]
    place: Place


@dataclass(frozen=True)
class Variant:
    """An invalid or a pinned case. An invalid one has a `constraint`. The operator's text forbids
    it from the opset `since` on, in the words of one of `says`."""

    name: str
    constraint: str | None
    depth: Depth
    pick: Mapping[int, int]
    names: Mapping[str, Any]
    attributes: Mapping[str, Expression]
    inputs: Mapping[str, Slot]
    porting: str | None
    place: Place
    says: tuple[str, ...] = field(default=(), kw_only=True)
    since: int = field(default=1, kw_only=True)


@dataclass(frozen=True)
class NamedLayer:
    """A named case of a sweep. `names` has those of the sweep's choices too."""

    name: str
    depth: Depth
    pick: Mapping[int, int]
    names: Mapping[str, Any]
    patterns: Mapping[str, str]
    repeats: int
    place: Place


@dataclass(frozen=True)
class Sweep(Variant):
    """Its `names` are its sizes and choices at their usual values. `values` has a pattern for each
    of some inputs, and `counts` says how many cases of each kind there are. `added_sizes` are the
    values that an extension asks for, each with its size."""

    sizes: Mapping[str, SizeRange]
    cross: Mapping[int, tuple[int, ...]]
    choices: tuple[Axis, ...]
    let: Mapping[str, Expression]
    require: tuple[Expression, ...]
    outputs: Mapping[str, Expression]
    along: Mapping[str, Expression]
    patterns: Mapping[str, Expression]
    values: tuple[Mapping[str, str], ...]
    layers: tuple[NamedLayer, ...]
    cost: Expression | None
    counts: SweepEntry
    added_sizes: Mapping[tuple[str, int], Place] = field(default_factory=dict)


@dataclass(frozen=True)
class Spec:
    """`signature` unites the operator's versions. `digest` changes with the text of the spec.

    `smoke` has the numbers of the axes that the least depth covers, unless it covers all. A spec
    `is_nested` if its node can have subgraphs, sequences or optionals. Of its cases, it keeps those
    that have the values in `only` and meet `where`. One that `extends` starts from a shipped spec.
    """

    op: str
    family: str
    place: Place
    digest: str
    strength: int
    signature: Signature
    axes: tuple[Axis, ...]
    crosses: tuple[Mapping[int, tuple[int, ...]], ...]
    let: Mapping[str, Expression]
    require: tuple[Expression, ...]
    random: Mapping[str, RandomEntry]
    inputs: Mapping[str, Slot]
    outputs: Mapping[str, Slot]
    attributes: Mapping[str, Expression]
    defaults: Mapping[str, Expression]
    traits: Mapping[str, Expression]
    glossary: Mapping[str, str]
    variants: tuple[Variant, ...]
    sizes: Mapping[str, SizeEntry] = field(default_factory=dict)
    sweeps: tuple[Sweep, ...] = ()
    declaration: Declaration | None = None
    tensors: Mapping[str, Slot] = field(default_factory=dict)
    subgraphs: Mapping[str, Subgraph] = field(default_factory=dict)
    smoke: tuple[int, ...] | None = None
    is_nested: bool = False
    only: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    where: tuple[Expression, ...] = ()
    extends: bool = False
    ordinary: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @property
    def weight(self) -> int:
        """A guess at the number of cases, for use before they are generated."""
        sizes = (sum(not value.once for value in axis.values) for axis in self.axes)
        largest = sorted(sizes, reverse=True)[: self.strength]
        crossed = sum(math.prod(map(len, cross.values())) for cross in self.crosses)
        swept = sum(sweep.counts.cases + len(sweep.layers) + 50 for sweep in self.sweeps)
        return (
            math.prod(largest) + crossed + 4 * swept + sum(len(axis.values) for axis in self.axes)
        )

    def scope(self, values: Iterable[tuple[int, int]]) -> Scope:
        """The names that hold for these (axis, value) pairs."""
        scope = Scope({}, self.let)
        for axis, index in values:
            scope.update(self.axes[axis].names_at(index))
        return scope

    def names_behind(self, names: Iterable[str]) -> set[str]:
        """These names and those on which they depend, through `let` and `when`."""
        conditions = {n: a.when for a in self.axes if a.when for n in a.values[0].names}
        sources = {**self.let, **conditions}
        seen, pending = set(), list(names)
        while pending:
            name = pending.pop()
            if name not in seen:
                seen.add(name)
                pending.extend(sources[name].names if name in sources else ())
        return seen

    def axes_behind(self, names: Iterable[str]) -> list[int]:
        seen = self.names_behind(names)
        return [i for i, axis in enumerate(self.axes) if seen & axis.values[0].names.keys()]
