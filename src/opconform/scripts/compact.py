"""Short source text for a large tensor that no recipe makes."""

import ast
import base64
import re
import zlib
from collections.abc import Iterator

import numpy as np

from opconform.graph.tensors import Array
from opconform.scripts import literals

READABLE_CHARACTERS = 600
LISTED_ELEMENTS = 200
DECODE = "zlib.decompress(base64.b64decode("
_NUMBER = r"-?\d[\d.e+-]*"
_LONG_TUPLE = re.compile(rf"(?<![\w)\]])\((?:{_NUMBER}, ){{{LISTED_ELEMENTS},}}{_NUMBER}\)")


def _period(flat: Array) -> int:
    """The length of the start that repeats to the end. The last copy may be cut short."""
    raw, width = flat.tobytes(), flat.itemsize
    starts = np.flatnonzero((flat.view(np.uint8).reshape(-1, width) == list(raw[:width])).all(1))
    repeating = (n for n in starts[1:LISTED_ELEMENTS].tolist() if raw.startswith(raw[n * width :]))
    return next(repeating, flat.size)


def _encoded(flat: Array) -> str:
    text = base64.b64encode(zlib.compress(flat.tobytes(), 9)).decode()
    return f'np.frombuffer({DECODE}"{text}")), "{flat.dtype}")'


def _narrowed(flat: Array) -> Array:
    ends = int(flat.min()), int(flat.max())
    return flat.astype(np.min_scalar_type(min(ends[0], -ends[1] - 1) if ends[0] < 0 else ends[1]))


def _forms(flat: Array) -> Iterator[str]:
    """The more readable come first."""
    dtype, is_whole = flat.dtype.name, flat.dtype.kind in "iu" and int(flat.max()) < 2**62
    steps = np.diff(flat.astype(np.int64), prepend=0) if is_whole else None
    if steps is not None and flat.size > 2 and steps[1] and (steps[1:] == steps[1]).all():
        yield f'({flat[0]} + {steps[1]} * np.arange({flat.size})).astype("{dtype}")'
    if 2 * (period := _period(flat)) <= flat.size:
        yield f"np.resize({_shortest(flat[:period])}, {flat.size})"
    if flat.size <= LISTED_ELEMENTS:
        yield literals.array(flat, dtype)
    if steps is None:
        yield f"{_encoded(flat)}.copy()"
    else:
        yield f'{_encoded(_narrowed(flat))}.astype("{dtype}")'
        yield f'{_encoded(_narrowed(steps))}.cumsum().astype("{dtype}")'


def _shortest(flat: Array) -> str:
    forms = list(_forms(flat))
    return next((f for f in forms if len(f) <= READABLE_CHARACTERS), min(forms, key=len))


def compact(values: Array) -> str:
    """It makes the very same bits. The text may hold `DECODE`, which needs two imports."""
    text = _shortest(np.ascontiguousarray(values).ravel())
    return text if values.ndim == 1 else f"{text}.reshape({values.shape})"


def _tuple(written: re.Match[str]) -> str:
    numbers = ast.literal_eval(written[0])
    values = np.array(numbers)
    if values.dtype.kind not in "if" or repr(tuple(values.tolist())) != repr(numbers):
        return written[0]
    return min(written[0], f"tuple({compact(values)}.tolist())", key=len)


def with_short_tuples(line: str) -> str:
    """An adapter writes out what its engine takes as plain numbers, such as a scale per channel."""
    return _LONG_TUPLE.sub(_tuple, line)
