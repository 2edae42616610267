"""What com.example.ScaledRms must compute. Floats arrive as float64."""

import numpy as np

from opconform_reference import InvalidNodeError, reference


@reference("com.example.ScaledRms", rtol={"float32": 1e-5, "float16": 2e-3}, atol=1e-7)
def scaled_rms(x, scale, *, epsilon):
    if x.ndim == 0:
        raise InvalidNodeError("input_has_rows")
    if scale is not None and scale.shape != x.shape[-1:]:
        raise InvalidNodeError("scale_per_column")
    y = x / np.sqrt(np.mean(x * x, axis=-1, keepdims=True) + epsilon)
    return y if scale is None else y * scale
