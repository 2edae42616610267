# Resize on onert 0.2.0.dev250922: Linear with align_corners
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

expected = np.array([[[[15, 14.57142857, 14.14285714, 11.14285714, 6.857142857, 4, 4, 4], [5.4, 5.485714286, 5.571428571, 4.228571429, 2.171428571, 1.371428571, 3.085714286, 4.8], [-4.2, -3.6, -3, -2.685714286, -2.514285714, -1.257142857, 2.171428571, 5.6], [-9.6, -6.771428571, -3.942857143, -3.685714286, -4.714285714, -3.571428571, 1.914285714, 7.4], [-10.8, -4.028571429, 2.742857143, 1.228571429, -4.428571429, -5.571428571, 2.314285714, 10.2], [-12, -1.285714286, 9.428571429, 6.142857143, -4.142857143, -7.571428571, 2.714285714, 13]], [[1, -0.7142857143, -2.428571429, -4.142857143, -5.857142857, -7.571428571, -9.285714286, -11], [1, 2.028571429, 3.057142857, -0.2571428571, -5.742857143, -9.457142857, -9.628571429, -9.8], [1, 4.771428571, 8.542857143, 3.628571429, -5.628571429, -11.34285714, -9.971428571, -8.6], [3, 5.485714286, 7.971428571, 2.514285714, -6.914285714, -11.94285714, -8.171428571, -4.4], [7, 4.171428571, 1.342857143, -3.6, -9.6, -11.25714286, -4.228571429, 2.8], [11, 2.857142857, -5.285714286, -9.714285714, -12.28571429, -10.57142857, -0.2857142857, 10]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[15, 14, 4, 4], [-9, -7, -4, 6], [-12, 13, -11, 13]], [[1, -3, -7, -11], [1, 13, -13, -8], [11, -8, -14, 10]]]], "float32")
x = x.transpose(0, 2, 3, 1)
y = run('RESIZE_BILINEAR', [x, np.int32((6, 8))], (1, 6, 8, 2), 'ResizeBilinearOptions', alignCorners=True)
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.0001, equal_nan=True)
sys.exit(0 if right else 1)
