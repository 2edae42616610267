"""Telling an engine whose interface has no sequences or optionals from one with a fault."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np

from opconform.engines.session import Call
from opconform.graph.graph import OPEN, OPTIONAL, SEQUENCE, Node, Value
from opconform.model.boundary import with_containers
from opconform.model.case import Case
from opconform.model.outcome import Outcome
from opconform.model.result import Verdict
from opconform_reference.containers import EmptyOptional, TensorSequence

_TENSOR = np.array([1, 2], np.float32)


def has_container_ports(call: Call) -> bool:
    return bool(call.case.containers or call.case.wrappers)


class ContainerPorts:
    """`run` makes calls on one engine that reads ONNX."""

    def __init__(self, run: Callable[[Sequence[Call]], Sequence[Outcome]]) -> None:
        self.run, self.takes = run, cache(self._takes)

    def _takes(self, wrappers: tuple[str, ...], is_empty: bool) -> bool:
        """Whether such a value comes back from Identity as it went in."""
        x, y = (Value(name, "float32", (OPEN,), wrappers=wrappers) for name in "xy")
        case = Case(16, (Node("Identity", ("x",), ("y",), {}),), (x,), (y,))
        value: Any = (
            TensorSequence([_TENSOR, -_TENSOR], x.dtype) if SEQUENCE in wrappers else _TENSOR
        )
        value = EmptyOptional(_TENSOR.dtype, SEQUENCE in wrappers) if is_empty else value
        (outcome,) = self.run([Call(case, {"x": value})])
        return [(o.shape, o.tobytes()) for o in outcome.outputs] == [(value.shape, value.tobytes())]

    def settled(self, call: Call, outcome: Outcome) -> Outcome:
        """An interface that mistakes a container can give any result, so none of them counts."""
        if outcome.verdict in (Verdict.UNSUPPORTED, Verdict.NOT_RUN) or not has_container_ports(
            call
        ):
            return outcome
        fed = with_containers(call.case, call.tensors)
        for name, wrappers in call.fed.wrappers.items():
            is_filled = name in fed and not isinstance(fed[name], EmptyOptional)
            for is_empty in (False,) if is_filled or OPTIONAL not in wrappers else (False, True):
                if not self.takes(wrappers, is_empty):
                    kind = "empty optional" if is_empty else " ".join(wrappers)
                    message = f"no {kind} gets through its interface unchanged"
                    return Outcome(verdict=Verdict.UNSUPPORTED, message=message, declared=True)
        return outcome
