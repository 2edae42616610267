"""Nodes from the operators' own specs. Mutations and random graphs take their choices from them."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from opconform import resources
from opconform.generate.sampler import Sampler
from opconform.graph.graph import Value
from opconform.graph.signature import TYPE_ATTRIBUTES, signature, type_number
from opconform.model.case import Case, Origin
from opconform.spec.loader import load_specs, shipped_files
from opconform.spec.spec import Row, Spec

MIXED_ROWS = 24
MAX_ELEMENTS = 600
TYPES = ("float32", "float16", "float64", "int32", "int64", "uint8", "int8", "bool")
"""Those that models commonly hold."""
_TYPE_NUMBERS = (0, *map(type_number, TYPES))
_PLAIN_DATA = (None, "mixed", "varied", "narrow", "distinct", "small", "positive", "unit")
_LEFT_USUAL = ("dtype", "contents")
_known: dict[tuple[str, str, int], list[Case]] = {}


def _is_plain(example: Case) -> bool:
    stated = (v for name, v in example.attributes.items() if name in TYPE_ATTRIBUTES)
    return all(number in _TYPE_NUMBERS for number in stated) and all(
        0 < t.size <= MAX_ELEMENTS and t.data in _PLAIN_DATA and t.dtype in TYPES
        for t in example.inputs
    )


def _rows(sampler: Sampler, fixed: Mapping[int, int]) -> Iterator[Row | None]:
    """The usual row, each value of each axis, and then some in which many values meet."""
    space = sampler.space
    yield space.complete(fixed)
    for number, axis in enumerate(sampler.spec.axes):
        if number not in fixed:
            yield from (space.complete({**fixed, number: v}) for v in range(len(axis.values)))
    yield from (space.complete(fixed, sampler.shuffled, rare=False) for _ in range(MIXED_ROWS))


def _examples(spec: Spec, opset: int) -> list[Case]:
    fixed = {n: axis.usual for n, axis in enumerate(spec.axes) if axis.name in _LEFT_USUAL}
    for number, axis in enumerate(spec.axes):
        if axis.name == "opset":
            earlier = [n for n, value in enumerate(axis.values) if value.names["opset"] <= opset]
            if not earlier:
                return []
            fixed[number] = max(earlier, key=lambda n: axis.values[n].names["opset"])
    key = spec.op, spec.digest, sum(fixed.values())
    if key not in _known:
        sampler = Sampler(spec, "examples")
        rows = dict.fromkeys(filter(None, _rows(sampler, fixed)))
        drafts = filter(None, (sampler.draft(Origin(row)) for row in rows))
        plain = filter(_is_plain, drafts)
        _known[key] = [
            c for c in plain if not spec.where or (c.origin and sampler.attempt(c.origin))
        ]
    return _known[key]


@cache
def _shipped_digest() -> str:
    """Of the files, since compiling all the specs takes seconds."""
    files = sorted(
        p for name in ("ops", "shared") for p in (resources.SPECS / name).rglob("*.yaml")
    )
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


@cache
def parameter_names(op: str, opset: int) -> list[str]:
    version = signature(op, opset)
    return list(version.inputs) if version else []


def parameter_name(op: str, opset: int, position: int) -> str:
    names = parameter_names(op, opset)
    return names[min(position, len(names) - 1)]


class Examples:
    """`own` specs replace the shipped ones of their operators, and only they grow random graphs,
    unless they go `with_shipped`. A user's own operators are `added` to either."""

    def __init__(self, own: Mapping[str, Spec] | None = None, with_shipped: bool = False) -> None:
        self.own, self.with_shipped = own or {}, with_shipped
        self.added = [op for op in self.own if op not in shipped_files()]
        self.known: dict[tuple[str, int, int | None], list[Case]] = {}

    def __reduce__(self) -> tuple[type, tuple[Mapping[str, Spec], bool]]:
        """A task carries only the specs."""
        return Examples, (self.own, self.with_shipped)

    @property
    def operators(self) -> list[str]:
        """Of the shipped specs, those of ONNX's operators on plain tensors."""
        families = ("microsoft", "control", "containers")
        shipped = (op for op, file in shipped_files().items() if file.parent.name not in families)
        if self.with_shipped or len(self.added) == len(self.own):
            return list(dict.fromkeys([*shipped, *self.own]))
        return list(self.own)

    @property
    def digest(self) -> str:
        own = [spec.digest for spec in self.own.values()]
        return " ".join([_shipped_digest(), *own, *["with shipped"] * self.with_shipped])

    def _spec(self, op: str) -> Spec | None:
        return self.own.get(op) or load_specs().get(op)

    def of(self, op: str, opset: int, rank: int | None = None) -> Sequence[Case]:
        """Graphs of one node, the plainest first. With a `rank`, their first input has it."""
        if (key := (op, opset, rank)) not in self.known:
            spec = self._spec(op)
            found = _examples(spec, opset) if spec and signature(op, opset) else []
            self.known[key] = [case for case in found if rank in (None, case.lead.rank)]
        return self.known[key]

    def attribute_values(self, op: str, opset: int, name: str, rank: int) -> list[Any]:
        """A list is likely to have an entry for each axis, and so comes from that rank alone."""
        found: dict[str, Any] = {}
        for case in (*self.of(op, opset, rank), *self.of(op, opset)):
            value = case.attributes.get(name)
            if value is not None and (case.lead.rank == rank or not isinstance(value, list)):
                found.setdefault(repr(value), value)
        return list(found.values())

    def inputs_at(self, op: str, opset: int, position: int, rank: int) -> list[tuple[Case, Value]]:
        """The distinct inputs at a position, each with its example. Those of this rank lead."""
        found: dict[Value, Case] = {}
        for case in (*self.of(op, opset, rank), *self.of(op, opset)):
            name = "".join(case.nodes[0].inputs[position : position + 1])
            for tensor in (tensor for tensor in case.inputs if tensor.name == name):
                found.setdefault(tensor, case)
        return [(case, tensor) for tensor, case in found.items()]


def siblings(op: str) -> list[str]:
    """The other operators in the file of its spec."""
    files = shipped_files()
    return [other for other, file in files.items() if file == files.get(op) and other != op]
