"""A standalone script for a finding: it needs only NumPy and the engine."""

import math
import pkgutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from opconform.engines import registry
from opconform.engines.session import ResourceLimits
from opconform.graph.graph import Value
from opconform.graph.signature import type_number
from opconform.graph.tensors import Array, Tensors
from opconform.model import recipes
from opconform.model.case import Case
from opconform.model.data import Data, data_key, tensors_of
from opconform.model.finding import Finding
from opconform.model.result import Engine, Judgement, Result, Verdict
from opconform.oracle.expected import case_readings
from opconform.oracle.readings import agree
from opconform.scripts import literals, wording
from opconform.scripts.render import render
from opconform_engines import adapter, catalog
from opconform_engines.native.program import Program, Translate
from opconform_reference import Output
from opconform_reference.bounds import copied
from opconform_reference.disputes import DISPUTES

WRITTEN_ELEMENTS = 2048
FLAKY_CALLS = 100
_PLAIN_SCRIPT = {
    "seconds": None,
    "mebibytes": None,
    "stray": False,
    "is_missing": False,
    "calls_made": 1,
}


@dataclass(frozen=True)
class Section:
    """One case in a script. `expected` has source for each reading, or None for a refusal.

    Of an output too large to write out, only the `shape` and some `cells` are checked. One whose
    order along an axis is free is sorted first: `sorted_by` has that axis and the output to go by.
    """

    case: Case
    arrays: dict[str, str]
    program: Program | None
    output: int
    expected: dict[str, tuple[str, str] | None]
    shape: tuple[int, ...] | None
    cells: Sequence[int]
    is_exact: bool
    has_alternatives: bool
    has_free_cells: bool
    signed_zeros: Sequence[int] = ()
    sorted_by: tuple[int, int] | None = None

    def of_output(self, output: int) -> "Section":
        return replace(self, output=output)

    @property
    def dtype(self) -> str:
        return self.case.outputs[self.output].dtype

    @property
    def position(self) -> int:
        """Of the output among the node's, where some may be left out."""
        return self.case.nodes[0].outputs.index(self.case.outputs[self.output].name)

    @property
    def may_refuse(self) -> bool:
        return None in self.expected.values()

    @property
    def header(self) -> str:
        return literals.model_header(self.case)

    @property
    def graph(self) -> str:
        return literals.graph(self.case)

    @property
    def tensor_attributes(self) -> dict[str, str]:
        return literals.tensor_attributes(self.case)

    @property
    def fed(self) -> list[Value]:
        return [tensor for tensor in self.case.inputs if not tensor.constant]

    @property
    def constants(self) -> list[str]:
        return [tensor.name for tensor in self.case.inputs if tensor.constant]


def input_source(case: Case, tensor: Value, array: Array, data: Data, engine: Engine) -> str:
    """PyTorch comes without ml_dtypes, so its small types start as float32."""
    as_it_is = engine.name != "torch" or adapter.Tensor.is_native(tensor.dtype)
    dtype = tensor.dtype if as_it_is else "float32"
    if array.size <= WRITTEN_ELEMENTS or tensor.data not in recipes.RECIPES or not as_it_is:
        return literals.array(array, dtype)
    arguments = (tensor.data, dtype, tensor.shape, data_key(case, tensor), data == Data.EXACT)
    return f"make_data{arguments!r}"


def _allowed(dispute: str | None, result: Result, tensors: Tensors) -> dict[str, Output | None]:
    """What the script accepts for the output in question, by reading."""
    number = result.judgement.output
    readings = [] if result.case.invalid else list(case_readings(result.case, tensors))
    if dispute:
        # Both cases must fit one reading of the dispute; on any other, the engine keeps its own.
        own = min(result.by_reading, key=lambda judgement: judgement.verdict.severity).choices
        named = {
            name: next(r for r in readings if agree(r.choices, {**own, dispute: name}))
            for name in DISPUTES[dispute].readings
        }
    else:
        if result.is_arguable:
            readings = [r for r in readings if agree(r.choices, result.judgement.choices)]
        named = {wording.reading_name(r.choices): r for r in wording.distinct(readings, number)}
    return {name: r.outputs[number] if r.outputs else None for name, r in named.items()}


def _sorted(result: Result, tensors: Tensors) -> tuple[Output, tuple[int, int]]:
    """An output whose order is free, sorted by the output that it depends on, or else by itself."""
    outputs, number = (
        next(case_readings(result.case, tensors)).outputs or (),
        result.judgement.output,
    )
    output = outputs[number]
    axis, depends = output.any_order or 0, output.depends
    for position, other in enumerate(outputs):
        if depends and other is depends.leader:
            return depends.given(np.sort(other.value, axis)), (axis, position)
    return copied(np.sort(output.value, axis)), (axis, number)


def is_translated(engine: Engine) -> bool:
    return catalog.translator(registry.entry(engine.name), engine.settings) is not None


