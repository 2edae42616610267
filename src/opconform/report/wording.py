"""Cases, values and findings in words."""

import json
import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from opconform.model.case import Case
from opconform.model.data import Array, Data, node_readings, tensors_of
from opconform.model.finding import Finding
from opconform.model.result import Result, Verdict
from opconform.report.records import Example, FindingRecord
from opconform_reference import Reading
from opconform_reference.disputes import DISPUTES
from opconform_reference.dtypes import is_float

SHOWN_ELEMENTS = 64
BY_CHANCE = "in some calls only (flaky)"
VERDICTS = {
    Verdict.WRONG_VALUE: "wrong values",
    Verdict.WRONG_SHAPE: "wrong shape",
    Verdict.WRONG_DTYPE: "wrong dtype",
    Verdict.IMPRECISE: "imprecise",
    Verdict.REFUSED: "refused",
    Verdict.ACCEPTED_INVALID: "accepts an invalid node",
    Verdict.UNSUPPORTED: "unsupported",
    Verdict.CRASH: "crashes",
    Verdict.TIMEOUT: "hangs",
}


def nested(array: Array, digits: int | None = None) -> str:
    """The values as nested lists: floats to `digits` digits, or else as few as their type needs."""

    def number(value: Any) -> str:
        if not is_float(array.dtype):
            return str(value)
        wide = float(value)
        if wide == 0:
            return "-0.0" if math.copysign(1, wide) < 0 else "0"
        if digits is not None or not math.isfinite(wide):
            return f"{wide:.{digits or 1}g}"
        short = str(value) if array.dtype.name in ("float16", "float32") else repr(wide)
        return short.removesuffix(".0")

    def walk(part: Any) -> str:
        return f"[{', '.join(map(walk, part))}]" if np.ndim(part) else number(part)

    return walk(array if array.ndim else array[()])


def tensor_text(array: Array, dtype: object = None) -> str:
    head = f"{dtype or array.dtype} {array.shape}"
    return f"{head} = {nested(array, 7)}" if 0 < array.size <= SHOWN_ELEMENTS else head


def call_text(op: str, opset: int, attributes: Mapping[str, Any]) -> str:
    options = ", ".join(f"{name}={json.dumps(value)}" for name, value in attributes.items())
    return f"{op}({options}) at opset {opset}"


def reading_name(choices: Mapping[str, str]) -> str:
    return ", ".join(f"{dispute}={reading}" for dispute, reading in choices.items())


def distinct(readings: Sequence[Reading], output: int) -> list[Reading]:
    """The first reading for each result that this output can have."""
    found: dict[object, Reading] = {}
    for reading in readings:
        value = reading.outputs[output].value if reading.outputs else None
        found.setdefault(None if value is None else (value.shape, value.tobytes()), reading)
    return list(found.values())


def actual_text(result: Result) -> str:
    judgement = result.judgement
    if judgement.actual is not None:
        return tensor_text(judgement.actual)
    if judgement.verdict == Verdict.PASS:
        return f"an error: {judgement.detail}" if judgement.detail else "as expected"
    if judgement.verdict in (Verdict.WRONG_VALUE, Verdict.IMPRECISE):
        return "other values"
    return (
        f"an error: {judgement.detail}"
        if judgement.verdict in (Verdict.REFUSED, Verdict.UNSUPPORTED)
        else judgement.detail
    )


def example(case: Case, data: Data | None, output: int, actual: str) -> Example:
    tensors = tensors_of(case, data or Data.EXACT)
    expected = [f"an error: it breaks {case.invalid}"]
    if not case.invalid:
        readings, expected = distinct(list(node_readings(case, tensors)), output), []
        for reading in readings:
            found = reading.outputs[output] if reading.outputs else None
            shown = tensor_text(found.value, found.dtype) if found else "an error"
            expected.append(
                f"{shown}  [{reading_name(reading.choices)}]" if len(readings) > 1 else shown
            )
    inputs = [
        f"{t.name}: {'constant ' * t.constant}{tensor_text(tensors[t.name])}" for t in case.inputs
    ]
    call = call_text(case.op, case.opset, case.attributes)
    call += f", output {case.outputs[output].name}" if len(case.outputs) > 1 else ""
    return Example(case=case.id, call=call, inputs=inputs, expected=expected, actual=actual)


def example_of(result: Result) -> Example:
    judgement = result.judgement
    actual = actual_text(result)
    if result.verdict == Verdict.PASS and result.reading:
        actual = f"as with {reading_name(result.reading)}"
    return example(result.case, judgement.data, judgement.output, actual)


def example_text(shown: Example) -> str:
    expected = [f"{'or' if n else 'expected'}:".ljust(10) + e for n, e in enumerate(shown.expected)]
    return "\n".join([shown.call, *shown.inputs, *expected, f"actual:   {shown.actual}"])


def requirements(finding: Finding) -> list[str]:
    """What the specification asks, beyond the expected value itself."""
    case = finding.smallest.case
    if case.invalid:
        return [f"The node breaks the constraint {case.invalid}, so it must be refused."]
    lines = []
    if finding.verdict == Verdict.IMPRECISE:
        lines.append(
            "ONNX names no precision. The result is off by more than rounding in its type."
        )
    for name in finding.smallest.mixed:
        options = " ".join(f"{key}: {meaning}" for key, meaning in DISPUTES[name].readings.items())
        lines.append(f"{DISPUTES[name].question} Either reading is right, but not both. {options}")
    if not finding.verdict.is_computed:
        lines.append(f"{case.op}-{case.opset} allows this node and defines its result.")
    return lines


def headline(finding: FindingRecord) -> str:
    if finding.flaky:
        node = f" on a node that breaks {finding.invalid}" if finding.invalid else ""
        return f"{VERDICTS[finding.verdicts[0]]}{node} {BY_CHANCE}"
    if finding.invalid and finding.verdicts[0] == Verdict.ACCEPTED_INVALID:
        return f"{VERDICTS[finding.verdicts[0]]}: {finding.when}"
    if finding.verdicts[0] == Verdict.UNSUPPORTED:
        return "the operator is missing"
    when = (
        "always"
        if finding.when == "true"
        else f"{'whenever' if finding.exact else 'when'} {finding.when}"
    )
    return f"{VERDICTS[finding.verdicts[0]]} {when}"


def evidence(finding: FindingRecord) -> str:
    run, fresh = finding.run, finding.fresh
    if finding.verdicts[0] == Verdict.UNSUPPORTED:
        return (
            f"It computes no case, and calls {run.inside} unsupported. That counts as no failure."
        )
    if finding.flaky:
        return (
            f"The fault is flaky: {run.failed_inside} of {run.inside} cases failed so, and did "
            "not when they ran again on the same input. Chance chose them, so no rule is given."
        )
    sentences = [
        f"In the run, {run.failed_inside} of {run.inside} cases inside the rule fail, "
        f"and {run.failed_outside} of {run.outside} outside it."
    ]
    if fresh.inside or fresh.outside:
        sentences.append(
            f"Of fresh cases, {fresh.failed_inside} of {fresh.inside} inside fail, "
            f"and {fresh.failed_outside} of {fresh.outside} outside."
        )
    if not finding.exact:
        sentences.append("No exact rule was found: some cases inside it pass.")
    if not finding.tested and not finding.invalid:
        sentences.append("No fresh case was made for the rule in its final form.")
    if finding.cut_short:
        sentences.append("The time budget ran out, so the rule and the case may not be the best.")
    return " ".join(sentences)
