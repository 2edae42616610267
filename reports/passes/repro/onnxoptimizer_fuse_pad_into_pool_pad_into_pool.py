# onnxoptimizer 0.4.2: fuse_pad_into_pool changes results: 36 of 60 values differ; at (0, 0, 0, 5) expected 0, got -24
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
    '  y = MaxPool<kernel_shape=[3, 3], strides=[1, 1]>(t)'
    '}')
model.graph.initializer.append(from_array(np.array([0, 0, 1, 1, 0, 0, 1, 1], "int64"), 't__1'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()
feeds = {
    'x': np.array([[[[-34, -27, -51, -12, -53, -24], [-39, -18, -40, -5, -29, -41], [-31, -54, -11, -26, -37, -42], [-57, -25, -9, -30, -3, -4], [-2, -44, -55, -13, -20, -38]], [[-47, -45, -52, -43, -56, -1], [-19, -6, -50, -36, -22, -49], [-35, -23, -28, -14, -17, -16], [-58, -8, -48, -59, -21, -7], [-32, -33, -60, -15, -10, -46]]]], "float32"),
}

before = run(model, feeds)[0][0]
print("before:", before.dtype, before.shape, before.ravel()[:40].tolist(), flush=True)
optimized = optimize(model, ['fuse_pad_into_pool'])
after = run(optimized, feeds)[0][0]
print("after: ", after.dtype, after.shape, after.ravel()[:40].tolist())
alike = (after.dtype, after.shape) == (before.dtype, before.shape)
sys.exit(0 if alike and np.array_equal(after, before, equal_nan=True) else 1)
