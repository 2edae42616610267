"""A worker process under a time and a memory limit."""

import contextlib
import os
import select
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import psutil

from opconform.engines.launch import Launcher
from opconform.errors import InputError
from opconform.model.result import Verdict
from opconform_engines import wire

END_SECONDS = 2
POLL_SECONDS = 0.05
WAITING_SECONDS = 0.1
NAP_SECONDS, MAX_NAP_SECONDS = 0.00015, 0.02
SOCKET_BYTES = 1 << 20

Answer = tuple[dict[str, Any], list[bytearray]]


@dataclass(frozen=True)
class WorkerMessage:
    """A message, and the seconds and resident bytes that the worker may take for it."""

    header: dict[str, Any]
    blobs: Sequence[wire.Blob]
    seconds: float
    memory: int


class WorkerLostError(Exception):
    """The worker died or was ended. `console` is the last that it printed."""

    def __init__(self, verdict: Verdict, message: str, console: str) -> None:
        super().__init__(message)
        self.verdict, self.console = verdict, console


class Process:
    def __init__(self, launcher: Launcher) -> None:
        self.channel, theirs = socket.socketpair()
        self.channel.setblocking(False)
        for end in (self.channel, theirs):
            end.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SOCKET_BYTES)
        # Engines write to stdout, so messages have a socket of their own.
        self.console = tempfile.TemporaryFile("ab+")  # noqa: SIM115 - it lives until `end`.
        # What a worker that crashes leaves behind is removed with this folder.
        self.scratch = tempfile.TemporaryDirectory(prefix="opconform-", ignore_cleanup_errors=True)
        with theirs:
            self.child = launcher.start(theirs, self.console, self.scratch.name)
        self.inbox = wire.Inbox()
        self.paused = False

    def _signal(self, number: int) -> None:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self.child.pid, number)

    def pause(self) -> None:
        """Until the next exchange. Only on Linux does a stopped worker die with its parent."""
        if sys.platform == "linux":
            self.paused = True
            self._signal(signal.SIGSTOP)

    def memory(self) -> int:
        """Resident bytes. Address space is no measure: engines reserve far more than they use."""
        try:
            return int(psutil.Process(self.child.pid).memory_info().rss)
        except psutil.Error:
            return 0

    def exchange(
        self, requests: Sequence[WorkerMessage], waiting: Callable[[], None] | None = None
    ) -> Iterator[Answer]:
        """Each request's answer in turn. The worker answers in order, so when it is lost, the
        first request without an answer is the one that it was working on.

        `waiting` is called now and then, when the answers so far have been taken.
        """
        self.console.truncate(0)
        if self.paused:
            self.paused = False
            self._signal(signal.SIGCONT)
        outbox = deque(memoryview(p) for r in requests for p in wire.encode(r.header, r.blobs))
        called = time.monotonic()
        for number, request in enumerate(requests):
            deadline, watched = time.monotonic() + request.seconds, time.monotonic()
            while (answer := self.inbox.take()) is None:
                self._send(outbox)
                if self._receive():
                    continue
                if waiting and time.monotonic() - called >= WAITING_SECONDS:
                    waiting()
                    called = time.monotonic()
                if len(requests) - number > 4 and self.inbox.is_empty and not outbox:
                    # Waking for every answer would cost more than the answers do.
                    time.sleep(min(MAX_NAP_SECONDS, NAP_SECONDS * (len(requests) - number)))
                select.select([self.channel], [self.channel] if outbox else [], [], POLL_SECONDS)
                if time.monotonic() - watched >= POLL_SECONDS and not self._receive():
                    watched = time.monotonic()
                    self._watch(deadline, request.memory)
            if "no_space" in answer[0]:
                raise InputError(f"an engine cannot write its files: {answer[0]['no_space']}.")
            yield answer

    def _send(self, outbox: deque[memoryview]) -> None:
        try:
            while outbox:
                outbox[0] = outbox[0][self.channel.send(outbox[0]) :]
                if not outbox[0]:
                    outbox.popleft()
        except BlockingIOError:
            pass
        except ConnectionError:
            # The answers that it gave before it died are still to be read.
            outbox.clear()

    def _receive(self) -> bool:
        try:
            is_open = self.inbox.receive(self.channel)
        except BlockingIOError:
            return False
        except ConnectionError:
            is_open = False
        if not is_open:
            raise self._died()
        return True

    def _watch(self, deadline: float, memory_limit: int) -> None:
        if self.child.poll() is not None:
            raise self._died()
        if self.memory() > memory_limit:
            raise self._lost(Verdict.CRASH, "it ran out of memory")
        if time.monotonic() > deadline:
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
            self._signal(signal.SIGKILL)
            # A fork may not have made its group yet. It ends when it finds its socket closed.
            self.channel.close()
            # A signal's handler comes here too, perhaps from inside a wait that holds Popen's lock.
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.child.wait(END_SECONDS)
            self.console.close()
            self.scratch.cleanup()
