"""What a function returned, as the outcome of a call."""

from typing import Any

import numpy as np

from opconform.graph.signature import Signature
from opconform.graph.tensors import Array
from opconform.model.case import Case
from opconform.model.outcome import Outcome
from opconform.model.result import Verdict
from opconform.testing.tensor_kinds import as_array

MISBEHAVED = Verdict.CRASH
"""The verdict for a function that changes an input, or returns what is no tensor."""


def _has_no_dtype(value: Any) -> bool:
    if isinstance(value, list):
        return all(map(_has_no_dtype, value))
    return type(value) in (bool, int, float, complex)


def _output(value: Any, dtype: str) -> Array:
    """A copy, as the next call may write to the same memory. Python's own numbers take the type
    of the output, unless that would cut off a fraction."""
    array = np.array(as_array(value), order="C")
    if array.dtype.kind in "OSU":
        raise TypeError("it holds no numbers")
    if not _has_no_dtype(value):
        return array
    cast = array.astype(dtype)
    return cast if "float" in dtype or np.array_equal(cast, array) else array


def _as_several(returned: Any, case: Case) -> list[Any]:
    """A list of numbers is one tensor, unless the outputs are scalars."""
    if isinstance(returned, list) and case.outputs[0].rank:
        are_numbers = _has_no_dtype(returned) or all(isinstance(n, np.generic) for n in returned)
        return [returned] if are_numbers else returned
    return list(returned) if isinstance(returned, list | tuple) else [returned]


def outcome_of(returned: Any, case: Case, version: Signature) -> Outcome:
    """Outputs go by position. Those that the node does not ask for are ignored."""
    values, asked = _as_several(returned, case), case.node.outputs
    formal = list(version.outputs.items())
    if all(value is None for value in values):
        return Outcome(verdict=MISBEHAVED, message="returns nothing")
    if formal[-1][1].variadic and len(values) != len(asked):
        detail = f"expected {len(asked)} outputs, got {len(values)}"
        return Outcome(verdict=Verdict.WRONG_SHAPE, message=detail)
    outputs = []
    for port in case.outputs:
        number = asked.index(port.name)
        name, parameter = formal[min(number, len(formal) - 1)]
        if (value := values[number] if number < len(values) else None) is None:
            if parameter.optional:
                reason = f"the function does not return the output {name}"
                return Outcome(verdict=Verdict.UNSUPPORTED, message=reason)
            return Outcome(verdict=MISBEHAVED, message=f"does not return the output {name}")
        try:
            outputs.append(_output(value, port.dtype))
        except (RuntimeError, TypeError, ValueError) as error:
            cause = f"returns a {type(value).__name__} that cannot be read as a tensor: {error}"
            return Outcome(verdict=MISBEHAVED, message=cause)
    return Outcome(outputs)
