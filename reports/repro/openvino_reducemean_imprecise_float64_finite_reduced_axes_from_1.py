# ReduceMean on openvino 2026.5.1: imprecise whenever dtype == 'float64' and finite and reduced_axes >= 1
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

data = np.array([[[1.8509436090270426, -1.0736054554858847, 0.8383467278005865, -1.313717924867829], [-0.6337641580133937, 1.473398621882947, -1.029368892888204, -0.7360896211943843]], [[-1.6270924528445811, -0.9889245719061095, 1.3106132664394186, -1.987308198392291], [-1.224662545430864, -1.1951147037094063, 1.9510832973020245, -0.5863094678920169]]], "float64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (double[2,2,4] data) => (double[?,?,?] reduced) { reduced = ReduceMean(data) }')
expected = np.array([[[-0.31072327938580907]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"data": data}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["reduced"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.4e-15, equal_nan=True)
sys.exit(0 if right else 1)
