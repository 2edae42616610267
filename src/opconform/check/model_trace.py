"""Every tensor of a user's model. Engines compute what the reference lacks."""

import contextlib
import math
import zlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, cast

import numpy as np
from onnx import TensorProto

from opconform.check import pieces
from opconform.check.tensor_store import TensorStore
from opconform.engines.session import Session
from opconform.errors import InputError
from opconform.generate.made_up import made_up
from opconform.graph import cutting, signature
from opconform.graph.graph import DependsOn, Step
from opconform.graph.onnx_file import fixed_sizes
from opconform.graph.reading import LoadedGraph
from opconform.graph.tensors import Array, Tensors
from opconform.model.outcome import Outcome
from opconform.model.result import Choices, Verdict
from opconform.oracle import perturbation
from opconform.oracle.evaluation import Trace, Watcher, trace
from opconform.oracle.user_operator import raise_if_users
from opconform.spec.loader import signature_of
from opconform_reference import (
    InvalidNodeError,
    Reading,
    UndefinedResultError,
    UnknownOperatorError,
)
from opconform_reference.core import unknown_opset

NOT_NUMBERS = "it works on strings or maps"
UNREACHED = "its inputs could not be computed"
RANDOM = "its result is random"
MAX_ELEMENTS = 1 << 30
"""A larger tensor is not made. The system may grant the memory, and end the process later."""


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


def _reason(step: Step, error: Exception) -> str:
    text = "its definition" if signature.declaration_of(step.op) else "ONNX"
    if isinstance(error, InvalidNodeError):
        return f"{text} forbids it: it breaks {error.constraint}"
    if isinstance(error, UndefinedResultError):
        return f"{text} gives it no result: {error}"
    if isinstance(error, UnknownOperatorError):
        return str(error)
    if isinstance(error, MemoryError):
        return f"it needs more memory than there is ({error})"
    return f"the reference failed on it with {type(error).__name__}"


def _stated_sizes(step: Step, known: Tensors) -> Sequence[int]:
    """Of the operators that can make a huge tensor from tiny ones."""
    first, *rest = (known.get(name) for name in (*step.node.inputs, ""))
    with contextlib.suppress(TypeError, ValueError):
        if step.op == "ConstantOfShape" and first is not None:
            return list(map(int, first))
        if step.op in ("Expand", "Tile") and first is not None and rest[0] is not None:
            sizes = list(map(int, rest[0]))
            if step.op == "Tile":
                return [size * times for size, times in zip(first.shape, sizes, strict=True)]
            return np.broadcast_shapes(first.shape, sizes)
    return ()


