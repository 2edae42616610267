"""Equivalent forms of a node. Each holds at every size that the model can run at."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform.explain.fragment import Fragment, NotApplicableError, Site, need
from opconform.graph.signature import type_number

MAX_GROUPS, MAX_FILTER = 64, 1 << 24
END = 2**31 - 1
# The first with Pad and Slice as they are today.
FIRST_OPSET = 11
POOLS = ("AveragePool", "MaxPool", "LpPool")
INTEGER = ("ConvInteger", "QLinearConv")
CONVOLUTIONS = ("Conv", "ConvTranspose")


def _spans(site: Site) -> list[int]:
    return [
        (k - 1) * d + 1 for k, d in zip(site.facts["kernel"], site.facts["dilation"], strict=True)
    ]


def _is_same(site: Site) -> bool:
    return str(site.get("auto_pad")).startswith("SAME")


def _pads(site: Site) -> list[int]:
    """With a stride, automatic padding depends on the size, and so does what output_shape trims."""
    varies = _is_same(site) and max(site.facts["stride"]) > 1 and site.node.op != "ConvTranspose"
    need(site.fixed or not (varies or site.get("output_shape")))
    pads = [*site.facts["begin"], *site.facts["end"]]
    need(min(pads) >= 0)
    return pads


def _ceil_mode(site: Site) -> int | None:
    """It has no effect beside auto_pad."""
    return site.get("ceil_mode") if site.get("auto_pad", "NOTSET") == "NOTSET" else None


def explicit_pads(new: Fragment) -> None:
    site = new.site
    need(site.get("auto_pad", "NOTSET") != "NOTSET" or site.get("output_shape"))
    new.again({}, pads=_pads(site), auto_pad=None, output_shape=None, ceil_mode=None)


def _computed_pads(new: Fragment) -> str:
    """For SAME, the total is span - 1 - (size - 1) mod stride."""
    site, spans = new.site, _spans(new.site)
    need(all(span >= stride for span, stride in zip(spans, site.facts["stride"], strict=True)))
    sizes = new.cut(new.add("Shape", site.node.inputs[0]), [2], [END], [0])
    rest = new.add(
        "Mod", new.add("Sub", sizes, new.constant(1)), new.constant(site.facts["stride"])
    )
    total = new.add("Sub", new.constant([span - 1 for span in spans]), rest)
    half = new.add("Div", total, new.constant(2))
    ends = [half, new.add("Sub", total, half)][:: 1 if site.get("auto_pad") == "SAME_UPPER" else -1]
    none = new.constant([0, 0])
    return new.add("Concat", none, ends[0], none, ends[1], axis=0)


def pad_before(new: Fragment) -> None:
    site, node, rank = new.site, new.site.node, len(new.site.shape) - 2
    need(len(node.outputs) == 1 and (node.op != "AveragePool" or site.get("count_include_pad")))
    if _is_same(site) and max(site.facts["stride"]) > 1 and not site.fixed:
        amounts = _computed_pads(new)
    else:
        pads = _pads(site)
        need(any(pads))
        # A window that starts in the end padding is dropped, but not once that padding is data.
        limits = zip(pads[rank:], site.facts["stride"], _spans(site), strict=True)
        may_drop = any(end + stride > span for end, stride, span in limits)
        drops = any(site.facts["next_window_in_padding"]) if site.fixed else may_drop
        need(not (drops and _ceil_mode(site)))
        amounts = new.constant([0, 0, *pads[:rank], 0, 0, *pads[rank:]])
    fill, dtype = [], site.dtypes[0]
    if node.op == "MaxPool":
        fill = [new.constant(-np.inf if "float" in dtype else np.iinfo(dtype).min, dtype)]
    elif node.op in INTEGER and 2 in site.dtypes:
        fill = [new.constant(site.constant(2).reshape(()), dtype)]
    padded = new.add("Pad", node.inputs[0], amounts, *fill)
    plain: dict[str, Any] = dict.fromkeys(("pads", "auto_pad", "count_include_pad"))
    new.again({0: padded}, ceil_mode=_ceil_mode(site), **plain)


def pads_for_ceil_mode(new: Fragment) -> None:
    """The end pad that rounds up, short of one in which a window could start."""
    site, rank = new.site, len(new.site.shape) - 2
    need(_ceil_mode(site))
    pads = _pads(site)
    need(not (site.get("count_include_pad") and any(pads)))
    limits = list(zip(pads[rank:], site.facts["stride"], _spans(site), strict=True))
    need(all(end < span for end, _, span in limits))
    ends = [min(end + stride - 1, span - 1) for end, stride, span in limits]
    new.again({}, pads=[*pads[:rank], *ends], ceil_mode=None, count_include_pad=None)


def trim_after(new: Fragment) -> None:
    site, rank = new.site, len(new.site.shape) - 2
    pads = _pads(site)
    need(any(pads))
    full = new.again({}, last=False, pads=None, auto_pad=None, output_shape=None)
    ends = [-end or END for end in pads[rank:]]
    new.cut(full, pads[:rank], ends, range(2, 2 + rank), last=True)


def split_groups(new: Fragment) -> None:
    site, groups = new.site, new.site.get("group", 1)
    need(1 < groups <= MAX_GROUPS)
    width, parts = site.shape[1] // groups, []
    given = {p: np.split(site.constant(p), groups) for p in site.dtypes if p}
    for group in range(groups):
        x = new.cut(site.node.inputs[0], [group * width], [(group + 1) * width], [1])
        own = {p: new.constant(pieces[group], site.dtypes[p]) for p, pieces in given.items()}
        parts.append(new.again({0: x, **own}, last=False, group=None))
    new.add("Concat", *parts, axis=1, last=True)


def dense_filter(new: Fragment) -> None:
    site, groups, w = new.site, new.site.get("group", 1), new.site.constant(1)
    need(groups > 1 and w.size * groups <= MAX_FILTER)
    dense = np.zeros((len(w), w.shape[1] * groups, *w.shape[2:]), w.dtype)
    rows, columns = len(w) // groups, w.shape[1]
    for group, block in enumerate(np.split(w, groups)):
        dense[group * rows : (group + 1) * rows, group * columns : (group + 1) * columns] = block
    new.again({1: new.constant(dense, site.dtypes[1])}, group=None)


def undilated_filter(new: Fragment) -> None:
    site, w, spans = new.site, new.site.constant(1), _spans(new.site)
    need(max(site.facts["dilation"]) > 1 and np.prod([*w.shape[:2], *spans]) <= MAX_FILTER)
    wide = np.zeros((*w.shape[:2], *spans), w.dtype)
    wide[tuple(slice(None, None, step) for step in (1, 1, *site.facts["dilation"]))] = w
    new.again({1: new.constant(wide, site.dtypes[1])}, dilations=None, kernel_shape=spans)


def _resize_with(new: Fragment, scales: str, sizes: str) -> None:
    site = new.site
    need(site.get("coordinate_transformation_mode") != "tf_crop_and_resize")
    # Before opset 13, roi and scales must be there, if empty.
    empty = new.constant([], "float32") if site.opset < 13 else ""
    new.again({1: empty, 2: scales or empty, 3: sizes}, axes=None, keep_aspect_ratio_policy=None)


def sizes_for_scales(new: Fragment) -> None:
    site = new.site
    need(3 not in site.dtypes or site.get("axes") or site.get("keep_aspect_ratio_policy"))
    if site.fixed and (2 in site.constants or 3 in site.constants):
        # The batch may still be open.
        first = new.cut(new.add("Shape", site.node.inputs[0]), [0], [1], [0])
        need(site.shape[0] == site.result_shape[0])
        return _resize_with(
            new, "", new.add("Concat", first, new.constant(site.result_shape[1:]), axis=0)
        )
    scales = np.array(site.facts["scale"]())
    need(site.constant(2).size and (scales == scales.round()).all())
    sizes = new.add("Mul", new.add("Shape", site.node.inputs[0]), new.constant(scales))
    return _resize_with(new, "", sizes)


def scales_for_sizes(new: Fragment) -> None:
    site = new.site
    need(site.fixed and site.constant(3).size and all(site.shape))
    need(site.shape[0] == site.result_shape[0])
    _resize_with(new, new.constant(np.divide(site.result_shape, site.shape), "float32"), "")


def in_float32(new: Fragment) -> None:
    site, node, narrow = new.site, new.site.node, ("float16", "bfloat16")
    need(len(node.outputs) == 1 and not node.op.startswith(("Cast", "BitCast")))
    narrow_ones = [position for position, dtype in site.dtypes.items() if dtype in narrow]
    need(narrow_ones)
    to = type_number("float32")
    wide = {
        p: new.constant(site.constants[p], "float32")
        if p in site.constants
        else new.add("Cast", node.inputs[p], to=to)
        for p in narrow_ones
    }
    is_narrow = site.result_dtypes[0] in narrow
    result = new.again(wide, last=not is_narrow)
    if is_narrow:
        new.add("Cast", result, to=type_number(site.result_dtypes[0]), last=True)


@dataclass(frozen=True)
class EquivalentForm:
    """With no `ops`, it is for any operator."""

    title: str
    ops: Sequence[str]
    build: Callable[[Fragment], None]


FORMS = (
    EquivalentForm(
        "explicit pads for auto_pad or output_shape",
        (*POOLS, *CONVOLUTIONS, *INTEGER),
        explicit_pads,
    ),
    EquivalentForm("an explicit Pad before the node", (*POOLS, "Conv", *INTEGER), pad_before),
    EquivalentForm("longer end pads for ceil_mode", POOLS, pads_for_ceil_mode),
    EquivalentForm("a Slice after the node for its pads", ("ConvTranspose",), trim_after),
    EquivalentForm("one convolution for each group", CONVOLUTIONS, split_groups),
    EquivalentForm("one dense filter, with zeros between the groups", CONVOLUTIONS, dense_filter),
    EquivalentForm("a filter with zeros for its dilation", CONVOLUTIONS, undilated_filter),
    EquivalentForm("plain sizes for scales, axes or a policy", ("Resize",), sizes_for_scales),
    EquivalentForm("scales for sizes", ("Resize",), scales_for_sizes),
    EquivalentForm("float32 between two Casts", (), in_float32),
)


def forms_of(op: str) -> list[EquivalentForm]:
    return [form for form in FORMS if op in form.ops or not form.ops]


def built(form: EquivalentForm, site: Site, prefix: str) -> Fragment | None:
    fragment = Fragment(site, prefix)
    try:
        form.build(fragment)
    except NotApplicableError:
        return None
    return fragment if site.opset >= FIRST_OPSET else None
