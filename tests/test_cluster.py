"""`run --scheduler`, with a real Dask scheduler and real workers on loopback."""

import contextlib
import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from graph_patterns import NAMED, write_patterns

pytest.importorskip("distributed")

RUN = ("run", "--op=DepthToSpace", "--op=SpaceToDepth", "--op=Relu", "--engine=backend:shared")
BODY = """
if node.get("blocksize") == 3:
    outputs[0] = outputs[0] + 1
    if os.environ.get("WORKER") == "doomed":
        open("stopped", "w").close()
        time.sleep(600)
    while os.environ.get("WORKER") and not os.path.exists("stopped"):
        open("waiting", "w").close()
        time.sleep(0.02)
"""
# Every process of the test refuses, and writes down, any address that is not this machine's.
LOOPBACK_ONLY = """
import sys

def refuse(event, arguments):
    if event in ("socket.connect", "socket.bind", "socket.sendto", "socket.getaddrinfo"):
        address = arguments if event == "socket.getaddrinfo" else arguments[1]
        if isinstance(address, tuple) and address[0] not in ("127.0.0.1", "::1"):
            with open("elsewhere", "a") as log:
                print(event, address, sys.argv, file=log)
            raise OSError("not loopback")

sys.addaudithook(refuse)
"""


def until(condition, *processes):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        for process in processes:
            assert process.poll() is None, process.communicate()
        time.sleep(0.05)


class Cluster:
    def __init__(self, project):
        self.project, self.processes = project, []
        project.write("guard/sitecustomize.py", LOOPBACK_ONLY)
        project.environment["PYTHONPATH"] += f"{os.pathsep}{project.folder / 'guard'}"

    def dask(self, *arguments, **environment):
        """Returns when it says that it is ready."""
        log = self.project.folder / f"dask{len(self.processes)}.log"
        local = ("--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0")
        with log.open("w") as file:
            process = subprocess.Popen(
                [Path(sys.executable).with_name("dask"), *arguments, *local],
                cwd=self.project.folder,
                env={**os.environ, **self.project.environment, **environment},
                stdout=file,
                stderr=file,
            )
        self.processes.append(process)
        until(lambda: any(w in log.read_text() for w in ("Scheduler at", "Registered to")), process)
        return process

    def start(self):
        self.dask("scheduler", "--port=0", "--scheduler-file=scheduler.json")
        until((file := self.project.folder / "scheduler.json").exists)
        until(lambda: file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]

    def worker(self, **environment):
        options = ("--nthreads=1", "--no-nanny", "--local-directory=scratch")
        return self.dask("worker", self.address, *options, **environment)


@pytest.fixture
def cluster(project):
    project.backend("shared", BODY)
    with (project.folder / "shared.py").open("a") as file:
        file.write("__version__ = os.environ.get('RELEASE', '1.0')\n")
    found = Cluster(project)
    try:
        found.start()
        yield found
    finally:
        for process in found.processes:
            process.kill()
            process.wait()
    elsewhere = project.folder / "elsewhere"
    assert not elsewhere.exists(), elsewhere.read_text()


def living(processes):
    found = []
    for process in processes:
        with contextlib.suppress(psutil.Error):
            found += [process] if process.status() != psutil.STATUS_ZOMBIE else []
    return found


def test_a_cluster_that_loses_a_worker_gives_the_bytes_of_a_local_run(project, cluster):
    project.opconform(*RUN, "--out", "local", "--jobs", 1)
    steady, doomed = cluster.worker(WORKER="steady"), cluster.worker(WORKER="doomed")
    run = project.start(*RUN, "--out", "out", "--scheduler", cluster.address, "--timeout", 600)
    try:
        until((project.folder / "stopped").exists, run)
        engines = psutil.Process(doomed.pid).children(recursive=True)
        doomed.kill()
        assert run.communicate(timeout=120)[1] == ""
    finally:
        run.kill()
    assert run.returncode == 0
    assert project.findings("out")
    assert project.snapshot("out") == project.snapshot("local")
    assert engines
    assert living([*engines, *psutil.Process(steady.pid).children(recursive=True)]) == []

    cluster.worker(RELEASE="2.0")
    error = project.opconform(*RUN, "--out", "out", "--scheduler", cluster.address, status=2).stderr
    assert "different engine versions" in error
    assert all(f"backend:shared {release} on tcp://" in error for release in ("1.0", "2.0"))
    assert project.snapshot("out") == project.snapshot("local")

    absent = ("run", "--op=Relu", "--engine=onnxruntime==0.0.1", "--scheduler", cluster.address)
    assert "on the worker tcp://127.0.0.1" in project.opconform(*absent, status=2).stderr

    (project.folder / "stopped").unlink()
    cluster.processes[-1].kill()
    steady.kill()
    cluster.worker(WORKER="doomed")
    run = project.start(*RUN, "--out", "out", "--scheduler", cluster.address, "--timeout", 600)
    try:
        until((project.folder / "stopped").exists, run)
        cluster.processes[0].kill()
        error = run.communicate(timeout=120)[1]
    finally:
        run.kill()
    assert error.startswith("opconform: lost the scheduler")
    assert (run.returncode, error.count("\n")) == (2, 1)


def test_a_worker_that_joins_late_with_another_version_is_refused(project, cluster):
    first = cluster.worker(WORKER="steady")
    run = project.start(*RUN, "--out", "out", "--scheduler", cluster.address, "--timeout", 600)
    try:
        until((project.folder / "waiting").exists, run)
        cluster.worker(RELEASE="2.0")
        first.kill()
        error = run.communicate(timeout=120)[1]
    finally:
        run.kill()
    assert (run.returncode, "different engine versions" in error) == (2, True)
    assert not (project.folder / "out/results.jsonl").exists()


def test_a_cluster_without_workers(project, cluster):
    impatient = (
        "from opconform import cli; from opconform.schedule import cluster; "
        "cluster.WORKERLESS_SECONDS = 1; cli.main()"
    )
    done = project.python("-c", impatient, *RUN, "--scheduler", cluster.address)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f"Start one with: dask worker {cluster.address}" in done.stderr


def test_a_scheduler_that_is_not_there(project):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        for given in (address, "nonsense://127.0.0.1"):
            error = project.opconform(*RUN, "--scheduler", given, status=2).stderr
            assert f"cannot reach the scheduler {given}" in error


def test_graphs_on_a_cluster_give_the_bytes_of_a_local_run(project, cluster):
    write_patterns(project)
    run = ("graphs", "--specs=specs", *NAMED, "--count=20", "--engine=backend:moody_backend")
    project.write("moods", "Sub and Relu lose the Relu")
    project.environment["PYTHONPATH"] += f"{os.pathsep}{Path(__file__).parent}"
    project.environment["MOODS"] = "moods"
    project.opconform(*run, "--out=local", "--jobs=1")
    cluster.worker()
    project.opconform(*run, "--out=out", "--scheduler", cluster.address)
    assert project.findings("out") and project.snapshot("out") == project.snapshot("local")
