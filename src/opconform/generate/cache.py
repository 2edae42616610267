"""Plans on disk, so that each is generated once."""

import contextlib
import hashlib
import os
import shutil
import tempfile
import time
from functools import cache
from importlib.metadata import version
from pathlib import Path

import platformdirs

from opconform import checked_line, resources
from opconform.generate.packed import PackedPlan
from opconform.generate.source import Source
from opconform.model.depth import Depth

KEPT_PLANS = 2000
ABANDONED_SECONDS = 3600


def cache_folder() -> Path:
    return Path(os.environ.get("OPCONFORM_CACHE") or platformdirs.user_cache_dir("opconform"))


@cache
def _code_digest() -> str:
    """Changes with any code that a plan depends on."""
    stages = (f"opconform.{name}" for name in ("graph", "model", "oracle", "spec", "generate"))
    return resources.code_digest(*stages, "opconform_reference") + version("onnx")


def _remove_leftovers(plans: Path) -> None:
    """Of a process that was killed. Writers take no lock, so only its age tells a leftover."""
    for aside in plans.glob(f"{tempfile.gettempprefix()}*"):
        with contextlib.suppress(OSError):
            if time.time() - aside.stat().st_mtime > ABANDONED_SECONDS:
                shutil.rmtree(aside)


def store(source: Source, depth: Depth, seed: int, plan: PackedPlan) -> None:
    path = _path(source, depth, seed)
    path.parent.mkdir(parents=True, exist_ok=True)
    _remove_leftovers(path.parent)
    with tempfile.TemporaryDirectory(dir=path.parent) as aside:
        Path(aside, path.name).write_bytes(checked_line.write(plan))
        Path(aside, path.name).replace(path)
    if len(stored := list(path.parent.glob("*.json"))) > KEPT_PLANS:
        for old in sorted(stored, key=lambda plan: plan.stat().st_mtime)[: -KEPT_PLANS * 3 // 4]:
            old.unlink()


def _path(source: Source, depth: Depth, seed: int) -> Path:
    key = hashlib.sha256(f"{source.digest} {_code_digest()} {seed}".encode()).hexdigest()[:20]
    return cache_folder() / "plans" / f"{source.name}-{depth}-{key}.json"


def cached_plan(source: Source, depth: Depth, seed: int) -> PackedPlan | None:
    try:
        return checked_line.read(_path(source, depth, seed).read_bytes(), PackedPlan)
    except OSError:
        return None


def plan_for(source: Source, depth: Depth, seed: int) -> PackedPlan:
    """A cache that is damaged or cannot be written costs time, and nothing else."""
    if not source.is_cached:
        return PackedPlan.of(source.plan(depth, seed))
    plan = cached_plan(source, depth, seed)
    if plan is None:
        plan = PackedPlan.of(source.plan(depth, seed))
        with contextlib.suppress(OSError):
            store(source, depth, seed, plan)
    return plan
