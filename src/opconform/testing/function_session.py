"""A function as an engine that runs in this process."""

import bdb
import copy
import re
import unittest
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pytest

from opconform.engines.session import Call, Session, Waiting
from opconform.graph import tensor_attribute
from opconform.graph.tensors import Array
from opconform.model.outcome import Outcome
from opconform.model.result import Engine, Verdict
from opconform.oracle.evaluation import graph_outputs
from opconform.testing.attributes import version_of
from opconform.testing.binding import Binding, InputArgument
from opconform.testing.returned import MISBEHAVED, outcome_of
from opconform.testing.tensor_kinds import as_array
from opconform_engines.messages import describe

_ENGINE = Engine("function", "function", "", {}, False)
NO_MAXIMUM = "the function takes the maximum of an empty axis, for a result without elements"
_EMPTY_MAXIMUM = re.compile(
    r"zero-size array to reduction operation maximum|max\(\): Expected reduction dim"
)
_INTERRUPTIONS = (bdb.BdbQuit, unittest.SkipTest, pytest.exit.Exception)
"""They come from the debugger or the test runner, as those do that are no `Exception`."""


def _content(array: Array) -> tuple[object, ...]:
    return array.dtype, array.shape, array.tobytes()


def _summary(outcome: Outcome) -> tuple[object, ...]:
    return outcome.verdict, *map(_content, outcome.outputs)


def _has_no_maximum(call: Call, error: Exception) -> bool:
    """A softmax takes the maximum along its axis. NumPy and PyTorch refuse that for an empty axis,
    and there is then no element that the function could get wrong."""
    if not _EMPTY_MAXIMUM.search(str(error)):
        return False
    return not any(output.size for output in graph_outputs(call.case, call.tensors))


class FunctionSession(Session):
    """`error` is the last exception that the function raised."""

    def __init__(self, binding: Binding) -> None:
        self.binding = binding
        self.error: Exception | None = None

    @property
    def engine(self) -> Engine:
        return _ENGINE

    def run(self, calls: Sequence[Call], waiting: Waiting | None = None) -> list[Outcome]:
        outcomes: list[Outcome] = []
        for call in calls:
            has_ended = call.follows and outcomes and outcomes[-1].verdict
            outcomes.append(outcomes[-1] if has_ended else self._with_repeats(call))
        return outcomes

    def _with_repeats(self, call: Call) -> Outcome:
        first = self._once(call)
        if not call.repeats:
            return first
        later = (self._once(call) for _ in range(call.repeats))
        others = {_summary(outcome): outcome for outcome in later}
        others.pop(_summary(first), None)
        return replace(first, others=list(others.values()))

    def _attribute(self, value: Any) -> Any:
        if isinstance(value, dict):
            return self.binding.tensors.copy(tensor_attribute.to_array(value))
        return copy.copy(value)

    def _once(self, call: Call) -> Outcome:
        binding = self.binding
        copies = {name: binding.tensors.copy(array) for name, array in call.tensors.items()}
        positional, named = binding.arguments(call.case, call.run)
        inputs = [copies[a.name] if isinstance(a, InputArgument) else a for a in positional]
        keywords = {name: self._attribute(argument.value) for name, argument in named.items()}
        # Cases hold NaN and infinities on purpose.
        with np.errstate(all="ignore"):
            try:
                returned = binding.function(*inputs, **keywords)
            except _INTERRUPTIONS:
                raise
            except NotImplementedError as error:
                reason = f"the function raised {describe(error)}"
                return Outcome(verdict=Verdict.UNSUPPORTED, message=reason)
            except Exception as error:
                if _has_no_maximum(call, error):
                    return Outcome(verdict=Verdict.UNSUPPORTED, message=NO_MAXIMUM)
                assert error.__traceback__
                self.error = error.with_traceback(error.__traceback__.tb_next)
                return Outcome(verdict=Verdict.REFUSED, message=describe(error))
            for name, array in call.tensors.items():
                if _content(as_array(copies[name])) != _content(array):
                    return Outcome(verdict=MISBEHAVED, message=f"changes its input {name}")
            return outcome_of(returned, call.case, version_of(binding.spec, call.case.opset))
