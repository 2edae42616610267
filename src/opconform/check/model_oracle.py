"""What is expected of every tensor of a user's model, at one set of inputs."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from opconform.check.flat_model import FlatModel
from opconform.check.model_trace import RejectedError, Tracer
from opconform.check.overflow import Overflows, WideFrom
from opconform.graph.graph import DependsOn, Graph, Step, Value
from opconform.graph.large_models import is_large
from opconform.graph.tensors import Array, Tensors
from opconform.model.result import Judgement, Verdict
from opconform.oracle.compare import UNCOMPARED, compare_output, distance
from opconform.oracle.error_rule import (
    MOST_COMPARED,
    MOST_IMPRECISE,
    ROUNDING_DRAWS,
    TIPPING_DRAWS,
    Oracle,
)
from opconform.oracle.evaluation import Watcher
from opconform.oracle.expected import case_readings
from opconform.oracle.gap import gap, size_without_masks
from opconform_reference import Limits, Reading, UndefinedResultError
from opconform_reference.dtypes import is_float

_QUANTIZERS = ("QuantizeLinear", "DynamicQuantizeLinear", "com.microsoft.DynamicQuantizeMatMul")
_CONVERTING = ("DequantizeLinear", "Cast", "Transpose", "Identity")
_TINY = 1e-300
# An early tipping draw often shows at little cost that an output cannot be compared.
_DRAWS = (ROUNDING_DRAWS[0], TIPPING_DRAWS[0], *ROUNDING_DRAWS[1:], *TIPPING_DRAWS)
HEAVY_ELEMENTS = 1 << 28
"""With so many elements in all its tensors, measuring a model in full takes minutes."""
# Shares of a tensor's largest value, by the coarsest type in the model.
CLOSE = {"float32": 2.0**-13, "float16": 2.0**-7, "bfloat16": 2.0**-6}


def _with_limits(step: Step, known: Tensors, reading: Reading, opset: int) -> Reading:
    """The reading of a node with subgraphs has no limits, until they are measured."""
    if not step.node.subgraphs:
        return reading
    inputs = tuple(Value(name, "", ()) for name in step.reads)
    alone = Graph(opset, (step.node,), inputs, tuple(map(Value.of_rank, step.writes)))
    try:
        return next(case_readings(alone, {name: known[name] for name in step.reads}))
    except UndefinedResultError:
        # Rounding alone can change which nodes run, and so any result is right.
        unbounded = partial(Limits, np.inf, np.inf)
        return replace(
            reading, outputs=[replace(o, derive_limits=unbounded) for o in reading.outputs or ()]
        )


def _converts_weights(graph: Graph, step: Step, reading: Reading) -> bool:
    """Moving these would take long, and a product's bound has its operands' rounding."""
    is_constant = graph.depends_on[step.writes[0]] == DependsOn.CONSTANT
    return is_constant and step.op in _CONVERTING and is_large((reading.outputs or ())[0].value)


def _computed(
    tracer: Tracer, first: Watcher | None, keep: Collection[str], second: Watcher
) -> Tensors:
    """Nothing if the model does not run with the watchers' results."""

    def watcher(step: Step, known: Tensors, reading: Reading) -> Sequence[Array] | None:
        if outputs := first and first(step, known, reading):
            return outputs
        if _converts_weights(tracer.graph, step, reading):
            return None
        return second(step, known, _with_limits(step, known, reading, tracer.graph.opset))

    try:
        return tracer.trace(watcher, keep).store.held
    except RejectedError:
        return {}


