"""The evaluator in `onnx.reference`: one more engine under test."""

import math
from collections.abc import Mapping

import onnx
from onnx.reference import ReferenceEvaluator

from opconform_engines.adapter import (
    Inputs,
    NotMappedError,
    Prepared,
    PreparingAdapter,
    Reply,
    Request,
    engine_call,
)
from opconform_engines.containers import as_arrays, flat, outputs_from

_LOOPING = ("DeformConv", "GridSample")
MAX_LOOPED_ELEMENTS = 5000


def _decline_slow(request: Request, model: onnx.ModelProto) -> None:
    """These take minutes on a real layer, which would be reported as a hang."""
    if op := next((node.op for node in request.nodes if node.op in _LOOPING), None):
        elements = sum(tensor.data.size for tensor in flat(request.inputs.values()))
        elements += sum(math.prod(tensor.dims) for tensor in model.graph.initializer)
        if elements > MAX_LOOPED_ELEMENTS:
            raise NotMappedError(f"a large {op} is left out, as it loops over elements in Python")


class OnnxReference(PreparingAdapter):
    version = onnx.__version__
    takes_containers = True

    def prepare(self, request: Request) -> Prepared:
        model = onnx.load_from_string(request.model)
        _decline_slow(request, model)
        with engine_call():
            evaluator = ReferenceEvaluator(model)

        def run(inputs: Inputs) -> Reply:
            feeds = {name: as_arrays(value) for name, value in inputs.items()}
            with engine_call():
                outputs = evaluator.run(None, feeds)
            return Reply(outputs_from(outputs, request))

        return run


def load(settings: Mapping[str, str]) -> OnnxReference:
    return OnnxReference()
