"""What is expected of every tensor of a user's model, at one set of inputs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from opconform.check.model_trace import RejectedError, trace_model
from opconform.engines.session import Session
from opconform.graph.graph import DependsOn, Step
from opconform.graph.reading import LoadedGraph
from opconform.graph.tensors import Array, Tensors
from opconform.model.result import Judgement, Verdict
from opconform.oracle.compare import UNCOMPARED, compare_output
from opconform.oracle.error_rule import Oracle
from opconform.oracle.evaluation import Watcher
from opconform.oracle.gap import gap, size_without_masks
from opconform_reference import Limits, Reading
from opconform_reference.dtypes import is_float

# Shares of a tensor's largest value, by the coarsest type in the model.
CLOSE = {"float32": 2.0**-13, "float16": 2.0**-7, "bfloat16": 2.0**-6}


def _computed(
    graph: LoadedGraph,
    runners: Sequence[Session],
    inputs: Tensors,
    first: Watcher | None,
    second: Watcher,
) -> Tensors:
    """Nothing if the model does not run with the watchers' results."""

    def watcher(step: Step, known: Tensors, reading: Reading) -> Sequence[Array] | None:
        return (first and first(step, known, reading)) or second(step, known, reading)

    try:
        return trace_model(graph, runners, inputs, watcher)[0].values
    except RejectedError:
        return {}


class ModelOracle:
    """The error rule, but a difference that is `close` passes at once, and masks set no scale.

    `watcher` sees each node or replaces its results, and `repeated` does so in every later
    computation. Raises RejectedError if the model does not take the inputs.
    """

    def __init__(
        self,
        graph: LoadedGraph,
        runners: Sequence[Session],
        inputs: Tensors,
        watcher: Watcher | None = None,
        repeated: Watcher | None = None,
    ) -> None:
        self.graph, self.runners, self.inputs = graph, runners, inputs
        # A method would tie this object to its Oracle in a cycle, which keeps every tensor alive.
        self.computed = partial(_computed, graph, runners, inputs, repeated)
        self.trace, self.fallback = trace_model(graph, runners, inputs, watcher)
        self.values = self.trace.values

    def replacing(self, watcher: Watcher) -> "ModelOracle":
        """With the results that this watcher gives to some nodes."""
        return ModelOracle(self.graph, self.runners, self.inputs, watcher, watcher)

    @cached_property
    def close(self) -> float:
        data = (name for name in self.values if self.graph.depends_on[name] == DependsOn.DATA)
        dtypes = {"float32", *(self.values[name].dtype.name for name in data)}
        return max(CLOSE.get(dtype, 0) for dtype in dtypes)

    @cached_property
    def _oracle(self) -> Oracle:
        graph = self.graph
        made = {n for n in self.values if graph.depends_on[n] != DependsOn.CONSTANT}
        names = made.union(filter(self.values.__contains__, graph.output_names))
        return Oracle(graph, self.trace, names, self.computed, size_without_masks)

    def judge(self, name: str, actual: Array) -> Judgement:
        """No value is kept or named: they come from the user's weights."""
        ours = self.values[name]
        if actual.dtype != ours.dtype:
            return Judgement(Verdict.WRONG_DTYPE, f"{name!r} is {actual.dtype}, not {ours.dtype}")
        close, found = self.close * is_float(ours.dtype), gap(actual, ours)
        if found <= close:
            return Judgement(Verdict.PASS)
        own, least = self._oracle.expected(name), close * size_without_masks(ours)

        def limits() -> Limits:
            return Limits(np.maximum(own.limits.bound, least), np.maximum(own.limits.near, least))

        verdict = compare_output(actual, replace(own, derive_limits=limits)).verdict
        if verdict == Verdict.PASS:
            detail = ""
        elif verdict == Verdict.NOT_RUN:
            detail = f"{UNCOMPARED} {name!r}"
        elif verdict == Verdict.WRONG_SHAPE:
            detail = f"{name!r} has the shape {actual.shape}, not {ours.shape}"
        elif not is_float(ours.dtype):
            detail = f"{100 * found:.2g}% of {name!r} differs"
        elif found < np.inf:
            detail = f"{name!r} is off by up to {100 * found:.3g}% of its largest value"
        else:
            detail = f"{name!r} is off by an infinity or NaN"
        return Judgement(verdict, detail)
