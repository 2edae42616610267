"""A broken engine passes no gate: not that of `run`, `merge`, `judge` or pytest."""

import shutil

import pytest

from conftest import Project

ENGINE = """
    import os
    import numpy as np

    BROKEN = os.environ.get("BROKEN", "")

    class prepare:
        def __init__(self, model):
            if BROKEN == "driver":
                raise RuntimeError("driver version 535 is not supported")

        def run(self, inputs):
            (x,) = inputs
            if BROKEN == "typo":
                return [x.size + None]
            if x.dtype.name in ("bfloat16", BROKEN) or (x.ndim == 0 and BROKEN != "mended"):
                raise NotImplementedError("no kernel")
            return [np.where(x < 0, np.zeros_like(x), x)]
"""
CASES = ("--op", "Relu", "--depth", "smoke")
RUN = ("run", *CASES, "--engine", "backend:mine", "--budget", 0, "--jobs", 1)
GATE = (*RUN, "--out", "out", "--expect", "known")
BREAKS = [
    ("driver", "computed no case at all"),
    ("typo", "computed no case at all"),
    ("float16", "newly unsupported"),
]


@pytest.fixture(scope="module")
def healthy(shared_project):
    shared_project.write("mine.py", ENGINE)
    shared_project.opconform(*RUN, "--out", "healthy")
    shared_project.opconform("expect", "healthy", "--into", "known")
    return shared_project.folder


@pytest.fixture
def recorded(healthy, tmp_path):
    shutil.copytree(healthy, tmp_path, dirs_exist_ok=True)
    return Project(tmp_path)


def suite(project, *options, **environment):
    return project.suite(*CASES, "--engine=backend:mine", "--expect=known", *options, **environment)


def test_expect_records_what_the_engine_lacks_and_the_healthy_engine_passes(recorded):
    text = (recorded.folder / "known/backend-mine.yaml").read_text()
    assert "dtype == 'bfloat16'" in text
    assert "rank == 0" in text
    assert "Every failure is expected" in recorded.opconform(*GATE).stdout
    assert suite(recorded).returncode == 0
    assert "Wrote" not in recorded.opconform("expect", "out", "--into", "known").stdout


@pytest.mark.parametrize(("broken", "cause"), BREAKS)
def test_a_broken_engine_fails_run_and_pytest(recorded, broken, cause):
    assert cause in recorded.opconform(*GATE, status=1, BROKEN=broken).stdout
    done = suite(recorded, BROKEN=broken)
    assert (done.returncode, cause in done.stdout) == (1, True)


def test_a_programming_error_is_a_refusal(recorded):
    recorded.opconform(*RUN, "--out", "out", BROKEN="typo")
    assert {result["verdict"] for result in recorded.results()} == {"refused"}


def test_merge_holds_the_shards_against_the_record(recorded):
    for number in (1, 2):
        recorded.opconform(*RUN, "--shard", f"{number}/2", "--out", number, BROKEN="float16")
    merge = ("merge", "1", "2", "--out", "out", "--jobs", 1, "--expect", "known")
    assert "newly unsupported" in recorded.opconform(*merge, status=1).stdout


def test_judge_holds_what_was_written_back_against_the_record(project):
    project.opconform("export", *CASES, "--out", "cases")
    data_sets = list(project.folder.glob("cases/cases/*/*/test_data_set_*"))
    for folder in data_sets:
        shutil.copy(folder / "output_0.pb", folder / "actual_0.pb")
    judge = ("judge", "cases", "--out", "out", "--jobs", 1)
    project.opconform(*judge)
    project.opconform("expect", "out", "--into", "known")
    project.opconform(*judge, "--expect", "known")

    half = [folder for folder in data_sets if "-float16-" in folder.parent.name]
    for folder in half:
        (folder / "actual_0.pb").unlink()
    silent = project.opconform(*judge, "--expect", "known", status=1).stdout
    assert "not_run: nothing was written back" in silent
    for folder in half:
        (folder / "error.txt").write_text("unsupported: float16")
    assert "unsupported: float16" in project.opconform(*judge, "--expect", "known", status=1).stdout


