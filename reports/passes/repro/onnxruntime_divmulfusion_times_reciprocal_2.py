# onnxruntime 1.32.0: DivMulFusion changes results: 9 of 24 values differ; at (0, 0, 0) expected 0, got 1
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
    'case (int32[4] z, int32[2,3,4] x) => (int32[?,?,?] y) {'
    '  t = Div(t__0, z)'
    '  u = Mul(t, x)'
    '  y = Neg(u)'
    '}')
model.graph.initializer.append(from_array(np.array(1, "int32"), 't__0'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()
feeds = {
    'z': np.array([2, -1, 3, 3], "int32"),
    'x': np.array([[[-2, -2, -3, -1], [3, -2, 2, -3], [-2, -1, 3, 1]], [[3, -1, -3, -2], [1, -1, 1, 2], [-3, 3, -2, 1]]], "int32"),
}

before = run(model, feeds)[0][0]
print("before:", before.dtype, before.shape, before.ravel()[:40].tolist(), flush=True)
optimized = optimize(model, ['DivMulFusion'])
after = run(optimized, feeds)[0][0]
print("after: ", after.dtype, after.shape, after.ravel()[:40].tolist())
alike = (after.dtype, after.shape) == (before.dtype, before.shape)
sys.exit(0 if alike and np.array_equal(after, before, equal_nan=True) else 1)
