"""The worker process: loads one adapter, then answers requests until its socket closes."""

import importlib
import os
import resource
import socket
import sys
import traceback
from collections.abc import Sequence
from typing import Any

from opconform_engines import messages, wire
from opconform_engines.catalog import ENGINES, NO_TELEMETRY
from opconform_engines.lifetime import die_with_parent

Message = tuple[dict[str, Any], Sequence[wire.Blob]]


def _load(start: dict[str, Any]) -> Any:
    os.environ.update(NO_TELEMETRY)
    sys.path[:] = dict.fromkeys([*start["path_before"], *sys.path, *start["path_after"]])
    return importlib.import_module(ENGINES[start["name"]].adapter).load(start["settings"])


def _answer(loaded: Any, header: dict[str, Any], blobs: list[bytearray]) -> Message:
    from opconform_engines import adapter

    try:
        described = zip(header["inputs"], blobs[1:], strict=True)
        request = adapter.Request(
            header["opset"],
            [adapter.Node(**node) for node in header["nodes"]],
            {name: adapter.Tensor.from_bytes(*kind, raw) for (name, *kind), raw in described},
            header["outputs"],
            bytes(blobs[0]),
        )
        reply = loaded.run(request)
        outputs = [[tensor.dtype, tensor.data.shape] for tensor in reply.outputs]
        answer = {"outputs": outputs, "workarounds": list(reply.workarounds)}
        return answer, [tensor.to_bytes() for tensor in reply.outputs]
    except adapter.UnsupportedError as error:
        return {"verdict": "unsupported", "message": str(error), "declared": True}, []
    except adapter.NotMappedError as error:
        return {"verdict": "not_run", "message": str(error)}, []
    except adapter.EngineError as error:
        traceback.clear_frames(error.cause.__traceback__)
        if messages.ran_out_of_memory(error.cause):
            return {"verdict": "crash", "message": "it ran out of memory"}, []
        verdict = "unsupported" if messages.says_unsupported(error.cause) else "refused"
        return {
            "verdict": verdict,
            "message": messages.describe(messages.root_cause(error.cause)),
        }, []
    except Exception as error:
        return {
            "verdict": "not_run",
            "message": f"our adapter failed: {messages.describe(error)}",
        }, []


def main(descriptor: int) -> None:
    die_with_parent()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    channel = socket.socket(fileno=descriptor)
    channel.set_inheritable(False)
    stream = channel.makefile("rb")

    def read(size: int) -> bytearray:
        buffer = bytearray(size)
        if stream.readinto(buffer) < size:
            os._exit(0)
        return buffer

    def send(header: dict[str, Any], blobs: Sequence[wire.Blob] = ()) -> None:
        for piece in wire.encode(header, blobs):
            channel.sendall(piece)

    try:
        loaded = _load(wire.decode(read)[0])
    except Exception as error:
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        send({"error": messages.describe(error), "missing": missing})
        return
    send({"version": str(loaded.version)})
    while True:
        send(*_answer(loaded, *wire.decode(read)))