def test_a_file_without_the_record_keeps_its_meaning_unless_nothing_is_computed(recorded):
    recorded.write("known/backend-mine.yaml", "format: 1\nengine: backend:mine\nexpectations: []")
    recorded.opconform(*GATE, BROKEN="float16")
    recorded.opconform(*GATE, status=1, BROKEN="driver")
    done = suite(recorded, "-k", "float32", BROKEN="driver")
    assert (done.returncode, "driver version 535" in done.stdout) == (1, True)


def test_no_expectation_excuses_an_engine_that_computes_nothing(recorded):
    for broken in ("driver", "typo"):
        recorded.opconform(*RUN, "--out", "broken", BROKEN=broken)
        recorded.opconform("expect", "broken", "--into", "known")
        assert "computed no case" in recorded.opconform(*GATE, status=1, BROKEN=broken).stdout


def test_what_the_engine_gains_is_guarded_after_a_refresh(recorded):
    path = recorded.folder / "known/backend-mine.yaml"
    path.write_text(path.read_text().replace("'bfloat16'", "'bfloat16'  # Next year."))
    assert "now computes" in recorded.opconform(*GATE, BROKEN="mended").stdout
    recorded.opconform("expect", "out", "--into", "known")
    assert "rank" not in path.read_text()
    assert "# Next year." in path.read_text()
    assert "newly unsupported" in recorded.opconform(*GATE, status=1).stdout


@pytest.mark.parametrize(
    ("record", "status"),
    [
        ("unsupported: {relu: false}", 1),
        ("unsupported: {Relu: true}", 0),
        ("unsupported: {Abs: false}", 0),
        ("unsupported: {Relu: false}\nunsupported_versions: '>=2'", 0),
        (
            "unsupported: {Relu: rank == 0}\nexpectations:\n- {op: Relu, verdict: unsupported, "
            "when: dtype == 'bfloat16', reason: On some CPUs., cpu_dependent: true}",
            0,
        ),
        ("unsupported: {Relu: [rank == 0, dtyp == 'int8']}", 2),
        ("unsupported: {Rellu: true}", 2),
    ],
)
def test_a_record_written_by_hand(recorded, record, status):
    recorded.write("known/backend-mine.yaml", f"engine: backend:mine\n{record}")
    done = recorded.opconform(*GATE, status=status)
    assert status != 2 or "backend-mine.yaml:2: unknown" in done.stderr


def test_a_case_that_no_feature_sets_apart_is_recorded_by_its_id():
    from opconform.matrix.expect_unsupported import changes
    from opconform.store.records import ResultRecord

    def line(case, verdict, rank):
        alike = {"op": "Relu", "opset": 14, "attributes": {}, "engine": "e", "engine_version": ""}
        return ResultRecord(case=case, verdict=verdict, features={"rank": rank}, **alike)

    results = [line("a", "pass", 1), line("b", "unsupported", 1), line("c", "unsupported", 2)]
    assert changes([], results) == ([], ["rank == 2", "case in ['b']"])


OWN_ERROR = """
    import sys
    from opconform_engines import onnx_backend

    def broken(outputs, request):
        if outputs[0].dtype == "float16":
            raise KeyError("our slip")
        return right(outputs, request)

    right, onnx_backend.outputs_from = onnx_backend.outputs_from, broken
"""


def test_our_own_error_is_counted_and_fails_only_a_strict_gate(recorded):
    recorded.write("mine.py", ENGINE + OWN_ERROR)
    assert "opconform itself failed on" in recorded.opconform(*GATE).stdout
    recorded.opconform(*GATE, "--fail-on-own-error", status=1)
    assert suite(recorded).returncode == 0
    done = suite(recorded, "--fail-on-own-error")
    assert (done.returncode, "our slip" in done.stdout) == (1, True)


def test_the_repositorys_own_gate_is_strict(pytestconfig):
    assert pytestconfig.option.fail_on_own_error
