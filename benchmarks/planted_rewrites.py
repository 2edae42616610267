"""Passes of an optimizer that each forget one condition, which their docstrings name."""

import numpy as np

from planted_graph import Chain, Twins, rewrite

PADDED_POOL = """
g (float[1,2,4] x) => (float[?,?,?] y) <int64[6] pads = {0,0,1, 0,0,1}> {
    t = Pad(x, pads)
    y = AveragePool<kernel_shape = [3], pads = [%s]>(t)
}"""


@rewrite(Chain("Pad", "AveragePool"), PADDED_POOL % "0,0", PADDED_POOL % "1,0")
def pad_into_average_pool(graph, pad, pool):
    """An attribute: the pool's own padding does not count without count_include_pad."""
    pads = pad.get("pads") if graph.opset < 11 else graph.constant(pad.input(1))
    value = graph.constant(pad.input(2), pad.get("value", 0))
    is_plain = pad.get("mode", b"constant") == b"constant" and not pad.input(3)
    if pads is None or value is None or np.any(value) or not is_plain:
        return False
    if pool.get("auto_pad", b"NOTSET") != b"NOTSET" or pool.get("ceil_mode") or graph.opset < 7:
        return False
    pads, kernel = np.reshape(pads, (2, -1)), pool.get("kernel_shape")
    total = pads[:, 2:] + np.reshape(pool.get("pads", [0, 0] * len(kernel)), (2, -1))
    is_empty = 0 in (graph.shape(pad.input(0)) or [0])
    if pads[:, :2].any() or pads.min() < 0 or (total >= kernel).any() or is_empty:
        return False
    merged = {**pool.attributes, "pads": total.ravel().tolist(), "count_include_pad": 1}
    graph.replace(pool, "AveragePool", pad.inputs[:1], **merged)
    return True


NORMALIZED_DECONVOLUTION = """
g (float[1,2,3] x) => (float[?,?,?] y)
<float[2,%s,1] w = {%s}, float[2] scale = {2,3}, float[2] b = {1,-1}, float[2] var = {4,1}> {
    t = ConvTranspose<group = %s>(x, w)
    y = BatchNormalization(t, scale, b, b, var)
}"""


@rewrite(
    Chain("ConvTranspose", "BatchNormalization"),
    NORMALIZED_DECONVOLUTION % (2, "1,2,3,4", 1),
    NORMALIZED_DECONVOLUTION % (1, "1,2", 2),
)
def batch_norm_into_conv_transpose(graph, conv, norm):
    """An attribute: the second axis of the weights has the channels of only one group."""
    w, bias = graph.constant(conv.input(1)), graph.constant(conv.input(2), 0)
    values = [graph.constant(name) for name in norm.inputs[1:]]
    if any(v is None for v in (w, bias, *values)) or norm.get("training_mode") or norm.outputs[1:]:
        return False
    scale, shift, mean, variance = (v.astype(np.float64) for v in values)
    if w.dtype != np.float32 or scale.ndim != 1:
        return False
    factor = scale / np.sqrt(variance + norm.get("epsilon", 1e-5))
    scaled = w * factor[: w.shape[1]].reshape(-1, *[1] * (w.ndim - 2))
    folded = [graph.add_constant(v, w.dtype) for v in (scaled, (bias - mean) * factor + shift)]
    graph.replace(norm, "ConvTranspose", [conv.input(0), *folded], **conv.attributes)
    return True


TWO_SLICES = """
g (float[5,5] x) => (float[?,?] y)
<int64[1] zero = {0}, int64[1] one = {1}, int64[1] two = {2}, int64[1] four = {4}> {
    t = Slice(x, one, four, zero%s)
    y = Slice(t, zero, four, one, two)
}"""


@rewrite(Chain("Slice", "Slice"), TWO_SLICES % "", TWO_SLICES % ", two")
def slices_of_different_axes_merged(graph, first, second):
    """An optional input: the first Slice can have steps too."""

    def rows(node, steps):
        starts, ends = (graph.constant(node.input(n)) for n in (1, 2))
        if starts is None or ends is None:
            return None
        axes = graph.constant(node.input(3), np.arange(len(starts)))
        found = [starts, ends, axes, graph.constant(steps, np.ones_like(starts))]
        return None if any(row is None for row in found) else np.int64(found)

    parts, shape = [rows(first, ""), rows(second, second.input(4))], graph.shape(first.input(0))
    if not shape or any(part is None for part in parts):
        return False
    merged = np.hstack(parts)
    if len(set(merged[2] % len(shape))) < len(merged[2]):
        return False
    operands = [graph.add_constant(row, np.int64) for row in merged]
    graph.replace(second, "Slice", [first.input(0), *operands])
    return True


