# AveragePool on onert 0.2.0.dev250922: Pads that do not count
# Exits with 0 if the result is right. Needs numpy, onert and circle-schema.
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

expected = np.array([[[[3.5, 0, 1, 0.3333333333, 4, 4.666666667, 9], [7.166666667, 2.666666667, 3.222222222, 2.666666667, 4, 2.888888889, 3.333333333], [3.5, -0.4444444444, -0.3333333333, 0.2222222222, 2.333333333, 0.8888888889, -0.6666666667], [4, 1.777777778, 3.111111111, 3.777777778, 4, -0.5555555556, -4.666666667], [-2, -3.111111111, -1.111111111, 1.111111111, 4.666666667, 1.777777778, -0.5], [0.5, -0.3333333333, 2, 5.666666667, 8.333333333, 4.5, 0.75]], [[5.5, 3.833333333, 0.3333333333, -4, -5.166666667, -1, 0], [-0.5, 0.7777777778, -1.111111111, -4.111111111, -4.777777778, 0.6666666667, 3.833333333], [-1.166666667, -2.222222222, -4.666666667, -2.888888889, 1.444444444, 5.777777778, 7.833333333], [0, -2, -3.666666667, -2.555555556, 2.888888889, 5.333333333, 7.5], [2.5, -0.6666666667, -2.222222222, 0, 5.333333333, 5.777777778, 7], [2.75, 0.5, 0.1666666667, 0.1666666667, 4.5, 5.166666667, 8.5]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[7, 1, -6, 15, -11, 3, 15], [11, -5, -8, 9, 3, 5, 13], [14, 15, -5, 13, 14, -15, -1], [-11, -3, -12, -7, -5, 4, -10], [4, 5, 9, 13, 14, 5, -11], [-4, -3, -13, 1, 10, 7, 2]], [[-6, 14, 10, -13, -9, -13, -3], [8, 6, -9, -6, 3, 7, 9], [-15, -10, 9, -11, -11, 10, 13], [11, -7, -13, -1, 13, 9, -1], [11, 10, -14, 4, 1, 12, 2], [3, -13, 6, 8, -4, 6, 14]]]], "float32")
x = x.transpose(0, 2, 3, 1)
y = run('AVERAGE_POOL_2D', [x], (1, 6, 7, 2), 'Pool2DOptions', padding='SAME', strideH=1, strideW=1, filterHeight=3, filterWidth=3)
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=8.4e-06, equal_nan=True)
sys.exit(0 if right else 1)
