"""NonMaxSuppression."""

import numpy as np

from opconform_reference import disputes
from opconform_reference.axes import scalar
from opconform_reference.bounds import FLOAT32_ROUNDOFF, Output, copied
from opconform_reference.core import Array, Context, Operator, require

BLOCK_BOXES = 64


def _overlaps(low: Array, high: Array, boxes: Array, others: Array) -> Array:
    """Intersection over union: (boxes, others)."""
    rows = boxes[:, None]
    height, width = (
        np.maximum(np.minimum(top[rows], top[others]) - np.maximum(base[rows], base[others]), 0)
        for base, top in zip(low.T, high.T, strict=True)
    )
    own, theirs = ((high[some] - low[some]).prod(-1) for some in (rows, others))
    common = height * width
    return np.asarray(common / (own + theirs - common))


def _select(
    context: Context, low: Array, high: Array, candidates: Array, limit: int, threshold: float
) -> Array:
    """A box stays unless it overlaps too much with one that stayed before it."""
    kept = candidates[:0]
    for start in range(0, len(candidates), BLOCK_BOXES):
        if len(kept) >= limit:
            break
        block = candidates[start : start + BLOCK_BOXES]
        others = np.concatenate([kept, block])
        stays, room = np.arange(len(others)) < len(kept), limit - len(kept)
        for place, row in enumerate(_overlaps(low, high, block, others) - threshold, len(kept)):
            excess = row[stays]
            context.facts["at_iou_threshold"] |= bool(threshold and not excess.all())
            largest = float(excess.max(initial=-1))
            if largest and not abs(largest) >= 32 * FLOAT32_ROUNDOFF:
                context.doubt("rounding decides an overlap, or two boxes have no area")
            stays[place] = not largest > 0
            if not (room := room - (not largest > 0)):
                break
        kept = others[stays]
    return kept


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
        if (second < 0).any():
            context.doubt("a box has a width or a height below zero")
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
        kept = _select(context, low[item], high[item], candidates, most, threshold)
        # The order of equal scores matters only if one of them is selected.
        ranked = own[candidates]
        if np.isin(own[kept], ranked[1:][ranked[1:] == ranked[:-1]]).any():
            context.doubt("the text does not order equal scores")
        rows += [(item, kind, box) for box in kept.tolist()]
    return [copied(np.array(rows, np.int64).reshape(len(rows), 3))]


OPERATORS = {"NonMaxSuppression": Operator(non_max_suppression, since=10)}
