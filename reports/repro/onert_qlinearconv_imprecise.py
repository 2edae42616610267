# QLinearConv on onert 0.2.0.dev250922: imprecise always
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

expected = np.array([[[[139, 67, 101, 117, 164], [91, 113, 79, 151, 127], [98, 116, 97, 150, 110]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[86, 20, 51, 2, 84, 75, 109], [54, 51, 81, 96, 14, 115, 70], [37, 96, 39, 32, 35, 42, 28], [48, 16, 2, 56, 71, 123, 92], [73, 115, 126, 104, 115, 36, 0]]]], "uint8")
w = np.array([[[[101, 56, 117], [93, 75, 84], [9, 95, 31]]]], "uint8")
x = x.transpose(0, 2, 3, 1)
w = w.transpose(0, 2, 3, 1)
y = run('CONV_2D', [x, w, np.zeros(1, "int32")], (1, 3, 5, 1), 'Conv2DOptions', padding='VALID', strideH=1, strideW=1, quantization=(((0.4000000059604645,), (59,), 0), ((0.30000001192092896,), (0,), 0), ((0.120000006556511,), (0,), 0), ((20.799999237060547,), (121,), 0)))
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
