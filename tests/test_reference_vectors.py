"""The reference against values that others have published, and against the pinned cases."""

import re
import warnings

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from conftest import ROOT
from opconform.generate.plan import generate
from opconform.graph import signature
from opconform.graph.reading import read
from opconform.model.data import Data, tensors_of
from opconform.model.depth import Depth
from opconform.oracle.evaluation import NESTED, first_opset, graph_outputs
from opconform_reference import Node, evaluate
from opconform_reference.disputes import DISPUTES
from opconform_reference.evaluation import OPERATORS


def assert_reference_passes(project, folder, at_least):
    project.opconform("replay", folder, "--engine", "reference", "--out", "out", "--jobs", 1)
    results = project.results()
    assert len(results) >= at_least
    assert {r["verdict"] for r in results} == {"pass"}
    assert [r["case"] for r in results if r.get("note")] == []


# Their graphs have no single result to compare. `docs/operators.md` has the reasons.
NOT_RUN = {
    r"test_training_dropout(_default)?(_mask)?": 4,
    r"test_(?!linear)(\w*attention\w*16|causal_conv\w+silu_fp16|celu_bfloat16)_\w*expanded\w*": 14,
    r"test_(logsoftmax_single_class|mvn_zero_variance)_expanded(_ver1[38])?": 4,
    r"test_sce_(single_class|large_finite_gap)_expanded": 2,
    r"test_sce_small_loss_\w+_expanded": 9,
}


def can_be_computed(model):
    graph = read(model)
    holds_numbers = all(port.dtype for port in (*graph.inputs, *graph.outputs))
    return holds_numbers and all(first_opset(node.op) for node in graph.every_node())


def as_proto(value, port):
    """As ONNX writes its test data."""
    if port.type.HasField("sequence_type"):
        return numpy_helper.from_list(value, port.name)
    if port.type.HasField("optional_type"):
        return numpy_helper.from_optional(value, port.name)
    is_proto = isinstance(value, onnx.TensorProto)
    return value if is_proto else numpy_helper.from_array(np.asarray(value))


def test_onnx_node_tests(project):
    with warnings.catch_warnings(action="ignore"):
        from onnx.backend.test.case.node import collect_testcases

        tests = collect_testcases(None)
    for test in tests:
        graph = test.model.graph
        if can_be_computed(test.model):
            data = project.folder / "nodes" / test.name / "test_data_set_0"
            data.mkdir(parents=True)
            onnx.save(test.model, data.parent / "model.onnx")
            for kind, values in zip(("input", "output"), test.data_sets[0], strict=True):
                for n, proto in enumerate(map(as_proto, values, getattr(graph, kind))):
                    (data / f"{kind}_{n}.pb").write_bytes(proto.SerializeToString())
    project.opconform("replay", "nodes", "--engine", "reference", "--out", "out", "--jobs", 1)
    results = project.results()
    assert len(results) >= 2158
    for pattern, number in NOT_RUN.items():
        verdicts = [r["verdict"] for r in results if re.fullmatch(pattern, r["case"])]
        assert verdicts == ["not_run"] * number
        results = [r for r in results if not re.fullmatch(pattern, r["case"])]
    assert [r["case"] for r in results if r["verdict"] != "pass"] == []
    # A note says that the stored output is under none of the reference's readings.
    # The expanded Range, though, counts its trips by a division, which may round.
    assert [r["case"] for r in results if r.get("note")] == [
        f"test_range_{dtype}_type_positive_delta_expanded"
        for dtype in ("bfloat16", "float16", "float")
    ]
    tested = {op for r in results for op in r["op"].split("+")}
    alone = {r["op"] for r in results}
    assert (OPERATORS.keys() & set(signature.operators())) - NESTED - alone == {"MaxRoiPool"}
    assert NESTED - tested == {
        "ConcatFromSequence",
        "Optional",
        "SequenceAt",
        "SequenceConstruct",
        "SequenceErase",
    }


def test_webnn(project, outside_cases):
    assert_reference_passes(project, outside_cases("webnn"), 110)


def test_reported_cases(project, outside_cases):
    assert_reference_passes(project, outside_cases("reported"), 36)


def test_reported_cases_on_onnx_runtime(project, outside_cases):
    folder = outside_cases("reported/operator")
    project.opconform("replay", folder, "--engine", "onnxruntime", "--out", "out", status=1)
    verdicts = {result["case"]: result["verdict"] for result in project.results()}
    assert verdicts["conv_same_dilation"] == "refused"
    assert verdicts["resize_crop_same_size"] == "wrong_value"
    assert verdicts["resize_nearest_floor_exact_integer"] == "imprecise"
    # Disputed: it takes another reading than the stored one.
    for case in (
        "maxpool_valid_ceil",
        "resize_crop_scales_shape",
        "avgpool_same_stride_over_kernel",
    ):
        assert verdicts[case] == "pass"


