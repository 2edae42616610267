"""Tensors, expected values and graphs as source text for a script."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from opconform.graph import tensor_attribute, text, writing
from opconform.graph.graph import Graph, Value
from opconform.graph.tensors import Array
from opconform.model import patterns, recipes
from opconform.model.data import Data, tensor_of
from opconform.scripts import wording
from opconform_reference import Output
from opconform_reference.dtypes import is_float

WRITTEN_ELEMENTS = 2048


def array(values: Array, dtype: str | None = None, digits: int | None = None) -> str:
    kind = f', "{dtype}"' if dtype else ""
    if not values.size:
        return f"np.zeros({values.shape}{kind})"
    numbers = re.sub(r"(inf|nan)", r"np.\1", wording.nested(values, digits))
    return f"np.array({numbers}{kind})"


def input_array(tensor: Value, key: str | int, data: Data, written: int = WRITTEN_ELEMENTS) -> str:
    """One of more than `written` elements is made by a call, where that can be done."""
    is_large, is_given = tensor.size > written, tensor.stored or tensor.values is not None
    recipe, _, laid = str(tensor.data).partition("+")
    if is_large and not is_given and recipe in recipes.RECIPES:
        made = f"make_data{(recipe, tensor.dtype, tensor.shape, key, data == Data.EXACT)!r}"
        if not laid:
            return made
        pattern, numbers, axes = patterns.parsed(laid)
        rest = [pattern.function.__name__, *map(repr, (*pattern.arguments, *numbers))]
        return f"lay({made}, {axes}, {key}, {', '.join(rest)})"
    values = tensor_of(tensor, key, data)
    period = values.ravel()[:2]
    if is_large and np.resize(period, values.shape).tobytes() == values.tobytes():
        return f"np.resize({array(period, tensor.dtype)}, {tensor.shape})"
    return array(values, tensor.dtype)


def plain(value: Any) -> str:
    """What JSON can hold, with its infinities and NaN."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key!r}: {plain(entry)}" for key, entry in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(plain, value))}]"
    is_special = isinstance(value, float) and not math.isfinite(value)
    return f'float("{value}")' if is_special else repr(value)


def _rounded_up(bound: Array) -> Array:
    """To two digits, with room for the digits that the expected value loses in print."""
    with np.errstate(all="ignore"):
        step = 10.0 ** (np.floor(np.log10(bound)) - 1)
        rounded = np.ceil(bound * 1.01 / step) * step
    # The step of a subnormal bound is zero.
    return np.where(np.isfinite(rounded), np.maximum(rounded, bound), bound)


def tolerance(bound: Array, floating: bool, gap: float) -> str:
    """One number reads best, but only if the fault, which is `gap` wide, is well beyond it."""
    largest = float(bound.max(initial=0))
    rounded, digits = (_rounded_up(bound), 2) if floating else (bound + 1e-6 * (bound > 0), 9)
    if math.isfinite(largest) and (largest * 1.5 < gap or not largest):
        return f"{rounded.max(initial=0):.{digits}g}"
    return array(rounded, None, digits)


def expected(output: Output, cells: Sequence[int], gap: float, *, stacked: bool) -> tuple[str, str]:
    """The values and their tolerance, at `cells` or everywhere. The fault is `gap` wide.

    If `stacked`, the first axis of the values lists what each element may be.
    """

    def part(whole: Any) -> Array:
        full = np.broadcast_to(whole, output.value.shape)
        return full.ravel()[list(cells)] if cells else full

    floating = is_float(output.dtype)
    bound = part(output.limits.bound)
    # The smallest size of a drift is only just beyond its bound, which rounding up would undo.
    is_close = floating and bool(((bound < gap) & (gap <= 1.01 * _rounded_up(bound))).any())
    atol = array(bound) if is_close else tolerance(bound, floating, gap)
    values = part(output.value)
    if stacked:
        values = np.stack(
            [values, *(part(other).astype(values.dtype) for other in output.limits.also)]
        )
    if output.value.dtype != output.dtype:
        return array(values, None, None if is_close else 10), atol
    large = values.dtype == np.uint64
    values = values.astype(np.float64) if floating else values
    return array(values, "uint64" if large else None), atol


def onnx_text(graph: Graph) -> list[str]:
    """The lines of a model in ONNX's syntax, without its initializers and tensor attributes."""
    opset, nodes = graph.opset, list(map(text.node_text, graph.nodes))
    imports = ", ".join(f'"{d}" : {n}' for d, n in writing.opset_imports(graph).items())
    header = f"<ir_version: {writing.ir_version(opset)}, opset_import: [{imports}]>"
    inputs = text.ports([t for t in graph.inputs if not t.constant])
    outputs = text.ports(
        [Value.of_rank(t.name, t.dtype, t.rank, t.wrappers) for t in graph.outputs]
    )
    ports = f"case {inputs} => {outputs}"
    if len(nodes) == 1 and not graph.has_subgraphs:
        return [header, f"{ports} {{ {nodes[0]} }}"]
    return [header, f"{ports} {{", *(f"  {node}" for node in nodes), "}"]


def tensor_attributes(graph: Graph) -> list[tuple[int, str, str]]:
    """For each: the number of its node, its name and its value."""

    def source(tensor: tensor_attribute.TensorAttribute) -> str:
        values = f"from_array({array(tensor_attribute.stored_values(tensor), tensor['dtype'])})"
        if "indices" not in tensor:
            return values
        indices = f'from_array(np.array({tensor["indices"]}, "int64"))'
        return f"onnx.helper.make_sparse_tensor({values}, {indices}, {tensor['shape']})"

    return [
        (number, name, source(value))
        for number, node in enumerate(graph.nodes)
        for name, value in node.attributes.items()
        if isinstance(value, dict)
    ]
