# onnxoptimizer 0.4.2: fuse_pad_into_pool emits what this backend cannot run: onnxruntime cannot run its result: pads[dim] < kernel_shape[dim] && pads[dim + kernel_shape.size()] < kernel_shape[dim] was false. Pad should be smaller than kernel.
# Exits with 0 once this is fixed. Needs onnxoptimizer, numpy and onnx, with onnxruntime.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
from onnx.numpy_helper import from_array
import numpy as np
import onnx
import onnxoptimizer
import onnxruntime

def optimize(model, passes):
    chosen = None if passes == ['default'] else passes
    return bytes(onnxoptimizer.optimize(onnx.load_from_string(model), chosen).SerializeToString())

def on_backend(model, feeds):
    model = onnx.load_from_string(model)
    tensor0 = feeds["x"]
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
    actual = session.run(None, {"x": tensor0})[0]
    return actual

model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,5,6] x) => (float[?,?,?,?] y) {'
    '  t = Pad(x, t__1)'
    '  y = MaxPool<kernel_shape=[3, 3], strides=[1, 1]>(t)'
    '}')
model.graph.initializer.append(from_array(np.array([0, 0, 3, 3, 0, 0, 3, 3], "int64"), 't__1'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()
feeds = {
    'x': np.array([[[[-14, -58, -30, -35, -29, -15], [-10, -21, -20, -19, -52, -12], [-48, -59, -44, -23, -37, -50], [-38, -55, -60, -40, -39, -36], [-57, -42, -47, -5, -41, -16]], [[-4, -54, -31, -9, -27, -22], [-6, -18, -33, -3, -56, -51], [-25, -8, -2, -53, -46, -43], [-17, -26, -13, -45, -34, -24], [-1, -7, -28, -32, -11, -49]]]], "float32"),
}

before = on_backend(optimize(model, []), feeds)
print("before:", before.dtype, before.shape, before.ravel()[:40].tolist(), flush=True)
optimized = optimize(model, ['fuse_pad_into_pool'])
after = on_backend(optimized, feeds)
print("after: ", after.dtype, after.shape, after.ravel()[:40].tolist())
alike = (after.dtype, after.shape) == (before.dtype, before.shape)
sys.exit(0 if alike and np.array_equal(after, before, equal_nan=True) else 1)
