"""The four checks of some passes on one case: fired, values, signature and types."""

from collections import Counter
from dataclasses import replace

from opconform.engines.worker_session import TaskError
from opconform.model.data import Data
from opconform.model.result import Judgement, Verdict
from opconform.passes.optimizer_workers import Execution, OptimizedModel, OptimizerWorkers, View
from opconform.passes.original import Original
from opconform.passes.pass_case import PassCase
from opconform.passes.trial import Passes, Reason, Trial
from opconform.passes.value_check import Values, check_values
from opconform_engines.formats.comparing import Signature, signature_changes, stale_types
from opconform_engines.optimizers.catalog import ONNX

KEPT_BYTES = 1 << 28


def _stale(view: View, execution: Execution | None) -> list[str]:
    inferred = stale_types(view.stored, view.inferred, "inferred")
    computed = stale_types(view.stored, execution.computed, "computed") if execution else []
    # ONNX's inference takes one reading of a dispute, and the reference may take another.
    if execution and execution.disputed and not (inferred and computed):
        return []
    return [*computed, *inferred]


def _can_be_fed(before: Signature, after: Signature) -> bool:
    fits = all(before["inputs"].get(n, [None])[0] == k[0] for n, k in after["inputs"].items())
    return fits and list(before["outputs"]) == list(after["outputs"])


def _type_verdict(before: View, after: View) -> Verdict:
    """Whether a dtype is at odds, or else a shape."""
    found = {**after.inferred, **after.signature["inputs"], **after.signature["outputs"]}
    stored = {**after.stored, **before.signature["inputs"], **before.signature["outputs"]}
    dtypes = ((kind[0], found.get(name, kind)[0]) for name, kind in stored.items())
    differ = any(first and second and first != second for first, second in dtypes)
    return Verdict.WRONG_DTYPE if differ else Verdict.WRONG_SHAPE


class Trials:
    """Raises TaskError if the case cannot be put before this optimizer.

    Passes are held against the optimizer's round trip, in which none of them runs. Results that
    are equal are judged once.
    """

    def __init__(self, workers: OptimizerWorkers, pass_case: PassCase) -> None:
        self.workers, self.pass_case = workers, pass_case
        self.original = original = Original(workers, pass_case)
        self.base = workers.apply(original.model, (), original.steps)
        self.runs = 1
        self.results: dict[Passes, OptimizedModel | TaskError] = {(): self.base}
        self.models = {self.base.digest: self.base.model}
        self.judged: dict[str, Trial] = {}
        self.refusals: dict[str, TaskError] = {}
        self.view = workers.view(original.model, original.steps)
        ours = original.readings[Data.EXACT][0][1] if original.readings else None
        ours = replace(ours, disputed=False) if ours and original.format == ONNX else None
        self.has_types = not _stale(self.view, ours) and not self.view.flaw
        self.round_trip = Trial(())
        if self.base.model != original.model:
            self.round_trip = self._judge(self.base)
            self.view = workers.view(self.base.model, original.steps)
            self.has_types &= self.round_trip.held.get("types", True)

    def digest(self, passes: Passes) -> str | None:
        """None if the optimizer gives no result."""
        if passes not in self.results:
            self.runs += 1
            try:
                made = self.workers.apply(self.original.model, passes, self.original.steps)
                if sum(map(len, self.models.values())) > KEPT_BYTES:
                    self.models.clear()
                self.models.setdefault(made.digest, made.model)
                self.results[passes] = replace(made, model=b"")
            except TaskError as error:
                self.results[passes] = error
        found = self.results[passes]
        return found.digest if isinstance(found, OptimizedModel) else None

    def optimized(self, passes: Passes) -> OptimizedModel:
        digest = self.digest(passes)
        if digest in self.models:
            return OptimizedModel(self.models[digest], digest)
        return self.workers.apply(self.original.model, passes, self.original.steps)

    def trial(self, passes: Passes) -> Trial:
        if not passes:
            return self.round_trip
        digest = self.digest(passes)
        if isinstance(error := self.results[passes], TaskError):
            reason = Reason.FAILS if error.verdict.is_failure else None
            found = Trial(passes, error.verdict, reason=reason, detail=str(error))
        elif digest is None or digest == self.base.digest:
            found = Trial(passes)
        else:
            if digest not in self.judged:
                self.judged[digest] = self._judge(self.optimized(passes))
            found = self.judged[digest]
        return replace(found, passes=passes, blamed=passes if found.reason else ())

    def _values(self, optimized: OptimizedModel, view: View) -> Values:
        if not _can_be_fed(self.view.signature, view.signature):
            return Values(Judgement(Verdict.NOT_RUN, "it takes or returns other tensors"))
        if self.round_trip.held.get("values") is False:
            return Values(Judgement(Verdict.NOT_RUN, "the round trip changes the values already"))
        values = check_values(self.original, optimized.model, view)
        if values.refusal:
            self.refusals[optimized.digest] = values.refusal
        return values

    def _flaw(self, view: View, values: Values) -> str:
        """What an engine's own optimizer writes has to be valid for that engine alone."""
        is_private = self.workers.name.is_part_of_engine and self.original.format == ONNX
        if self.view.flaw or (is_private and not values.refusal):
            return values.flaw
        return view.flaw or values.flaw

    def _judge(self, optimized: OptimizedModel) -> Trial:
        try:
            view = self.workers.view(optimized.model, self.original.steps)
        except TaskError as error:
            return Trial((), Verdict.NOT_RUN, True, detail=f"its result cannot be read: {error}")
        before, after = Counter(self.view.operators), Counter(view.operators)
        values = self._values(optimized, view)
        judgement, stale = values.judgement, _stale(view, values.execution)
        flaw = self._flaw(view, values)
        changes = signature_changes(self.view.signature, view.signature)
        held = {"signature": not changes}
        if judgement.verdict != Verdict.NOT_RUN:
            held["values"] = judgement.verdict == Verdict.PASS
        if self.has_types:
            held["types"] = not stale and not flaw
        faults = [
            (Reason.RESULTS, judgement.verdict, judgement.detail, held.get("values")),
            (Reason.SIGNATURE, None, "; ".join(changes[:2]), held["signature"]),
            (Reason.INVALID, Verdict.REFUSED, flaw, not flaw),
            (Reason.TYPES, None, "; ".join(stale[:1]), not (self.has_types and stale)),
        ]
        failed = [fault for fault in faults if fault[3] is False]
        reason, verdict = failed[0][:2] if failed else (None, judgement.verdict)
        return Trial(
            passes=(),
            verdict=verdict or _type_verdict(self.view, view),
            fired=True,
            went=tuple(sorted((before - after).elements())),
            came=tuple(sorted((after - before).elements())),
            held=held,
            reason=reason,
            detail="; ".join(fault[2] for fault in failed) or judgement.detail,
            reading=judgement.choices,
            data=judgement.data or Data.EXACT,
            output=judgement.output,
        )
