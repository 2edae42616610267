"""A case: a small graph, its opset, and a description of each input."""

import hashlib
import json
import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

Features = Mapping[str, Any]


class Depth(StrEnum):
    SMOKE = "smoke"
    STANDARD = "standard"
    DEEP = "deep"

    def includes(self, other: "Depth") -> bool:
        order = list(Depth)
        return order.index(self) >= order.index(other)


@dataclass(frozen=True)
class Input:
    """A tensor with the flat `values` given, or else made by the recipe `data`."""

    name: str
    dtype: str
    shape: tuple[int, ...]
    constant: bool = False
    data: str | None = None
    values: tuple[Any, ...] | None = None

    @property
    def size(self) -> int:
        return math.prod(self.shape)


@dataclass(frozen=True)
class StoredInput(Input):
    """A tensor that no recipe makes. `stored` has its exact and its general data, in base64."""

    stored: tuple[str, ...] = ()


@dataclass(frozen=True)
class Output:
    name: str
    dtype: str
    rank: int


@dataclass(frozen=True)
class Node:
    """An ONNX node. An empty name stands for an optional input that is left out."""

    op: str
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    attributes: Mapping[str, Any]


@dataclass(frozen=True)
class Origin:
    """Where in its spec a case comes from, so that cases near it can be built.

    `row` is its value on each axis, as an index; `names` override what the axes set; `variant`
    is the pinned or invalid entry that it follows.
    """

    row: tuple[int, ...]
    names: Mapping[str, Any] = field(default_factory=dict)
    variant: str | None = None


@dataclass(frozen=True)
class Case:
    """`invalid` names the constraint that the case breaks, and `pinned` a case that always runs.

    `disputes` are those on which its result depends.
    """

    opset: int
    nodes: tuple[Node, ...]
    inputs: tuple[Input, ...]
    outputs: tuple[Output, ...]
    invalid: str | None = None
    pinned: str | None = None
    id: str = ""
    features: Features = field(default_factory=dict)
    disputes: tuple[str, ...] = ()
    origin: Origin | None = None

    @property
    def has_empty_input(self) -> bool:
        return not all(tensor.size for tensor in self.inputs)

    @property
    def op(self) -> str:
        return "+".join(node.op for node in self.nodes)

    @property
    def attributes(self) -> Mapping[str, Any]:
        return self.nodes[0].attributes if len(self.nodes) == 1 else {}

    @property
    def lead(self) -> Input:
        """The input that gives the case its type and rank. For Constant, a scalar stands in."""
        return self.inputs[0] if self.inputs else Input("", self.outputs[0].dtype, ())

    @property
    def size(self) -> int:
        return sum(tensor.size for tensor in self.inputs)

    def to_json(self) -> dict[str, Any]:
        parts = {name: [vars(part) for part in getattr(self, name)] for name in PARTS}
        return {**vars(self), **parts, "origin": self.origin and vars(self.origin)}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        parts = {
            name: tuple(kind(**with_tuples(part)) for part in stored[name])
            for name, kind in PARTS.items()
        }
        origin = stored.get("origin") and Origin(**with_tuples(stored["origin"]))
        return cls(**{**with_tuples(stored), **parts, "origin": origin})


def _input(**fields: Any) -> Input:
    return StoredInput(**fields) if "stored" in fields else Input(**fields)


PARTS: dict[str, Callable[..., Any]] = {"nodes": Node, "inputs": _input, "outputs": Output}


def with_tuples(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: tuple(v) if isinstance(v, list) else v for name, v in fields.items()}


def _word(name: str, value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        return name
    if isinstance(value, list) and any(isinstance(entry, str) for entry in value):
        return "_".join(value)
    if isinstance(value, list):
        return name + "x".join(f"{entry:g}" for entry in value).replace("-", "m")
    return (
        name
        if value == 1 and name not in ("p", "blocksize")
        else f"{name}{value:g}".replace("-", "m")
    )


def identified(case: Case, defaults: Features) -> Case:
    """Give a case its id: what is off the `defaults`, then a digest of its whole content."""
    content = [
        case.opset,
        [[n.op, n.inputs, n.outputs, sorted(n.attributes.items())] for n in case.nodes],
        [[t.name, t.dtype, t.shape, t.constant, t.data, t.values] for t in case.inputs],
        [output.name for output in case.outputs],
    ]
    digest = hashlib.sha256(json.dumps(content).encode()).hexdigest()[:10]
    first = case.lead
    words = [first.dtype, "x".join(map(str, first.shape)) or "scalar"]
    words += [_word(k, v) for k, v in sorted(case.attributes.items()) if v != defaults.get(k)]
    if case.invalid or case.pinned:
        words = ["invalid", case.invalid] if case.invalid else ["pinned", str(case.pinned)]
    name = "-".join([case.op, f"v{case.opset}", *words, digest])
    return replace(case, id=re.sub(r"[^A-Za-z0-9_.+-]", "_", name))
