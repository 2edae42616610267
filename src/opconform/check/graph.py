"""A user's model as nodes in order, with what can be known of it before it runs."""

import heapq
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import onnx
import onnx.inliner
from onnx import GraphProto, ModelProto, NodeProto, TypeProto, helper, numpy_helper

from opconform.model import tensor_attribute
from opconform.model.case import Node
from opconform.model.data import Array
from opconform.model.errors import InputError
from opconform.run.onnx_file import UNREADABLE, fixed_sizes, subgraphs
from opconform.run.stored_cases import plain_node
from opconform.spec.signature import attribute_value

LITERAL_ELEMENTS = 1024
# From this input on, values decide the size of the result.
_SIZING = dict.fromkeys(("Range", "ConstantOfShape", "NonZero", "Unique", "NonMaxSuppression"), 0)
_SIZING |= dict.fromkeys(("Reshape", "Expand", "Slice", "Pad", "Tile", "Resize", "Upsample"), 1)
_SIZING |= dict.fromkeys(("TopK", "Split", "Compress", "CenterCropPad", "SplitToSequence"), 1)
_RANDOM = ("Random", "Multinomial", "Bernoulli")


class Source(IntEnum):
    """The most that a tensor's values depend on."""

    CONSTANT = 0
    SHAPES = 1
    DATA = 2


@dataclass(frozen=True, eq=False)
class Step:
    """A node. `reads` has the tensors that its subgraphs take from outside too."""

    index: int
    proto: NodeProto
    node: Node
    reads: Sequence[str]
    writes: Sequence[str]

    @property
    def name(self) -> str:
        return self.proto.name or next(iter(self.writes), f"#{self.index}")

    @property
    def op(self) -> str:
        return self.node.op

    @property
    def is_standard(self) -> bool:
        return self.proto.domain in ("", "ai.onnx")


def _reads(node: NodeProto) -> Iterator[str]:
    yield from filter(None, node.input)
    for graph in subgraphs(node):
        own = {port.name for port in graph.input} | {tensor.name for tensor in graph.initializer}
        own.update(name for inner in graph.node for name in inner.output)
        used = [*(name for n in graph.node for name in _reads(n)), *(o.name for o in graph.output)]
        yield from (name for name in used if name not in own)


def is_random(node: NodeProto) -> bool:
    inner = (n for graph in subgraphs(node) for n in graph.node)
    return node.op_type.startswith(_RANDOM) or any(map(is_random, inner))


def _in_order(graph: GraphProto, given: Collection[str]) -> list[NodeProto]:
    """ONNX asks for sorted nodes, but engines sort them themselves."""
    nodes = list(graph.node)
    waiting = [set(_reads(node)).difference(given) for node in nodes]
    readers: dict[str, list[int]] = {}
    for number, names in enumerate(waiting):
        for name in names:
            readers.setdefault(name, []).append(number)
    ready, ordered = [n for n, names in enumerate(waiting) if not names], []
    while ready:
        ordered.append(node := nodes[heapq.heappop(ready)])
        for name in node.output:
            for reader in readers.pop(name, ()):
                waiting[reader].remove(name)
                if not waiting[reader]:
                    heapq.heappush(ready, reader)
    made = {name for node in ordered for name in node.output}.union(given)
    if lost := [*readers, *(port.name for port in graph.output if port.name not in made)]:
        raise ValueError(f"nothing computes {lost[0]!r}")
    return ordered


