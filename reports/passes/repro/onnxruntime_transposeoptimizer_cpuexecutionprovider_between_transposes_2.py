# onnxruntime 1.32.0: TransposeOptimizer_CPUExecutionProvider emits an invalid model: a node breaks indices_in_range (sizes=4)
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

def types_of(values):
    found = {}
    for value in values:
        kind = value.type.tensor_type
        sizes = [d.dim_value if d.HasField('dim_value') and d.dim_value >= 0 else d.dim_param or None for d in kind.shape.dim]
        dtype = kind.elem_type and onnx.helper.tensor_dtype_to_np_dtype(kind.elem_type).name
        found[value.name] = (dtype or None, sizes if kind.HasField('shape') else None)
    return found

def without_types(model):
    bare = onnx.load_from_string(model)
    del bare.graph.value_info[:]
    given = {value.name for value in bare.graph.input} | {t.name for t in bare.graph.initializer}
    for output in bare.graph.output:
        if output.name not in given:
            output.ClearField('type')
    return bare

def inferred_types(model):
    """Raises if the model is invalid. An output of unknown rank is no reason."""
    checked, bare = (onnx.load_from_string(model), without_types(model))
    for output in checked.graph.output:
        if output.type.HasField('tensor_type'):
            output.type.tensor_type.shape.SetInParent()
    onnx.checker.check_model(checked)
    graph = onnx.shape_inference.infer_shapes(bare, check_type=True, strict_mode=True).graph
    declare = onnx.helper.make_tensor_value_info
    constants = [declare(t.name, t.data_type, t.dims) for t in graph.initializer]
    return types_of([*graph.value_info, *graph.output, *constants])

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
    'case (float[1,2,3,4] x) => (float[?,?,?,?] y) {'
    '  t = Transpose<perm=[0, 3, 1, 2]>(x)'
    '  u = Pad(t, u__1, , u__3)'
    '  y = Transpose<perm=[0, 2, 3, 1]>(u)'
    '}')
model.graph.initializer.append(from_array(np.array([-1, -2], "int64"), 'u__3'))
model.graph.initializer.append(from_array(np.array([1, 0, 2, 3], "int64"), 'u__1'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()
feeds = {
    'x': np.array([[[[-22, -14, 13, -21], [8, 1, -18, -6], [-24, 20, 11, 9]], [[4, -2, -23, -3], [-5, 7, 19, -12], [-17, -15, -10, -16]]]], "float32"),
}

inferred_types(model), run(model, feeds)
print("The model is valid before the pass.", flush=True)
optimized = optimize(model, ['TransposeOptimizer_CPUExecutionProvider'])
inferred_types(optimized), run(optimized, feeds)
sys.exit(0)
