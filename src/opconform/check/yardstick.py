"""What is expected of several nodes at once. No bound holds for a graph: this is a heuristic.

A difference counts only if it is large beside the tensor, and also beside what the reference's own
result moves when each node is off by as much as its bound allows.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from opconform.check.trace import RejectedError, Trace, Tracer, Watcher
from opconform.graph.graph import DependsOn, Step
from opconform.graph.reading import LoadedGraph
from opconform.graph.tensors import Array, Tensors
from opconform.model.result import Verdict
from opconform.oracle.gap import gap
from opconform_reference import Reading
from opconform_reference.dtypes import is_float

# Shares of a tensor's largest value.
CLOSE = {"float16": 2.0**-7, "bfloat16": 2.0**-4, "float32": 2.0**-13}
NEAR = 2.0**-5
# Each seed once with each sign, so that whichever way a rounding can tip, one trial tips it.
TRIALS = ((0, 1), (0, -1), (1, 1), (1, -1))
MARGIN = 4


@dataclass(frozen=True)
class Standing:
    """A pass is not `firm` if rounding alone can change the `tensor` beyond recognition."""

    verdict: Verdict
    detail: str = ""
    tensor: str = ""
    firm: bool = True

    @property
    def is_bad(self) -> bool:
        return self.verdict not in (Verdict.PASS, Verdict.NOT_RUN)

    def is_like(self, other: "Standing") -> bool:
        """Both are wrong results, or both are the same error."""
        if self.verdict.is_computed:
            return self.is_bad and other.is_bad and other.verdict.is_computed
        return self.verdict == other.verdict and gist(self.detail) == gist(other.detail)


def gist(message: str) -> str:
    """Without the sizes and the numbers of nodes."""
    return re.sub(r"[\d,? ]+", "", message)


def tolerance(graph: LoadedGraph, values: Tensors) -> float:
    dtypes = {
        array.dtype.name
        for name, array in values.items()
        if graph.depends_on[name] == DependsOn.DATA
    }
    return max(CLOSE[dtype] for dtype in CLOSE if dtype in {*dtypes, "float32"})


class Yardstick:
    """What is expected of every tensor at one set of inputs. `watcher` replaces some results."""

    def __init__(
        self, tracer: Tracer, inputs: Tensors, trace: Trace, watcher: Watcher | None = None
    ) -> None:
        self.tracer, self.inputs, self.watcher = tracer, inputs, watcher
        self.trace = trace
        self.close = tolerance(tracer.graph, trace.values)
        self.trials: list[dict[str, float]] = []

    def _trial(self, seed: int, sign: int) -> dict[str, float]:
        graph = self.tracer.graph

        def shaken(step: Step, known: Tensors, reading: Reading) -> Sequence[Array] | None:
            if (
                replaced := self.watcher and self.watcher(step, known, reading)
            ) or not graph.on_data(step):
                return replaced
            rng, outputs = np.random.default_rng([seed, step.index]), []
            for output in reading.outputs or ():
                value = output.stored()
                if is_float(output.dtype) and np.any(bound := output.limits.bound):
                    noise = np.where(np.isfinite(bound), bound, 0) * rng.uniform(-1, 1, value.shape)
                    with np.errstate(all="ignore"):
                        moved = (output.value + sign * noise).astype(output.dtype)
                    # No rounding turns a sign, lifts a zero or overflows a mask.
                    sound = np.isfinite(moved) & (np.sign(moved) == np.sign(value))
                    value = np.where(sound, moved, value)
                outputs.append(np.asarray(value))
            return outputs

        try:
            moved = self.tracer.run(self.inputs, shaken).values
        except RejectedError:
            moved = {}
        data = (
            item
            for item in self.trace.values.items()
            if graph.depends_on[item[0]] != DependsOn.CONSTANT
        )
        return {name: gap(moved[name], array) if name in moved else np.inf for name, array in data}

    def _spread(self, name: str, wanted: float) -> float:
        """How far rounding moves a tensor. Trials are made only until that reaches `wanted`."""
        while True:
            found = max((trial.get(name, 0.0) for trial in self.trials), default=0.0)
            if found >= wanted or len(self.trials) == len(TRIALS):
                return found
            self.trials.append(self._trial(*TRIALS[len(self.trials)]))

    def judge(self, name: str, actual: Array) -> Standing:
        expected = self.trace.values[name]
        if actual.dtype != expected.dtype:
            detail = f"{name!r} is {actual.dtype}, not {expected.dtype}"
            return Standing(Verdict.WRONG_DTYPE, detail, name)
        floating, found = is_float(expected.dtype), gap(actual, expected)
        if found <= self.close * floating:
            return Standing(Verdict.PASS)
        spread = self._spread(name, found / MARGIN)
        if spread >= found / MARGIN:
            if found <= max(NEAR, self.close):
                return Standing(Verdict.PASS)
            return Standing(Verdict.PASS, f"rounding alone can change {name!r}", name, firm=False)
        if actual.shape != expected.shape:
            detail = f"{name!r} has the shape {actual.shape}, not {expected.shape}"
            return Standing(Verdict.WRONG_SHAPE, detail, name)
        if not floating:
            return Standing(Verdict.WRONG_VALUE, f"{100 * found:.2g}% of {name!r} differs", name)
        size = (
            f"by up to {100 * found:.3g}% of its largest value"
            if found < np.inf
            else "by an infinity or NaN"
        )
        verdict = Verdict.IMPRECISE if found <= NEAR else Verdict.WRONG_VALUE
        return Standing(verdict, f"{name!r} is off {size}", name)
