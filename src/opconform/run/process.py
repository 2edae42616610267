"""A worker process under a time and a memory limit."""

import contextlib
import os
import select
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import psutil

import opconform_engines
from opconform.model.result import Verdict
from opconform_engines import wire
from opconform_engines.catalog import NO_TELEMETRY

BOOT = Path(opconform_engines.__file__).with_name("boot.py")
POLL_SECONDS = 0.05


class WorkerLostError(Exception):
    """The worker died or was ended. `console` is the last that it printed."""

    def __init__(self, verdict: Verdict, message: str, console: str) -> None:
        super().__init__(message)
        self.verdict, self.console = verdict, console


class Process:
    def __init__(self, python: str) -> None:
        self.channel, theirs = socket.socketpair()
        self.channel.setblocking(False)
        # Engines write to stdout, so messages have a socket of their own.
        self.console = tempfile.TemporaryFile("ab+")  # noqa: SIM115 - it lives until `end`.
        with theirs:
            self.child = subprocess.Popen(
                [python, "-I", str(BOOT), str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=self.console,
                stderr=self.console,
                pass_fds=[theirs.fileno()],
                env={**os.environ, **NO_TELEMETRY},
                start_new_session=True,
            )
        self.watched = psutil.Process(self.child.pid)
        self.seconds = self.deadline = 0.0
        self.memory_limit = 0

    def memory(self) -> int:
        """Resident bytes. Address space is no measure: engines reserve far more than they use."""
        try:
            return int(self.watched.memory_info().rss)
        except psutil.Error:
            return 0

    def exchange(
        self, header: dict[str, Any], blobs: Sequence[wire.Blob], seconds: float, memory_limit: int
    ) -> tuple[dict[str, Any], list[bytearray]]:
        self.seconds, self.deadline = seconds, time.monotonic() + seconds
        self.memory_limit = memory_limit
        self.console.truncate(0)
        try:
            for piece in wire.encode(header, blobs):
                rest = memoryview(piece)
                while rest:
                    self._wait([], [self.channel])
                    rest = rest[self.channel.send(rest) :]
            return wire.decode(self._read)
        except ConnectionError:
            raise self._died() from None
        except (KeyboardInterrupt, SystemExit):
            self.end()
            raise

    def _read(self, size: int) -> bytearray:
        buffer = bytearray(size)
        rest = memoryview(buffer)
        while rest:
            self._wait([self.channel], [])
            received = self.channel.recv_into(rest)
            if not received:
                raise self._died()
            rest = rest[received:]
        return buffer

    def _wait(self, readers: list[socket.socket], writers: list[socket.socket]) -> None:
        while not any(select.select(readers, writers, [], POLL_SECONDS)):
            if self.child.poll() is not None:
                raise self._died()
            if self.memory() > self.memory_limit:
                raise self._lost(Verdict.CRASH, "it ran out of memory")
            if time.monotonic() > self.deadline:
                raise self._lost(Verdict.TIMEOUT, "no answer within the time limit")

    def _died(self) -> WorkerLostError:
        try:
            status = self.child.wait(5)
        except subprocess.TimeoutExpired:
            return self._lost(Verdict.CRASH, "it closed the worker's socket")
        if status >= 0:
            return self._lost(Verdict.CRASH, f"it ended the process with status {status}")
        name = signal.Signals(-status).name if -status in list(signal.Signals) else -status
        return self._lost(Verdict.CRASH, f"it died of {name}")

    def _lost(self, verdict: Verdict, message: str) -> WorkerLostError:
        self.console.seek(max(0, self.console.seek(0, os.SEEK_END) - 1000))
        lines = self.console.read(1000).decode(errors="replace").strip().splitlines()
        self.end()
        return WorkerLostError(verdict, message, lines[-1] if lines else "")

    def end(self) -> None:
        """End the worker, with whatever it has started."""
        if not self.console.closed:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.child.pid, signal.SIGKILL)
            self.child.wait()
            self.channel.close()
            self.console.close()
