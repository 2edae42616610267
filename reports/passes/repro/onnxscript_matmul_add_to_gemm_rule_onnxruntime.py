# onnxscript 0.7.2: matmul_add_to_gemm_rule emits what this backend cannot run: onnxruntime cannot run Gemm: Could not find an implementation for Gemm(13) node with name 'node_Gemm_0'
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
import onnxscript.optimizer
import onnxruntime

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

def on_backend(model, feeds):
    model = onnx.load_from_string(model)
    tensor0 = feeds["x"]
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
    actual = session.run(None, {"x": tensor0})[0]
    return actual

model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (int32[3,5] x) => (int32[?,?] y) {'
    '  t = MatMul(x, w)'
    '  y = Add(t, b)'
    '}')
model.graph.initializer.append(from_array(np.array([[3, -2, 1], [-3, 2, 1], [-2, -2, -3], [2, 3, -1], [2, 1, 3]], "int32"), 'w'))
model.graph.initializer.append(from_array(np.array([1, -2, 3], "int32"), 'b'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()
feeds = {
    'x': np.array([[3, -2, 1, 3, -1], [1, 2, 1, 1, 1], [1, -3, -1, -3, 2]], "int32"),
}

before = on_backend(optimize(model, []), feeds)
print("before:", before.dtype, before.shape, before.ravel()[:40].tolist(), flush=True)
optimized = optimize(model, ['matmul_add_to_gemm_rule'])
after = on_backend(optimized, feeds)
print("after: ", after.dtype, after.shape, after.ravel()[:40].tolist())
alike = (after.dtype, after.shape) == (before.dtype, before.shape)
sys.exit(0 if alike and np.array_equal(after, before, equal_nan=True) else 1)
