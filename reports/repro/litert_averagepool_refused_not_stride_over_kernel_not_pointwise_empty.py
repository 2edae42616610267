# AveragePool on litert 2.4.1: refused whenever not stride_over_kernel and not pointwise and empty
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

expected = np.zeros((0, 1, 1))
print("expected:", expected.tolist(), flush=True)
x = np.zeros((0, 1, 2), "float32")
x = x.reshape(*x.shape, 1)
x = x.transpose(0, 2, 3, 1)
y = run('AVERAGE_POOL_2D', [x], (0, 1, 1, 1), 'Pool2DOptions', padding='VALID', strideH=1, strideW=1, filterHeight=2, filterWidth=1)
y = y.transpose(0, 3, 1, 2)
y = y[:, :, :, 0]
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
