# onnxslim 0.1.98: FusionGemm emits what this backend cannot run: onnxruntime cannot run Gemm: Could not find an implementation for Gemm(13) node with name 't'
# Exits with 0 once this is fixed. Needs onnxslim, numpy and onnx, with onnxruntime.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
from onnx.numpy_helper import from_array
from onnxslim.core.optimization import OptimizationSettings
from onnxslim.core.pattern.registry import get_fusion_patterns
import numpy as np
import onnx
import onnxslim
import onnxruntime

def stages():
    """graph_fusion stays on, as it is what runs the patterns."""
    return [name for name in OptimizationSettings.keys() if name != 'graph_fusion']

def optimize(model, passes):
    skipped = {'skip_optimizations': [name for name in stages() if name not in passes], 'skip_fusion_patterns': [name for name in get_fusion_patterns() if name not in passes]}
    slim = onnxslim.slim(onnx.load_from_string(model), **{} if passes == ['default'] else skipped)
    return bytes(slim.SerializeToString())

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
optimized = optimize(model, ['FusionGemm'])
after = on_backend(optimized, feeds)
print("after: ", after.dtype, after.shape, after.ravel()[:40].tolist())
alike = (after.dtype, after.shape) == (before.dtype, before.shape)
sys.exit(0 if alike and np.array_equal(after, before, equal_nan=True) else 1)
