"""The results of a run that has not finished, kept as they come so that it can be resumed."""

import contextlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from opconform import checked_line
from opconform.errors import InputError
from opconform.matrix.resume import progress
from opconform.matrix.resume.progress import JournalLine, Setup
from opconform.store.folder_writer import WORK, clear

_NAMES = r"setup\.json|[\w.-]+\.jsonl"


def append(path: Path, entries: Iterable[JournalLine]) -> None:
    """Any process may. The first line end cuts off what a failed write has left."""
    text = b"\n" + b"".join(entry.line() for entry in entries)
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT | os.O_NOFOLLOW, 0o666)
        with os.fdopen(descriptor, "ab") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"{path}: cannot keep the results: {error.strerror}.") from None


class Journal:
    """It lies inside the results folder, with a file for each operator."""

    def __init__(self, out: Path, *, resume: bool) -> None:
        self.out, self.folder, self.resume = out, out / WORK / "journal", resume
        self.setup_file = self.folder / "setup.json"
        self.setup: Setup | None = None
        self.is_ours = False

    def has_results(self) -> bool:
        return any(path.stat().st_size for path in self.folder.glob("*.jsonl"))

    def check(self, setup: Setup) -> None:
        """Refuse to go on with a run that is not the same one."""
        self.setup = setup
        if not (self.resume and self.has_results()):
            return
        advice, earlier = "Start over without --resume.", None
        with contextlib.suppress(OSError):
            earlier = checked_line.read(self.setup_file.read_bytes(), Setup)
        if earlier is None:
            raise InputError(f"{self.setup_file}: the file is damaged. {advice}")
        if difference := next(earlier.differences(setup), None):
            raise InputError(
                f"{self.out}: cannot resume, as the unfinished run has {difference}. "
                f"Run it as it was, or {advice.lower()}"
            )
        self.is_ours = True

    def read(self, op: str) -> Iterator[JournalLine]:
        if self.is_ours and (path := self.file(op)).exists():
            try:
                with path.open("rb") as file:
                    yield from progress.entries(file)
            except OSError as error:
                raise InputError(f"{path}: {error.strerror}.") from None

    def file(self, op: str) -> Path:
        """Where to append. Another run's journal stays until this one has something to keep."""
        if not self.is_ours:
            try:
                clear(self.folder, _NAMES)
                self.folder.mkdir(parents=True, exist_ok=True)
                self.setup_file.write_bytes(checked_line.write(self.setup))
            except OSError as error:
                raise InputError(f"{self.folder}: cannot write here: {error.strerror}.") from None
            self.is_ours = True
        return self.folder / f"{op}.jsonl"

    def remove(self) -> None:
        with contextlib.suppress(OSError):
            clear(self.folder, _NAMES)
