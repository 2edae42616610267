# MaxPool on litert 2.4.1: SAME_UPPER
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

expected = np.array([[[[67, 83, 75, 75], [76, 83, 81, 81], [76, 76, 59, 39]], [[57, 84, 74, 74], [57, 84, 74, 79], [33, 61, 68, 79]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[67, 27, -44, 46, 51, -34, -20], [65, -11, 53, -63, -69, 9, 70], [-72, 38, 83, 43, 1, 75, -32], [54, 35, -60, -28, -37, 81, 24], [-29, 76, 71, -73, -77, -56, -15], [-36, 40, -52, 59, -55, -45, 39]], [[-12, -66, 31, -8, -18, 62, 14], [-58, 16, -42, 2, 64, -26, 6], [-22, 57, 84, -7, -25, 74, 10], [-13, 5, 41, 47, -21, -49, -3], [-82, -80, 23, 61, 68, -78, 79], [33, 19, 17, 48, -50, -4, -30]]]], "float32")
x = x.transpose(0, 2, 3, 1)
y = run('MAX_POOL_2D', [x], (1, 3, 4, 2), 'Pool2DOptions', padding='SAME', strideH=2, strideW=2, filterHeight=3, filterWidth=3)
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
