"""An engine with a kernel for com.example.ScaledRms. ONNX's own evaluator runs the other nodes."""

import numpy as np
from onnx.reference import ReferenceEvaluator
from onnx.reference.op_run import OpRun

LANES = 16


def sum_of_squares(x):
    return np.sum(x * x, axis=-1, keepdims=True)


def sum_of_squares_without_tail(x):
    """The fault: a row that has whole vectors loses the columns after the last one."""
    whole = x.shape[-1] // LANES * LANES
    return sum_of_squares(x[..., :whole] if whole else x)


class Right:
    reduce = staticmethod(sum_of_squares)

    def __init__(self, model):
        reduce = self.reduce

        class ScaledRms(OpRun):
            op_domain = "com.example"

            def _run(self, x, scale=None, epsilon=1e-5):
                if scale is not None and scale.shape != x.shape[-1:]:
                    raise ValueError("the scale needs one factor for each column")
                wide = x.astype(np.float32)
                y = wide / np.sqrt(reduce(wide) / x.shape[-1] + epsilon)
                return ((y if scale is None else y * scale).astype(x.dtype),)

        self.evaluator = ReferenceEvaluator(model, new_ops=[ScaledRms])

    @classmethod
    def prepare(cls, model):
        return cls(model)

    def run(self, inputs):
        return self.evaluator.run(None, dict(zip(self.evaluator.input_names, inputs, strict=False)))


class Wrong(Right):
    reduce = staticmethod(sum_of_squares_without_tail)
