# onnxslim 0.1.98: EliminationReshape changes the signature: 'y' was float32[6,2,2] and is float32[2,2,2]; a node breaks element_count_kept (shape=[2, 2, 2], x=(2, 3, 4))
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

def types_of(values):
    found = {}
    for value in values:
        kind = value.type.tensor_type
        sizes = [d.dim_value if d.HasField('dim_value') and d.dim_value >= 0 else d.dim_param or None for d in kind.shape.dim]
        dtype = kind.elem_type and onnx.helper.tensor_dtype_to_np_dtype(kind.elem_type).name
        found[value.name] = (dtype or None, sizes if kind.HasField('shape') else None)
    return found

def signature(model):
    graph = onnx.load_from_string(model).graph
    constants = {tensor.name for tensor in graph.initializer}
    fed = (port for port in graph.input if port.name not in constants)
    return {'inputs': types_of(fed), 'outputs': types_of(graph.output)}

def contradict(first, second):
    if first[0] and second[0] and (first[0] != second[0]):
        return True
    if first[1] is None or second[1] is None:
        return False
    sizes = zip(first[1], second[1], strict=False)
    differ = any((a != b for a, b in sizes if isinstance(a, int) and isinstance(b, int)))
    return differ or len(first[1]) != len(second[1])

def shown(kind):
    dtype, shape = kind
    sizes = ['...'] if shape is None else ['?' if n is None else str(n) for n in shape]
    return f"{dtype or 'tensor'}[{','.join(sizes)}]"

def signature_changes(before, after):
    """An output's size may become known. An input must take whatever it took."""
    changes = []
    for side in ('inputs', 'outputs'):
        if list(before[side]) != list(after[side]):
            changes.append(f'the {side} {list(before[side])} became {list(after[side])}')
            continue
        for name, old in before[side].items():
            new = after[side][name]
            fixed = [[isinstance(n, int) for n in kind[1] or ()] for kind in (old, new)]
            if contradict(old, new) or (side == 'inputs' and fixed[0] != fixed[1]):
                changes.append(f"'{name}' was {shown(old)} and is {shown(new)}")
    return changes

model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[2,3,4] x) => (float[?,?,?] y) {'
    '  first = Neg(x)'
    '  t__1 = Constant()'
    '  t = Reshape(first, t__1)'
    '  last__1 = Constant()'
    '  last = Reshape(t, last__1)'
    '  y = Neg(last)'
    '}')
model.graph.node[1].attribute.append(onnx.helper.make_attribute("value", from_array(np.array([-1, 4], "int64"))))
model.graph.node[3].attribute.append(onnx.helper.make_attribute("value", from_array(np.array([0, 2, 2], "int64"))))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()

changes = signature_changes(signature(optimize(model, [])), signature(optimize(model, ['EliminationReshape'])))
print("changes:", changes)
sys.exit(1 if changes else 0)
