"""The models that a worker has had its adapter prepare."""

import hashlib
import inspect
from typing import Any

from opconform_engines.adapter import Prepared, Reply, Request


def _offers_prepare(adapter: Any) -> bool:
    """A plug-in may have a method of that name for its own use."""
    prepare = getattr(adapter, "prepare", None)
    return callable(prepare) and list(inspect.signature(prepare).parameters) == ["request"]


class PreparedModels:
    """It holds a case's model from its first run to its last."""

    def __init__(self, adapter: Any) -> None:
        self.adapter, self.prepares = adapter, _offers_prepare(adapter)
        self.current: Prepared | None = None
        self.kept: dict[bytes, Prepared] = {}

    def run(self, request: Request, run: int, continues: bool, keeps: int) -> Reply:
        """A case's `run` of this number, which is not its last if it `continues`. Unless `keeps`
        is 0, one of that many recent models may serve."""
        prepared, self.current = self.current if run else None, None
        if prepared is None and self.prepares:
            prepared = self._recent(request, keeps) if keeps else self.adapter.prepare(request)
        if not callable(prepared):
            self.prepares = False
            reply: Reply = self.adapter.run(request)
            return reply
        reply = prepared(request.inputs)
        self.current = prepared if continues else None
        return reply

    def _recent(self, request: Request, keeps: int) -> Prepared:
        digest = hashlib.sha256(request.model)
        if not request.model:
            ports = [(tensor.dtype, tensor.data.shape) for tensor in request.inputs.values()]
            digest.update(repr([request.opset, request.nodes, ports, request.outputs]).encode())
        key = digest.digest()
        if key not in self.kept:
            if len(self.kept) >= keeps:
                del self.kept[next(iter(self.kept))]
            self.kept[key] = self.adapter.prepare(request)
        return self.kept[key]
