# com.microsoft.GroupQueryAttention on tract 0.23.9: refused whenever single_query
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

query = np.array([[[1]], [[2]]], "float32")
key = np.array([[[1]], [[2]]], "float32")
value = np.array([[[1]], [[2]]], "float32")
past_key = np.array([[[[1], [2], [3], [4], [5], [6], [7], [8], [9], [10]]], [[[11], [12], [13], [14], [15], [16], [17], [18], [19], [20]]]], "float32")
past_value = np.array([[[[1], [2], [3], [4], [5], [6], [7], [8], [9], [10]]], [[[11], [12], [13], [14], [15], [16], [17], [18], [19], [20]]]], "float32")
seqlens_k = np.array([6, 4], "int32")
total_sequence_length = np.array(7, "int32")
attention_bias = np.array([[[[1, 2, 3, 4, 5, 6, 7]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,1,1] query, float[2,1,1] key, float[2,1,1] value, float[2,1,10,1] past_key, float[2,1,10,1] past_value, int32[2] seqlens_k, int32 total_sequence_length, float[1,1,1,7] attention_bias) => (float[?,?,?] output, float[?,?,?,?] present_key, float[?,?,?,?] present_value) { output, present_key, present_value = com.microsoft.GroupQueryAttention<kv_num_heads=1, num_heads=1>(query, key, value, past_key, past_value, seqlens_k, total_sequence_length, , , , attention_bias) }')
expected = np.array([[[5.768008351]], [[13.94762888]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([query, key, value, past_key, past_value, seqlens_k, total_sequence_length, attention_bias])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.0011, equal_nan=True)
sys.exit(0 if right else 1)
