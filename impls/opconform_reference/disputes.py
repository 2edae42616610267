"""The places where the ONNX text allows more than one reading. The first reading is ours."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Dispute:
    name: str
    question: str
    readings: Mapping[str, str]

    @property
    def is_binding(self) -> bool:
        """Where a node may be invalid, an engine is free to refuse some and compute others."""
        return "refused" not in self.readings


DISPUTES: dict[str, Dispute] = {}


def _dispute(name: str, question: str, **readings: str) -> Dispute:
    DISPUTES[name] = Dispute(name, question, readings)
    return DISPUTES[name]


NEGATIVE_SAME_PAD = _dispute(
    "negative_same_pad",
    "With SAME_UPPER or SAME_LOWER and a stride above the kernel, the total padding can be "
    "negative. Shape inference clamps it, and the text does not.",
    clamped="No padding: the first window starts at the first cell.",
    cropped="The input is cropped evenly; an odd cell goes where odd padding would go.",
    cropped_floor="The start pad is total / 2, or (total + 1) / 2 for SAME_LOWER, rounded down.",
    cropped_toward_zero="The same two formulas, rounded toward zero as in C.",
)
WINDOW_IN_PADDING = _dispute(
    "window_in_padding",
    "ceil_mode can add a window that starts beyond the input. MaxPool and AveragePool drop it "
    "from opset 22 on. Their earlier texts keep it, as does every text of LpPool.",
    dropped="The window is left out.",
    kept="The window is there. It holds no data, so any value is accepted.",
)
VALID_CEIL = _dispute(
    "valid_ceil",
    "The text's formula for VALID gives the same size with and without ceil_mode. "
    "Shape inference rounds up.",
    ignored="Only whole windows, as in the formula.",
    applied="As for explicit pads of zero.",
)
SAME_CEIL = _dispute(
    "same_ceil",
    "With SAME_UPPER or SAME_LOWER the text fixes the size at ceil(input / stride). Before "
    "opset 22, shape inference adds a window under ceil_mode if the stride exceeds the kernel.",
    ignored="The size in the text.",
    applied="One more window. It holds no data, so any value is accepted.",
)
OVERHANG_COUNT = _dispute(
    "overhang_count",
    "Under ceil_mode the last window can reach beyond the padding. The text does not say "
    "whether count_include_pad counts those cells.",
    excluded="They are not counted, as in PyTorch, which the text cites.",
    counted="They count as padding.",
)
COLUMN_MAJOR = _dispute(
    "column_major",
    "storage_order=1 makes MaxPool's indices column major. The text does not say over which axes.",
    spatial="Over the spatial axes, with batch and channel outermost.",
    whole_tensor="Over all axes.",
)
OUTPUT_PADDING_LIMIT = _dispute(
    "output_padding_limit",
    'ConvTranspose\'s output_padding must be less than the "stride/dilation". '
    "The text does not say which of the two, where they differ.",
    either="Less than the larger one, as in PyTorch.",
    refused="Less than the stride: a node beyond that is invalid.",
)
SAME_OUTPUT_PADDING = _dispute(
    "same_output_padding",
    "For ConvTranspose with SAME_UPPER or SAME_LOWER the text fixes the size at input * stride. "
    "Shape inference adds output_padding.",
    absorbed="The size is input * stride.",
    added="The size is input * stride + output_padding.",
)
SAME_SHORTFALL = _dispute(
    "same_shortfall",
    "With a stride above the kernel, ConvTranspose's result is shorter than the input * stride "
    "that SAME_UPPER and SAME_LOWER ask for. The text does not say where the missing cells go.",
    at_end="They are appended.",
    split_floor="The padding equations apply to the negative total, rounding down.",
    split_toward_zero="The same equations, rounding toward zero as in C.",
    omitted="The output stays short, as in shape inference.",
)
OUTPUT_SHAPE_EXCESS = _dispute(
    "output_shape_excess",
    "ConvTranspose's output_shape can exceed the full result. The equations then give negative "
    "pads, which the text forbids elsewhere.",
    at_end="The extra cells are appended, as output_padding is.",
    split_floor="The padding equations apply to the negative total, rounding down.",
)
RESIZE_SCALE = _dispute(
    "resize_scale",
    "When input * scale is no integer, the text defines scale as length_resized / "
    "length_original, yet also speaks of a fractional output width.",
    given="Coordinates use the value in scales.",
    size_ratio="Coordinates use length_resized / length_original.",
)
ASPECT_SCALE = _dispute(
    "aspect_scale",
    "keep_aspect_ratio_policy defines one scale for all axes, and the coordinate formulas "
    "define scale as length_resized / length_original. They differ when a size is rounded.",
    common="Coordinates use the policy's scale.",
    size_ratio="Coordinates use length_resized / length_original.",
)
CROP_SIZE = _dispute(
    "crop_size",
    "For tf_crop_and_resize with scales, the text multiplies the size by the extent of the roi. "
    "Shape inference does not.",
    without_roi="The size is floor(input * scale).",
    times_roi="The size is floor(input * (roi_end - roi_start) * scale).",
)
SIZE_ROUNDING = _dispute(
    "size_rounding",
    "The text names no precision for the output size of a resize. In float32, 10 * 0.7 is 7; "
    "exactly, with the float32 nearest to 0.7, it is just under 7.",
    exact="The product is exact.",
    float32="The product is rounded to float32 first.",
)
UNIT_SCALE_AXIS = _dispute(
    "unit_scale_axis",
    "tf_half_pixel_for_nn shifts by half a cell even at scale 1, so the literal formula mixes "
    "batches and channels.",
    untouched="An axis with scale 1 is copied.",
    spatial="The formula applies from the third axis on.",
    literal="The formula applies to every axis.",
)
LEGACY_DOWNSAMPLE = _dispute(
    "legacy_downsample",
    "Resize-10 does not say which neighbour is nearest when it shrinks an axis.",
    floor="The lower one, as when it enlarges.",
    ceil="The higher one.",
)
PAD_ORDER = _dispute(
    "pad_order",
    "An axis can be cropped at one end and reflected or wrapped at the other. "
    "The text gives no order.",
    crop_first="Padding is taken from what the crop leaves.",
    pad_first="Padding is taken from the whole axis.",
)
LONG_REFLECTION = _dispute(
    "long_reflection",
    "A reflect pad can be as long as its axis. The text points to numpy.pad, and up to opset 18 "
    "shows such a pad; later texts dropped that example.",
    repeated="The mirroring repeats, as in numpy.pad.",
    refused="The node is invalid.",
)
CUBIC_BORDER = _dispute(
    "cubic_border",
    "GridSample's border mode clamps what is outside. For cubic, the text does not say whether "
    "that is the place or each of its taps.",
    taps="Each tap is clamped, as in PyTorch, which the text cites.",
    place="The place is clamped first.",
    outside_place="The place is clamped first where the grid is beyond -1 or 1.",
    outside_point="The same, and along every axis if it is beyond along one.",
)
DEFORM_BORDER = _dispute(
    "deform_border",
    "DeformConv gives zero for a place outside the padded input. Less than a cell outside, some "
    "of its corners are still inside.",
    corners="Only the corners outside count as zero, as in the papers that the text cites.",
    whole_sample="The whole sample is zero.",
)
ROI_MAX = _dispute(
    "roi_max",
    "RoiAlign's text interpolates each sample and then pools. For max, ONNX's node test does not.",
    interpolated="The largest of the interpolated samples.",
    weighted_corner="The largest of their weighted corners, as in the node test.",
)
ROI_BORDER = _dispute(
    "roi_border",
    "RoiAlign's text does not say what a sample beyond the outermost cells reads.",
    clamped="The edge up to one cell away, and zero beyond that, as in Mask R-CNN's code.",
    zeros="It is interpolated with zeros.",
)
SMALL_ROI = _dispute(
    "small_roi",
    "Without the half-pixel shift, RoiAlign is to be backward compatible. Mask R-CNN's code of "
    "that time enlarges small regions, which the text does not mention.",
    one_cell="A region is at least one cell high and wide.",
    as_given="A region keeps its size.",
)
INTEGER_ROUNDING = _dispute(
    "integer_rounding",
    "Cast's text does not say how a fraction becomes an integer.",
    toward_zero="The fraction is dropped, as in C.",
    nearest_even="To the nearest integer, ties to even.",
    nearest_away="To the nearest integer, ties away from zero.",
)
SMALL_INTEGER_ROUNDING = _dispute(
    "small_integer_rounding",
    "Nor does it for the integers of 2 and 4 bits, which C does not have.",
    **INTEGER_ROUNDING.readings,
)
INTEGER_FMOD = _dispute(
    "integer_fmod",
    "Mod-13 restricts fmod=1 to floats. The versions before and after it take integers, and so "
    "does ONNX's node test.",
    computed="The remainder has the sign of the dividend.",
    refused="The node is invalid.",
)
COUPLED_GATES = _dispute(
    "coupled_gates",
    "input_forget couples two gates of an LSTM. The text does not say which follows the other.",
    forget_from_input="The forget gate is 1 minus the input gate.",
    input_from_forget="The input gate is 1 minus the forget gate.",
)
CELL_CLIP = _dispute(
    "cell_clip",
    "An LSTM's clip applies to the input of activations. The cell state is the input of the last "
    "one, but of no gate.",
    clipped="It is clipped on its way into that activation.",
    unclipped="Only the sums of the four gates are clipped.",
)
FNUZ_INFINITY = _dispute(
    "fnuz_infinity",
    "Up to opset 23, Cast's table saturates everything but infinity in the FNUZ types. Opset 24 "
    "corrects that row, and ONNX's own evaluator applies the correction to every version.",
    nan="Infinity becomes NaN, as in the older table.",
    saturated="Infinity becomes the largest value.",
)
SCORE_THRESHOLD = _dispute(
    "score_threshold",
    "NonMaxSuppression removes boxes whose score is less than score_threshold. It is silent on an "
    "equal score, which ONNX's own evaluator removes too.",
    kept="A box with just that score stays.",
    removed="It is removed.",
)
THRESHOLD_REACHED = _dispute(
    "threshold_reached",
    "The texts of RNN, GRU and LSTM let their ThresholdedRelu keep a value that equals alpha. The "
    "operator of that name, to which they point for the default, does not.",
    kept="x if x >= alpha, as in the recurrent texts.",
    zeroed="x if x > alpha, as in the operator.",
)
ZERO_BETA = _dispute(
    "zero_beta",
    "From opset 29 on, Gemm leaves C out if beta is zero. The earlier texts give only the formula, "
    "in which zero times infinity or NaN is NaN, and point to BLAS, which leaves C out.",
    dropped="C is not read.",
    multiplied="An infinity or NaN in C gives NaN.",
)
