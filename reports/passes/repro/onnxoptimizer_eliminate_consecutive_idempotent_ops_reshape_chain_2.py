# onnxoptimizer 0.4.2: eliminate_consecutive_idempotent_ops emits an invalid model: a node breaks element_count_kept (shape=[2, 2, 2], x=(2, 3, 4)); 'last' is stored as float32[6,2,2], and inferred as float32[2,2,2]
# Exits with 0 once this is fixed. Needs onnxoptimizer, numpy and onnx, with onnxruntime.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
from onnx.numpy_helper import from_array
import numpy as np
import onnx
import onnxoptimizer
import onnxruntime

def optimize(model, passes):
    chosen = None if passes == ['default'] else passes
    return bytes(onnxoptimizer.optimize(onnx.load_from_string(model), chosen).SerializeToString())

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
    'case (float[2,3,4] x) => (float[?,?,?] y) {'
    '  first = Neg(x)'
    '  t = Reshape(first, t__1)'
    '  last = Reshape(t, last__1)'
    '  y = Neg(last)'
    '}')
model.graph.initializer.append(from_array(np.array([-1, 4], "int64"), 't__1'))
model.graph.initializer.append(from_array(np.array([0, 2, 2], "int64"), 'last__1'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()
feeds = {
    'x': np.array([[[-18, 6, -19, -22], [13, 2, -21, 10], [12, 1, 3, 4]], [[-8, -5, -16, -14], [11, -17, 7, 24], [9, 20, -23, 15]]], "float32"),
}

inferred_types(model), run(model, feeds)
print("The model is valid before the pass.", flush=True)
optimized = optimize(model, ['eliminate_consecutive_idempotent_ops'])
inferred_types(optimized), run(optimized, feeds)
sys.exit(0)
