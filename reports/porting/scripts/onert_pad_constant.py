# Pad on onert 0.2.0.dev250922: A constant
# Exits with 0 if the result is right. Needs numpy, onert and circle-schema.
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

expected = np.array([[[[7, 7, 31, -5, 38, -17, 7], [7, 7, -44, -41, 45, 42, 7], [7, 7, 4, 10, -34, -2, 7], [7, 7, 7, 7, 7, 7, 7], [7, 7, 7, 7, 7, 7, 7]], [[7, 7, 19, 15, -33, -12, 7], [7, 7, 35, -11, 26, -27, 7], [7, 7, -1, 28, 30, 25, 7], [7, 7, 7, 7, 7, 7, 7], [7, 7, 7, 7, 7, 7, 7]]], [[[7, 7, -21, 36, 48, 32, 7], [7, 7, -37, 6, -20, 9, 7], [7, 7, -29, -22, 46, 39, 7], [7, 7, 7, 7, 7, 7, 7], [7, 7, 7, 7, 7, 7, 7]], [[7, 7, -24, -16, -7, 14, 7], [7, 7, 43, 40, 47, -13, 7], [7, 7, 3, 23, -8, -18, 7], [7, 7, 7, 7, 7, 7, 7], [7, 7, 7, 7, 7, 7, 7]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[31, -5, 38, -17], [-44, -41, 45, 42], [4, 10, -34, -2]], [[19, 15, -33, -12], [35, -11, 26, -27], [-1, 28, 30, 25]]], [[[-21, 36, 48, 32], [-37, 6, -20, 9], [-29, -22, 46, 39]], [[-24, -16, -7, 14], [43, 40, 47, -13], [3, 23, -8, -18]]]], "float32")
value = np.array(7, "float32")
y = run('PADV2', [x, np.int32(((0, 0), (0, 0), (0, 2), (2, 1))), value.reshape(1)], (2, 2, 5, 7), 'PadV2Options')
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
