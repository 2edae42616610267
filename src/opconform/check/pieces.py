"""Any set of a model's nodes as a model of its own, fed with the tensors of a trace."""

from collections.abc import Collection, Sequence

from onnx import ModelProto, ValueInfoProto, helper, numpy_helper

from opconform.check.graph import Graph, Source, Step
from opconform.model.case import Case, Input, Output
from opconform.model.data import Tensors
from opconform.run.onnx_file import fixed_sizes
from opconform.run.session import Call
from opconform.spec.signature import type_number

# Protobuf holds 2 GiB. Beyond this, large weights are handed over as inputs.
MAX_BYTES, LARGE_BYTES = 1800 << 20, 1 << 20


def _call(
    graph: Graph, values: Tensors, fed: Sequence[str], outputs: Sequence[str], model: ModelProto
) -> Call:
    inputs = tuple(Input(name, values[name].dtype.name, values[name].shape) for name in fed)
    case = Case(graph.opset, (), inputs, tuple(Output(name, "", 0) for name in outputs))
    return Call(case, values, model.SerializeToString())


def _is_huge(graph: Graph, names: Collection[str]) -> bool:
    return (
        sum(graph.constants[name].nbytes for name in names if name in graph.constants) > MAX_BYTES
    )


def as_stored(graph: Graph, values: Tensors) -> Call | None:
    """The user's model itself, if a worker can be handed it, its inputs and its outputs."""
    fed = [port.name for port in graph.ports]
    if _is_huge(graph, graph.constants) or not all(
        map(values.__contains__, [*fed, *graph.outputs])
    ):
        return None
    return _call(graph, values, fed, graph.outputs, graph.stored)


def _port(graph: Graph, values: Tensors, name: str, *, fed: bool, fixed: bool) -> ValueInfoProto:
    if name not in values:
        return helper.make_empty_tensor_value_info(name)
    array, declared = values[name], {port.name: port for port in graph.ports}
    if fed and not fixed and name in declared:
        return declared[name]
    sizes: Sequence[int | None] = array.shape if fed else [None] * array.ndim
    if fed and not fixed and graph.is_dynamic and graph.source[name] == Source.DATA:
        known = fixed_sizes(graph.types[name].tensor_type) if name in graph.types else []
        sizes = known if len(known) == array.ndim else [None] * array.ndim
    return helper.make_tensor_value_info(name, type_number(array.dtype.name), sizes)


def piece(
    graph: Graph, values: Tensors, steps: Sequence[Step], outputs: Sequence[str], *, fixed: bool
) -> Call:
    """With `fixed`, the inputs declare the sizes that they have now.

    What the piece takes from other nodes is a constant, unless it depends on the data.
    """
    made = {name for step in steps for name in step.writes}
    needed = dict.fromkeys(name for s in steps for name in s.reads if name not in made)
    huge = _is_huge(graph, needed)
    fed = [
        name
        for name in needed
        if graph.source[name] == Source.DATA or (huge and values[name].nbytes > LARGE_BYTES)
    ]
    part = helper.make_graph(
        [step.proto for step in steps],
        "piece",
        [_port(graph, values, name, fed=True, fixed=fixed) for name in fed],
        [_port(graph, values, name, fed=False, fixed=fixed) for name in outputs],
        [numpy_helper.from_array(values[name], name) for name in needed if name not in fed],
    )
    whole = graph.proto
    model = helper.make_model(
        part,
        opset_imports=whole.opset_import,
        ir_version=max(4, whole.ir_version),
        functions=whole.functions,
    )
    return _call(graph, values, fed, outputs, model)
