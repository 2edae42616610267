# com.microsoft.MultiHeadAttention on onnxruntime==1.20.1 1.20.1: refused whenever has_beams
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

query = np.array([[[1, 2, 3, 4, 5, 6, 7, 8]], [[9, 10, 11, 12, 13, 14, 15, 16]], [[17, 18, 19, 20, 21, 22, 23, 24]], [[25, 26, 27, 28, 29, 30, 31, 32]]], "float32")
key = np.array([[[1, 2, 3, 4, 5, 6, 7, 8]], [[9, 10, 11, 12, 13, 14, 15, 16]], [[17, 18, 19, 20, 21, 22, 23, 24]], [[25, 26, 27, 28, 29, 30, 31, 32]]], "float32")
value = np.array([[[1, 2, 3, 4, 5, 6, 7, 8]], [[9, 10, 11, 12, 13, 14, 15, 16]], [[17, 18, 19, 20, 21, 22, 23, 24]], [[25, 26, 27, 28, 29, 30, 31, 32]]], "float32")
past_key = np.array([[[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16], [17, 18, 19, 20]], [[21, 22, 23, 24], [25, 26, 27, 28], [29, 30, 31, 32], [33, 34, 35, 36], [37, 38, 39, 40]]], [[[41, 42, 43, 44], [45, 46, 47, 48], [49, 50, 51, 52], [53, 54, 55, 56], [57, 58, 59, 60]], [[61, 62, 63, 64], [65, 66, 67, 68], [69, 70, 71, 72], [73, 74, 75, 76], [77, 78, 79, 80]]], [[[81, 82, 83, 84], [85, 86, 87, 88], [89, 90, 91, 92], [93, 94, 95, 96], [97, 98, 99, 100]], [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16], [17, 18, 19, 20]]], [[[21, 22, 23, 24], [25, 26, 27, 28], [29, 30, 31, 32], [33, 34, 35, 36], [37, 38, 39, 40]], [[41, 42, 43, 44], [45, 46, 47, 48], [49, 50, 51, 52], [53, 54, 55, 56], [57, 58, 59, 60]]]], "float32")
past_value = np.array([[[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16], [17, 18, 19, 20]], [[21, 22, 23, 24], [25, 26, 27, 28], [29, 30, 31, 32], [33, 34, 35, 36], [37, 38, 39, 40]]], [[[41, 42, 43, 44], [45, 46, 47, 48], [49, 50, 51, 52], [53, 54, 55, 56], [57, 58, 59, 60]], [[61, 62, 63, 64], [65, 66, 67, 68], [69, 70, 71, 72], [73, 74, 75, 76], [77, 78, 79, 80]]], [[[81, 82, 83, 84], [85, 86, 87, 88], [89, 90, 91, 92], [93, 94, 95, 96], [97, 98, 99, 100]], [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16], [17, 18, 19, 20]]], [[[21, 22, 23, 24], [25, 26, 27, 28], [29, 30, 31, 32], [33, 34, 35, 36], [37, 38, 39, 40]], [[41, 42, 43, 44], [45, 46, 47, 48], [49, 50, 51, 52], [53, 54, 55, 56], [57, 58, 59, 60]]]], "float32")
past_sequence_length = np.array([2], "int32")
cache_indirection = np.array([[[1, 0, 0, 1, 0], [0, 1, 0, 0, 1]], [[0, 0, 1, 0, 0], [1, 0, 0, 1, 0]]], "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[4,1,8] query, float[4,1,8] key, float[4,1,8] value, float[4,2,5,4] past_key, float[4,2,5,4] past_value, int32[1] past_sequence_length, int32[2,2,5] cache_indirection) => (float[?,?,?] output, float[?,?,?,?] present_key, float[?,?,?,?] present_value) { output, present_key, present_value = com.microsoft.MultiHeadAttention<num_heads=2>(query, key, value, , , , past_key, past_value, past_sequence_length, cache_indirection) }')
expected = np.array([[[41, 42, 43, 44, 61, 62, 63, 64]], [[45, 46, 47, 48, 65, 66, 67, 68]], [[85, 86, 87, 88, 21, 22, 23, 24]], [[85, 86, 87, 88, 41, 42, 43, 44]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"query": query, "key": key, "value": value, "past_key": past_key, "past_value": past_value, "past_sequence_length": past_sequence_length, "cache_indirection": cache_indirection})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.2, equal_nan=True)
sys.exit(0 if right else 1)
