# AveragePool on litert 2.4.1: Pads that count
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

expected = np.array([[[[0.1111111111, -1.888888889, -3.777777778, -3.888888889, -3.555555556, -1.111111111, -1.666666667], [0.5555555556, -3, -7.222222222, -7.111111111, -3.888888889, 0.3333333333, 0.2222222222], [0.1111111111, -2.111111111, -4.444444444, -2.777777778, 1.444444444, 3.111111111, 2.666666667], [-1.555555556, -2.111111111, -4.888888889, -2.666666667, -1.222222222, -1.666666667, -0.5555555556], [-3.111111111, -1.666666667, -0.7777777778, 1.333333333, -1.444444444, -4.333333333, -2.333333333], [-0.8888888889, 0.2222222222, -1, -0.2222222222, -3.555555556, -4.333333333, -2.444444444]], [[-0.3333333333, 1, 1.333333333, 2.111111111, 0, -0.6666666667, -1.444444444], [-1.333333333, -1.222222222, -0.5555555556, 0, -1, -1.666666667, -2], [-5.222222222, -6.555555556, -3.444444444, -1.555555556, -0.7777777778, -3.111111111, -2.444444444], [-4.888888889, -7.444444444, -7.333333333, -3, -1.444444444, 0.8888888889, -0.4444444444], [-4.666666667, -6.111111111, -7, -2.444444444, -0.4444444444, 1.888888889, 1.333333333], [-3.222222222, -3.555555556, -4.666666667, -1.555555556, 0.6666666667, 2.666666667, 2.444444444]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[-14, -2, -9, -12, -4, -13, -8], [9, 8, -9, -10, 9, -2, 8], [10, -6, -14, -11, -4, 12, 5], [-7, -13, 3, 12, -1, 8, -7], [13, -11, 6, -10, -5, -12, -11], [3, -13, 4, 15, -12, -8, 9]], [[11, 11, 3, -9, 12, -15, 9], [-14, -11, 9, 9, -5, 8, -15], [-7, -2, -11, -4, -4, -1, -4], [-3, -10, -10, -1, 3, -12, 2], [-7, -15, -2, -11, 13, 4, 7], [4, -11, -1, -2, -11, 13, -2]]]], "float32")
x = x.transpose(0, 2, 3, 1)
x = run('PAD', [x, np.int32(((0, 0), (1, 1), (1, 1), (0, 0)))], (1, 8, 9, 2), 'PadOptions')
y = run('AVERAGE_POOL_2D', [x], (1, 6, 7, 2), 'Pool2DOptions', padding='VALID', strideH=1, strideW=1, filterHeight=3, filterWidth=3)
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7.3e-06, equal_nan=True)
sys.exit(0 if right else 1)
