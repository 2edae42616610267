# Resize on onnxruntime 1.32.0: refused as a single node
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[[1.4251642, -1.7471719], [1.3043864, 1.9490057]], [[0.98396415, 0.482635], [-0.9562331, 0.6946444]]]], "float32")
c1 = np.array([0, 0, 0, 0.25, 1, 1, 0.75, 0.875], "float64")
c2 = np.array([1, 1, 2, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,2,2] x0) => (float[?,?,?,?] t0) { t0 = Resize<coordinate_transformation_mode="tf_crop_and_resize">(x0, c1, c2) }')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'crop_size=without_roi': (np.array([[[[1.4251642227172852, 1.4251642227172852, -1.7471718788146973, -1.7471718788146973], [1.4251642227172852, 1.4251642227172852, -1.7471718788146973, -1.7471718788146973], [1.4251642227172852, 1.4251642227172852, -1.7471718788146973, -1.7471718788146973], [1.3043863773345947, 1.3043863773345947, 1.9490057229995728, 1.9490057229995728]], [[0.9839641451835632, 0.9839641451835632, 0.4826349914073944, 0.4826349914073944], [0.9839641451835632, 0.9839641451835632, 0.4826349914073944, 0.4826349914073944], [0.9839641451835632, 0.9839641451835632, 0.4826349914073944, 0.4826349914073944], [-0.9562330842018127, -0.9562330842018127, 0.6946443915367126, 0.6946443915367126]]]]), 0),
    'crop_size=times_roi, resize_scale=given': (np.array([[[[1.4251642227172852, -1.7471718788146973], [1.4251642227172852, -1.7471718788146973], [1.3043863773345947, 1.9490057229995728]], [[0.9839641451835632, 0.4826349914073944], [0.9839641451835632, 0.4826349914073944], [-0.9562330842018127, 0.6946443915367126]]]]), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.array_equal(actual, e[0], equal_nan=True)}
sys.exit(0 if fitting else 1)
