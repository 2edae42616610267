"""The evaluator in `onnx.reference`: one more engine under test."""

from collections.abc import Mapping

import onnx
from onnx.reference import ReferenceEvaluator

from opconform_engines.adapter import Reply, Request, engine_call, tensors_from


class OnnxReference:
    version = onnx.__version__

    def run(self, request: Request) -> Reply:
        model = onnx.load_from_string(request.model)
        feeds = {name: tensor.array() for name, tensor in request.inputs.items()}
        with engine_call():
            outputs = ReferenceEvaluator(model).run(None, feeds)
        return Reply(tensors_from(outputs, request.outputs))


def load(settings: Mapping[str, str]) -> OnnxReference:
    return OnnxReference()
