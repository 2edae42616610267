"""What a script accepts as the output of a case."""

import math
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from opconform.model.case import Case
from opconform.model.data import data_of, tensors_of
from opconform.model.result import Result, Verdict
from opconform.oracle.compare import parts_of
from opconform.oracle.expected import case_readings
from opconform.oracle.readings import agree
from opconform.scripts import literals, wording
from opconform_reference import Output, Reading
from opconform_reference.bounds import copied
from opconform_reference.containers import CONTAINERS, EmptyOptional
from opconform_reference.disputes import DISPUTES

LARGE_SWEPT_CASE = 512
WRITTEN_IN_LARGE_CASE = 32


@dataclass(frozen=True)
class Accepted:
    """`entries` has source for the values and the tolerance of each reading, or None for a refusal.

    Of an output too large to write out, only the `shape` and some `cells` are checked. One whose
    order along an axis is free is sorted first: `sorted_by` has that axis and the output to go by.
    One that is bound by the number in another output, its `leader`, has an entry for each number.

    The other elements of a large output have a `checksum` if they are sorted, as the judgement's
    cells then mean nothing. Two right outputs differ by at most `spread`, if that is known.
    `written` is the most elements of a tensor that the script writes out.

    The values of a `container` are None for an empty optional. For a sequence they are a list with
    the shape, the cells that are checked, their values and their tolerance for each tensor.
    """

    entries: Mapping[str, tuple[str, str] | None]
    shape: tuple[int, ...] | None
    cells: Sequence[int]
    is_exact: bool
    has_alternatives: bool
    has_free_cells: bool
    signed_zeros: Sequence[int]
    sorted_by: tuple[int, int] | None
    leader: int | None
    checksum: int | None
    spread: float | None
    written: int
    container: bool = False

    @property
    def may_refuse(self) -> bool:
        return None in self.entries.values()

    @property
    def is_plain(self) -> bool:
        """Whether one output of one call is checked, against one set of values."""
        is_single = len(self.entries) == 1 and not self.may_refuse
        return is_single and self.leader is None and self.sorted_by is None and not self.container


def _allowed(result: Result, dispute: str | None) -> dict[str, Reading]:
    case, judgement = result.case, result.judgement
    tensors = tensors_of(case, data_of(case, judgement.data), judgement.run)
    readings = [] if case.invalid else list(case_readings(case, tensors))
    if dispute:
        # Both cases must fit one reading of the dispute; on any other, the engine keeps its own.
        own = min(result.by_reading, key=lambda judged: judged.verdict.severity).choices
        return {
            name: next(r for r in readings if agree(r.choices, {**own, dispute: name}))
            for name in DISPUTES[dispute].readings
        }
    if result.is_arguable:
        readings = [r for r in readings if agree(r.choices, judgement.choices)]
    distinct = wording.distinct(readings, judgement.output)
    return {wording.reading_name(reading.choices): reading for reading in distinct}


def _leader(outputs: Sequence[Output], output: Output) -> int | None:
    leader = output.depends and output.depends.leader
    return next((number for number, other in enumerate(outputs) if other is leader), None)


def _signed_zeros(output: Output, cells: Sequence[int]) -> list[int]:
    """As positions among the `cells`, if there are any."""
    zeros = (output.limits.signed & (output.value.astype(np.float64) == 0)).ravel()
    return list(np.flatnonzero(zeros[list(cells)] if cells else zeros).tolist())


def _written(case: Case, last: int, outputs: Sequence[Output]) -> int:
    """Beside a large tensor, a few thousand numbers would be most of the script."""
    inputs = (tensor for run in range(last + 1) for tensor in case.inputs_at(run))
    elements = sum(tensor.size for tensor in inputs) + sum(o.value.size for o in outputs)
    is_large = elements > (LARGE_SWEPT_CASE if case.swept else literals.WRITTEN_ELEMENTS)
    return WRITTEN_IN_LARGE_CASE if is_large else literals.WRITTEN_ELEMENTS


def _checksum(output: Output) -> int | None:
    """Only of an output that has one right value. The script has the same formula."""
    if output.limits.also or np.any(output.limits.bound):
        return None
    return zlib.crc32(np.nan_to_num(output.value.astype(float) + 0, nan=0.5).tobytes())


