"""A case: a graph with a description of each input, an id and features."""

import hashlib
import json
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from opconform.graph.graph import UNWRITTEN, Graph, Node, Value
from opconform.model.patterns import pattern_name
from opconform.model.tier import UNUSUAL, Tier

Features = Mapping[str, Any]


@dataclass(frozen=True)
class Origin:
    """Where in its spec a case comes from, so that cases near it can be built.

    `row` is its value on each axis, as an index; `names` override what the axes set; `variant`
    is the pinned or invalid entry, or the sweep, that it follows. In a sweep, `patterns` are laid
    over the data of inputs, and `same` names two inputs that get one tensor. Each `later` run has
    the names in which it differs from the first, and a row if that differs too. With
    `small_integers`, integers of 32 bits and more are no larger than in everyday models.
    """

    row: tuple[int, ...]
    names: Mapping[str, Any] = field(default_factory=dict)
    variant: str | None = None
    patterns: Mapping[str, str] = field(default_factory=dict)
    same: tuple[str, ...] = ()
    later: tuple["Origin", ...] = ()
    small_integers: bool = False

    def to_json(self) -> dict[str, Any]:
        later = {"later": [origin.to_json() for origin in self.later]} if self.later else {}
        return {**_fields(self, _ORIGIN, _LATER_ORIGIN), **later}

    @staticmethod
    def from_json(stored: Mapping[str, Any]) -> "Origin":
        later = tuple(map(Origin.from_json, stored.get("later", ())))
        return Origin(**{**with_tuples(stored), "later": later})


@dataclass(frozen=True)
class Run:
    """One call of a prepared model. A symbolic dimension that `sizes` lacks has its usual size.

    `values` replace those of fed inputs that have their values given. `features` are the case's
    in this run, if they differ from run to run.
    """

    sizes: Mapping[str, int] = field(default_factory=dict)
    values: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    features: Features = field(default_factory=dict)


ONE_RUN = (Run(),)


