"""The data and the code that ship with the package."""

import hashlib
import importlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def _shipped(relative: str) -> Path:
    """In a wheel the data lies under `_data`; an editable install reads the checkout's."""
    packaged = _PACKAGE / "_data" / relative
    return packaged if packaged.is_dir() else _PACKAGE.parent.parent / relative


SPECS = _shipped("specs")
EXPECTATIONS = _shipped("conformance/expectations")
ENGINE_NOTES = _shipped("conformance/engine-notes")
SUPPORT_TABLE = _shipped("reports") / "support.jsonl"


@cache
def code_digest(*packages: str) -> str:
    """Changes with the source of these packages, or by default with any of ours."""
    digest = hashlib.sha256()
    for package in packages or ("opconform", "opconform_reference", "opconform_engines"):
        folder = Path(importlib.import_module(package).__path__[0])
        for path in sorted(p for p in folder.rglob("*") if p.suffix in (".py", ".j2")):
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]
