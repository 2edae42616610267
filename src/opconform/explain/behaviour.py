"""Saying what an engine does instead: its output under a neighbouring option."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from opconform.graph import signature
from opconform.graph.graph import UNWRITTEN, Node
from opconform.graph.tensors import Tensors
from opconform.model.case import Case
from opconform.model.data import Data, tensors_of
from opconform.model.result import Result, Verdict
from opconform.oracle.compare import compare_output
from opconform.oracle.evaluation import NO_RESULT, node_readings
from opconform.oracle.readings import ReadingsTaken, agree
from opconform.spec.features import default_of, feature_value
from opconform.spec.spec import Spec

EXAMPLES = 100
COPIES = "returns its input unchanged"


def option_values(cases: Sequence[Case]) -> dict[str, list[Any]]:
    """The values that each attribute other than a list takes in these cases."""
    seen: dict[str, set[Any]] = {}
    for case in cases:
        for name, value in case.attributes.items():
            if not (isinstance(value, list | dict) or value in UNWRITTEN or case.invalid):
                seen.setdefault(name, set()).add(value)
    return {name: sorted(values) for name, values in seen.items()}


def _neighbours(
    spec: Spec, case: Case, values: Mapping[str, Sequence[Any]]
) -> Iterator[tuple[str, Case]]:
    node = case.node

    def with_node(other: Node) -> Case:
        return replace(case, nodes=tuple(other if own is node else own for own in case.nodes))

    def having(**changes: Any) -> Case:
        attributes = {k: v for k, v in {**node.attributes, **changes}.items() if v is not None}
        return with_node(replace(node, attributes=attributes))

    version = signature.signature(spec.op, case.opset) or spec.signature
    for name, value in node.attributes.items():
        if not version.attributes[name].required:
            yield f"ignores {name}", having(**{name: None})
        if isinstance(value, list):
            half = len(value) // 2
            if name == "pads":
                yield "swaps the two ends in pads", having(pads=value[half:] + value[:half])
                yield "uses the begin pads at both ends", having(pads=value[:half] * 2)
            else:
                yield f"reads {name} in reverse", having(**{name: value[::-1]})
                yield (
                    f"uses the first of {name} on every axis",
                    having(**{name: value[:1] * len(value)}),
                )
    for name in version.attributes:
        default = default_of(spec, name, case.opset, case.features)
        for other in values.get(name, ()):
            if other not in (node.attributes.get(name), default):
                named = feature_value(name, other)
                shown = named if isinstance(named, str) else f"{name}={other:g}"
                yield f"behaves as {shown}", having(**{name: other})
    for position, (name, parameter) in enumerate(version.inputs.items()):
        if parameter.optional and name in node.inputs:
            inputs = (*node.inputs[:position], "", *node.inputs[position + 1 :])
            yield f"ignores the input {name}", with_node(replace(node, inputs=inputs))


def _explains(case: Case, tensors: Tensors, result: Result, readings_taken: ReadingsTaken) -> bool:
    """Under the readings that the engine takes, and not any that happens to fit."""
    taken = {**result.judgement.choices, **readings_taken.get(case.opset, {})}
    actual, number = result.judgement.actual, result.judgement.output
    try:
        return actual is not None and any(
            compare_output(actual, reading.outputs[number]).verdict == Verdict.PASS
            for reading in node_readings(case, tensors)
            if reading.outputs and agree(reading.choices, taken)
        )
    except NO_RESULT:
        return False


def _true_of(
    spec: Spec,
    result: Result,
    readings_taken: ReadingsTaken,
    values: Mapping[str, Sequence[Any]],
    asked: Sequence[str] | None,
) -> dict[str, bool]:
    """The statements that can be made of a failure, or those `asked`, and whether each is so."""
    tensors = tensors_of(result.case, result.judgement.data or Data.EXACT, result.judgement.run)
    arrays = (tensors.get(result.case.lead.name), result.judgement.actual)
    first, actual = (None if a is None else (a.shape, a.tobytes()) for a in arrays)
    found = {COPIES: actual is not None and actual == first}
    for text, case in _neighbours(spec, result.case, values):
        if case != result.case and (asked is None or text in asked):
            found[text] = _explains(case, tensors, result, readings_taken)
    return found


def behaviour(
    spec: Spec,
    failures: Sequence[Result],
    readings_taken: ReadingsTaken,
    values: Mapping[str, Sequence[Any]],
) -> list[str]:
    """What is true of the first failure and of the others too: one small case fits by chance."""
    kept = [failure for failure in failures if failure.judgement.actual is not None]
    if not kept or kept[0] is not failures[0]:
        return []
    statements = [
        text for text, true in _true_of(spec, kept[0], readings_taken, values, None).items() if true
    ]
    confirmed: set[str] = set()
    for other in kept[1 :: 1 + len(kept) // EXAMPLES]:
        if statements:
            found = _true_of(spec, other, readings_taken, values, statements)
            statements = [text for text in statements if found.get(text, True)]
            confirmed.update(found)
    statements = [text for text in statements if text in confirmed]
    return [COPIES] if COPIES in statements else statements[:2]
