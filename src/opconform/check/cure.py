"""`--fix`: a copy of the model with equivalent forms, checked as the model itself was."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import onnx

from opconform.check import remedy
from opconform.check.forms import Form
from opconform.check.fragment import Site
from opconform.check.graph import Graph
from opconform.check.survey import Survey
from opconform.check.yardstick import Yardstick
from opconform.model.result import Verdict

ROUNDS = 3


@dataclass(frozen=True)
class Cure:
    """The `model` with the `applied` forms, by node, or else the `obstacle`."""

    model: onnx.ModelProto | None = None
    applied: Mapping[int, str] = field(default_factory=dict)
    obstacle: str = ""


def _candidates(survey: Survey) -> dict[int, tuple[list[Form], Site]]:
    """For each node, the forms that work on every engine on which it fails."""
    found: dict[int, tuple[list[Form], Site]] = {}
    for inspection in survey.inspections:
        for number, (forms, site) in inspection.forms.items():
            found[number] = [form for form in found.get(number, (forms,))[0] if form in forms], site
    return found


def _changed_result(before: Survey, after: Survey) -> str:
    if after.rejected:
        return "at {}, {}".format(*next(iter(after.rejected.items())))
    for (sample, expected), (_, actual) in zip(before.done, after.done, strict=True):
        if any(
            actual[name].tobytes() != array.tobytes() or actual[name].shape != array.shape
            for name, array in expected.items()
        ):
            yardstick = Yardstick(before.tracer, sample.inputs, before.tracer.run(sample.inputs))
            for standing in (yardstick.judge(name, actual[name]) for name in expected):
                if standing.is_bad:
                    return f"on the reference at {sample.label}, {standing.detail}"
    return ""


def _still_failing(after: Survey) -> str:
    for inspection in after.inspections:
        for label, standing in inspection.overall.standings.items():
            if standing.is_bad:
                return f"on {inspection.engine.label} at {label} it still fails: {standing.detail}"
    return ""


def cure(survey: Survey) -> Cure:
    candidates, obstacle = _candidates(survey), "no equivalent form works for the failing nodes"
    if not any(inspection.faults for inspection in survey.inspections):
        return Cure(obstacle="there is nothing to fix")
    for _ in range(ROUNDS):
        chosen = {n: (forms[0], site) for n, (forms, site) in candidates.items() if forms}
        if not chosen:
            break
        model, written = remedy.rewritten(survey.graph, chosen)
        after = Survey(Graph(model, "the rewritten model"), survey.rig, explains=False)
        for sample, _ in survey.done:
            after.take(sample, math.inf)
        results = (item for one in after.inspections for item in one.results.items())
        bad = {n for n, result in results if result.verdict not in (Verdict.PASS, Verdict.NOT_RUN)}
        bad.update(n for one in after.inspections for f in one.faults for n in f.sizes if n >= 0)
        bad_tensors = {name for number in bad for name in after.graph.steps[number].writes}
        failed = [number for number, names in written.items() if names & bad_tensors]
        for number in failed:
            del candidates[number][0][0]
        if failed:
            obstacle = "the equivalent forms fail within the model, or on another engine"
        elif obstacle := _changed_result(survey, after) or _still_failing(after):
            break
        else:
            return Cure(model, {number: form.title for number, (form, _) in chosen.items()})
    return Cure(obstacle=obstacle)
