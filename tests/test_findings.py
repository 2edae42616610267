"""Rules, smallest cases and scripts, on planted faults."""

import itertools
import random
from dataclasses import replace

import numpy as np
import pytest

from opconform.explain.behaviour import behaviour as behaviour_of
from opconform.explain.rules import learn
from opconform.explain.spec_moves import spec_moves
from opconform.generate.sampler import Sampler
from opconform.model.data import Data, tensors_of
from opconform.model.result import Judgement, Result, Verdict
from opconform.oracle.evaluation import node_readings
from opconform.scripts import literals
from opconform_reference import Limits, Output

FEATURES = {
    "mode": ["a", "b", "c", "d"],
    "rank": [1, 2, 3],
    "padded": [False, True],
    "bias": [False, True],
}
CASES = [dict(zip(FEATURES, v, strict=True)) for v in itertools.product(*FEATURES.values())] * 6


def rules_for(fails):
    verdicts = [(case, fails(case)) for case in CASES]
    return {
        str(r)
        for r in learn([c for c, bad in verdicts if bad], [c for c, bad in verdicts if not bad])
    }


def test_the_shortest_rule_is_found():
    assert rules_for(lambda c: c["padded"] and c["mode"] in "bc") == {
        "mode in ['b', 'c'] and padded"
    }
    assert rules_for(lambda c: c["rank"] > 1 and not c["bias"]) == {"rank >= 2 and not bias"}
    assert rules_for(lambda c: True) == {"true"}


def test_overlapping_faults_get_a_rule_each():
    found = rules_for(lambda c: (c["padded"] and c["bias"]) or (c["padded"] and c["rank"] == 3))
    assert found == {"padded and bias", "rank == 3 and padded"}


def test_noise_gets_one_inexact_rule():
    chance = random.Random(0)
    assert rules_for(lambda c: c["mode"] == "d" and chance.random() < 0.5) == {"mode == 'd'"}


def test_behaviour_is_told_under_the_readings_that_the_engine_takes(specs, standard):
    def without_antialias(case):
        (node,) = case.nodes
        plain = replace(
            case, nodes=(replace(node, attributes={**node.attributes, "antialias": 0}),)
        )
        *_, reading = node_readings(plain, tensors_of(case, Data.EXACT))
        assert reading.choices == {"resize_scale": "size_ratio"}
        actual, judged_by = reading.outputs[0].stored(), {"resize_scale": "given"}
        return Result(case, "", Judgement(Verdict.WRONG_VALUE, "", judged_by, actual=actual))

    cases = [c for c in standard["Resize"].cases if c.disputes == ("resize_scale",)]
    cases = [c for c in cases if c.features["antialias"] and c.features["shrinks"]]
    failures = [without_antialias(case) for case in cases if case.features["dtype"] == "float32"]
    taken = {opset: {"resize_scale": "size_ratio"} for opset in (18, 19)}
    assert behaviour_of(specs["Resize"], failures, taken, {}) == ["ignores antialias"]
    assert behaviour_of(specs["Resize"], failures, {}, {}) == []


def run(project, engine, op, *options, out="out", **environment):
    arguments = ("run", "--op", op, "--engine", engine, "--out", out, "--jobs", 1, *options)
    project.opconform(*arguments, **environment)
    return project.findings(out)


PLANTED = "backend:planted_backend"


@pytest.mark.parametrize(
    ("fault", "when", "behaviour"),
    [
        (
            "Conv.drops_bias_when_depthwise",
            "depthwise and bias",
            "ignores the input B",
        ),
        ("ConvTranspose.same_upper_as_lower", "auto_pad == 'SAME_UPPER'", "behaves as SAME_LOWER"),
        ("MaxPool.indices_within_the_plane", "several_planes and indices", None),
        ("Pad.int64_through_float64", "dtype == 'int64'", None),
        ("QLinearConv.drops_bias_in_3d", "rank == 3", "ignores the input B"),
    ],
)
def test_a_planted_fault_gets_its_rule_and_a_script_that_knows_the_fix(
    project, fault, when, behaviour
):
    findings = run(project, PLANTED, fault.partition(".")[0], PLANTED_FAULT=fault)
    wanted = set(when.split(" and "))
    (finding,) = (f for f in findings if wanted <= set(f["when"].split(" and ")))
    assert behaviour is None or behaviour in finding["behaviour"]
    assert finding["fresh"]["inside"] > 0
    assert finding["fresh"]["outside"] > 0
    script = project.folder / "out" / finding["script"]
    assert len(script.read_text().splitlines()) <= 32
    assert "opconform" not in script.read_text()
    faulty = project.python(script, PLANTED_FAULT=fault)
    assert (faulty.returncode, "expected:" in faulty.stdout, "actual:" in faulty.stdout) == (
        1,
        True,
        True,
    )
    assert project.python(script, PLANTED_FAULT="").returncode == 0


