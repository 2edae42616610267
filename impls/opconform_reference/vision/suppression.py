"""NonMaxSuppression."""

import numpy as np

from opconform_reference import disputes
from opconform_reference.axes import scalar
from opconform_reference.bounds import FLOAT32_ROUNDOFF, Output, copied
from opconform_reference.core import Array, Context, Operator, require


def _overlaps(low: Array, high: Array) -> Array:
    """Intersection over union, of each box with the first. The corners are (2, boxes)."""
    sizes = high - low
    sides = np.maximum(np.minimum(high[:, :1], high) - np.maximum(low[:, :1], low), 0)
    areas, common = sizes[0] * sizes[1], sides[0] * sides[1]
    return np.asarray(common / (areas[0] + areas - common))


def _select(
    context: Context, low: Array, high: Array, candidates: Array, limit: int, threshold: float
) -> list[int]:
    """Each box that is kept removes the later ones that overlap it."""
    low, high = (np.ascontiguousarray(ends[candidates].T) for ends in (low, high))
    is_left, is_tied, is_close = (np.full(len(candidates), start) for start in (True, False, False))
    kept: list[int] = []
    while len(kept) < limit and is_left.any():
        kept.append(box := int(is_left.argmax()))
        overlaps, later = _overlaps(low[:, box:], high[:, box:])[1:], slice(box + 1, None)
        gaps = np.abs(overlaps - threshold)
        is_tied[later] |= gaps == 0
        is_close[later] |= (gaps != 0) & ~(gaps >= 32 * FLOAT32_ROUNDOFF)
        is_left[later] &= ~(overlaps > threshold)
        is_left[box] = False
    met = slice(None if len(kept) < limit else max(kept, default=-1) + 1)
    context.facts["at_iou_threshold"] |= bool(threshold and is_tied[met].any())
    if is_close[met].any():
        context.doubt("rounding decides an overlap, or two boxes have no area")
    return list(candidates[kept].tolist())


def non_max_suppression(
    context: Context,
    boxes: Array,
    scores: Array,
    limit: Array | None = None,
    iou_threshold: Array | None = None,
    score_threshold: Array | None = None,
    *,
    center_point_box: int = 0,
) -> list[Output]:
    """The rows are in the order of ONNX's node tests: by batch, by class, by falling score."""
    require(center_point_box in (0, 1), "box_format_known", center_point_box=center_point_box)
    fits = scores.ndim == 3 and boxes.shape == (len(scores), scores.shape[2], 4)
    require(fits, "scores_match_boxes", boxes=boxes.shape, scores=scores.shape)
    most = 0 if limit is None else int(scalar(limit, "max_output_boxes_per_class"))
    threshold = 0.0 if iou_threshold is None else float(scalar(iou_threshold, "iou_threshold"))
    require(0 <= threshold <= 1, "iou_threshold_in_range", iou_threshold=threshold)
    least = (
        -np.inf if score_threshold is None else float(scalar(score_threshold, "score_threshold"))
    )
    first, second = boxes[..., :2].astype(np.float64), boxes[..., 2:].astype(np.float64)
    if center_point_box:
        first, second = first - second / 2, first + second / 2
    low, high = np.minimum(first, second), np.maximum(first, second)
    context.facts.update(at_iou_threshold=False, at_score_threshold=bool((scores == least).any()))
    context.facts.update(flipped=bool((first > second).any()))
    if context.facts["at_score_threshold"] and context.choose(disputes.SCORE_THRESHOLD) != "kept":
        least = float(np.nextafter(np.float32(least), np.float32(np.inf)))
    rows = []
    for item, kind in np.ndindex(*scores.shape[:2]):
        own = scores[item, kind]
        order = np.argsort(-own, kind="stable")
        candidates = order[own[order] >= least]
        if np.unique(own[candidates]).size < candidates.size:
            context.doubt("the text does not order equal scores")
        kept = _select(context, low[item], high[item], candidates, most, threshold)
        rows += [(item, kind, box) for box in kept]
    return [copied(np.array(rows, np.int64).reshape(len(rows), 3))]


OPERATORS = {"NonMaxSuppression": Operator(non_max_suppression, since=10)}
