"""The wheel, installed where there is nothing but what it asks for."""

import ast
import os
import subprocess
import sys
import sysconfig
import venv
import zipfile
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from conftest import ROOT

DATA = (
    "specs",
    *(f"conformance/{name}" for name in ("expectations", "pass-expectations", "engine-notes")),
)
PACKAGES = ("src/opconform", "impls/opconform_reference", "impls/opconform_engines")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (path,) = folder.glob("*.whl")
    return path


def described(wheel):
    (found,) = metadata.distributions(path=[str(wheel)])
    return found


def requirements(distribution, extras=()):
    for requirement in map(Requirement, distribution.requires or ()):
        marker = requirement.marker
        if not marker or any(marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield requirement


def link_dependencies(distribution, site):
    """Those that it needs, and theirs. Links spare a second copy of PyTorch."""
    pending, seen = list(requirements(distribution)), set()
    while pending:
        requirement = pending.pop()
        if (key := (canonicalize_name(requirement.name), *sorted(requirement.extras))) in seen:
            continue
        seen.add(key)
        needed = metadata.distribution(requirement.name)
        pending += requirements(needed, requirement.extras)
        for top in {file.parts[0] for file in needed.files} - {"..", "__pycache__"}:
            if not os.path.lexists(site / top):
                (site / top).symlink_to(needed.locate_file(top))


def test_the_wheel_holds_every_module_template_and_spec(wheel):
    homes = {name: f"opconform/_data/{name}" for name in DATA}
    homes |= {name: Path(name).name for name in PACKAGES}
    wanted = {
        f"{home}/{path.relative_to(ROOT / name).as_posix()}"
        for name, home in homes.items()
        for path in (ROOT / name).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    with zipfile.ZipFile(wheel) as archive:
        assert wanted - set(archive.namelist()) == set()


def imported_by(package):
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_the_wheel_asks_for_all_that_it_imports(wheel):
    """Running it cannot show this for a package that another dependency brings along."""
    declared = [metadata.distribution(r.name) for r in requirements(described(wheel), ["dask"])]
    offered = {Path(file.parts[0]).stem for found in declared for file in found.files}
    ours = {Path(name).name for name in PACKAGES}
    default_engines = {"torch", "onnxruntime"}
    needed = {name for package in PACKAGES[:2] for name in imported_by(package)} | default_engines
    # The messages of onnx are protobuf's, so onnx chooses its release.
    assert needed - offered - ours - sys.stdlib_module_names <= {"google"}


def test_the_installed_command_and_suite_run_outside_the_checkout(wheel, tmp_path):
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    link_dependencies(described(wheel), Path(sysconfig.get_path("purelib", "venv", {"base": home})))
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*command):
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    # With no index, pip fails unless the linked releases meet the wheel's requirements.
    pip = (sys.executable, "-m", "pip", "--isolated", "--python", home / "bin/python")
    run(*pip, "install", "--no-index", "--no-compile", wheel)
    chosen = ("--op", "Conv", "--engine", "onnxruntime")
    run(home / "bin/opconform", "run", *chosen, "--depth", "smoke", "--jobs", "1", "--budget", "0")
    assert (tmp_path / "opconform-out/run/ops/Conv.md").exists()
    assert (tmp_path / "opconform-out/.gitignore").read_text() == "*\n"
    suite = ("-m", "pytest", "-p", "opconform.plugin", "--pyargs", "opconform.suite")
    assert "xfailed" in run(home / "bin/python", *suite, *chosen, "-k", "SAME_UPPER")
    assert "tvm" in run(home / "bin/opconform", "support", "Conv")
