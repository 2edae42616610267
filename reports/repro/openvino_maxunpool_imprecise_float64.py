# MaxUnpool on openvino 2026.5.1: imprecise whenever dtype == 'float64'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[-0.3687376934314385, -1.5621003983148953, -1.6875448862365192], [-1.842531302671931, -1.3664598841882272, 1.5790351836672045]]], "float64")
I = np.array([[[0, 1, 2], [3, 4, 5]]], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (double[1,2,3] X, int64[1,2,3] I) => (double[?,?,?] output) { output = MaxUnpool<kernel_shape=[1]>(X, I) }')
expected = np.array([[[-0.3687376934314385, -1.5621003983148953, -1.6875448862365192], [-1.842531302671931, -1.3664598841882272, 1.5790351836672045]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X, "I": I}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