class Graph:
    """`stored` is the model as it was given. In `proto` its own functions are inlined.

    A Constant too large to write out is among the `constants`, and its node holds a piece of it.
    """

    def __init__(self, stored: ModelProto, place: str) -> None:
        self.stored = self.proto = stored
        self.opset = next(
            (o.version for o in stored.opset_import if o.domain in ("", "ai.onnx")), 0
        )
        try:
            self._read()
        except (*UNREADABLE, RuntimeError) as error:
            raise InputError(f"{place}: the model is damaged ({error}).") from None
        self.producer = {name: step for step in self.steps for name in step.writes}
        self.source = dict.fromkeys(self.constants, Source.CONSTANT)
        self.source.update((port.name, Source.DATA) for port in self.ports)
        for step in self.steps:
            source = max(map(self.source.__getitem__, step.reads), default=Source.CONSTANT)
            if step.op in ("Shape", "Size"):
                source = min(source, Source.SHAPES)
            source = Source.DATA if is_random(step.proto) else source
            self.source.update(dict.fromkeys(step.writes, source))
        self.used = {*self.outputs, *(name for step in self.steps for name in step.reads)}
        self.live = self.upstream(self.outputs)

    def _read(self) -> None:
        if self.stored.functions:
            self.proto = onnx.inliner.inline_local_functions(self.stored)
        graph = self.proto.graph
        self.constants: dict[str, Array] = {
            tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer
        }
        for sparse in graph.sparse_initializer:
            plain = attribute_value(helper.make_attribute("", sparse))
            self.constants[sparse.values.name] = tensor_attribute.to_array(plain)
        self.ports = [port for port in graph.input if port.name not in self.constants]
        self.outputs = [port.name for port in graph.output]
        ordered = _in_order(graph, {*self.constants, *(port.name for port in self.ports)})
        self.steps = [self._step(*entry) for entry in enumerate(ordered)]
        names = [*self.outputs, *(p.name for p in self.ports), *(s.name for s in self.steps)]
        if not all(isinstance(name, str) for name in names):
            raise ValueError("a name is not UTF-8")

    def _step(self, index: int, proto: NodeProto) -> Step:
        shown = proto
        if proto.op_type == "Constant" and proto.attribute and proto.attribute[0].HasField("t"):
            value = numpy_helper.to_array(proto.attribute[0].t)
            if value.size > LITERAL_ELEMENTS:
                self.constants[proto.output[0]] = value
                piece = numpy_helper.from_array(value.ravel()[:LITERAL_ELEMENTS])
                shown = helper.make_node("Constant", [], proto.output, value=piece)
        reads, writes = dict.fromkeys(_reads(proto)), filter(None, proto.output)
        return Step(index, proto, plain_node(shown), list(reads), list(writes))

    def on_data(self, step: Step) -> bool:
        return any(self.source[name] == Source.DATA for name in step.writes)

    def upstream(self, names: Iterable[str], within: Collection[int] | None = None) -> set[int]:
        """The nodes that these tensors come from, as far as a path stays `within`."""
        found: set[int] = set()
        pending = list(names)
        while pending:
            step = self.producer.get(pending.pop())
            if step and step.index not in found and (within is None or step.index in within):
                found.add(step.index)
                pending.extend(step.reads)
        return found

    @cached_property
    def types(self) -> dict[str, TypeProto]:
        """What is declared or can be inferred. Inference does not need the weights."""
        graph = self.proto.graph
        large = {name: a for name, a in self.constants.items() if a.size > LITERAL_ELEMENTS}
        ports = [
            helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(a.dtype), a.shape)
            for name, a in large.items()
        ]
        light = helper.make_graph(
            [step.proto for step in self.steps if large.keys().isdisjoint(step.writes)],
            "light",
            [*self.ports, *ports],
            graph.output,
            [tensor for tensor in graph.initializer if tensor.name not in large],
            value_info=graph.value_info,
        )
        try:
            model = helper.make_model(light, opset_imports=self.proto.opset_import)
            light = onnx.shape_inference.infer_shapes(model).graph
        except (onnx.shape_inference.InferenceError, *UNREADABLE, RuntimeError):
            light = graph
        return {info.name: info.type for info in (*light.value_info, *light.output, *light.input)}

    @cached_property
    def is_dynamic(self) -> bool:
        kinds = [port.type.tensor_type for port in self.ports]
        return any(not k.HasField("shape") or None in fixed_sizes(k) for k in kinds)

    @cached_property
    def is_rigid(self) -> bool:
        """Whether every tensor has one size on every run. Inference gives up sooner."""
        sizing = (s.node.inputs[_SIZING[s.op] :] for s in self.steps if s.op in _SIZING)
        by_data = any(self.source.get(name) == Source.DATA for names in sizing for name in names)
        unknown = any(not step.is_standard or any(subgraphs(step.proto)) for step in self.steps)
        return not (self.is_dynamic or by_data or unknown)
