# onnxslim 0.1.98: FusionConvTransposeMul raises, crashes or hangs: IndexError: list index out of range
# Exits with 0 once this is fixed. Needs onnxslim, numpy and onnx.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
from onnx.numpy_helper import from_array
from onnxslim.core.optimization import OptimizationSettings
from onnxslim.core.pattern.registry import get_fusion_patterns
import numpy as np
import onnx
import onnxslim

def stages():
    """graph_fusion stays on, as it is what runs the patterns."""
    return [name for name in OptimizationSettings.keys() if name != 'graph_fusion']

def optimize(model, passes):
    skipped = {'skip_optimizations': [name for name in stages() if name not in passes], 'skip_fusion_patterns': [name for name in get_fusion_patterns() if name not in passes]}
    slim = onnxslim.slim(onnx.load_from_string(model), **{} if passes == ['default'] else skipped)
    return bytes(slim.SerializeToString())

model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,3,2,3] x) => (float[?,?,?,?,?] y) {'
    '  t = ConvTranspose<group=1, kernel_shape=[2, 2]>(x, w, b)'
    '  y = Mul(t, k)'
    '}')
model.graph.initializer.append(from_array(np.array([[[[-3, -1], [3, -3]], [[-2, 2], [2, -1]], [[3, 1], [-2, 1]], [[-1, 3], [-1, -3]]], [[[-3, 3], [3, -1]], [[-2, 3], [-1, 1]], [[-1, -2], [2, -3]], [[-2, 2], [-3, -2]]], [[[-1, 2], [-1, 2]], [[-1, 3], [-3, 3]], [[2, -2], [1, 3]], [[-1, -3], [-1, 2]]]], "float32"), 'w'))
model.graph.initializer.append(from_array(np.array([-1, -1, -1, 1], "float32"), 'b'))
model.graph.initializer.append(from_array(np.array([[[[[-3]], [[4]], [[2]], [[1]]]]], "float32"), 'k'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()

optimize(model, [])
print("Without the pass, the optimizer gives a result.", flush=True)
optimize(model, ['FusionConvTransposeMul'])
sys.exit(0)
