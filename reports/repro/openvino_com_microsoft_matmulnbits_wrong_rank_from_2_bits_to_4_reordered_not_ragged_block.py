# com.microsoft.MatMulNBits on openvino 2026.5.1: wrong values whenever rank >= 2 and bits <= 4 and reordered and not ragged_block
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import ctypes, os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

A = np.array([[1.9991547, -0.28659996, -1.5699517, -1.617721, -1.8284327, 0.26936284, -1.4101825, 0.63735837, -0.9226775, 0.37047622, 1.2116518, -1.5488542, -1.4223396, -1.2870479, -1.8263618, 0.53420985]], "float32")
B = np.array([[[119, 143, 76, 144, 87, 174, 247, 101]], [[144, 54, 209, 33, 22, 243, 132, 188]]], "uint8")
scales = np.array([[-0.90806544], [0.081899256]], "float32")
g_idx = np.array([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,16] A) => (float[?,?] Y) { Y = com.microsoft.MatMulNBits<K=16, N=2, accuracy_level=0, bits=4, block_size=16>(A, B, scales, , g_idx) }')
model.graph.initializer.extend([from_array(B, "B"), from_array(scales, "scales"), from_array(g_idx, "g_idx")])
expected = np.array([[7.598200161, -0.2063890488]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"A": A}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00018, equal_nan=True)
sys.exit(0 if right else 1)
