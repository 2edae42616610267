# QLinearConv on litert 2.4.1: imprecise when depthwise and w_offset
# Exits with 0 once this is fixed. Needs numpy and ai-edge-litert.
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

expected = np.array([[[[-50, 20, 14, -29, -26], [71, -28, -19, 41, 37], [-51, 41, -79, 61, -48], [127, -128, 127, -128, 127]]], [[[-50, 20, 13, -29, -26], [71, -28, -19, 41, 37], [-51, 41, -79, 61, -48], [127, -128, 127, -128, 127]]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
x = np.array([[[56, -22, -15, 32, 29], [-40, 32, -62, 48, -38]]], "int8")
w = np.array([[[-9]], [[20]], [[20]], [[-63]]], "int8")
x = (x.astype("int16") + 128).astype("uint8")
w = (w.astype("int16") + 128).astype("uint8")
x = x.reshape(*x.shape, 1)
w = w.reshape(*w.shape, 1)
x = x.transpose(0, 2, 3, 1)
w = w.transpose(1, 2, 3, 0)
y = run('DEPTHWISE_CONV_2D', [x, w, np.zeros(4, "int32")], (1, 5, 1, 4), 'DepthwiseConv2DOptions', padding='VALID', strideH=1, strideW=1, depthMultiplier=2, quantization=(((0.4000000059604645,), (128,), 0), ((0.30000001192092896,), (131,), 3), ((0.120000006556511,), (0,), 0), ((1.600000023841858,), (128,), 0)))
y = y.transpose(0, 3, 1, 2)
y = y[:, :, :, 0]
y = (y.astype("int16") - 128).astype("int8")
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(0, 1e300), True) | np.isinf(0)).any(0).all()
sys.exit(0 if right else 1)
