"""Reading a results folder, and telling a whole one from a damaged one."""

import hashlib
import io
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import TypeVar

import pydantic

from opconform.errors import InputError
from opconform.model.record import Record
from opconform.store.records import (
    FORMAT,
    CauseRecord,
    ColumnRecord,
    FindingRecord,
    ResultRecord,
    RunRecord,
)

RUN, RESULTS, FINDINGS, COLUMNS = "run.json", "results.jsonl", "findings.json", "columns.jsonl"
CAUSES, SUPPORT = "causes.json", "support.jsonl"
INDEX, SHARD = "index.html", "shard/"
MAX_NAME = 255
_BOM = b"\xef\xbb\xbf"
_FINDINGS = pydantic.TypeAdapter(list[FindingRecord])
T = TypeVar("T")


def is_stored(name: str) -> bool:
    """Whether opconform reads this file again, so that `run.json` has its digest."""
    return name in (RESULTS, FINDINGS, COLUMNS, CAUSES, SUPPORT) or name.startswith(SHARD)


def is_plain(name: str) -> bool:
    """Whether a name, which may come from a file, is a path downwards."""
    parts = PurePosixPath(name).parts
    fits = name.isprintable() and all(len(part.encode()) <= MAX_NAME for part in parts)
    return fits and 0 < len(parts) <= 4 and "/".join(parts) == name and ".." not in parts


def inside(folder: Path, names: Iterable[str]) -> set[str]:
    root = folder.resolve()
    return {n for n in names if is_plain(n) and (folder / n).parent.resolve().is_relative_to(root)}


class Digest:
    """A BOM and line ends do not count: git and editors may change them."""

    def __init__(self) -> None:
        self.hash, self.pending, self.is_first = hashlib.sha256(), b"", True

    def passing(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        """The chunks, each made of whole lines, once they are counted."""
        for chunk in chunks:
            chunk, self.is_first = chunk.removeprefix(_BOM) if self.is_first else chunk, False
            plain = self.pending + chunk.replace(b"\r\n", b"\n")
            self.hash.update(body := plain.rstrip(b"\n"))
            self.pending = plain[len(body) :]
            yield chunk

    def text(self) -> str:
        return self.hash.hexdigest()


def read_lines(path: Path) -> Iterator[bytes]:
    """As UTF-8, from any encoding that the json module takes. PowerShell writes UTF-16."""
    try:
        with path.open("rb") as file:
            encoding = json.detect_encoding(file.peek(4))
            with io.TextIOWrapper(file, encoding, "replace") as text:
                yield from map(str.encode, text)
    except FileNotFoundError:
        raise InputError(f"{path}: the file is missing. Run opconform again to write it.") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None


def _read(path: Path) -> bytes:
    return b"".join(read_lines(path))


def parse(adapter: pydantic.TypeAdapter[T], text: bytes, path: Path, line: int = 0) -> T:
    try:
        return adapter.validate_json(text)
    except pydantic.ValidationError as error:
        problem = error.errors()[0]
        key, place = ".".join(map(str, problem["loc"])), f"{path}:{line}" if line else path
        raise InputError(
            f"{place}: damaged ({f'{key}: ' if key else ''}{problem['msg']})."
        ) from None


def read_record(path: Path, kind: type[T], newest: int = FORMAT) -> T:
    text = _read(path)
    found = parse(pydantic.TypeAdapter(dict[str, object]), text, path).get("format")
    if isinstance(found, int) and found > newest:
        raise InputError(f"{path}: format {found} needs a newer opconform.")
    return parse(pydantic.TypeAdapter(kind), text, path)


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

    def _check(self, name: str, digest: Digest) -> None:
        if digest.text() != self.run.digests.get(name):
            cause = (
                f"it is not the file that {RUN} describes: cut short, edited or from another run"
            )
            raise InputError(f"{self.folder / name}: {cause}.")

    def lines(self, name: str) -> Iterator[bytes]:
        """Of a stored file. One that was changed raises after its last line."""
        digest = Digest()
        yield from digest.passing(read_lines(self.folder / name))
        self._check(name, digest)

    def _records(self, name: str, kind: type[T]) -> Iterator[T]:
        adapter, path = pydantic.TypeAdapter(kind), self.folder / name
        lines = enumerate(self.lines(name), 1)
        return (parse(adapter, line, path, number) for number, line in lines if line.strip())

    def each_result(self) -> Iterator[ResultRecord]:
        return self._records(RESULTS, ResultRecord)

    def results(self) -> list[ResultRecord]:
        return list(self.each_result())

    def columns(self) -> list[ColumnRecord]:
        return list(self._records(COLUMNS, ColumnRecord))

    def files_of(self, finding: FindingRecord) -> dict[str, str]:
        names = list(filter(None, (finding.script, finding.ticket, finding.picture)))
        if foreign := set(names) - inside(self.folder, names):
            raise InputError(f"{self.folder / FINDINGS}: {min(foreign)} is outside the folder.")
        return {name: _read(self.folder / name).decode() for name in names}

    def findings(self) -> list[FindingRecord]:
        if FINDINGS not in self.run.digests:
            return []
        digest, path = Digest(), self.folder / FINDINGS
        found = parse(_FINDINGS, b"".join(digest.passing(read_lines(path))), path)
        self._check(FINDINGS, digest)
        return found


def lines_text(records: Iterable[Record]) -> str:
    return "".join(
        record.model_dump_json(exclude_defaults=True, ensure_ascii=True) + "\n"
        for record in records
    )


def findings_text(records: list[FindingRecord]) -> str:
    return _FINDINGS.dump_json(records, indent=1).decode() + "\n"


def causes_text(records: list[CauseRecord]) -> str:
    return pydantic.TypeAdapter(list[CauseRecord]).dump_json(records, indent=1).decode() + "\n"
