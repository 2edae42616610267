"""Writing a results folder without harming what is in it, and reading one back."""

import hashlib
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import TypeVar

import pydantic

from opconform.model.errors import InputError
from opconform.report.records import (
    FORMAT,
    ColumnRecord,
    FindingRecord,
    Record,
    ResultRecord,
    RunRecord,
)

RUN, RESULTS, FINDINGS, COLUMNS = "run.json", "results.jsonl", "findings.json", "columns.jsonl"
INDEX = "index.html"
DEFAULT_ROOT = Path("opconform-out")
_FINDINGS = pydantic.TypeAdapter(list[FindingRecord])
T = TypeVar("T")


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        raise InputError(f"{path}: the file is missing. Run opconform again to write it.") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None


def _parse(adapter: pydantic.TypeAdapter[T], text: bytes, place: str) -> T:
    try:
        return adapter.validate_json(text)
    except pydantic.ValidationError as error:
        problem = error.errors()[0]
        key = ".".join(map(str, problem["loc"]))
        raise InputError(
            f"{place}: damaged ({f'{key}: ' if key else ''}{problem['msg']})."
        ) from None


def read_record(path: Path, kind: type[T]) -> T:
    text = _read(path)
    found = _parse(pydantic.TypeAdapter(dict[str, object]), text, str(path)).get("format")
    if isinstance(found, int) and found > FORMAT:
        raise InputError(f"{path}: format {found} needs a newer opconform.")
    return _parse(pydantic.TypeAdapter(kind), text, str(path))


def read_run(folder: Path) -> RunRecord:
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder of results.")
    if not (folder / RUN).exists():
        raise InputError(f"{folder}: no {RUN}, so this is not the folder of a finished run.")
    return read_record(folder / RUN, RunRecord)


@dataclass(frozen=True)
class StoredRun:
    folder: Path
    run: RunRecord

    @staticmethod
    def open(folder: Path) -> "StoredRun":
        if (run := read_run(folder)).command == "passes":
            raise InputError(f"{folder}: these are results of passes, and not of operators.")
        return StoredRun(folder, run)

    def _check(self, name: str, content: bytes) -> None:
        if _digest(content) != self.run.digests.get(name):
            cause = (
                f"it is not the file that {RUN} describes: cut short, edited or from another run"
            )
            raise InputError(f"{self.folder / name}: {cause}.")

    def _lines(self, name: str, kind: type[T]) -> list[T]:
        content, adapter = _read(self.folder / name), pydantic.TypeAdapter(kind)
        lines = enumerate(content.removeprefix(b"\xef\xbb\xbf").splitlines(), 1)
        found = [_parse(adapter, line, f"{self.folder / name}:{n}") for n, line in lines if line]
        self._check(name, content)
        return found

    def results(self) -> list[ResultRecord]:
        return self._lines(RESULTS, ResultRecord)

    def columns(self) -> list[ColumnRecord]:
        return self._lines(COLUMNS, ColumnRecord)

    def files_of(self, finding: FindingRecord) -> dict[str, str]:
        names = list(filter(None, (finding.script, finding.ticket, finding.picture)))
        if foreign := set(names) - _inside(self.folder, names):
            raise InputError(f"{self.folder / FINDINGS}: {min(foreign)} is outside the folder.")
        texts = {name: _read(self.folder / name).decode(errors="replace") for name in names}
        return {name: text.replace("\r\n", "\n") for name, text in texts.items()}

    def findings(self) -> list[FindingRecord]:
        if FINDINGS not in self.run.digests:
            return []
        content = _read(self.folder / FINDINGS)
        found = _parse(_FINDINGS, content, str(self.folder / FINDINGS))
        self._check(FINDINGS, content)
        return found


def _digest(content: bytes) -> str:
    """Line ends do not count: git may change them."""
    plain = content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
    return hashlib.sha256(plain.rstrip(b"\n")).hexdigest()


def lines_text(records: Iterable[Record]) -> str:
    return "".join(
        record.model_dump_json(exclude_defaults=True, ensure_ascii=True) + "\n"
        for record in records
    )


def findings_text(records: list[FindingRecord]) -> str:
    return _FINDINGS.dump_json(records, indent=1).decode() + "\n"


def _inside(folder: Path, names: Iterable[str]) -> set[str]:
    plain, root = (
        (n for n in names if not {"/", ".."} & set(PurePosixPath(n).parts)),
        folder.resolve(),
    )
    return {name for name in plain if (folder / name).parent.resolve().is_relative_to(root)}


def _owned(folder: Path) -> set[str]:
    """The files that an earlier run wrote here."""
    if not (folder / RUN).exists():
        return set()
    try:
        listed = read_run(folder).files
    except InputError as error:
        raise InputError(
            f"{error} Nothing was written: remove the folder or choose another."
        ) from None
    return {RUN, *_inside(folder, listed)}


def check_writable(
    folder: Path, names: Iterable[str] = ("README.md", RESULTS, FINDINGS)
) -> set[str]:
    """Refuse a folder in which a run would replace something that is not ours."""
    owned = _owned(folder)
    for name in names:
        if name not in owned and ((folder / name).exists() or (folder / name).is_symlink()):
            raise InputError(
                f"{folder / name}: opconform did not write this file. Choose another --out."
            )
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        if DEFAULT_ROOT in folder.parents:
            (DEFAULT_ROOT / ".gitignore").write_text("*\n")
    except OSError as error:
        raise InputError(f"{folder}: cannot write here: {error.strerror}.") from None
    return owned


def _emptied(folder: Path, names: Iterable[str]) -> Iterator[Path]:
    parents = {(folder / name).parent for name in names} - {folder}
    return (p for p in sorted(parents, reverse=True) if p.is_dir() and not any(p.iterdir()))


def write(folder: Path, run: RunRecord, files: Mapping[str, str]) -> None:
    """Everything is written aside first, so a full disk leaves the earlier report whole."""
    owned = check_writable(folder, files)
    stored = (name for name in (RESULTS, FINDINGS, COLUMNS) if name in files)
    digests = {name: _digest(files[name].encode()) for name in stored}
    run = run.model_copy(update={"files": sorted(files), "digests": digests})
    staging = None
    try:
        staging = Path(tempfile.mkdtemp(prefix=".writing-", dir=folder))
        # Should the moves be cut short, this record keeps both old and new files ours.
        interim = run.model_copy(update={"files": sorted({*owned, *files} - {RUN}), "digests": {}})
        records = [(RUN, record.model_dump_json(indent=1) + "\n") for record in (interim, run)]
        queue = [records[0], *files.items(), records[1]]
        for number, (name, text) in enumerate(queue):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / str(number)).write_bytes(text.encode())
        for number, (name, _) in enumerate(queue[:-1]):
            (staging / str(number)).replace(folder / name)
        stale = owned - {RUN, *files}
        for name in stale:
            (folder / name).unlink(missing_ok=True)
        for empty in _emptied(folder, stale):
            empty.rmdir()
        (staging / str(len(queue) - 1)).replace(folder / RUN)
    except OSError as error:
        raise InputError(f"{folder}: cannot write the report: {error.strerror}.") from None
    finally:
        if staging:
            shutil.rmtree(staging, ignore_errors=True)
