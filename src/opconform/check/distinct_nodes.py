"""The distinct nodes of a model, each as a case of its own with the tensors that it really gets."""

from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from opconform.check.pieces import case_call
from opconform.engines.session import Call
from opconform.graph.graph import DependsOn, Node, Step, Value
from opconform.graph.reading import LoadedGraph
from opconform.graph.tensors import Array, Tensors
from opconform.model.case import Case, identified
from opconform.oracle.evaluation import node_readings, step_reading
from opconform.oracle.gap import HUGE
from opconform.spec import tiers
from opconform.spec.loader import load_specs
from opconform_reference import Reading
from opconform_reference.containers import CONTAINERS
from opconform_reference.dtypes import is_float

SMALL = 64
# Engines have short cuts for these factors, and they give no weight away.
PLAIN = (0, 1, -1, 2, 0.5)
# The float inputs that are settings, and no weights.
SETTINGS = {
    "Clip": (1, 2),
    "Dropout": (1,),
    "NonMaxSuppression": (3, 4),
    "OneHot": (1, 2),
    "Pad": (2,),
    "Pow": (1,),
    "Range": (0, 1, 2),
    "Resize": (1, 2),
    "Upsample": (1,),
}


# Whether their kernels saturate depends on the weights, so no two of them are equal nodes.
INTEGER_PRODUCTS = (
    *("ConvInteger", "MatMulInteger", "QLinearConv", "QLinearMatMul"),
    *("com.microsoft.DynamicQuantizeMatMul", "com.microsoft.MatMulIntegerToFloat"),
)


def with_recipe(case: Case, recipe: str) -> Case:
    """With generated data for all but its settings."""
    inputs = (t if t.values is not None else replace(t, data=recipe) for t in case.inputs)
    return replace(case, inputs=tuple(inputs), id=f"{case.id}-{recipe}")


@dataclass(frozen=True, eq=False)
class NodeCase:
    """A node on its own, under names that are ours. An input has `values` if it is a setting."""

    case: Case
    tensors: Tensors
    first: Reading

    @cached_property
    def call(self) -> Call:
        return case_call(self.case, self.tensors)

    @staticmethod
    def reading(case: Case, tensors: Tensors) -> Reading:
        return next(node_readings(case, tensors))

    def off_by(self, gap: float) -> str:
        return f"{gap:.2g}"

    def with_recipe(self, recipe: str) -> Case:
        return with_recipe(self.case, recipe)

    @classmethod
    def of(cls, case: Case, tensors: Tensors) -> Self:
        """With its ports made to fit the tensors. Raises what the reference raises."""
        first, read = cls.reading(case, tensors), {n for node in case.nodes for n in node.inputs}
        inputs = (t for t in case.inputs if t.name in read)
        fitted = (
            replace(t, dtype=tensors[t.name].dtype.name, shape=tensors[t.name].shape)
            for t in inputs
        )
        pairs = zip(case.outputs, first.outputs or (), strict=True)
        outputs = (
            Value.of_rank(port.name, found.dtype.name, found.value.ndim) for port, found in pairs
        )
        return cls(replace(case, inputs=tuple(fitted), outputs=tuple(outputs)), tensors, first)


def stands_alone(step: Step, known: Tensors, reading: Reading) -> bool:
    """Whether it has no subgraph, and nothing but tensors go in and out."""
    values = (*map(known.__getitem__, step.reads), *(o.value for o in reading.outputs or ()))
    return not step.node.subgraphs and not any(isinstance(v, CONTAINERS) for v in values)


def is_setting(step: Step, position: int, array: Array, source: DependsOn) -> bool:
    if array.size > SMALL:
        return False
    is_plain = array.size == 1 and source != DependsOn.DATA and array.item() in PLAIN
    if is_plain or position in SETTINGS.get(step.op, ()):
        return True
    is_index = array.dtype.name in ("int64", "bool") or (
        array.dtype.name == "int32" and step.op in ("Slice", "Gather", "Pad", "CumSum")
    )
    is_table = position == 0 and source == DependsOn.CONSTANT and step.op.startswith("Gather")
    return is_index and source != DependsOn.DATA and not is_table


