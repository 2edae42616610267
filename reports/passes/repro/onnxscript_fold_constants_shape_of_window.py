# onnxscript 0.7.2: fold_constants emits an invalid model: ValidationError: Unrecognized attribute: value_ints for operator Constant ==> Context: Bad node spec for node. Name: node_Constant_0 OpType: Constant
# Exits with 0 once this is fixed. Needs onnxscript, numpy and onnx, with onnxruntime.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
from onnxscript import ir
from onnxscript import rewriter
from onnxscript.rewriter.rules import common
import numpy as np
import onnx
import onnx_ir.passes.common
import onnxruntime
import onnxscript.optimizer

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

model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,2,5] x) => (int64[?] y, float[?,?,?,?] data) {'
    '  data = Neg(x)'
    '  t = MaxPool<kernel_shape=[1, 2], strides=[1, 2], ceil_mode=0>(x)'
    '  y = Shape(t)'
    '}')
model = onnx.shape_inference.infer_shapes(model).SerializeToString()
feeds = {
    'x': np.array([[[[-2, -3, -1, 3, -1], [-2, -2, 2, 3, 2]]]], "float32"),
}

inferred_types(model), run(model, feeds)
print("The model is valid before the pass.", flush=True)
optimized = optimize(model, ['fold_constants'])
inferred_types(optimized), run(optimized, feeds)
sys.exit(0)