def _program(case: Case, tensors: Tensors, engine: Engine) -> Program | None:
    name = catalog.translator(registry.entry(engine.name), engine.settings)
    if name is None:
        return None
    translate: Translate = pkgutil.resolve_name(name)
    given = {name: adapter.Tensor.of(array) for name, array in tensors.items()}
    wanted = [output.name for output in case.outputs]
    node = adapter.Node(**case.nodes[0].to_json())
    return translate(node, case.opset, given, wanted, engine.settings)


def lines(case: Case, engine: Engine) -> list[str]:
    """What the adapter of an engine that `is_translated` runs for a case."""
    program = _program(case, tensors_of(case, Data.EXACT), engine)
    return program.lines if program else []


def _signed_zeros(output: Output) -> list[int]:
    zeros = output.limits.signed & (output.value.astype(np.float64) == 0)
    return list(np.flatnonzero(zeros).tolist())


def section_of(result: Result, engine: Engine, dispute: str | None = None) -> Section:
    """With a `dispute`, it is one of two sections that must agree on a reading."""
    case, judgement = result.case, result.judgement
    data = judgement.data or Data.EXACT
    tensors = tensors_of(case, data)
    allowed = _allowed(dispute, result, tensors)
    first = next(filter(None, allowed.values()), None)
    shape = first.value.shape if first and first.value.size > WRITTEN_ELEMENTS else None
    sorted_by = None
    if first and first.any_order is not None:
        first, sorted_by = _sorted(result, tensors)
        allowed, shape = dict.fromkeys(allowed, first), None
    cells = list(judgement.cells or range(8)) if shape else []
    if shape:
        allowed = {name: o for name, o in allowed.items() if not o or o.value.shape == shape}
    limits = [output.limits for output in allowed.values() if output]
    stacked = any(limit.also for limit in limits)
    gap = judgement.gap if result.verdict in (Verdict.WRONG_VALUE, Verdict.IMPRECISE) else math.inf
    # With several readings, the gap to one of them says nothing of the others.
    gap = gap if len(allowed) == 1 else 0.0 if result.verdict == Verdict.IMPRECISE else gap
    return Section(
        case=case,
        arrays={t.name: input_source(case, t, tensors[t.name], data, engine) for t in case.inputs},
        program=_program(case, tensors, engine),
        output=judgement.output,
        expected={
            name: literals.expected(output, cells, gap, stacked=stacked) if output else None
            for name, output in allowed.items()
        },
        shape=shape,
        cells=cells,
        is_exact=not any(np.any(limit.bound) for limit in limits),
        has_alternatives=stacked,
        has_free_cells=any(np.isinf(limit.bound).any() for limit in limits),
        signed_zeros=_signed_zeros(first) if first and not (shape or stacked) else (),
        sorted_by=sorted_by,
    )


def render_sections(
    template: str, sections: Sequence[Section], engine: Engine, **names: Any
) -> str:
    sources = (source for section in sections for source in section.arrays.values())
    generates = any(source.startswith("make_data") for source in sources)
    dtypes = {tensor.dtype for section in sections for tensor in section.case.inputs}
    dtypes |= {tensor.dtype for section in sections for tensor in section.case.outputs}
    return render(
        template,
        engine=engine,
        entry=registry.entry(engine.name),
        kind=engine.name if engine.name in catalog.ENGINES else "plugin",
        sections=sections,
        make_data=literals.function(recipes.__name__, "make_data") if generates else None,
        writer=partial(literals.function, "opconform_engines.flatbuffer.writer", "write_model"),
        resolvers=catalog.LITERT_RESOLVERS,
        small_types=not all(map(adapter.Tensor.is_native, dtypes)),
        is_native=adapter.Tensor.is_native,
        element_type=type_number,
        **{**_PLAIN_SCRIPT, **names},
    )


def script(finding: Finding, engine: Engine, title: str, limits: ResourceLimits) -> str:
    shown = [finding.smallest, *([finding.contrast] if finding.contrast else [])]
    dispute = finding.smallest.mixed[0] if finding.contrast else None
    return render_sections(
        "scripts/script.py",
        [section_of(result, engine, dispute) for result in shown],
        engine,
        title=title,
        is_fault=True,
        stray=finding.stray,
        is_missing=finding.verdict == Verdict.UNSUPPORTED,
        calls_made=FLAKY_CALLS if finding.flaky else 1,
        seconds=limits.seconds if finding.verdict == Verdict.TIMEOUT else None,
        mebibytes=limits.mebibytes if "out of memory" in finding.message else None,
    )


def _plain_section(case: Case, engine: Engine) -> Section:
    return section_of(Result(case, engine.label, Judgement(Verdict.PASS)), engine)


def example_script(case: Case, engine: Engine, title: str) -> str:
    """For a case that passes."""
    return render_sections(
        "scripts/script.py", [_plain_section(case, engine)], engine, title=title, is_fault=False
    )


def call(case: Case, engine: Engine) -> str:
    """Only the lines of a script that call the engine."""
    return render_sections("scripts/call.py", [_plain_section(case, engine)], engine)