@dataclass(frozen=True)
class Case(Graph):
    """`invalid` names the constraint that the case breaks, and `pinned` a case that always runs.

    `disputes` are those on which its result depends. `source` names what has made it, unless
    that is its operator's spec. Its `runs` are made in their order on one prepared model, each
    with data of its own. The last run is made `repeats` more times on the same data, as threads
    can race. A case of a sweep is `swept`, and so is a generated graph: both have quick data.

    A case of an operator with subgraphs, sequences or optionals names it as `tested`. Its other
    nodes only put tensors into containers and take them out. `boundary` explains its `containers`.

    `unusual` is what makes it an edge case, in any of its runs.
    """

    invalid: str | None = None
    pinned: str | None = None
    id: str = ""
    features: Features = field(default_factory=dict)
    disputes: tuple[str, ...] = ()
    origin: Origin | None = None
    source: str = ""
    runs: tuple[Run, ...] = ONE_RUN
    repeats: int = 0
    swept: bool = False
    tested: str = ""
    containers: tuple[str, ...] = ()
    unusual: tuple[str, ...] = ()

    @classmethod
    def of(cls, graph: Graph, **fields: Any) -> Self:
        return cls(graph.opset, graph.nodes, graph.inputs, graph.outputs, **fields)

    def inputs_at(self, run: int) -> tuple[Value, ...]:
        """With the sizes and the values that they have in the run of this number."""
        sizes, values = self.runs[run].sizes, self.runs[run].values
        if not (sizes or values):
            return self.inputs
        sized = (tensor.sized(sizes) for tensor in self.inputs)
        return tuple(t.given(values[t.name]) if t.name in values else t for t in sized)

    def features_at(self, run: int) -> Features:
        return self.runs[run].features or self.features

    def sizes_at(self, run: int) -> dict[str, int]:
        """Of every symbolic dimension."""
        return {name: t.shape[axis] for t in self.inputs_at(run) for axis, name in t.symbolic}

    @property
    def tier(self) -> Tier:
        return Tier.INVALID if self.invalid else Tier.EDGE if self.unusual else Tier.ORDINARY

    def with_tier(self, unusual: Collection[str] = ()) -> Self:
        """It goes into the features too, unless a spec has traits of those names."""
        case = replace(self, unusual=tuple(name for name in UNUSUAL if name in unusual))
        added = {"tier": case.tier.value, "unusual": list(case.unusual)}

        def extended(features: Features) -> Features:
            return {**features, **{k: v for k, v in added.items() if k not in features}}

        runs = (replace(r, features=extended(r.features)) if r.features else r for r in self.runs)
        return replace(case, features=extended(self.features), runs=tuple(runs))

    @property
    def source_name(self) -> str:
        return self.source or self.op

    @property
    def op(self) -> str:
        return self.tested or "+".join(node.op for node in self.nodes)

    @property
    def node(self) -> Node:
        """The one that a spec's case is about."""
        (node,) = [n for n in self.nodes if n.op == self.tested] if self.tested else self.nodes
        return node

    @property
    def attributes(self) -> Mapping[str, Any]:
        return self.node.plain_attributes if self.tested or len(self.nodes) == 1 else {}

    @property
    def lead(self) -> Value:
        """The input that gives the case its type and rank. For Constant, a scalar stands in."""
        return self.inputs[0] if self.inputs else Value("", self.outputs[0].dtype, ())

    @property
    def size(self) -> int:
        return sum(tensor.size for tensor in self.inputs)

    def to_json(self) -> dict[str, Any]:
        """Stored results and ids are made of this, so a later field is left out at its default."""
        return {
            "opset": self.opset,
            "nodes": list(map(_stored_node, self.nodes)),
            "inputs": [_fields(tensor, _INPUT, _LATER_INPUT) for tensor in self.inputs],
            "outputs": [_fields(output, _OUTPUT, ("wrappers",)) for output in self.outputs],
            **_fields(self, _CASE),
            "origin": self.origin and self.origin.to_json(),
            **_fields(self, (), _LATER_CASE),
            **({} if self.runs == ONE_RUN else {"runs": [_fields(r, (), _RUN) for r in self.runs]}),
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        parts = {
            name: tuple(kind(**with_tuples(part)) for part in stored[name])
            for name, kind in PARTS.items()
        }
        origin = stored.get("origin") and Origin.from_json(stored["origin"])
        return cls(**{**with_tuples(stored), **parts, "origin": origin})


def shared_need(cases: Iterable[Case]) -> str:
    """Something unusual that all these cases have, if there is any."""
    every = {case.unusual for case in cases}
    return next((name for name in UNUSUAL if every and all(name in own for own in every)), "")


_INPUT, _LATER_INPUT = (
    ("name", "dtype", "shape", "constant", "data", "values"),
    ("symbolic", "stored", "seed", "wrappers"),
)
_CASE, _LATER_CASE = (
    ("invalid", "pinned", "id", "features", "disputes"),
    ("source", "repeats", "swept", "tested", "containers", "unusual"),
)
_OUTPUT, _ORIGIN = ("name", "dtype", "rank"), ("row", "names", "variant")
_LATER_ORIGIN, _RUN = ("patterns", "same", "small_integers"), ("sizes", "values", "features")
_PORT, _LATER_PORT = ("name", "dtype", "shape", "has_rank"), ("constant", "symbolic", "wrappers")


def _stored_port(port: Value) -> dict[str, Any]:
    return _fields(port, (*_PORT, "values") if port.constant else _PORT, _LATER_PORT)


def _stored_attribute(value: Any) -> Any:
    if isinstance(value, Value):
        return {"type": _stored_port(value)}
    if not isinstance(value, Graph):
        return value
    ports = {kind: list(map(_stored_port, getattr(value, kind))) for kind in ("inputs", "outputs")}
    return {"graph": {"opset": value.opset, "nodes": list(map(_stored_node, value.nodes)), **ports}}


def _stored_node(node: Node) -> dict[str, Any]:
    stored = node.to_json()
    if stored["attributes"] is not node.attributes:
        stored["attributes"] = {n: _stored_attribute(v) for n, v in node.attributes.items()}
    return stored


def _attribute(stored: Any) -> Any:
    if not isinstance(stored, dict) or "dtype" in stored:
        return stored
    if "type" in stored:
        return Value(**with_tuples(stored["type"]))
    graph = stored["graph"]
    inputs, outputs = (
        tuple(Value(**with_tuples(port)) for port in graph[kind]) for kind in ("inputs", "outputs")
    )
    nodes = tuple(_node(**with_tuples(node)) for node in graph["nodes"])
    return Graph(graph["opset"], nodes, inputs, outputs)


def _node(attributes: Mapping[str, Any], **fields: Any) -> Node:
    return Node(attributes={name: _attribute(v) for name, v in attributes.items()}, **fields)


PARTS: dict[str, Callable[..., Any]] = {"nodes": _node, "inputs": Value, "outputs": Value.of_rank}


def _fields(part: object, always: Sequence[str], later: Sequence[str] = ()) -> dict[str, Any]:
    return {name: v for name in (*always, *later) if (v := getattr(part, name)) or name in always}


def with_tuples(fields: Mapping[str, Any]) -> dict[str, Any]:
    found = {name: tuple(v) if isinstance(v, list) else v for name, v in fields.items()}
    if "symbolic" in found:
        found["symbolic"] = tuple(map(tuple, found["symbolic"]))
    if "runs" in found:
        found["runs"] = tuple(Run(**run) for run in found["runs"])
    return found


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


def content_digest(case: Case) -> str:
    content: list[Any] = [
        case.opset,
        [[n.op, n.inputs, n.outputs, sorted(n.attributes.items())] for n in case.nodes],
        [[t.name, t.dtype, t.shape, t.constant, t.data, t.values] for t in case.inputs],
        [output.name for output in case.outputs],
    ]
    if case.runs != ONE_RUN or any(tensor.symbolic for tensor in case.inputs):
        content.append([tensor.symbolic for tensor in case.inputs])
        content.append([sorted([*r.sizes.items(), *r.values.items()], key=str) for r in case.runs])
    if case.swept or case.repeats:
        content.append([case.swept, case.repeats])
    if any(tensor.seed for tensor in case.inputs):
        content.append([tensor.seed for tensor in case.inputs])
    if case.containers:
        content.append(case.containers)
    return hashlib.sha256(json.dumps(content, default=_stored_attribute).encode()).hexdigest()[:10]


def identified(case: Case, defaults: Features) -> Case:
    """Give a case its id: what is off the `defaults`, then a digest of its whole content."""
    first = case.lead
    words = [first.dtype, "x".join(map(str, first.shape)) or "scalar"]
    stated = (item for item in sorted(case.attributes.items()) if item[1] not in UNWRITTEN)
    words += [_word(k, v) for k, v in stated if v != defaults.get(k)]
    words += dict.fromkeys(filter(None, (pattern_name(t.data) for t in case.inputs)))
    words += ["open"] * any(tensor.symbolic for tensor in case.inputs)
    words += [f"runs{len(case.runs)}"] * (len(case.runs) > 1)
    if case.invalid or case.pinned:
        words = ["invalid", case.invalid] if case.invalid else ["pinned", str(case.pinned)]
    name = "-".join([case.op, f"v{case.opset}", *words, content_digest(case)])
    return replace(case, id=re.sub(r"[^A-Za-z0-9_.+-]", "_", name))
