import itertools

import pytest

from opconform.generate import cache
from opconform.generate.plan import generate
from opconform.generate.space import Space
from opconform.model.data import Data, tensors_of
from opconform.model.depth import Depth
from opconform.oracle.evaluation import node_readings
from opconform.spec.loader import load_specs


def test_standard_reaches_all_192_resize_combinations(standard):
    reached = set()
    for case in standard["Resize"].cases:
        if case.invalid or case.opset < 11 or not case.inputs[0].size:
            continue
        get, tensors = case.attributes.get, tensors_of(case, Data.EXACT)
        y = next(node_readings(case, tensors)).outputs[0].value
        changes = {(m > n) - (m < n) for n, m in zip(tensors["X"].shape, y.shape, strict=True)} - {
            0
        }
        mode = get("mode", "nearest")
        kernel = (
            get("nearest_mode", "round_prefer_floor")
            if mode == "nearest"
            else (mode, get("antialias", 0))
        )
        transform = get("coordinate_transformation_mode", "half_pixel")
        if len(changes) == 1 and transform != "tf_half_pixel_for_nn":
            reached.add((kernel, transform, *changes, "sizes" in tensors))
    assert len(reached) == 192


@pytest.mark.parametrize("op", ["Conv", "MaxPool", "Pad", "DepthToSpace"])
def test_standard_holds_every_feasible_combination(specs, standard, op):
    spec, space = specs[op], Space(specs[op])
    rows = list(standard[op].coverage.rows(standard[op].cases))
    assert standard[op].coverage.undefined == 0
    for strength, rare in ((spec.strength, False), (2, True)):
        for axes in itertools.combinations(range(len(spec.axes)), strength):
            held = {tuple(row[axis] for axis in axes) for row in rows}
            values = [
                [n for n, v in enumerate(spec.axes[a].values) if rare or not v.rare] for a in axes
            ]
            for missing in set(itertools.product(*values)) - held:
                assert space.complete(dict(zip(axes, missing, strict=True)), rare=rare) is None


def test_the_search_finds_every_row_that_brute_force_finds(tmp_path):
    (tmp_path / "spec.yaml").write_text(
        "op: DepthToSpace\naxes: {a: [0, 1, 2], b: [0, 1, 2], c: [0, 1, 2], d: [0, 1, 2]}\n"
        "require: ['a < b or b == 0', 'b + c != 3', 'c != d', 'a + d < 4']\n"
        "inputs: {input: {shape: '[1 + a, 4 + 4 * b, 1 + c, 1 + d]'}}\nattributes: {blocksize: 2}\n"
    )
    allowed = [
        (a, b, c, d)
        for a, b, c, d in itertools.product(range(3), repeat=4)
        if (a < b or b == 0) and b + c != 3 and c != d and a + d < 4
    ]
    rows = [
        c.origin.row
        for c in generate(load_specs(tmp_path)["DepthToSpace"], Depth.STANDARD, 0).cases
    ]
    assert set(rows) <= set(allowed)
    for i, j in itertools.combinations(range(4), 2):
        assert {(r[i], r[j]) for r in rows} == {(r[i], r[j]) for r in allowed}


def test_an_option_is_covered_only_by_a_case_that_depends_on_it(tmp_path):
    """ceil_mode matters at one size in six, and the plain covering has no reason to pick it."""
    (tmp_path / "spec.yaml").write_text(
        "op: MaxPool\naxes: {ceil: [0, 1], size: {values: [2, 4, 6, 8, 10, 5], form: true}}\n"
        "inputs: {X: {shape: '[1, 1, size]'}}\n"
        "attributes: {kernel_shape: [2], strides: [2], ceil_mode: ceil}\n"
    )
    plan = generate(load_specs(tmp_path)["MaxPool"], Depth.SMOKE, 0)
    assert any(c.attributes["ceil_mode"] and c.inputs[0].shape[2] == 5 for c in plan.cases)


def test_synonyms_are_reported(standard):
    assert ["padding", "none", "valid"] in standard["Conv"].coverage.synonyms
    assert standard["Resize"].coverage.synonyms == []


def test_each_depth_holds_the_one_below(specs):
    smoke, standard, deep = (
        {c.id for c in generate(specs["DepthToSpace"], d, 0).cases} for d in Depth
    )
    assert smoke < standard < deep


def test_the_seed_chooses_the_cases(specs):
    first, again, other = (
        generate(specs["SpaceToDepth"], Depth.STANDARD, seed).cases for seed in (1, 1, 2)
    )
    assert first == again
    assert {case.id for case in first} != {case.id for case in other}


def test_ids_and_data_are_the_same_on_every_machine(specs):
    case = generate(specs["DepthToSpace"], Depth.SMOKE, 0).cases[0]
    assert case.id == "DepthToSpace-v13-float32-1x8x2x3-blocksize2-99dc5a9f1f"
    assert tensors_of(case, Data.EXACT)["input"].ravel()[:4].tolist() == [-18, -44, -23, -38]


def test_the_cache_returns_the_same_plan_and_survives_damage(sources, tmp_path, monkeypatch):
    monkeypatch.setenv("OPCONFORM_CACHE", str(tmp_path))
    made = cache.plan_for(sources["Pad"], Depth.SMOKE, 0)
    assert cache.cached_plan(sources["Pad"], Depth.SMOKE, 0) == made
    (stored,) = tmp_path.rglob("*.json")
    stored.write_text(stored.read_text()[:500])
    assert cache.plan_for(sources["Pad"], Depth.SMOKE, 0) == made
