"""An engine that answers case after case, whatever happens to its worker."""

import contextlib
import itertools
import os
import shlex
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from opconform.engines import registry
from opconform.engines.container_ports import ContainerPorts, has_container_ports
from opconform.engines.engine_name import EngineName
from opconform.engines.fixed_sizes import FixedSizes, may_want_fixed_sizes
from opconform.engines.launch import START_SECONDS, Launcher
from opconform.engines.packing import pack
from opconform.engines.process import Answer, Process, WorkerLostError, WorkerMessage
from opconform.engines.session import UNREPEATED, Call, ResourceLimits, Session, Waiting, is_static
from opconform.errors import InputError
from opconform.model.boundary import with_containers
from opconform.model.case import Case
from opconform.model.outcome import Outcome
from opconform.model.result import Engine, Verdict
from opconform_engines.adapter import Tensor
from opconform_engines.catalog import Shipped
from opconform_engines.containers import as_arrays, described, flat, restored
from opconform_engines.control_characters import one_line, readable
from opconform_engines.wire import Blob
from opconform_reference.containers import CONTAINERS, EmptyOptional, TensorSequence

FILL = 0xBB
KEPT_ELEMENTS = 1 << 17
"""A worker keeps no other model beside that of a larger case."""
TIMED_ELEMENTS = 1 << 17
"""A swept case gets the time limit again for so many, as a loop in Python is slow and no hang."""


class TaskError(Exception):
    """A worker gave no result for a task. `verdict` says why."""

    def __init__(self, verdict: Verdict, message: str) -> None:
        super().__init__(readable(message))
        self.verdict = verdict


def _for_worker(value: Any) -> Any:
    if not isinstance(value, CONTAINERS):
        return Tensor.of(value)
    return list(map(Tensor.of, value)) if isinstance(value, TensorSequence) else None


def _from_worker(value: Any) -> Any:
    """An engine does not tell the type of a container that is empty."""
    if isinstance(value, Tensor):
        return value.array()
    dtype = np.dtype(value[0].dtype if value else "float32")
    return EmptyOptional(dtype) if value is None else TensorSequence(as_arrays(value), dtype)


def _outcome(answer: dict[str, Any], raw: Sequence[bytearray]) -> Outcome:
    if "verdict" in answer:
        return Outcome(
            (),
            Verdict(answer["verdict"]),
            answer["message"],
            "declared" in answer,
            raised="raised" in answer,
        )
    blobs = iter(raw)
    outputs = [_from_worker(restored(dtype, shape, blobs)) for dtype, shape in answer["outputs"]]
    return Outcome(outputs, workarounds=tuple(answer["workarounds"]))


def _with_repeats(request: WorkerMessage, count: int) -> Iterator[WorkerMessage]:
    """A repeat has limits of its own, and carries no data."""
    yield request
    for left in reversed(range(count)):
        yield replace(
            request, header={"repeats_left": left, "fill": request.header["fill"]}, blobs=()
        )


def _joined(made: Sequence[Outcome]) -> Outcome:
    return replace(made[0], others=made[1:]) if made[1:] else made[0]


def _search_paths(name: EngineName) -> dict[str, list[str]]:
    """In our own interpreter, an engine is found as `import` would find it here."""
    given = [
        str(Path(p).absolute()) for p in os.environ.get("PYTHONPATH", "").split(os.pathsep) if p
    ]
    here = [str(Path.cwd())] if name.name == "backend" else []
    if name.python:
        return {"path_before": [], "path_after": [*given, *here] if here else []}
    return {"path_before": given, "path_after": [*here, *filter(None, sys.path)]}


