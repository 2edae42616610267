"""The models that a worker has had its adapter prepare."""

import hashlib
import inspect
from typing import Any

from opconform_engines.adapter import Prepared, Reply, Request
from opconform_engines.containers import described
from opconform_engines.repeats import RepeatedRun


def _offers_prepare(adapter: Any) -> bool:
    """A plug-in may have a method of that name for its own use."""
    prepare = getattr(adapter, "prepare", None)
    return callable(prepare) and list(inspect.signature(prepare).parameters) == ["request"]


class PreparedModels:
    """It holds a case's model from its first run to its last."""

    def __init__(self, adapter: Any) -> None:
        self.adapter, self.prepares = adapter, _offers_prepare(adapter)
        self.current: Prepared | None = None
        self.repeated: RepeatedRun | None = None
        self.kept: dict[bytes, Prepared] = {}

    def _unprepared(self, request: Request) -> Prepared:
        self.prepares = False
        return lambda inputs: self.adapter.run(request)

    def run(
        self, request: Request, run: int, continues: bool, keeps: int, *, repeats: bool = False
    ) -> Reply:
        """A case's `run` of this number, which is not its last if it `continues`. Unless `keeps`
        is 0, one of that many recent models may serve. If it `repeats`, `repeat` comes next."""
        prepared, self.current, self.repeated = self.current if run else None, None, None
        if prepared is None and self.prepares:
            prepared = self._recent(request, keeps) if keeps else self.adapter.prepare(request)
        if not callable(prepared):
            prepared = self._unprepared(request)
        repeated = RepeatedRun(prepared, request.inputs) if repeats else None
        reply = (repeated and repeated.new_reply()) or prepared(request.inputs)
        self.current, self.repeated = prepared if continues and self.prepares else None, repeated
        return reply

    def repeat(self, *, is_last: bool) -> Reply | None:
        """The last run again. None if it gives nothing new, or if an error has ended it."""
        repeated, self.repeated = self.repeated, None
        reply = repeated.new_reply() if repeated else None
        self.repeated = None if is_last else repeated
        return reply

    def _recent(self, request: Request, keeps: int) -> Prepared:
        digest = hashlib.sha256(request.model)
        digest.update(" ".join(request.without).encode())
        if not request.model:
            ports = list(map(described, request.inputs.values()))
            digest.update(repr([request.opset, request.nodes, ports, request.outputs]).encode())
        key = digest.digest()
        if key not in self.kept:
            while len(self.kept) >= keeps:
                del self.kept[next(iter(self.kept))]
            self.kept[key] = self.adapter.prepare(request)
        return self.kept[key]
