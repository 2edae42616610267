# tvm 0.27.0.post1: ToMixedPrecision raises, crashes or hangs: InternalError: Check failed: (tensor) is false: Expected TensorType, but got R.Callable((R.Tensor((1, 4, 6, 6), dtype="float32"), R.Tensor((), dtype="float32"), R.Tensor((1, 4, 6, 6), dtype="float32")), R.Tuple, False)
# Exits with 0 once this is fixed. Needs tvm, numpy and onnx.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
from onnx.numpy_helper import from_array
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx
import contextlib
import numpy as np
import onnx
import tvm

LAYOUTS = {'ConvertLayout:NHWC': ['NHWC', 'HWIO'], 'ConvertLayout:NCHW': ['NCHW', 'OIHW']}

ZERO = ('LegalizeOps', 'AnnotateTIROpPattern', 'FoldConstant', 'FuseOps', 'FuseTIR')

def optimize(module, passes):
    for name in passes:
        if name == 'zero':
            module = relax.get_pipeline('zero')(module)
        elif name in LAYOUTS:
            module = relax.transform.ConvertLayout({'relax.nn.conv2d': LAYOUTS[name]})(module)
        else:
            needs = ZERO[:ZERO.index(name)] if name in ZERO and name != 'FoldConstant' else ()
            ready = module
            for step in (step for step in needs if step != 'FoldConstant'):
                ready = getattr(relax.transform, step)()(ready)
            made = getattr(relax.transform, name)()(ready)
            module = module if needs and made.script() == ready.script() else made
    return module

WINDOWS = ('Conv', 'ConvInteger', 'MaxPool', 'AveragePool', 'BatchNormalization')

def window_call(op, given, inputs, last):
    """In two dimensions, with the channels `last` or first."""
    nn, layout, (x, *rest) = (relax.op.nn, 'NHWC' if last else 'NCHW', inputs)
    if given.get('auto_pad', b'NOTSET') != b'NOTSET' or x.ty.ndim != 4:
        raise NotImplementedError('only explicit pads in two dimensions')
    if op == 'BatchNormalization':
        epsilon = given.get('epsilon', 1e-05)
        return nn.batch_norm(*inputs, 3 if last else 1, epsilon, training=False)[0]
    window = [given.get('strides', 1), given.get('pads', 0), given.get('dilations', 1)]
    if op.endswith('Pool'):
        flags = (bool(given.get('ceil_mode')), bool(given.get('count_include_pad')))
        pool = nn.max_pool2d if op == 'MaxPool' else nn.avg_pool2d
        return pool(x, given['kernel_shape'], *window, *flags, layout=layout)
    if op == 'ConvInteger' and rest[1:]:
        raise NotImplementedError('Relax has no convolution with zero points')
    kinds = (layout, 'HWIO' if last else 'OIHW', None, 'int32' if op == 'ConvInteger' else None)
    y = nn.conv2d(x, rest[0], *window, given.get('group', 1), *kinds)
    return y + relax.op.reshape(rest[1], [-1] if last else [-1, 1, 1]) if rest[1:] else y

def other_call(op, given, inputs):
    (x, *rest), nn = (inputs, relax.op.nn)
    values = [one.value.numpy().tolist() for one in rest if isinstance(one, tvm.ir.Constant)]
    if op == 'Pad' and 'mode' not in given and (len(values) == len(rest) == 1):
        pairs = zip(values[0][:x.ty.ndim], values[0][x.ty.ndim:], strict=True)
        return nn.pad(x, [size for pair in pairs for size in pair])
    if op == 'ConvTranspose' and len(rest) == 1 and (given.keys() == {'strides'}):
        return nn.conv2d_transpose(x, rest[0], given['strides'])
    if op in ('QuantizeLinear', 'DequantizeLinear'):
        zero = rest[1] if rest[1:] else relax.const(0 * rest[0].value.numpy(), str(x.ty.dtype))
        if op == 'QuantizeLinear':
            return relax.op.quantize(x, rest[0], zero, given.get('axis', 1), str(zero.ty.dtype))
        return relax.op.dequantize(x, rest[0], zero, given.get('axis', 1))
    calls = {'Abs': lambda: relax.op.abs(x), 'Add': lambda: relax.op.add(*inputs), 'Clip': lambda: relax.op.clip(x, values[0], values[1]), 'MatMul': lambda: relax.op.matmul(*inputs), 'Mul': lambda: relax.op.multiply(*inputs), 'ReduceMean': lambda: relax.op.mean(x, values[0], bool(given.get('keepdims', 1))), 'Relu': lambda: nn.relu(x), 'Reshape': lambda: relax.op.reshape(x, values[0]), 'Transpose': lambda: relax.op.permute_dims(x, given.get('perm'))}
    return calls[op]()

def native(graph, wrapped):
    """With Relax's own operators. Each window in `wrapped` takes the place of its transposes."""
    arrays = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    known = {name: relax.const(array, array.dtype.name) for name, array in arrays.items()}
    for port in graph.input:
        kind = port.type.tensor_type
        dtype = onnx.helper.tensor_dtype_to_np_dtype(kind.elem_type).name
        shape = [size.dim_value for size in kind.shape.dim]
        known[port.name] = relax.Var(port.name, relax.TensorType(shape, dtype))
    builder, sources = (relax.BlockBuilder(), {})
    with builder.function('main', [known[port.name] for port in graph.input]):
        with builder.dataflow():
            for node in (node for node in graph.node if node.output[0] not in known):
                given = {a.name: onnx.helper.get_attribute_value(a) for a in node.attribute}
                op, name, inputs = (node.op_type, node.output[0], [known[n] for n in node.input])
                if op == 'Transpose':
                    sources[name, tuple(given.get('perm', ()))] = inputs[0]
                if name in wrapped:
                    inputs[0] = sources[node.input[0], (0, 3, 1, 2)]
                if name in wrapped and op.startswith('Conv'):
                    hwio = sources.get(((w := node.input[1]), (3, 2, 0, 1)))
                    if w in arrays:
                        hwio = relax.const(arrays[w].transpose(2, 3, 1, 0), arrays[w].dtype.name)
                    turned = relax.op.permute_dims(inputs[1], [2, 3, 1, 0])
                    inputs[1] = turned if hwio is None else hwio
                is_window = op in WINDOWS
                call = window_call(op, given, inputs, name in wrapped) if is_window else other_call(op, given, inputs)
                known[wrapped.get(name, name)] = builder.emit(call)
            results = [known[output.name] for output in graph.output]
            result = builder.emit_output(relax.Tuple(results) if results[1:] else results[0])
        builder.emit_func_output(result)
    return relax.transform.DeadCodeElimination()(builder.get())

