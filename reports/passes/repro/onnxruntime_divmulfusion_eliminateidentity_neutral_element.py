# onnxruntime 1.32.0: EliminateIdentity with DivMulFusion raises, crashes or hangs: Invalid model. Node input 't' is not a graph input, initializer, or output of a previous node.
# Exits with 0 once this is fixed. Needs onnxruntime, numpy and onnx.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
from onnx.numpy_helper import from_array
import functools
import numpy as np
import onnx
import onnx.parser
import onnxruntime
import re
import tempfile

LEVELS = ('ORT_ENABLE_BASIC', 'ORT_ENABLE_EXTENDED', 'ORT_ENABLE_ALL')

@functools.cache
def transformers(level):
    """Those of a level, as the verbose log names them."""
    text = '<ir_version: 7, opset_import: ["" : 13]> g (float[1] x) => (float[1] y) {y = Neg(x)}'
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = getattr(onnxruntime.GraphOptimizationLevel, level)
    options.log_severity_level, options.intra_op_num_threads = (0, 1)
    with tempfile.TemporaryFile() as log:
        console = os.dup(2)
        os.dup2(log.fileno(), 2)
        try:
            model = onnx.parser.parse_model(text).SerializeToString()
            onnxruntime.InferenceSession(model, options, providers=['CPUExecutionProvider'])
        finally:
            os.dup2(console, 2)
            os.close(console)
        log.seek(0)
        names = re.findall('GraphTransformer (\\w+) modified', log.read().decode(errors='replace'))
    return [name for name in dict.fromkeys(names) if 'RuleBased' not in name]

RULES = 'EliminateIdentity EliminateSlice UnsqueezeElimination EliminateDropout ExpandElimination\nCastElimination CastChainElimination PreShapeNodeElimination NoopElimination DivMulFusion\nFuseReluClip GemmSumFusion GemmTransposeFusion NotWhereFusion ConvAddFusion ConvMulFusion\nConvBNFusion Pad_Fusion MatMul_BatchNormalization_Fusion LabelEncoderFusion ClipQuantRewrite\nReluQuantRewrite'

def optimize(model, passes):
    level, skipped = (LEVELS[-1], [])
    if passes and passes[0] in LEVELS:
        level = passes[0]
    else:
        skipped = [name for name in [*RULES.split(), *transformers(level)] if name not in passes]
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = getattr(onnxruntime.GraphOptimizationLevel, level)
    options.log_severity_level, options.intra_op_num_threads = (4, 1)
    with tempfile.NamedTemporaryFile(prefix='case-', suffix='.onnx') as file:
        options.optimized_model_filepath = file.name
        onnxruntime.InferenceSession(model, options, ['CPUExecutionProvider'], disabled_optimizers=skipped, enable_fallback=0)
        return file.read()

model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[2,1,3] x) => (float[?,?,?] y) {'
    '  first = Neg(x)'
    '  t = Identity(first)'
    '  k = Div(a, k__1)'
    '  last = Mul(t, k)'
    '  y = Neg(last)'
    '}')
model.graph.initializer.append(from_array(np.array(1, "float32"), 'a'))
model.graph.initializer.append(from_array(np.array(1, "float32"), 'k__1'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()

optimize(model, [])
print("Without the pass, the optimizer gives a result.", flush=True)
optimize(model, ['EliminateIdentity', 'DivMulFusion'])
sys.exit(0)
