"""Finding the reference of a user's operator: in a module that they name, or by an entry point."""

import importlib
import importlib.util
import sys
import traceback
from collections.abc import Iterable
from importlib.metadata import entry_points
from pathlib import Path

from opconform.errors import InputError
from opconform.graph import signature
from opconform_reference.custom import REGISTERED, ReferenceFile, UserReference

GROUP = "opconform.references"


def _search_in(folder: Path) -> None:
    """Last, so that a file there shadows none of the packages that we import later."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    importlib.invalidate_caches()


def _import_file(path: Path) -> None:
    name = f"_opconform_reference_{path.stem}"
    if any(known.file.path == str(path) for known in REGISTERED.values()):
        return
    _search_in(path.parent)
    found = importlib.util.spec_from_file_location(name, path)
    assert found and found.loader
    sys.modules[name] = importlib.util.module_from_spec(found)
    found.loader.exec_module(sys.modules[name])


def _failure(what: str, error: BaseException) -> InputError:
    frames = traceback.extract_tb(error.__traceback__)
    places = [f" at {f.filename}:{f.lineno}" for f in frames if f.name == "<module>"]
    return InputError(
        f"{what} cannot be imported: {type(error).__name__}{''.join(places[-1:])}: {error}"
    )


def import_references(modules: Iterable[str]) -> None:
    """Each is the name of a module, which may be in the working folder, or a .py file."""
    for name in modules:
        is_file = name.endswith(".py")
        if is_file and not Path(name).is_file():
            raise InputError(f"--reference {name}: no such file.")
        if not (is_file or all(part.isidentifier() for part in name.split("."))):
            raise InputError(
                f"--reference {name}: write package.module, or the path of a .py file."
            )
        try:
            if is_file:
                _import_file(Path(name).absolute())
            else:
                _search_in(Path.cwd())
                importlib.import_module(name)
        except Exception as error:
            raise _failure(f"--reference {name}", error) from None


def _import_again(file: ReferenceFile) -> None:
    """In a job or on a Dask worker, what the main process has imported."""
    _search_in(Path.cwd())
    package = file.module.partition(".")[0]
    by_name = package != "__main__" and (
        package in sys.modules or importlib.util.find_spec(package)
    )
    import_references([file.module if by_name else file.path])


def _load_entry_points(op: str) -> None:
    """A broken one matters only if no other has the operator."""
    failures = []
    for point in sorted(entry_points(group=GROUP), key=lambda p: not op.startswith(p.name)):
        try:
            point.load()
        except Exception as error:
            failures.append(_failure(f"the entry point {point.name} ({point.value})", error))
        if op in REGISTERED:
            return
    if failures:
        raise failures[0]


def find_reference(op: str) -> UserReference | None:
    """For an operator that the shipped reference lacks."""
    if op not in REGISTERED and "." in op:
        declared = signature.declaration_of(op)
        if declared and declared.reference:
            _import_again(declared.reference)
        else:
            _load_entry_points(op)
    return REGISTERED.get(op)