class ModelOracle:
    """The error rule, but a difference that is `close` passes at once, and masks set no scale.

    `watcher` sees each node or replaces its results, and `repeated` does so in every later
    computation. Raises RejectedError if the model does not take the inputs.
    """

    def __init__(
        self,
        flat: FlatModel,
        tracer: Tracer,
        watcher: Watcher | None = None,
        repeated: Watcher | None = None,
    ) -> None:
        self.flat, self.graph, self.tracer, self.repeated = flat, flat.graph, tracer, repeated
        overflows = Overflows()

        def watch(step: Step, known: Tensors, reading: Reading) -> Sequence[Array] | None:
            overflows(step, known, reading)
            return watcher(step, known, reading) if watcher else None

        found = tracer.trace(watch)
        self.trace, self.values, self.fallback = found.trace, found.store, found.fallback
        self.outlines, self.overflows = found.store.outlines, overflows.found
        self._oracle: Oracle | None = None
        self._wide: Tensors = {}

    def replacing(self, watcher: Watcher) -> "ModelOracle":
        """With the results that this watcher gives to some nodes."""
        return ModelOracle(self.flat, self.tracer, watcher, watcher)

    def computed(self, watcher: Watcher, keep: Collection[str]) -> Tensors:
        """The model again, under a watcher. Of large tensors, those to `keep` are left."""
        return _computed(self.tracer, self.repeated, keep, watcher)

    @cached_property
    def close(self) -> float:
        data = (name for name in self.outlines if self.graph.depends_on[name] == DependsOn.DATA)
        dtypes = {"float32", *(self.outlines[name].dtype.name for name in data)}
        return max(CLOSE.get(dtype, 0) for dtype in dtypes)

    def _oracle_for(self, name: str) -> Oracle:
        """It measures all the tensors that are in memory, as a search will ask for many."""
        if self._oracle is None or name not in self._oracle.names:
            graph, store = self.graph, self.values
            store.pinned.add(name)
            store.held[name] = store[name]
            store.pinned.update(held := store.held.keys() & self.outlines.keys())
            made = {n for n in held if graph.depends_on[n] != DependsOn.CONSTANT}
            names = made.union([name], held.intersection(graph.output_names))
            # A method would tie this object to its Oracle in a cycle, and keep every tensor.
            compute = partial(_computed, self.tracer, self.repeated, store.pinned)
            self._oracle = Oracle(graph, self.trace, names, compute, size_without_masks, _DRAWS)
        return self._oracle

    def _without_overflow(self, name: str) -> Array | None:
        """What a tensor would be if nothing overflowed, where that makes a difference."""
        if not self.overflows or self.graph.upstream([name]).isdisjoint(self.overflows):
            return None
        if name not in self._wide:
            self._wide = self.computed(WideFrom(self.overflows), [name])
        ours, wide = self.values[name], self._wide.get(name)
        with np.errstate(all="ignore"):
            wide = None if wide is None else wide.astype(ours.dtype)
        return None if wide is None or gap(wide, ours) <= self.close else wide

    @cached_property
    def has_harmful_overflow(self) -> bool:
        names = filter(self.outlines.__contains__, self.graph.output_names)
        return any(self._without_overflow(name) is not None for name in names)

    def can_take_other_branch(self) -> bool:
        """Whether rounding alone can change the condition of an If."""
        known = filter(self.outlines.__contains__, self.flat.conditions)
        return not all(self._oracle_for(name).is_steady(name) for name in known)

    def _by_size(self, name: str, actual: Array, verdict: Verdict) -> Verdict:
        """Two verdicts of the error rule give way to the size of the difference.

        Behind a quantiser one tie tips others, and no sample of computations shows which elements
        that reaches. And an output that is too unsteady to compare may still be off by far more.
        """
        ours = self.values[name]
        if verdict == Verdict.NOT_RUN:
            is_open = is_float(ours.dtype) and actual.shape == ours.shape
        else:
            steps = (self.graph.steps[index] for index in self.graph.upstream([name]))
            is_open = any(step.op in _QUANTIZERS and self.graph.on_data(step) for step in steps)
        if not is_open:
            return verdict
        share = float(np.max(distance(actual, ours) / (size_without_masks(ours) + _TINY)))
        is_small = share <= MOST_IMPRECISE or self._oracle_for(name).can_move(name, min(share, 1))
        return Verdict.NOT_RUN if is_small else Verdict.WRONG_VALUE

    def is_behind_overflow(self, step: Step) -> bool:
        """Whether it gets an infinity or NaN that an engine with wider types would not give it."""
        if not self.overflows or self.graph.upstream(step.reads).isdisjoint(self.overflows):
            return False
        floats = (n for n in step.reads if n in self.outlines and is_float(self.outlines[n].dtype))
        return self.has_harmful_overflow and not all(
            np.isfinite(self.values[n]).all() for n in floats
        )

    def judge(self, name: str, actual: Array) -> Judgement:
        """No value is kept or named: they come from the user's weights."""
        ours = self.values[name]
        if name in self.flat.conditions and name not in self.flat.model.graph.output_names:
            # It is an output only of our parts of the model, and engines convert those.
            actual = actual.astype(ours.dtype).reshape(
                ours.shape if actual.size == 1 else actual.shape
            )
        if actual.dtype != ours.dtype:
            return Judgement(Verdict.WRONG_DTYPE, f"{name!r} is {actual.dtype}, not {ours.dtype}")
        close, found = self.close * is_float(ours.dtype), gap(actual, ours)
        if found <= close:
            return Judgement(Verdict.PASS)
        if (wide := self._without_overflow(name)) is not None:
            # An engine may compute any of the nodes in a wider type.
            if gap(actual, wide) <= close:
                return Judgement(Verdict.PASS)
            return Judgement(Verdict.NOT_RUN, f"{UNCOMPARED} {name!r}, as the model overflows")
        own, least = self._oracle_for(name).expected(name), close * size_without_masks(ours)

        # These need one or two further computations of the model, where the limits need twelve.
        if is_float(ours.dtype) and found <= MOST_COMPARED and own.surely_allows(found):
            return Judgement(Verdict.PASS)
        is_heavy = sum(array.size for array in self.outlines.values()) > HEAVY_ELEMENTS
        if (
            is_heavy
            and found > MOST_COMPARED
            and self._oracle_for(name).can_move(name, min(found, 1))
        ):
            return Judgement(Verdict.NOT_RUN, f"{UNCOMPARED} {name!r}")

        def limits() -> Limits:
            return Limits(np.maximum(own.limits.bound, least), np.maximum(own.limits.near, least))

        verdict = compare_output(actual, replace(own, derive_limits=limits)).verdict
        if verdict in (Verdict.NOT_RUN, Verdict.IMPRECISE, Verdict.WRONG_VALUE):
            verdict = self._by_size(name, actual, verdict)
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
