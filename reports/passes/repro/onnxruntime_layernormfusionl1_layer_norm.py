# onnxruntime 1.32.0: LayerNormFusionL1 changes results: 30 of 32 values differ; at (0, 3, 0) expected -1.27715743, got -4.9097867
# Exits with 0 once this is fixed. Needs onnxruntime, numpy and onnx, with onnxruntime.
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
    'case (float[2,4,4] x) => (float[?,?,?] y) {'
    '  mean = ReduceMean(x, mean__1)'
    '  b = Sub(x, mean)'
    '  square = Pow(b, square__1)'
    '  t = ReduceMean(square, t__1)'
    '  safe = Add(t, safe__1)'
    '  deviation = Sqrt(safe)'
    '  c = Div(b, deviation)'
    '  d = Mul(c, gamma)'
    '  y = Add(d, beta)'
    '}')
model.graph.initializer.append(from_array(np.array([-1], "int64"), 'mean__1'))
model.graph.initializer.append(from_array(np.array(4, "float32"), 'square__1'))
model.graph.initializer.append(from_array(np.array([-1], "int64"), 't__1'))
model.graph.initializer.append(from_array(np.array(1e-05, "float32"), 'safe__1'))
model.graph.initializer.append(from_array(np.array([3, -1, 2, 2], "float32"), 'gamma'))
model.graph.initializer.append(from_array(np.array([-1, 1, -3, 1], "float32"), 'beta'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()
feeds = {
    'x': np.array([[[-2, 15, -12, 9], [5, 9, -10, 6], [-8, -11, -8, -11], [-15, -2, -4, 13]], [[-15, 1, -7, 13], [-9, 1, -15, -8], [-9, -13, -13, 14], [9, -6, -10, 10]]], "float32"),
}

before = run(model, feeds)[0][0]
print("before:", before.dtype, before.shape, before.ravel()[:40].tolist(), flush=True)
optimized = optimize(model, ['LayerNormFusionL1'])
after = run(optimized, feeds)[0][0]
print("after: ", after.dtype, after.shape, after.ravel()[:40].tolist())
alike = (after.dtype, after.shape) == (before.dtype, before.shape)
sys.exit(0 if alike and np.allclose(after, before, rtol=0, atol=8.5e-05, equal_nan=True) else 1)