def _spread(allowed: Sequence[Output | None]) -> float | None:
    output = allowed[0] if len(allowed) == 1 else None
    if output is None or output.limits.also or output.depends:
        return None
    largest = float(np.max(output.limits.bound))
    return float(f"{2.2 * largest:.2g}") if math.isfinite(largest) else None


def _tensor_entry(output: Output, written: int, gap: float) -> str:
    """Of a large tensor, evenly spaced cells are checked, and a checksum where it has one."""
    size = output.value.size
    cells = np.linspace(0, size - 1, written // 4, dtype=int).tolist() if size > written else []
    values, atol = literals.expected(output, cells, gap, stacked=False)
    checksum = _checksum(output) if cells else None
    return f"({output.value.shape}, {cells or 'slice(None)'}, {values}, {atol}, {checksum})"


def _of_container(result: Result, allowed: Mapping[str, Output | None]) -> Accepted:
    judgement, outputs = result.judgement, {name: o for name, o in allowed.items() if o}
    written = _written(result.case, judgement.run, list(outputs.values())[:1])

    def source(output: Output) -> str:
        if isinstance(output.value, EmptyOptional):
            return "None"
        gap = judgement.gap or math.inf
        return f"[{', '.join(_tensor_entry(part, written, gap) for part in parts_of(output))}]"

    entries = {name: (source(output), "0") for name, output in outputs.items()}
    return Accepted(
        entries, None, (), False, False, False, (), None, None, None, None, written, True
    )


def accepted(result: Result, dispute: str | None = None) -> Accepted:
    """With a `dispute`, the case is one of two that must agree on a reading."""
    judgement, readings = result.judgement, _allowed(result, dispute)
    number = judgement.output
    allowed = {name: r.outputs[number] if r.outputs else None for name, r in readings.items()}
    outputs = next((r.outputs for r in readings.values() if r.outputs), ())
    first = outputs[number] if outputs else None
    if first and isinstance(first.value, CONTAINERS):
        return _of_container(result, allowed)
    key, sorted_by, leader = _leader(outputs, first) if first else None, None, None
    if first and (axis := first.any_order) is not None:
        if first.depends and key is not None:
            first, sorted_by = first.depends.given(np.sort(outputs[key].value, axis)), (axis, key)
        else:
            first, sorted_by = copied(np.sort(first.value, axis)), (axis, number)
        allowed = dict.fromkeys(allowed, first)
    elif first and first.depends and key is not None and len(allowed) == 1:
        leader, answers = key, (outputs[key].value, *outputs[key].limits.also)
        allowed = {str(int(answer.item())): first.depends.given(answer) for answer in answers}
    # The judgement's cells belong to the shape of the reading that the engine takes.
    taken = (r.outputs for r in readings.values() if agree(r.choices, judgement.choices))
    judged = next(filter(None, taken), outputs)
    written = _written(result.case, judgement.run, judged)
    is_large = first is not None and judged[number].value.size > written
    checksum = _checksum(first) if first and is_large and sorted_by else None
    shape = judged[number].value.shape if is_large and (checksum or not sorted_by) else None
    cells = list((not sorted_by and judgement.cells) or range(8)) if shape else []
    if shape:
        allowed = {name: o for name, o in allowed.items() if not o or o.value.shape == shape}
    has_first = first is not None and shape in (None, first.value.shape)
    limits = [output.limits for output in allowed.values() if output]
    stacked = any(limit.also for limit in limits)
    gap = judgement.gap if result.verdict in (Verdict.WRONG_VALUE, Verdict.IMPRECISE) else math.inf
    # With several readings, the gap to one of them says nothing of the others.
    gap = gap if len(allowed) == 1 else 0.0 if result.verdict == Verdict.IMPRECISE else gap
    return Accepted(
        entries={
            name: literals.expected(output, cells, gap, stacked=stacked) if output else None
            for name, output in allowed.items()
        },
        shape=shape,
        cells=cells,
        is_exact=not any(np.any(limit.bound) for limit in limits),
        has_alternatives=stacked,
        has_free_cells=any(np.isinf(limit.bound).any() for limit in limits),
        signed_zeros=_signed_zeros(first, cells) if first and has_first and not stacked else (),
        sorted_by=sorted_by,
        leader=leader,
        checksum=checksum or None,
        spread=_spread(list(allowed.values())) if shape and not sorted_by else None,
        written=written,
    )
