# ReduceSum on megengine 1.13.0: imprecise with more than 4,096 terms of each result (in some cases)
# Exits with 0 once this is fixed. Needs numpy and megengine.
import hashlib, math, sys
import numpy as np
import megengine.functional as F
from megengine import Tensor, _full_sync, set_default_device
set_default_device('multithread2:0')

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

def peaks(rows, draw, sign, height=2):
    """Each row's extreme lies in the last block, beyond a narrow index, or in another place."""
    count, length = rows.shape
    places = [length - 1, 32768 + length % 3, length - 2, 256 + length % 3, length // 2, 0]
    places = [place for place in places if 0 <= place < length]
    if length == 1:
        return rows
    if rows.dtype.kind in 'iu':
        rows, lead = (rows // 2 + 32, (1 + draw(count, 31)).astype(rows.dtype))
    else:
        lead = height + draw(count, 1024) / 512
    extremes = rows.max() + lead if sign > 0 else rows.min() - lead
    rows[np.arange(count), np.resize(places, count)] = extremes
    return rows

expected = np.array([-51.786865234375])
atol = np.array([1.5950366340724356])
print("expected:", expected.tolist(), flush=True)
x = Tensor(lay(make_data('small', 'float16', (4097,), 2865960930, False), [0], 2865960930, peaks, 1, 30))
y = F.sum(x, axis=0, keepdims=True).numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
