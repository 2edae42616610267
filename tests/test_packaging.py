import os
import subprocess
import sys
import zipfile

from conftest import ROOT


def test_the_wheel_runs_outside_the_checkout(project):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", project.folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = project.folder.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(project.folder / "site")
    project.environment = {"PYTHONPATH": str(project.folder / "site")}
    where = project.python("-c", "from opconform.model.resources import SPECS; print(SPECS)").stdout
    assert where.startswith(f"{project.folder / 'site'}{os.sep}")

    project.opconform("run", "--op", "Conv", "--depth", "smoke", "--engine", "onnxruntime")
    assert (project.folder / "opconform-out/run/ops/Conv.md").exists()
    assert (project.folder / "opconform-out/.gitignore").read_text() == "*\n"
    suite = ("-m", "pytest", "-p", "opconform.plugin", "--pyargs", "opconform.suite")
    done = project.python(*suite, "--op", "Conv", "--engine", "onnxruntime", "-k", "SAME_UPPER")
    assert (done.returncode, "xfailed" in done.stdout) == (0, True), done.stdout
