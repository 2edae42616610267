# MelWeightMatrix on onnxruntime 1.32.0: refused on some inputs when odd_length and from_zero
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

num_mel_bins = np.array(1, "int32")
dft_length = np.array(1, "int32")
sample_rate = np.array(8000, "int32")
lower_edge_hertz = np.array(0, "float32")
upper_edge_hertz = np.array(4000, "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (int32 num_mel_bins, int32 dft_length, int32 sample_rate, float lower_edge_hertz, float upper_edge_hertz) => (float[?,?] output) { output = MelWeightMatrix(num_mel_bins, dft_length, sample_rate, lower_edge_hertz, upper_edge_hertz) }')
expected = np.array([[1]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"num_mel_bins": num_mel_bins, "dft_length": dft_length, "sample_rate": sample_rate, "lower_edge_hertz": lower_edge_hertz, "upper_edge_hertz": upper_edge_hertz})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.3e-07, equal_nan=True)
sys.exit(0 if right else 1)
