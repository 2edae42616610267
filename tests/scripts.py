"""Running generated scripts on the engines themselves, with nothing of opconform."""

import json
import re
import subprocess
import sys

import pytest

from opconform.model.errors import InputError
from opconform.run.engine_name import parse
from opconform.run.session import Limits, open_session

# Importing takes longer than a script does, so each is forked from a process that has imported.
RUNNER = """
import importlib, json, os, runpy, signal, sys
for module in sys.argv[1].split():
    importlib.import_module(module)
for script in sys.argv[2:]:
    log = os.open("log", os.O_RDWR | os.O_CREAT | os.O_TRUNC)
    if not (child := os.fork()):
        os.dup2(log, 1), os.dup2(log, 2), signal.alarm(60)
        try:
            runpy.run_path(script, run_name="__main__")
        except SystemExit as end:
            sys.stdout.flush(), os._exit(end.code)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    print(json.dumps([status, os.pread(log, 1 << 20, 0).decode(errors="replace")]), flush=True)
    os.close(log)
"""
RACE = ("Resize", "wrong_value")
IMPORTS = {
    "torch": "torch",
    "onnxruntime": "onnxruntime onnx.parser",
    "onnx-reference": "onnx.reference onnx.parser",
    "tvm": "tvm.relax.frontend.onnx onnx.parser",
    # Its threads do not survive a fork.
    "megengine": "numpy",
    "onert": "circle_schema onert",
    "litert": "ai_edge_litert.schema_py_generated",
}


def installed(label):
    """The engine's version. The test is skipped if it is not installed."""
    session = open_session(parse(label), Limits())
    try:
        return session.engine.version
    except InputError as error:
        if "is not installed" not in str(error):
            raise
        pytest.skip(str(error))
    finally:
        session.close()


def run_scripts(label, paths, cwd):
    """The exit status and the output of each."""
    engine = parse(label)
    command = [engine.python or sys.executable, "-c", RUNNER]
    command += [IMPORTS.get(engine.name, "onnx.parser"), *map(str, paths)]
    done = subprocess.run(command, capture_output=True, check=True, cwd=cwd)
    return [json.loads(line) for line in done.stdout.splitlines()]


def complaint(finding, status, output):
    """Why a script does not show its finding. It must not fail through a mistake of its own."""
    verdict = finding["verdicts"][0]
    if finding["engine"].startswith("megengine") and (finding["op"], verdict) == RACE:
        # Its trilinear resize races with the copy of its input, so no single run must lose.
        return None if "actual:" in output else "no result"
    if status == 0 or "expected:" not in output:
        return "it passes, or does not reach the engine"
    if finding["engine"].startswith("litert") and " (0, " in finding["smallest"]["inputs"][0]:
        # XNNPACK gives an empty tensor a shape of stray memory: wrong, or an error, by chance.
        return None
    if verdict in ("refused", "unsupported"):
        words = re.findall(r"[A-Za-z_]{3,}", finding["message"].partition(": ")[2])[:-1]
        return None if all(word in output for word in words) else "another error"
    if verdict == "crash":
        return None if status < 0 or "memory" in finding["message"] else "no crash"
    if verdict != "timeout" and ("actual:" not in output or "Traceback" in output):
        return "no result"
    return None


def complaints(folder, findings, cwd):
    """`findings` are those of one engine."""
    assert findings
    ran = run_scripts(findings[0]["engine"], [folder / f["script"] for f in findings], cwd)
    found = ((f, complaint(f, *run), run[1]) for f, run in zip(findings, ran, strict=True))
    return [f"{f['name']}: {why}: {output[-400:]}" for f, why, output in found if why]
