"""Ports, nodes and subgraphs in ONNX's text syntax."""

import re
from collections.abc import Sequence
from typing import Any

from onnx import TensorProto, helper

from opconform.graph import tensor_attribute
from opconform.graph.graph import SEQUENCE, Graph, Node, Value
from opconform.graph.signature import type_number
from opconform.graph.tensors import Array


def is_plain(name: str) -> bool:
    """Whether it needs no quotes, in Python or in ONNX's text syntax."""
    return bool(re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII))


def _string(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'


def _name(name: str) -> str:
    return name if is_plain(name) else _string(name)


def element_type(dtype: str) -> str:
    return str(TensorProto.DataType.Name(type_number(dtype))).lower()


def sizes(shape: Sequence[int | str | None]) -> str:
    """A scalar has no brackets."""
    each = [_name(n) if isinstance(n, str) else "?" if n is None else str(n) for n in shape]
    return f"[{','.join(each)}]" if each else ""


def type_text(port: Value) -> str:
    text = element_type(port.dtype) + (sizes(port.declared_shape) if port.has_rank else "[]")
    for wrapper in reversed(port.wrappers):
        text = f"{'seq' if wrapper == SEQUENCE else wrapper}({text})"
    return text


def ports(listed: Sequence[Value]) -> str:
    typed = (f"{type_text(p)} {_name(p.name)}" if p.dtype else _name(p.name) for p in listed)
    return f"({', '.join(typed)})"


def _numbers(array: Array) -> str:
    """As a TensorProto holds them, which for a 16-bit float is its bits."""
    number = type_number(array.dtype.name)
    proto = helper.make_tensor("", number, array.shape, array.ravel())
    return f"{{{', '.join(map(repr, getattr(proto, helper.tensor_dtype_to_field(number))))}}}"


def _value(value: Any) -> str:
    if isinstance(value, Graph):
        return f"graph {subgraph(value)}"
    if isinstance(value, Value):
        return type_text(value)
    if isinstance(value, dict):
        array = tensor_attribute.to_array(value)
        return f"{element_type(array.dtype.name)}{sizes(array.shape)} {_numbers(array)}"
    if isinstance(value, list):
        # The first entry decides the type of the list.
        floating = any(isinstance(entry, float) for entry in value)
        return f"[{', '.join(_value(float(v) if floating else v) for v in value)}]"
    if isinstance(value, str):
        return _string(value)
    return str(int(value) if isinstance(value, bool) else value)


def node_text(node: Node, *, with_tensors: bool = False) -> str:
    left_out = type(None) if with_tensors else dict | None
    stated = {k: v for k, v in node.attributes.items() if not isinstance(v, left_out)}
    options = ", ".join(f"{name}={_value(value)}" for name, value in stated.items())
    # The parser takes a last name that is empty only in quotes.
    inputs = [*(name and _name(name) for name in node.inputs[:-1]), *map(_name, node.inputs[-1:])]
    results = ", ".join(map(_name, node.outputs))
    return f"{results} = {node.op}{f'<{options}>' if options else ''}({', '.join(inputs)})"


def subgraph(graph: Graph) -> str:
    """On one line, with its constants and without a name."""
    constants = ", ".join(
        f"{element_type(a.dtype.name)}{sizes(a.shape)} {_name(name)} = {_numbers(a)}"
        for name, a in graph.constant_arrays().items()
    )
    head = f"{ports([t for t in graph.inputs if not t.constant])} => {ports(graph.outputs)}"
    nodes = "  ".join(node_text(node, with_tensors=True) for node in graph.nodes)
    return f"{head} {f'<{constants}> ' if constants else ''}{{ {nodes} }}"