class WorkerSession(Session):
    can_vary = True

    def __init__(self, name: EngineName, limits: ResourceLimits) -> None:
        self.name, self.limits = name, limits
        entry = registry.entry(name.name)
        self.adapter = name.adapter or entry.adapter
        # Elsewhere, the system's own libraries do not survive a fork.
        preload = self.adapter if entry.forks and sys.platform == "linux" else None
        self.launcher = Launcher(name.python or sys.executable, _search_paths(name), preload)
        self.spins = isinstance(entry, Shipped) and entry.spins
        self.packs = entry.packs if isinstance(entry, Shipped) and not name.adapter else 0
        self.has_passes = isinstance(entry, Shipped) and entry.has_passes and not name.adapter
        self.fill = FILL if isinstance(entry, Shipped) and entry.fills else 0
        self.keeps = entry.keeps if isinstance(entry, Shipped) and not name.adapter else 0
        self.opens_files = isinstance(entry, Shipped) and entry.opens_files and not name.adapter
        self.process: Process | None = None
        self.known: Engine | None = None
        self.start_seconds = 0.0
        self.fixed_sizes = FixedSizes(self._run)
        self.container_ports = ContainerPorts(self._run)
        self.fresh = self.tainted = False
        self.lost: WorkerLostError | None = None
        """How the last worker was lost, while its case is tried again."""

    @property
    def engine(self) -> Engine:
        if self.known is None:
            self._start()
        assert self.known is not None
        return self.known

    @cached_property
    def passes(self) -> Sequence[str]:
        if not self.has_passes:
            return ()
        with contextlib.suppress(TaskError):
            return list(self.ask("passes")[0])
        return ()

    def _start(self) -> Process:
        name, python = self.name, self.launcher.python
        start = {"adapter": self.adapter, "settings": dict(name.settings)}
        memory, began = self.limits.mebibytes << 20, time.monotonic()
        try:
            process = self.process = Process(self.launcher)
            request = WorkerMessage({**start, "memory_limit": memory}, [], START_SECONDS, memory)
            ((answer, _),) = process.exchange([request])
        except WorkerLostError as error:
            self.refresh()
            said = f" It last printed: {error.console}" if error.console else ""
            raise InputError(f"the engine {name.label} did not start: {error}.{said}") from None
        except OSError as error:
            raise InputError(f"cannot start {python}: {error.strerror}.") from None
        if "error" in answer:
            self.refresh()
            raise self._start_error(answer, python)
        reads_onnx = registry.reads_onnx(name.name, name.settings)
        version, settings = one_line(answer["version"]), {**name.settings, **answer["settings"]}
        self.known = Engine(name.label, name.name, version, settings, reads_onnx)
        self.process, self.fresh, self.tainted = process, True, False
        self.start_seconds = max(self.start_seconds, 2 * (time.monotonic() - began))
        return process

    def _start_error(self, answer: dict[str, Any], python: str) -> InputError:
        label, package = self.name.label, registry.entry(self.name.name).package
        if not answer["missing"]:
            return InputError(f"the engine {label} did not start: {answer['error']}")
        message = f"the engine {label} is not installed: no module named '{answer['missing']}'."
        install = f"{shlex.quote(python)} -m pip install"
        if self.name.name == "backend" and answer["missing"] not in ("onnx", "numpy"):
            message += " It is neither in this folder nor on PYTHONPATH."
            return InputError(f"{message} Install its package with: {install} PACKAGE")
        entry = registry.shipped(self.name.name)
        if entry and not self.name.python:
            command = f"opconform engines install {self.name.name}"
            return InputError(f"{message} Install it with: {command}")
        packages = [package, "numpy", *(entry.beside if entry else ())]
        return InputError(f"{message} Install it with: {install} {shlex.join(packages)}")

    def _request(self, call: Call, position: int, *, continues: bool = False) -> WorkerMessage:
        """If the case `continues`, the next call is its next run."""
        case, reads_onnx = call.fed, self.engine.reads_onnx
        tensors = with_containers(call.case, call.tensors) if call.case.containers else call.tensors
        names = [t.name for t in case.inputs if not (t.constant and reads_onnx)]
        fed = {name: _for_worker(tensors[name]) for name in names}
        keeps = min(self.keeps, 1) if call.case.size > KEPT_ELEMENTS else self.keeps
        file = call.file if reads_onnx else None
        # Cases of one Loop share its model, and what it remembers must not be charged to the next.
        keeps = 0 if case.has_subgraphs else keeps
        header = {
            "opset": case.opset,
            "nodes": [node.to_json() for node in case.nodes],
            "inputs": [[name, *described(value)] for name, value in fed.items()],
            "wrappers": case.wrappers,
            "lacks_subgraphs": not reads_onnx and case.has_subgraphs,
            "outputs": [output.name for output in case.outputs],
            "follows": bool(call.follows and position),
            "run": call.run,
            "continues": continues,
            "runs": len(case.runs) + call.repeats,
            "open_sizes": any(tensor.symbolic for tensor in call.case.inputs),
            "without": self.disabled,
            "repeats": bool(call.repeats),
            "keeps": keeps if is_static(call.case) and not file else 0,
            "file": str(file or ""),
            "opens_files": self.opens_files,
            "fill": self.fill if call.has_empty_input and not case.invalid else 0,
        }
        blobs: list[Blob] = [
            call.model if reads_onnx and not file else b"",
            *(tensor.to_bytes() for tensor in flat(fed.values())),
        ]
        size = sum(map(len, blobs)) + (file.stat().st_size if file else 0)
        # A worker's first call also pays for what the engine imports and sets up late.
        is_first = self.fresh and not position
        seconds = self.limits.seconds + is_first * self.start_seconds + size / 2**20
        if case.swept:
            elements = sum(array.size for array in call.tensors.values())
            seconds += self.limits.seconds * elements / TIMED_ELEMENTS
        return WorkerMessage(header, blobs, seconds, (self.limits.mebibytes << 20) + 32 * size)

    def _counts(self, error: WorkerLostError, earlier: WorkerLostError | None) -> bool:
        """An earlier case may have damaged the worker, so a crash counts only in a fresh one.
        The machine may have stalled, so a timeout counts only the second time."""
        if error.verdict == Verdict.CRASH:
            return self.fresh
        return earlier is not None and earlier.verdict == error.verdict

    def _until_lost(
        self, calls: Sequence[Call], outcomes: list[Outcome], waiting: Waiting | None
    ) -> None:
        """Adds to `outcomes`, until the calls or the worker have come to an end."""
        if self.tainted and not all(call.case.invalid for call in calls):
            self.refresh()
        process = self.process or self._start()
        continued = [*(call.run > 0 for call in calls[1:]), False]
        requests = [self._request(c, n, continues=continued[n]) for n, c in enumerate(calls)]
        repeated = map(_with_repeats, requests, (call.repeats for call in calls))
        messages = list(itertools.chain.from_iterable(repeated))
        answers = process.exchange(messages, waiting and partial(waiting, outcomes))
        first_run, made = len(outcomes), list[Outcome]()
        try:
            for call, continues in zip(calls, continued, strict=True):
                made = []
                for answer, raw in itertools.islice(answers, 1 + call.repeats):
                    if "outputs" in answer or "verdict" in answer:
                        made.append(_outcome(answer, raw))
                    if answer["retires"]:
                        break
                outcomes.append(_joined(made) if made else outcomes[-1])
                # On an invalid case it may write out of bounds. No valid case must pay for that.
                self.tainted |= bool(call.case.invalid) and outcomes[-1].verdict is None
                if continues and outcomes[-1].verdict is None:
                    continue
                self.fresh, first_run = False, len(outcomes)
                if self.lost:
                    outcomes[-1] = replace(outcomes[-1], console=f"{UNREPEATED}: {self.lost}")
                    self.lost = None
                if answer["retires"]:
                    self.refresh()
                    return
        except WorkerLostError as error:
            self.refresh()
            self.lost = None if self._counts(error, self.lost) else error
            if self.lost:
                # The fresh worker must make the case's earlier runs too.
                del outcomes[first_run:]
            else:
                lost = Outcome(verdict=error.verdict, message=str(error), console=error.console)
                outcomes.append(_joined([*made, lost]))

    def run(self, calls: Sequence[Call], waiting: Waiting | None = None) -> list[Outcome]:
        def settled(outcomes: Sequence[Outcome]) -> None:
            """The engine is at work, so it cannot be asked now what its interface takes."""
            doubts = (
                number
                for number, (call, outcome) in enumerate(zip(calls, outcomes, strict=False))
                if may_want_fixed_sizes(call, outcome) or has_container_ports(call)
            )
            if waiting:
                waiting(outcomes[: next(doubts, None)])

        outcomes = self._run(calls, waiting and settled)
        if self.known and self.known.reads_onnx:
            outcomes = list(map(self.container_ports.settled, calls, outcomes))
            return list(map(self.fixed_sizes.settled, calls, outcomes))
        return outcomes

    def _run(self, calls: Sequence[Call], waiting: Waiting | None = None) -> list[Outcome]:
        outcomes: list[Outcome] = []
        try:
            while rest := calls[len(outcomes) :]:
                if rest[0].follows and outcomes and outcomes[-1].verdict:
                    outcomes.append(outcomes[-1])
                else:
                    self._until_lost(rest, outcomes, waiting)
        except BaseException:
            # Answers that are still on their way would be taken for those of the next calls.
            self.lost = None
            self.refresh()
            raise
        if self.process and self.spins:
            self.process.pause()
        return outcomes

    def can_pack(self, case: Case) -> bool:
        # Passes repeat until the whole model stays the same, so graphs would affect each other.
        is_optimized = self.has_passes and (len(case.nodes) > 1 or self.disabled)
        is_filled = self.fill and not all(tensor.size for tensor in case.inputs)
        return super().can_pack(case) and not (is_optimized or is_filled)

    def run_packed(self, calls: Sequence[Call]) -> list[Outcome | None]:
        if self.tainted:
            self.refresh()
        process = self.process or self._start()
        parts, blobs = pack(calls)
        size = sum(map(len, blobs))
        # Running out of time is no verdict here, so the pack need not get the time of all.
        seconds = (self.limits.seconds + self.fresh * self.start_seconds + size / 2**20) / 2
        memory = (self.limits.mebibytes << 20) + 32 * size
        request = WorkerMessage({"pack": parts}, blobs, seconds, memory)
        self.fresh = False
        try:
            ((answer, raw),) = process.exchange([request])
        except BaseException as error:
            self.refresh()
            if not isinstance(error, WorkerLostError):
                raise
            # Most crashes come from empty tensors.
            filled = [call for call in calls if not call.has_empty_input]
            retried = self.run_packed(filled) if 1 < len(filled) < len(calls) else []
            return list(map(dict(zip(filled, retried, strict=False)).get, calls))
        if answer["retires"]:
            self.refresh()
        made = iter(raw)
        return [
            own and _outcome(own, [next(made) for _ in own.get("outputs", ())])
            for own in answer.get("pack", [None] * len(calls))
        ]

    def ask(self, task: str, *blobs: Blob, steps: int = 1, **arguments: Any) -> Answer:
        """Call the adapter's method `task`, which gets the time of `steps` cases."""
        size, earlier = sum(map(len, blobs)), None
        while True:
            process = self.process or self._start()
            seconds = steps * (self.limits.seconds + size / 2**20) + self.fresh * self.start_seconds
            memory = (self.limits.mebibytes << 20) + 32 * size
            request = WorkerMessage({"task": task, "arguments": arguments}, blobs, seconds, memory)
            try:
                ((answer, raw),) = process.exchange([request])
            except WorkerLostError as error:
                self.refresh()
                if self._counts(error, earlier):
                    raise TaskError(error.verdict, str(error)) from None
                earlier = error
                continue
            except BaseException:
                self.refresh()
                raise
            self.fresh = False
            if answer["retires"]:
                self.refresh()
            if "verdict" in answer:
                raise TaskError(Verdict(answer["verdict"]), answer["message"])
            return answer["result"], raw

    def refresh(self) -> None:
        if self.process:
            self.process.end()
        self.process = None

    def close(self) -> None:
        self.refresh()
        self.launcher.close()
