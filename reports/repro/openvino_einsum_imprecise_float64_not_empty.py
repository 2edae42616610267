# Einsum on openvino 2026.5.1: imprecise whenever dtype == 'float64' and not empty
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

Inputs_0 = np.array([[-0.869722119097849, -1.0093848427958712, 1.6715756374048185], [-0.5693243253919829, -0.2830569481298506, -1.8145984096517023]], "float64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (double[2,3] Inputs_0) => (double[?,?] Output) { Output = Einsum<equation="aB">(Inputs_0) }')
expected = np.array([[-0.869722119097849, -0.5693243253919829], [-1.0093848427958712, -0.2830569481298506], [1.6715756374048185, -1.8145984096517023]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"Inputs_0": Inputs_0}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.1e-15, equal_nan=True)
sys.exit(0 if right else 1)
