"""The engines that `make engines` installs. Each test skips without its engine."""

import contextlib
import json

import pytest

import scripts
from opconform.engines import installs, pythons
from opconform.engines.engine_name import parse
from opconform.engines.opening import open_session
from opconform.engines.session import Call, ResourceLimits
from opconform.errors import InputError
from opconform.examine.examine import examine
from opconform.generate.sampler import Sampler
from opconform.model.case import Origin
from opconform.model.data import Data, tensors_of
from opconform.model.result import Verdict

SMOKE = ("run", "--depth", "smoke", "--out", "out", "--jobs", 1)

pytestmark = pytest.mark.engines


def verdicts(label, cases):
    scripts.installed(label)
    session = open_session(parse(label), ResourceLimits())
    try:
        return examine(cases, [session])
    finally:
        session.close()


@pytest.mark.parametrize("op", ["Pad", "QuantizeLinear", "Gather", "CastLike"])
def test_openvino_gives_in_packs_the_results_that_it_gives_alone(standard, op):
    """Among these are cases that it cannot read, compile or run, and some that kill it."""
    scripts.installed("openvino")
    cases = [case for case in standard[op].cases if not case.invalid][-100:]
    with contextlib.closing(open_session(parse("openvino"), ResourceLimits())) as session:
        calls = [Call(case, tensors_of(case, Data.EXACT)) for case in cases[:50]]
        assert sum(bool(outcome and outcome.outputs) for outcome in session.run_packed(calls)) > 10
        packed = examine(cases, [session])
        session.packs = 0
        assert packed == examine(cases, [session])
    assert len({result.verdict for result in packed}) >= 3


def test_openvino_gives_the_same_message_whatever_it_has_compiled_before(standard):
    cases = [case for case in standard["GRU"].cases if case.invalid == "weights_shape"]
    details = [result.judgement.detail for result in verdicts("openvino", cases)]
    assert "Reorder node with name" in details[0]
    assert (
        details == [result.judgement.detail for result in verdicts("openvino", cases[::-1])][::-1]
    )


def test_megengine_shows_both_the_refusal_and_the_workaround(project):
    scripts.installed("megengine")
    engines = ("--engine", "megengine", "--engine", "megengine[filter=4d]")
    project.opconform(*SMOKE, "--op", "Conv", *engines)
    (finding,) = project.findings()
    assert (finding["engine"], finding["when"]) == ("megengine[filter=4d]", "grouped")
    assert "bad filter ndim for group convolution" in finding["message"]
    assert scripts.complaints(project.folder / "out", [finding], project.folder) == []
    script = "scripts/megengine_conv_grouped_strided_padded.py"
    page = (project.folder / "out/porting/conv.md").read_text()
    assert f"({script})" in page
    assert "w = w.reshape(2, 3, 2, 3, 3)" in page
    ran = scripts.run_scripts("megengine", [f"out/porting/{script}"], project.folder)
    assert ran[0][0] == 0, ran


def test_megengine_passes_pixel_unshuffle_at_full_size(specs):
    sampler = Sampler(specs["Conv"], "test")
    (variant,) = (v for v in sampler.spec.variants if v.names.get("size") == [1980, 2880])
    case = sampler.build(Origin(sampler.space.complete({}), variant=variant.name))
    (result,) = verdicts("megengine", [case])
    assert (result.verdict, case.inputs[0].shape) == (Verdict.PASS, (2, 3, 1980, 2880))
    assert "grouped filter is reshaped" in result.workarounds[0]


def test_megengine_is_not_blamed_for_the_default_eps_of_normalize(standard):
    small = [
        case
        for case in standard["LpNormalization"].cases
        if case.features.get("pattern") in ("smallest", "square_underflow")
        and (case.features["p"], case.features["dtype"]) == (1, "float32")
    ]
    assert {result.verdict for result in verdicts("megengine", small)} == {Verdict.PASS}


def test_a_missing_operator_has_a_script_and_is_no_failure(project):
    scripts.installed("onert")
    project.write("none/onert.yaml", "engine: onert")
    ops = ("--op", "ConvTranspose", "--op", "Abs")
    project.opconform(*SMOKE, *ops, "--engine", "onert", "--expect", "none")
    lacked = [result for result in project.results() if result["op"] == "ConvTranspose"]
    assert {result["verdict"] for result in lacked} == {"unsupported"}
    (finding,) = project.findings()
    assert "NYI for operation 'TransposeConv'" in finding["message"]
    assert scripts.complaints(project.folder / "out", [finding], project.folder) == []


