import onnx
import toy_engine

from opconform_engines.adapter import Reply, Tensor, engine_call


class Adapter:
    version = toy_engine.__version__

    def __init__(self, order):
        self.order = order

    def run(self, request):
        model = onnx.load_from_string(request.model)
        inputs = [tensor.array() for tensor in request.inputs.values()]
        with engine_call():
            outputs = toy_engine.Prepared(model, self.order).run(inputs)
        return Reply([Tensor.of(output) for output in outputs])


def load(settings):
    return Adapter(settings["order"])
