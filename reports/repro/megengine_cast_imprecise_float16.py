# Cast on megengine 1.13.0: imprecise on some inputs when to == 'float16'
# Exits with 0 once this is fixed. Needs numpy and megengine.
import hashlib, math, sys
import numpy as np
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

expected = np.array([0.6669921875])
print("expected:", expected.tolist(), "at", [675], "of", (1023,), flush=True)
x = Tensor(make_data('mixed', 'float32', (1023,), 4228758062, False))
y = x.astype('float16').numpy()
actual = y
_full_sync()  # It raises any error that waits in the queue.
print("actual:  ", (actual.ravel()[[675]] if actual.shape == (1023,) else actual.ravel()[:8]).tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == (1023,) and np.array_equal(actual.ravel()[[675]].astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
