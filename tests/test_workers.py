"""Engines in real processes."""

import signal
import sys
import time
import venv
from dataclasses import replace

import psutil
import pytest

from opconform.engines import engine_name
from opconform.engines.opening import open_session
from opconform.engines.session import ResourceLimits
from opconform.errors import InputError
from opconform.examine.examine import examine
from opconform.model.outcome import Outcome
from opconform.model.result import Verdict
from opconform.oracle.compare import judge_invalid
from opconform_engines import messages

SMOKE = ("run", "--op", "DepthToSpace", "--depth", "smoke", "--out", "out")


@pytest.mark.parametrize(
    ("misdeed", "verdict", "detail"),
    [
        ("import ctypes; ctypes.string_at(0)", "crash", "SIGSEGV"),
        ("os.abort()", "crash", "SIGABRT"),
        ("sys.exit(3)", "crash", "status 3"),
        ("time.sleep(600)", "timeout", "time limit"),
        ("hoard = [b'x' * 2**24 for _ in iter(int, 1)]", "crash", "out of memory"),
        ("raise MemoryError", "crash", "out of memory"),
        ("raise NotImplementedError('no')", "unsupported", "no"),
        ("raise ValueError('bad size')", "refused", "bad size"),
    ],
)
def test_a_misbehaving_backend_costs_one_case(project, misdeed, verdict, detail):
    engine = project.backend(
        "rogue", f"print('noise')\nif node.get('blocksize') == 3:\n    {misdeed}"
    )
    # Only the hang may meet the time limit, however slowly a machine hands out memory.
    limits = ("--timeout", 1 if verdict == "timeout" else 600, "--memory-limit", 512)
    project.opconform(*SMOKE, "--engine", engine, *limits, "--budget", 0, "--jobs", 1)
    results = [r for r in project.results() if r["features"]["dtype"] == "float32"]
    (struck,) = (r for r in results if r["attributes"]["blocksize"] == 3)
    assert (struck["verdict"], detail in struck["detail"]) == (verdict, True)
    assert {r["verdict"] for r in results if r is not struck} == {"pass"}
    assert results[-1] is not struck
    for finding in project.findings():
        assert project.python(f"out/{finding['script']}").returncode != 0


def test_a_crash_is_not_charged_to_a_case_that_passes_in_a_fresh_worker(project):
    body = "if hasattr(sys, 'damaged'): os.abort()\nif node.get('blocksize') == 3: sys.damaged = 1"
    engine = project.backend("damaging", body)
    done = project.opconform(*SMOKE, "--engine", engine, "--budget", 0, "--jobs", 1)
    assert {result["verdict"] for result in project.results()} == {"pass", "unsupported"}
    assert "and a fresh one was not" in done.stdout
    assert any("SIGABRT" in result.get("note", "") for result in project.results())


def test_a_crash_leaves_no_file_behind(project):
    body = "import tempfile\nif node.get('blocksize') == 3: tempfile.mkstemp(), os.abort()"
    (scratch := project.folder / "scratch").mkdir()
    engine = project.backend("littering", body)
    project.opconform(*SMOKE, "--engine", engine, "--budget", 0, TMPDIR=str(scratch))
    assert "crash" in {result["verdict"] for result in project.results()}
    assert list(scratch.iterdir()) == []


def test_a_failed_allocation_is_a_refusal_of_an_invalid_node():
    raised = Outcome(verdict=Verdict.CRASH, message="it ran out of memory", raised=True)
    assert judge_invalid(raised).verdict == Verdict.PASS
    assert judge_invalid(replace(raised, raised=False)).verdict == Verdict.CRASH


def test_a_slow_leak_costs_no_case(project):
    engine = project.backend("leaky", "sys.__dict__.setdefault('kept', []).append(b'x' * 2**25)")
    limits = ("--timeout", 600, "--memory-limit", 512)
    project.opconform(*SMOKE, "--engine", engine, *limits, "--jobs", 1)
    assert {r["verdict"] for r in project.results()} == {"pass", "unsupported"}


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_worker_outlives_the_run(project, ending):
    engine = project.backend("stuck", "open('reached', 'w').close()\ntime.sleep(600)")
    run = project.start(*SMOKE, "--engine", engine, "--jobs", 2)
    while not (project.folder / "reached").exists():
        assert run.poll() is None
        time.sleep(0.05)
    family = psutil.Process(run.pid).children(recursive=True)
    run.send_signal(ending)
    assert "Traceback" not in run.communicate(timeout=60)[1]
    assert run.returncode != 0
    alive = psutil.wait_procs(family, timeout=1)[1]
    assert [p for p in alive if p.status() != psutil.STATUS_ZOMBIE] == []


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only on Linux")
def test_a_killed_fork_server_costs_no_case(standard):
    cases = [case for case in standard["DepthToSpace"].cases if not case.invalid][:3]
    session = open_session(engine_name.parse("onnx-reference"), ResourceLimits())
    before = set(psutil.Process().children())
    assert examine(cases, [session])[0].verdict == Verdict.PASS
    (fork_server,) = set(psutil.Process().children()) - before
    workers = fork_server.children()
    fork_server.kill()
    while any(w.is_running() and w.status() != psutil.STATUS_ZOMBIE for w in workers):
        time.sleep(0.01)
    assert {result.verdict for result in examine(cases, [session])} == {Verdict.PASS}
    session.close()
    assert set(psutil.Process().children()) == before