def imported(model):
    """TVM's ONNX frontend has no ConvInteger and no NHWC, so such graphs are built directly."""
    proto = onnx.load_from_string(model)
    nodes = proto.graph.node
    turns = [(n, list(a.ints)) for n in nodes if n.op_type == 'Transpose' for a in n.attribute]
    first = {node.output[0] for node, order in turns if order == [0, 3, 1, 2]}
    last = {node.input[0]: node.output[0] for node, order in turns if order == [0, 2, 3, 1]}
    windows = (n for n in nodes if n.op_type in WINDOWS and n.input[0] in first)
    wrapped = {n.output[0]: last[n.output[0]] for n in windows if n.output[0] in last}
    sizes = [size for port in proto.graph.input for size in port.type.tensor_type.shape.dim]
    needed = wrapped or any((node.op_type == 'ConvInteger' for node in nodes))
    if needed and all((size.dim_value > 0 for size in sizes)):
        with contextlib.suppress(LookupError, NotImplementedError):
            return native(proto.graph, wrapped)
    return from_onnx(proto, sanitize_input_names=False)

model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,3,6,6] x) => (float[?,?] y) {'
    '  stem = Conv<pads=[1, 1, 1, 1]>(x, w1)'
    '  normal = BatchNormalization(stem, normal__1, normal__2, normal__3, normal__4)'
    '  active = Relu(normal)'
    '  branch = Conv<group=4, pads=[1, 1, 1, 1]>(active, w2)'
    '  clipped = Clip(branch, clipped__1, clipped__2)'
    '  joined = Add(clipped, active)'
    '  pooled = MaxPool<kernel_shape=[2, 2], strides=[2, 2]>(joined)'
    '  mean = ReduceMean(pooled, mean__1)'
    '  flat = Reshape(mean, flat__1)'
    '  product = MatMul(flat, dense)'
    '  y = Add(product, y__1)'
    '}')
model.graph.initializer.append(from_array(np.array([[[[-2, 3, -3], [-1, 3, -2], [-1, 1, 2]], [[2, 1, -1], [-2, -2, -2], [2, 1, -2]], [[2, -1, 1], [-2, 1, -1], [-3, 3, -3]]], [[[2, -3, -3], [-2, -3, 3], [-1, -2, 1]], [[-2, -2, -3], [2, -1, 3], [3, -3, 2]], [[-2, 1, 1], [-2, -1, 3], [3, -1, 3]]], [[[-1, -2, -3], [1, -2, 3], [1, 1, -1]], [[3, 1, 3], [-1, -1, -1], [-3, -1, 1]], [[2, 2, -2], [-2, -3, -1], [-3, -3, -1]]], [[[-3, 2, 1], [-3, 1, 3], [-1, 1, 1]], [[-3, -2, -1], [-1, 1, -3], [3, -1, -1]], [[-2, 1, 2], [1, -3, -2], [-3, -2, -3]]]], "float32"), 'w1'))
model.graph.initializer.append(from_array(np.array([1, -2, 0.5, 1], "float32"), 'normal__1'))
model.graph.initializer.append(from_array(np.array([0, 1, -1, 2], "float32"), 'normal__2'))
model.graph.initializer.append(from_array(np.array([1, 0, -1, 2], "float32"), 'normal__3'))
model.graph.initializer.append(from_array(np.array([4, 1, 0.25, 9], "float32"), 'normal__4'))
model.graph.initializer.append(from_array(np.array([[[[2, -2, 2], [2, -2, -3], [-2, -2, -1]]], [[[-3, 1, -1], [3, -2, -1], [-2, -2, 1]]], [[[-2, 3, 2], [1, -1, -1], [-2, 3, -3]]], [[[1, -3, 2], [-1, 2, 1], [-2, 1, -1]]]], "float32"), 'w2'))
model.graph.initializer.append(from_array(np.array(0, "float32"), 'clipped__1'))
model.graph.initializer.append(from_array(np.array(6, "float32"), 'clipped__2'))
model.graph.initializer.append(from_array(np.array([2, 3], "int64"), 'mean__1'))
model.graph.initializer.append(from_array(np.array([1, 4], "int64"), 'flat__1'))
model.graph.initializer.append(from_array(np.array([[-2, 2, 2, 1, -3], [-1, -2, -3, -1, 1], [1, -3, 2, -3, -2], [2, -2, -2, 1, 2]], "float32"), 'dense'))
model.graph.initializer.append(from_array(np.array([1, 2, 3, 4, 5], "float32"), 'y__1'))
model = onnx.shape_inference.infer_shapes(model).SerializeToString()
model = imported(model)

optimize(model, [])
print("Without the pass, the optimizer gives a result.", flush=True)
optimize(model, ['ToMixedPrecision'])
sys.exit(0)
