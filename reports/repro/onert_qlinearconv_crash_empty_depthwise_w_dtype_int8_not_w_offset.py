# QLinearConv on onert 0.2.0.dev250922: crashes whenever empty and depthwise and w_dtype == 'int8' and not w_offset
# Exits with 0 once this is fixed. Needs numpy, onert and circle-schema.
import sys
import numpy as np
import flatbuffers, onert, tempfile
from circle_schema import circle
from onert.native.libnnfw_api_pybind import prepare_config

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
    with tempfile.NamedTemporaryFile(suffix=".circle", buffering=0) as file:
        file.write(write_model(lambda n: getattr(getattr(circle, n.removesuffix("T")), n), b"CIR0", operator, inputs, *rest, fed=fed, **named))
        session = onert.infer.session(file.name, 'cpu')
    session.set_prepare_config(prepare_config.ENABLE_INTERNAL_OUTPUT_ALLOC)
    session.prepare()
    array = np.ascontiguousarray(inputs[fed])
    session.set_input(0, array)
    session.run()
    return session.get_output(0).copy()

expected = np.zeros((0, 2, 1))
print("expected:", expected.tolist(), flush=True)
x = np.zeros((0, 2, 1), "int8")
w = np.array([[[1]], [[2]]], "int8")
x = x.reshape(*x.shape, 1)
w = w.reshape(*w.shape, 1)
x = x.transpose(0, 2, 3, 1)
w = w.transpose(1, 2, 3, 0)
y = run('DEPTHWISE_CONV_2D', [x, w, np.zeros(2, "int32")], (0, 1, 1, 2), 'DepthwiseConv2DOptions', padding='VALID', strideH=1, strideW=1, depthMultiplier=1, quantization=(((0.4000000059604645,), (0,), 0), ((0.30000001192092896,), (0,), 3), ((0.120000006556511,), (0,), 0), ((1.600000023841858,), (0,), 0)))
y = y.transpose(0, 3, 1, 2)
y = y[:, :, :, 0]
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
