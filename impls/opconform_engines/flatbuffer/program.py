"""The pieces that the translations to flatbuffers share."""

from collections.abc import Sequence
from typing import Any

from opconform_engines.adapter import UnsupportedError
from opconform_engines.native.program import Program, call, source
from opconform_engines.native.window import AUTO_PAD, Window


class CircleProgram(Program):
    """A program for onert. Any other is for LiteRT."""


def run(
    operator: str, inputs: Sequence[str], shape: Sequence[int], options: str = "", **fields: Any
) -> str:
    listed, table = f"[{', '.join(inputs)}]", [repr(options)] if options else []
    return call("run", repr(operator), listed, source(shape), *table, **fields)


def int32(values: int | Sequence[Any]) -> str:
    return f"np.int32({source(values)})"


def only(program: Program, operator: str, *dtypes: str) -> None:
    if program.dtype() not in dtypes:
        raise UnsupportedError(f"{operator} takes no {program.dtype()}")


def is_same(window: Window) -> bool:
    same = window.same()
    return [*window.begins, *window.ends] == [*same.begins, *same.ends]


def padding(
    program: Program,
    window: Window,
    outer: tuple[int, int],
    *,
    allows_same: bool = True,
    value: str | None = None,
    quantization: Any = None,
) -> str:
    """SAME or VALID, after padding `x`, whose batch and channels are `outer`, if neither fits."""
    if not window.is_padded or (allows_same and is_same(window)):
        if program.get("auto_pad") == "SAME_UPPER":
            program.workarounds.remove(AUTO_PAD)
        return "SAME" if window.is_padded else "VALID"
    pairs = list(zip(window.begins, window.ends, strict=True))
    sizes = [n + sum(pair) for n, pair in zip(window.sizes, pairs, strict=True)]
    inputs = ["x", int32([(0, 0), *pairs, (0, 0)]), *([value] if value else [])]
    operator, options = ("PADV2", "PadV2Options") if value else ("PAD", "PadOptions")
    padded = run(operator, inputs, [outer[0], *sizes, outer[1]], options, quantization=quantization)
    program.assign("x", padded, f"pads other than SAME are applied first, with {operator}")
    return "VALID"


def per_axis(pattern: str, values: Sequence[int]) -> dict[str, int]:
    """Fields such as strideH and strideW."""
    letters = "DHW"[-len(values) :]
    return {pattern.format(letter): value for letter, value in zip(letters, values, strict=True)}
