"""Writing a results folder: one run at a time, all or nothing, and without harm to other files."""

import contextlib
import errno
import fcntl
import lzma
import os
import re
import signal
import tempfile
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from opconform.errors import InputError
from opconform.store import folder
from opconform.store.folder import RUN, Digest
from opconform.store.records import RunRecord

DEFAULT_ROOT = Path("opconform-out")
WORK = ".opconform"
"""The folder, inside a results folder, for what is not finished."""
_STAGED = r"\d+"
_STOPS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}


def clear(work: Path, names: str) -> None:
    """Remove the files that fit the pattern `names`, and the folders that this leaves empty."""
    for path in work.iterdir() if work.is_dir() else ():
        if re.fullmatch(names, path.name):
            path.unlink()
    for empty in (work, work.parent):
        with contextlib.suppress(OSError):
            empty.rmdir()


@contextlib.contextmanager
def locked(out: Path) -> Iterator[None]:
    """The lock is the system's, on the folder itself, so it ends with the process that holds it."""
    try:
        is_new = not out.exists()
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()
        if DEFAULT_ROOT in out.parents:
            (DEFAULT_ROOT / ".gitignore").write_text("*\n")
        descriptor = os.open(out, os.O_RDONLY)
    except OSError as error:
        raise InputError(f"{out}: cannot write here: {error.strerror}.") from None
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(
                f"{out}: another opconform is writing this folder. "
                "Wait for it, or choose another --out."
            ) from None
        except OSError:
            # Some network file systems have no locks.
            pass
        try:
            yield
        except InputError:
            if is_new:
                with contextlib.suppress(OSError):
                    out.rmdir()
            raise
    finally:
        os.close(descriptor)


def _owned(out: Path) -> set[str]:
    """The files that an earlier run wrote here."""
    if not (out / RUN).exists():
        return set()
    try:
        listed = folder.read_run(out).files
    except InputError as error:
        raise InputError(
            f"{error} Nothing was written: remove the folder or choose another."
        ) from None
    return {RUN, *folder.inside(out, listed)}


def to_the_end(action: Callable[[], None]) -> None:
    """Do it in a process of its own, which finishes even if this one is killed."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
    try:
        # The fork calls the file system alone, and so needs no lock that another thread holds.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            child = os.fork()
        if not child:
            status = errno.EINTR
            try:
                os.setsid()
                action()
                status = 0
            except OSError as error:
                status = error.errno or errno.EIO
            finally:
                os._exit(status)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
    if status:
        raise OSError(status, os.strerror(status if status > 0 else errno.EINTR))


def _compressed(chunks: Iterable[bytes]) -> Iterator[bytes]:
    # A higher preset takes ten times as long on results, and saves little.
    compressor = lzma.LZMACompressor(preset=3)
    yield from map(compressor.compress, chunks)
    yield compressor.flush()


class FolderWriter:
    """Files are written aside, and only `publish` touches the earlier report."""

    def __init__(self, out: Path) -> None:
        self.out, self.staging = out, out / WORK / "draft"
        self.owned = _owned(out)
        self.staged: dict[str, Path] = {}
        self.digests: dict[str, str] = {}
        self.count = 0
        works = (out / WORK, *(out / WORK).glob("*"))
        if link := next((path for path in works if path.is_symlink()), None):
            raise InputError(f"{link}: opconform did not make this link. Choose another --out.")

    def check(self, names: Iterable[str]) -> None:
        """Refuse to replace anything that is not ours."""
        for name in names:
            if name not in self.owned and os.path.lexists(self.out / name):
                raise InputError(
                    f"{self.out / name}: opconform did not write this file. Choose another --out."
                )

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise InputError(f"{self.out}: cannot write the report: {error.strerror}.") from None

    def spool(self, chunks: Iterable[bytes]) -> Path:
        """A file that lasts as long as the draft."""
        self.count += 1
        with self._writing():
            self.staging.mkdir(parents=True, exist_ok=True)
            with (path := self.staging / str(self.count)).open("xb") as file:
                file.writelines(chunks)
        return path

    def add(self, files: Mapping[str, str]) -> None:
        for name, text in files.items():
            self.stream(name, [text.encode(errors="backslashreplace")])

    def stream(self, name: str, chunks: Iterable[bytes], *, compressed: bool = False) -> None:
        """Each chunk is made of whole lines. The digest is that of the plain text."""
        if not folder.is_plain(name) or name.startswith((RUN, WORK)):
            raise InputError(f"{self.out}: {name!r} is no name for a file of a report.")
        written, digest = name + folder.COMPRESSED * compressed, Digest()
        self.check([written])
        chunks = digest.passing(chunks) if folder.is_stored(name) else chunks
        self.staged[written] = self.spool(_compressed(chunks) if compressed else chunks)
        if folder.is_stored(name):
            self.digests[name] = digest.text()

    def _replace(self, interim: Path, final: Path) -> None:
        stale = self.owned - {RUN, *self.staged}
        interim.replace(self.out / RUN)
        for name, path in self.staged.items():
            path.replace(self.out / name)
        for name in stale:
            if not (self.out / name).is_dir():
                (self.out / name).unlink(missing_ok=True)
        for parent in sorted({(self.out / name).parent for name in stale}, reverse=True):
            if parent != self.out:
                with contextlib.suppress(OSError):
                    parent.rmdir()
        final.replace(self.out / RUN)

    def publish(self, run: RunRecord) -> None:
        self.check([RUN, *self.staged])
        digests = dict(sorted(self.digests.items()))
        run = run.model_copy(update={"files": sorted(self.staged), "digests": digests})
        # Should the power fail between the moves, this record keeps both old and new files ours.
        ours = sorted({*self.owned, *self.staged} - {RUN})
        interim = run.model_copy(update={"files": ours, "digests": {}})
        texts = (record.model_dump_json(indent=1).encode() + b"\n" for record in (interim, run))
        records = [self.spool([text]) for text in texts]
        with self._writing():
            for parent in {(self.out / name).parent for name in self.staged}:
                parent.mkdir(parents=True, exist_ok=True)
            if blocked := next((n for n in self.staged if (self.out / n).is_dir()), None):
                raise InputError(f"{self.out / blocked}: a folder is in the way of this file.")
            to_the_end(lambda: self._replace(*records))


@contextlib.contextmanager
def writing_folder(out: Path, names: Iterable[str]) -> Iterator[FolderWriter]:
    """`names` are files that the report will have, so that a clash shows before any work."""
    with locked(out):
        writer = FolderWriter(out)
        writer.check(names)
        try:
            with contextlib.suppress(OSError):
                clear(writer.staging, _STAGED)
            yield writer
        finally:
            with contextlib.suppress(OSError):
                clear(writer.staging, _STAGED)
