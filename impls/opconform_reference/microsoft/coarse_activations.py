"""How far a product can move where an engine may hold its left operand in a narrower type."""

from dataclasses import dataclass

import ml_dtypes
import numpy as np

from opconform_reference import bounds
from opconform_reference.core import Array
from opconform_reference.dtypes import DType, extremes, float_info
from opconform_reference.quantization.cast import to_float

FLOAT16: DType = np.dtype(np.float16)
BFLOAT16: DType = np.dtype(ml_dtypes.bfloat16)
_SPREAD = 4
"""Times the root of the summed squares of the largest errors. For errors that fill their range
evenly, that is 6.9 standard deviations."""


@dataclass(frozen=True)
class Coarse:
    """Each element of the left operand may be off by `reach`.

    The plainest way to narrow it moves it by `shift`. A rounded scale, or equal weights that all
    round one way, move the whole product by `share` of itself.
    """

    reach: Array
    shift: Array
    share: float

    @staticmethod
    def as_float(a: Array, dtype: DType) -> "Coarse":
        """Two roundoffs, since a kernel for such a type holds the weights in it too."""
        size, share = np.abs(a), 2 * bounds.roundoff(dtype)
        reach = share * size + np.minimum(size, float(float_info(dtype).smallest_subnormal))
        reach = np.where(size <= extremes(dtype)[1], reach, np.inf)
        return Coarse(reach, to_float(a, dtype) - a, share)

    @staticmethod
    def as_int8(a: Array, block_size: int) -> "Coarse":
        """The largest magnitude of a block becomes 127. A zero point would give finer steps."""
        terms = a.shape[-1]
        peaks = np.maximum.reduceat(np.abs(a), np.arange(0, terms, block_size), -1)
        step = peaks[..., np.arange(terms) // block_size] / 127
        return Coarse.in_steps(a, step, np.rint(a / np.where(step > 0, step, 1)) * step)

    @staticmethod
    def in_steps(a: Array, step: Array, rounded: Array) -> "Coarse":
        """Zero is one of the steps, so that no element moves by more than its own size."""
        share = bounds.roundoff(FLOAT16)
        reach = np.minimum(step / 2, np.abs(a))
        return Coarse(reach + share * np.abs(a), rounded - a, share)

    def movement(self, right: Array, y: Array) -> Array:
        """The errors count as independent, beside the `shift` that like elements have in common.

        It is infinite where the narrower type cannot hold a row.
        """
        worst = self.reach @ np.abs(right)
        spread = _SPREAD * np.sqrt(np.square(self.reach) @ np.square(right))
        likely = spread + np.abs(self.shift @ right) + self.share * np.abs(y)
        return np.where(np.isfinite(worst), np.minimum(worst, likely), np.inf)
