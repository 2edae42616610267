"""The references that users write for operators of their own."""

import hashlib
import inspect
import marshal
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import numpy as np

from opconform_reference import bounds
from opconform_reference.bounds import Limits
from opconform_reference.core import Array
from opconform_reference.dtypes import DType, extremes, float_info
from opconform_reference.evaluation import OPERATORS

Function = TypeVar("Function", bound=Callable[..., Any])
Tolerance: TypeAlias = float | Mapping[str, float] | None
NEAR_RTOL = 4 * bounds.BFLOAT16_ROUNDOFF
"""So much beyond the tolerance, an answer is imprecise and not wrong."""


@dataclass(frozen=True)
class ReferenceFile:
    """Where a reference is written. `digest` changes with that file, and with the tolerance."""

    module: str
    path: str
    line: int
    digest: str


@dataclass(frozen=True)
class UserReference:
    op: str
    function: Callable[..., Any]
    rtol: Tolerance
    atol: Tolerance
    file: ReferenceFile

    @property
    def has_tolerance(self) -> bool:
        return self.rtol is not None or self.atol is not None

    def covers(self, dtype: DType) -> bool:
        return all(dtype.name in t for t in (self.rtol, self.atol) if isinstance(t, Mapping))

    def limits(self, value: Array, dtype: DType) -> Limits:
        """The tolerance, and what storing the result in its type adds."""
        rtol, atol = (
            t[dtype.name] if isinstance(t, Mapping) else t or 0.0 for t in (self.rtol, self.atol)
        )
        finite, smallest = np.isfinite(value), float(float_info(dtype).smallest_normal)
        size = np.where(finite, np.abs(value), 0.0)
        flushed = np.where(size < smallest, smallest, 0.0)
        bound = np.where(finite, atol + (rtol + bounds.roundoff(dtype)) * size + flushed, 0.0)
        overflows = np.asarray(finite & (size + bound > extremes(dtype)[1]))
        found = Limits(bound, bound + NEAR_RTOL * size)
        return bounds.right_where(overflows, value, [value * np.inf], found)


REGISTERED: dict[str, UserReference] = {}


def _file(function: Callable[..., Any], *tolerances: Tolerance) -> ReferenceFile:
    code = getattr(inspect.unwrap(function), "__code__", None)
    if code is None:
        raise TypeError(f"a reference is a function written in Python, and not {function!r}")
    path = Path(code.co_filename).absolute()
    # A function from a notebook or a prompt has no file.
    source = path.read_bytes().replace(b"\r\n", b"\n") if path.is_file() else marshal.dumps(code)
    digest = hashlib.sha256(source + repr((code.co_firstlineno, tolerances)).encode())
    return ReferenceFile(function.__module__, str(path), code.co_firstlineno, digest.hexdigest())


def reference(
    op: str, *, rtol: Tolerance = None, atol: Tolerance = None
) -> Callable[[Function], Function]:
    """Make a NumPy function the reference of `op`, an operator that a spec of yours declares.

    It gets the inputs by position, with None for an absent one, and every declared attribute by
    keyword. It returns one array, or a tuple of them. With a tolerance, floats are given as
    float64 arrays, and a float result may be off by `atol + rtol * abs(expected)`. Each of the two
    is a number, or a mapping from names of types to numbers. Without one, floats are given and
    returned as `Rounded` values, which derive their own bound.
    """
    if not isinstance(op, str) or "." not in op.strip("."):
        raise ValueError("name the operator with its domain, as in @reference('com.example.Swish')")
    if op in OPERATORS:
        raise ValueError(f"opconform has its own reference of {op}")
    for name, tolerance in (("rtol", rtol), ("atol", atol)):
        numbers = tolerance.values() if isinstance(tolerance, Mapping) else [tolerance or 0]
        if not all(isinstance(n, int | float | np.floating) and 0 <= n < math.inf for n in numbers):
            raise ValueError(f"{name} takes finite numbers from 0 on, and not {tolerance!r}")

    def register(function: Function) -> Function:
        REGISTERED[op] = UserReference(op, function, rtol, atol, _file(function, rtol, atol))
        return function

    return register
