# onnxslim 0.1.98: dead_node_elimination with weight_tying changes results: 9 of 9 values differ; at (0, 0) expected inf, got -inf
# Exits with 0 once this is fixed. Needs onnxslim, numpy and onnx, with onnxruntime.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
from onnx.numpy_helper import from_array
from onnxslim.core.optimization import OptimizationSettings
from onnxslim.core.pattern.registry import get_fusion_patterns
import numpy as np
import onnx
import onnxruntime
import onnxslim

def stages():
    """graph_fusion stays on, as it is what runs the patterns."""
    return [name for name in OptimizationSettings.keys() if name != 'graph_fusion']

def optimize(model, passes):
    skipped = {'skip_optimizations': [name for name in stages() if name not in passes], 'skip_fusion_patterns': [name for name in get_fusion_patterns() if name not in passes]}
    slim = onnxslim.slim(onnx.load_from_string(model), **{} if passes == ['default'] else skipped)
    return bytes(slim.SerializeToString())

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
    '  a = Div(x, k)'
    '  y = Div(x, k2)'
    '}')
model.graph.initializer.append(from_array(np.array([0, 0, 0], "float32"), 'k'))
model.graph.initializer.append(from_array(np.array([-0.0, -0.0, -0.0], "float32"), 'k2'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()
feeds = {
    'x': np.array([[-2, 8, -7], [4, 1, 3], [-9, 6, 5]], "float32"),
}

before = run(model, feeds)[0][0]
print("before:", before.dtype, before.shape, before.ravel()[:40].tolist(), flush=True)
optimized = optimize(model, ['dead_node_elimination', 'weight_tying'])
after = run(optimized, feeds)[0][0]
print("after: ", after.dtype, after.shape, after.ravel()[:40].tolist())
alike = (after.dtype, after.shape) == (before.dtype, before.shape)
sys.exit(0 if alike and np.array_equal(after, before, equal_nan=True) else 1)
