"""Whether a wrong output is what a narrower type would give."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform.graph.tensors import Array
from opconform.model.data import data_of, tensors_of
from opconform.model.result import Result
from opconform.oracle.evaluation import NO_RESULT, trace
from opconform.oracle.gap import gap, largest

EXAMPLES, SHARE = 8, 0.6
_WIDE = ("int64", "uint64", "int32", "uint32")


@dataclass(frozen=True)
class Narrowing:
    """Tensors of some types go through others. `slack` is how far rounding in between may move the
    result, as a share of its largest value."""

    name: str
    types: Mapping[str, str]
    slack: float = 0
    saturates: bool = False

    def through(self, array: Array) -> Array:
        if not isinstance(array, np.ndarray) or array.dtype.name not in self.types:
            return array
        narrow = np.dtype(self.types[array.dtype.name])
        with np.errstate(all="ignore"):
            if self.saturates:
                info: Any = np.finfo if narrow.kind == "f" else np.iinfo
                own, other = info(array.dtype), info(narrow)
                array = np.asarray(array.clip(max(own.min, other.min), min(own.max, other.max)))
            return np.asarray(array.astype(narrow).astype(array.dtype))


_INT32 = dict.fromkeys(_WIDE, "int32")
NARROWINGS = (
    Narrowing("float64_in_float32", {"float64": "float32"}, 2**-10),
    Narrowing("float64_in_float32", {"float64": "float32"}, 2**-10, saturates=True),
    Narrowing("integers_in_32_bits", _INT32),
    Narrowing("integers_in_32_bits", _INT32, saturates=True),
    Narrowing("integers_in_32_bits", {"int64": "int32", "uint64": "uint32"}),
    Narrowing("integers_in_float64", dict.fromkeys(_WIDE, "float64"), 2**-48),
    Narrowing("integers_in_float32", dict.fromkeys(_WIDE, "float32"), 2**-20),
    Narrowing("float32_in_bfloat16", {"float32": "bfloat16"}, 2**-5),
    Narrowing("float32_in_float16", {"float32": "float16"}, 2**-8),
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


def _reproduces(narrowing: Narrowing, failure: Result) -> bool:
    case, judgement = failure.case, failure.judgement
    if not narrowing.types.keys() & {tensor.dtype for tensor in (*case.inputs, *case.outputs)}:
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
    assert judgement.actual is not None
    with np.errstate(all="ignore"):
        actual = judgement.actual.astype(right.dtype)
    expected = narrowing.through(computed)
    if actual.shape != expected.shape or expected.tobytes() == right.tobytes():
        return False
    if narrowing.through(actual).tobytes() == actual.tobytes():
        return _is_close(actual, expected, narrowing.slack)
    # Only the inputs were narrowed.
    return computed.tobytes() != right.tobytes() and _is_close(actual, computed, 2**-44)


def narrowing_of(failures: Sequence[Result]) -> str:
    """The name of the narrowing that gives most of these wrong outputs, if there is one."""
    kept = [failure for failure in failures if failure.judgement.actual is not None]
    tried = kept[:: 1 + len(kept) // EXAMPLES]
    for name in WORDS if tried else ():
        ways = [narrowing for narrowing in NARROWINGS if narrowing.name == name]
        if sum(any(_reproduces(way, f) for way in ways) for f in tried) >= SHARE * len(tried):
            return name
    return ""
