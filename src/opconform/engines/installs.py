"""Engine releases in virtual environments of their own."""

import contextlib
import fcntl
import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import platformdirs

from opconform.engines import pythons, registry
from opconform.errors import InputError
from opconform_engines.catalog import NO_TELEMETRY, Shipped

_READY = "opconform-ready"


def _root() -> Path:
    home = os.environ.get("OPCONFORM_HOME") or platformdirs.user_data_dir("opconform")
    return Path(home).absolute() / "engines"


def installable(name: str) -> Shipped:
    if (entry := registry.shipped(name)) is None:
        raise InputError(f"{name} has no releases to install. Use NAME@PYTHON for an interpreter.")
    return entry


def _folder(name: str, version: str) -> Path:
    installable(name)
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


def default_interpreter(name: str) -> str | None:
    """None for our own, which comes first. Else that of the release that `install NAME` takes."""
    entry = registry.shipped(name)
    if entry is None or f"{name}=={entry.release}" not in installed():
        return None
    found = importlib.util.find_spec(entry.module)
    # A mere folder of that name has no origin.
    return None if found and found.origin else interpreter(name, entry.release)


def _call(command: Sequence[str], failure: str) -> None:
    done = subprocess.run(
        command, capture_output=True, text=True, check=False, env={**os.environ, **NO_TELEMETRY}
    )
    if done.returncode:
        lines = [line for line in done.stderr.splitlines() if line.startswith(("ERROR", "Error"))]
        raise InputError(f"{failure}: {(lines or done.stderr.splitlines() or [''])[-1][:300]}")


def _bases(name: str, given: str | None) -> list[str]:
    """The interpreters to make the environment from, to be tried in turn."""
    versions = installable(name).pythons
    if given and not pythons.version_of(given):
        raise InputError(f"'{given}' is no Python interpreter that can make an environment.")
    if given or not versions:
        return [given or sys.executable]
    if found := list(filter(None, map(pythons.find, versions))):
        return found
    raise InputError(
        f"{name} needs Python {' or '.join(versions)}, and none was found. Get one, as with "
        f"'uv python install {versions[0]}' or 'pyenv install {versions[0]}', and try again. "
        "If it is somewhere else, name it with --python."
    )


def _fill(
    folder: Path, base: str, entry: Shipped, version: str, check: Callable[[str], None]
) -> None:
    python, requirement = str(folder / "bin" / "python"), f"{entry.package}=={version}"
    pip = [python, "-I", "-m", "pip", "install", "--quiet", "--no-compile", "--prefer-binary"]
    own = ["--only-binary", entry.package, requirement]
    _call([base, "-m", "venv", "--clear", str(folder)], f"cannot create {folder}")
    if entry.bare:
        _call([*pip, "--no-deps", *own], f"pip cannot install {requirement}")
    pip += [*([] if entry.bare else own), *entry.beside]
    _call([*pip, "numpy"], f"pip cannot install {requirement}")
    try:
        check(python)
    except InputError:
        # Releases from before NumPy 2 do not say that they need NumPy 1.
        _call([*pip, "numpy<2"], f"pip cannot install {requirement}")
        check(python)
    (folder / _READY).touch()


@contextlib.contextmanager
def _alone(folder: Path) -> Iterator[None]:
    """Two installs of one release would clear each other's folder."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        lock = folder.with_name(f".{folder.name}.lock").open("w")
    except OSError as error:
        raise InputError(f"{folder.parent}: cannot write here: {error.strerror}.") from None
    with lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _remove_leftovers() -> None:
    """Of installs that were killed. One that still goes on holds its lock."""
    for path in _root().glob(".*==*.lock"):
        folder = path.with_name(path.stem.removeprefix("."))
        with contextlib.suppress(OSError), path.open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if not (folder / _READY).exists():
                shutil.rmtree(folder)


def install(name: str, version: str, base: str | None, check: Callable[[str], None]) -> None:
    """`check(python)` raises InputError unless the engine works there."""
    folder, errors = _folder(name, version), []
    with _alone(folder):
        _remove_leftovers()
        for python in [] if (folder / _READY).exists() else _bases(name, base):
            try:
                return _fill(folder, python, installable(name), version, check)
            except InputError as error:
                errors.append(error)
            finally:
                if not (folder / _READY).exists():
                    shutil.rmtree(folder, ignore_errors=True)
    if errors:
        raise errors[0]
    return None