def pinned(plan, name):
    (case,) = (case for case in plan.cases if case.pinned == name)
    tensors = tensors_of(case, Data.GENERAL)
    return case, tensors, graph_outputs(case, tensors)[0]


def test_the_grouped_conv_is_pixel_unshuffle(specs, standard):
    import torch

    _, tensors, y = pinned(standard["Conv"], "pixel_unshuffle_small")
    assert np.array_equal(y, torch.nn.functional.pixel_unshuffle(torch.tensor(tensors["X"]), 4))
    (full,) = (variant for variant in specs["Conv"].variants if variant.name == "pixel_unshuffle")
    assert (full.depth, full.names["size"]) == (Depth.DEEP, [1980, 2880])


@pytest.mark.parametrize(("name", "size"), [("int8_7x7_padded", 224), ("int8_7x7_unpadded", 218)])
def test_the_int8_stem(specs, name, size):
    _, tensors, y = pinned(generate(specs["ConvInteger"], Depth.SMOKE, 0), name)
    assert (tensors["x"].dtype, tensors["x"].shape) == (np.int8, (1, 3, 224, 224))
    assert (y.dtype, y.shape) == (np.int32, (1, 64, size, size))


@pytest.mark.parametrize("mode", ["nearest", "linear"])
def test_the_three_resizes_share_input_and_answer(standard, mode):
    twins = [
        pinned(standard["Upsample"], f"twin_{mode}"),
        pinned(standard["Resize"], f"twin_{mode}_10"),
        pinned(standard["Resize"], f"twin_{mode}"),
    ]
    assert [case.opset for case, _, _ in twins] == [9, 10, 19]
    for _, tensors, y in twins:
        assert np.array_equal(tensors["X"], twins[0][1]["X"])
        assert np.array_equal(y, twins[0][2])


def results_by_reading(op, opset, inputs, **attributes):
    readings = evaluate(Node(op, opset, attributes), [np.asarray(i, None) for i in inputs])
    return {
        "+".join(r.choices.values()): r.outputs and r.outputs[0].value.ravel().tolist()
        for r in readings
    }


def test_readings():
    x = np.float32([[[3, 6, 9, 12]]])
    window = {"kernel_shape": [3], "strides": [2], "pads": [1, 1], "ceil_mode": 1}
    assert results_by_reading("AveragePool", 19, [x], count_include_pad=1, **window) == {
        "excluded": [3, 9, 6],
        "counted": [3, 9, 4],
    }
    assert results_by_reading("Pad", 19, [x[0, 0, :3], [1, -1]], mode="wrap") == {
        "crop_first": [6, 3, 6],
        "pad_first": [9, 3, 6],
    }
    assert results_by_reading("Pad", 19, [x[0, 0, :2], [2, 0]], mode="reflect") == {
        "repeated": [3, 6, 3, 6],
        "refused": None,
    }


def test_opset_22_settles_the_window_in_the_padding():
    x, window = np.float32([[[1, 4, 8]]]), {"kernel_shape": [2], "strides": [2], "pads": [1, 1]}
    assert set(results_by_reading("MaxPool", 12, [x], ceil_mode=1, **window)) == {"dropped", "kept"}
    assert results_by_reading("MaxPool", 22, [x], ceil_mode=1, **window) == {"": [1, 8]}


def test_cubic_sampling_at_the_border_has_four_readings():
    x = np.float32([[[[12, -2], [-1, -11]]]])
    # Both places are half a cell left of the first column. The first is also far above the image.
    grid = np.float32([[[[-1, -3.5], [-1, -0.5]]]])
    found = results_by_reading("GridSample", 20, [x, grid], mode="cubic", padding_mode="border")
    overshoot = 12 + 14 * 3 / 32
    assert found["taps"] == found["outside_place"] == [overshoot, overshoot]
    assert found["outside_point"] == [12, overshoot]
    assert found["place"] == [12, 12]


def test_the_docs_list_every_reading():
    page = (ROOT / "docs" / "readings.md").read_text()
    for dispute in DISPUTES.values():
        (row,) = (line for line in page.splitlines() if line.startswith(f"| `{dispute.name}`"))
        assert all(f"`{reading}`" in row for reading in dispute.readings)
