# onnxscript 0.7.2: mul_by_1_rule changes results: 6 of 6 values differ; at (1, 0, 0) expected -3.00002289, got -3
# Exits with 0 once this is fixed. Needs onnxscript, numpy and onnx, with onnxruntime.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
from onnx.numpy_helper import from_array
from onnxscript import ir
from onnxscript import rewriter
from onnxscript.rewriter.rules import common
import numpy as np
import onnx
import onnx_ir.passes.common
import onnxruntime
import onnxscript.optimizer

def rules(name):
    """An export is a rule, a set of rules, or a function that returns a set."""
    found = getattr(common, name)
    found = found() if callable(found) else found
    return list(getattr(found, 'rules', [found]))

def optimize(model, passes):
    graph = ir.serde.deserialize_model(onnx.load_from_string(model))
    for name in passes:
        if name == 'default':
            onnxscript.optimizer.optimize(graph)
        elif name == 'fold_constants':
            onnxscript.optimizer.fold_constants(graph, onnx_shape_inference=True)
        elif name == 'LiftConstantsToInitializersPass':
            getattr(onnx_ir.passes.common, name)(lift_all_constants=True, size_limit=0)(graph)
        elif name.endswith('Pass'):
            getattr(onnx_ir.passes.common, name)()(graph)
        else:
            commute = name in ('add_0_rule', 'mul_by_1_rule')
            rewriter.RewriteRuleSet(rules(name), commute=commute).apply_to_model(graph)
    return bytes(ir.serde.serialize_model(graph).SerializeToString())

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
    'case (float[2,1,3] x) => (float[?,?,?] y) {'
    '  first = Neg(x)'
    '  last = Mul(first, a)'
    '  y = Neg(last)'
    '}')
model.graph.initializer.append(from_array(np.array(1.0000076, "float32"), 'a'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()
feeds = {
    'x': np.array([[[2, -2, 2]], [[-3, -3, 1]]], "float32"),
}

before = run(model, feeds)[0][0]
print("before:", before.dtype, before.shape, before.ravel()[:40].tolist(), flush=True)
optimized = optimize(model, ['mul_by_1_rule'])
after = run(optimized, feeds)[0][0]
print("after: ", after.dtype, after.shape, after.ravel()[:40].tolist())
alike = (after.dtype, after.shape) == (before.dtype, before.shape)
sys.exit(0 if alike and np.array_equal(after, before, equal_nan=True) else 1)
