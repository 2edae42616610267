"""A user's model, or some of its nodes, as a call for an engine."""

import io
from collections.abc import Sequence
from dataclasses import replace

from onnx import ModelProto

from opconform.check.user_model import FILE_BYTES, ModelFile
from opconform.engines.session import Call
from opconform.graph import large_models, writing
from opconform.graph.cutting import Cut
from opconform.graph.graph import Graph, Step, Value
from opconform.graph.tensors import Tensors
from opconform.model.case import ONE_RUN, Case


class FileCall(Call):
    """Its model is in a file, which lasts as long as the call does."""

    def __init__(self, case: Case, tensors: Tensors, source: ModelFile) -> None:
        super().__init__(case, tensors)
        self.source, self.file = source, source.path

    @property
    def model(self) -> bytes:
        return self.source.path.read_bytes()


def taken(steps: Sequence[Step]) -> set[str]:
    """What these nodes read from others."""
    made = {name for step in steps for name in step.writes}
    return {name for step in steps for name in step.reads} - made


def ports_only(graph: Graph, fed: Tensors, outputs: Sequence[str]) -> Case:
    inputs = tuple(Value(name, array.dtype.name, array.shape) for name, array in fed.items())
    return Case(graph.opset, (), inputs, tuple(Value.of_rank(name, "", 0) for name in outputs))


def _is_large(weights: Tensors) -> bool:
    return sum(array.nbytes for array in weights.values()) >= FILE_BYTES


def call_of(graph: Graph, piece: Cut, outputs: Sequence[str]) -> Call:
    case = ports_only(graph, piece.fed, outputs)
    if _is_large(piece.weights):
        return FileCall(case, piece.fed, ModelFile(piece.model, piece.weights))
    large_models.write(piece.model, piece.weights, content := io.BytesIO())
    return Call(case, piece.fed, content.getvalue())


def case_call(case: Case, tensors: Tensors) -> Call:
    constants = ((port.name, tensors[port.name]) for port in case.inputs if port.constant)
    weights = {name: array for name, array in constants if large_models.is_large(array)}
    if not _is_large(weights):
        return Call(case, tensors)
    light = replace(case, inputs=tuple(port for port in case.inputs if port.name not in weights))
    model = ModelProto.FromString(writing.serialize(light, tensors))
    return FileCall(case, tensors, ModelFile(model, weights))


def in_turn(call: Call, inputs: Sequence[Tensors]) -> list[Call]:
    """The call's model, prepared once and run on each of the `inputs`."""
    calls: list[Call] = []
    for run, fed in enumerate(inputs):
        ports = []
        for port in call.case.inputs:
            sizes = zip(*(each[port.name].shape for each in inputs), strict=False)
            varying = tuple(
                (axis, port.name) for axis, own in enumerate(sizes) if len(set(own)) > 1
            )
            ports.append(replace(port, shape=fed[port.name].shape, symbolic=varying))
        case = replace(call.case, inputs=tuple(ports), runs=ONE_RUN * len(inputs))
        made = (
            FileCall(case, fed, call.source)
            if isinstance(call, FileCall)
            else Call(case, fed, call.model)
        )
        made.follows, made.run = calls[-1] if calls else None, run
        calls.append(made)
    return calls