class EngineFallback:
    """For one computation of a model. The `runners` try, in turn, what the reference lacks.

    `unchecked` says why the reference has no result for a node. An engine cannot repeat the
    values of those that are `random`, nothing could compute those that are `unknown`, and those
    that are `opaque` give something that is no tensor of numbers. Those that are `ill_formed` are
    invalid or undefined, or the reference fails on them, so that an engine may refuse them
    or give any result. The `lost` tensors have no value.
    """

    def __init__(
        self, graph: LoadedGraph, runners: Sequence[Session], given: Tensors, store: TensorStore
    ) -> None:
        self.graph, self.runners, self.store = graph, runners, store
        self.lost = {port.name for port in graph.inputs} - given.keys()
        self.unchecked: dict[int, str] = {}
        self.random: set[int] = set()
        self.opaque: set[int] = set()
        self.unknown: set[int] = set()
        self.ill_formed: set[int] = set()

    def _has_schema(self, step: Step) -> bool:
        domain = signature.domain_and_type(step.op)[0]
        if signature_of(step.op, self.graph.opset) is None:
            return False
        imported = (
            entry.version for entry in self.graph.proto.opset_import if entry.domain == domain
        )
        return not domain or signature.domain_version(step.op) in imported

    def _obstacle(self, step: Step, known: Tensors) -> str:
        if not self.lost.isdisjoint(step.reads):
            return UNREACHED
        if _is_random(step, known):
            return RANDOM
        if not (step.node.is_standard or self._has_schema(step)):
            return "it is a custom operator"
        if not all(name in known for name in step.reads):
            return NOT_NUMBERS
        if reason := unknown_opset(self.graph.opset):
            return reason
        if not self._has_schema(step):
            return f"ONNX has no such operator at opset {self.graph.opset}"
        return ""

    def _too_large(self, step: Step, known: Tensors) -> str:
        if (count := math.prod(sizes := _stated_sizes(step, known))) <= MAX_ELEMENTS:
            return ""
        return f"its result has the shape {tuple(sizes)}, and {count:,} elements are too many"

    def _is_tensor(self, name: str) -> bool:
        kind = self.graph.types.get(name)
        is_other = kind is not None and kind.WhichOneof("value") not in (None, "tensor_type")
        return not is_other and not (kind and kind.tensor_type.elem_type == TensorProto.STRING)

    def on_engine(self, step: Step, is_invalid: bool) -> Sequence[Array] | None:
        """The node's tensors, with the nodes before it whose results cannot leave a worker."""
        graph, store = self.graph, self.store
        before = graph.upstream((n for n in step.reads if n not in store.outlines), self.opaque)
        steps = [*(graph.steps[n] for n in sorted(before)), _seeded(step, graph)]
        if not pieces.taken(steps) <= store.outlines.keys():
            return None
        wanted = list(filter(self._is_tensor, step.writes))
        piece, first = cutting.cut(graph, store, steps, wanted, {}, fixed=True), Outcome()
        call = pieces.call_of(graph, piece, wanted)
        for runner in self.runners:
            with contextlib.suppress(InputError):
                (outcome,) = runner.run([call])
                if outcome.verdict is None and len(outcome.outputs) == len(wanted):
                    return outcome.outputs
                first = first if first.verdict else outcome
                if is_invalid and outcome.verdict == Verdict.REFUSED:
                    break
        # Behind an unknown node, it may be our invented values that do not fit.
        is_telling = self._has_schema(step) and not self.unknown
        if (
            first.verdict == Verdict.REFUSED
            and is_telling
            and (is_invalid or not step.node.subgraphs)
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
                with contextlib.suppress(MemoryError):
                    if math.prod(shape) <= MAX_ELEMENTS // 16:
                        invented[name] = made_up(self.graph, name, dtype, shape, 1, 0)
        self.unknown.add(step.index)
        self.lost.update(name for name in step.writes if name not in invented)
        return invented

    def takes(self, step: Step, known: Tensors) -> bool:
        """It is asked before each node, and so this is where tensors are freed."""
        self.store.follow(cast(dict[str, Array], known), step.index)
        if step.index not in self.graph.live:
            return True
        return bool(self._obstacle(step, known) or self._too_large(step, known))

    def compute(self, step: Step, known: Tensors, error: Exception | None) -> Tensors:
        if step.index not in self.graph.live:
            self.unchecked[step.index] = "it feeds no output"
            return {}
        raise_if_users(error)
        self.store.pinned.update(step.writes)
        too_large = self._too_large(step, known)
        reason = _reason(step, error) if error else self._obstacle(step, known) or too_large
        self.unchecked[step.index] = reason
        if reason == UNREACHED or too_large:
            return self._give_up(step)
        if error and not isinstance(error, UnknownOperatorError | MemoryError):
            self.ill_formed.add(step.index)
        if _is_random(step, known):
            self.random.add(step.index)
        wanted = list(filter(self._is_tensor, step.writes))
        if len(wanted) < len(step.writes):
            self.opaque.add(step.index)
            self.unchecked[step.index] = reason if error else NOT_NUMBERS
        outputs = self.on_engine(step, isinstance(error, InvalidNodeError)) if wanted else []
        return self._give_up(step) if outputs is None else dict(zip(wanted, outputs, strict=True))


def _can_tip(step: Step, known: Tensors, reading: Reading) -> bool:
    if step.op in ("Shape", "Size"):
        return False
    stepped = (perturbation.is_stepped(step, known, output) for output in reading.outputs or ())
    return step.op in perturbation.JUMPS or any(stepped)


@dataclass(frozen=True)
class ModelTrace:
    """The `values` of its `trace` are those of the `store`."""

    trace: Trace
    store: TensorStore
    fallback: EngineFallback


@dataclass(frozen=True)
class Tracer:
    """Computes a model at one set of `inputs`, under the readings in `choices`.

    It raises RejectedError at a tensor of more than `most_elements` that comes from the data.
    """

    graph: LoadedGraph
    runners: Sequence[Session]
    inputs: Tensors
    choices: Choices = field(default_factory=dict)
    most_elements: float = math.inf

    def _trace(
        self,
        watcher: Watcher | None,
        keep: Collection[str] | None,
        disputed: set[int],
        *,
        asks: bool,
    ) -> ModelTrace:
        graph = self.graph
        numeric = {n: array for n, array in graph.constants.items() if array.dtype != np.dtype("O")}
        given = {**numeric, **self.inputs}
        store = TensorStore(graph, self.choices, keep or (), None if keep is None else 0)
        fallback = EngineFallback(graph, self.runners, given, store)

        def watch(step: Step, known: Tensors, reading: Reading) -> Sequence[Array] | None:
            made = zip(step.writes, reading.outputs or (), strict=True)
            for name, output in made:
                if not isinstance(output.value, np.ndarray | np.generic):
                    fallback.opaque.add(step.index)
                elif (
                    output.value.size > self.most_elements
                    and graph.depends_on[name] != DependsOn.CONSTANT
                ):
                    raise RejectedError(
                        f"it is too large to check: {step.name!r} has {output.value.size:,} values"
                    )
            disputed.update([step.index] if reading.choices else ())
            outputs = watcher(step, known, reading) if watcher else None
            if asks and reading.choices:
                outputs = fallback.on_engine(step, is_invalid=False) or outputs
            # The reference could not compute those again, and the error rule needs these often.
            if keep is None and outputs:
                store.pinned.update(step.writes)
            elif keep is None and _can_tip(step, known, reading):
                store.pinned.update(step.writes, step.reads)
            return outputs

        found = trace(graph, given, self.choices, watch, fallback)
        store.follow(found.values, len(graph.steps))
        return ModelTrace(replace(found, values=cast(Any, store)), store, fallback)

    def trace(
        self, watcher: Watcher | None = None, keep: Collection[str] | None = None
    ) -> ModelTrace:
        """With `keep`, only those tensors and the outputs are sure to be left.

        A model may be built on another reading than ours, and fit together only under that. A
        runner then computes each node that has several readings.
        """
        disputed: set[int] = set()
        try:
            return self._trace(watcher, keep, disputed, asks=False)
        except RejectedError:
            if not disputed:
                raise
        return self._trace(watcher, keep, disputed, asks=True)
