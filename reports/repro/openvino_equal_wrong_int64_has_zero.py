# Equal on openvino 2026.5.1: wrong values when dtype == 'int64' and has_zero
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

A = np.array(0, "int64")
B = np.array([[-9223372036854775807, 0, 9223372036854775806, 9223372036854775806, 1, -9223372036854775807, 9223372036854775806], [9223372036854775806, 9223372036854775806, -9223372036854775807, -9223372036854775808, 1, 1, 0], [9223372036854775806, 9223372036854775807, -9223372036854775807, -9223372036854775807, 1, -9223372036854775807, -9223372036854775808], [9223372036854775806, 0, -9223372036854775808, 9223372036854775806, 9223372036854775806, -9223372036854775808, -9223372036854775807]], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int64 A, int64[4,7] B) => (bool[?,?] C) { C = Equal(A, B) }')
expected = np.array([[False, True, False, False, False, False, False], [False, False, False, False, False, False, True], [False, False, False, False, False, False, False], [False, True, False, False, False, False, False]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"A": A, "B": B}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["C"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
