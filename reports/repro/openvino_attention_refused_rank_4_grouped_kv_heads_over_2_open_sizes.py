# Attention on openvino 2026.5.1: refused with more than 2 key heads, with open sizes in the model, when rank == 4 and grouped
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float[1,Q_1,1,1] Q, float[1,kv_heads,1,1] K, float[1,kv_heads,1,1] V) => (float[?,?,?,?] Y) { Y = Attention(Q, K, V) }')
expected = np.array([[[[0.9182884097]], [[0.9182884097]], [[-0.9151395559]], [[-0.9151395559]], [[1.341812015]], [[1.341812015]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
# run 1 of 2 with Q_1=2, kv_heads=1
Q = np.array([[[[0.19082195]], [[0.05377048]]]], "float32")
K = np.array([[[[0.32244852]]]], "float32")
V = np.array([[[[0.9971027]]]], "float32")
feeds = {"Q": Q, "K": K, "V": V}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
# run 2 of 2 with Q_1=6, kv_heads=3
Q = np.array([[[[0.66792893]], [[-0.21553235]], [[0.5952882]], [[-0.91404957]], [[0.93709636]], [[-0.24719095]]]], "float32")
K = np.array([[[[1.2438731]], [[1.8966159]], [[1.4297143]]]], "float32")
V = np.array([[[[0.9182884]], [[-0.91513956]], [[1.341812]]]], "float32")
feeds = {"Q": Q, "K": K, "V": V}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7.4e-06, equal_nan=True)
sys.exit(0 if right else 1)
