# Resize on litert 2.4.1: Nearest, as most frameworks have it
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

expected = np.array([[[[7, 7, -3, -3, 15, 15, -23, -23], [7, 7, -3, -3, 15, 15, -23, -23], [5, 5, -6, -6, 2, 2, -16, -16], [5, 5, -6, -6, 2, 2, -16, -16], [22, 22, -14, -14, 20, 20, 19, 19], [22, 22, -14, -14, 20, 20, 19, 19]], [[24, 24, 11, 11, -8, -8, -10, -10], [24, 24, 11, 11, -8, -8, -10, -10], [9, 9, 21, 21, 1, 1, 4, 4], [9, 9, 21, 21, 1, 1, 4, 4], [17, 17, 13, 13, -18, -18, -12, -12], [17, 17, 13, 13, -18, -18, -12, -12]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[7, -3, 15, -23], [5, -6, 2, -16], [22, -14, 20, 19]], [[24, 11, -8, -10], [9, 21, 1, 4], [17, 13, -18, -12]]]], "float32")
x = x.transpose(0, 2, 3, 1)
y = run('RESIZE_NEAREST_NEIGHBOR', [x, np.int32((6, 8))], (1, 6, 8, 2), 'ResizeNearestNeighborOptions')
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