SHIFTED_CONVOLUTION = """
g (float[1,1,3] x) => (float[?,?,?] y) <float[2,1,2] w = {1,2,3,4}, float[%s] c = {5,6}> {
    t = Conv(x, w)
    y = %s
}"""


def _add_to_bias(graph, conv, last, addend):
    w, bias = graph.constant(conv.input(1)), graph.constant(conv.input(2), 0)
    if bias is None or w.dtype != np.float32:
        return False
    total = graph.add_constant(bias + np.broadcast_to(addend.ravel(), len(w)), w.dtype)
    graph.replace(last, "Conv", [*conv.inputs[:2], total], **conv.attributes)
    return True


@rewrite(
    Chain("Conv", "Add|Sub"),
    SHIFTED_CONVOLUTION % ("2,1", "Sub(t, c)"),
    SHIFTED_CONVOLUTION % ("2,1", "Sub(c, t)"),
)
def shift_into_conv_bias(graph, conv, shift):
    """The order of operands: the constant can be the first of a Sub."""
    w, c = graph.constant(conv.input(1)), graph.constant(shift.other(conv.output))
    if w is None or c is None or c.ndim > w.ndim:
        return False
    aligned = (1,) * (w.ndim - c.ndim) + c.shape
    if c.size != aligned[1] or c.size not in (1, len(w)):
        return False
    return _add_to_bias(graph, conv, shift, c if shift.op == "Add" else -c)


@rewrite(
    Chain("Conv", "Add"),
    SHIFTED_CONVOLUTION % ("2,1", "Add(t, c)"),
    SHIFTED_CONVOLUTION % ("2", "Add(t, c)"),
)
def vector_into_conv_bias(graph, conv, add):
    """The rank in a broadcast: a vector as long as the channels can lie along another axis."""
    w, c = graph.constant(conv.input(1)), graph.constant(add.other(conv.output))
    if w is None or c is None or c.ndim > w.ndim or c.squeeze().shape != (len(w),):
        return False
    return _add_to_bias(graph, conv, add, c)


SCALED_PRODUCT = """
g (float[3,2] x) => (float[?,?] y, float[?,?] z)
<float[2,2] w = {1,2,3,4}, float[2,2] v = {1,2,3,4}, float c = {3}> {
    t = MatMul(x, w)
    y = Mul(t, c)
    z = MatMul(x, %s)
}"""


@rewrite(Chain("MatMul", "Mul"), SCALED_PRODUCT % "v", SCALED_PRODUCT % "w")
def scale_into_weights(graph, product, mul):
    """A second reader: another node can have the weights that are scaled in place."""
    w, c = graph.constant(product.input(1)), graph.constant(mul.other(product.output))
    shape = graph.shape(product.output)
    if w is None or c is None or shape is None or w.dtype != np.float32 or w.ndim < 2:
        return False
    if c.ndim > len(shape) or c.shape[-1:] not in ((), (1,), w.shape[-1:]):
        return False
    is_private = graph.readers(product.output) == [mul] and product.output not in graph.outputs
    if not is_private or any(size != 1 for size in c.shape[:-1]):
        return False
    graph.constants[product.input(1)] = w * c.ravel()
    graph.replace(mul, "Identity", [product.output])
    return True


def _perm(graph, transpose):
    """None if it is not known."""
    shape = graph.shape(transpose.input(0))
    return transpose.get("perm", None if shape is None else list(range(len(shape)))[::-1])


TWO_TRANSPOSES = """
g (float[2,2,2] x) => (float[?,?,?] y, float[?,?,?] z) {
    t = Transpose<perm = [1,0,2]>(x)
    y = Transpose<perm = [0,2,1]>(t)
    z = Relu(%s)
}"""


@rewrite(Chain("Transpose", "Transpose"), TWO_TRANSPOSES % "y", TWO_TRANSPOSES % "t")
def transposes_merged_in_the_first(graph, first, second):
    """A second reader: what lies between the two is no output, but another node can read it."""
    inner, outer = _perm(graph, first), _perm(graph, second)
    if not inner or not outer or first.output in graph.outputs:
        return False
    first.attributes["perm"] = [inner[axis] for axis in outer]
    graph.replace(second, "Identity", [first.output])
    return True


TWO_ACTIVATIONS = """
g (float[16] x) => (float[?] y) {
    a = LeakyRelu<alpha = 0.1>(x)
    b = LeakyRelu<alpha = %s>(x)
    y = Add(a, b)
}"""
WITH_FLOATS = ("Celu", "Elu", "Gemm", "HardSigmoid", "LeakyRelu", "LRN", "Selu", "ThresholdedRelu")
NORMS = ("BatchNormalization", "InstanceNormalization", "LayerNormalization")


