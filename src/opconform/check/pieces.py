"""A user's model, or some of its nodes, as a call for an engine."""

from collections.abc import Sequence

from onnx import ModelProto

from opconform.engines.session import Call
from opconform.graph import cutting
from opconform.graph.graph import Step, Value
from opconform.graph.reading import LoadedGraph
from opconform.graph.tensors import Tensors
from opconform.model.case import Case


def _call(
    graph: LoadedGraph,
    values: Tensors,
    fed: Sequence[str],
    outputs: Sequence[str],
    model: ModelProto,
) -> Call:
    inputs = tuple(Value(name, values[name].dtype.name, values[name].shape) for name in fed)
    case = Case(graph.opset, (), inputs, tuple(Value.of_rank(name, "", 0) for name in outputs))
    return Call(case, values, model.SerializeToString())


def as_stored(graph: LoadedGraph, values: Tensors) -> Call | None:
    """The user's model itself, if a worker can be handed it, its inputs and its outputs."""
    fed = [port.name for port in graph.ports]
    if cutting.is_huge(graph, graph.constants) or not all(
        map(values.__contains__, [*fed, *graph.output_names])
    ):
        return None
    return _call(graph, values, fed, graph.output_names, graph.stored)


def piece(
    graph: LoadedGraph,
    values: Tensors,
    steps: Sequence[Step],
    outputs: Sequence[str],
    *,
    fixed: bool,
) -> Call:
    model = cutting.cut(graph, values, steps, outputs, fixed=fixed)
    return _call(graph, values, [port.name for port in model.graph.input], outputs, model)
