"""Plans on disk, so that each is generated once."""

import contextlib
import hashlib
import json
import os
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path

import platformdirs

import opconform_reference
from opconform.generate.coverage import Coverage
from opconform.generate.plan import Plan, generate
from opconform.model.case import Case, Depth
from opconform.spec.spec import Spec

KEPT_PLANS = 2000


def cache_folder() -> Path:
    return Path(os.environ.get("OPCONFORM_CACHE") or platformdirs.user_cache_dir("opconform"))


@cache
def _code_digest() -> str:
    """Changes with any code that a plan depends on."""
    package = Path(__file__).parent.parent
    folders = [package / name for name in ("model", "spec", "generate")]
    folders.append(Path(opconform_reference.__file__).parent)
    sources = (path.read_bytes() for folder in folders for path in sorted(folder.rglob("*.py")))
    return hashlib.sha256(b"".join(sources) + version("onnx").encode()).hexdigest()


def _store(path: Path, plan: Plan) -> None:
    content = {"coverage": vars(plan.coverage), "cases": [case.to_json() for case in plan.cases]}
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=path.parent, suffix=".json", delete=False) as file:
        file.write(json.dumps(content))
    Path(file.name).replace(path)
    if len(stored := list(path.parent.glob("*.json"))) > KEPT_PLANS:
        for old in sorted(stored, key=lambda plan: plan.stat().st_mtime)[: -KEPT_PLANS * 3 // 4]:
            old.unlink()


def _path(spec: Spec, depth: Depth, seed: int) -> Path:
    key = hashlib.sha256(f"{spec.digest} {_code_digest()} {seed}".encode()).hexdigest()[:20]
    return cache_folder() / "plans" / f"{spec.op}-{depth}-{key}.json"


def cached_plan(spec: Spec, depth: Depth, seed: int) -> Plan | None:
    try:
        stored = json.loads(_path(spec, depth, seed).read_bytes())
        return Plan(
            [Case.from_json(case) for case in stored["cases"]], Coverage(**stored["coverage"])
        )
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None


def plan_for(spec: Spec, depth: Depth, seed: int) -> Plan:
    """A cache that is damaged or cannot be written costs time, and nothing else."""
    plan = cached_plan(spec, depth, seed)
    if plan is None:
        plan = generate(spec, depth, seed)
        with contextlib.suppress(OSError):
            _store(_path(spec, depth, seed), plan)
    return plan
