"""`--fix`: a copy of the model with equivalent forms, checked as the model itself was."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import onnx
from onnx import numpy_helper

from opconform.check import apply_forms
from opconform.check.model_check import ModelCheck
from opconform.check.symptoms import is_bad
from opconform.check.user_model import UserModel
from opconform.explain.forms import EquivalentForm
from opconform.explain.fragment import Site
from opconform.graph.reading import read_given

ROUNDS = 3


@dataclass(frozen=True)
class FixedModel:
    """The `model` with the `applied` forms, by node, or else the `obstacle`."""

    model: onnx.ModelProto | None = None
    applied: Mapping[int, str] = field(default_factory=dict)
    obstacle: str = ""


def _candidates(model_check: ModelCheck) -> dict[int, tuple[list[EquivalentForm], Site]]:
    """For each node, the forms that work on every engine on which it fails."""
    found: dict[int, tuple[list[EquivalentForm], Site]] = {}
    for engine_check in model_check.engine_checks:
        for number, (forms, site) in engine_check.forms.items():
            found[number] = [form for form in found.get(number, (forms,))[0] if form in forms], site
    formless = {number for one in model_check.engine_checks for number in one.formless}
    return {number: entry for number, entry in found.items() if number not in formless}


def _changed_result(before: ModelCheck, after: ModelCheck) -> str:
    if after.rejected:
        return "at {}, {}".format(*next(iter(after.rejected.items())))
    for (sample, expected), (_, actual) in zip(before.done, after.done, strict=True):
        if any(
            actual[name].tobytes() != array.tobytes() or actual[name].shape != array.shape
            for name, array in expected.items()
        ):
            oracle = before.oracle_of(sample)
            for judgement in (oracle.judge(name, actual[name]) for name in expected):
                if is_bad(judgement):
                    return f"on the reference at {sample.label}, {judgement.detail}"
    return ""


def _still_failing(after: ModelCheck) -> str:
    for engine_check in after.engine_checks:
        for label, judgement in engine_check.whole_model.judgements.items():
            if is_bad(judgement):
                return (
                    f"on {engine_check.engine.label} at {label} it still fails: {judgement.detail}"
                )
    return ""


def _with_weights(
    model: onnx.ModelProto, original: UserModel, replaced: Collection[int]
) -> UserModel:
    """The large weights are the original's, without those that only replaced nodes read."""
    graph = original.graph
    kept = {name for node in model.graph.node for name in node.input}
    kept.update(graph.output_names, (port.name for port in model.graph.input))
    kept.update(name for step in graph.steps if step.index not in replaced for name in step.reads)
    weights = {n: a for n, a in original.weights.items() if n in kept or n not in graph.used}
    return UserModel(
        read_given(model, "the rewritten model", abridged=True, apart=weights), weights
    )


def fixed_model(model_check: ModelCheck) -> FixedModel:
    candidates, obstacle = (
        _candidates(model_check),
        "no equivalent form works for the failing nodes",
    )
    if not any(engine_check.faults for engine_check in model_check.engine_checks):
        return FixedModel(obstacle="there is nothing to fix")
    for _ in range(ROUNDS):
        chosen = {n: (forms[0], site) for n, (forms, site) in candidates.items() if forms}
        if not chosen:
            break
        model, written = apply_forms.rewritten(model_check.model.graph, chosen)
        changed = _with_weights(model, model_check.model, chosen)
        after = ModelCheck(changed, model_check.engines, explains=False)
        for sample, _ in model_check.done:
            after.take(sample, math.inf)
        results = (item for one in after.engine_checks for item in one.results.items())
        bad = {n for n, result in results if is_bad(result.judgement)}
        bad.update(n for one in after.engine_checks for f in one.faults for n in f.sizes if n >= 0)
        bad_tensors = {name for number in bad for name in changed.nodes[number].step.writes}
        failed = [number for number, names in written.items() if names & bad_tensors]
        for number in failed:
            del candidates[number][0][0]
        if failed:
            obstacle = "the equivalent forms fail within the model, or on another engine"
        elif obstacle := _changed_result(model_check, after) or _still_failing(after):
            break
        else:
            model.graph.initializer.extend(
                numpy_helper.from_array(array, name) for name, array in changed.weights.items()
            )
            return FixedModel(model, {number: form.title for number, (form, _) in chosen.items()})
    return FixedModel(obstacle=obstacle)
