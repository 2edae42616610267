"""The outputs that came with the inputs, against what the model computes as it is written."""

from collections.abc import Iterator
from dataclasses import replace

from opconform.check.model_oracle import ModelOracle
from opconform.check.model_trace import RejectedError
from opconform.check.symptoms import is_bad
from opconform.graph.tensors import Array, Tensors
from opconform.model.result import Judgement, Verdict
from opconform.oracle.compare import compare_output
from opconform.oracle.fixed_tolerance import around_stored
from opconform_reference.disputes import DISPUTES


def _under_other_readings(oracle: ModelOracle) -> Iterator[ModelOracle]:
    """The original framework may read one sentence of ONNX otherwise than we do."""
    for dispute, ours in oracle.trace.choices.items():
        for reading in (reading for reading in DISPUTES[dispute].readings if reading != ours):
            try:
                yield ModelOracle(oracle.flat, replace(oracle.tracer, choices={dispute: reading}))
            except RejectedError:
                continue


def _judged(oracle: ModelOracle, name: str, stored: Array) -> Judgement:
    fallback, before = oracle.fallback, oracle.graph.upstream([name])
    if not before.isdisjoint(fallback.random):
        return Judgement(Verdict.NOT_RUN, f"{name!r} depends on a random node")
    if name not in oracle.outlines or not before.isdisjoint(fallback.unknown | fallback.ill_formed):
        return Judgement(Verdict.NOT_RUN, f"{name!r} depends on a node that has no known result")
    if compare_output(oracle.values[name], around_stored(stored)).verdict == Verdict.PASS:
        return Judgement(Verdict.PASS)
    ours = oracle.judge(name, stored)
    others = (other.judge(name, stored) for other in _under_other_readings(oracle))
    return next((found for found in others if not is_bad(found)), ours) if is_bad(ours) else ours


def judgements(oracle: ModelOracle, stored: Tensors) -> dict[str, Judgement]:
    return {name: _judged(oracle, name, array) for name, array in stored.items()}
