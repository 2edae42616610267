"""Any set of a model's nodes as a model of its own, fed with the tensors of a trace."""

from collections.abc import Collection, Sequence

from onnx import ModelProto, NodeProto, ValueInfoProto, helper, numpy_helper

from opconform.graph.graph import DependsOn, Step
from opconform.graph.onnx_file import fixed_sizes
from opconform.graph.reading import LoadedGraph
from opconform.graph.signature import type_number
from opconform.graph.tensors import Tensors
from opconform.graph.writing import make_node

# Protobuf holds 2 GiB. Beyond this, large weights are handed over as inputs.
MAX_BYTES, LARGE_BYTES = 1800 << 20, 1 << 20


def is_huge(graph: LoadedGraph, names: Collection[str]) -> bool:
    return (
        sum(graph.constants[name].nbytes for name in names if name in graph.constants) > MAX_BYTES
    )


def _port(
    graph: LoadedGraph, values: Tensors, name: str, *, fed: bool, fixed: bool
) -> ValueInfoProto:
    if name not in values:
        return helper.make_empty_tensor_value_info(name)
    array, declared = values[name], {port.name: port for port in graph.ports}
    if fed and not fixed and name in declared:
        return declared[name]
    sizes: Sequence[int | None] = array.shape if fed else [None] * array.ndim
    if fed and not fixed and graph.is_dynamic and graph.depends_on[name] == DependsOn.DATA:
        known = fixed_sizes(graph.types[name].tensor_type) if name in graph.types else []
        sizes = known if len(known) == array.ndim else [None] * array.ndim
    return helper.make_tensor_value_info(name, type_number(array.dtype.name), sizes)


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
    *,
    fixed: bool,
) -> ModelProto:
    """With `fixed`, the inputs declare the sizes that they have now.

    What the piece takes from other nodes is a constant, unless it depends on the data.
    """
    made = {name for step in steps for name in step.writes}
    needed = dict.fromkeys(name for s in steps for name in s.reads if name not in made)
    huge = is_huge(graph, needed)
    fed = [
        name
        for name in needed
        if graph.depends_on[name] == DependsOn.DATA or (huge and values[name].nbytes > LARGE_BYTES)
    ]
    part = helper.make_graph(
        [_proto(graph, step) for step in steps],
        "piece",
        [_port(graph, values, name, fed=True, fixed=fixed) for name in fed],
        [_port(graph, values, name, fed=False, fixed=fixed) for name in outputs],
        [numpy_helper.from_array(values[name], name) for name in needed if name not in fed],
    )
    whole = graph.proto
    return helper.make_model(
        part,
        opset_imports=whole.opset_import,
        ir_version=max(4, whole.ir_version),
        functions=whole.functions,
    )
