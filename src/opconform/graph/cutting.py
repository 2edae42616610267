"""Any set of a model's nodes as a model of its own, fed with the tensors of a trace."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np
from onnx import (
    GraphProto,
    ModelProto,
    NodeProto,
    TensorProto,
    ValueInfoProto,
    helper,
    numpy_helper,
)

from opconform.graph.graph import DependsOn, Step
from opconform.graph.large_models import is_large
from opconform.graph.onnx_file import fixed_sizes
from opconform.graph.reading import LoadedGraph
from opconform.graph.renaming import renamed_node
from opconform.graph.signature import type_number
from opconform.graph.tensors import Tensors
from opconform.graph.writing import make_node

# Protobuf holds 2 GiB. Beyond this, large weights are handed over as inputs.
MAX_BYTES, LARGE_BYTES = 1800 << 20, 1 << 20
HOLDERS = ("If", "Loop", "Scan")


@dataclass(frozen=True)
class Cut:
    """The `model` lacks its large `weights`, and has the inputs `fed`."""

    model: ModelProto
    weights: Tensors
    fed: Tensors


def is_huge(graph: LoadedGraph, names: Collection[str]) -> bool:
    return (
        sum(graph.constants[name].nbytes for name in names if name in graph.constants) > MAX_BYTES
    )


def _input(graph: LoadedGraph, values: Tensors, name: str, *, fixed: bool) -> ValueInfoProto:
    array, declared = values[name], {port.name: port for port in graph.ports}
    if not fixed and name in declared:
        return declared[name]
    sizes: Sequence[int | None] = array.shape
    if not fixed and graph.is_dynamic and graph.depends_on[name] != DependsOn.CONSTANT:
        known = fixed_sizes(graph.types[name].tensor_type) if name in graph.types else []
        sizes = known if len(known) == array.ndim else [None] * array.ndim
    return helper.make_tensor_value_info(name, type_number(array.dtype.name), sizes)


def _output(name: str, outlines: Tensors) -> ValueInfoProto:
    if name not in outlines:
        return helper.make_empty_tensor_value_info(name)
    array = outlines[name]
    return helper.make_tensor_value_info(name, type_number(array.dtype.name), [None] * array.ndim)


def _proto(graph: LoadedGraph, step: Step) -> NodeProto:
    """The model's own, unless the step's node was changed."""
    return (
        graph.protos[step.index] if step.node is graph.nodes[step.index] else make_node(step.node)
    )


def cut(
    graph: LoadedGraph,
    values: Tensors,
    steps: Sequence[Step],
    outputs: Sequence[str],
    outlines: Tensors,
    *,
    fixed: bool,
    least_fed: DependsOn = DependsOn.DATA,
) -> Cut:
    """With `fixed`, the inputs declare the sizes that they have now. `outlines` give the outputs
    their types and ranks.

    What the piece takes from other nodes is a constant, unless it depends on `least_fed` or more.
    """
    made = {name for step in steps for name in step.writes}
    needed = {name: values[name] for s in steps for name in s.reads if name not in made}
    huge = is_huge(graph, needed)
    fed = {
        name: array
        for name, array in needed.items()
        if graph.depends_on[name] >= least_fed or (huge and array.nbytes > LARGE_BYTES)
    }
    constants = {name: array for name, array in needed.items() if name not in fed}
    weights = {name: array for name, array in constants.items() if is_large(array)}
    part = helper.make_graph(
        [_proto(graph, step) for step in steps],
        "piece",
        [_input(graph, fed, name, fixed=fixed) for name in fed],
        [_output(name, outlines) for name in outputs],
        [numpy_helper.from_array(a, name) for name, a in constants.items() if name not in weights],
    )
    return Cut(like(graph.proto, part), weights, fed)


def like(model: ModelProto, graph: GraphProto) -> ModelProto:
    """Another graph, with the model's versions and functions."""
    return helper.make_model(
        graph,
        opset_imports=model.opset_import,
        ir_version=max(4, model.ir_version),
        functions=model.functions,
    )


def inside(piece: Cut, holder: str) -> Cut:
    """The same nodes as both branches of an If, or as the body of a Loop or Scan of one trip."""
    graph, own = piece.model.graph, "opconform/"
    inner = {port.name: own + port.name for port in graph.output}
    nodes = [renamed_node(node, inner) for node in graph.node]
    results = [ValueInfoProto(name=inner[port.name], type=port.type) for port in graph.output]
    decides, going, first = (own + name for name in ("decides", "going", "first"))
    trip = helper.make_tensor_value_info(f"{own}trip", TensorProto.INT64, [])
    if holder == "If":
        value, branch = np.array(True), helper.make_graph(nodes, "branch", [], results)
        outer = [
            helper.make_node("If", [decides], list(inner), then_branch=branch, else_branch=branch)
        ]
    else:
        stacked = [f"{own}stacked/{name}" for name in inner]
        if holder == "Loop":
            flags = [
                helper.make_tensor_value_info(n, TensorProto.BOOL, [])
                for n in (going, f"{going}_on")
            ]
            nodes.append(helper.make_node("Identity", [going], [flags[1].name]))
            body = helper.make_graph(nodes, "body", [trip, flags[0]], [flags[1], *results])
            value, node = np.array(1), helper.make_node("Loop", [decides, ""], stacked, body=body)
        else:
            body = helper.make_graph(nodes, "body", [trip], results)
            value = np.array([0])
            node = helper.make_node("Scan", [decides], stacked, body=body, num_scan_inputs=1)
        pairs = zip(stacked, inner, strict=True)
        outer = [
            node,
            *(helper.make_node("Gather", [whole, first], [name]) for whole, name in pairs),
        ]
    port = helper.make_tensor_value_info(decides, type_number(value.dtype.name), value.shape)
    constants = [
        *graph.initializer,
        *[numpy_helper.from_array(np.array(0), first)] * (holder != "If"),
    ]
    held = helper.make_graph(outer, "piece", [*graph.input, port], graph.output, constants)
    return replace(piece, model=like(piece.model, held), fed={**piece.fed, decides: value})