@rewrite(Twins(*WITH_FLOATS, *NORMS), TWO_ACTIVATIONS % 0.1, TWO_ACTIVATIONS % 0.5)
def common_subexpressions(graph, first, second):
    """Twin nodes: they can differ in an attribute that is a float."""

    def key(node):
        return {name: v for name, v in node.attributes.items() if not isinstance(v, float)}

    if key(first) != key(second) or first.outputs[1:] or second.outputs[1:]:
        return False
    graph.replace(second, "Identity", [first.output])
    return True


TRANSPOSED_SOFTMAX = """
<ir_version: 8, opset_import: ["" : %s]>
g (float[2,3,4] x) => (float[?,?,?] y) {
    t = Transpose<perm = [0,2,1]>(x)
    y = Softmax<axis = 2>(t)
}"""


@rewrite(Chain("Transpose", "Softmax|LogSoftmax"), TRANSPOSED_SOFTMAX % 13, TRANSPOSED_SOFTMAX % 12)
def transpose_sunk_below_softmax(graph, transpose, softmax):
    """The opset: before 13, a Softmax also takes in every axis behind its own."""
    if not (perm := _perm(graph, transpose)):
        return False
    axis = perm[softmax.get("axis", -1 if graph.opset >= 13 else 1)]
    moved = graph.insert(softmax, softmax.op, transpose.inputs, axis=axis)
    graph.replace(softmax, "Transpose", [moved], perm=perm)
    return True


TWO_FACTORS = """
g (%(type)s[16] x) => (%(type)s[?] y) <%(type)s a = {3}, %(type)s b = {2}> {
    t = Mul(x, a)
    y = Div(t, b)
}"""


@rewrite(
    Chain("Mul|Div", "Mul|Div"), TWO_FACTORS % {"type": "float"}, TWO_FACTORS % {"type": "int32"}
)
def factors_merged(graph, first, second):
    """The type: a division of integers rounds."""

    def factor(node, x):
        c = graph.constant(node.other(x))
        if c is None or c.dtype.name not in ("float32", "float64", "int32", "int64"):
            return None
        if node.op == "Mul":
            return c
        return 1 / c.astype(np.float64) if node.input(0) == x and c.all() else None

    x = first.inputs[first.input(0) in graph.constants]
    a, b = factor(first, x), factor(second, first.output)
    if a is None or b is None:
        return False
    dtype = graph.dtype(first.other(x))
    graph.replace(second, "Mul", [x, graph.add_constant(a * b, dtype)])
    return True


FLATTENED_TRANSPOSE = """
g (float[%s,4] x) => (float[?] y) <int64[1] shape = {-1}> {
    t = Transpose<perm = [1,0]>(x)
    y = Reshape(t, shape)
}"""


@rewrite(Chain("Transpose", "Reshape"), FLATTENED_TRANSPOSE % 1, FLATTENED_TRANSPOSE % "n")
def transpose_of_unit_axes_dropped(graph, transpose, reshape):
    """An open dimension: its size reads as 0, so it is taken for an axis that moves no data."""
    shape, target = graph.shape(transpose.input(0)), graph.constant(reshape.input(1))
    if not shape or target is None or not target.all():
        return False
    long_axes = [axis for axis in _perm(graph, transpose) if (shape[axis] or 0) > 1]
    if long_axes != sorted(long_axes):
        return False
    graph.replace(reshape, "Reshape", [transpose.input(0), reshape.input(1)], **reshape.attributes)
    return True


QUANTIZED_POOL = """
g (int8[1,2,8] x) => (int8[?,?,?] y) <float scale = {%s}, int8 zero = {3}> {
    a = DequantizeLinear(x, scale, zero)
    b = MaxPool<kernel_shape = [2]>(a)
    y = QuantizeLinear(b, scale, zero)
}"""


@rewrite(
    Chain("DequantizeLinear", "MaxPool", "QuantizeLinear"),
    QUANTIZED_POOL % 0.5,
    QUANTIZED_POOL % -0.5,
)
def max_pool_on_quantized_values(graph, dequantize, pool, quantize):
    """Quantisation parameters: a negative scale turns the order round."""
    x, dtype = dequantize.input(0), graph.dtype(dequantize.input(0))
    if dtype not in (np.int8, np.uint8) or dtype != graph.dtype(quantize.output):
        return False
    if graph.opset < 12 or pool.outputs[1:] or quantize.input(0) != pool.output:
        return False
    for position in (1, 2):
        a, b = (graph.constant(n.input(position), np.zeros(())) for n in (dequantize, quantize))
        if a is None or b is None or (a.size, b.size) != (1, 1) or a.item() != b.item():
            return False
    graph.replace(quantize, "MaxPool", [x], **pool.attributes)
    return True
