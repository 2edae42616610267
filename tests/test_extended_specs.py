"""A user's spec that starts from a shipped one."""

import re
import textwrap
from functools import cache
from pathlib import Path

import pytest

from opconform.errors import InputError
from opconform.generate.graphs.examples import Examples
from opconform.generate.plan import generate
from opconform.generate.sampler import Sampler
from opconform.generate.sources import load_sources
from opconform.model.depth import Depth
from opconform.spec.loader import load_specs

OP = "GlobalAveragePool"


def extended(folder, text, op=OP):
    (folder / "own.yaml").write_text(f"op: {op}\nextends: shipped\n{textwrap.dedent(text)}")
    (spec,) = load_specs(folder).values()
    return spec


def cases(spec, depth=Depth.SMOKE):
    return {case.id: case for case in generate(spec, depth, 0).cases}


@cache
def shipped(op, depth=Depth.SMOKE):
    return cases(load_specs()[op], depth)


def test_additions_and_a_condition_leave_the_other_cases_as_they_are(tmp_path):
    text = """
        where: "dtype == 'float16'"
        sizes: {SIZE: {also: [777]}}
        sweeps: {SWEEP: {layers: {mine: {dtype: float16, SIZE: 91}}}}
        pinned: {my_bug: {pick: {dtype: float16}}}
    """
    sweep = load_specs()[OP].sweeps[0]
    size = next(iter(sweep.sizes))
    found = cases(
        extended(tmp_path, text.replace("SIZE", size).replace("SWEEP", sweep.name)), Depth.STANDARD
    )
    before = shipped(OP, Depth.STANDARD)
    wanted = {name for name, case in before.items() if case.features["dtype"] == "float16"}
    assert found.keys() & before.keys() == wanted
    assert any(before[name].swept for name in wanted)
    new = [case for name, case in found.items() if name not in before]
    assert {case.pinned for case in new} == {None, "mine", "my_bug"}
    assert {case.origin.names[size] for case in new if not case.pinned} == {777}
    assert {case.features["dtype"] for case in new} == {"float16"}


def test_a_condition_narrows_pinned_and_invalid_cases(tmp_path):
    spec = extended(tmp_path, 'where: "rank == 2 and group == 1"', "conv")
    found, before = cases(spec), shipped("Conv")
    assert found.keys() < before.keys()
    assert {(c.lead.rank, c.attributes.get("group", 1)) for c in found.values()} == {(4, 1)}
    for kind in ("pinned", "invalid"):
        kept, every = ({getattr(c, kind) for c in some.values()} for some in (found, before))
        assert {None} < kept < every
    left_out = next(c for c in before.values() if c.id not in found and not c.invalid)
    assert Sampler(spec, 0).attempt(left_out.origin) is None


def test_values_of_an_axis_hold_for_a_case_that_sets_its_names(tmp_path):
    found = cases(extended(tmp_path, "only: {grouping: [dense], dtype: [float32]}", "Conv"))
    valid = [case.features for case in found.values() if not case.invalid]
    assert {(features["group"], features["dtype"]) for features in valid} == {(1, "float32")}
    assert "pixel_unshuffle_small" in {case.pinned for case in shipped("Conv").values()}


def test_the_other_operators_run_only_if_the_folder_asks(tmp_path):
    spec = extended(tmp_path, "only: {dtype: [float32]}")
    assert list(load_sources(tmp_path)) == [OP]
    assert Examples({OP: spec}).operators == [OP]
    (tmp_path / "rest.yaml").write_text("others: shipped")
    sources = load_sources(tmp_path)
    assert list(sources) == list(load_sources())
    assert sources[OP].digest == spec.digest != load_specs()[OP].digest
    assert sources["Relu"].spec is load_specs()["Relu"]


def test_a_table_extends_several_operators(tmp_path):
    text = "extends: shipped\nonly: {dtype: [float16]}\nops: {Relu: , com.microsoft.gelu: }"
    (tmp_path / "own.yaml").write_text(text)
    specs = load_specs(tmp_path)
    assert set(specs) == {"Relu", "com.microsoft.Gelu"}
    assert {c.features["dtype"] for s in specs.values() for c in cases(s).values()} == {"float16"}


def test_the_example_in_the_manual_compiles(tmp_path):
    page = (Path(__file__).parent.parent / "docs/specs.md").read_text()
    text = re.search(r"op: Conv\nextends: shipped\n(.*?)```", page, re.DOTALL)[1]
    assert "my_bug" in {case.pinned for case in cases(extended(tmp_path, text, "Conv")).values()}


@pytest.mark.parametrize(
    ("op", "text", "line", "cause"),
    [
        ("Cnov", "", 1, "unknown shipped operator 'Cnov'. Did you mean 'Conv'"),
        (OP, 'where: "rnak == 2"', 3, "feature 'rnak'. Did you mean 'rank'"),
        (OP, 'where: "rank == 9"', 3, "no case of"),
        (OP, "only: {dtpye: [float32]}", 3, "unknown axis 'dtpye'"),
        (OP, "only: {dtype: [int8]}", 3, "has no value 'int8'"),
        (OP, "only: {dtype: [float16]}\npinned: {mine: {}}", 4, "leaves out the case 'mine'"),
        ("Conv", "sizes: {widht: {also: [9]}}", 3, "Did you mean 'width'"),
        ("Conv", "axes: {bias: null}", 1, "with this extension, the shipped spec fails at"),
    ],
)
def test_an_error_names_the_users_line(tmp_path, op, text, line, cause):
    with pytest.raises(InputError) as raised:
        cases(extended(tmp_path, text, op))
    assert str(raised.value).startswith(f"{tmp_path / 'own.yaml'}:{line}: ")
    assert cause in str(raised.value)
