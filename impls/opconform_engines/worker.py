"""The worker process: loads one adapter, then answers requests until its socket closes."""

import contextlib
import ctypes
import gc
import importlib
import os
import resource
import socket
import sys
import time
import traceback
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from opconform_engines import fork_server, messages, wire
from opconform_engines.catalog import NO_TELEMETRY
from opconform_engines.lifetime import die_with_parent

if TYPE_CHECKING:
    from opconform_engines.adapter import Adapter, Reply, Request
    from opconform_engines.prepared_models import PreparedModels

MEMORY_CHECK_SECONDS = 0.02
_M_PERTURB = -6
Message = tuple[dict[str, Any], Sequence[wire.Blob]]


def _request(header: dict[str, Any], blobs: Iterator[bytearray]) -> "Request":
    from opconform_engines.adapter import Node, Request
    from opconform_engines.containers import restored

    model, ports = bytes(next(blobs)), header["inputs"]
    if (file := header["file"]) and not header["opens_files"]:
        model, file = Path(file).read_bytes(), ""
    inputs = {name: restored(dtype, shape, blobs) for name, dtype, shape in ports}
    nodes = [Node(**node) for node in header["nodes"]]
    use = header["runs"], header["open_sizes"], header["without"], header["wrappers"], file
    return Request(header["opset"], nodes, inputs, header["outputs"], model, *use)


def _packed_requests(parts: Sequence[Any], blobs: Iterator[bytearray]) -> Iterator["Request"]:
    """One without a model has that of the one before."""
    from opconform_engines.adapter import Request, Tensor

    model = b""
    for opset, ports, outputs in parts:
        model = bytes(next(blobs)) or model
        inputs = {name: Tensor.from_bytes(kind, shape, next(blobs)) for name, kind, shape in ports}
        yield Request(opset, (), inputs, outputs, model)


def _message(reply: "Reply") -> Message:
    from opconform_engines.containers import described, flat

    outputs = list(map(described, reply.outputs))
    answer = {"outputs": outputs, "workarounds": list(reply.workarounds)}
    return answer, [tensor.to_bytes() for tensor in flat(reply.outputs)]


def _decline(header: dict[str, Any], loaded: "Adapter") -> None:
    """An adapter that has not said that it takes them must never meet these."""
    from opconform_engines.adapter import NotMappedError, UnsupportedError

    takes = getattr(loaded, "takes_containers", None)
    if header["lacks_subgraphs"]:
        raise NotMappedError("the adapter translates nodes, and no subgraphs")
    if takes is False:
        raise UnsupportedError("its Python interface has no sequences or optionals")
    if not takes:
        raise NotMappedError("the adapter hands no sequences or optionals to the engine or back")


def _work(models: "PreparedModels", header: dict[str, Any], blobs: list[bytearray]) -> Message:
    loaded = models.adapter
    if "task" in header:
        result, made = getattr(loaded, header["task"])(*blobs, **header["arguments"])
        return {"result": result}, made
    if "repeats_left" in header:
        other = models.repeat(is_last=not header["repeats_left"])
        return _message(other) if other else ({}, ())
    given = iter(blobs)
    if "pack" not in header:
        if header["wrappers"] or header["lacks_subgraphs"]:
            _decline(header, loaded)
        place = header["run"], header["continues"], header["keeps"]
        return _message(models.run(_request(header, given), *place, repeats=header["repeats"]))
    replies = loaded.run_packed(list(_packed_requests(header["pack"], given)))
    parts = [_message(reply) if reply else (None, ()) for reply in replies]
    return {"pack": [part[0] for part in parts]}, [blob for part in parts for blob in part[1]]


def _answer(models: "PreparedModels", header: dict[str, Any], blobs: list[bytearray]) -> Message:
    try:
        return _work(models, header, blobs)
    except Exception as error:
        # A full disk is the fault of neither the engine nor the case.
        if cause := messages.lack_of_space(error):
            return {"no_space": cause}, []
        return _verdict(error, models.adapter, open_sizes=header.get("open_sizes", False)), []


