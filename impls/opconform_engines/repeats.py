"""Making a run again on the same data, as an engine's threads can race."""

import contextlib
import os
import sys
import threading
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from opconform_engines.adapter import Inputs, Prepared, Reply
from opconform_engines.containers import described, flat


def _content(reply: Reply) -> list[object]:
    return [*map(described, reply.outputs), *(t.data.tobytes() for t in flat(reply.outputs))]


def _threads() -> list[int]:
    return [int(path.name) for path in Path("/proc/self/task").glob("*")]


def _confine(thread: int, cores: set[int]) -> None:
    # It may have ended.
    with contextlib.suppress(OSError):
        os.sched_setaffinity(thread, cores)


@contextlib.contextmanager
def _threads_apart() -> Iterator[None]:
    """On a busy machine, Linux wakes a helper on its caller's core, where the two cannot race."""
    if sys.platform != "linux" or len(cores := os.sched_getaffinity(0)) < 2:
        yield
        return
    own, caller = {sorted(cores)[os.getpid() % len(cores)]}, threading.get_native_id()
    for thread in _threads():
        _confine(thread, own if thread == caller else cores - own)
    try:
        yield
    finally:
        for thread in _threads():
            _confine(thread, cores)


class RepeatedRun:
    """It hands on only replies that are new, so a steady engine's repeats need no judging."""

    def __init__(self, prepared: Prepared, inputs: Inputs) -> None:
        self.prepared, self.inputs = prepared, inputs
        self.originals = [tensor.data.copy() for tensor in flat(inputs.values())]
        self.seen: list[list[object]] = []

    def new_reply(self) -> Reply | None:
        # An engine may compute in the memory of its inputs.
        for tensor, original in zip(flat(self.inputs.values()), self.originals, strict=True):
            np.copyto(tensor.data, original)
        # The first run starts the engine's threads, which must see all the cores.
        with _threads_apart() if self.seen else contextlib.nullcontext():
            reply = self.prepared(self.inputs)
        if (content := _content(reply)) in self.seen:
            return None
        # Only the first and the latest are remembered, as each may differ.
        self.seen[1:] = [content]
        return reply
