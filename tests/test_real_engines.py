"""What is known to be in the real engines, and the scripts that show it."""

import json
import os

import pytest

import scripts
from conftest import ROOT
from opconform.engines.engine_name import parse
from opconform.engines.opening import open_session
from opconform.engines.session import ResourceLimits
from opconform.examine.examine import examine
from opconform.model.result import Verdict
from opconform.store.folder import StoredRun
from opconform.store.machine import cpu

REPORTS = ROOT / "reports"

COLUMNS = [
    pytest.param(stored, engine, id=f"{stored.folder.name}-{engine.label}")
    for stored in map(StoredRun.open, (REPORTS, REPORTS / "graphs"))
    for engine in stored.run.engines
]

# All of them take half an hour, which `make scripts` spends.
EVERY = int(os.environ.get("SCRIPTS_EVERY", "50"))


@pytest.mark.engines
@pytest.mark.parametrize(("stored", "engine"), COLUMNS)
def test_the_committed_scripts_show_their_faults(stored, engine, tmp_path):
    label, run = engine.label, stored.run
    if scripts.installed(label).partition("+")[0] != engine.version.partition("+")[0]:
        scripts.absent(f"reports/ is for {label} {engine.version}")
    findings = json.loads((stored.folder / "findings.json").read_text())
    chosen = [finding for finding in findings if finding["engine"] == label][::EVERY]
    (tmp_path / "repro").mkdir()
    for finding in chosen:
        (tmp_path / finding["script"]).write_text(stored.text(finding["script"]))

    def from_other_cpu(finding):
        there = run.cpus.get(finding["op"], run.cpus.get(label, run.cpu))
        return not cpu().startswith(there) or os.environ.get("KERNELS") == "baseline"

    assert scripts.complaints(tmp_path, chosen, tmp_path, from_other_cpu) == []


def test_only_a_rule_that_covers_a_finding_excuses_its_script():
    finding = {"engine": "onnxruntime", "op": "ConvInteger", "verdicts": ["wrong_value"]}
    finding |= {"invalid": None, "message": ""}

    def complaint(when, other_cpu):
        return scripts.complaint({**finding, "when": when}, 0, "expected:", other_cpu=other_cpu)

    assert complaint("full_range", other_cpu=True) is None
    assert complaint("full_range", other_cpu=False) == "it passes"
    assert complaint("not full_range", other_cpu=True) == "it passes"


@pytest.mark.parametrize("name", ["torch[layout=nhwc]", "onnxruntime"])
def test_every_freshly_generated_script_shows_its_fault(project, name):
    ops = ("--op", "Resize", "--op", "LpPool", "--op", "SpaceToDepth")
    project.opconform(
        "run", *ops, "--depth", "smoke", "--engine", name, "--out", "out", "--jobs", 1
    )
    assert scripts.complaints(project.folder / "out", project.findings(), project.folder) == []
    assert "not_run" not in {result["verdict"] for result in project.results()}


KNOWN_FAULTS = [
    (
        "onnxruntime",
        "Conv",
        lambda f: f["auto_pad"] == "SAME_UPPER" and f["dilated"],
        Verdict.REFUSED,
    ),
    ("onnxruntime", "Resize", lambda f: f["cropped"] and f["same_shape"], Verdict.WRONG_VALUE),
    (
        "onnxruntime",
        "Resize",
        lambda f: f["nearest_mode"] == "floor" and f["float32_misses"],
        Verdict.IMPRECISE,
    ),
    (
        "onnx-reference",
        "ConvTranspose",
        lambda f: f["grouped"] and f["several_maps_per_group"],
        Verdict.REFUSED,
    ),
    ("tvm", "ConvTranspose", lambda f: f["has_output_shape"], Verdict.WRONG_SHAPE),
    (
        "tvm",
        "Resize",
        lambda f: f["antialias"] and f["shrinks"] and f["constant_size"] and f["rank"] == 4,
        Verdict.WRONG_VALUE,
    ),
    (
        "tvm",
        "MaxPool",
        lambda f: f["auto_pad"] == "SAME_LOWER" and f["strided"] and not f["second_output"],
        Verdict.WRONG_SHAPE,
    ),
    (
        "megengine",
        "ConvTranspose",
        lambda f: f["output_padding"] == [0, 1],
        Verdict.WRONG_SHAPE,
    ),
    ("megengine[filter=4d]", "Conv", lambda f: f["grouped"], Verdict.REFUSED),
    ("onert", "Conv", lambda f: f["grouped"] and not f["depthwise"], Verdict.WRONG_VALUE),
    (
        "openvino",
        "MaxPool",
        lambda f: f["last_window_in_padding"] and f["opset"] == 22,
        Verdict.WRONG_SHAPE,
    ),
    ("tract", "Pad", lambda f: f["crops"] and f["constant_pads"], Verdict.CRASH),
    ("opencv", "ConvInteger", lambda f: f["empty"], Verdict.CRASH),
]


@pytest.mark.parametrize(
    ("engine", "op", "chosen", "verdict"),
    [
        pytest.param(*fault, marks=() if fault[0].startswith("onnx") else pytest.mark.engines)
        for fault in KNOWN_FAULTS
    ],
)
def test_generated_cases_find_the_known_faults(standard, engine, op, chosen, verdict):
    scripts.installed(engine)
    if engine == "opencv" and ("vnni" not in cpu() or "OPENCV_CPU_DISABLE" in os.environ):
        pytest.skip("the crash needs the kernels for VNNI: KERNELS=native on such a CPU")
    cases = [c for c in standard[op].cases if not (c.invalid or c.pinned) and chosen(c.features)]
    session = open_session(parse(engine), ResourceLimits())
    verdicts = [
        result.verdict for result in examine(cases[: 20 if engine == "tvm" else 60], [session])
    ]
    session.close()
    assert verdicts.count(verdict) >= 3


def test_the_reference_passes_as_an_engine_and_torch_runs_no_invalid_case(project):
    project.opconform(
        "run",
        "--depth",
        "smoke",
        "--engine",
        "reference",
        "--engine",
        "torch",
        "--out",
        "out",
        "--budget",
        0,
    )
    results = project.results()
    by_engine = {
        name: [r for r in results if r["engine"] == name] for name in ("reference", "torch")
    }
    assert {result["verdict"] for result in by_engine["reference"]} == {"pass"}
    assert not any("-invalid-" in result["case"] for result in by_engine["torch"])
    assert all("widened" in r["workaround"] for r in by_engine["torch"] if r["op"] == "ConvInteger")
