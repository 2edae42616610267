# RoiAlign on tvm 0.27.0.post1: wrong values whenever spatial_scale != 1.0 and coordinate_transformation_mode == 'half_pixel'
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import hashlib, math, os, sys
import base64, zlib
import numpy as np, onnx.parser
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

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

X = make_data('distinct', 'float32', (1, 1, 9, 4), 1926166779, False)
rois = np.frombuffer(zlib.decompress(base64.b64decode("eNq9mbFxwzAMRVlnApUutUWETKEypcfICC4wQEZwgQEygguOggFinsUzoqMJ02R+JekoAYT4+e+RDOHrPYSwhLBSCG8fIXxf78/X+2l7Tu2f27PSrf1nuT1HurVfrtfzcv/+tL0vW/uB/sYP2/fHrd3mS+05X46f8qX4cct/Mf1J7add/MMufzD9fVRfii+V+mz80y7/Ydf/nO+y3Ouz/yfXx6a+ler12f6X6kvxuVKf7X+pvonq42f7n+tTM35rYfzU1Dc59dn4pfpS/Jnq+oyN+lRHn+LoUxr1WRu/yZl/dnyf1ac4+rTzr6TPnP9ZfdbGz/6fR/qs+cvkzL+SPu38Wx1/eUaftfFbqT7/8vsj/VMdffJg/5wd/6z5yyv+KY4+dbB/1ubf6vjLK/55dPxTBvtndPTJg/3Tzr+SPq2/jPBPdvSpg/1THX1GGuufs+OfMtg/xdEnD/ZPjz9r/vIf/Klg/oxg/hQwfzJh+dP6C4I/FcyfEcyfAuZPJix/tq6PevlTwfwZwfwpYP5kwvJn6/qolz8VzJ8RzJ8C5k8mLH+2ro96+VPB/BnB/Clg/mTw/mfr+qiXPxXMnxHMnwLmTwbvf7auj3r5U8H8GcH8KWD+ZPD+Z+v6qJc/FcyfEcyfAuZPBu9/jj4/OoLPjyL4/MjjTwHzJ4P3P0efH83g8yMh7PmRx58C5s/+86NfCBmiwQ==")), "float32").copy().reshape((518, 4))
batch_indices = np.resize(np.array([0], "int64"), 518)
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 16]>'
    'case (float[1,1,9,4] X, float[518,4] rois, int64[518] batch_indices) => (float[?,?,?,?] Y) { Y = RoiAlign<output_height=14, output_width=14, spatial_scale=0.25>(X, rois, batch_indices) }')
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'roi_border=clamped': (np.array([-0.117301597, -0.117301597, -0.117301597, -0.117301597, -0.117301597, -0.117301597, -0.1056909906, -0.1056909906, -0.1056909906, -0.1056909906, -0.1056909906, -0.1056909906]), 1.1e-05),
    'roi_border=zeros': (np.array([-0.117301597, -0.117301597, -0.117301597, -0.117301597, -0.117301597, -0.117301597, -0.1056909906, -0.1056909906, -0.1056909906, -0.1056909906, -0.1056909906, -0.1056909906]), 1.1e-05),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X, rois, batch_indices])).numpy()
print("actual:  ", (actual.ravel()[[7920, 24384, 40848, 57312, 73776, 90240, 13403, 29867, 46331, 62795, 79259, 95723]] if actual.shape == (518, 1, 14, 14) else actual.ravel()[:8]).tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == (518, 1, 14, 14) and np.allclose(actual.ravel()[[7920, 24384, 40848, 57312, 73776, 90240, 13403, 29867, 46331, 62795, 79259, 95723]], e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
