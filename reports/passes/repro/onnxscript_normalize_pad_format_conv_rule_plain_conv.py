# onnxscript 0.7.2: normalize_pad_format_conv_rule changes results: expected the shape (1, 2, 5, 4), got (1, 2, 4, 2); 'y' is stored as float32[1,2,5,4], and computed as float32[1,2,4,2]
# Exits with 0 once this is fixed. Needs onnxscript, numpy and onnx.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
from onnx.numpy_helper import from_array
from onnxscript import ir
from onnxscript import rewriter
from onnxscript.rewriter.rules import common
import numpy as np
import onnx
import onnx.reference
import onnx_ir.passes.common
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

def run(model, feeds):
    found = onnx.reference.ReferenceEvaluator(model).run(None, feeds, intermediate=True)
    outputs = [found[output.name] for output in onnx.load_from_string(model).graph.output]
    return outputs, {name: (a.dtype.name, a.shape) for name, a in found.items() if name}

model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,5,4] x) => (float[?,?,?,?] y) { y = Conv<auto_pad="SAME_UPPER", strides=[1, 1], dilations=[2, 2]>(x, w, y__2) }')
model.graph.initializer.append(from_array(np.array([[[[1, 3, 2], [2, 3, -1]], [[-2, 3, -1], [-2, 1, -3]]], [[[3, 3, -2], [-2, -2, 2]], [[-3, -1, -3], [2, 1, -1]]]], "float32"), 'w'))
model.graph.initializer.append(from_array(np.array([0, 0], "float32"), 'y__2'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()
feeds = {
    'x': np.array([[[[1, 1, -3, 3], [-3, -1, -3, -2], [-3, 3, -3, -2], [-1, -3, -3, 2], [-2, 3, 3, 2]], [[1, -1, -3, -1], [-1, 1, 2, -3], [2, -2, -2, -1], [1, -2, -2, -2], [-3, 2, -1, 3]]]], "float32"),
}

before = run(model, feeds)[0][0]
print("before:", before.dtype, before.shape, before.ravel()[:40].tolist(), flush=True)
optimized = optimize(model, ['normalize_pad_format_conv_rule'])
after = run(optimized, feeds)[0][0]
print("after: ", after.dtype, after.shape, after.ravel()[:40].tolist())
atol = np.array([[[[1.7e-05, 1.4e-05, 1.7e-05, 1.2e-05], [3.1e-05, 2.6e-05, 3.7e-05, 2.8e-05], [2.9e-05, 2.8e-05, 3.1e-05, 3.2e-05], [3.4e-05, 3.7e-05, 3.7e-05, 3.1e-05], [1.3e-05, 1.9e-05, 1.6e-05, 1.7e-05]], [[1.4e-05, 8.8e-06, 1.4e-05, 9.7e-06], [3.1e-05, 2.3e-05, 3.2e-05, 2.8e-05], [2.9e-05, 2.8e-05, 3.1e-05, 2.8e-05], [3.3e-05, 2.9e-05, 3.8e-05, 3.5e-05], [1.4e-05, 1.9e-05, 1.5e-05, 2.1e-05]]]])
alike = (after.dtype, after.shape) == (before.dtype, before.shape)
sys.exit(0 if alike and (np.isclose(after, before, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all() else 1)
