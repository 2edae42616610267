"""`summary`. The workflow's commands run in examples/small_backend/test_small_backend.py."""

import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from opconform.errors import InputError
from opconform.matrix import summary
from opconform.matrix.summary import GatedRun, markdown
from opconform.matrix.summary_junit import write_junit

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "examples" / "small_backend"
EXPECT = ("--expect", EXAMPLE / "expectations")
ENGINE = ("--engine", "backend:small_backend", "--jobs", 1, "--budget", 0)
MESSAGE = "<b>&amp;</b> ]]> [a](b) `c` **d** \x00\x07\x1b[31m\uffff\n# e " + "long " * 500
CHANGES = f"""
def changed_relu(x):
    if x.dtype == np.float16:
        raise NotImplementedError({MESSAGE!r})
    return relu(x)

def changed_transpose(x, perm=None):
    if perm is None:
        raise ValueError({MESSAGE!r})
    return transpose(x, perm)

def fixed_div(a, b):
    return (a - np.fmod(a, b)) // b if np.issubdtype(a.dtype, np.integer) else a / b

KERNELS.update(Div=fixed_div, Relu=changed_relu, Transpose=changed_transpose)
"""
FUSING = """
from onnx.reference import ReferenceEvaluator

class prepare:
    def __init__(self, model):
        if model.graph.node[1:]:
            raise ValueError("the fusion failed")
        self.names, self.model = [port.name for port in model.graph.input], model

    def run(self, inputs):
        return ReferenceEvaluator(self.model).run(None, dict(zip(self.names, inputs)))
"""


@pytest.fixture(scope="module")
def changed(shared_project):
    """Since the example's expectations, Round and Transpose broke, Relu lost a type, and Div
    was fixed."""
    wrong = (EXAMPLE / "wrong" / "small_backend.py").read_text()
    shared_project.write("small_backend.py", wrong + CHANGES)
    ops = [f"--op={op}" for op in ("Div", "Relu", "Round", "Transpose")]
    done = shared_project.opconform(
        "run", *ENGINE, *ops, "--depth=smoke", "--out=out", *EXPECT, status=1
    )
    shared_project.gate_said = done.stdout
    return shared_project


def sections(page):
    return dict(part.split("\n", 1) for part in page.split("### ")[1:])


def junit_of(gated, folder):
    write_junit(gated, folder / "junit.xml")
    return ElementTree.parse(folder / "junit.xml").getroot()


def test_it_says_what_the_gate_said(changed):
    page = changed.opconform("summary", "out", *EXPECT, "--junit", "new/junit.xml", status=1).stdout
    broke = int(re.search(r"(\d+) unexpected failure", changed.gate_said)[1])
    lost = int(re.search(r"(\d+) cases? newly unsupported", changed.gate_said)[1])
    assert page.startswith(f"## The conformance gate fails: {broke} unexpected failures, {lost} ")
    named = {title: set(re.findall(r"- \*\*(\w+)", text)) for title, text in sections(page).items()}
    assert named == {
        "Broke": {"Round", "Transpose"},
        "Newly unsupported": {"Relu"},
        "Fixed": {"Div"},
    }
    assert all(finding["script"] in page for finding in changed.findings())

    root = ElementTree.parse(changed.folder / "new/junit.xml").getroot()
    verdicts = Counter(result["verdict"] for result in changed.results())
    assert len(root.findall(".//failure")) == int(root.get("failures")) == broke + lost
    assert len(root.findall(".//skipped")) == int(root.get("skipped"))
    assert int(root.get("skipped")) == verdicts["unsupported"] - lost > 0
    assert len(root.findall(".//testcase")) == int(root.get("tests")) == verdicts.total() + 1


