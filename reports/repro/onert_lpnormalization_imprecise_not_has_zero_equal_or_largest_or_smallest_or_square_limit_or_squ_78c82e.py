# LpNormalization on onert 0.2.0.dev250922: imprecise whenever not has_zero and pattern in ['equal', 'largest', 'smallest', 'square_limit', 'square_underflow']
# Exits with 0 once this is fixed. Needs numpy, onert and circle-schema.
import os, sys
import numpy as np
os.environ.update(NUM_THREADS="2")
import flatbuffers, onert, tempfile
from circle_schema import circle
from onert.native.libnnfw_api_pybind import prepare_config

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
    arrays = [np.array(inputs[n], order="C") for n in fed]
    if earlier_models:
        session = earlier_models.pop(0)
        for n, array in enumerate(arrays):
            if list((info := session.input_tensorinfo(n)).dims) != list(array.shape):
                info.dims = list(array.shape)
                session.set_input_tensorinfo(n, info)
    else:
        with tempfile.NamedTemporaryFile(suffix=".circle", buffering=0) as file:
            file.write(write_model(lambda n: getattr(getattr(circle, n.removesuffix("T")), n), b"CIR0", operator, inputs, *rest, fed=fed, more=more, **named))
            session = onert.infer.session(file.name, 'cpu')
        session.set_prepare_config(prepare_config.ENABLE_INTERNAL_OUTPUT_ALLOC)
        session.prepare()
    models.append(session)
    for n, array in enumerate(arrays):
        session.set_input(n, array)
    session.run()
    outputs = [session.get_output(n).copy() for n in range(1 + len(more))]
    return outputs if more else outputs[0]

expected = np.array([[-1]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[-8.5070587e+37]], "float32")
x = x.transpose(1, 0)
y = run('L2_NORMALIZATION', [x], (1, 1), 'L2NormOptions')
y = y.transpose(1, 0)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.3e-06, equal_nan=True)
sys.exit(0 if right else 1)
