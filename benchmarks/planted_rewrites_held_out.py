"""More passes that each forget one condition, written without sight of the generator of graphs."""

import numpy as np
import onnx

from planted_graph import Chain, rewrite


def _axes(graph, node, rank):
    """Sorted and not negative. Empty if it has none, and None if they are not constant."""
    axes = graph.constant(node.input(1), node.get("axes", []))
    return None if axes is None else sorted(int(axis) % rank for axis in np.ravel(axes))


def _scalar(graph, name, rank):
    """NaN unless it is a constant of one element that adds no axis to a tensor of this rank."""
    c = graph.constant(name)
    return float(c.item()) if c is not None and c.size == 1 and c.ndim <= rank else np.nan


LAYER_NORM = """
g (float[2,3,4] x) => (float[?,?,?] y)
<int64[1] last = {-1}, int64[1] axes = {%s}, float two = {2}, float epsilon = {0.001}> {
    mean = ReduceMean(x, last)
    centered = Sub(x, mean)
    squared = Pow(centered, two)
    variance = ReduceMean(squared, axes)
    shifted = Add(variance, epsilon)
    deviation = Sqrt(shifted)
    y = Div(centered, deviation)
}"""


@rewrite(
    Chain("ReduceMean", "Sub", "Pow|Mul", "ReduceMean", "Add", "Sqrt", "Div"),
    LAYER_NORM % 2,
    LAYER_NORM % 1,
)
def layer_norm_fused(graph, mean, sub, square, variance, add, root, div):
    """Two nodes that must agree: the variance can be taken over other axes than the mean."""
    x, shape = mean.input(0), graph.shape(mean.input(0))
    if graph.opset < 17 or not shape or 0 in shape or graph.dtype(x) != np.float32:
        return False
    if sub.inputs != [x, mean.output] or div.inputs != [sub.output, root.output]:
        return False
    rank, axes = len(shape), _axes(graph, mean, len(shape))
    if not axes or axes != list(range(axes[0], rank)) or None in shape[axes[0] :]:
        return False
    if not all(n.get("keepdims", 1) and _axes(graph, n, rank) for n in (mean, variance)):
        return False
    if square.op == "Pow":
        is_square = _scalar(graph, square.input(1), rank) == 2
    else:
        is_square = square.inputs == [sub.output, sub.output]
    epsilon = _scalar(graph, add.other(variance.output), rank)
    if not is_square or not 0 < epsilon < np.inf:
        return False
    # In float64, the way in which the kernel sums its variance cannot count as a second fault.
    wide = graph.insert(div, "Cast", [x], to=onnx.TensorProto.DOUBLE)
    ones = graph.add_constant(np.ones(shape[axes[0] :]), np.float64)
    normal = graph.insert(div, "LayerNormalization", [wide, ones], axis=axes[0], epsilon=epsilon)
    graph.replace(div, "Cast", [normal], to=onnx.TensorProto.FLOAT)
    return True


GELU = """
g (float[16] x) => (float[?] y%s) <float root = {1.41421356}, float one = {1}, float half = {0.5}> {
    scaled = Div(x, root)
    e = Erf(scaled)
    gate = Add(e, one)
    gated = Mul(x, gate)
    y = Mul(gated, half)
}"""


@rewrite(Chain("Div|Mul", "Erf", "Add", "Mul", "Mul"), GELU % "", GELU % ", float[?] gate")
def gelu_fused(graph, scale, erf, add, first, second):
    """An intermediate that is an output: no other node reads it, and yet it must not be deleted."""
    factors = [first.other(add.output), second.other(first.output)]
    x, half = sorted(factors, key=lambda name: name in graph.constants)
    shape, inner = graph.shape(x), (scale, erf, add, first)
    if graph.opset < 20 or shape is None or graph.dtype(x) != np.float32:
        return False
    if x not in (scale.inputs if scale.op == "Mul" else scale.inputs[:1]):
        return False
    found = [_scalar(graph, n, len(shape)) for n in (scale.other(x), add.other(erf.output), half)]
    if not np.allclose(found, [2**0.5 if scale.op == "Div" else 0.5**0.5, 1, 0.5], 1e-7, 0):
        return False
    if any(len(graph.readers(node.output)) > 1 for node in inner):
        return False
    graph.replace(second, "Gelu", [x])
    graph.nodes = [node for node in graph.nodes if node not in inner]
    return True


NORMALIZED_PRODUCT = """
g (float[%s] x) => (float[%s] y)
<float[3,2] w = {1,2,3,4,5,6}, float[2] scale = {2,3}, float[2] b = {1,-1}, float[2] var = {4,1}> {
    t = MatMul(x, w)
    y = BatchNormalization(t, scale, b, b, var)
}"""


