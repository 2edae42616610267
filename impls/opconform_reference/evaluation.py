"""The table of operators, and the walk over every reading of a node."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from opconform_reference import (
    containers,
    conv,
    conv_transpose,
    elementwise,
    layout,
    linalg,
    microsoft,
    movement,
    pad,
    pool,
    quantization,
    reduction,
    resize,
    vision,
)
from opconform_reference.bounds import Output
from opconform_reference.core import (
    Array,
    Context,
    InvalidNodeError,
    Node,
    Operator,
    UndefinedResultError,
    UnknownOperatorError,
    unknown_opset,
)
from opconform_reference.subnormals import Inputs, or_flushed

OPERATORS: Mapping[str, Operator] = {
    "AveragePool": Operator(pool.average_pool),
    "Conv": Operator(conv.conv),
    "ConvInteger": Operator(conv.conv_integer, since=10),
    # The first version's equations put the odd pad at the other end.
    "ConvTranspose": Operator(conv_transpose.conv_transpose, since=11),
    "DepthToSpace": Operator(layout.depth_to_space),
    "LpPool": Operator(pool.lp_pool, since=2),
    "MaxPool": Operator(pool.max_pool),
    "Pad": Operator(pad.pad, since=11),
    "QLinearConv": Operator(conv.qlinear_conv, since=10),
    "Resize": Operator(resize.resize, since=10),
    "SpaceToDepth": Operator(layout.space_to_depth),
    "Upsample": Operator(resize.upsample, since=9),
    **elementwise.OPERATORS,
    **linalg.OPERATORS,
    **microsoft.OPERATORS,
    **movement.OPERATORS,
    **quantization.OPERATORS,
    **reduction.OPERATORS,
    **vision.OPERATORS,
    **containers.OPERATORS,
}
# These compare single values, or can magnify them.
_FLUSHING = {*elementwise.OPERATORS, *reduction.OPERATORS, "MaxPool"} - {"Dropout", "Where"}
_FLUSHING |= {op for op in microsoft.OPERATORS if op.endswith(("Gelu", "LayerNormalization"))}


@dataclass(frozen=True)
class Reading:
    """A node's result under one answer to each dispute in `choices`.

    `outputs` is None if this reading lets an engine refuse the node. `facts` is the geometry
    that the node resolved to. With `doubts`, the result follows custom and not the text.
    `optional` names a part of the node that an engine need not have.
    """

    choices: Mapping[str, str]
    outputs: Sequence[Output] | None
    facts: Mapping[str, Any]
    doubts: Sequence[str]
    optional: str = ""


def optional_part(node: Node) -> str:
    """What the node asks for that ONNX calls optional for an implementation, if anything."""
    return OPERATORS[node.op].optional(node) if node.op in OPERATORS else ""


def _again(context: Context, inputs: Inputs) -> list[Output]:
    node = context.node
    fresh = Context(node, dict(context.choices))
    return OPERATORS[node.op].function(fresh, *inputs, **node.attributes)


def readings(
    node: Node, inputs: Sequence[Array | None], operator: Operator | None = None
) -> Iterator[Reading]:
    """Each reading in turn, ours first. `operator` is for one that the table lacks."""
    if reason := unknown_opset(node.opset):
        raise UnknownOperatorError(reason)
    operator = OPERATORS.get(node.op, operator)
    if operator is None or node.opset < operator.since:
        raise UnknownOperatorError(f"the reference has no {node.op} at opset {node.opset}")
    pending: list[dict[str, str]] = [{}]
    while pending:
        forced = pending.pop(0)
        context, outputs = Context(node, dict(forced)), None
        try:
            with np.errstate(all="ignore"):
                outputs = operator.function(context, *inputs, **node.attributes)
            outputs = outputs[: operator.outputs and max(operator.outputs, node.outputs)]
            if node.op in _FLUSHING:
                outputs = or_flushed(outputs, partial(_again, context), inputs)
        except (InvalidNodeError, UndefinedResultError) as error:
            if not forced:
                raise
            if isinstance(error, UndefinedResultError):
                context.doubt(str(error))
        yield Reading(context.choices, outputs, context.facts, context.doubts, optional_part(node))
        for dispute in context.met:
            ours, *others = dispute.readings
            pending.extend({**forced, dispute.name: other} for other in others)
            forced = {**forced, dispute.name: ours}


def evaluate(node: Node, inputs: Sequence[Array | None]) -> list[Reading]:
    """Every result that the specification allows for a node, ours first.

    `inputs` are in ONNX's order, with None for an optional input that is left out. The node
    must fit its schema in `onnx.defs`: attribute names, input count and types are not checked.
    """
    return list(readings(node, inputs))
