import toy_engine

from opconform_engines.adapter import NotMappedError, Reply, Tensor, UnsupportedError, engine_call


class Adapter:
    version = toy_engine.__version__

    def __init__(self, width):
        self.width = width

    def run(self, request):
        (node,) = request.nodes
        assert (node.op, request.opset) == ("DepthToSpace", 13)
        assert list(node.outputs) == list(request.outputs)
        x = request.inputs[node.inputs[0]]
        if x.data.shape[3] == 2 and self.width != "any":
            raise (UnsupportedError if self.width == "lacking" else NotMappedError)("two columns")
        with engine_call():
            y = toy_engine.depth_to_space(x.data.copy(), **node.attributes)
        return Reply([Tensor(x.dtype, y)], workarounds=["copies the input"])


def load(settings):
    return Adapter(settings["width"])