@rewrite(
    Chain("MatMul", "BatchNormalization"),
    NORMALIZED_PRODUCT % ("2,3", "?,?"),
    NORMALIZED_PRODUCT % ("4,2,3", "?,?,?"),
)
def batch_norm_into_product(graph, product, norm):
    """The rank: above 2 the columns are not the channels, even where there are as many of both."""
    w, *values = (graph.constant(name) for name in (product.input(1), *norm.inputs[1:]))
    if any(v is None or v.dtype != np.float32 or not np.isfinite(v).all() for v in (w, *values)):
        return False
    if graph.opset < 9 or norm.get("training_mode") or norm.outputs[1:]:
        return False
    scale, shift, mean, variance = (v.astype(np.float64) for v in values)
    if w.ndim != 2 or not w.size or scale.shape != w.shape[1:] or variance.min() <= 0:
        return False
    factor = scale / np.sqrt(variance + norm.get("epsilon", 1e-5))
    weights, bias = (graph.add_constant(v, w.dtype) for v in (w * factor, shift - mean * factor))
    graph.replace(norm, "Add", [graph.insert(norm, "MatMul", [product.input(0), weights]), bias])
    return True


ACTIVATED_CONVOLUTION = """
g (float[1,1,16] x) => (float[?,?,?] y, float[?,?,?] z) <float[2,1,2] w = {1,2,-3,4}> {
    t = Conv(x, w)
    z = Neg(%s)
    y = Relu(t)
}"""


@rewrite(
    Chain("Conv|ConvTranspose|Gemm", "Relu|LeakyRelu|Elu|Sigmoid|HardSigmoid|Tanh"),
    ACTIVATED_CONVOLUTION % "x",
    ACTIVATED_CONVOLUTION % "t",
)
def last_reader_into_producer(graph, producer, activation):
    """The order of nodes: the last reader may overwrite a tensor, but not ahead of the others."""
    if graph.readers(producer.output)[-1] is not activation or producer.output in graph.outputs:
        return False
    raw = graph.insert(producer, producer.op, producer.inputs, **producer.attributes)
    graph.replace(producer, activation.op, [raw], **activation.attributes)
    graph.replace(activation, "Identity", [producer.output])
    return True


TRANSPOSED_WEIGHTS = """
g (int8[3,3] x) => (float[?,?] y) <%s> {
    t = DequantizeLinear<axis = 0>(x, scale)
    y = Transpose<perm = [1,0]>(t)
}"""


@rewrite(
    Chain("DequantizeLinear", "Transpose"),
    TRANSPOSED_WEIGHTS % "float scale = {0.5}",
    TRANSPOSED_WEIGHTS % "float[3] scale = {0.5,1,2}",
)
def transpose_on_quantized_values(graph, dequantize, transpose):
    """Scales for each index of an axis: that axis moves with the Transpose."""
    x, *parameters = dequantize.inputs
    if graph.dtype(x) not in (np.int8, np.uint8, np.int32) or dequantize.get("block_size"):
        return False
    moved = graph.insert(transpose, "Transpose", [x], **transpose.attributes)
    graph.replace(transpose, "DequantizeLinear", [moved, *parameters], **dequantize.attributes)
    return True


QUANTIZED_RELU = """
g (float[16] x) => (uint8[?] y) <float scale = {0.5}, uint8 zero = {%s}> {
    t = Relu(x)
    y = QuantizeLinear(t, scale, zero)
}"""


@rewrite(Chain("Relu", "QuantizeLinear"), QUANTIZED_RELU % 0, QUANTIZED_RELU % 128)
def relu_left_to_saturation(graph, relu, quantize):
    """The zero point: an unsigned type cuts off the negative values only if that is 0."""
    scale, zero = graph.constant(quantize.input(1)), graph.constant(quantize.input(2), 0)
    if scale is None or zero is None or scale.dtype != np.float32 or not (scale > 0).all():
        return False
    if graph.dtype(quantize.output) not in (np.uint8, np.uint16):
        return False
    operands = [relu.input(0), *quantize.inputs[1:]]
    graph.replace(quantize, "QuantizeLinear", operands, **quantize.attributes)
    return True


TWO_CASTS = """
g (int8[16] x) => (float[?] y) {
    t = Cast<to = %s>(x)
    y = Cast<to = 1>(t)
}"""
INTEGERS = (np.int8, np.int16, np.int32, np.int64, np.uint8, np.uint16, np.uint32, np.uint64)


@rewrite(
    Chain("Cast", "Cast"), TWO_CASTS % onnx.TensorProto.INT16, TWO_CASTS % onnx.TensorProto.UINT16
)
def widening_cast_skipped(graph, first, second):
    """The type: an integer with at least as many bits can still differ in having a sign."""
    source, middle, target = (graph.dtype(n) for n in (first.input(0), first.output, second.output))
    if source not in INTEGERS or middle not in INTEGERS or middle.itemsize < source.itemsize:
        return False
    if target not in (*INTEGERS, np.bool_, np.float16, np.float32, np.float64):
        return False
    graph.replace(second, "Cast", first.inputs, **second.attributes)
    return True


