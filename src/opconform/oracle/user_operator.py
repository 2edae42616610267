"""A user's reference as an operator: the declaration checks its node and types its results."""

import contextlib
import copy
import logging
import traceback
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from opconform.errors import InputError
from opconform.graph import signature
from opconform.graph.signature import Parameter, Signature
from opconform.graph.tensors import Array
from opconform.oracle.reference_modules import find_reference
from opconform_reference import InvalidNodeError, Limits, Output, Rounded, UndefinedResultError
from opconform_reference.core import Context, Node, Operator, require
from opconform_reference.custom import UserReference
from opconform_reference.dtypes import DType, is_float
from opconform_reference.rounded import given

_STATE_TOLERANCE = "State a tolerance, as in @reference(..., rtol=1e-5, atol=1e-6)"
_told: set[str] = set()


class UserReferenceError(InputError, ValueError):
    """The user's reference has failed. On a case, that ends the command. It is a ValueError too,
    so that a search which only guesses at nodes, as shrinking does, tries the next one."""


def raise_if_users(error: BaseException | None) -> None:
    if isinstance(error, UserReferenceError):
        raise error


def tell_if_users(error: BaseException) -> None:
    """Once for each place, where a guessed node is left out."""
    if isinstance(error, UserReferenceError) and (place := str(error).split(": ")[0]) not in _told:
        _told.add(place)
        logging.getLogger("opconform").warning("opconform: graphs leave out a node. %s", error)


def _error(user: UserReference, cause: str, line: int | None = None) -> UserReferenceError:
    place = f"{user.file.path}:{line or user.file.line}"
    return UserReferenceError(f"{place}: your reference of {user.op} {cause}")


def _call_text(node: Node, inputs: Sequence[Array | None]) -> str:
    shown = ["None" if a is None else f"{a.dtype.name}{list(a.shape)}" for a in inputs]
    return ", ".join([*shown, *(f"{name}={v!r:.60}" for name, v in node.attributes.items())])


@contextlib.contextmanager
def _blaming(user: UserReference, node: Node, inputs: Sequence[Array | None]) -> Iterator[None]:
    try:
        yield
    except (InvalidNodeError, UndefinedResultError, MemoryError):
        raise
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f.lineno for f in frames if str(Path(f.filename).absolute()) == user.file.path]
        hint = "If such a node is forbidden, raise InvalidNodeError."
        if not user.has_tolerance and isinstance(error, TypeError | AttributeError):
            hint = f"Its floats are Rounded values. {_STATE_TOLERANCE}, to get plain arrays."
        cause = f"{type(error).__name__} on ({_call_text(node, inputs)}): {error!s:.300}"
        raise _error(user, f"raised {cause.rstrip('. ')}. {hint}", [None, *lines][-1]) from error


def _types(known: Signature, node: Node, inputs: Sequence[Array | None]) -> dict[str, DType]:
    """The dtype behind each name of a type, once the node fits its declaration."""
    require(len(inputs) == len(known.inputs), "input_count")
    require(node.outputs <= len(known.outputs), "output_count")
    for name in node.attributes:
        require(name in known.attributes, "attribute_known", name=name)
    for name, attribute in known.attributes.items():
        require(name in node.attributes or not attribute.required, "attribute_given", name=name)
    types: dict[str, DType] = {}
    for (name, parameter), array in zip(known.inputs.items(), inputs, strict=True):
        require(array is not None or parameter.optional, "input_given", name=name)
        if array is not None:
            require(array.dtype.name in parameter.dtypes, "type_allowed", name=name)
            shared = types.setdefault(parameter.type_name, array.dtype)
            require(shared == array.dtype, "types_match", name=name)
    return types


def _argument(array: Array | None, *, rounded: bool) -> Array | Rounded | None:
    """A copy, as the function may write into it."""
    if array is None or not is_float(array.dtype):
        return None if array is None else np.array(array)
    return given(np.array(array)) if rounded else np.array(array, np.float64)


def _output(
    user: UserReference, name: str, parameter: Parameter, dtype: DType | None, result: Any
) -> Output:
    is_plain = isinstance(result, np.ndarray | np.generic | int | float)
    value = np.asarray(
        result.value if isinstance(result, Rounded) else result if is_plain else None
    )
    if not (value.dtype.kind in "biu" or is_float(value.dtype)):
        kind = f"an array of {value.dtype}" if is_plain else type(result).__name__
        hint = "" if user.has_tolerance or not is_plain else f" {_STATE_TOLERANCE}."
        raise _error(user, f"returned {kind} for {name}, and no array of real numbers.{hint}")
    if dtype is None:
        dtype = value.dtype if parameter.dtypes[1:] else np.dtype(parameter.dtypes[0])
        if dtype.name not in parameter.dtypes:
            listed = ", ".join(parameter.dtypes)
            raise _error(user, f"must return {name} in its type, as no input has it: {listed}.")
    if not is_float(dtype):
        if not np.array_equal(stored := value.astype(dtype), value):
            raise _error(user, f"returned values for {name} that {dtype.name} cannot hold.")
        return Output(stored, dtype)
    if isinstance(result, Rounded):
        return result.output(dtype)
    if not user.has_tolerance:
        raise _error(
            user,
            f"returned plain floats for {name}, so nothing says how far off they may be. "
            f"{_STATE_TOLERANCE}, or compute with the Rounded values that it is given.",
        )
    if not user.covers(dtype):
        raise _error(user, f"states no tolerance for {dtype.name}.")
    wide = value.astype(np.float64)
    return Output(wide, dtype, partial(user.limits, wide, dtype))


def _compute(
    user: UserReference, known: Signature, context: Context, /, *fed: Array | None, **stated: Any
) -> list[Output]:
    node, inputs = context.node, [*fed, *[None] * (len(known.inputs) - len(fed))]
    types = _types(known, node, inputs)
    attributes = {name: stated.get(name, a.default) for name, a in known.attributes.items()}
    kinds = (np.dtype(name) for output in known.outputs.values() for name in output.dtypes)
    rounded = not user.has_tolerance and any(map(is_float, kinds))
    arguments = [_argument(array, rounded=rounded) for array in inputs]
    with _blaming(user, node, inputs):
        returned = user.function(*arguments, **copy.deepcopy(attributes))
    results = returned if isinstance(returned, tuple | list) else [returned]
    if not node.outputs <= len(results) <= len(known.outputs):
        listed = ", ".join(known.outputs)
        raise _error(user, f"returned {len(results)} values, and its outputs are {listed}.")
    outputs = [
        _output(user, name, parameter, types.get(parameter.type_name), result)
        for (name, parameter), result in zip(
            known.outputs.items(), results[: node.outputs], strict=False
        )
    ]

    def limits(output: Output) -> Limits:
        """Deriving them calls the functions that were given to `Rounded.through`."""
        with _blaming(user, node, inputs):
            return output.limits

    return [Output(output.value, output.dtype, partial(limits, output)) for output in outputs]


def user_operator(op: str) -> Operator | None:
    """None unless a user's spec that is loaded declares it."""
    declared = signature.declaration_of(op)
    if declared is None or declared.reference is None:
        return None
    user = find_reference(op)
    if user is None or user.file.digest != declared.reference.digest:
        raise UserReferenceError(
            f"{declared.reference.path}: the reference of {op} is not the one that its spec was "
            "loaded with. Load the spec again, or restart a worker that has an old one."
        )
    return Operator(partial(_compute, user, declared.signature))
