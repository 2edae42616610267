"""Finding an interpreter of a given Python version."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

_ASK = "import ensurepip, sys; print(*sys.version_info[:2], sep='.')"


def version_of(python: str) -> str | None:
    """None unless it starts and can make an environment: a version manager's shim may not."""
    try:
        done = subprocess.run(
            [python, "-I", "-c", _ASK], capture_output=True, text=True, check=False, timeout=60
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    return None if done.returncode else done.stdout.strip()


def _candidates(version: str) -> Iterator[str]:
    """Ours, the one on PATH, and those of pyenv, uv and conda."""
    name, home = f"python{version}", Path.home()
    yield from filter(None, [sys.executable, shutil.which(name)])
    folders = [
        Path(os.environ.get("PYENV_ROOT") or home / ".pyenv") / "versions",
        Path(os.environ.get("UV_PYTHON_INSTALL_DIR") or home / ".local/share/uv/python"),
        *(home / conda / "envs" for conda in (".conda", "miniconda3", "miniforge3", "micromamba")),
    ]
    for folder in folders:
        yield from map(str, sorted(folder.glob(f"*/bin/{name}"), reverse=True))


def find(version: str) -> str | None:
    return next((python for python in _candidates(version) if version_of(python) == version), None)
