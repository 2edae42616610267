# onnxsim v0.8.1: fuse_mul_into_conv raises, crashes or hangs: RuntimeError: Nodes in a graph must be topologically sorted, however input 'u__1' of node: name: Mul_0 OpType: Mul is not output of any previous nodes.
# Exits with 0 once this is fixed. Needs onnxsim, numpy and onnx.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
from onnx.numpy_helper import from_array
from onnxsim.onnxsim_cpp2py_export import _list_optimizers
import functools
import numpy as np
import onnx
import onnx.parser
import onnxsim

@functools.cache
def optimizers():
    """It registers passes of its own when it first runs."""
    text = '<ir_version: 7, opset_import: ["" : 13]> g (float[1] x) => (float[1] y) {y = Neg(x)}'
    onnxsim.simplify(onnx.parser.parse_model(text))
    return list(_list_optimizers())

def optimize(model, passes):
    skipped = {'skipped_optimizers': [name for name in optimizers() if name not in passes], 'skip_constant_folding': 'constant_folding' not in passes}
    options = {} if passes == ['default'] else skipped
    return bytes(onnxsim.simplify(onnx.load_from_string(model), **options)[0].SerializeToString())

model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,3,4] x) => (float[?,?,?,?] y) {'
    '  t = Conv<pads=[0, 0, 0, 0], group=1>(x, w, b)'
    '  u__1 = Constant()'
    '  u = Mul(t, u__1)'
    '  y__1 = Constant()'
    '  y = Add(u, y__1)'
    '}')
model.graph.node[1].attribute.append(onnx.helper.make_attribute("value", from_array(np.array(-2, "float32"))))
model.graph.node[3].attribute.append(onnx.helper.make_attribute("value", from_array(np.array(0.5, "float32"))))
model.graph.initializer.append(from_array(np.array([[[[-1]], [[-2]]], [[[-3]], [[1]]], [[[-1]], [[3]]], [[[-2]], [[-3]]]], "float32"), 'w'))
model.graph.initializer.append(from_array(np.array([1, 3, -2, -3], "float32"), 'b'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()

optimize(model, [])
print("Without the pass, the optimizer gives a result.", flush=True)
optimize(model, ['fuse_mul_into_conv'])
sys.exit(0)
