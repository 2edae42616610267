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
)
from opconform_engines.containers import as_arrays, outputs_from


class OnnxReference(PreparingAdapter):
    version = onnx.__version__
    takes_containers = True

    def prepare(self, request: Request) -> Prepared:
        model = onnx.load_from_string(request.model)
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
