"""Whether a wrong output is what a narrower type would give."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform.graph.tensors import Array
from opconform.model.data import data_of, tensors_of
from opconform.model.result import Result, Verdict
from opconform.oracle.evaluation import NO_RESULT, trace
from opconform.oracle.gap import gap, largest
from opconform_reference.dtypes import DType

EXAMPLES, SHARE = 8, 0.5
MIN_VALUES = 4
_WIDE = ("int64", "uint64", "int32", "uint32")


def _through(array: Array, narrow: DType, *, saturates: bool) -> Array:
    """To another type and back. On the way back, a float that has rounded up stays in range."""
    if saturates:
        info: Any = np.finfo if narrow.kind == "f" else np.iinfo
        own, other = info(array.dtype), info(narrow)
        array = np.asarray(array.clip(max(own.min, other.min), min(own.max, other.max)))
    there = array.astype(narrow)
    if array.dtype.kind in "iu" and narrow.kind == "f":
        top = np.iinfo(array.dtype).max
        return np.where(there >= float(top), np.array(top, array.dtype), there.astype(array.dtype))
    return np.asarray(there.astype(array.dtype))


@dataclass(frozen=True)
class Narrowing:
    """Tensors of the `types` go through each of the `steps`. `slack` is how far rounding in between
    may move the result, as a share of its largest value."""

    name: str
    types: Sequence[str]
    steps: Sequence[str]
    slack: float = 0
    saturates: bool = False

    def through(self, array: Array) -> Array:
        if not isinstance(array, np.ndarray) or array.dtype.name not in self.types:
            return array
        with np.errstate(all="ignore"):
            for number, step in enumerate(self.steps):
                array = _through(array, np.dtype(step), saturates=self.saturates and not number)
        return array


NARROWINGS = (
    Narrowing("float64_in_float32", ["float64"], ["float32"], 2**-10),
    Narrowing("float64_in_float32", ["float64"], ["float32"], 2**-10, saturates=True),
    Narrowing("integers_in_32_bits", _WIDE, ["int32"]),
    Narrowing("integers_in_32_bits", _WIDE, ["int32"], saturates=True),
    Narrowing("integers_in_32_bits", ["uint64"], ["uint32"]),
    Narrowing("integers_in_float64", _WIDE, ["float64"], 2**-48),
    Narrowing("integers_in_float32", _WIDE, ["float32"], 2**-20),
    Narrowing("integers_in_32_bits", _WIDE, ["int32", "float32"], 2**-20),
    Narrowing("integers_in_32_bits", _WIDE, ["int32", "float32"], 2**-20, saturates=True),
    Narrowing("float32_in_bfloat16", ["float32"], ["bfloat16"], 2**-5),
    Narrowing("float32_in_float16", ["float32"], ["float16"], 2**-8),
)
WORDS = {
    "float64_in_float32": "computes float64 in float32",
    "integers_in_32_bits": "cuts wide integers down to 32 bits",
    "integers_in_float64": "computes 64-bit integers in float64",
    "integers_in_float32": "computes wide integers in float32",
    "float32_in_bfloat16": "computes float32 in bfloat16",
    "float32_in_float16": "computes float32 in float16",
}


def _is_close(actual: Array, expected: Array, slack: float) -> bool:
    if actual.dtype.kind not in "iu":
        return gap(actual, expected) <= slack * (actual.dtype.kind != "b")
    if not slack:
        return bool(np.array_equal(actual, expected))
    return largest(actual.astype(float) - expected.astype(float)) <= slack * largest(expected)


def _shows_float32(actual: Array, verdict: Verdict) -> bool:
    """An integer output hides the precision, and so do a few values, which can fit 16 bits by
    chance, as an overflow or a sum that is stuck does."""
    is_float32 = actual.dtype == np.float32 and verdict != Verdict.WRONG_DTYPE
    return is_float32 and np.unique(actual[np.isfinite(actual)]).size >= MIN_VALUES


def _reproduces(narrowing: Narrowing, failure: Result) -> bool:
    case, judgement = failure.case, failure.judgement
    if not {*narrowing.types} & {tensor.dtype for tensor in (*case.inputs, *case.outputs)}:
        return False
    assert judgement.actual is not None
    if "float32" in narrowing.types and not _shows_float32(judgement.actual, failure.verdict):
        return False
    given = tensors_of(case, data_of(case, judgement.data), judgement.run)
    narrowed = {name: narrowing.through(array) for name, array in given.items()}
    try:
        right, computed = (
            trace(case, tensors, judgement.choices).values[case.output_names[judgement.output]]
            for tensors in (given, narrowed)
        )
    except NO_RESULT:
        return False
    with np.errstate(all="ignore"):
        actual = judgement.actual.astype(right.dtype)
    expected = narrowing.through(computed)
    if actual.shape != expected.shape or expected.tobytes() == right.tobytes():
        return False
    if narrowing.through(actual).tobytes() == actual.tobytes():
        return _is_close(actual, expected, narrowing.slack)
    # Only the inputs were narrowed.
    differs = computed.tobytes() != right.tobytes() and bool(computed.any())
    return differs and _is_close(actual, computed, 2**-44)


def narrowing_of(failures: Sequence[Result]) -> str:
    """If narrowings give at least half of these wrong outputs, the name of the commonest."""
    kept = [failure for failure in failures if failure.judgement.actual is not None]
    tried = kept[:: 1 + len(kept) // EXAMPLES]
    found = (next((n.name for n in NARROWINGS if _reproduces(n, f)), "") for f in tried)
    counts = Counter(filter(None, found))
    return counts.most_common(1)[0][0] if counts and counts.total() >= SHARE * len(tried) else ""
