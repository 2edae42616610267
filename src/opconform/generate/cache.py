"""Plans on disk, so that each is generated once."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from opconform import cache_files, checked_line, resources
from opconform.generate.packed import PackedPlan
from opconform.generate.source import Source
from opconform.model.depth import Depth

KEPT_PLANS = 2000


@cache
def _code_digest() -> str:
    """Changes with any code that a plan depends on."""
    stages = (f"opconform.{name}" for name in ("graph", "model", "oracle", "spec", "generate"))
    return resources.code_digest(*stages, "opconform_reference") + version("onnx")


def _path(source: Source, depth: Depth, seed: int) -> Path:
    key = hashlib.sha256(f"{source.digest} {_code_digest()} {seed}".encode()).hexdigest()[:20]
    return cache_files.cache_folder() / "plans" / f"{source.name}-{depth}-{key}.json"


def cached_plan(source: Source, depth: Depth, seed: int) -> PackedPlan | None:
    try:
        return checked_line.read(_path(source, depth, seed).read_bytes(), PackedPlan)
    except OSError:
        return None


def plan_for(source: Source, depth: Depth, seed: int) -> PackedPlan:
    if not source.is_cached:
        return PackedPlan.of(source.plan(depth, seed))
    plan = cached_plan(source, depth, seed)
    if plan is None:
        plan = PackedPlan.of(source.plan(depth, seed))
        cache_files.store(_path(source, depth, seed), checked_line.write(plan), KEPT_PLANS)
    return plan
