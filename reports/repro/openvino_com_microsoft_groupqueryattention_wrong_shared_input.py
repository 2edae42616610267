# com.microsoft.GroupQueryAttention on openvino 2026.5.1: wrong values with one tensor for two inputs (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

query = np.array([[[-1, -2, -3, -4, -5, -6, -7, -8, -9, -10, -11, -12, -13, -14, -15, -16], [-17, -18, -19, -20, -21, -22, -23, -24, -25, -26, -27, -28, -29, -30, -31, -32], [-33, -34, -35, -36, -37, -38, -39, -40, -41, -42, -43, -44, -45, -46, -47, -48], [-49, -50, -51, -52, -53, -54, -55, -56, -57, -58, -59, -60, -61, -62, -63, -64]]], "float32")
past_key = np.array([[[[-1, -2], [-3, -4], [-5, -6], [-7, -8], [-9, -10], [-11, -12], [-13, -14], [-15, -16]], [[-17, -18], [-19, -20], [-21, -22], [-23, -24], [-25, -26], [-27, -28], [-29, -30], [-31, -32]]]], "float32")
seqlens_k = np.array([4], "int32")
total_sequence_length = np.array(5, "int32")
cos_cache = np.array([[-1], [-2], [-3], [-4], [-5], [-6], [-7], [-8]], "float32")
sin_cache = np.array([[-1], [-2], [-3], [-4], [-5], [-6], [-7], [-8]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,4,16] query, float[1,2,8,2] past_key, int32[1] seqlens_k, int32 total_sequence_length) => (float[?,?,?] output, float[?,?,?,?] present_key, float[?,?,?,?] present_value) { output, present_key, present_value = com.microsoft.GroupQueryAttention<do_rotary=1, kv_num_heads=2, num_heads=4>(query, , , past_key, past_key, seqlens_k, total_sequence_length, cos_cache, sin_cache) }')
model.graph.initializer.extend([from_array(cos_cache, "cos_cache"), from_array(sin_cache, "sin_cache")])
expected = np.array([[[-13, -14, -13, -14, -15, -16, -15, -16], [-29, -30, -29, -30, -31, -32, -31, -32], [-45, -46, -45, -46, -47, -48, -47, -48], [-61, -62, -61, -62, -63, -64, -63, -64]]])
atol = np.array([[[0.008703909808989982, 0.009373441332758442, 0.019472134339455518, 0.02096999082710594, 0.042142452486174986, 0.044951949318586655, 0.057165884585859625, 0.06097694355825027], [1.275523864281403, 1.319507445808348, 1.4213476649084082, 1.470359653353526, 1.8072788696927478, 1.8655781880699331, 1.975394099227868, 2.039116489525541], [10.660540036116004, 10.897440925807471, 11.303451773476418, 11.554639590664783, 13.090498000587429, 13.369019234642481, 13.801237433430554, 14.094880783078015], [48.58993820649155, 49.38649457053239, 50.728640714296155, 51.56025777518626, 56.701908116325114, 57.60193840388583, 59.03702738797782, 59.97412306080287]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"query": query, "past_key": past_key, "seqlens_k": seqlens_k, "total_sequence_length": total_sequence_length}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
