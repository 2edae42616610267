# TopK on onnxruntime==1.24.4 1.24.4: wrong values whenever not finite and not takes_one and pattern == 'nan'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import hashlib, math, os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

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
    values: Any
    draw = (bits >> 8).view(np.int64)
    if recipe == 'extreme':
        ends: list[Any]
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
    rows = moved.reshape(-1, math.prod((values.shape[axis] for axis in axes)))
    def draw(count, limit):
        return (stream.random_raw(count) % limit).astype(np.int64)
    stream = np.random.PCG64(seed + 1)
    with np.errstate(all='ignore'):
        rows[...] = pattern(rows, draw, *numbers)
    return np.moveaxis(moved, inner, axes).copy()

def lone(rows, draw, value, turn):
    """One `value` in three of four rows: in turn in the first, a middle and the last place."""
    count, length = rows.shape
    number = np.flatnonzero(np.arange(count) % 4 < 3)
    middle = (1 + draw(len(number), max(1, length - 2))) % length
    rows[number, np.choose((number + turn) % 3, [0, middle, length - 1])] = float(value)
    return rows

X = lay(make_data('distinct', 'float32', (300, 3), 4068309896, False), [1], 4068309896, lone, 'nan', 1)
K = np.array([2], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[300,3] X) => (float[?,?] Values, int64[?,?] Indices) { Values, Indices = TopK(X, K) }')
model.graph.initializer.extend([from_array(K, "K")])
expected = np.array([[0.9485983848571777, np.nan, 1.6166316270828247, 0.3110697865486145, np.nan, 0.557323694229126, np.nan, 1.0235421657562256, 1.4952785968780518, np.nan, 1.1752293109893799, np.nan], [-1.6670254468917847, 1.6166316270828247, -1.1148356199264526, -0.7806963324546814, 0.557323694229126, 0.33840644359588623, 1.0235421657562256, -1.2076681852340698, -1.2243776321411133, 1.1752293109893799, 0.7266971468925476, 1.0066287517547607], [0.9485983848571777, np.nan, 1.6166316270828247, 0.3110697865486145, np.nan, 0.557323694229126, np.nan, 1.0235421657562256, 1.4952785968780518, np.nan, 1.1752293109893799, np.nan]])  # Each element may take any of these.
print("expected:", expected.tolist(), "at", [1, 12, 13, 19, 24, 25, 36, 37, 43, 48, 49, 60], "of", (300, 2), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", (actual.ravel()[[1, 12, 13, 19, 24, 25, 36, 37, 43, 48, 49, 60]] if actual.shape == (300, 2) else actual.ravel()[:8]).tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == (300, 2) and (np.isclose(actual.ravel()[[1, 12, 13, 19, 24, 25, 36, 37, 43, 48, 49, 60]], expected, 0, np.minimum(0, 1e300), True) | np.isinf(0)).any(0).all()
sys.exit(0 if right else 1)
