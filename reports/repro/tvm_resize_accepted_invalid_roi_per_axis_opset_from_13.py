# Resize on tvm 0.27.0.post1: accepts an invalid node: invalid == 'roi_per_axis' and opset >= 13
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[[1, 2], [3, 4]]]], "float32")
roi = np.array([0, 0, 0, 1, 1, 1], "float32")
scales = np.array([1, 1, 1, 1], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,1,2,2] X) => (float[?,?,?,?] Y) { Y = Resize<coordinate_transformation_mode="tf_crop_and_resize">(X, roi, scales) }')
model.graph.initializer.extend([from_array(roi, "roi"), from_array(scales, "scales")])
print('expected: an error, as the node breaks roi_per_axis', flush=True)
try:
    machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
    actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
