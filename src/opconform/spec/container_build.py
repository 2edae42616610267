"""From one node with subgraphs, sequences or optionals to a case that engines can be given."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import onnx

from opconform.graph import reading, writing
from opconform.graph.graph import OPTIONAL, SEQUENCE, Graph, Node, Value
from opconform.graph.tensors import Array
from opconform.model import boundary
from opconform.model.case import Case
from opconform.model.data import Data, tensors_of
from opconform.oracle.evaluation import NO_RESULT, trace
from opconform.spec.yaml_file import Place
from opconform_reference.containers import EmptyOptional

TAKEN_OUT = 4
"""So many tensors at each end of a sequence become outputs."""
Held = Mapping[str, Sequence[Value] | None]
"""The tensors in each container. None stands for an empty optional."""
_REJECTED = (onnx.checker.ValidationError, onnx.shape_inference.InferenceError)


def _packed(case: Case, held: Held, whole: bool) -> Case:
    """The tensors that have data come first, as the first gives a case its type and its rank."""
    nodes, tensors = list[Node](), list[Value]()
    for port in case.inputs:
        own = held.get(port.name, [port])
        if port.wrappers:
            nodes += boundary.packing(port, None if own is None else [t.name for t in own])
            own = [replace(t, constant=t.constant and not whole) for t in own or ()]
        tensors += own or ()
    inputs = tuple(sorted(tensors, key=lambda tensor: not tensor.data))
    containers = tuple(port.name for port in case.inputs if port.wrappers and whole)
    return replace(case, nodes=(*nodes, *case.nodes), inputs=inputs, containers=containers)


def _inferred(case: Case, place: Place) -> dict[str, Value]:
    """What ONNX knows of each result. An engine must not be blamed for what ONNX refuses."""
    fed = boundary.as_fed(case)
    inputs = tuple(replace(port, constant=False) for port in fed.inputs)
    model = onnx.load_from_string(writing.serialize(Graph(fed.opset, fed.nodes, inputs, ()), {}))
    is_valid = not case.invalid
    try:
        inferred = onnx.shape_inference.infer_shapes(model, is_valid, is_valid).graph.value_info
        if is_valid:
            onnx.checker.check_model(model)
    except _REJECTED as error:
        raise place.error(f"ONNX refuses a case: {' '.join(str(error).split())[:300]}") from None
    return {port.name: port for port in map(reading.read_port, inferred) if port.dtype}


def _typed(case: Case, place: Place) -> tuple[Value, ...]:
    found = _inferred(case, place)
    typed = ((own, found.get(own.name, own)) for own in case.outputs)
    return tuple(
        Value.of_rank(p.name, p.dtype, p.rank if p.has_rank else own.rank, p.wrappers)
        for own, p in typed
    )


def _unpacking(port: Value, value: Array | None) -> Iterator[tuple[Node, Value, Value | None]]:
    """Nodes that take a container apart, each with its output and the constant that it needs.

    Without the reference's `value`, nothing is known of what it holds.
    """
    name = port.name
    if OPTIONAL in port.wrappers:
        has = Value.of_rank(f"{name}_is_filled", "bool")
        yield Node("OptionalHasElement", (name,), (has.name,), {}), has, None
        if value is None or isinstance(value, EmptyOptional):
            return
        held = Value.of_rank(f"{name}_element", port.dtype, 0, port.wrappers[1:])
        yield Node("OptionalGetElement", (name,), (held.name,), {}), held, None
        name = held.name
    if SEQUENCE in port.wrappers:
        length = Value.of_rank(f"{name}_length", "int64")
        yield Node("SequenceLength", (name,), (length.name,), {}), length, None
        places = range(0 if value is None else len(value))
        for n in sorted({*places[:TAKEN_OUT], *places[-TAKEN_OUT:]}):
            at = Value(f"at_{n}", "int64", (), constant=True, values=(n,))
            tensor = Value.of_rank(f"{name}_at_{n}", port.dtype)
            yield Node("SequenceAt", (name, at.name), (tensor.name,), {}), tensor, at


def _unpacked(case: Case) -> Case:
    values: Mapping[str, Array] = {}
    with contextlib.suppress(*NO_RESULT, AttributeError):
        values = trace(case, tensors_of(case, Data.GENERAL)).values
    nodes, outputs, constants = list(case.nodes), list[Value](), dict[Value | None, None]()
    for port in case.outputs:
        outputs.append(port)
        for node, output, constant in _unpacking(port, values.get(port.name)):
            nodes.append(node)
            outputs.append(output)
            constants[constant] = None
    inputs = (*case.inputs, *filter(None, constants))
    tensors = tuple(port for port in outputs if not port.wrappers)
    return replace(case, nodes=tuple(nodes), inputs=inputs, outputs=tensors)


def completed(case: Case, held: Held, place: Place, *, whole: bool) -> Case:
    """The inputs of `case` are those of its node. If `whole`, the engine takes and returns
    containers. Else further nodes pack and unpack them, so that any engine can be asked."""
    case = _packed(replace(case, tested=case.op), held, whole)
    case = replace(case, outputs=_typed(case, place))
    if not whole and any(port.wrappers for port in case.outputs):
        case = _unpacked(case)
        _inferred(case, place)
    return case
