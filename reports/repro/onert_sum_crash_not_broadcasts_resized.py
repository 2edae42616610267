# Sum on onert 0.2.0.dev250922: crashes after a run at another size, when not broadcasts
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

expected = np.array([[[1.094232619], [0.7384807765], [0.3690342605], [0.3822471797], [-2.698310733], [-2.545677304], [0.8765605092]]])
print("expected:", expected.tolist(), flush=True)
# run 1 of 3 with rows=1
earlier_models, models = [], []
x0 = np.array([[[-1.6390516]]], "float32")
x1 = np.array([[[-1.3717585]]], "float32")
y = run('ADD_N', [x0, x1], (1, 1, 1), fed=(0, 1))
actual = y
# run 2 of 3 with rows=1
earlier_models, models = models, []
x0 = np.array([[[-0.6812709]]], "float32")
x1 = np.array([[[-1.3123679]]], "float32")
y = run('ADD_N', [x0, x1], (1, 1, 1), fed=(0, 1))
actual = y
# run 3 of 3 with rows=7
earlier_models, models = models, []
x0 = np.array([[[0.81500417], [0.43000224], [0.73886967], [0.769772], [-1.9850203], [-1.8613036], [-0.7724435]]], "float32")
x1 = np.array([[[0.27922845], [0.30847853], [-0.3698354], [-0.3875248], [-0.71329045], [-0.68437374], [1.649004]]], "float32")
y = run('ADD_N', [x0, x1], (1, 7, 1), fed=(0, 1))
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.5e-07, equal_nan=True)
sys.exit(0 if right else 1)
