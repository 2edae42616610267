"""A standalone script for a finding: it needs only NumPy and the engine."""

import inspect
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx

from opconform.judge.readings import agree
from opconform.model import recipes
from opconform.model.case import Case, Input
from opconform.model.data import Array, Data, data_key, node_readings, tensors_of
from opconform.model.finding import Finding
from opconform.model.result import Engine, Result, Verdict
from opconform.report import wording
from opconform.report.render import render
from opconform.run import onnx_model
from opconform.run.session import Limits
from opconform_engines import adapter
from opconform_engines.pytorch.translate import translate
from opconform_reference import Output, Reading
from opconform_reference.bounds import is_float
from opconform_reference.disputes import DISPUTES

WRITTEN_ELEMENTS = 2048


@dataclass(frozen=True)
class Section:
    """One case in a script. `expected` is source: what is allowed, under each reading's name."""

    case: Case
    arrays: dict[str, str]
    program: Any
    output: int
    dtype: str
    expected: dict[str, str]
    may_refuse: bool
    shape: tuple[int, ...] | None
    cells: Sequence[int]
    is_exact: bool


def _literal(array: Array, dtype: str | None = None, digits: int | None = None) -> str:
    kind = f', "{dtype}"' if dtype else ""
    if not array.size:
        return f"np.zeros({array.shape}{kind})"
    values = re.sub(r"(inf|nan)", r"np.\1", wording.nested(array, digits))
    return f"np.array({values}{kind})"


def _input(case: Case, tensor: Input, array: Array, data: Data, engine: Engine) -> str:
    """PyTorch comes without ml_dtypes, so its small types start as float32."""
    dtype = (
        tensor.dtype if engine.reads_onnx or adapter.Tensor.is_native(tensor.dtype) else "float32"
    )
    if array.size <= WRITTEN_ELEMENTS or not tensor.data:
        return _literal(array, dtype)
    arguments = (tensor.data, dtype, tensor.shape, data_key(case, tensor), data == Data.EXACT)
    return f"make_data{arguments!r}"


def _rounded_up(bound: Array) -> Array:
    """To two digits, with room for the digits that the expected value loses in print."""
    with np.errstate(all="ignore"):
        step = 10.0 ** (np.floor(np.log10(bound)) - 1)
        return np.where(
            (bound > 0) & np.isfinite(bound), np.ceil(bound * 1.01 / step) * step, bound
        )


def _expected(output: Output, result: Result, cells: Sequence[int]) -> str:
    """The tolerance, then each value that an element may have."""

    def part(array: Any) -> Array:
        whole = np.broadcast_to(array, output.value.shape)
        return whole.ravel()[list(cells)] if cells else whole

    bound = part(output.limits.bound)
    largest = float(bound.max(initial=0))
    # One number reads best, but only if the fault is well beyond it.
    gap = (
        result.judgement.gap
        if result.verdict in (Verdict.WRONG_VALUE, Verdict.IMPRECISE)
        else math.inf
    )
    uniform = math.isfinite(largest) and (largest * 1.5 < gap or not largest)
    rounded = _rounded_up(bound) if is_float(output.dtype) else bound + 1e-6 * (bound > 0)
    digits = 2 if is_float(output.dtype) else 9
    tolerance = (
        f"{rounded.max(initial=0):.{digits}g}" if uniform else _literal(rounded, None, digits)
    )
    exact_type = output.value.dtype == output.dtype and not largest
    values = [
        _literal(part(value), None, None if output.dtype == np.float64 or exact_type else 10)
        for value in (output.value, *output.limits.also)
    ]
    if exact_type and is_float(output.dtype):
        values = [_literal(part(output.value).astype(np.float64))]
    return f"({tolerance}, {', '.join(values)})"


def _named_readings(
    finding: Finding, result: Result, readings: list[Reading]
) -> dict[str, Reading]:
    if finding.contrast is None:
        chosen = wording.distinct(readings, result.judgement.output)
        return {wording.reading_name(reading.choices): reading for reading in chosen}
    # Both cases must fit one reading of the dispute; on any other, the engine keeps its own.
    dispute = finding.smallest.mixed[0]
    own = min(result.by_reading, key=lambda judgement: judgement.verdict.severity).choices
    return {
        f"{dispute}={name}": next(r for r in readings if agree(r.choices, {**own, dispute: name}))
        for name in DISPUTES[dispute].readings
    }


def _section(finding: Finding, result: Result, engine: Engine) -> Section:
    case, data, number = result.case, result.judgement.data or Data.EXACT, result.judgement.output
    tensors, (node,) = tensors_of(case, data), case.nodes
    arrays = {t.name: _input(case, t, tensors[t.name], data, engine) for t in case.inputs}
    program = None
    if not engine.reads_onnx:
        given = {name: adapter.Tensor.of(array) for name, array in tensors.items()}
        wanted = [output.name for output in case.outputs]
        program = translate(
            adapter.Node(**vars(node)), case.opset, given, wanted, engine.settings["layout"]
        )
    named = (
        {} if case.invalid else _named_readings(finding, result, list(node_readings(case, tensors)))
    )
    if result.mixed and finding.contrast is None:
        named = {
            n: r for n, r in named.items() if agree(r.choices, result.judgement.choices)
        } or named
    outputs = {name: r.outputs[number] if r.outputs else None for name, r in named.items()}
    first = next(filter(None, outputs.values()), None)
    large = first is not None and first.value.size > WRITTEN_ELEMENTS
    cells = (result.judgement.cells or range(8)) if large else ()
    if large:
        outputs = {
            n: o
            for n, o in outputs.items()
            if not o or not first or o.value.shape == first.value.shape
        }
    return Section(
        case=case,
        arrays=arrays,
        program=program,
        output=number,
        dtype=case.outputs[number].dtype,
        expected={
            name: _expected(o, result, cells) if o else "None" for name, o in outputs.items()
        },
        may_refuse=bool(case.invalid) or None in outputs.values(),
        shape=first.value.shape if first and large else None,
        cells=list(cells),
        is_exact=all(
            not o or not (np.any(o.limits.bound) or o.limits.also) for o in outputs.values()
        ),
    )


def script(finding: Finding, engine: Engine, title: str, limits: Limits) -> str:
    shown = [finding.smallest, *([finding.contrast] if finding.contrast else [])]
    sections = [_section(finding, result, engine) for result in shown]
    generates = any(
        source.startswith("make_data") for s in sections for source in s.arrays.values()
    )
    dtypes = {port.dtype for s in sections for port in (*s.case.inputs, *s.case.outputs)}
    return render(
        "script.py",
        title=title,
        engine=engine,
        sections=sections,
        make_data=inspect.getsource(recipes.make_data) if generates else None,
        small_types=not all(map(adapter.Tensor.is_native, dtypes)),
        is_native=adapter.Tensor.is_native,
        element_type=lambda dtype: onnx.TensorProto.DataType.Name(onnx_model.element_type(dtype)),
        ir_version=onnx_model.ir_version,
        attribute=lambda value: (
            re.sub(r"\b(inf|nan)\b", r"np.\1", repr(value))
            if not isinstance(value, str)
            else repr(value)
        ),
        seconds=limits.seconds if finding.verdict == Verdict.TIMEOUT else None,
        mebibytes=limits.mebibytes if "out of memory" in finding.message else None,
    )
