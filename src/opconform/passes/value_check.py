"""Whether an optimized model computes what the original does, and who is to blame if not."""

from dataclasses import dataclass, replace

from opconform.engines.worker_session import TaskError
from opconform.graph.reading import DAMAGED
from opconform.model.data import Data
from opconform.model.result import Choices, Judgement, Verdict
from opconform.oracle.compare import is_uncompared
from opconform.oracle.evaluation import NO_RESULT
from opconform.passes import case_model
from opconform.passes.optimizer_workers import Execution, View
from opconform.passes.original import Original, executions
from opconform_engines.optimizers.catalog import ONNX
from opconform_reference import InvalidNodeError


@dataclass(frozen=True)
class Values:
    """`refusal` is the executor's, of a model that it ran before the passes. With a `flaw`, the
    reference refuses the model too."""

    judgement: Judgement
    execution: Execution | None = None
    refusal: TaskError | None = None
    flaw: str = ""


def _unjudged(why: str, refusal: TaskError | None = None) -> Values:
    return Values(Judgement(Verdict.NOT_RUN, why), refusal=refusal)


def _by_reference(original: Original, model: bytes, data: Data) -> list[tuple[Choices, Execution]]:
    if original.format != ONNX or not original.readings:
        return []
    try:
        graph = case_model.graph_of(model)
        if original.graph and case_model.compute_alike(graph, original.graph):
            return original.readings[data]
        return executions(graph, original.feeds[data])
    except InvalidNodeError:
        raise
    except (*NO_RESULT, *DAMAGED, AttributeError):
        return []


def _by_executor(original: Original, model: bytes, view: View, data: Data) -> Values:
    try:
        found = original.execute(model, data, list(view.signature["inputs"]))
    except TaskError as error:
        why = original.control or f"{original.format.engine} cannot run the result: {error}"
        return _unjudged(why, None if original.control else error)
    judgement = original.judge(found.outputs, data)
    if judgement.verdict.is_failure and original.control:
        return _unjudged(original.control)
    return Values(judgement, found)


def _own_kernels(original: Original, values: Values, data: Data) -> Values:
    """An engine's own optimizer must take the reading that its kernels take."""
    if not original.workers.name.is_part_of_engine or original.control:
        return values
    assert values.execution
    kernels = original.judge(original.execute(original.model, data).outputs, data)
    found = original.under(kernels.choices, data).judge(values.execution.outputs)
    if not found.verdict.is_failure:
        return values
    detail = f"its own kernels take another reading: {found.detail}"
    return replace(values, judgement=Judgement(found.verdict, detail, {}, data, found.output))


def _on(original: Original, model: bytes, view: View, data: Data) -> Values:
    try:
        found = _by_reference(original, model, data)
    except InvalidNodeError as error:
        values = _by_executor(original, model, view, data)
        return replace(values, flaw=f"a node breaks {error}") if values.refusal else values
    if not found:
        return _by_executor(original, model, view, data)
    ours = found[0][1]
    for choices, execution in found:
        judgement = original.judge(execution.outputs, data)
        if not judgement.verdict.is_failure:
            values = Values(replace(judgement, choices={**judgement.choices, **choices}), ours)
            return _own_kernels(original, values, data) if values.judgement.choices else values
    # Where the reference and the executor disagree on the result, the pass is not blamed.
    executed = _by_executor(original, model, view, data)
    if executed.execution and not executed.judgement.verdict.is_failure:
        return _unjudged(f"the reference and {original.format.engine} disagree on the result")
    return Values(original.judge(ours.outputs, data), ours)


def check_values(original: Original, model: bytes, view: View) -> Values:
    """The reference computes the optimized model where it can, so that no engine's fault counts."""
    first = _on(original, model, view, Data.EXACT)
    found = first.judgement
    if found.verdict not in (Verdict.PASS, Verdict.IMPRECISE) and not is_uncompared(found):
        return first
    second = _on(original, model, view, Data.GENERAL)
    return max(first, second, key=lambda values: values.judgement.verdict.severity)
