"""The example in docs/plugins.md, installed with pip and run."""

import re

import pytest

from conftest import ROOT

RUN = ("run", "--op", "DepthToSpace", "--depth", "smoke", "--out", "out")


@pytest.fixture(scope="module")
def project(shared_project):
    manual = (ROOT / "docs/plugins.md").read_text()
    for name, content in re.findall(r"```\w+\n# (toy/\S+)\n(.*?)```", manual, re.S):
        shared_project.write(name, content)
    pip = ("-m", "pip", "install", "--no-index", "--no-deps", "--no-build-isolation")
    done = shared_project.python(*pip, "--target", "site", "./toy")
    assert done.returncode == 0, done.stderr
    shared_project.environment = {"PYTHONPATH": str(shared_project.folder / "site")}
    return shared_project


def test_the_example_is_listed_and_its_fault_is_found(project):
    listed = project.opconform("engines", OPCONFORM_HOME=str(project.folder)).stdout
    assert re.search(r"^toy +1\.0 ", listed, re.M)
    project.opconform(*RUN, "--engine", "Toy[order=F]")
    (finding,) = (f for f in project.findings() if not f["invalid"])
    assert "mode == 'CRD'" in finding["when"]
    assert "`order=F`" in (project.folder / "out/README.md").read_text()
    script = project.folder / "out" / finding["script"]
    assert "opconform" not in script.read_text()
    done = project.python(script)
    assert (done.returncode, "actual:" in done.stdout) == (1, True), done.stderr


def test_an_error_from_the_engine_tells_what_it_lacks(project):
    project.opconform(*RUN[:2], "SpaceToDepth", *RUN[3:], "--engine", "toy", "--jobs", 1)
    assert [finding["verdicts"] for finding in project.findings()] == [["unsupported"]]


def plug_in(project, source):
    project.write("other.py", source)
    project.write("other-1.dist-info/METADATA", "Name: other\nVersion: 1\n")
    project.write("other-1.dist-info/entry_points.txt", "[opconform.engines]\nother = other:ENGINE")
    return {"PYTHONPATH": str(project.folder)}


def test_a_plugin_that_takes_nodes_gets_a_script_through_its_adapter(project):
    source = """
        from opconform_engines.adapter import Reply
        from opconform_engines.catalog import Entry
        ENGINE = Entry("other", "other", "Returns its input", reads_onnx=False)
        class load:
            version = "2"
            def __init__(self, settings): pass
            def run(self, request): return Reply([request.inputs[request.nodes[0].inputs[0]]])
    """
    environment = plug_in(project, source)
    project.opconform(*RUN, "--engine", "other", "--jobs", 1, **environment)
    assert not any("-invalid-" in result["case"] for result in project.results())
    done = project.python(f"out/{project.findings()[0]['script']}", **environment)
    assert (done.returncode, "actual:" in done.stdout) == (1, True), done.stderr


@pytest.mark.parametrize(
    ("source", "cause"),
    [("1 / 0", "cannot be loaded: ZeroDivisionError"), ("ENGINE = 'other'", "must be an")],
)
def test_a_broken_plugin_is_named_and_harms_no_other_engine(project, source, cause):
    environment = plug_in(project, source)
    done = project.opconform(*RUN, "--engine", "other", status=2, **environment)
    assert f"the plugin other (other:ENGINE) {cause}" in done.stderr
    project.opconform(*RUN, "--engine", "reference", "--jobs", 1, **environment)
