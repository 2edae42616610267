# com.microsoft.MultiHeadAttention on onnxruntime 1.32.0: wrong values whenever has_attention_bias and not bias_shared_by_items and has_beams
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

query = np.array([[[0.5, -1, -1, -0.5, -0.25, 0.5, 0.75, 0.25]], [[-0.75, -0.5, -0.5, 1, -1, -1, 0.5, -1]], [[1, 0.75, -1, -0.75, -0.75, -0.5, -1, 0.25]], [[-0.75, 1, 1, -0.25, 0.25, -1, 0.25, 0.25]]], "float32")
key = np.array([[[3, 3, -3, -1, -1, 3, 2, 1]], [[-1, -2, 2, -1, 1, -2, 3, -3]], [[-3, 3, -3, 3, -3, -2, -1, -1]], [[3, 2, 1, 2, -1, 1, 3, 2]]], "float32")
value = np.array([[[1, -2, 1, 3, 2, 1, 2, -1]], [[-1, 1, -3, 1, 1, -2, 1, 3]], [[-3, -1, 1, -3, 2, -2, -3, 3]], [[1, 2, 2, -2, -1, 3, -2, 3]]], "float32")
attention_bias = np.array([[[[-3, 3, -2]]], [[[2, 3, 2]]], [[[-3, -3, -1]]], [[[-2, 1, -3]]]], "float32")
past_key = np.array([[[[-1, -2, -3, 2], [-3, -2, 2, 1], [-1, 3, -2, -2], [2, -1, 3, -3], [2, -3, 2, -3]], [[-1, -1, -1, 3], [-2, -2, -3, 2], [2, 3, -3, 2], [-3, 3, 1, -2], [2, -2, 3, 3]]], [[[-3, -2, -1, 2], [-2, 1, 3, -2], [1, 3, 1, 1], [1, 3, 2, 2], [-3, 1, -2, -2]], [[3, 1, -1, 2], [2, 3, -1, 2], [-1, 1, 1, -2], [-2, 3, 2, -1], [3, 3, -3, 3]]], [[[3, -3, -1, -2], [-1, 2, -2, 2], [1, 1, 3, -2], [3, -3, 1, -3], [2, 1, 3, 2]], [[-3, -1, -3, -1], [3, -3, -3, 2], [1, 2, 3, -1], [-2, -2, -2, -2], [-3, 3, 1, 1]]], [[[-2, 1, 3, 1], [1, -3, 2, -1], [1, -3, 2, -3], [2, -2, -3, -1], [3, 1, 2, 3]], [[-2, 2, -2, -2], [-2, 2, -1, -3], [2, 3, 2, -1], [-1, 2, -2, 1], [-2, -3, -2, -1]]]], "float32")
past_value = np.array([[[[-2, -2, 1, 1], [2, 2, 1, -2], [1, 3, 3, 2], [1, -3, 2, 3], [1, 2, -2, 3]], [[3, 2, -1, 2], [1, -1, -2, 3], [3, 3, 2, -2], [2, -2, -1, -3], [3, 1, 2, 2]]], [[[-1, 3, -2, -1], [-1, -3, -2, 3], [1, -3, 1, 2], [3, -1, -3, -3], [-3, -2, 1, -3]], [[3, -1, 2, 1], [-2, -1, -1, 1], [-3, 1, 3, 2], [1, -1, -1, -1], [3, -1, 2, 1]]], [[[-2, -2, -2, 3], [-1, -1, -1, 2], [2, -3, 2, 2], [3, 1, -3, 1], [1, 1, 3, -3]], [[1, 2, 3, -2], [2, 1, -2, 2], [-2, -2, -1, -2], [3, -3, 1, 1], [3, -1, -1, 2]]], [[[1, 1, 2, -2], [1, 1, 3, -1], [2, 2, 3, -3], [1, 3, -2, 3], [-3, 3, 1, 1]], [[-2, 3, 3, 2], [-1, 2, -1, 1], [-2, 1, 1, 1], [2, 3, 3, 1], [-2, 2, 3, 2]]]], "float32")
past_sequence_length = np.array([2], "int32")
cache_indirection = np.array([[[1, 0, 0, 1, 0], [0, 1, 0, 0, 1]], [[0, 0, 1, 0, 0], [1, 0, 0, 1, 0]]], "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[4,1,8] query, float[4,1,8] key, float[4,1,8] value, float[4,1,1,3] attention_bias, float[4,2,5,4] past_key, float[4,2,5,4] past_value, int32[1] past_sequence_length, int32[2,2,5] cache_indirection) => (float[?,?,?] output, float[?,?,?,?] present_key, float[?,?,?,?] present_value) { output, present_key, present_value = com.microsoft.MultiHeadAttention<num_heads=2>(query, key, value, , , attention_bias, past_key, past_value, past_sequence_length, cache_indirection) }')
expected = np.array([[[1.928439739, 1.820021162, 0.9754779525, -1.756634917, 1.116694359, -0.787746264, -1.554357546, 2.564925037]], [[-1.892582992, -1.879173322, 0.6206880538, 1.100712173, 1.046538905, -1.879263059, 0.933704573, 2.962900982]], [[-2.406648835, -1.359758315, -0.3128677952, -0.2574679849, 1.789171092, -0.9967666785, -1.681720654, 1.892549562]], [[-0.2308856547, -0.2196134261, 0.153671518, 0.4617713093, 1.984510488, 1.009328724, -1.992517867, 2.003167935]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"query": query, "key": key, "value": value, "attention_bias": attention_bias, "past_key": past_key, "past_value": past_value, "past_sequence_length": past_sequence_length, "cache_indirection": cache_indirection})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.5e-05, equal_nan=True)
sys.exit(0 if right else 1)
