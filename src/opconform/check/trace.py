"""Running a model node by node, to learn every tensor. The reference computes what it can."""

import contextlib
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from onnx import TensorProto

from opconform.check import pieces
from opconform.engines.session import Session
from opconform.errors import InputError
from opconform.generate.made_up import made_up
from opconform.graph import signature
from opconform.graph.graph import Step, Value
from opconform.graph.onnx_file import fixed_sizes
from opconform.graph.reading import LoadedGraph
from opconform.graph.tensors import Array, Tensors
from opconform.model.case import Case
from opconform.model.outcome import Outcome
from opconform.model.result import Verdict
from opconform.oracle.evaluation import NO_RESULT, node_readings
from opconform_reference import (
    InvalidNodeError,
    Reading,
    UndefinedResultError,
    UnknownOperatorError,
)
from opconform_reference.core import unknown_opset

NOT_TENSORS = "it works on strings, sequences or optionals"
UNREACHED = "its inputs could not be computed"
Watcher = Callable[[Step, Tensors, Reading], Sequence[Array] | None]
"""Sees each node that the reference computes, and may put other outputs in their place."""


class RejectedError(Exception):
    """The model does not take these inputs."""


@dataclass
class Trace:
    """`unchecked` says why the reference has no result for a node. An engine cannot repeat the
    values of those that are `random`, nothing could compute those that are `unknown`, and those
    that are `opaque` give something that is no tensor of numbers. Those that are `ill_formed` are
    invalid or undefined, or the reference fails on them, so that an engine may refuse them
    or give any result."""

    values: dict[str, Array]
    unchecked: dict[int, str] = field(default_factory=dict)
    random: set[int] = field(default_factory=set)
    opaque: set[int] = field(default_factory=set)
    unknown: set[int] = field(default_factory=set)
    ill_formed: set[int] = field(default_factory=set)


@dataclass(frozen=True)
class _NoResult:
    """Why the reference has no result for a node."""

    reason: str
    is_ill_formed: bool = False
    is_invalid: bool = False


def _is_random(step: Step, known: Tensors) -> bool:
    training = step.node.inputs[2:] if step.op == "Dropout" else ()
    return step.node.is_random or any(known[name].any() for name in training if name in known)


def _seeded(step: Step, graph: LoadedGraph) -> Step:
    version = signature.signature(step.op, graph.opset)
    if not version or "seed" not in version.attributes or "seed" in step.node.attributes:
        return step
    seed = zlib.crc32(step.writes[0].encode()) % 2**20
    attributes = {**step.node.attributes, "seed": seed if step.op == "Dropout" else 1.0 * seed}
    return replace(step, node=replace(step.node, attributes=attributes))


