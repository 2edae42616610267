"""Judging an engine against stored outputs, with the reference's bounds where it has them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from opconform.engines.session import Call, Session
from opconform.examine import flaky
from opconform.generate.stored_cases import DataSet, StoredCase
from opconform.graph.tensors import Array
from opconform.model.case import Case
from opconform.model.result import Judgement, Result, Verdict
from opconform.oracle.compare import compare, judge_valid, narrowed
from opconform.oracle.evaluation import node_readings, optional_part
from opconform.oracle.readings import best_result
from opconform_reference import (
    InvalidNodeError,
    Limits,
    Output,
    Reading,
    UndefinedResultError,
    UnknownOperatorError,
)
from opconform_reference.core import unknown_opset
from opconform_reference.dtypes import is_float

ONNX_RTOL, ONNX_ATOL = 1e-3, 1e-7
ONNX_TOLERANCE = f"ONNX's tolerance (rtol {ONNX_RTOL:g}, atol {ONNX_ATOL:g})"


@dataclass(frozen=True)
class _Yardstick:
    readings: Sequence[Reading]
    note: str


def _with_onnx_tolerance(stored: Array) -> Output:
    if not (is_float(stored.dtype) or stored.dtype.kind == "c"):
        return Output(stored, stored.dtype)
    # ONNX's own runner allows bfloat16 two steps.
    rtol = 2**-6 if stored.dtype.name == "bfloat16" else ONNX_RTOL
    size = np.abs(stored if stored.dtype.kind == "c" else stored.astype(np.float64))
    bound = np.where(np.isfinite(size), ONNX_ATOL + rtol * size, 0.0)
    return Output(stored, stored.dtype, lambda: Limits(bound, bound))


def _with_limits_of(stored: Array, computed: Output) -> Output:
    """The stored value as the target, with the error that the same arithmetic may have."""
    if stored.shape != computed.value.shape or stored.dtype != computed.dtype:
        return _with_onnx_tolerance(stored)
    return Output(stored, stored.dtype, lambda: replace(computed.limits, also=(), tipped=()))


def _is_stored(reading: Reading, stored: Sequence[Array]) -> bool:
    """Stored values are often rounded to a few digits, so ONNX's tolerance counts too."""
    if reading.outputs is None:
        return False
    loose = list(map(_with_onnx_tolerance, stored))
    verdicts = (
        compare(stored, reading.outputs),
        compare([o.stored() for o in reading.outputs], loose),
    )
    return any(judgement.verdict == Verdict.PASS for judgement in verdicts)


def _yardstick(case: Case, data: DataSet) -> _Yardstick:
    def alone(outputs: Sequence[Output]) -> list[Reading]:
        return [Reading({}, outputs, {}, (), optional_part(case))]

    loose = alone(list(map(_with_onnx_tolerance, data.outputs)))
    if reason := unknown_opset(case.opset):
        return _Yardstick(loose, f"judged with {ONNX_TOLERANCE}: {reason}")
    if len(case.nodes) != 1:
        return _Yardstick(loose, f"judged with {ONNX_TOLERANCE}: bounds are for one node")
    try:
        readings = list(node_readings(case, data.tensors))
    except (InvalidNodeError, UndefinedResultError, UnknownOperatorError) as error:
        return _Yardstick(loose, f"judged with {ONNX_TOLERANCE}: {error}")
    except (LookupError, TypeError, ValueError):
        return _Yardstick(loose, f"judged with {ONNX_TOLERANCE}: the node does not fit its schema")
    matching = [reading for reading in readings if _is_stored(reading, data.outputs)]
    computed = narrowed(data.outputs, (matching or readings)[0].outputs or ())
    as_stored = list(map(_with_limits_of, data.outputs, computed))
    if not matching:
        return _Yardstick(alone(as_stored), "the stored output is not the reference's")
    others = [reading for reading in readings if all(reading is not m for m in matching)]
    return _Yardstick([*matching, *others, replace(matching[0], outputs=as_stored)], "")


def _result(stored: StoredCase, data: DataSet, yardstick: _Yardstick, session: Session) -> Result:
    case, engine = stored.case, session.engine
    too_new = unknown_opset(case.opset)
    if too_new and not engine.reads_onnx:
        # Our translation for such an engine would follow an older text.
        return Result(case, engine.label, Judgement(Verdict.NOT_RUN, too_new))
    outcome = session.run([Call(case, data.tensors, stored.model)])[0]
    judged = [judge_valid(outcome, reading) for reading in yardstick.readings]
    result = best_result(case, engine.label, judged)
    note = yardstick.note if result.verdict.is_computed else too_new or outcome.console
    return replace(result, workarounds=outcome.workarounds, declared=outcome.declared, note=note)


def replay(stored: StoredCase, sessions: Sequence[Session]) -> list[Result]:
    """Each folder stands alone: any reading passes, whichever the engine takes elsewhere."""
    case = stored.case
    if stored.obstacle:
        skipped = Judgement(Verdict.NOT_RUN, stored.obstacle)
        return [Result(case, session.engine.label, skipped) for session in sessions]
    found: list[list[Result]] = [[] for _ in sessions]
    for data in stored.data_sets:
        yardstick = _yardstick(case, data)
        for session, results in zip(sessions, found, strict=True):
            run = partial(_result, stored, data, yardstick, session)
            results.append(flaky.with_reruns(run(), session, run))
    return [max(results, key=lambda result: result.verdict.severity) for results in found]
