# RoiAlign on openvino 2026.5.1: wrong values on some inputs when sampling_ratio == 0
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[[-27, 88, -3, -43, -6, 52, -7, -13], [71, 14, 54, -74, 20, 80, -46, 40], [-9, 16, 63, 45, 55, 68, 59, 73], [-56, 5, 91, -36, 51, 69, 19, -8], [2, -23, -42, -26, 25, 78, 18, -87], [-66, 65, -76, -1, -81, -39, -49, 70]], [[85, 92, -61, 93, 44, -11, 50, 15], [-53, -10, -38, 75, 37, 41, 62, -30], [-32, -12, 72, 28, 67, 77, 31, 4], [-79, 34, 64, 86, -95, -94, 90, 22], [83, -21, -96, 33, -89, -24, 48, -17], [-29, -58, 82, 84, -47, -35, -57, 60]]]], "float32")
rois = np.array([[2, 2.25, 2.5, 2.5], [4.25, 1, 4.75, 4]], "float32")
batch_indices = np.array([0, 0], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,2,6,8] X, float[2,4] rois, int64[2] batch_indices) => (float[?,?,?,?] Y) { Y = RoiAlign(X, rois, batch_indices) }')
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'small_roi=one_cell': (np.array([[[[34.125]], [[68.75]]], [[[64.70833333]], [[-6.625]]]]), 0.00062),
    'small_roi=as_given': (np.array([[[[58.78125]], [[64.1875]]], [[[57.41666667]], [[-10.41666667]]]]), 0.00061),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X, "rois": rois, "batch_indices": batch_indices}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
