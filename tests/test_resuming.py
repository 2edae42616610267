"""Runs that are cut short, and two at once."""

import os
import shutil
import signal
import time

import psutil
import pytest

from conftest import Project

RUN = ("run", "--op", "DepthToSpace", "--op", "Relu", "--depth", "smoke", "--out", "out")
RUN += ("--op", "Neg", "--op", "Floor", "--engine", "backend:counting", "--timeout", 600)
BODY = """
with open("calls", "a") as log:
    log.write(".")
if os.path.exists("stop_at") and os.path.getsize("calls") >= int(open("stop_at").read()):
    open("stopped", "w").close()
    time.sleep(600)
if os.path.exists("full") and node.get("blocksize") == 3:
    raise OSError(28, os.strerror(28))
if node.get("blocksize") == 3:
    outputs[0] = outputs[0] + 1
"""


def calls(project):
    path = project.folder / "calls"
    count = path.stat().st_size
    path.unlink()
    return count


@pytest.fixture(scope="module")
def unbroken(shared_project):
    """The report and the calls of a whole run, and an earlier report of another."""
    shared_project.backend("counting", BODY)
    shared_project.opconform(*RUN, "--jobs", 1)
    found = shared_project.snapshot("out"), calls(shared_project)
    shared_project.opconform(*RUN[:3], *RUN[5:9], "--engine", "reference", "--jobs", 1)
    return found


@pytest.fixture
def project(shared_project, unbroken, tmp_path):
    shutil.copytree(shared_project.folder, tmp_path, dirs_exist_ok=True)
    return Project(tmp_path)


def report(project):
    return {name: raw for name, raw in project.snapshot("out").items() if name[0] != "."}


def stopped_at(project, call, *options):
    project.write("stop_at", str(call))
    run = project.start(*RUN, *options)
    while not (project.folder / "stopped").exists():
        assert run.poll() is None, run.stderr.read()
        time.sleep(0.02)
    while not any((project.folder / "out").glob(".opconform/journal/*.jsonl")):
        time.sleep(0.02)
    # Each job writes its own results, a tenth of a second after its engine has begun to hang.
    time.sleep(2)
    return run


def end(project, run, ending):
    """As a terminal does, this signals the whole group."""
    family = psutil.Process(run.pid).children(recursive=True)
    os.killpg(run.pid, ending)
    error = run.communicate(timeout=60)[1]
    alive = psutil.wait_procs(family, timeout=1)[1]
    assert [process for process in alive if process.status() != psutil.STATUS_ZOMBIE] == []
    assert "Traceback" not in error
    (project.folder / "stop_at").unlink()
    return error


@pytest.mark.parametrize(
    ("ending", "jobs", "call"),
    [(signal.SIGINT, 2, 30), (signal.SIGKILL, 1, 30), (signal.SIGTERM, 1, 85)],
)
def test_a_resumed_run_has_the_bytes_of_an_unbroken_one(project, unbroken, ending, jobs, call):
    before = report(project)
    error = end(project, stopped_at(project, call, "--jobs", jobs), ending)
    assert ("--resume" in error) == (ending != signal.SIGKILL)
    assert report(project) == before
    calls(project)
    project.opconform(*RUN, "--resume")
    assert project.snapshot("out") == unbroken[0]
    assert not (project.folder / "out/.opconform").exists()
    # Each job was in the middle of one case, which has two sets of data. Call 85 is one of those
    # that explain the first operator, and they are made again.
    assert calls(project) <= unbroken[1] - 30 + 2 * jobs


