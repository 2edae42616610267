"""A drafted graph under the reference, refitted where a change has left a node invalid."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np
import onnx

from opconform.generate.graphs.refit import Shapes, refits
from opconform.graph import writing
from opconform.graph.graph import Node, Step, Value
from opconform.graph.joining import renamed
from opconform.graph.onnx_file import fixed_sizes
from opconform.graph.signature import signature
from opconform.graph.tensors import Array, Tensors
from opconform.model.case import Case
from opconform.model.data import Data, data_key, tensor_of, tensors_of
from opconform.oracle.evaluation import NO_RESULT, step_reading, trace
from opconform.oracle.expected import traces
from opconform.oracle.user_operator import tell_if_users
from opconform.spec import tiers
from opconform.spec.loader import load_specs
from opconform_reference.dtypes import is_float

MAX_REFITS = 8


@dataclass(frozen=True)
class ComputedGraph:
    """`runs` has every tensor of each run, on general data. `disputes` are those of each node."""

    case: Case
    runs: Sequence[Tensors]
    disputes: Sequence[Collection[str]]

    @property
    def values(self) -> Tensors:
        return self.runs[0]

    @cached_property
    def shapes(self) -> Shapes:
        return {name: array.shape for name, array in self.values.items()}

    @cached_property
    def inputs(self) -> Mapping[str, Value]:
        return {tensor.name: tensor for tensor in self.case.inputs}

    @cached_property
    def is_finite(self) -> bool:
        floats = (a for values in self.runs for a in values.values() if is_float(a.dtype))
        return all(np.isfinite(array).all() for array in floats)

    @cached_property
    def unknown_axes(self) -> Mapping[str, Sequence[int]]:
        """For each computed tensor, the axes whose sizes ONNX's shape inference cannot tell."""
        outputs = tuple(
            Value.of_rank(n, str(self.values[n].dtype), self.values[n].ndim)
            for n in self.case.output_names
        )
        model = writing.serialize(replace(self.case, outputs=outputs), self.values)
        graph = onnx.shape_inference.infer_shapes(model, data_prop=True).graph
        known = {
            p.name: fixed_sizes(p.type.tensor_type) for p in (*graph.value_info, *graph.output)
        }
        sizes = ((n, known.get(n) or [None] * self.values[n].ndim) for n in self.case.producer)
        return {name: [a for a, size in enumerate(own) if size is None] for name, own in sizes}

    def readers(self, name: str) -> list[Step]:
        return [step for step in self.case.steps if name in step.reads]


@cache
def _fits_schema(
    op: str, opset: int, attributes: tuple[str, ...], dtypes: tuple[np.dtype[np.generic] | str, ...]
) -> bool:
    """The reference takes this for granted. An input that is left out has the type ""."""
    if (version := signature(op, opset)) is None:
        return False
    required = {name for name, attribute in version.attributes.items() if attribute.required}
    parameters = list(version.inputs.values())
    if parameters and parameters[-1].variadic:
        parameters += parameters[-1:] * (len(dtypes) - len(parameters))
    if not required <= set(attributes) <= set(version.attributes) or len(dtypes) > len(parameters):
        return False
    bound: dict[str, str] = {}
    for parameter, dtype in zip(
        parameters, [*map(str, dtypes), *[""] * len(parameters)], strict=False
    ):
        if not dtype and parameter.optional:
            continue
        if dtype not in parameter.dtypes or bound.setdefault(parameter.type_name, dtype) != dtype:
            return False
    return True


@dataclass(frozen=True)
class _NodeOutputs:
    """It holds the `node` and its `inputs`, so that their identities stay theirs."""

    node: Node
    inputs: Sequence[Array | None]
    outputs: Tensors | None
    disputes: Collection[str] = ()


