# MaxPool on onert 0.2.0.dev250922: wrong values only on the fourth run, when same_padding and strided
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

expected = np.array([[[[1.65076744556427, 1.65076744556427, 1.65076744556427]]]])
print("expected:", expected.tolist(), flush=True)
# run 1 of 4 with X_3=8
earlier_models, models = [], []
x = np.array([[[[1.8856679, 1.1827111, 1.3523196, -1.1607001, -1.8002975, -0.89944285, 1.1867062, -1.0330434]]]], "float32")
x = x.transpose(0, 2, 3, 1)
y = run('MAX_POOL_2D', [x], (1, 1, 3, 1), 'Pool2DOptions', padding='SAME', strideH=1, strideW=3, filterHeight=1, filterWidth=7)
y = y.transpose(0, 3, 1, 2)
actual = y
# run 2 of 4 with X_3=8
earlier_models, models = models, []
x = np.array([[[[-1.7522743, -1.0199838, 1.5789164, 1.1650876, -1.7691844, -0.7226927, -1.7503884, 1.9154102]]]], "float32")
x = x.transpose(0, 2, 3, 1)
y = run('MAX_POOL_2D', [x], (1, 1, 3, 1), 'Pool2DOptions', padding='SAME', strideH=1, strideW=3, filterHeight=1, filterWidth=7)
y = y.transpose(0, 3, 1, 2)
actual = y
# run 3 of 4 with X_3=39
earlier_models, models = models, []
x = np.array([[[[-0.4946721, -0.7949108, 1.2415478, 1.0030307, -0.8761158, -1.5725976, -0.86308426, -1.388239, -1.3447803, -0.63529766, -1.8544995, 1.9763256, 1.6502723, 1.0948093, -1.470006, -1.8480362, 1.2319543, -1.1519911, 1.8164656, 1.2217098, -1.0712068, -0.91690606, 0.9735965, -0.7211789, -0.26086918, 0.7506713, 0.6033459, -1.7531862, -1.7504805, -1.2262434, -1.9776574, 1.8789046, -1.8941494, 0.3308104, 0.99587923, 0.43436906, 0.77136856, 1.014954, 1.6884321]]]], "float32")
x = x.transpose(0, 2, 3, 1)
y = run('MAX_POOL_2D', [x], (1, 1, 13, 1), 'Pool2DOptions', padding='SAME', strideH=1, strideW=3, filterHeight=1, filterWidth=7)
y = y.transpose(0, 3, 1, 2)
actual = y
# run 4 of 4 with X_3=7
earlier_models, models = models, []
x = np.array([[[[-0.6072857, -1.3810161, -1.4527677, 1.6507674, 0.3789015, -1.6049067, -1.4269991]]]], "float32")
x = x.transpose(0, 2, 3, 1)
y = run('MAX_POOL_2D', [x], (1, 1, 3, 1), 'Pool2DOptions', padding='SAME', strideH=1, strideW=3, filterHeight=1, filterWidth=7)
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
