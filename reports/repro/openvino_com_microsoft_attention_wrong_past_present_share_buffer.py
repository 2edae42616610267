# com.microsoft.Attention on openvino 2026.5.1: wrong shape whenever past_present_share_buffer
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

input = np.array([[[1, 2, 3, 4, 5]], [[6, 7, 8, 9, 10]]], "float32")
weights = np.array([[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48], [49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72], [73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96], [97, 98, 99, 100, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]], "float32")
bias = np.array([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24], "float32")
past = np.array([[[[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16], [17, 18, 19, 20]], [[21, 22, 23, 24], [25, 26, 27, 28], [29, 30, 31, 32], [33, 34, 35, 36], [37, 38, 39, 40]]], [[[41, 42, 43, 44], [45, 46, 47, 48], [49, 50, 51, 52], [53, 54, 55, 56], [57, 58, 59, 60]], [[61, 62, 63, 64], [65, 66, 67, 68], [69, 70, 71, 72], [73, 74, 75, 76], [77, 78, 79, 80]]]], [[[[81, 82, 83, 84], [85, 86, 87, 88], [89, 90, 91, 92], [93, 94, 95, 96], [97, 98, 99, 100]], [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16], [17, 18, 19, 20]]], [[[21, 22, 23, 24], [25, 26, 27, 28], [29, 30, 31, 32], [33, 34, 35, 36], [37, 38, 39, 40]], [[41, 42, 43, 44], [45, 46, 47, 48], [49, 50, 51, 52], [53, 54, 55, 56], [57, 58, 59, 60]]]]], "float32")
past_sequence_length = np.array([2], "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,1,5] input, float[2,2,2,5,4] past, int32[1] past_sequence_length) => (float[?,?,?] output, float[?,?,?,?,?] present) { output, present = com.microsoft.Attention<num_heads=2, past_present_share_buffer=1>(input, weights, bias, , past, , past_sequence_length) }')
model.graph.initializer.extend([from_array(weights, "weights"), from_array(bias, "bias")])
expected = np.array([[[[[1, 2, 3, 4], [5, 6, 7, 8], [604, 620, 636, 652], [0, 0, 0, 0], [0, 0, 0, 0]], [[21, 22, 23, 24], [25, 26, 27, 28], [668, 684, 700, 716], [0, 0, 0, 0], [0, 0, 0, 0]]], [[[41, 42, 43, 44], [45, 46, 47, 48], [1529, 1570, 1611, 1652], [0, 0, 0, 0], [0, 0, 0, 0]], [[61, 62, 63, 64], [65, 66, 67, 68], [1693, 1734, 1775, 1816], [0, 0, 0, 0], [0, 0, 0, 0]]]], [[[[81, 82, 83, 84], [85, 86, 87, 88], [732, 748, 764, 780], [0, 0, 0, 0], [0, 0, 0, 0]], [[1, 2, 3, 4], [5, 6, 7, 8], [796, 812, 828, 844], [0, 0, 0, 0], [0, 0, 0, 0]]], [[[21, 22, 23, 24], [25, 26, 27, 28], [1857, 1898, 1939, 1980], [0, 0, 0, 0], [0, 0, 0, 0]], [[41, 42, 43, 44], [45, 46, 47, 48], [2021, 2062, 2103, 2144], [0, 0, 0, 0], [0, 0, 0, 0]]]]])
atol = np.array([[[[[1.3e-07, 2.5e-07, 3.7e-07, 4.9e-07], [6.1e-07, 7.3e-07, 8.5e-07, 9.7e-07], [0.0008, 0.00082, 0.00084, 0.00086], [np.inf, np.inf, np.inf, np.inf], [np.inf, np.inf, np.inf, np.inf]], [[2.6e-06, 2.7e-06, 2.8e-06, 2.9e-06], [3.1e-06, 3.2e-06, 3.3e-06, 3.4e-06], [0.00088, 0.0009, 0.00092, 0.00094], [np.inf, np.inf, np.inf, np.inf], [np.inf, np.inf, np.inf, np.inf]]], [[[5e-06, 5.1e-06, 5.2e-06, 5.3e-06], [5.5e-06, 5.6e-06, 5.7e-06, 5.8e-06], [0.0021, 0.0021, 0.0022, 0.0022], [np.inf, np.inf, np.inf, np.inf], [np.inf, np.inf, np.inf, np.inf]], [[7.4e-06, 7.5e-06, 7.6e-06, 7.8e-06], [7.9e-06, 8e-06, 8.1e-06, 8.2e-06], [0.0023, 0.0023, 0.0024, 0.0024], [np.inf, np.inf, np.inf, np.inf], [np.inf, np.inf, np.inf, np.inf]]]], [[[[9.8e-06, 9.9e-06, 1e-05, 1.1e-05], [1.1e-05, 1.1e-05, 1.1e-05, 1.1e-05], [0.00096, 0.00098, 0.001, 0.0011], [np.inf, np.inf, np.inf, np.inf], [np.inf, np.inf, np.inf, np.inf]], [[1.3e-07, 2.5e-07, 3.7e-07, 4.9e-07], [6.1e-07, 7.3e-07, 8.5e-07, 9.7e-07], [0.0011, 0.0011, 0.0011, 0.0011], [np.inf, np.inf, np.inf, np.inf], [np.inf, np.inf, np.inf, np.inf]]], [[[2.6e-06, 2.7e-06, 2.8e-06, 2.9e-06], [3.1e-06, 3.2e-06, 3.3e-06, 3.4e-06], [0.0025, 0.0025, 0.0026, 0.0027], [np.inf, np.inf, np.inf, np.inf], [np.inf, np.inf, np.inf, np.inf]], [[5e-06, 5.1e-06, 5.2e-06, 5.3e-06], [5.5e-06, 5.6e-06, 5.7e-06, 5.8e-06], [0.0027, 0.0028, 0.0028, 0.0029], [np.inf, np.inf, np.inf, np.inf], [np.inf, np.inf, np.inf, np.inf]]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"input": input, "past": past, "past_sequence_length": past_sequence_length}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["present"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
