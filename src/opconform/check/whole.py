"""Several nodes at once on an engine. No bound holds for a graph, so this is a heuristic.

A difference counts only if it is large beside the tensor, and also beside what the reference's own
result moves when each node is off by as much as its bound allows.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from opconform.check import pieces
from opconform.check.graph import Graph, Source, Step
from opconform.check.trace import RejectedError, Trace, Tracer, Watcher
from opconform.check.twins import HUGE
from opconform.judge.compare import _distance
from opconform.model.data import Array, Tensors
from opconform.model.result import Verdict
from opconform.run.session import Call, Session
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


def gap(actual: Array, expected: Array) -> float:
    """For floats the largest difference, and for others their number, as a share of the whole."""
    if actual.shape != expected.shape:
        return np.inf
    distance = _distance(actual, expected)
    if not (is_float(expected.dtype) and expected.size):
        return np.count_nonzero(distance) / max(1, expected.size)
    size = np.nan_to_num(np.abs(expected.astype(np.float64)), posinf=0)
    scale = np.maximum(size, size[size < HUGE].max(initial=0) or 1)
    return float((distance / scale).max())


def tolerance(graph: Graph, values: Tensors) -> float:
    dtypes = {
        array.dtype.name for name, array in values.items() if graph.source[name] == Source.DATA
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
            item for item in self.trace.values.items() if graph.source[item[0]] != Source.CONSTANT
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


class Stage:
    """Runs parts of the model on one engine, at one set of inputs."""

    def __init__(self, session: Session, yardstick: Yardstick, fixed: bool) -> None:
        self.session, self.yardstick, self.fixed = session, yardstick, fixed
        self.graph, self.trace = yardstick.tracer.graph, yardstick.trace
        self.every = frozenset(self.graph.live - self.trace.random - self.trace.unknown)
        self.known: dict[tuple[object, ...], Standing] = {}

    def attempt(self, call: Call, *, compare: bool = True) -> Standing:
        (outcome,) = self.session.run([call])
        if outcome.verdict is not None:
            verdict = Verdict.NOT_RUN if outcome.declared else outcome.verdict
            return Standing(verdict, outcome.message)
        names = [port.name for port in call.case.outputs]
        if len(outcome.outputs) != len(names):
            return Standing(
                Verdict.WRONG_SHAPE, f"{len(outcome.outputs)} outputs, not {len(names)}"
            )
        judged = list(map(self.yardstick.judge, names, outcome.outputs)) if compare else []
        return max(
            judged, key=lambda s: (s.verdict.severity, not s.firm), default=Standing(Verdict.PASS)
        )

    def is_telling(self, name: str) -> bool:
        """Engines convert outputs of other types and of rank 0, which says nothing of the node."""
        array = self.trace.values.get(name)
        is_data = self.graph.source[name] == Source.DATA
        return is_data and array is not None and is_float(array.dtype) and array.ndim > 0

    def ends(self, kept: Collection[int]) -> list[str]:
        """The model's outputs among these nodes, and the data that they hand to the others."""
        graph, others = (
            self.graph,
            (self.graph.steps[n] for n in sorted(self.graph.live) if n not in kept),
        )
        handed = (name for step in others for name in step.reads if self.is_telling(name))
        names = (name for name in (*graph.outputs, *handed) if name in self.trace.values)
        made = (name for name in names if name in graph.producer)
        return [name for name in dict.fromkeys(made) if graph.producer[name].index in kept]

    def call(self, kept: Collection[int], outputs: Sequence[str]) -> Call | None:
        graph, values = self.graph, self.trace.values
        needed = graph.upstream(outputs, {*kept, *(self.trace.opaque - self.trace.unknown)})
        steps = [graph.steps[number] for number in sorted(needed)]
        made = {name for step in steps for name in step.writes}
        taken = {name for step in steps for name in step.reads} - made
        if not steps or not taken <= values.keys():
            return None
        # An engine may refuse a cut whose sizes are all open, where it takes the model.
        cuts = (graph.producer[name].index for name in taken if name in graph.producer)
        fixed = self.fixed or not self.trace.random.issuperset(cuts)
        return pieces.piece(graph, values, steps, outputs, fixed=fixed)

    def run(self, kept: Collection[int], outputs: Sequence[str] | None = None) -> Standing:
        """The other nodes are left out, and the trace stands in for them."""
        key = (frozenset(kept), outputs and tuple(outputs), self.fixed)
        if key not in self.known:
            is_all = key == (self.graph.live, None, False)
            call = pieces.as_stored(self.graph, self.trace.values) if is_all else None
            call = call or self.call(kept, outputs or self.ends(kept))
            nothing = Standing(Verdict.NOT_RUN, "no part of it can be run and compared")
            self.known[key] = self.attempt(call) if call else nothing
        return self.known[key]
