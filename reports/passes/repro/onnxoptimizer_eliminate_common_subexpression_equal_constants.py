# onnxoptimizer 0.4.2: eliminate_common_subexpression changes results: 9 of 9 values differ; at (0, 0) expected -inf, got inf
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
    'case (float[3,3] x) => (float[?,?] y, float[?,?] a) {'
    '  k = Constant()'
    '  a = Div(x, k)'
    '  k2 = Constant()'
    '  y = Div(x, k2)'
    '}')
model.graph.node[0].attribute.append(onnx.helper.make_attribute("value", from_array(np.array([0, 0, 0], "float32"))))
model.graph.node[2].attribute.append(onnx.helper.make_attribute("value", from_array(np.array([-0.0, -0.0, -0.0], "float32"))))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()
feeds = {
    'x': np.array([[8, 3, 5], [2, 1, 4], [6, 9, 7]], "float32"),
}

before = run(model, feeds)[0][0]
print("before:", before.dtype, before.shape, before.ravel()[:40].tolist(), flush=True)
optimized = optimize(model, ['eliminate_common_subexpression'])
after = run(optimized, feeds)[0][0]
print("after: ", after.dtype, after.shape, after.ravel()[:40].tolist())
alike = (after.dtype, after.shape) == (before.dtype, before.shape)
sys.exit(0 if alike and np.array_equal(after, before, equal_nan=True) else 1)
