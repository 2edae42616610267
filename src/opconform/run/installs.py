"""Engine releases in virtual environments of their own."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import platformdirs

from opconform.model.errors import InputError
from opconform_engines.catalog import ENGINES, NO_TELEMETRY

_READY = "opconform-ready"


def _root() -> Path:
    home = os.environ.get("OPCONFORM_HOME") or platformdirs.user_data_dir("opconform")
    return Path(home).absolute() / "engines"


def _folder(name: str, version: str) -> Path:
    if name not in ENGINES or name == "backend":
        raise InputError(f"{name} has no releases to install. Use NAME@PYTHON for an interpreter.")
    return _root() / f"{name}=={version}"


def installed() -> list[str]:
    return sorted(marker.parent.name for marker in _root().glob(f"*/{_READY}"))


def interpreter(name: str, version: str) -> str:
    folder = _folder(name, version)
    if not (folder / _READY).exists():
        label = f"{name}=={version}"
        raise InputError(
            f"{label} is not installed. Install it with: opconform engines install {label}"
        )
    return str(folder / "bin" / "python")


def _call(command: Sequence[str], failure: str) -> None:
    done = subprocess.run(
        command, capture_output=True, text=True, check=False, env={**os.environ, **NO_TELEMETRY}
    )
    if done.returncode:
        lines = [line for line in done.stderr.splitlines() if line.startswith(("ERROR", "Error"))]
        raise InputError(f"{failure}: {(lines or done.stderr.splitlines() or [''])[-1][:300]}")


def install(name: str, version: str, check: Callable[[str], None]) -> None:
    """`check(python)` raises InputError unless the engine works there."""
    folder, requirement = _folder(name, version), f"{ENGINES[name].package}=={version}"
    if (folder / _READY).exists():
        return
    python = str(folder / "bin" / "python")
    pip = [python, "-I", "-m", "pip", "install", "--quiet", "--only-binary", ":all:"]
    # The worker needs no onnx, but the scripts do, and they should run here too.
    pip += ["onnx"] if ENGINES[name].reads_onnx else []
    try:
        _call([sys.executable, "-m", "venv", "--clear", str(folder)], f"cannot create {folder}")
        _call([*pip, requirement, "numpy"], f"pip cannot install {requirement}")
        try:
            check(python)
        except InputError:
            # Releases from before NumPy 2 do not say that they need NumPy 1.
            _call([*pip, requirement, "numpy<2"], f"pip cannot install {requirement}")
            check(python)
        (folder / _READY).touch()
    finally:
        if not (folder / _READY).exists():
            shutil.rmtree(folder, ignore_errors=True)
