"""`run --update`: one column again, and the others as they were."""

import pytest

RUN = ("run", "--depth", "smoke", "--jobs", 1)
OPS = ("--op", "DepthToSpace", "--op", "LpPool")
PLANTED = ("--engine", "backend:planted_backend")
FAULT = {"PLANTED_FAULT": "DepthToSpace.default_mode_is_crd"}


@pytest.fixture(scope="module")
def whole(shared_project):
    shared_project.opconform(*RUN, *OPS, "--engine", "torch", *PLANTED, "--out", "whole", **FAULT)
    return shared_project.snapshot("whole")


def test_a_rewritten_column_gives_the_bytes_of_a_whole_run(project, whole):
    project.opconform(*RUN, *OPS, "--engine", "torch", *PLANTED, "--out", "out")
    assert project.snapshot("out") != whole
    project.opconform(*RUN, *OPS[:2], *PLANTED, "--out", "out", "--update", **FAULT)
    assert project.snapshot("out") == whole


def test_a_column_is_added_to_a_report_without_its_results(project, whole):
    project.opconform(*RUN, *OPS, "--engine", "torch", "--out", "out")
    (project.folder / "out/results.jsonl").unlink()
    project.opconform(*RUN, *OPS, *PLANTED, "--out", "out", "--update", **FAULT)
    updated = project.snapshot("out")
    assert updated.keys() == whole.keys()
    assert {name for name in whole if updated[name] != whole[name]} == {"results.jsonl", "run.json"}
    assert len(project.results()) == whole["results.jsonl"].count(b"\n")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ((*OPS, *PLANTED, "--seed", 1), "same specs, depth and seed"),
        ((*OPS[:2], "--engine", "onnxruntime"), "onnxruntime has not run today's cases of LpPool"),
        (("--op", "Pad", *PLANTED), "torch has not run today's cases of Pad"),
    ],
)
def test_an_update_that_would_leave_a_hole_is_refused(shared_project, whole, options, cause):
    done = shared_project.opconform(*RUN, *options, "--out", "whole", "--update", status=2)
    assert cause in done.stderr
    assert shared_project.snapshot("whole") == whole


def test_a_damaged_column_is_reported(project, whole):
    for name, content in whole.items():
        project.write(f"out/{name}", "").write_bytes(content)
    project.write("out/columns.jsonl", whole["columns.jsonl"].decode()[:-40])
    done = project.opconform(*RUN, *OPS, *PLANTED, "--out", "out", "--update", status=2)
    assert "columns.jsonl:4: damaged" in done.stderr
