"""Running generated scripts on the engines themselves, with nothing of opconform."""

import json
import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from opconform import resources
from opconform.engines.engine_name import parse
from opconform.engines.opening import open_session
from opconform.engines.session import ResourceLimits
from opconform.errors import InputError
from opconform.examine import expectations
from opconform.generate.cache import plan_for
from opconform.generate.sources import load_sources
from opconform.model.depth import Depth
from opconform.spec import expression
from opconform.spec.yaml_file import Place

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


def absent(reason):
    """`make test-engines` has installed every engine, so a skip there would hide a gap."""
    (pytest.fail if os.environ.get("ENGINES_REQUIRED") else pytest.skip)(reason)


@cache
def installed(label):
    """The engine's version. The test is skipped if it is not installed."""
    session = open_session(parse(label), ResourceLimits())
    try:
        return session.engine.version
    except InputError as error:
        if "is not installed" not in str(error):
            raise
        absent(str(error))
    finally:
        session.close()


def run_scripts(label, paths, cwd):
    """The exit status and the output of each."""
    engine = parse(label)
    command = [engine.python or sys.executable, "-c", RUNNER]
    command += [IMPORTS.get(engine.name, "onnx.parser"), *map(str, paths)]
    done = subprocess.run(command, capture_output=True, check=True, cwd=cwd)
    return [json.loads(line) for line in done.stdout.splitlines()]


@cache
def _shipped_rules(label):
    files = expectations.load_files(resources.EXPECTATIONS, {})
    return [rule for file in files if file.engine == label for rule in file.content.expectations]


def need_not_show(finding, *, other_cpu):
    """Whether the fault depends on chance, or on a CPU that is not this one.

    A shipped rule says so only if it covers most of the cases inside the finding's own rule.
    """
    op, verdict = finding["op"], finding["verdicts"][0]
    if other_cpu and verdict == "imprecise":
        return True
    rules = [
        rule
        for rule in _shipped_rules(finding["engine"].partition("==")[0])
        if (rule.op, verdict in rule.verdicts) == (op, True)
        and (rule.flaky or (rule.cpu_dependent and other_cpu))
    ]
    if not rules:
        return False
    when = expression.parse(finding["when"], Place(Path(), 1))
    cases = plan_for(load_sources()[op], Depth.STANDARD, 0).unpacked().cases
    inside = [c for c in cases if c.invalid == finding["invalid"] and when(c.features)]
    covered = [case for case in inside if any(rule.covers(op, case.features) for rule in rules)]
    return 2 * len(covered) > len(inside)


def complaint(finding, status, output, *, other_cpu=False):
    """Why a script does not show its finding. It must not fail through a mistake of its own."""
    if "expected:" not in output:
        return "it does not reach the engine"
    if re.search("NameError|SyntaxError", output) and "NameError" not in finding["message"]:
        return "our own mistake"
    why = _mismatch(finding, status, output)
    return None if why and need_not_show(finding, other_cpu=other_cpu) else why


def _mismatch(finding, status, output):
    verdict = finding["verdicts"][0]
    if status == 0:
        return "it passes"
    if "not a tensor of numbers" in finding["message"]:
        # The words are our adapter's. The script meets the same object as it prints it.
        return None if "has no attribute 'tolist'" in output else "another error"
    if verdict in ("refused", "unsupported"):
        words = re.findall(r"[A-Za-z_]{3,}", finding["message"].partition(": ")[2])[:-1]
        return None if all(word in output for word in words) else "another error"
    if verdict == "crash":
        return None if status < 0 or "memory" in finding["message"] else "no crash"
    if verdict != "timeout" and ("actual:" not in output or "Traceback" in output):
        return "no result"
    return None


def complaints(folder, findings, cwd, from_other_cpu=lambda finding: False):
    """`findings` are those of one engine."""
    assert findings
    ran = run_scripts(findings[0]["engine"], [folder / f["script"] for f in findings], cwd)
    pairs = zip(findings, ran, strict=True)
    found = ((f, complaint(f, *run, other_cpu=from_other_cpu(f)), run[1]) for f, run in pairs)
    return [f"{f['name']}: {why}: {output[-400:]}" for f, why, output in found if why]
