"""Starting a worker: as a new interpreter, or as a fork of one that has imported the engine."""

import json
import os
import select
import socket
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, Any, Protocol

import opconform_engines
from opconform_engines.catalog import NO_SPINNING, NO_TELEMETRY
from opconform_engines.fork_server import NUMBER

BOOT = Path(opconform_engines.__file__).with_name("boot.py")
START_SECONDS = 180


class Child(Protocol):
    """The leader of a process group of its own. The methods are those of Popen."""

    @property
    def pid(self) -> int: ...

    def poll(self) -> int | None: ...

    def wait(self, timeout: float | None = None) -> int: ...


class _Forked:
    """If its fork server dies, it dies too, and counts as killed."""

    def __init__(self, control: socket.socket, pid: int) -> None:
        self.control, self.pid = control, pid
        self.status: int | None = None

    def _await(self, timeout: float | None) -> int | None:
        if self.status is None and select.select([self.control], [], [], timeout)[0]:
            self.status = _read_number(self.control, -9)
        return self.status

    def poll(self) -> int | None:
        return self._await(0)

    def wait(self, timeout: float | None = None) -> int:
        if (status := self._await(timeout)) is None:
            raise subprocess.TimeoutExpired("worker", timeout or 0)
        return status


def _read_number(control: socket.socket, default: int) -> int:
    try:
        raw = control.recv(NUMBER.size, socket.MSG_WAITALL)
    except OSError:
        return default
    return int(NUMBER.unpack(raw)[0]) if len(raw) == NUMBER.size else default


class Launcher:
    """One worker at a time. With a module to `preload`, each is forked from a fork server."""

    def __init__(
        self, python: str, paths: Mapping[str, Sequence[str]], preload: str | None
    ) -> None:
        self.python, self.paths, self.preload = python, paths, preload
        self.last: Child | None = None
        self.fork_server: tuple[subprocess.Popen[bytes], socket.socket] | None = None

    def _spawn(
        self, channel: socket.socket, console: IO[bytes] | int, **environment: str
    ) -> subprocess.Popen[bytes]:
        setup: dict[str, Any] = {"socket": channel.fileno(), "preload": self.preload, **self.paths}
        return subprocess.Popen(
            [self.python, "-I", str(BOOT), json.dumps(setup)],
            stdin=subprocess.DEVNULL,
            stdout=console,
            stderr=console,
            pass_fds=[channel.fileno()],
            # A backtrace is slow to print, and would end up in an engine's messages.
            env={**NO_SPINNING, **os.environ, **NO_TELEMETRY, "RUST_BACKTRACE": "0", **environment},
            start_new_session=True,
        )

    def _fork(self, channel: socket.socket, console: IO[bytes], scratch: str) -> Child | None:
        if self.fork_server is None:
            ours, theirs = socket.socketpair()
            with theirs:
                self.fork_server = self._spawn(theirs, subprocess.DEVNULL), ours
        control = self.fork_server[1]
        try:
            socket.send_fds(control, [os.fsencode(scratch)], [channel.fileno(), console.fileno()])
        except OSError:
            return None
        pid = _read_number(control, 0) if select.select([control], [], [], START_SECONDS)[0] else 0
        return _Forked(control, pid) if pid else None

    def start(self, channel: socket.socket, console: IO[bytes], scratch: str) -> Child:
        if self.last and self.last.poll() is None:
            # Its exit status would be taken for the next worker's id.
            self.close()
        if self.preload and (child := self._fork(channel, console, scratch)):
            self.last = child
            return child
        # What killed the fork server will show again in a worker, whose console is kept.
        self.close()
        self.preload = None
        return self._spawn(channel, console, TMPDIR=scratch)

    def close(self) -> None:
        if self.fork_server:
            (process, control), self.fork_server, self.last = self.fork_server, None, None
            control.close()
            process.kill()
            process.wait()