def test_a_missing_engine_gets_its_install_command(project):
    venv.create(project.folder / "bare")
    python = project.folder / "bare" / "bin" / "python"
    done = project.opconform(*SMOKE, "--engine", f"onnxruntime@{python}", status=2)
    assert f"{python} -m pip install onnxruntime" in done.stderr
    done = project.opconform(*SMOKE, "--engine", "onnxruntime==0.0.1", status=2)
    assert "opconform engines install onnxruntime==0.0.1" in done.stderr
    done = project.opconform(*SMOKE, "--engine", "megengine", status=2, OPCONFORM_HOME="nowhere")
    assert "opconform engines install megengine" in done.stderr
    assert "pip install" in project.opconform(*SMOKE, "--engine", "backend:absent", status=2).stderr


def test_an_engine_runs_in_the_interpreter_named(project):
    wrapper = project.write("my python", f'#!/bin/sh\ntouch used\nexec "{sys.executable}" "$@"\n')
    wrapper.chmod(0o755)
    project.opconform(*SMOKE, "--engine", f"onnxruntime@{wrapper}", "--jobs", 1)
    assert (project.folder / "used").exists()
    assert {result["engine"] for result in project.results()} == {f"onnxruntime@{wrapper}"}


def test_a_file_in_the_working_folder_cannot_shadow_an_engine(project):
    project.write("onnxruntime.py", "raise SystemExit('shadowed')")
    project.opconform(*SMOKE, "--engine", "onnxruntime", "--jobs", 1)
    assert "pass" in {result["verdict"] for result in project.results()}


def test_telemetry_is_off_before_the_engine_is_imported(project):
    project.write(
        "spy.py", "import os\nassert os.environ['ORT_DISABLE_TELEMETRY'] == '1'\nprepare = print"
    )
    project.opconform(*SMOKE, "--engine", "backend:spy", "--budget", 0, ORT_DISABLE_TELEMETRY="0")
    assert project.results()


def test_engines_lists_versions(project):
    lines = project.opconform("engines", OPCONFORM_HOME=str(project.folder)).stdout.splitlines()
    for name in ("torch", "onnxruntime", "onnx-reference", "reference"):
        assert next(line.split()[1] for line in lines if line.startswith(f"{name} "))[0].isdigit()


def test_engine_names():
    assert engine_name.parse("Torch[Layout=NHWC]").settings["layout"] == "nhwc"
    assert engine_name.parse("backend:pkg.Mod").settings == {"module": "pkg.Mod"}
    assert len(engine_name.parse_all(["torch", "TORCH", "torch[layout=nchw]"])) == 1


@pytest.mark.parametrize(
    ("label", "cause"),
    [
        ("onxruntime", "Did you mean 'onnxruntime'?"),
        ("torch[layot=nhwc]", "Did you mean 'layout'?"),
        ("torch[layout=hwcn]", "not 'hwcn'"),
        ("torch[layout=nhwc", "cannot read the engine"),
        ("backend:a b; c", "no module name"),
        ("torch@/no/such/python", "no Python interpreter"),
        ("torch==../../x", "cannot read the engine"),
    ],
)
def test_bad_engine_names(label, cause):
    with pytest.raises(InputError) as error:
        engine_name.parse(label)
    assert cause in str(error.value)


def test_onnx_runtimes_status_tells_unsupported_from_refused():
    prefix = "[ONNXRuntimeError] : "
    assert messages.says_unsupported(Exception(prefix + "9 : NOT_IMPLEMENTED : Could not find"))
    assert not messages.says_unsupported(
        Exception(prefix + "2 : FAIL : Dilation not supported for")
    )
