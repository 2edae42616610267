"""A whole graph at another opset, or in another type."""

from dataclasses import replace
from typing import Any

import numpy as np

from opconform.generate.graphs import edits
from opconform.generate.graphs.examples import Examples, parameter_name, parameter_names
from opconform.graph.graph import Node
from opconform.graph.signature import TYPE_ATTRIBUTES, signature, type_number
from opconform.model.case import Case

QUANTIZERS = ("QuantizeLinear", "DequantizeLinear")
PER_AXIS_SCALES_FROM = 13


def _knows_its_words(node: Node, opset: int, examples: Examples) -> bool:
    """A later version can add a mode, and a schema does not list them."""
    words = ((k, v) for k, v in node.attributes.items() if isinstance(v, str) and k != "equation")
    return all(value in examples.attribute_values(node.op, opset, name, 0) for name, value in words)


def at_opset(draft: Case, opset: int, examples: Examples) -> Case | None:
    """An option becomes an attribute or an input, whichever the other opset has."""
    found, given = replace(draft, opset=opset), {t.name: t for t in draft.inputs if t.constant}
    for index, node in enumerate(draft.nodes):
        if (version := signature(node.op, opset)) is None:
            return None
        if opset < draft.opset and not _knows_its_words(node, opset, examples):
            return None
        if node.op in QUANTIZERS and opset < PER_AXIS_SCALES_FROM:
            return None
        for position, name in enumerate(node.inputs):
            option = parameter_name(node.op, draft.opset, position)
            if name in given and option in version.attributes and given[name].values:
                listed: Any = list(given[name].values or ())
                value = listed if version.attributes[option].kind.endswith("S") else listed[0]
                moved = edits.with_attributes(found.nodes[index], {option: value})
                found = edits.with_node(found, index, edits.reading(moved, position, ""))
        for option, value in node.attributes.items():
            if option not in version.attributes and option in version.inputs:
                array = np.array(value)
                tensor = edits.holding(
                    "", array if array.dtype == "int64" else array.astype(np.float32)
                )
                moved = edits.with_attributes(found.nodes[index], {option: None})
                position = parameter_names(node.op, opset).index(option)
                found = edits.with_operand(
                    edits.with_node(found, index, moved), index, position, tensor
                )
    return edits.pruned(found)


def in_type(draft: Case, old: str, new: str) -> Case:
    """Each input of the `old` type that all its readers take in the `new` one, and each cast."""
    fixed, nodes = set(), []
    for node in draft.nodes:
        version = signature(node.op, draft.opset)
        for position, name in enumerate(node.inputs if version else ()):
            assert version
            if len(version.inputs[parameter_name(node.op, draft.opset, position)].dtypes) == 1:
                fixed.add(name)
        casts = (
            k for k, v in node.attributes.items() if k in TYPE_ATTRIBUTES and v == type_number(old)
        )
        nodes.append(edits.with_attributes(node, dict.fromkeys(casts, type_number(new))))
    changed = (t for t in draft.inputs if t.dtype == old and t.name not in fixed)
    retyped = (edits.retyped(tensor, new) for tensor in changed)
    return edits.with_inputs(replace(draft, nodes=tuple(nodes)), *retyped)
