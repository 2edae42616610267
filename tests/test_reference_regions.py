"""RoiAlign and NonMaxSuppression on more regions and boxes than fit into one of their blocks."""

import numpy as np
import pytest

from opconform.graph.graph import Value
from opconform.model.data import Data, tensor_of
from opconform.oracle.compare import compare
from opconform_reference import Node, evaluate

f32 = np.float32


def boxes_of(pattern, count):
    tensor = Value("boxes", "float32", (1, count, 4), data=f"mixed+{pattern}=3@2")
    return tensor_of(tensor, 7, Data.GENERAL)


def suppressed(boxes, scores, limit, threshold, **attributes):
    inputs = [f32(boxes), f32([[scores]]), np.int64([limit]), f32([threshold])]
    return next(iter(evaluate(Node("NonMaxSuppression", 11, attributes), inputs)))


def overlap(a, b):
    height, width = (max(0, min(a[n + 2], b[n + 2]) - max(a[n], b[n])) for n in (0, 1))
    areas = sum((box[2] - box[0]) * (box[3] - box[1]) for box in (a, b))
    return height * width / (areas - height * width)


@pytest.mark.parametrize("limit", [0, 5, 70, 2**63 - 1])
def test_both_forms_of_many_boxes_are_selected_as_by_a_plain_loop(limit):
    corners, scores = boxes_of("corner_boxes", 200), np.arange(200) * 37 % 200
    listed, kept = corners[0].tolist(), []
    for box in np.argsort(-scores):
        if all(overlap(listed[box], listed[other]) <= 0.3 for other in kept):
            kept.append(box)
    assert 70 < len(kept) < 200
    for form, boxes in enumerate([corners, boxes_of("centre_boxes", 200)]):
        reading = suppressed(boxes, scores, limit, 0.3, center_point_box=form)
        assert not reading.doubts
        assert reading.outputs[0].value[:, 2].tolist() == kept[:limit]


@pytest.mark.parametrize(("limit", "is_open"), [(1, False), (2, True)])
def test_equal_scores_leave_the_result_open_only_if_one_is_selected(limit, is_open):
    apart = [[[0, n, 1, n + 1] for n in (0, 2, 4)]]
    assert bool(suppressed(apart, [3, 1, 1], limit, 0.5).doubts) == is_open


def test_rounding_is_no_doubt_for_a_box_that_another_suppresses():
    third = [[0, 0, 1, 1], [0, 0, 1, 3]]
    assert suppressed([third], [2, 1], 9, 1 / 3).doubts
    assert not suppressed([[[0, 1, 1, 3], *third]], [3, 2, 1], 9, 1 / 3).doubts


def test_a_box_with_a_negative_size_has_no_result():
    assert suppressed([[[0, 0, -1, 1]]], [1], 1, 0.5, center_point_box=1).doubts


@pytest.mark.parametrize("ratio", [0, 2])
def test_regions_are_pooled_together_as_they_are_alone(ratio):
    rng = np.random.default_rng(0)
    x, starts = rng.random((2, 150, 9, 12), f32), rng.random((40, 2), f32) * 4
    rois, items = np.hstack([starts, starts + 1 + rng.random((40, 2), f32) * 8]), np.arange(40) % 2
    node = Node("RoiAlign", 16, {"output_height": 4, "output_width": 3, "sampling_ratio": ratio})

    def pooled(some):
        return next(iter(evaluate(node, [x, rois[some], items[some]]))).outputs[0].value

    alone = np.concatenate([pooled([number]) for number in range(40)])
    np.testing.assert_allclose(pooled(slice(None)), alone, rtol=1e-12)


def test_a_float16_place_on_a_long_axis_may_round_to_any_cell_within_reach():
    x = np.arange(391, dtype=np.float16).reshape(1, 1, 1, 391)
    grid = np.float16([0.687, 0]).reshape(1, 1, 1, 2)
    (reading,) = evaluate(Node("GridSample", 20, {"mode": "nearest"}), [x, grid])
    answers = (np.full((1, 1, 1, 1), cell, np.float16) for cell in range(325, 335))
    right = [int(y.item()) for y in answers if compare([y], reading.outputs).verdict == "pass"]
    assert right == [328, 329, 330, 331]
