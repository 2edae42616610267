# RoiAlign on openvino 2026.5.1: wrong values on some inputs when mode == 'max'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[[-1, -2, -3, -4, -5, -6, -7, -8], [-9, -10, -11, -12, -13, -14, -15, -16], [-17, -18, -19, -20, -21, -22, -23, -24], [-25, -26, -27, -28, -29, -30, -31, -32], [-33, -34, -35, -36, -37, -38, -39, -40], [-41, -42, -43, -44, -45, -46, -47, -48]], [[-49, -50, -51, -52, -53, -54, -55, -56], [-57, -58, -59, -60, -61, -62, -63, -64], [-65, -66, -67, -68, -69, -70, -71, -72], [-73, -74, -75, -76, -77, -78, -79, -80], [-81, -82, -83, -84, -85, -86, -87, -88], [-89, -90, -91, -92, -93, -94, -95, -96]]]], "float32")
rois = np.array([[2, 2.25, 2.5, 2.5], [4.25, 1, 4.75, 4]], "float32")
batch_indices = np.array([0, 0], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,2,6,8] X, float[2,4] rois, int64[2] batch_indices) => (float[?,?,?,?] Y) { Y = RoiAlign<mode="max", sampling_ratio=1>(X, rois, batch_indices) }')
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'small_roi=one_cell, roi_max=interpolated': (np.array([[[[-25.5]], [[-73.5]]], [[[-25.75]], [[-73.75]]]]), 0.00058),
    'small_roi=as_given, roi_max=interpolated': (np.array([[[[-22.25]], [[-70.25]]], [[[-25.5]], [[-73.5]]]]), 0.00057),
    'small_roi=one_cell, roi_max=weighted_corner': (np.array([[[[-2.375]], [[-8.375]]], [[[-2.625]], [[-8.625]]]]), 0.00058),
    'small_roi=as_given, roi_max=weighted_corner': (np.array([[[[-2.625]], [[-7.125]]], [[[-5.25]], [[-17.25]]]]), 0.00057),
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