def test_two_overlapping_faults_give_two_findings_with_stable_names(project):
    body = """
        if node.get('blocksize') == 3 or (node.get('mode') == 'CRD' and len(node.x) > 1):
            outputs[0] = outputs[0] + 1
    """
    engine = project.backend("twice", body)
    first, second = (
        run(project, engine, "DepthToSpace", "--seed", seed, out=f"s{seed}") for seed in (0, 1)
    )
    assert {f["when"].replace(" and not empty", "") for f in first} == {
        "blocksize == 3",
        "mode == 'CRD' and batched",
    }
    assert {f["name"] for f in first} == {f["name"] for f in second}


def test_a_crash_shrinks(project):
    engine = project.backend(
        "fragile", "if node.get('blocksize') == 4 and not os.environ.get('FIXED'): os.abort()"
    )
    (finding,) = run(project, engine, "DepthToSpace", "--depth", "smoke")
    assert finding["when"] == "blocksize == 4"
    assert finding["smallest"]["inputs"][0].startswith(
        "input: float32 (1, 16, 1, 1) = [[[[1]], [[2]]"
    )
    assert project.python(f"out/{finding['script']}").returncode < 0
    assert project.python(f"out/{finding['script']}", FIXED="1").returncode == 0


def test_a_fault_with_no_exact_rule_is_said_to_have_none(project):
    engine = project.backend(
        "moody",
        "if node.x.size and int(abs(float(node.x.flat[0]))) % 3 == 0: outputs[0] = outputs[0] * 0",
    )
    findings = run(project, engine, "DepthToSpace")
    assert len(findings) <= 3
    assert "No exact rule was found" in (project.folder / "out/ops/DepthToSpace.md").read_text()


def test_mixed_readings_need_a_script_with_both_cases(project):
    body = """
        crops = node.inputs[1].min() < 0 and not os.environ.get('FIXED')
        if node.get('mode') == 'wrap' and crops and node.x.dtype == 'float64':
            whole = node.run({1: np.maximum(node.inputs[1], 0)})[0]
            outputs = node.run({0: whole, 1: np.minimum(node.inputs[1], 0)}, mode='constant')
    """
    findings = run(project, project.backend("fickle", body), "Pad")
    (finding,) = (f for f in findings if f["contrast"])
    assert "dtype == 'float64'" in finding["when"]
    assert project.python(f"out/{finding['script']}").returncode == 1
    assert project.python(f"out/{finding['script']}", FIXED="1").returncode == 0


def test_a_fault_in_large_tensors_alone_gets_a_short_script(project):
    engine = project.backend(
        "big", "if node.x.size > 100_000 and not os.environ.get('FIXED'): outputs[0][..., -1] += 1"
    )
    findings = run(project, engine, "ConvInteger", "--depth", "smoke", "--budget", 0)
    (finding,) = (f for f in findings if f["verdicts"] == ["wrong_value"])
    assert (project.folder / "out" / finding["script"]).stat().st_size < 10_000
    assert project.python(f"out/{finding['script']}").returncode == 1
    assert project.python(f"out/{finding['script']}", FIXED="1").returncode == 0


def test_an_exhausted_budget_is_stated(project):
    fault = "DepthToSpace.crd_as_dcr_for_blocksize_3"
    (finding,) = run(project, PLANTED, "DepthToSpace", "--budget", 0, PLANTED_FAULT=fault)
    assert (finding["cut_short"], finding["fresh"]["inside"]) == (True, 0)
    assert project.python(f"out/{finding['script']}", PLANTED_FAULT=fault).returncode == 1


@pytest.mark.parametrize("bound", [0.0, 5e-324, 2e-323, 1e-310, 0.0123, np.inf])
def test_a_tolerance_is_valid_source_that_holds_its_bound(bound):
    output = Output(np.ones(2), np.dtype("float64"), lambda: Limits(np.full(2, bound)))
    _, tolerance = literals.expected(output, [], np.inf, stacked=False)
    assert np.all(eval(tolerance, {"np": np}) >= bound)


def test_shrinking_a_case_with_a_huge_number_takes_little_memory(project):
    spec = """
        op: Slice
        axes: {end: [9223372036854775807]}
        inputs:
          data: {shape: [3]}
          starts: {value: [0], dtype: int64}
          ends: {value: "[end]", dtype: int64}
    """
    project.write("specs/Slice.yaml", spec)
    engine = project.backend("faulty", "outputs[0] += 1")
    command = ("run", "--specs", "specs", "--engine", engine, "--jobs", 1, "--out", "out")
    project.opconform(*command, limits={"RLIMIT_DATA": 2 << 30})
    (finding,) = project.findings()
    assert (finding["verdicts"], finding["cut_short"]) == (["wrong_value"], False)


def test_shrinking_goes_on_from_a_case_in_which_an_unused_name_has_no_value(specs, standard):
    """With a kernel for two axes and one dilation, the window has no extent."""
    sampler = Sampler(specs["ConvTranspose"], 0)
    origins = (case.origin for case in standard["ConvTranspose"].cases if case.origin)
    origin = next(o for o in origins if o.variant == "three_by_three")
    start = replace(origin, names={**origin.names, "rank": 1})
    moved = [found for move in spec_moves(sampler, start) for found in move(start)]
    assert any(found.names.get("width") == 1 for found in moved)
