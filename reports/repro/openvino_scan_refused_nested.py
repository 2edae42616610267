# Scan on openvino 2026.5.1: refused whenever nested
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

b = np.array(1, "float32")
rows = np.array([1], "float32")
a = np.array(1, "float32")
flag = np.array(False, "bool")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float b, float[1] rows, bool flag) => (float outputs_0, float[?] outputs_1) {'
    '  outputs_0, outputs_1 = Scan<body=graph (float state, float x) => (float next, float y) { own = Identity(state)  next = Neg(x)  y = If<then_branch=graph () => (float picked) { picked = Identity(a) }, else_branch=graph () => (float picked) { picked = Neg(own) }>(flag) }, num_scan_inputs=1>(b, rows)'
    '}')
model.graph.initializer.extend([from_array(a, "a")])
expected = np.array(-1)
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"b": b, "rows": rows, "flag": flag}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["outputs_0"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
