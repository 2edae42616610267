# Resize on tvm 0.27.0.post1: refused whenever opset == 11 and by_sizes
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[-2, -5, 6], [1, 3, 4]]], "float32")
roi = np.zeros((0,), "float32")
scales = np.zeros((0,), "float32")
sizes = np.array([1, 2, 3], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,2,3] X) => (float[?,?,?] Y) { Y = Resize<coordinate_transformation_mode="tf_half_pixel_for_nn", mode="nearest", nearest_mode="round_prefer_floor">(X, roi, scales, sizes) }')
model.graph.initializer.extend([from_array(roi, "roi"), from_array(scales, "scales"), from_array(sizes, "sizes")])
expected = np.array([[[-2, -5, 6], [1, 3, 4]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
