# ScatterND on opencv 5.1.0: wrong values in some calls only (flaky)
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import hashlib, math, sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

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

def lay(values, axes, seed, pattern, *numbers):
    """The values with a pattern along these axes."""
    inner = list(range(values.ndim - len(axes), values.ndim))
    moved = np.moveaxis(values, axes, inner).copy()
    if not moved.size:
        return values
    rows = moved.reshape(-1, math.prod(values.shape[axis] for axis in axes))
    def draw(count, limit):
        return (stream.random_raw(count) % limit).astype(np.int64)
    stream = np.random.PCG64(seed + 1)
    with np.errstate(all='ignore'):
        rows[...] = pattern(rows, draw, *numbers)
    return np.moveaxis(moved, inner, axes).copy()

def indices(rows, draw, distinct, backward, *limits):
    """Indices below a limit, or tuples of them, with the last one and those beyond 255 and 32,767."""
    total, shape = (math.prod(limits), (len(rows), rows.shape[1] // len(limits)))
    if distinct:
        steps = range(total // max(1, shape[1]) * 7 // 5 + 2, 2 * total + 4)
        step = next(step for step in steps if math.gcd(step, total) == 1)
        flat = (total - 1 + np.arange(shape[0])[:, None] + step * np.arange(shape[1])) % total
    else:
        flat = draw(math.prod(shape), total).reshape(shape)
        marks = [n for n in (total - 1, 65536, 32768, 256, 128, 0) if n < total]
        flat.ravel()[::-1][:len(marks)] = marks[:flat.size]
    found = np.stack(np.unravel_index(flat, limits), -1)
    found.reshape(-1, len(limits))[1::2] -= np.array(limits) * backward
    return found.reshape(rows.shape)

first = None  # A fault that comes and goes may strike other cells, so the calls are compared with each other too.

for _ in range(10):  # The fault comes and goes.
    data = make_data('positive', 'float32', (4, 3000), 1208994169, False)
    indices_ = lay(make_data('mixed', 'int64', (100, 1), 2149866870, False), [0, 1], 2149866870, indices, False, False, 4)
    updates = make_data('positive', 'float32', (100, 3000), 3311097149, False)
    model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
        'case (float[4,3000] data, int64[100,1] indices, float[100,3000] updates) => (float[?,?] output) { output = ScatterND<reduction="max">(data, indices, updates) }')
    expected = np.array([1.997197151184082, 1.8524540662765503, 1.9577150344848633, 1.9937561750411987, 1.908416748046875, 1.956527829170227, 1.9738608598709106, 1.8840693235397339, 1.9994876384735107, 1.977880597114563, 1.9185917377471924, 1.9946701526641846])
    print("expected:", expected.tolist(), "at", [11729, 11247, 7978, 10929, 11271, 7563, 8965, 10782, 6456, 10950, 10874, 8721], "of", (4, 3000), flush=True)
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
    for _ in range(22):  # The same call again and again, as threads can race.
        net.setInput(data, "data")
        net.setInput(indices_, "indices")
        net.setInput(updates, "updates")
        actual = net.forward(['output'])[0]
        print("actual:  ", (actual.ravel()[[11729, 11247, 7978, 10929, 11271, 7563, 8965, 10782, 6456, 10950, 10874, 8721]] if actual.shape == (4, 3000) else actual.ravel()[:8]).tolist(), actual.dtype, actual.shape)
        right = actual.dtype == "float32" and actual.shape == (4, 3000) and np.array_equal(actual.ravel()[[11729, 11247, 7978, 10929, 11271, 7563, 8965, 10782, 6456, 10950, 10874, 8721]], expected, equal_nan=True)
        first = actual.astype(float) if first is None else first
        if right and not (close := np.isclose(actual.astype(float), first, 0, 0.0, True)).all():
            sys.exit(print("two calls differ at", np.flatnonzero(~close)[:8].tolist()) or 1)
        if not right:
            sys.exit(1)
sys.exit(0)
