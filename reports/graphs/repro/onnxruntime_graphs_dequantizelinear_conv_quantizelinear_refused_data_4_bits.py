# DequantizeLinear+Conv+QuantizeLinear on onnxruntime 1.32.0: refused only when the data are uint4
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

x0 = np.array([[[[0, 15, 15, 15, 0], [15, 0, 0, 15, 0], [0, 15, 15, 0, 0]], [[0, 15, 15, 0, 0], [15, 0, 0, 0, 0], [0, 15, 15, 0, 0]], [[15, 15, 0, 15, 0], [15, 15, 15, 0, 15], [15, 0, 0, 15, 15]], [[15, 15, 15, 15, 0], [0, 0, 0, 0, 0], [0, 15, 0, 0, 0]]], [[[15, 0, 15, 15, 0], [15, 0, 0, 0, 15], [15, 0, 0, 15, 0]], [[15, 15, 0, 0, 0], [15, 0, 0, 0, 15], [0, 0, 0, 15, 0]], [[15, 0, 15, 15, 15], [0, 0, 15, 15, 0], [15, 15, 15, 15, 0]], [[0, 0, 15, 0, 0], [15, 15, 15, 15, 0], [15, 0, 0, 15, 15]]]], "uint4")
c1 = np.array(0.0151, "float32")
c2 = np.array(1, "uint4")
c3 = np.array([[[[-0.4564, -0.5542], [0.6194, -0.4075]], [[-0.3912, -0.9128], [0.4238, 0.3912]], [[0.5705, -0.17930001], [0.92910004, -0.4564]], [[0.97800004, -0.6194], [0.8476, -0.0815]]], [[[0.68759996, 0.70669997], [0.6303, 0.38199997]], [[-1.1841999, 0.6112], [0.70669997, 0.57299995]], [[-0.19099998, 0.59209996], [0.91679996, 0.43929997]], [[-0.78309995, 0.057299998], [-0.49659997, -0.19099998]]], [[[0.17300001, 0.5536], [-0.2249, -0.34600002]], [[-0.5709, -0.7612], [0.086500004, -0.58820003]], [[-0.4498, -0.8823], [-0.6228, 0.9515]], [[-0.9861, -0.91690004], [-0.58820003, 0.086500004]]], [[[0.9307, 0.6129], [1.0669, -0.5902]], [[0.0227, -0.8399], [-1.2485, -0.31780002]], [[0.908, -1.135], [-1.2485, 1.4074]], [[-0.31780002, -1.135], [0.9307, -0.4767]]]], "float32")
c4 = np.array(0.0213, "float32")
c5 = np.array(0, "uint4")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (uint4[2,4,3,5] x0) => (uint4[?,?,?,?] t2) {'
    '  t0 = DequantizeLinear(x0, c1, c2)'
    '  t1 = Conv(t0, c3)'
    '  t2 = QuantizeLinear(t1, c4, c5)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5")])
expected = np.array([[[[8, 0, 0, 13], [3, 15, 6, 0]], [[15, 11, 12, 6], [14, 15, 15, 15]], [[0, 0, 0, 0], [0, 0, 13, 0]], [[0, 5, 0, 15], [0, 0, 15, 1]]], [[[6, 0, 15, 15], [15, 6, 11, 15]], [[4, 0, 15, 15], [0, 11, 15, 15]], [[0, 0, 0, 0], [0, 0, 0, 0]], [[15, 3, 15, 0], [15, 0, 0, 0]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
x0 = np.resize(np.frombuffer(onnx.numpy_helper.from_array(x0).raw_data, f"u{x0.itemsize}"), (2, 4, 3, 5))
result = session.run_with_ort_values(None, {"x0": wrap(x0, 21)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint4" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected)
sys.exit(0 if right else 1)
