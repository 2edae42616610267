# ReduceMax on openvino 2026.5.1: imprecise whenever dtype == 'float64' and reduced_axes >= 1
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

data = np.array([[[1.1886756639535947, -0.9233692306493142, -1.7652839583865325, 1.1272758762216695], [0.8667619432766311, -1.7492255717988332, 0.3565274676428129, 1.7421421930758534]], [[-0.8065685280255817, 1.8810614581553522, 0.8369403412077864, 0.3412237679427137], [0.9470332335474521, -0.4899156021734069, 0.2761020146061472, 0.6171621700878455]]], "float64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (double[2,2,4] data) => (double[?,?,?] reduced) { reduced = ReduceMax(data) }')
expected = np.array([[[1.8810614581553522]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"data": data}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["reduced"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
