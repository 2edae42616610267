"""Reading a results folder, and telling a whole one from a damaged one."""

import hashlib
import io
import json
import lzma
import shlex
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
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
    PackedFile,
    ResultRecord,
    RunRecord,
)

RUN, RESULTS, FINDINGS, COLUMNS = "run.json", "results.jsonl", "findings.json", "columns.jsonl"
CAUSES, SUPPORT = "causes.json", "support.jsonl"
PACKED, COMPRESSED = "packed.jsonl", ".xz"
"""A compact folder has some files as lines of the first. It compresses that and its results."""
INDEX, SHARD = "index.html", "shard/"
MAX_NAME = 255
_BOM = b"\xef\xbb\xbf"
_FINDINGS = pydantic.TypeAdapter(list[FindingRecord])
T = TypeVar("T")


def is_stored(name: str) -> bool:
    """Whether opconform reads this file again, so that `run.json` has its digest."""
    return name in (RESULTS, FINDINGS, COLUMNS, CAUSES, SUPPORT, PACKED) or name.startswith(SHARD)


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
        with lzma.open(path) if path.suffix == COMPRESSED else path.open("rb") as file:
            encoding = json.detect_encoding(file.peek(4))
            with io.TextIOWrapper(file, encoding, "replace") as text:
                yield from map(str.encode, text)
    except FileNotFoundError:
        raise InputError(f"{path}: the file is missing. Run opconform again to write it.") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    except (lzma.LZMAError, EOFError) as error:
        raise InputError(f"{path}: damaged ({error}).") from None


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
            raise InputError(f"{self.path(name)}: {cause}.")

    def path(self, name: str) -> Path:
        return self.folder / (name + COMPRESSED if name + COMPRESSED in self.run.files else name)

    @property
    def has_results(self) -> bool:
        return self.path(RESULTS).exists()

    def lines(self, name: str) -> Iterator[bytes]:
        """Of a stored file. One that was changed raises after its last line."""
        digest = Digest()
        yield from digest.passing(read_lines(self.path(name)))
        self._check(name, digest)

    def _records(self, name: str, kind: type[T], holding: str = "") -> Iterator[T]:
        adapter, path, part = pydantic.TypeAdapter(kind), self.path(name), holding.lower().encode()
        for number, line in enumerate(self.lines(name), 1):
            if line.strip() and (not part or part in line.lower()):
                yield parse(adapter, line, path, number)

    def require_results(self) -> None:
        if not self.has_results and RESULTS in self.run.digests:
            raise InputError(
                f"{self.path(RESULTS)}: the file is missing, and this command needs the verdict of "
                "each case. If it was too large to keep, run again and use 'opconform compact'."
            )

    def each_result(self, holding: str = "") -> Iterator[ResultRecord]:
        """A line that is not `holding` this text, in either case, is skipped quickly."""
        self.require_results()
        return self._records(RESULTS, ResultRecord, holding)

    def results(self) -> list[ResultRecord]:
        return list(self.each_result())

    def columns(self) -> list[ColumnRecord]:
        return list(self._records(COLUMNS, ColumnRecord))

    def files_of(self, finding: FindingRecord) -> dict[str, str]:
        names = list(filter(None, (finding.script, finding.ticket, finding.picture)))
        if foreign := set(names) - inside(self.folder, names):
            raise InputError(f"{self.folder / FINDINGS}: {min(foreign)} is outside the folder.")
        return {name: self.text(name) for name in names}

    @cached_property
    def packed(self) -> dict[str, str]:
        """The files that `compact` has packed, by name."""
        files = self._records(PACKED, PackedFile) if PACKED in self.run.digests else ()
        return {file.name: file.text for file in files}

    def is_packed(self, name: str) -> bool:
        return PACKED in self.run.digests and name not in self.run.files

    def text(self, name: str) -> str:
        is_packed = self.is_packed(name) and name in self.packed
        return self.packed[name] if is_packed else _read(self.folder / name).decode()

    def way_to_script(self, finding: FindingRecord) -> str:
        """Its path, or the command that unpacks it."""
        command = f"opconform explain {finding.name} --out {shlex.quote(str(self.folder))}"
        return command if self.is_packed(finding.script) else str(self.folder / finding.script)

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