def _character(array: Array) -> str:
    """Masks of huge or infinite values take other paths through a kernel than ordinary data."""
    if not (array.size and is_float(array.dtype)):
        return "plain"
    wide = array if array.dtype.kind == "f" else array.astype(np.float32)
    peak = max(abs(float(wide.min())), abs(float(wide.max())))
    return "plain" if peak < HUGE else "huge" if peak < np.inf else "special"


class DistinctNodes:
    """Watches a trace. Equal nodes have one key, and `new` has the first of each not yet `seen`.

    `firsts` are the nodes that have been in `new`, and `others` those that cannot stand alone.
    """

    def __init__(self, graph: LoadedGraph, seen: Collection[Hashable]) -> None:
        self.graph, self.seen = graph, seen
        self.firsts: set[int] = set()
        self.others: set[int] = set()
        self.keys: dict[int, Hashable] = {}
        self.new: dict[Hashable, NodeCase] = {}
        self.characters: dict[str, str] = {}

    def _inputs(self, step: Step, known: Tensors) -> Iterator[tuple[str, Value]]:
        """Sizes and axes are constants, as they are once an engine knows the model's shapes."""
        names = step.node.inputs
        sources = {name: self.graph.depends_on[name] for name in names if name}
        fed = [
            name
            for name, source in sources.items()
            if source == DependsOn.DATA or (source == DependsOn.SHAPES and name == names[0])
        ]
        for name, source in sources.items():
            array, position = known[name], names.index(name)
            constant = name not in (fed or names[:1])
            port = Value(f"X{position}", array.dtype.name, array.shape, constant)
            if is_setting(step, position, array, source):
                yield name, replace(port, values=tuple(array.ravel().tolist()))
                continue
            if name not in self.characters:
                self.characters[name] = _character(array)
            yield name, replace(port, data=self.characters[name])

    def __call__(self, step: Step, known: Tensors, reading: Reading) -> None:
        if not stands_alone(step, known, reading):
            self.others.add(step.index)
            return
        ports, node = dict(self._inputs(step, known)), step.node
        inputs = tuple(ports[name].name if name else "" for name in node.inputs)
        made = tuple(f"Y{n}" if name else "" for n, name in enumerate(node.outputs))
        results = zip(filter(None, made), step.writes, reading.outputs or (), strict=True)
        used = {ours: output for ours, name, output in results if name in self.graph.used}
        shapes = tuple((ours, output.value.shape) for ours, output in used.items())
        options = repr(sorted(node.attributes.items()))
        own = step.name if step.op in INTEGER_PRODUCTS else ""
        key = self.keys[step.index] = (node.op, own, options, inputs, made, shapes, *ports.values())
        if key in self.seen or key in self.new:
            return
        self.firsts.add(step.index)
        outputs = tuple(Value.of_rank(ours, o.dtype.name, o.value.ndim) for ours, o in used.items())
        alone = Node(node.op, inputs, made, node.attributes)
        case = Case(self.graph.opset, (alone,), tuple(ports.values()), outputs)
        # A Constant's values are weights, which must stay out of its id.
        case = identified(case, node.attributes if node.op == "Constant" else {})
        tensors = {port.name: known[name] for name, port in ports.items()}
        values = {**tensors, **{ours: output.stored() for ours, output in used.items()}}
        case = case.with_tier(tiers.unusual(case, [values], load_specs().get))
        self.new[key] = NodeCase(case, tensors, replace(reading, outputs=list(used.values())))


def node_case_of(
    graph: LoadedGraph, step: Step, values: Tensors, reading: Reading | None = None
) -> NodeCase:
    known = {name: values[name] for name in step.reads}
    distinct = DistinctNodes(graph, ())
    distinct(step, known, reading or step_reading(step, graph.opset, known, {}))
    return next(iter(distinct.new.values()))
