"""What a killed command leaves behind is removed by the next one, and nothing else is."""

import fcntl
import os
import signal

from conftest import ROOT
from opconform.engines import installs
from opconform.generate import cache
from opconform.generate.sources import load_sources
from opconform.matrix.export import write
from opconform.matrix.options import RunOptions
from opconform.model.depth import Depth

SPECS = ROOT / "tests/released/specs"


def test_an_export_removes_what_a_killed_one_left(tmp_path):
    def die_once_written(stage, done, more):
        if done:
            os.kill(os.getpid(), signal.SIGKILL)

    request = RunOptions(load_sources(SPECS), [], Depth.SMOKE)
    if not (child := os.fork()):
        try:
            write.export(request, tmp_path, die_once_written)
        finally:
            os._exit(1)
    os.waitpid(child, 0)
    assert any(tmp_path.glob(".writing-*/cases/*/*/model.onnx"))
    (mine := tmp_path / ".writing-notes").mkdir()
    (mine / "draft.txt").touch()
    write.export(request, tmp_path, lambda *done: None)
    assert list(tmp_path.glob(".*")) == [mine]


def test_the_cache_removes_a_plan_that_nobody_is_writing(tmp_path, monkeypatch):
    monkeypatch.setenv("OPCONFORM_CACHE", str(tmp_path))
    abandoned, in_use = tmp_path / "plans/tmpabandoned", tmp_path / "plans/tmpinuse"
    for folder in (abandoned, in_use):
        folder.mkdir(parents=True)
        (folder / "plan.json").touch()
    os.utime(abandoned, (0, 0))
    cache.plan_for(load_sources(SPECS)["DepthToSpace"], Depth.SMOKE, 0)
    assert (abandoned.exists(), in_use.exists()) == (False, True)


def test_an_install_removes_what_a_killed_one_left(tmp_path, monkeypatch):
    monkeypatch.setenv("OPCONFORM_HOME", str(tmp_path))
    root, (whole, killed, busy) = tmp_path / "engines", (f"tract==0.{n}" for n in range(3))
    for name in (whole, killed, busy):
        (root / name / "bin").mkdir(parents=True)
        (root / f".{name}.lock").touch()
    (root / whole / "opconform-ready").touch()
    with (root / f".{busy}.lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        installs.install("tract", "0.0", None, lambda python: None)
    assert sorted(path.name for path in root.glob("tract*")) == [whole, busy]
