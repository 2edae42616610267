# Conv on litert 2.4.1: Dilation and unequal pads
# Exits with 0 if the result is right. Needs numpy and ai-edge-litert.
import sys
import numpy as np
import flatbuffers
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType

def write_model(find, identifier, operator, inputs, shape, options=None, quantization=None, fed=(0,), dtype=None, more=(), version=1, **fields):
    """A model of one operator, whose inputs are constants but for the numbers in `fed`."""
    def table(kind, **values):
        made = find(kind + 'T')()
        vars(made).update(values)
        return made
    first = (shape, dtype or inputs[fed[0]].dtype.name)
    ports = [*((a.shape, a.dtype.name) for a in inputs), first, *more]
    plain = [([1.0], [0], 0) if kind in ('int8', 'uint8', 'int16') else None for _, kind in ports]
    steps = {n: table('QuantizationParameters', scale=q[0], zeroPoint=q[1], quantizedDimension=q[2]) for n, q in enumerate(plain if quantization is None else quantization) if q}
    numbers, outputs = (list(range(len(inputs))), list(range(len(inputs), len(ports))))
    tensors = [table('Tensor', name=f't{n}', shape=list(map(abs, sizes)), shapeSignature=list(sizes) if -1 in sizes else None, type=getattr(find('TensorType'), kind.upper()), buffer=0 if n in (*fed, *outputs) else n + 1, quantization=steps.get(n)) for n, (sizes, kind) in enumerate(ports)]
    buffers = [table('Buffer'), *(table('Buffer', data=np.frombuffer(a.tobytes(), 'uint8')) for a in inputs)]
    names = {'SAME': 0, 'VALID': 1, 'REFLECT': 0, 'INT64': 4}
    node = table('Operator', inputs=numbers, outputs=outputs)
    if options:
        node.builtinOptionsType = getattr(find('BuiltinOptions'), options)
        node.builtinOptions = table(options, **{k: names.get(v, v) for k, v in fields.items()})
    graph = table('SubGraph', tensors=tensors, inputs=list(fed), outputs=outputs, operators=[node])
    code = getattr(find('BuiltinOperator'), operator)
    short = min(code, 127)
    codes = [table('OperatorCode', builtinCode=code, deprecatedBuiltinCode=short, version=version)]
    model = table('Model', version=3, operatorCodes=codes, subgraphs=[graph], buffers=buffers)
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), identifier)
    return bytes(builder.Output())

earlier_models, models = [], []
def run(operator, inputs, *rest, fed=(0,), more=(), **named):
    if earlier_models:
        interpreter = earlier_models.pop(0)
        for n in fed:
            interpreter.resize_tensor_input(n, inputs[n].shape)
    else:
        model = write_model(lambda name: getattr(schema, name), b"TFL3", operator, inputs, *rest, fed=fed, more=more, **named)
        interpreter = Interpreter(model_content=model, experimental_op_resolver_type=OpResolverType.AUTO, num_threads=2)
    models.append(interpreter)
    interpreter.allocate_tensors()
    for n in fed:
        interpreter.set_tensor(n, np.array(inputs[n], order="C"))
    interpreter.invoke()
    outputs = [interpreter.get_tensor(len(inputs) + n) for n in range(1 + len(more))]
    return outputs if more else outputs[0]

expected = np.array([[[[15, -16, 4, -49, -32, 14, -4, -2], [22, -33, 39, -27, -8, -28, -6, 0], [8, 45, 17, 4, 18, -5, 20, 15], [0, 64, -14, 17, -1, 17, -26, 41], [-21, 8, -6, 8, -27, 2, 3, -7]], [[57, -11, 53, 13, 15, 10, -30, 10], [-9, -6, 36, -32, -4, -28, 17, -28], [3, 7, -26, 54, 20, -11, 20, 15], [5, 42, -22, 51, -18, 38, 3, 22], [31, -45, 8, -42, 40, -16, 14, 8]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[-1, 3, -3, 3, -1, 2, -1, -3, 2], [-2, 2, 3, -3, 1, 3, 2, -3, 1], [1, -2, 2, 3, 2, 2, -1, 3, -1], [-3, -2, 2, -1, 1, -1, 1, 3, 1], [-3, 1, -3, 2, -3, 2, -1, 2, 3], [1, 2, 3, -2, 1, -3, 1, 2, -1], [-2, 3, -3, -2, 1, 2, 1, -2, -2], [1, -1, -3, 3, 3, 3, 2, 1, -2]], [[3, 3, -1, 3, 3, 2, 3, 3, 2], [3, 2, 1, -3, 1, 1, -2, -2, -2], [-2, 1, 3, 1, -3, 1, 2, -1, -2], [2, 1, -1, -1, -3, 3, 3, 2, 1], [2, -1, 3, 1, -1, 3, -1, 2, -3], [1, -3, 2, -3, 3, 1, 2, 2, 3], [-2, -3, -1, -2, 1, -2, 2, -3, -3], [-2, 2, -3, 1, -2, 3, -2, 1, -3]], [[3, -3, -1, -3, -1, 1, 2, 2, 1], [2, 1, 1, -1, -1, 1, 1, -1, 2], [2, 1, 3, 3, 1, 2, -3, -2, 2], [-3, 2, -2, 1, -2, 1, -3, -2, -3], [-3, -2, 3, 1, 1, -3, 2, -2, 2], [-3, -3, 2, 3, 3, 3, -2, 1, 2], [-1, -2, -3, 2, 1, -3, -1, 1, 2], [3, -3, 2, 1, 3, 1, -3, 1, 2]]]], "float32")
w = np.array([[[[3, -3, 2], [-1, -1, 1], [1, -2, 3]], [[1, -1, -3], [1, 2, 2], [-2, -3, -3]], [[-2, 2, -3], [-2, 2, 3], [-2, -1, 1]]], [[[3, 3, 3], [-1, 1, 1], [-3, -2, 2]], [[2, -2, 3], [3, -2, -1], [-3, -3, 2]], [[-2, -3, -2], [3, 1, 3], [2, -2, 2]]]], "float32")
x = x.transpose(0, 2, 3, 1)
w = w.transpose(0, 2, 3, 1)
x = run('PAD', [x, np.int32(((0, 0), (0, 1), (1, 2), (0, 0)))], (1, 9, 12, 3), 'PadOptions')
y = run('CONV_2D', [x, w, np.zeros(2, "float32")], (1, 5, 8, 2), 'Conv2DOptions', padding='VALID', strideH=1, strideW=1, dilationHFactor=2, dilationWFactor=2)
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00016, equal_nan=True)
sys.exit(0 if right else 1)