def _verdict(error: Exception, loaded: "Adapter", *, open_sizes: bool = False) -> dict[str, Any]:
    from opconform_engines import adapter

    if isinstance(error, adapter.UnsupportedError):
        return {"verdict": "unsupported", "message": str(error), "declared": True}
    if isinstance(error, ChildProcessError):
        return {"verdict": "crash", "message": str(error)}
    if isinstance(error, adapter.NotMappedError):
        return {"verdict": "not_run", "message": str(error)}
    if not isinstance(error, adapter.EngineError):
        is_ours = type(loaded).__module__.startswith(f"{__package__}.")
        whose = messages.ADAPTER_FAILED if is_ours else "the plugin's adapter failed"
        message = f"{whose}: {messages.describe(error)}"
        return {"verdict": "not_run", "message": message, "damaged": isinstance(error, MemoryError)}
    traceback.clear_frames(error.cause.__traceback__)
    if messages.ran_out_of_memory(error.cause):
        return {"verdict": "crash", "message": "it ran out of memory", "raised": True}
    missing = messages.says_unsupported(error.cause, error.dialect)
    missing |= open_sizes and messages.asks_for_fixed_sizes(error.cause, error.dialect)
    return {
        "verdict": "unsupported" if missing else "refused",
        "message": messages.describe(messages.root_cause(error.cause), error.dialect),
    }


def _resident_bytes() -> int:
    try:
        return int(Path("/proc/self/statm").read_bytes().split()[1]) * resource.getpagesize()
    except OSError:
        return 0


def _fill_new_memory(byte: int) -> None:
    """Only glibc can. 0 ends it."""
    with contextlib.suppress(AttributeError):
        ctypes.CDLL(None).mallopt(_M_PERTURB, byte)


def main(setup: dict[str, Any]) -> None:
    die_with_parent()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    os.environ.update(NO_TELEMETRY)
    sys.path[:] = dict.fromkeys([*setup["path_before"], *sys.path, *setup["path_after"]])
    descriptor = setup["socket"]
    if setup["preload"]:
        descriptor = fork_server.serve(descriptor, setup["preload"])
        die_with_parent()
    channel, inbox = socket.socket(fileno=descriptor), wire.Inbox()
    channel.set_inheritable(False)

    def receive() -> tuple[dict[str, Any], list[bytearray]]:
        while (message := inbox.take()) is None:
            if not inbox.receive(channel):
                os._exit(0)
        return message

    def send(header: dict[str, Any], blobs: Sequence[wire.Blob] = ()) -> None:
        for piece in wire.encode(header, blobs):
            channel.sendall(piece)

    start = receive()[0]
    try:
        loaded = importlib.import_module(start["adapter"]).load(start["settings"])
        # It needs NumPy, whose absence is reported as the engine's is.
        from opconform_engines.prepared_models import PreparedModels
    except Exception as error:
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        send({"error": messages.describe(error), "missing": missing})
        return
    gc.freeze()
    # A slow leak must not be charged to whichever case comes along when it is too late.
    retire_at = (_resident_bytes() + start["memory_limit"]) // 2
    send({"version": str(loaded.version), "settings": getattr(loaded, "found_settings", {})})
    models, checked, computed, fill = PreparedModels(loaded), 0.0, False, 0
    while True:
        header, given = receive()
        if header.get("fill", 0) != fill:
            _fill_new_memory(fill := header.get("fill", 0))
        skips = header.get("follows") and not computed
        answer, blobs = ({"skipped": True}, ()) if skips else _answer(models, header, given)
        computed = computed if "repeats_left" in header else "outputs" in answer
        # An earlier case can leave the heap so that every later one fails in the adapter.
        retires = answer.get("verdict") == "crash" or answer.pop("damaged", False)
        # The next run of a case needs this worker's model.
        goes_on = header.get("continues") or header.get("repeats") or header.get("repeats_left")
        if not goes_on and time.monotonic() - checked > MEMORY_CHECK_SECONDS:
            checked = time.monotonic()
            retires |= _resident_bytes() > retire_at
        send({**answer, "retires": retires}, blobs)
        if retires:
            os._exit(0)
        # The tensors of two large cases need not be in memory together.
        del given, blobs
