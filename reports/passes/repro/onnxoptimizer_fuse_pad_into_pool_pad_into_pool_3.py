# onnxoptimizer 0.4.2: fuse_pad_into_pool changes results: expected the shape (1, 2, 7, 8), got (1, 2, 5, 6); 'y' is stored as float32[1,2,7,8], and computed as float32[1,2,5,6]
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

def without_types(model):
    bare = onnx.load_from_string(model)
    del bare.graph.value_info[:]
    given = {value.name for value in bare.graph.input} | {t.name for t in bare.graph.initializer}
    for output in bare.graph.output:
        if output.name not in given:
            output.ClearField('type')
    return bare

def run(model, feeds):
    """The outputs, and the type of every tensor that was computed."""
    bare = without_types(model)
    outputs = [output.name for output in bare.graph.output]
    inner = [n for node in bare.graph.node for n in node.output if n and n not in outputs]
    bare.graph.output.extend((onnx.ValueInfoProto(name=name) for name in inner))
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level, options.intra_op_num_threads = (4, 1)
    session = onnxruntime.InferenceSession(bare.SerializeToString(), options, ['CPUExecutionProvider'], enable_fallback=0)
    found = dict(zip(outputs + inner, session.run(outputs + inner, feeds), strict=True))
    types = {n: (a.dtype.name, a.shape) for n, a in found.items() if isinstance(a, np.ndarray)}
    return ([found[name] for name in outputs], types)

model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,5,6] x) => (float[?,?,?,?] y) {'
    '  t = Pad(x, t__1)'
    '  y = MaxPool<kernel_shape=[3, 3], auto_pad="SAME_UPPER", strides=[1, 1]>(t)'
    '}')
model.graph.initializer.append(from_array(np.array([0, 0, 1, 1, 0, 0, 1, 1], "int64"), 't__1'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()
feeds = {
    'x': np.array([[[[-43, -57, -40, -37, -31, -51], [-2, -50, -17, -10, -1, -39], [-16, -20, -12, -8, -3, -15], [-25, -38, -13, -27, -18, -52], [-36, -29, -49, -55, -33, -4]], [[-19, -9, -47, -11, -7, -58], [-60, -46, -45, -35, -26, -21], [-59, -14, -34, -32, -48, -42], [-6, -5, -56, -54, -22, -44], [-41, -28, -24, -30, -23, -53]]]], "float32"),
}

before = run(model, feeds)[0][0]
print("before:", before.dtype, before.shape, before.ravel()[:40].tolist(), flush=True)
optimized = optimize(model, ['fuse_pad_into_pool'])
after = run(optimized, feeds)[0][0]
print("after: ", after.dtype, after.shape, after.ravel()[:40].tolist())
alike = (after.dtype, after.shape) == (before.dtype, before.shape)
sys.exit(0 if alike and np.array_equal(after, before, equal_nan=True) else 1)
