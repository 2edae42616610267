"""The files of opconform's cache. One that is damaged or missing costs time, and nothing else."""

import contextlib
import os
import shutil
import tempfile
import time
from pathlib import Path

import platformdirs

ABANDONED_SECONDS = 3600


def cache_folder() -> Path:
    return Path(os.environ.get("OPCONFORM_CACHE") or platformdirs.user_cache_dir("opconform"))


def _remove_leftovers(folder: Path) -> None:
    """Of a process that was killed. Writers take no lock, so only its age tells a leftover."""
    for aside in folder.glob(f"{tempfile.gettempprefix()}*"):
        with contextlib.suppress(OSError):
            if time.time() - aside.stat().st_mtime > ABANDONED_SECONDS:
                shutil.rmtree(aside)


def store(path: Path, content: bytes, most: int) -> None:
    """Beyond the `most` files of its kind, the oldest quarter is removed."""
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        _remove_leftovers(path.parent)
        with tempfile.TemporaryDirectory(dir=path.parent) as aside:
            Path(aside, path.name).write_bytes(content)
            Path(aside, path.name).replace(path)
        if len(stored := list(path.parent.glob(f"*{path.suffix}"))) > most:
            for old in sorted(stored, key=lambda file: file.stat().st_mtime)[: -most * 3 // 4]:
                old.unlink()