class Tracer:
    """`runners` compute, in turn, what the reference lacks. Their results are never judged."""

    def __init__(self, graph: LoadedGraph, runners: Sequence[Session]) -> None:
        self.graph, self.runners = graph, runners
        self.steps = [step for step in graph.steps if step.index in graph.live]
        self.cases = {
            s.index: Case(
                graph.opset, (s.node,), (), tuple(Value.of_rank(n, "", 0) for n in s.writes)
            )
            for s in self.steps
        }

    def _obstacle(self, step: Step, known: Tensors) -> str:
        if _is_random(step, known):
            return "its result is random"
        if not step.node.is_standard:
            return "it is a custom operator"
        if step.node.subgraphs:
            return "it holds subgraphs"
        if not all(name in known for name in step.reads):
            return NOT_TENSORS
        if reason := unknown_opset(self.graph.opset):
            return reason
        if signature.signature(step.op, self.graph.opset) is None:
            return f"ONNX has no such operator at opset {self.graph.opset}"
        return ""

    def _is_tensor(self, name: str) -> bool:
        kind = self.graph.types.get(name)
        is_other = kind is not None and kind.WhichOneof("value") not in (None, "tensor_type")
        return not is_other and not (kind and kind.tensor_type.elem_type == TensorProto.STRING)

    def _elsewhere(self, step: Step, trace: Trace, is_invalid: bool) -> Sequence[Array] | None:
        """The node's tensors, with the nodes before it whose results cannot leave a worker."""
        graph, known = self.graph, trace.values
        before = graph.upstream((name for name in step.reads if name not in known), trace.opaque)
        steps = [*(graph.steps[n] for n in sorted(before)), _seeded(step, graph)]
        wanted = list(filter(self._is_tensor, step.writes))
        call, first = pieces.piece(graph, known, steps, wanted, fixed=True), Outcome()
        for runner in self.runners:
            with contextlib.suppress(InputError):
                (outcome,) = runner.run([call])
                if outcome.verdict is None and len(outcome.outputs) == len(wanted):
                    return outcome.outputs
                first = first if first.verdict else outcome
                if is_invalid and outcome.verdict == Verdict.REFUSED:
                    break
        is_known = step.node.is_standard and signature.signature(step.op, graph.opset) is not None
        # Behind an unknown node, it may be our invented values that do not fit.
        if (
            first.verdict == Verdict.REFUSED
            and is_known
            and not trace.unknown
            and not step.node.subgraphs
        ):
            raise RejectedError(f"the node {step.name!r} ({step.op}) fails: {first.message}")
        return None

    def _give_up(self, step: Step, trace: Trace) -> None:
        """Outputs of a declared size are invented, so that the nodes behind are checked too."""
        trace.unknown.add(step.index)
        for name in filter(self.graph.types.__contains__, step.writes):
            kind = self.graph.types[name].tensor_type
            dtype, sizes = signature.type_names().get(kind.elem_type), fixed_sizes(kind)
            if dtype and kind.HasField("shape") and None not in sizes:
                shape = tuple(size or 0 for size in sizes)
                trace.values[name] = made_up(self.graph, name, dtype, shape, 1, 0)

    def _without_reference(self, step: Step, trace: Trace, why: _NoResult) -> None:
        trace.unchecked[step.index] = why.reason
        if why.is_ill_formed:
            trace.ill_formed.add(step.index)
        if _is_random(step, trace.values):
            trace.random.add(step.index)
        wanted = list(filter(self._is_tensor, step.writes))
        if len(wanted) < len(step.writes):
            trace.opaque.add(step.index)
            trace.unchecked[step.index] = NOT_TENSORS
        outputs = self._elsewhere(step, trace, why.is_invalid) if wanted else []
        if outputs is None:
            self._give_up(step, trace)
        else:
            trace.values.update(zip(wanted, outputs, strict=True))

    def _reference(self, step: Step, known: Tensors) -> Reading | _NoResult:
        try:
            if obstacle := self._obstacle(step, known):
                return _NoResult(obstacle)
            return next(node_readings(self.cases[step.index], known))
        except InvalidNodeError as error:
            reason = f"ONNX forbids it: it breaks {error.constraint}"
            return _NoResult(reason, is_ill_formed=True, is_invalid=True)
        except UndefinedResultError as error:
            return _NoResult(f"ONNX gives it no result: {error}", is_ill_formed=True)
        except UnknownOperatorError as error:
            return _NoResult(str(error))
        except (*NO_RESULT, AttributeError, MemoryError) as error:
            reason = f"the reference failed on it with {type(error).__name__}"
            return _NoResult(reason, is_ill_formed=not isinstance(error, MemoryError))

    def _run(self, inputs: Tensors, watcher: Watcher | None, disputed: set[int] | None) -> Trace:
        """Nodes with several readings are added to `disputed`. Without it, a runner decides."""
        graph = self.graph
        numeric = {n: array for n, array in graph.constants.items() if array.dtype != np.dtype("O")}
        trace = Trace({**numeric, **inputs})
        known, lost = trace.values, {port.name for port in graph.ports} - inputs.keys()
        lost |= graph.constants.keys() - numeric.keys()
        for step in self.steps:
            if not lost.isdisjoint(step.reads):
                trace.unchecked[step.index] = UNREACHED
                self._give_up(step, trace)
            elif isinstance(reading := self._reference(step, known), _NoResult):
                self._without_reference(step, trace, reading)
            else:
                outputs = watcher(step, known, reading) if watcher else None
                if reading.choices and disputed is not None:
                    disputed.add(step.index)
                elif reading.choices:
                    outputs = self._elsewhere(step, trace, is_invalid=False) or outputs
                outputs = outputs or [np.asarray(o.stored()) for o in reading.outputs or ()]
                known.update(zip(step.writes, outputs, strict=True))
                known.update({name: numeric[name] for name in step.writes if name in numeric})
            if step.index in trace.unknown:
                lost.update(name for name in step.writes if name not in known)
        return trace

    def run(self, inputs: Tensors, watcher: Watcher | None = None) -> Trace:
        """A model may be built on another reading than ours, and fit together only under that."""
        disputed: set[int] = set()
        try:
            return self._run(inputs, watcher, disputed)
        except RejectedError:
            if not disputed:
                raise
        return self._run(inputs, watcher, None)