@pytest.mark.parametrize("label", ["tvm[frontend=relax]", "onert", "litert"])
def test_the_porting_scripts_pass(project, label):
    scripts.installed(label)
    project.opconform(*SMOKE, "--op", "AveragePool", "--engine", label, "--budget", 0)
    paths = list(project.folder.glob("out/porting/scripts/*.py"))
    assert [status for status, _ in scripts.run_scripts(label, paths, project.folder)] == [0, 0]


@pytest.mark.parametrize("layout", ["nchw", "nhwc"])
def test_relax_convolves_int8_to_int32(standard, layout):
    cases = [case for case in standard["ConvInteger"].cases if case.pinned == "int8_padded"]
    (result,) = verdicts(f"tvm[frontend=relax,layout={layout}]", cases)
    assert (result.verdict, result.workarounds) == (Verdict.PASS, ())


def test_relax_transposes_groups_with_output_padding(standard):
    cases = [case for case in standard["ConvTranspose"].cases if case.pinned]
    assert {result.verdict for result in verdicts("tvm[frontend=relax]", cases)} == {Verdict.PASS}


@pytest.mark.parametrize(
    ("label", "cause"),
    [
        ("torch[device=cuda:99]", "no device cuda:99"),
        ("onnxruntime[provider=NoSuchProvider]", "no provider NoSuchProvider"),
        ("megengine[device=gpu99]", "no device gpu99"),
        ("openvino[device=GPU.99]", "no device GPU.99"),
        ("openvino[device=AUTO]", "no device AUTO"),
        ("onert[backend=acl_cl]", "no backend acl_cl"),
        ("opencv[device=cuda]", "not 'cuda'"),
        ("tvm[layout=nhwc]", "needs frontend=relax"),
    ],
)
def test_a_device_that_is_not_there_is_an_error(project, label, cause):
    scripts.installed(label.partition("[")[0])
    done = project.opconform(*SMOKE, "--op", "DepthToSpace", "--engine", label, status=2)
    assert cause in done.stderr


def test_a_provider_does_not_fall_back_to_the_cpu(project):
    """This provider is in the build on PyPI, and has no operator of ONNX's."""
    engine = "onnxruntime[provider=AzureExecutionProvider]"
    project.opconform(*SMOKE, "--op", "DepthToSpace", "--engine", engine, "--budget", 0)
    valid = [result for result in project.results() if not result["features"]["invalid"]]
    assert {result["verdict"] for result in valid} == {"unsupported"}
    assert project.python(f"out/{project.findings()[0]['script']}").returncode == 1


def test_settings_are_recorded(project):
    scripts.installed("openvino")
    project.opconform(*SMOKE, "--op", "DepthToSpace", "--engine", "OpenVINO", "--budget", 0)
    (engine,) = json.loads((project.folder / "out/run.json").read_text())["engines"]
    assert engine["settings"] == {"device": "CPU", "precision": "f32", "threads": "2"}
    assert "`device=CPU`, `precision=f32`" in (project.folder / "out/README.md").read_text()
    assert "not_run" not in {result["verdict"] for result in project.results()}


def test_install_says_how_to_get_the_python_that_it_needs(monkeypatch, tmp_path):
    monkeypatch.setenv("OPCONFORM_HOME", str(tmp_path))
    monkeypatch.setattr(pythons, "find", lambda version: None)
    with pytest.raises(InputError, match=r"needs Python 3\.10.*uv python install 3\.10.*--python"):
        installs.install("megengine", "1.13.0", None, print)
    with pytest.raises(InputError, match="no Python interpreter"):
        installs.install("megengine", "1.13.0", str(tmp_path), print)
    assert installs.installed() == []


def test_a_shim_that_does_not_start_is_passed_over(monkeypatch, project):
    project.write("bin/python3.4", "#!/bin/sh\nexit 127\n").chmod(0o755)
    real = project.write("pyenv/versions/3.4.1/bin/python3.4", "#!/bin/sh\necho 3.4\n")
    real.chmod(0o755)
    monkeypatch.setenv("PATH", str(project.folder / "bin"))
    monkeypatch.setenv("PYENV_ROOT", str(project.folder / "pyenv"))
    assert pythons.find("3.4") == str(real)