def test_known_faults_pass_and_are_skipped(changed):
    changed.write(
        "known.yaml",
        """
        engine: backend:small_backend
        expectations:
          - {op: Round, verdict: wrong_value, reason: Halves.}
          - {op: Transpose, verdict: refused, reason: No default.}
        unsupported: {Div: true}
        """,
    )
    page = changed.opconform("summary", "out", "--expect=known.yaml", "--junit=known.xml").stdout
    assert page.startswith("## The conformance gate passes\n")
    assert list(sections(page)) == ["Fixed"] and "on record as unsupported" in page
    root = ElementTree.parse(changed.folder / "known.xml").getroot()
    assert not root.findall(".//failure")
    assert "known fault: Halves." in {skip.get("message") for skip in root.iter("skipped")}


def test_an_engines_message_stays_text_and_is_cut(changed, tmp_path):
    gated = GatedRun.open(changed.folder / "out", EXPECT[1])
    page = markdown(gated)
    html = MarkdownIt().render(page)
    assert html.count("&lt;b&gt;&amp;amp;&lt;/b&gt; ]]&gt; [a](b) `c` **d**") >= 2
    assert "<h1" not in html and max(map(len, page.splitlines())) < 500
    messages = [failure.get("message") for failure in junit_of(gated, tmp_path).iter("failure")]
    assert any("<b>&amp;</b> ]]> [a](b) `c` **d** \\x00\\x07" in text for text in messages)
    assert max(map(len, messages)) == summary.MAX_TEXT


def test_a_long_list_is_cut(changed):
    gated = GatedRun.open(changed.folder / "out", EXPECT[1])
    audit = gated.audit
    many = replace(
        audit,
        unexpected=[audit.unexpected[0].model_copy(update={"finding": str(n)}) for n in range(99)],
        lost=[audit.lost[0].model_copy(update={"detail": str(n)}) for n in range(99)],
        stale=audit.stale * 99,
    )
    parts = sections(markdown(replace(gated, audit=many)))
    assert [text.count("- **") for text in parts.values()] == [summary.MAX_ENTRIES] * 3
    assert all(f"\n- And {99 - summary.MAX_ENTRIES} more.\n" in text for text in parts.values())


def test_an_engine_that_computes_nothing_fails(changed, tmp_path):
    changed.opconform("run", *ENGINE, "--op=Neg", "--depth=smoke", "--out=idle")
    gated = GatedRun.open(changed.folder / "idle", EXPECT[1])
    assert markdown(gated).startswith("## The conformance gate fails: 1 engine computed no case\n")
    failed = junit_of(gated, tmp_path).findall(".//testcase[failure]")
    assert [test.get("name") for test in failed] == ["computes a case"]


def test_it_reads_the_results_of_graphs(project):
    project.write("fusing.py", FUSING)
    engine = "backend:fusing"
    project.write("none.yaml", f"engine: {engine}\n")
    chosen = ("--rewrite=operand_twice", "--count=2", "--jobs=1", "--budget=0")
    project.opconform("graphs", "--engine", engine, *chosen, "--out=out")
    gated = GatedRun.open(project.folder / "out", project.folder / "none.yaml")
    broke = sections(markdown(gated))["Broke"]
    assert project.findings()
    for finding in project.findings():
        assert finding["script"] in broke and finding["when"] in broke
    failed = junit_of(gated, project.folder).findall(".//testcase[failure]")
    assert {test.get("name") for test in failed} >= {result["case"] for result in project.results()}


def test_a_folder_without_a_gate_is_refused(changed, tmp_path):
    run = json.loads((changed.folder / "out" / "run.json").read_text())
    (tmp_path / "run.json").write_text(json.dumps(run | {"command": "replay"}))
    with pytest.raises(InputError, match="results of replay"):
        GatedRun.open(tmp_path, EXPECT[1])


def test_the_manual_shows_the_workflow_of_the_example():
    workflow = (EXAMPLE / ".github" / "workflows" / "conformance.yml").read_text()
    assert f"```yaml\n{workflow}```" in (ROOT / "docs" / "ci.md").read_text()
