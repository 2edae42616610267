# Attention on openvino 2026.5.1: refused with open sizes in the model, when rank == 4 and several_groups (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

Q = np.array([[[[0.6797934]], [[-0.2833271]], [[0.1473887]], [[-0.9159273]]]], "float32")
K = np.array([[[[-0.74567485]], [[-0.5516969]]]], "float32")
V = np.array([[[[-0.3411364]], [[-0.43020305]]]], "float32")
nonpad_kv_seqlen = np.array([1], "int64")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (float[1,4,1,1] Q, float[1,kv_heads,1,1] K, float[1,kv_heads,1,1] V, int64[1] nonpad_kv_seqlen) => (float[?,?,?,?] Y) { Y = Attention(Q, K, V, , , , nonpad_kv_seqlen) }')
expected = np.array([[[[-0.3411363959]], [[-0.3411363959]], [[-0.4302030504]], [[-0.4302030504]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"Q": Q, "K": K, "V": V, "nonpad_kv_seqlen": nonpad_kv_seqlen}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.6e-06, equal_nan=True)
sys.exit(0 if right else 1)