class Calculator:
    """Drafts that come from one graph share most of their nodes, which it computes once.

    The drafts may read the tensors `given` without having them as inputs.
    """

    def __init__(self, given: Tensors | None = None) -> None:
        self.given = given or {}
        self._inputs: dict[int, tuple[Value, Array]] = {}
        self._nodes: dict[tuple[int, ...], _NodeOutputs] = {}

    def _input(self, draft: Case, tensor: Value) -> Array:
        if id(tensor) not in self._inputs:
            array = tensor_of(tensor, data_key(draft, tensor), Data.GENERAL)
            self._inputs[id(tensor)] = tensor, array
        return self._inputs[id(tensor)][1]

    def _node(self, node: Node, opset: int, known: Tensors) -> _NodeOutputs:
        arrays = [known[name] if name else None for name in node.inputs]
        if (key := (id(node), opset, *map(id, arrays))) in self._nodes:
            return self._nodes[key]
        found = _NodeOutputs(node, arrays, None)
        dtypes = tuple(["" if array is None else array.dtype for array in arrays])
        if _fits_schema(node.op, opset, tuple(node.attributes), dtypes):
            step = Step(0, node, (), list(filter(None, node.outputs)))
            try:
                reading = step_reading(step, opset, known, {})
                made = (np.asarray(output.stored()) for output in reading.outputs or ())
                outputs = None if reading.doubts else dict(zip(step.writes, made, strict=True))
                found = _NodeOutputs(node, arrays, outputs, list(reading.choices))
            except (*NO_RESULT, AttributeError) as error:
                tell_if_users(error)
        self._nodes[key] = found
        return found

    def _valid_start(self, draft: Case, count: int) -> tuple[dict[str, Array], list[_NodeOutputs]]:
        """The first `count` nodes, or those before the first that has no result."""
        values, done = {t.name: self._input(draft, t) for t in draft.inputs}, []
        values.update(self.given)
        for node in draft.nodes[:count]:
            if (found := self._node(node, draft.opset, values)).outputs is None:
                break
            values.update(found.outputs)
            done.append(found)
        return values, done

    def _fitted(
        self, draft: Case, count: int, before: Shapes, kept: Collection[str], *, is_inner: bool
    ) -> Case | None:
        """With its first `count` nodes valid. A weight of another shape can call for a refit of the
        node that dequantizes it, which `is_inner`."""
        for _ in range(MAX_REFITS):
            values, done = self._valid_start(draft, count)
            if (stuck := len(done)) == count:
                return draft
            for candidate in refits(draft, stuck, values, before, kept):
                reached = len(self._valid_start(candidate, stuck + 1)[1])
                if reached < stuck and not is_inner:
                    earlier = self._fitted(candidate, stuck, before, kept, is_inner=True)
                    candidate = earlier or candidate
                    reached = len(self._valid_start(candidate, stuck + 1)[1])
                if reached > stuck:
                    draft = candidate
                    break
            else:
                return None
        return None

    def computed(
        self, draft: Case, before: Shapes | None = None, kept: Collection[str] = ()
    ) -> ComputedGraph | None:
        """None unless the graph is valid and has a result.

        With the shapes that its tensors had `before` a change, it may be refitted. The inputs that
        are `kept`, and the first that is fed unless some are given, stay as they are.
        """
        count = len(draft.nodes)
        try:
            if before is not None:
                fed = [t.name for t in draft.inputs if not (t.constant or self.given)]
                kept = {*kept, *fed[:1]}
                if (fitted := self._fitted(draft, count, before, kept, is_inner=False)) is None:
                    return None
                draft = fitted
            values, done = self._valid_start(draft, count)
            if len(done) < count:
                return None
            later = [
                trace(draft, tensors_of(draft, Data.GENERAL, n)) for n in range(1, len(draft.runs))
            ]
        except NO_RESULT:
            return None
        if any(found.doubts for found in later):
            return None
        runs = [values, *(found.values for found in later)]
        return ComputedGraph(draft, runs, [node.disputes for node in done])


def _has_one_reading_for_all(graph: ComputedGraph) -> bool:
    """The oracle holds all nodes to one reading, and an engine's operators need not agree."""
    owners: dict[str, str] = {}
    pairs = zip(graph.case.nodes, graph.disputes, strict=True)
    return all(owners.setdefault(d, node.op) == node.op for node, own in pairs for d in own)


def _is_defined_in_each_reading(graph: ComputedGraph) -> bool:
    each = (tensors_of(graph.case, Data.GENERAL, run) for run in range(len(graph.runs)))
    return not any(found.doubts for tensors in each for found in traces(graph.case, tensors))


def _passes_onnx_checker(case: Case, values: Tensors) -> bool:
    try:
        onnx.checker.check_model(writing.serialize(case, values), full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError, *NO_RESULT):
        return False
    return True


def finished(graph: ComputedGraph) -> Case | None:
    """With plain names, but without an id. None if it could not judge an engine."""
    case, values = graph.case, graph.values
    made = [name for node in case.nodes for name in node.outputs if name]
    ranks = {tuple(run[name].ndim for name in case.output_names) for run in graph.runs}
    if not (set(case.output_names) <= set(made) and len(ranks) == 1):
        return None
    named = {(symbol, t.shape[axis]) for t in case.inputs for axis, symbol in t.symbolic}
    if len(named) > len(dict(named)):
        return None
    disputes = tuple(sorted({name for own in graph.disputes for name in own}))
    if disputes and not (_has_one_reading_for_all(graph) and _is_defined_in_each_reading(graph)):
        return None
    first_read = {n: None for node in case.nodes for n in node.inputs if n in graph.inputs}
    inputs = sorted(
        (graph.inputs[name] for name in {**first_read, **graph.inputs}), key=_is_constant
    )
    outputs = (Value.of_rank(n, str(values[n].dtype), values[n].ndim) for n in case.output_names)
    case = replace(case, inputs=tuple(inputs), outputs=tuple(outputs))
    if not _passes_onnx_checker(case, values):
        return None
    names = {t.name: f"{'c' if t.constant else 'x'}{n}" for n, t in enumerate(inputs)}
    names |= {name: f"t{number}" for number, name in enumerate(made)}
    runs = tuple(
        replace(run, values={names[n]: v for n, v in run.values.items() if n in names})
        for run in case.runs
    )
    unusual = tuple(tiers.unusual(case, graph.runs, load_specs().get))
    plain = renamed(case, names.__getitem__)
    return Case.of(plain, disputes=disputes, runs=runs, swept=True, unusual=unusual)


def _is_constant(tensor: Value) -> bool:
    return tensor.constant
