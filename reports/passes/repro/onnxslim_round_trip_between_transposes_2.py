# onnxslim 0.1.98: the round trip leaves stale types: 'u' is stored as float32[1,8], and computed as float32[1,4,4,3]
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

def types_of(values):
    found = {}
    for value in values:
        kind = value.type.tensor_type
        sizes = [d.dim_value if d.HasField('dim_value') and d.dim_value >= 0 else d.dim_param or None for d in kind.shape.dim]
        dtype = kind.elem_type and onnx.helper.tensor_dtype_to_np_dtype(kind.elem_type).name
        found[value.name] = (dtype or None, sizes if kind.HasField('shape') else None)
    return found

def stored_types(model):
    graph = onnx.load_from_string(model).graph
    return types_of([*graph.value_info, *graph.output])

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

def shown(kind):
    dtype, shape = kind
    sizes = ['...'] if shape is None else ['?' if n is None else str(n) for n in shape]
    return f"{dtype or 'tensor'}[{','.join(sizes)}]"

def contradict(first, second):
    if first[0] and second[0] and (first[0] != second[0]):
        return True
    if first[1] is None or second[1] is None:
        return False
    sizes = zip(first[1], second[1], strict=False)
    differ = any((a != b for a, b in sizes if isinstance(a, int) and isinstance(b, int)))
    return differ or len(first[1]) != len(second[1])

def stale_types(stored, found, source):
    return [f"'{name}' is stored as {shown(kind)}, and {source} as {shown(found[name])}" for name, kind in stored.items() if name in found and contradict(kind, found[name])]

model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,3,4] x) => (float[?,?,?,?] y) {'
    '  t = Transpose<perm=[0, 3, 1, 2]>(x)'
    '  u = Resize<axes=[-1, -2]>(t, , u__2)'
    '  y = Transpose<perm=[0, 2, 3, 1]>(u)'
    '}')
model.graph.initializer.append(from_array(np.array([1, 2], "float32"), 'u__2'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()
feeds = {
    'x': np.array([[[[7, 15, -5, -10], [-4, 2, 21, -9], [-17, -24, 14, 11]], [[-22, 12, 18, -19], [13, 23, -8, 1], [20, -3, 16, -6]]]], "float32"),
}

optimized = optimize(model, [])
stale = stale_types(stored_types(optimized), inferred_types(optimized), "inferred")
stale = stale or stale_types(stored_types(optimized), run(optimized, feeds)[1], "computed")
print("stale:", stale)
sys.exit(1 if stale else 0)