CLIPPED_RELU = """
g (float[16] x, float fed) => (float[?] y) <float one = {1}, float high = {20}> {
    t = Relu(x)
    size = Abs(fed)
    y = Clip(t, %s, high)
}"""


@rewrite(Chain("Relu", "Clip"), CLIPPED_RELU % "one", CLIPPED_RELU % "size")
def relu_into_clip(graph, relu, clip):
    """A constant that is fed or computed: such a lower bound is taken for one that is left out."""
    dtype, low = graph.dtype(relu.output), graph.constant(clip.input(1))
    if graph.opset < 11 or dtype is None or clip.input(0) != relu.output:
        return False
    bound = graph.add_constant(0 if low is None else np.maximum(low, 0), dtype)
    graph.replace(clip, "Clip", [relu.input(0), bound, *clip.inputs[2:]])
    return True


WHOLE_SLICE = """
g (float[2,4] x) => (float[?,?] y)
<int64[1] starts = {%s}, int64[1] ends = {%s}, int64[1] axes = {1}, int64[1] steps = {%s}> {
    t = Slice(x, starts, ends, axes, steps)
    y = Neg(t)
}"""
ANY_OPERATOR = "|".join(schema.name for schema in onnx.defs.get_all_schemas())


@rewrite(Chain("Slice", ANY_OPERATOR), WHOLE_SLICE % (0, 99, 1), WHOLE_SLICE % (-1, -99, -1))
def whole_slice_bypassed(graph, whole, reader):
    """The value of a constant: a Slice that keeps the shape can still have a step of -1."""
    shape = graph.shape(whole.input(0))
    if shape is None or None in shape or shape != graph.shape(whole.output):
        return False
    reader.inputs = [whole.input(0) if name == whole.output else name for name in reader.inputs]
    return True


GATHERED_SHAPE = """
g (float[n,2,4,5] x) => (int64 y) <int64 index = {1}> {
    t = Shape<%s>(x)
    y = Gather(t, index)
}"""


@rewrite(Chain("Shape", "Gather"), GATHERED_SHAPE % "end = -1", GATHERED_SHAPE % "start = 1")
def known_dimensions_folded(graph, shape, gather):
    """An attribute: with a start, the indices do not count from the first axis."""
    sizes, indices = graph.shape(shape.input(0)), graph.constant(gather.input(1))
    if sizes is None or indices is None:
        return False
    sizes = sizes[: shape.get("end")]
    picked = [sizes[n] if -len(sizes) <= n < len(sizes) else None for n in indices.flat]
    if None in picked:
        return False
    folded = graph.add_constant(np.reshape(picked, indices.shape), np.int64)
    graph.replace(gather, "Identity", [folded])
    return True


SQUEEZED_AGAIN = """
g (float[%s,3] x) => (int64[?] y) <int64[1] axes = {1}> {
    a = Unsqueeze(x, axes)
    b = Squeeze(a)
    y = Shape(b)
}"""


@rewrite(Chain("Unsqueeze", "Squeeze"), SQUEEZED_AGAIN % 2, SQUEEZED_AGAIN % 1)
def squeeze_cancels_unsqueeze(graph, unsqueeze, squeeze):
    """A dimension of one element: a Squeeze without axes also drops those that were not added."""
    shape = graph.shape(unsqueeze.output)
    if not shape or squeeze.input(0) != unsqueeze.output:
        return False
    added, dropped = (_axes(graph, node, len(shape)) for node in (unsqueeze, squeeze))
    has_axes = squeeze.input(1) or "axes" in squeeze.attributes
    if not added or (has_axes and dropped != added):
        return False
    graph.replace(squeeze, "Identity", unsqueeze.inputs[:1])
    return True


JOINED_AGAIN = """
g (float[2,4] x) => (float[?,?] y) {
    a, b = Split<axis = 1, num_outputs = 2>(x)
    y = Concat<axis = -1>(%s)
}"""


@rewrite(Chain("Split", "Concat"), JOINED_AGAIN % "a, b", JOINED_AGAIN % "b, a")
def concat_cancels_split(graph, split, concat):
    """The order of operands: the Concat can have all the parts, and yet in another order."""
    shape = graph.shape(split.input(0))
    if not shape or sorted(concat.inputs) != sorted(split.outputs):
        return False
    if (split.get("axis", 0) - concat.get("axis", 1)) % len(shape):
        return False
    graph.replace(concat, "Identity", split.inputs[:1])
    return True
