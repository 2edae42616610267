"""OpenCV's dnn module, through its ONNX importer."""

from collections.abc import Mapping

import cv2
import numpy as np
import onnx

from opconform_engines.adapter import (
    Reply,
    Request,
    Tensor,
    UnsupportedError,
    engine_call,
    native_arrays,
    tensors_from,
)
from opconform_engines.console import printed_reason
from opconform_engines.messages import Dialect

# The importer only logs why it gives up, and the error comes with the next call.
_REASON = r"(?<=DNN/ONNX: error ').*?(?=' occurred)|the model contains[^\[]*unsupported[^\[]*"
_DIALECT = Dialect(
    noise=[
        r"OpenCV\([\w.-]+\) \S+ error: ",
        r" in function '[^']*'",
        r"\(-2:Unspecified error\)|(?:^ *|(?<=[:'] )|(?<=where )|(?<= {2}))> (: )?",
    ],
    missing=r"\(-21[03]:|Can't create layer|== CV_\d+\w+ \|\||only .*supported"
    r"|supports FP32 only|(src.type\(\)|'inputs\[0\]) == CV_32F",
)


class OpenCv:
    version: str = cv2.__version__

    def run(self, request: Request) -> Reply:
        arrays = native_arrays(request)
        for port in onnx.load_from_string(request.model).graph.output:
            dtype = onnx.helper.tensor_dtype_to_np_dtype(port.type.tensor_type.elem_type).name
            if not Tensor.is_native(dtype):
                raise UnsupportedError(f"its Python interface returns no {dtype} arrays")
        with engine_call(_DIALECT), printed_reason(_REASON):
            net = cv2.dnn.readNetFromONNX(np.frombuffer(request.model, np.uint8))
            for name, array in arrays.items():
                net.setInput(array, name)
            outputs = net.forward(list(request.outputs))
        return Reply(tensors_from(outputs, request.outputs))


def load(settings: Mapping[str, str]) -> OpenCv:
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)
    return OpenCv()
