# Pad on litert 2.4.1: Reflection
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

expected = np.array([[[[-28, -12, -29, -12, -28, -25, -28], [-32, 7, 41, 7, -32, 24, -32], [34, 42, 21, 42, 34, 45, 34], [-32, 7, 41, 7, -32, 24, -32], [-28, -12, -29, -12, -28, -25, -28]], [[-37, 4, 22, 4, -37, -23, -37], [-27, 1, -31, 1, -27, -26, -27], [-30, 10, -36, 10, -30, -48, -30], [-27, 1, -31, 1, -27, -26, -27], [-37, 4, 22, 4, -37, -23, -37]]], [[[-3, -17, 20, -17, -3, -40, -3], [13, 44, 9, 44, 13, 35, 13], [-19, 39, 38, 39, -19, 5, -19], [13, 44, 9, 44, 13, 35, 13], [-3, -17, 20, -17, -3, -40, -3]], [[-2, -8, 16, -8, -2, -11, -2], [-6, 18, 47, 18, -6, -14, -6], [-43, 33, -46, 33, -43, -15, -43], [-6, 18, 47, 18, -6, -14, -6], [-2, -8, 16, -8, -2, -11, -2]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[-29, -12, -28, -25], [41, 7, -32, 24], [21, 42, 34, 45]], [[22, 4, -37, -23], [-31, 1, -27, -26], [-36, 10, -30, -48]]], [[[20, -17, -3, -40], [9, 44, 13, 35], [38, 39, -19, 5]], [[16, -8, -2, -11], [47, 18, -6, -14], [-46, 33, -43, -15]]]], "float32")
y = run('MIRROR_PAD', [x, np.int32(((0, 0), (0, 0), (0, 2), (2, 1)))], (2, 2, 5, 7), 'MirrorPadOptions', mode='REFLECT')
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
