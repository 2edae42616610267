"""Finding the models of stored cases among the paths that a user names."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from opconform.errors import InputError

MODEL, INVALID = "model.onnx", "invalid.onnx"
DATA_SET = r"test_data_set_(\d+)"


@dataclass(frozen=True)
class CaseFolder:
    """`model` is the name of its model file. Where there is none to take, `problem` says why."""

    path: Path
    name: str
    model: str = ""
    problem: str = ""


@dataclass(frozen=True)
class FoundCases:
    """`without_data` are models that are taken for no case, as nothing is stored beside them."""

    cases: Sequence[CaseFolder]
    without_data: Sequence[Path]


def _models(files: Sequence[str]) -> list[str]:
    """Those that a search may take. An export keeps a node that ONNX forbids as `INVALID`."""
    found = (name for name in files if name.lower().endswith(".onnx") and name[0] != ".")
    return [MODEL] if MODEL in files else sorted(name for name in found if name != INVALID)


def _case_in(folder: Path, files: Sequence[str], folders: Sequence[str]) -> CaseFolder | None:
    name, models = folder.resolve().name, _models(files)
    data_sets = [folder / entry for entry in folders if re.fullmatch(DATA_SET, entry)]
    if models == [MODEL] or (data_sets and len(models) == 1):
        return CaseFolder(folder, name, models[0])
    if data_sets and models:
        listed = ", ".join(models)
        problem = f"{folder}: it has several models ({listed}). Name the file to run."
        return CaseFolder(folder, name, problem=problem)
    if INVALID not in files and any(any(data.glob("output_*.pb")) for data in data_sets):
        return CaseFolder(folder, name, problem=f"{folder}: no .onnx file beside the test data.")
    return None


def _search(root: Path) -> Iterator[CaseFolder | Path]:
    """Links to folders are followed, and each folder is visited once. Hidden ones are left out."""
    seen: set[Path] = set()
    errors: list[OSError] = []
    for name, folders, files in os.walk(root, onerror=errors.append, followlinks=True):
        folder = Path(name)
        if (real := folder.resolve()) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(entry for entry in folders if entry[0] != ".")
        if case := _case_in(folder, files, folders):
            yield case
        else:
            yield from (folder / model for model in _models(files))
    for error in errors:
        folder = Path(error.filename)
        yield CaseFolder(folder, folder.name, problem=f"{folder}: {error.strerror}.")


def _named(file: Path) -> CaseFolder:
    """A case has its folder's name, and that of its file too if a search would not take it."""
    folder, beside = file.parent.resolve().name, [entry.name for entry in file.parent.iterdir()]
    name = folder if _models(beside) == [file.name] else f"{folder}/{file.name}"
    return CaseFolder(file.parent, name, file.name)


def find_cases(paths: Sequence[Path]) -> FoundCases:
    cases: dict[tuple[Path, str], CaseFolder] = {}
    without_data: list[Path] = []
    for path in paths:
        if not path.exists():
            raise InputError(f"{path}: no such folder or file.")
        found = list(_search(path)) if path.is_dir() else [_named(path)]
        own = [entry for entry in found if isinstance(entry, CaseFolder)]
        without_data += [entry for entry in found if isinstance(entry, Path)]
        if not own and found:
            raise InputError(f"{found[0]}: no test_data_set_0 beside this model.")
        if not own:
            raise InputError(
                f"{path}: no {MODEL} in this folder or below it, "
                "and no other .onnx file beside a test_data_set_0."
            )
        for case in sorted(own, key=lambda case: case.path / case.model):
            cases.setdefault((case.path.resolve(), case.model), case)
    return FoundCases(list(cases.values()), list(dict.fromkeys(without_data)))
