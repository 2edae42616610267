"""Tensors, expected values and graphs as source text for a script."""

import ast
import importlib.util
import json
import math
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from opconform.graph import tensor_attribute, writing
from opconform.graph.signature import type_number
from opconform.graph.tensors import Array
from opconform.model.case import Case
from opconform.scripts import wording
from opconform_reference import Output
from opconform_reference.dtypes import is_float


def array(values: Array, dtype: str | None = None, digits: int | None = None) -> str:
    kind = f', "{dtype}"' if dtype else ""
    if not values.size:
        return f"np.zeros({values.shape}{kind})"
    text = re.sub(r"(inf|nan)", r"np.\1", wording.nested(values, digits))
    return f"np.array({text}{kind})"


def _rounded_up(bound: Array) -> Array:
    """To two digits, with room for the digits that the expected value loses in print."""
    with np.errstate(all="ignore"):
        step = 10.0 ** (np.floor(np.log10(bound)) - 1)
        rounded = np.ceil(bound * 1.01 / step) * step
    # The step of a subnormal bound is zero.
    return np.where(np.isfinite(rounded), np.maximum(rounded, bound), bound)


def expected(output: Output, cells: Sequence[int], gap: float, *, stacked: bool) -> tuple[str, str]:
    """The values and their tolerance, at `cells` or everywhere. The fault is `gap` wide.

    If `stacked`, the first axis of the values lists what each element may be.
    """

    def part(whole: Any) -> Array:
        full = np.broadcast_to(whole, output.value.shape)
        return full.ravel()[list(cells)] if cells else full

    bound, floating = part(output.limits.bound), is_float(output.dtype)
    largest = float(bound.max(initial=0))
    rounded, digits = (_rounded_up(bound), 2) if floating else (bound + 1e-6 * (bound > 0), 9)
    # One number reads best, but only if the fault is well beyond it.
    if math.isfinite(largest) and (largest * 1.5 < gap or not largest):
        tolerance = f"{rounded.max(initial=0):.{digits}g}"
    else:
        tolerance = array(rounded, None, digits)
    values = part(output.value)
    if stacked:
        values = np.stack(
            [values, *(part(other).astype(values.dtype) for other in output.limits.also)]
        )
    if output.value.dtype != output.dtype:
        return array(values, None, 10), tolerance
    large = values.dtype == np.uint64
    return array(
        values.astype(np.float64) if floating else values, "uint64" if large else None
    ), tolerance


def model_header(case: Case) -> str:
    return f'<ir_version: {writing.ir_version(case.opset)}, opset_import: ["" : {case.opset}]>'


def graph(case: Case) -> str:
    """The case in ONNX's text syntax, without its initializers and tensor attributes."""

    def port(name: str, dtype: str, sizes: Sequence[object]) -> str:
        kind = onnx.TensorProto.DataType.Name(type_number(dtype)).lower()
        return f"{kind}[{','.join(map(str, sizes))}] {name}" if sizes else f"{kind} {name}"

    def value(given: Any) -> str:
        return (
            json.dumps(given).replace("Infinity", "inf")
            if isinstance(given, str | list)
            else repr(given)
        )

    (node,) = case.nodes
    inputs = ", ".join(port(t.name, t.dtype, t.shape) for t in case.inputs if not t.constant)
    outputs = ", ".join(port(t.name, t.dtype, "?" * t.rank) for t in case.outputs)
    plain = {name: given for name, given in node.attributes.items() if not isinstance(given, dict)}
    options = ", ".join(f"{name}={value(given)}" for name, given in plain.items())
    results = ", ".join(name or '""' for name in node.outputs)
    call = f"{node.op}{f'<{options}>' if options else ''}({', '.join(node.inputs)})"
    return f"case ({inputs}) => ({outputs}) {{ {results} = {call} }}"


def tensor_attributes(case: Case) -> dict[str, str]:
    def source(tensor: tensor_attribute.TensorAttribute) -> str:
        values = f"from_array({array(tensor_attribute.stored_values(tensor), tensor['dtype'])})"
        if "indices" not in tensor:
            return values
        indices = f'from_array(np.array({tensor["indices"]}, "int64"))'
        return f"onnx.helper.make_sparse_tensor({values}, {indices}, {tensor['shape']})"

    return {name: source(v) for name, v in case.attributes.items() if isinstance(v, dict)}


@cache
def function(module: str, name: str) -> str:
    """One of our functions, without its annotations. Its module is read, and not imported."""
    found = importlib.util.find_spec(module)
    assert found and found.origin
    body = ast.parse(Path(found.origin).read_text(encoding="utf-8")).body
    tree = next(node for node in body if isinstance(node, ast.FunctionDef) and node.name == name)
    if summary := ast.get_docstring(tree):
        tree.body[0] = ast.Expr(ast.Constant(summary.splitlines()[0]))
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return ast.unparse(tree).replace("\n\n", "\n")
