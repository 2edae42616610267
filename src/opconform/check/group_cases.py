"""A quantised group as one case, on the tensors that it really gets."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from opconform.check.distinct_nodes import NodeCase, is_setting
from opconform.graph.graph import DependsOn, Graph, Node, Step, Value
from opconform.graph.quantized_groups import DEQUANTIZE, PRODUCTS, QUANTIZE, QuantizedGroup
from opconform.graph.tensors import Array, Tensors
from opconform.model.case import Case, content_digest
from opconform.model.data import Data, tensors_of
from opconform.oracle.evaluation import graph_outputs, trace
from opconform.oracle.gap import largest
from opconform.oracle.perturbation import shifted
from opconform_reference import Limits, Output, Reading
from opconform_reference.bounds import roundoff
from opconform_reference.dtypes import extremes, is_float

TIE = 2.0**-8
"""In steps. A kernel that rescales in fixed point rounds twice, and so widens a tie by this."""
RESULT = "Y"
"""The computing node's result, before it is quantised."""


def _step_of(case: Case, tensors: Tensors) -> float:
    """The smallest difference between two results, or 0 if the result is not quantised."""
    last = case.nodes[-1]
    if last.op == DEQUANTIZE:
        return float(np.abs(tensors[last.inputs[1]].astype(np.float64)).min())
    return float(last.op == QUANTIZE)


def _with_scale(case: Case, name: str, scale: Array) -> Case:
    """Engines fuse a product only if the scale of its bias is that of data times weights."""
    scales = {name: _typical(scale)}
    main = case.producer[RESULT]
    before = [case.producer[n].node.inputs[1] for n in main.reads if n in case.producer]
    if main.op in PRODUCTS and len(before) == 3 and name in before[:2]:
        given = {port.name: port.values or () for port in case.inputs} | scales
        product = float(np.float32(given[before[0]][0]) * np.float32(given[before[1]][0]))
        scales[before[2]] = (product,) * len(given[before[2]])
    return replace(
        case, inputs=tuple(replace(t, values=scales.get(t.name, t.values)) for t in case.inputs)
    )


class GroupCase(NodeCase):
    """The computing node may be off by its own bound. What that can be quantised to is right, so
    a step is allowed only on a tie."""

    @staticmethod
    def reading(case: Case, tensors: Tensors) -> Reading:
        main, found = case.producer[RESULT], list[Output]()

        def watch(step: Step, known: Tensors, reading: Reading) -> None:
            if step is main:
                found.append((reading.outputs or ())[step.writes.index(RESULT)])

        traced = trace(case, tensors, watcher=watch)
        values, (real,) = traced.values, found
        if not (step := _step_of(case, tensors)):
            # The operands that the reference has rounded are exact in an integer kernel.
            wider = replace(
                real, derive_limits=lambda: replace(real.limits, bound=2 * real.limits.bound)
            )
            return Reading({}, [wider], {}, traced.doubts)
        tail = replace(case, nodes=case.nodes[main.index + 1 :])
        ours = values[case.output_names[0]]

        def limits() -> Limits:
            scale = next(values[node.inputs[1]] for node in tail.nodes if node.op == QUANTIZE)
            floats = [values[name] for name in main.reads if is_float(values[name].dtype)]
            operands = 0 if main.op in PRODUCTS else max(map(largest, floats))
            room = real.limits.bound + TIE * np.abs(scale.astype(np.float64)).min()
            room = room + 4 * roundoff(real.dtype) * (
                np.abs(real.value.astype(np.float64)) + operands
            )
            ends = [
                graph_outputs(tail, {**tensors, RESULT: shifted(real.value, real.dtype, by)})[0]
                for by in (-room, room)
            ]
            low, high, y = (array.astype(np.float64) for array in (*ends, ours))
            reach = np.where(
                np.abs(high - low) > 1.5 * step, np.maximum(abs(y - low), abs(high - y)), 0
            )
            reach = np.where(np.isnan(real.value), np.inf, reach)
            # A float result is right if it is nearest to a right step.
            bound = reach + 0.49 * step
            return Limits(bound, bound + step, ends)

        return Reading({}, [Output(ours, ours.dtype, limits)], {}, traced.doubts)

    def with_recipe(self, recipe: str) -> Case:
        """A bias stays small, and the scales are made to fit the data, as in a real model."""
        case = super().with_recipe(recipe)
        inputs = (
            replace(t, data="small") if t.data and t.dtype == "int32" else t for t in case.inputs
        )
        case = replace(case, inputs=tuple(inputs))
        for node in (node for node in case.nodes if node.op == QUANTIZE):
            values = trace(case, tensors_of(case, Data.GENERAL)).values
            real, scale = values[node.inputs[0]], values[node.inputs[1]]
            steps = extremes(values[node.outputs[0]].dtype)[1] - np.max(
                values.get(node.inputs[-1], 0) if node.inputs[2:] else 0
            )
            fitted = np.full(scale.shape, (largest(real) or 1) / max(float(steps), 1))
            case = _with_scale(case, node.inputs[1], fitted)
        return case

    def off_by(self, gap: float) -> str:
        if not (step := _step_of(self.case, self.tensors)):
            return super().off_by(gap)
        return f"{round(gap / step)} step{'s' * (round(gap / step) != 1)}"