def test_a_folder_has_one_writer_and_resumes_only_the_same_run(project, unbroken):
    run = stopped_at(project, 30, "--jobs", 1)
    try:
        for command in (RUN, (*RUN, "--resume"), ("export", "--op", "Relu", "--out", "out")):
            assert "another opconform is writing" in project.opconform(*command, status=2).stderr
    finally:
        end(project, run, signal.SIGKILL)
    before = project.snapshot("out")
    for options, cause in [
        (("--seed", 1), "has --seed 0, not 1"),
        (("--op", "Abs"), "has no operator Abs"),
        (("--engine", "reference"), "has the engines backend:counting"),
    ]:
        assert cause in project.opconform(*RUN, *options, "--resume", status=2).stderr
    assert project.snapshot("out") == before

    for journal in (project.folder / "out").glob(".opconform/journal/*.jsonl"):
        journal.write_bytes(journal.read_bytes().replace(b"pass", b"gone", 1)[:-9])
    project.write("out/.opconform/journal/my notes.txt", "mine")
    project.opconform(*RUN, "--resume")
    assert project.snapshot("out") == {**unbroken[0], ".opconform/journal/my notes.txt": b"mine"}


@pytest.mark.parametrize("size", [3_000, 34_000])
def test_a_full_disk_loses_nothing(project, unbroken, size):
    """The first limit stops the journal, and the second the report."""
    before = report(project)
    error = project.opconform(*RUN, status=2, limits={"RLIMIT_FSIZE": size}).stderr
    assert ("cannot keep the results" if size == 3_000 else "cannot write the report") in error
    assert "--resume" in error
    assert report(project) == before
    calls(project)
    project.write("calls", "")
    project.opconform(*RUN, "--resume")
    assert project.snapshot("out") == unbroken[0]
    assert size == 3_000 or calls(project) == 0


def test_a_full_disk_is_not_the_engines_fault(project, unbroken):
    full = project.write("full", "")
    assert "No space left" in project.opconform(*RUN, status=2).stderr
    full.unlink()
    project.opconform(*RUN, "--resume")
    assert project.snapshot("out") == unbroken[0]


def test_a_kill_between_two_moves_leaves_the_new_report_whole(project, unbroken):
    project.write(
        "killed.py",
        """
        import os, pathlib, signal
        from opconform.cli import main

        def replace(path, target, real=pathlib.Path.replace, run=os.getpid()):
            if target.name == "results.jsonl":
                os.kill(run, signal.SIGKILL)
            return real(path, target)

        pathlib.Path.replace = replace
        main()
        """,
    )
    assert project.python("killed.py", *RUN, "--jobs", 1).returncode == -signal.SIGKILL
    assert report(project) == unbroken[0]


def test_resuming_nothing_runs_everything(project, unbroken):
    project.opconform(*RUN, "--resume")
    assert (project.snapshot("out"), calls(project)) == unbroken


def test_a_listed_file_outside_the_folder_is_not_deleted(project):
    mine = project.write("mine/notes.md", "mine")
    (project.folder / "out/link").symlink_to(mine.parent)
    record = project.folder / "out/run.json"
    names = f'"../mine/notes.md", "link/notes.md", "{mine}", "", "ops",'
    record.write_text(record.read_text().replace('"files": [', f'"files": [{names}'))
    project.opconform(*RUN)
    assert mine.read_text() == "mine"


def test_stray_memory_gives_the_same_bytes_each_time(project):
    """ONNX Runtime leaves the output of an integer product with no terms unwritten."""
    for out in "ab":
        project.opconform("run", "--op", "MatMulInteger", "--engine", "onnxruntime", "--out", out)
    assert project.snapshot("a") == project.snapshot("b")
    (finding,) = (found for found in project.findings("a") if "wrong_empty" in found["name"])
    assert finding["smallest"]["actual"] == "other values"
    assert project.python(f"a/{finding['script']}").returncode == 1


def test_no_result_of_an_operator_with_a_domain_stays_for_the_next_run(project):
    run = ("run", "--op", "com.microsoft.Gelu", "--depth", "smoke", "--jobs", 1, "--out", "out")
    project.opconform(*run, "--engine", project.backend("wrong", "outputs[0] = outputs[0] + 1"))
    assert not (project.folder / "out/.opconform").exists()
    project.opconform(*run, "--engine", "reference")
    assert {result["verdict"] for result in project.results()} == {"pass"}
