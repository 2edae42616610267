"""OpenCV's dnn module, through its ONNX importer."""

import functools
from collections.abc import Mapping

import cv2
import numpy as np
import onnx

from opconform_engines.adapter import (
    Inputs,
    Prepared,
    PreparingAdapter,
    Reply,
    Request,
    Tensor,
    UnsupportedError,
    engine_call,
    require_native,
    tensors_from,
)
from opconform_engines.console import printed_reason
from opconform_engines.messages import Dialect

# The importer only logs why it gives up, and the error comes with the next call.
_REASON = r"(?<=DNN/ONNX: error ').*?(?=' occurred)|the model contains[^\[]*unsupported[^\[]*"
# Without an input to set, no call raises these words.
_REASON_WITHOUT_INPUTS = rf"{_REASON}|the model cannot be loaded[^\[]*Unsupported[^\[]*"
_DIALECT = Dialect(
    noise=[
        r"OpenCV\([\w.-]+\) \S+ error: ",
        r" in function '[^']*'",
        r"\(-2:Unspecified error\)|(?:^ *|(?<=[:'] )|(?<=where )|(?<= {2}))> (: )?",
    ],
    missing=r"\(-21[03]:|Can't create layer|== CV_\d+\w+ \|\||only .*supported"
    r"|supports FP32 only|(src.type\(\)|'inputs\[0\]) == CV_32F",
)


class OpenCv(PreparingAdapter):
    version: str = cv2.__version__
    takes_containers = False

    def prepare(self, request: Request) -> Prepared:
        require_native(request.inputs)
        for port in onnx.load_from_string(request.model).graph.output:
            dtype = onnx.helper.tensor_dtype_to_np_dtype(port.type.tensor_type.elem_type).name
            if not Tensor.is_native(dtype):
                raise UnsupportedError(f"its Python interface returns no {dtype} arrays")
        # The first run reads the model, so that its error finds the reason that the importer logs.
        model = np.frombuffer(request.model, np.uint8)
        read = functools.cache(lambda: cv2.dnn.readNetFromONNX(model))

        reason = _REASON if request.inputs else _REASON_WITHOUT_INPUTS

        def run(inputs: Inputs) -> Reply:
            with engine_call(_DIALECT), printed_reason(reason):
                net = read()
                for name, tensor in inputs.items():
                    net.setInput(tensor.data, name)
                outputs = net.forward(list(request.outputs))
            return Reply(tensors_from(outputs, request.outputs))

        return run


def load(settings: Mapping[str, str]) -> OpenCv:
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)
    cv2.setNumThreads(int(settings["threads"]))
    return OpenCv()
