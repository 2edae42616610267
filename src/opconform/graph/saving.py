"""Writing the model that `check --fix` has made."""

import contextlib
import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import onnx
from onnx import ModelProto

from opconform.errors import InputError

INLINE_BYTES = 1024
_STAGING = ".writing-"


def data_path(path: Path) -> Path:
    return path.with_name(f"{path.name}.data")


@contextlib.contextmanager
def _opened(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def _remove_leftovers(parent: Path) -> None:
    """A lock ends with its process, so a staging folder without one is that of a killed run."""
    for folder in parent.glob(_STAGING + "[a-z0-9_]" * 8):
        with contextlib.suppress(OSError), _opened(folder) as descriptor:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            # One with folders in it is an export's.
            if not any(entry.is_dir() for entry in folder.iterdir()):
                shutil.rmtree(folder)


@contextlib.contextmanager
def _staging(parent: Path) -> Iterator[Path]:
    _remove_leftovers(parent)
    with (
        tempfile.TemporaryDirectory(prefix=_STAGING, dir=parent) as name,
        _opened(Path(name)) as descriptor,
    ):
        # Some network file systems have no locks. Nothing is taken for a leftover there.
        with contextlib.suppress(OSError):
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield Path(name)


def write(model: ModelProto, path: Path, *, external: bool) -> None:
    """It is written aside first, so a full disk leaves no half model."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with _staging(path.parent) as staging:
            if external:
                onnx.external_data_helper.convert_model_to_external_data(
                    model, location=data_path(path).name, size_threshold=INLINE_BYTES
                )
            onnx.save_model(model, staging / path.name, "protobuf")
            for file in sorted(staging.iterdir(), reverse=True):
                file.replace(path.with_name(file.name))
    except OSError as error:
        raise InputError(f"{path}: cannot write the model: {error.strerror}.") from None
