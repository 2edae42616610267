"""What a pass that is right can still do wrong: to a backend, and to a kind of model."""

from dataclasses import replace

from opconform.engines.session import Call, Session
from opconform.engines.worker_session import TaskError
from opconform.graph.graph import Value
from opconform.model.case import Case
from opconform.model.data import Data
from opconform.model.outcome import Outcome
from opconform.model.result import Verdict
from opconform.passes import case_model
from opconform.passes.trial import Passes, Reason, Trial
from opconform.passes.trials import Trials
from opconform_engines.formats import onnx_graph
from opconform_engines.optimizers.catalog import ONNX, RELAX

LAYOUT_OPERATORS = frozenset(
    {"Transpose", "TRANSPOSE", "permute_dims", "layout_transform"}
    | {"com.microsoft.nchwc.ReorderInput", "com.microsoft.nchwc.ReorderOutput"}
)


def harm(trial: Trial) -> Trial | None:
    """A pass harms a model if it adds transposes and takes no other work away."""
    came, went = (sum(op in LAYOUT_OPERATORS for op in ops) for ops in (trial.came, trial.went))
    if trial.reason or came <= went or went < len(trial.went):
        return None
    detail = f"it adds {came - went} transposes, and removes no other operator"
    return replace(trial, reason=Reason.HARM, detail=detail, blamed=trial.passes)


def _blamed(trial: Trial, backend: str, verdict: Verdict, detail: str) -> Trial:
    is_reading = verdict.is_computed and bool(trial.reading)
    if is_reading:
        detail = f"{backend} takes another reading of {', '.join(trial.reading)}: {detail}"
    else:
        how = "is wrong on" if verdict.is_computed else "cannot run"
        detail = f"{backend} {how} {', '.join(dict.fromkeys(trial.came)) or 'its result'}: {detail}"
    reason = Reason.RESULTS if is_reading else Reason.BACKEND
    found = replace(trial, verdict=verdict, reason=reason, detail=detail, data=Data.EXACT)
    return replace(found, blamed=trial.passes, backend=backend)


class BackendCheck:
    """One engine on one case. Its results count only if it is right without the passes."""

    def __init__(self, trials: Trials, label: str, session: Session) -> None:
        self.trials, self.label, self.session = trials, label, session
        self.outcomes: dict[str | None, Outcome] = {}

    def _on_engine(self, model: bytes) -> Outcome:
        graph, names = case_model.graph_of(model), onnx_graph.signature(model)["inputs"]
        feeds = self.trials.original.feeds[Data.EXACT]
        tensors = {**{name: feeds[name] for name in names}, **graph.constants}
        inputs = tuple(
            Value(name, array.dtype.name, array.shape, name in graph.constants)
            for name, array in tensors.items()
            if array.dtype.kind != "O"
        )
        case = Case(graph.opset, graph.nodes, inputs, self.trials.pass_case.case.outputs)
        return self.session.run([Call(case, tensors, model)])[0]

    def _on_executor(self, model: bytes) -> Outcome:
        original = self.trials.original
        try:
            feeds = original.feeds[Data.EXACT]
            return Outcome(
                original.workers.execute(model, feeds, original.steps, as_it_is=True).outputs
            )
        except TaskError as error:
            return Outcome(verdict=error.verdict, message=str(error))

    def _outcome(self, passes: Passes) -> Outcome:
        if (digest := self.trials.digest(passes)) not in self.outcomes:
            run = self._on_engine if self.trials.original.format == ONNX else self._on_executor
            self.outcomes[digest] = run(self.trials.optimized(passes).model)
        return self.outcomes[digest]

    def fault(self, trial: Trial) -> Trial | None:
        if not trial.fired or trial.reason or self.trials.round_trip.reason:
            return None
        if self.trials.original.format == RELAX:
            # Its one backend has had the result already, and is slow to take it again.
            error = self.trials.refusals.get(self.trials.digest(trial.passes) or "")
            return _blamed(trial, self.label, error.verdict, str(error)) if error else None
        original, before = self.trials.original, self._outcome(())
        control = None if before.verdict else original.judge(before.outputs, Data.EXACT)
        if control is None or control.verdict.is_failure:
            return None
        after, label = self._outcome(trial.passes), self.label
        if after.verdict == Verdict.NOT_RUN:
            return None
        if after.verdict:
            return _blamed(trial, label, after.verdict, after.message)
        found = original.under(control.choices, Data.EXACT).judge(after.outputs)
        if found.verdict in (Verdict.PASS, Verdict.NOT_RUN, Verdict.IMPRECISE):
            return None
        return replace(_blamed(trial, label, found.verdict, found.detail), output=found.output)
