"""The evaluator in `onnx.reference`: one more engine under test."""

from collections.abc import Mapping

import onnx
from onnx.reference import ReferenceEvaluator

from opconform_engines.adapter import (
    Inputs,
    Prepared,
    PreparingAdapter,
    Reply,
    Request,
    engine_call,
    tensors_from,
)


class OnnxReference(PreparingAdapter):
    version = onnx.__version__

    def prepare(self, request: Request) -> Prepared:
        model = onnx.load_from_string(request.model)
        with engine_call():
            evaluator = ReferenceEvaluator(model)

        def run(inputs: Inputs) -> Reply:
            feeds = {name: tensor.array() for name, tensor in inputs.items()}
            with engine_call():
                outputs = evaluator.run(None, feeds)
            return Reply(tensors_from(outputs, request.outputs))

        return run


def load(settings: Mapping[str, str]) -> OnnxReference:
    return OnnxReference()
