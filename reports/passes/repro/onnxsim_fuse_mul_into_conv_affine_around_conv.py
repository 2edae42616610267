# onnxsim v0.8.1: fuse_mul_into_conv raises, crashes or hangs: RuntimeError: Nodes in a graph must be topologically sorted, however input 'u__1' of node: name: Mul_0 OpType: Mul is not output of any previous nodes.
# Exits with 0 once this is fixed. Needs onnxsim, numpy and onnx.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
from onnxsim.onnxsim_cpp2py_export import _list_optimizers
import numpy as np
import onnx
import onnxsim

def optimize(model, passes):
    skipped = {'skipped_optimizers': [name for name in _list_optimizers() if name not in passes], 'skip_constant_folding': 'constant_folding' not in passes}
    options = {} if passes == ['default'] else skipped
    return bytes(onnxsim.simplify(onnx.load_from_string(model), **options)[0].SerializeToString())

model = onnx.parser.parse_model('''<ir_version: 8,opset_import: ["" : 18]>
case (float[1,2,3,4] x) => (float[?,?,?,?] y) {
   t = Conv <group: int = 1, pads: ints = [0, 0, 0, 0]> (x, w, b)
   u__1 = Constant <value: tensor = float {-2}> ()
   u = Mul (t, u__1)
   y__1 = Constant <value: tensor = float {0.5}> ()
   y = Add (u, y__1)
}''')
model.graph.initializer.append(onnx.numpy_helper.from_array(np.array([[[[-1]], [[-2]]], [[[-3]], [[1]]], [[[-1]], [[3]]], [[[-2]], [[-3]]]], "float32"), 'w'))
model.graph.initializer.append(onnx.numpy_helper.from_array(np.array([1, 3, -2, -3], "float32"), 'b'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()

optimize(model, [])
print("Without the pass, the optimizer gives a result.", flush=True)
optimize(model, ['fuse_mul_into_conv'])
sys.exit(0)
