# onnxoptimizer 0.4.2: fuse_qkv raises, crashes or hangs: RuntimeError: ir.h:669: insertAfter: Assertion `!inGraphList() && n->inGraphList()` failed.
# Exits with 0 once this is fixed. Needs onnxoptimizer, numpy and onnx.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
from onnx.numpy_helper import from_array
import numpy as np
import onnx
import onnxoptimizer

def optimize(model, passes):
    chosen = None if passes == ['default'] else passes
    return bytes(onnxoptimizer.optimize(onnx.load_from_string(model), chosen).SerializeToString())

model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[2,3,4] x) => (float[?,?,?] y) {'
    '  t = MatMul(x, wq)'
    '  k = MatMul(x, wk)'
    '  v = MatMul(x, wv)'
    '  y = Concat<axis=-1>(v, t, k)'
    '}')
model.graph.initializer.append(from_array(np.array([[-1, -2, -3, -3], [-3, 1, 2, 3], [-1, -3, 3, 2], [2, 1, 1, -3]], "float32"), 'wq'))
model.graph.initializer.append(from_array(np.array([[-2, -2, 3, -3], [1, -1, -2, -1], [-1, -2, -2, -1], [-2, 2, 2, -1]], "float32"), 'wk'))
model.graph.initializer.append(from_array(np.array([[1, 1, -3, 3], [2, -2, 3, 2], [-3, 1, 3, -1], [2, -1, -1, 1]], "float32"), 'wv'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()

optimize(model, [])
print("Without the pass, the optimizer gives a result.", flush=True)
optimize(model, ['fuse_qkv'])
sys.exit(0)
