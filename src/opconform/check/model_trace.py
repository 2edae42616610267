"""Every tensor of a user's model. Engines compute what the reference lacks."""

import contextlib
import zlib
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from onnx import TensorProto

from opconform.check import pieces
from opconform.engines.session import Session
from opconform.errors import InputError
from opconform.generate.made_up import made_up
from opconform.graph import signature
from opconform.graph.graph import Step
from opconform.graph.onnx_file import fixed_sizes
from opconform.graph.reading import LoadedGraph
from opconform.graph.tensors import Array, Tensors
from opconform.model.outcome import Outcome
from opconform.model.result import Verdict
from opconform.oracle.evaluation import Trace, Watcher, trace
from opconform_reference import (
    InvalidNodeError,
    Reading,
    UndefinedResultError,
    UnknownOperatorError,
)
from opconform_reference.core import unknown_opset

NOT_TENSORS = "it works on strings, sequences or optionals"
UNREACHED = "its inputs could not be computed"


class RejectedError(Exception):
    """The model does not take these inputs."""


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


def _reason(error: Exception) -> str:
    if isinstance(error, InvalidNodeError):
        return f"ONNX forbids it: it breaks {error.constraint}"
    if isinstance(error, UndefinedResultError):
        return f"ONNX gives it no result: {error}"
    if isinstance(error, UnknownOperatorError):
        return str(error)
    return f"the reference failed on it with {type(error).__name__}"


class EngineFallback:
    """For one computation of a model. The `runners` try, in turn, what the reference lacks.

    `unchecked` says why the reference has no result for a node. An engine cannot repeat the
    values of those that are `random`, nothing could compute those that are `unknown`, and those
    that are `opaque` give something that is no tensor of numbers. Those that are `ill_formed` are
    invalid or undefined, or the reference fails on them, so that an engine may refuse them
    or give any result. The `lost` tensors have no value.
    """

    def __init__(self, graph: LoadedGraph, runners: Sequence[Session], given: Tensors) -> None:
        self.graph, self.runners = graph, runners
        self.lost = {port.name for port in graph.inputs} - given.keys()
        self.unchecked: dict[int, str] = {}
        self.random: set[int] = set()
        self.opaque: set[int] = set()
        self.unknown: set[int] = set()
        self.ill_formed: set[int] = set()

    def _obstacle(self, step: Step, known: Tensors) -> str:
        if not self.lost.isdisjoint(step.reads):
            return UNREACHED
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

    def on_engine(self, step: Step, known: Tensors, is_invalid: bool) -> Sequence[Array] | None:
        """The node's tensors, with the nodes before it whose results cannot leave a worker."""
        graph = self.graph
        before = graph.upstream((name for name in step.reads if name not in known), self.opaque)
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
            and not self.unknown
            and not step.node.subgraphs
        ):
            raise RejectedError(f"the node {step.name!r} ({step.op}) fails: {first.message}")
        return None

    def _give_up(self, step: Step) -> Tensors:
        """Outputs of a declared size are invented, so that the nodes behind are checked too."""
        invented = {}
        for name in filter(self.graph.types.__contains__, step.writes):
            kind = self.graph.types[name].tensor_type
            dtype, sizes = signature.type_names().get(kind.elem_type), fixed_sizes(kind)
            if dtype and kind.HasField("shape") and None not in sizes:
                shape = tuple(size or 0 for size in sizes)
                invented[name] = made_up(self.graph, name, dtype, shape, 1, 0)
        self.unknown.add(step.index)
        self.lost.update(name for name in step.writes if name not in invented)
        return invented

    def takes(self, step: Step, known: Tensors) -> bool:
        return step.index not in self.graph.live or bool(self._obstacle(step, known))

    def compute(self, step: Step, known: Tensors, error: Exception | None) -> Tensors:
        if step.index not in self.graph.live:
            self.unchecked[step.index] = "it feeds no output"
            return {}
        self.unchecked[step.index] = _reason(error) if error else self._obstacle(step, known)
        if self.unchecked[step.index] == UNREACHED:
            return self._give_up(step)
        if error and not isinstance(error, UnknownOperatorError | MemoryError):
            self.ill_formed.add(step.index)
        if _is_random(step, known):
            self.random.add(step.index)
        wanted = list(filter(self._is_tensor, step.writes))
        if len(wanted) < len(step.writes):
            self.opaque.add(step.index)
            self.unchecked[step.index] = NOT_TENSORS
        outputs = self.on_engine(step, known, isinstance(error, InvalidNodeError)) if wanted else []
        return self._give_up(step) if outputs is None else dict(zip(wanted, outputs, strict=True))


def trace_model(
    graph: LoadedGraph, runners: Sequence[Session], inputs: Tensors, watcher: Watcher | None = None
) -> tuple[Trace, EngineFallback]:
    """A model may be built on another reading than ours, and fit together only under that.

    A runner then computes each node that has several readings.
    """
    numeric = {n: array for n, array in graph.constants.items() if array.dtype != np.dtype("O")}
    given, disputed = {**numeric, **inputs}, set[int]()

    def ours(step: Step, known: Tensors, reading: Reading) -> Sequence[Array] | None:
        if reading.choices:
            disputed.add(step.index)
        return watcher(step, known, reading) if watcher else None

    def theirs(step: Step, known: Tensors, reading: Reading) -> Sequence[Array] | None:
        outputs = ours(step, known, reading)
        return (reading.choices and fallback.on_engine(step, known, is_invalid=False)) or outputs

    try:
        fallback = EngineFallback(graph, runners, given)
        return trace(graph, given, watcher=ours, fallback=fallback), fallback
    except RejectedError:
        if not disputed:
            raise
    fallback = EngineFallback(graph, runners, given)
    return trace(graph, given, watcher=theirs, fallback=fallback), fallback
