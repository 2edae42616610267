# DepthToSpace on onert 0.2.0.dev250922: crashes after a run at another size (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onert and circle-schema.
import hashlib, math, os, sys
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

def make_data(recipe, dtype, shape, key, exact):
    """A tensor that depends on `key` alone. `exact` data are small whole numbers."""
    kind, count = (np.dtype(dtype), math.prod(shape))
    if isinstance(key, int):
        bits = np.random.PCG64(key).random_raw(count)
    else:
        bits = np.frombuffer(hashlib.shake_128(key.encode()).digest(8 * count), '<u8')
    floating, signed = ('float' in dtype, not dtype.startswith('u'))
    if dtype == 'bool':
        return (bits % 2 == 1).reshape(shape)
    width = int(dtype.partition('_')[0].lstrip('bfloatuin'))
    if width < 8 or (floating and width == 8):
        every = np.arange(2 ** width, dtype=np.uint8).view(kind)
        every = every[np.isfinite(every.astype(np.float32))]
        return every[bits % len(every)].reshape(shape)
    sign = (bits.astype(np.int8) & 1 | (not signed)) * 2 - 1
    draw = (bits >> 8).view(np.int64)
    if recipe == 'extreme':
        if floating:
            top = 255 * 2.0 ** 120 if dtype == 'bfloat16' else float(np.finfo(kind).max)
            ends = [top, top / 3, 1, -1, -top]
        else:
            info = np.iinfo(kind)
            ends = [info.max, info.max - 1, 1, 0, info.min + 1, info.min]
        return np.array(ends, kind)[draw % len(ends)].reshape(shape)
    if recipe == 'large':
        base = 8 if floating else 48 if width == 8 else 2 ** (width - 7)
        values = (base + draw % (112 if floating else 6)) * sign
    elif floating and recipe in ('tiny', 'wide'):
        steps = 2 ** (draw % 12 + 1)
        low, span = (-13 if width == 16 else -30, 9) if recipe == 'tiny' else (-12, 27 + width // 8)
        values = np.ldexp(1 + (draw >> 8) % steps / steps, low + (draw >> 24) % span) * sign
        values = np.clip(values, -65504, 65504) if dtype == 'float16' else values
    elif floating and recipe == 'unit':
        values = ((draw % 4 + 1) / 4 if exact else (draw % 2 ** 30 + 1) / 2 ** 30) * sign
    elif floating and recipe == 'halves':
        values = draw % 8 / 2 * sign
    elif recipe in ('small', 'positive', 'unit', 'halves', 'sparse', 'tiny') and (exact or not floating):
        values = (draw % (3 if exact else 9) + 1) * sign
    elif recipe == 'repeated' or (exact and recipe in ('mixed', 'narrow', 'varied')):
        levels = 15 if recipe == 'varied' else 3
        values = (draw % levels + 1).astype(np.int8) * (1 if recipe == 'repeated' else sign)
        values += 30 if recipe == 'varied' and (not signed) else 0
    elif exact:
        values = (np.argsort(bits, kind='stable') % 120 + 1) * sign
    elif floating:
        values = np.copysign((draw >> 3) * (1.75 / 2 ** 53) + 0.25, sign)
    elif recipe == 'varied':
        values = (draw % 96).astype(np.int16) - (48 if signed else -80)
    elif recipe == 'narrow':
        values = (draw & 127).astype(np.int16) - (64 if signed else 0)
    else:
        values = bits >> 64 - width
    values = values.astype(kind)
    if recipe == 'positive':
        values = abs(values)
    if recipe == 'sparse':
        values[(bits >> 4) % 2 == 0] = 0
    if recipe == 'negative' and signed:
        values = np.where(values > 0, -values, values - (values == 0)).astype(kind)
    if recipe == 'lowest':
        values[(bits >> 4) % 4 > 0] = -np.inf if floating else np.iinfo(kind).min
    if recipe == 'special' and floating:
        for slot, special in enumerate([np.nan, np.inf, -np.inf, -0.0]):
            values[(bits >> 4) % 8 == slot] = special
    return values.reshape(shape)

expected = np.array([0.8737788796424866, 0.3178457021713257, -0.7913891077041626, -0.5361112356185913, 1.1040370464324951, -1.6637433767318726, 0.926810622215271, -0.6536244750022888])
print("expected:", expected.tolist(), "at", [0, 1, 2, 3, 4, 5, 6, 7], "of", (2, 2, 38, 6), flush=True)
# run 1 of 3 with rows=3
earlier_models, models = [], []
x = make_data('distinct', 'float32', (2, 8, 3, 3), 2522182350, False)
x = x.transpose(0, 2, 3, 1)
y = run('DEPTH_TO_SPACE', [x], (2, 6, 6, 2), 'DepthToSpaceOptions', blockSize=2)
y = y.transpose(0, 3, 1, 2)
actual = y
# run 2 of 3 with rows=3
earlier_models, models = models, []
x = make_data('distinct', 'float32', (2, 8, 3, 3), 3915994669, False)
x = x.transpose(0, 2, 3, 1)
y = run('DEPTH_TO_SPACE', [x], (2, 6, 6, 2), 'DepthToSpaceOptions', blockSize=2)
y = y.transpose(0, 3, 1, 2)
actual = y
# run 3 of 3 with rows=19
earlier_models, models = models, []
x = make_data('distinct', 'float32', (2, 8, 19, 3), 1885341591, False)
x = x.transpose(0, 2, 3, 1)
y = run('DEPTH_TO_SPACE', [x], (2, 38, 6, 2), 'DepthToSpaceOptions', blockSize=2)
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", (actual.ravel()[[0, 1, 2, 3, 4, 5, 6, 7]] if actual.shape == (2, 2, 38, 6) else actual.ravel()[:8]).tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == (2, 2, 38, 6) and np.array_equal(actual.ravel()[[0, 1, 2, 3, 4, 5, 6, 7]], expected, equal_nan=True)
sys.exit(0 if right else 1)
