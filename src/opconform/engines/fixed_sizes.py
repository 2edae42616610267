"""Telling an engine that takes only fixed sizes from one with a fault, whatever it says."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from opconform.engines.session import Call
from opconform.graph.graph import Node, Value
from opconform.model.case import ONE_RUN, Case
from opconform.model.outcome import Outcome
from opconform.model.result import Verdict

_OPEN_RELU = Case(
    14,
    (Node("Relu", ("x",), ("y",), {}),),
    (Value("x", "float32", (2, 3), data="mixed", symbolic=((0, "rows"),)),),
    (Value.of_rank("y", "float32", 2),),
)


def may_want_fixed_sizes(call: Call, outcome: Outcome) -> bool:
    is_open = call.case.swept and any(tensor.symbolic for tensor in call.case.inputs)
    return is_open and not call.run and outcome.verdict == Verdict.REFUSED


class FixedSizes:
    """`run` makes calls on one engine that reads ONNX."""

    def __init__(self, run: Callable[[Sequence[Call]], Sequence[Outcome]]) -> None:
        self.run = run

    def _works(self, call: Call) -> bool:
        return self.run([call])[0].verdict is None

    @cached_property
    def _takes_open_sizes(self) -> bool:
        return self._works(Call(_OPEN_RELU, {"x": np.ones((2, 3), np.float32)}))

    def settled(self, call: Call, outcome: Outcome) -> Outcome:
        """It is a lack if not even Relu runs with an open size, and this node runs without."""
        if not may_want_fixed_sizes(call, outcome) or self._takes_open_sizes:
            return outcome
        inputs = tuple(replace(tensor, symbolic=()) for tensor in call.case.inputs)
        fixed = replace(call.case, inputs=inputs, runs=ONE_RUN, repeats=0)
        if not self._works(Call(fixed, call.tensors)):
            return outcome
        message = f"it takes only fixed sizes: {outcome.message}"
        return replace(outcome, verdict=Verdict.UNSUPPORTED, message=message)
