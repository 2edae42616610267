# RoiAlign on tvm 0.27.0.post1: wrong dtype whenever dtype == 'float16'
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[[1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 16], [17, 18, 19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30, 31, 32], [33, 34, 35, 36, 37, 38, 39, 40], [41, 42, 43, 44, 45, 46, 47, 48]], [[49, 50, 51, 52, 53, 54, 55, 56], [57, 58, 59, 60, 61, 62, 63, 64], [65, 66, 67, 68, 69, 70, 71, 72], [73, 74, 75, 76, 77, 78, 79, 80], [81, 82, 83, 84, 85, 86, 87, 88], [89, 90, 91, 92, 93, 94, 95, 96]]]], "float16")
rois = np.array([[2, 2.25, 2.5, 2.5], [4.25, 1, 4.75, 4]], "float16")
batch_indices = np.array([0, 0], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float16[1,2,6,8] X, float16[2,4] rois, int64[2] batch_indices) => (float16[?,?,?,?] Y) { Y = RoiAlign(X, rois, batch_indices) }')
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'small_roi=one_cell': (np.array([[[[25.5]], [[73.5]]], [[[25.75]], [[73.75]]]]), 5.4),
    'small_roi=as_given': (np.array([[[[22.25]], [[70.25]]], [[[25.5]], [[73.5]]]]), 5.3),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X, rois, batch_indices])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float16" and actual.shape == e[0].shape and np.allclose(actual.astype(float), e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
