# Conv on litert 2.4.1: Groups, strides, pads and a bias
# Exits with 0 if the result is right. Needs numpy and ai-edge-litert.
import sys
import numpy as np
import flatbuffers
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter, OpResolverType

def write_model(find, identifier, operator, inputs, shape, options, quantization=(), fed=0, **fields):
    """A model of one operator, whose inputs are constants but for number `fed`."""
    def table(kind, **values):
        made = find(kind + 'T')()
        vars(made).update(values)
        return made
    arrays = [*inputs, np.empty(shape, inputs[fed].dtype)]
    plain = [([1.0], [0], 0) if a.dtype in ('int8', 'uint8', 'int16') else None for a in arrays]
    steps = [q and table('QuantizationParameters', scale=q[0], zeroPoint=q[1], quantizedDimension=q[2]) for q in quantization or plain]
    types = [getattr(find('TensorType'), a.dtype.name.upper()) for a in arrays]
    tensors = [table('Tensor', name=f't{n}', shape=list(a.shape), type=types[n], buffer=0 if n in (fed, len(inputs)) else n + 1, quantization=steps[n]) for n, a in enumerate(arrays)]
    buffers = [table('Buffer'), *(table('Buffer', data=np.frombuffer(a.tobytes(), 'uint8')) for a in inputs)]
    fields = {name: {'SAME': 0, 'VALID': 1, 'REFLECT': 0}.get(value, value) for name, value in fields.items()}
    node = table('Operator', inputs=list(range(len(inputs))), outputs=[len(inputs)], builtinOptionsType=getattr(find('BuiltinOptions'), options), builtinOptions=table(options, **fields))
    graph = table('SubGraph', tensors=tensors, inputs=[fed], outputs=[len(inputs)], operators=[node])
    code = getattr(find('BuiltinOperator'), operator)
    codes = [table('OperatorCode', builtinCode=code, deprecatedBuiltinCode=min(code, 127))]
    model = table('Model', version=3, operatorCodes=codes, subgraphs=[graph], buffers=buffers)
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), identifier)
    return bytes(builder.Output())

def run(operator, inputs, *rest, fed=0, **named):
    model = write_model(lambda name: getattr(schema, name), b"TFL3", operator, inputs, *rest, fed=fed, **named)
    interpreter = Interpreter(model_content=model, experimental_op_resolver_type=OpResolverType.AUTO)
    interpreter.allocate_tensors()
    interpreter.set_tensor(fed, np.ascontiguousarray(inputs[fed]))
    interpreter.invoke()
    return interpreter.get_tensor(len(inputs))

expected = np.array([[[[23, -7, -10, 18], [-4, -13, 4, 7], [-6, 25, -16, -8]], [[-14, 37, -4, 6], [24, -30, 2, 31], [4, -16, 2, 6]], [[-9, 4, -4, 11], [4, -23, 15, 13], [22, 10, -21, -5]], [[2, 12, 3, -14], [2, 3, -3, -2], [5, -5, -23, 0]], [[10, -7, -5, -3], [-5, 10, 31, -26], [4, 42, 6, 24]], [[14, -12, 16, -8], [7, -25, 23, 41], [-35, 21, -27, 28]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[-3, -3, -3, -1, 1, 3, 2], [-3, -3, -1, 2, 1, -2, -3], [2, -3, 1, -3, 2, 2, 3], [-3, -3, 3, -2, 2, -1, -3], [3, 1, -2, 2, -2, -2, -1], [-3, -2, -2, 1, 2, 2, 3]], [[-1, -2, 1, 3, 1, 1, 3], [3, 2, -2, 2, 3, -1, -2], [1, 1, 2, 1, 2, -2, 2], [-3, 3, 3, -1, -3, 3, -3], [-1, 2, 1, -3, 3, -3, -3], [2, 2, 2, 2, 3, 2, -2]], [[3, -2, -2, 1, 3, 2, 1], [-3, -3, 2, -3, 3, 2, -1], [-3, 2, 1, 2, -1, -2, 1], [3, -1, -1, 2, 3, -3, -1], [1, 3, -1, -2, -3, 1, 3], [-3, 1, 2, -1, -3, 2, 1]], [[-2, 1, -2, 1, 3, 2, 1], [1, -3, -2, 3, 2, -3, -3], [2, -3, -3, 3, 2, -3, 3], [1, -1, -3, 3, -3, -1, -2], [-1, -2, 2, -1, -2, -2, 1], [3, 2, 1, 3, -1, 1, 1]]]], "float32")
w = np.array([[[[-1, -1, 3], [3, -3, 2], [-3, -2, -3]], [[1, -2, -2], [3, -1, -3], [-1, -2, 3]]], [[[3, -3, -1], [-2, -2, 2], [2, -3, 3]], [[-3, 2, 2], [-3, 3, 1], [3, -3, -1]]], [[[1, 3, -3], [1, 3, 2], [-2, -2, -1]], [[1, -2, -3], [-1, -2, 2], [1, -1, 2]]], [[[-1, 2, 1], [-2, 1, 2], [-1, 3, -2]], [[-3, 2, 3], [-1, -2, -3], [-1, 1, -2]]], [[[-3, 1, -2], [2, 1, -2], [2, 1, -3]], [[1, -3, 3], [2, -1, -2], [3, 2, 2]]], [[[-3, -3, 3], [-1, 3, -3], [-3, 1, -2]], [[-1, -3, -2], [-3, 3, -3], [1, -2, -3]]]], "float32")
b = np.array([-2, 2, -2, -2, 1, -2], "float32")
x = x.transpose(0, 2, 3, 1)
w = w.transpose(0, 2, 3, 1)
x = run('PAD', [x, np.int32(((0, 0), (1, 1), (1, 1), (0, 0)))], (1, 8, 9, 4), 'PadOptions')
y = run('CONV_2D', [x, w, b], (1, 3, 4, 6), 'Conv2DOptions', padding='VALID', strideH=2, strideW=2)
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.0001, equal_nan=True)
sys.exit(0 if right else 1)