def _typical(array: Array) -> tuple[float, ...]:
    """Scales and zero points for a script. The real ones tell of the weights."""
    middle = np.sort(array.ravel().astype(np.float64))[array.size // 2]
    return (float(f"{middle:.2g}") if is_float(array.dtype) else int(middle),) * array.size


def _like(quantizer: Node, op: str, source: str, result: str) -> Node:
    """With the quantiser's scale and zero point."""
    kept = {k: v for k, v in quantizer.attributes.items() if k in ("axis", "block_size")}
    return Node(op, (source, *quantizer.inputs[1:]), (result,), kept)


def is_plain(group: QuantizedGroup, outlines: Tensors) -> bool:
    """Whether its quantised tensors are whole numbers."""
    names = [step.reads[0] for step in group.before] + [s.writes[0] for s in group.after[-1:]]
    return is_float(outlines[group.tensor].dtype) and not any(
        is_float(outlines[n].dtype) for n in names
    )


def group_case(graph: Graph, group: QuantizedGroup, values: Tensors) -> GroupCase:
    names, nodes = {"": "", group.tensor: RESULT}, list[Node]()
    inputs: list[Value] = []
    tensors: dict[str, Array] = {}

    def give(step: Step, position: int, array: Array) -> str:
        source, name = graph.depends_on[step.node.inputs[position]], f"X{len(inputs)}"
        port = Value(name, array.dtype.name, array.shape, source != DependsOn.DATA, "plain")
        if position and step.op in (QUANTIZE, DEQUANTIZE):
            port = replace(port, data=None, values=_typical(array))
        elif is_setting(step, position, array, source) or (position and step.op == "Clip"):
            port = replace(port, data=None, values=tuple(array.ravel().tolist()))
        inputs.append(port)
        tensors[name] = array
        return name

    def own(given: Sequence[str]) -> tuple[str, ...]:
        return tuple(names.setdefault(name, f"T{len(names)}") for name in given)

    for step in group.steps:
        # Only float32 is sure to be quantised to the same numbers again.
        is_float32 = step in group.requantized and values[step.reads[1]].dtype == np.float32
        again = is_float32 and len(step.reads) == 3 and step.reads[0] not in names
        if again:
            floats = give(step, 0, values[step.writes[0]])
            own(step.reads[:1])
        for position, name in enumerate(step.node.inputs):
            if name not in names:
                names[name] = give(step, position, values[name])
        node = Node(step.op, own(step.node.inputs), own(step.node.outputs), step.node.attributes)
        nodes += [_like(node, QUANTIZE, floats, node.inputs[0]), node] if again else [node]
    if group.follows:
        nodes.append(_like(nodes[-1], DEQUANTIZE, nodes[-1].outputs[0], "Z"))
    output = Value.of_rank(nodes[-1].outputs[0] if group.after else RESULT)
    case = Case(graph.opset, tuple(nodes), tuple(inputs), (output,))
    return GroupCase.of(
        replace(case, id=f"quantized-{group.main.op}-{content_digest(case)}"), tensors
    )
