# Resize on tvm 0.27.0.post1: wrong values when whole_scales and outer_axes
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[[1, 2], [3, 4]], [[5, 6], [7, 8]], [[9, 10], [11, 12]], [[13, 14], [15, 16]]]], "float32")
roi = np.array([0, 0, 0.25, 0, 1, 0.75, 0.875, 1], "float32")
scales = np.array([1, 1, 1, 1], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,4,2,2] X) => (float[?,?,?,?] Y) { Y = Resize<coordinate_transformation_mode="tf_crop_and_resize">(X, roi, scales) }')
model.graph.initializer.extend([from_array(roi, "roi"), from_array(scales, "scales")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'crop_size=without_roi': (np.array([[[[1, 2], [3, 4]], [[5, 6], [7, 8]], [[5, 6], [7, 8]], [[9, 10], [11, 12]]]]), 0),
    'crop_size=times_roi, resize_scale=given': (np.array([[[[3, 4]], [[7, 8]], [[11, 12]]]]), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.array_equal(actual, e[0], equal_nan=True)}
sys.exit(0 if fitting else 1)
