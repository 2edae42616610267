"""The language of rewrite specs, and the search among passes."""

import textwrap
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from opconform.errors import InputError
from opconform.generate.rewrite_cases import RewriteCases
from opconform.passes.case_model import model_of
from opconform.passes.optimizer_workers import Listing, choose_passes
from opconform.passes.pass_case import pass_cases
from opconform.passes.search import PassSearch, smallest_failing
from opconform.spec.rewrites import load_rewrites, select_origins
from opconform_engines.formats import onnx_graph
from opconform_engines.formats.comparing import signature_changes

pytestmark = pytest.mark.usefixtures("rewrites")

GRAPH = """
    graphs:
      own:
        axes: {opset: [11, 18], twice: [false, true]}
        inputs: {x: {shape: [1, 2], symbolic: [1]}}
        nodes:
          t: {op: Neg, inputs: [x], when: twice}
          y: {op: Squeeze, inputs: [t], with: {axes: [0]}}
        outputs: {y: {}}
"""


def own(folder, text):
    (folder / "own.yaml").write_text(textwrap.dedent(text))
    return RewriteCases(load_rewrites(folder)["own"])


def test_every_shipped_graph_is_a_valid_model(rewrites):
    for rewrite in rewrites.values():
        for _, pass_case in pass_cases(RewriteCases(rewrite), 1):
            assert onnx_graph.inferred_types(model_of(pass_case)), pass_case.case.id


def test_an_option_is_an_attribute_or_an_input_as_the_opset_has_it(tmp_path):
    found = {(c.opset, c.op): c.nodes[-1] for _, c in own(tmp_path, GRAPH).by_level(2)}
    assert len(found) == 4
    assert (found[11, "Squeeze"].inputs, found[11, "Squeeze"].attributes) == (("x",), {"axes": [0]})
    assert (len(found[18, "Neg+Squeeze"].inputs), found[18, "Neg+Squeeze"].attributes) == (2, {})


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("op: Neg", "op: Negg", r"own.yaml:7: unknown name 'Negg'. Did you mean 'Neg'"),
        ("axes: [0]", "axis: [0]", r"own.yaml:8: Squeeze has no 'axis'. Did you mean 'axes'"),
        ("axes: [0]", "axes: [1]", r"own.yaml:3: the case with the usual values is invalid"),
        ("inputs: [x], when: twice", "inputs: [y]", r"depends on itself"),
        ("symbolic: [1]", "symbolic: [2]", r"own.yaml:5: 'symbolic' must list axes of 'x'"),
    ],
)
def test_a_wrong_spec_is_refused_with_its_line(tmp_path, old, new, message):
    with pytest.raises(InputError, match=message):
        own(tmp_path, GRAPH.replace(old, new)).by_level(1)


def test_an_origins_layout_puts_transposes_around_its_windows(rewrites):
    def transposes(origin):
        (decoder,) = (g for g in select_origins(rewrites, [origin]) if g.name.endswith("decoder"))
        return pass_cases(RewriteCases(decoder), 0)[0][1].case.op.count("Transpose+") - 1

    assert [transposes(name) for name in ("onnx", "tflite", "tflite-from-onnx")] == [0, 3, 7]


def test_a_misspelt_pass_is_refused():
    name, listing = (
        SimpleNamespace(command=()),
        Listing("1", ["fuse_bn"], {}, {"half": "it is odd"}),
    )
    with pytest.raises(InputError, match="Did you mean 'fuse_bn'"):
        choose_passes([name], [listing], ["fuse_nb"])
    with pytest.raises(InputError, match="not tried: it is odd"):
        choose_passes([name], [listing], ["half"])


def test_an_output_may_learn_its_size_but_an_input_may_not():
    def ports(fed, made):
        return {"inputs": {"x": ("float32", fed)}, "outputs": {"y": ("float32", made)}}

    assert not signature_changes(ports(["n"], [None]), ports(["n"], [3]))
    assert signature_changes(ports(["n"], [3]), ports([2], [3]))
    assert signature_changes(ports(["n"], [3]), ports(["n"], [4]))


NAMES = tuple(f"p{number}" for number in range(256))


@given(st.sets(st.sampled_from(NAMES), min_size=1, max_size=4))
def test_a_failing_pipeline_is_reduced_to_its_cause(cause):
    assert set(smallest_failing(NAMES, lambda some: cause <= set(some))) == cause


@given(st.sets(st.sampled_from(NAMES), max_size=4))
def test_the_work_grows_with_the_passes_that_fire(firing):
    runs = set()

    def digest(passes):
        runs.add(passes)
        return str(sorted(firing & set(passes)))

    workers = SimpleNamespace(name=SimpleNamespace(entry=SimpleNamespace(grouped=True)))
    trials = SimpleNamespace(digest=digest, trial=lambda passes: passes[0], workers=workers)
    search = PassSearch(Listing("1", NAMES, {}))
    assert set(search.singles(trials)) == firing
    assert len(runs) <= 2 + 2 * 8 * len(firing)
    runs.clear()
    assert set(search.singles(trials)) == firing
    assert len(runs) == 2 + len(firing)
