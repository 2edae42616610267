# Attention on openvino 2026.5.1: refused with at least 6 queries, with open sizes in the model, when has_mask
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

Q = np.array([[[[0.1189126], [0.8901209], [0.03947184], [-0.35346752], [0.70761794], [-0.8255845]], [[-0.4171678], [-0.20480497], [0.27981666], [-0.76725876], [-0.98491585], [0.46016696]], [[-0.44686872], [-0.6983701], [0.17800409], [-0.36457834], [-0.9266199], [0.581724]], [[0.8329652], [-0.30666795], [0.2407465], [0.093188286], [-0.22301303], [-0.70052147]]]], "float32")
K = np.array([[[[-1.8516039]], [[1.8621707]]]], "float32")
V = np.array([[[[0.9849918]], [[-0.43891212]]]], "float32")
attn_mask = np.array([[False]], "bool")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float[1,4,6,head_size] Q, float[1,kv_heads,1,head_size] K, float[1,kv_heads,1,1] V, bool[1,1] attn_mask) => (float[?,?,?,?] Y) { Y = Attention(Q, K, V, attn_mask) }')
expected = np.array([[[[0], [0], [0], [0], [0], [0]], [[0], [0], [0], [0], [0], [0]], [[0], [0], [0], [0], [0], [0]], [[0], [0], [0], [0], [0], [0]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"Q": Q, "K": K, "V": V, "attn_mask": attn_mask}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.4e-38, equal_nan=True)
sys.exit(0 if right else 1)
