"""Which reading an engine takes, and whether it keeps to it."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from opconform.model.case import Case
from opconform.model.result import Choices, Judgement, Result, Verdict
from opconform_reference.disputes import DISPUTES

ReadingsTaken = Mapping[int, Choices]
"""For each opset of one operator, the reading that an engine takes in each dispute."""


def agree(first: Choices, second: Choices) -> bool:
    return all(second.get(dispute, reading) == reading for dispute, reading in first.items())


def _under(judged: Sequence[Judgement], choices_taken: Choices) -> Judgement:
    """Where `choices_taken` are silent, the reading that suits the engine best."""
    fitting = (judgement for judgement in judged if agree(judgement.choices, choices_taken))
    # A wrong result is judged as a result, even if a reading would have let it be refused.
    return min(fitting, key=lambda j: (j.verdict == Verdict.ACCEPTED_INVALID, j.verdict.severity))


def _decided(judged: Sequence[Judgement], chosen: Judgement) -> dict[str, str]:
    """The disputes in which another reading would make this result worse."""
    if chosen.verdict not in (Verdict.PASS, Verdict.IMPRECISE):
        return {}
    return {
        dispute: reading
        for dispute, reading in chosen.choices.items()
        if any(
            _under(judged, {**chosen.choices, dispute: other}).verdict.severity
            > chosen.verdict.severity
            for other in DISPUTES[dispute].readings
        )
    }


def best_result(case: Case, engine: str, judged: Sequence[Judgement]) -> Result:
    """The result of a case on its own: any reading will do."""
    if len(judged) == 1:
        return Result(case, engine, judged[0])
    best = _under(judged, {})
    return Result(case, engine, best, tuple(judged), _decided(judged, best))


def _weight(result: Result) -> float:
    """A plain case says more about an engine's reading than one in which many options meet.

    A fault seldom lands on our own reading by chance, so a case that takes it counts for more.
    """
    ours = result.by_reading[0].verdict == result.verdict
    return (3 if ours else 1) * 0.5 ** sum(value is True for value in result.case.features.values())


def _losses(results: Sequence[Result], choices_taken: Choices) -> float:
    lost = (r for r in results if _under(r.by_reading, choices_taken).verdict != r.verdict)
    return sum(map(_weight, lost))


def _majority(own: Sequence[Result], every: Sequence[Result]) -> Choices:
    """The readings that fit every case at this opset win. Else the other opsets have a say too."""
    met = {name for result in own for j in result.by_reading for name in j.choices}
    names = sorted(name for name in met if DISPUTES[name].is_binding)
    everything = itertools.product(*(DISPUTES[name].readings for name in names))
    candidates = [dict(zip(names, readings, strict=True)) for readings in everything]
    losses = [_losses(own, choices_taken) for choices_taken in candidates]
    fitting = [
        choices_taken for choices_taken, lost in zip(candidates, losses, strict=True) if not lost
    ]
    return min(fitting or candidates, key=lambda choices_taken: _losses(every, choices_taken))


def readings_taken(results: Iterable[Result]) -> ReadingsTaken:
    """The readings that best fit one engine's results for one operator."""
    deciding = [result for result in results if result.reading]
    opsets = sorted({result.case.opset for result in deciding})
    return {n: _majority([r for r in deciding if r.case.opset == n], deciding) for n in opsets}


def hold_to(result: Result, taken: ReadingsTaken) -> Result:
    """Judge a result by the readings that its engine takes in its other cases."""
    if not result.reading:
        return result
    choices_taken = taken.get(result.case.opset, {})
    held = _under(result.by_reading, choices_taken)
    if held.verdict == result.verdict:
        return replace(result, judgement=held, reading=_decided(result.by_reading, held))
    if held.verdict == Verdict.IMPRECISE:
        # Rounding explains the difference; the other reading fits by chance.
        return replace(result, judgement=held, reading={})
    own = result.judgement.choices
    mixed = tuple(name for name in own if choices_taken.get(name, own[name]) != own[name])
    switch = "; ".join(
        f"{name} is {own[name]} here, but {choices_taken[name]} elsewhere" for name in mixed
    )
    judgement = replace(held, detail=f"mixed readings ({switch}): {held.detail}")
    return replace(result, judgement=judgement, reading={}, mixed=mixed)
