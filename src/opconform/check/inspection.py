"""One engine on one model, from one set of inputs to the next."""

from collections.abc import Callable, Hashable, Mapping

from opconform.check import remedy
from opconform.check.alone import Alone, Bench
from opconform.check.blame import UNDECIDED, Suspect, alone_on
from opconform.check.fault import Fault
from opconform.check.forms import Form
from opconform.check.fragment import Site
from opconform.check.graph import Step
from opconform.check.overall import Overall
from opconform.check.sweep import Sample
from opconform.check.trace import RejectedError, Trace, Tracer
from opconform.check.twins import Lone, Twins
from opconform.check.yardstick import Standing, Yardstick, gist
from opconform.model.result import Judgement, Result, Verdict
from opconform.run import registry
from opconform.run.session import Session

MAX_EXPLAINED = 20
Keys = Mapping[int, Hashable]


def _kind(step: Step, result: Result, on_data: bool) -> Hashable:
    """Nodes of one kind are tried, blamed and reported together."""
    if not result.verdict.is_computed:
        return step.op, on_data, result.verdict, gist(result.judgement.detail)
    options = repr(sorted(step.node.attributes.items())) if on_data else ""
    return step.op, on_data, result.verdict, options, result.case.lead.dtype


def _weight(result: Result) -> tuple[bool, int, bool]:
    is_bad = result.verdict not in (Verdict.PASS, Verdict.NOT_RUN)
    return is_bad, result.verdict.severity, bool(result.note or result.reading)


class Inspection:
    """`results` has each node's worst result, and `forms` those that work for a failing node.

    Unless it `explains`, the faults of nodes get no reasons, proofs or forms.
    """

    def __init__(
        self, tracer: Tracer, bench: Bench, whole: Session, *, own_data: bool, explains: bool
    ) -> None:
        self.tracer, self.graph, self.bench = tracer, tracer.graph, bench
        self.own_data, self.explains, self.engine = own_data, explains, bench.session.engine
        self.overall = Overall(bench, whole, own_data)
        self.alone: dict[Hashable, Alone] = {}
        self.failing: dict[Hashable, Lone] = {}
        self.working: dict[Hashable, list[Form]] = {}
        self.convicted: dict[Hashable, Fault] = {}
        self.results: dict[int, Result] = {}
        self.forms: dict[int, tuple[list[Form], Site]] = {}

    @property
    def faults(self) -> list[Fault]:
        return [*self.convicted.values(), *self.overall.faults]

    def _note(self, number: int, result: Result) -> None:
        self.results[number] = max(self.results.get(number, result), result, key=_weight)

    def _suspects(self, keys: Keys) -> dict[Hashable, Suspect]:
        suspects: dict[Hashable, Suspect] = {}
        for number, key in keys.items():
            step, result = self.graph.steps[number], self.alone[key].result
            if key in self.failing:
                kind = _kind(step, result, self.graph.on_data(step))
                suspects.setdefault(kind, Suspect(result, self.failing[key])).steps.append(step)
            else:
                self._note(number, result)
        return suspects

    def _yardstick(self, sample: Sample, trace: Trace, keys: Keys) -> Yardstick:
        """Where ONNX leaves the engine a choice, the model is held to the engine's own."""
        if free := {number for number, key in keys.items() if self.alone[key].deviates}:
            watcher = alone_on(self.bench, self.graph, free)
            trace = self.tracer.run(sample.inputs, watcher)
            return Yardstick(self.tracer, sample.inputs, trace, watcher)
        return Yardstick(self.tracer, sample.inputs, trace)

    def _find_forms(self, step: Step, key: Hashable, trace: Trace) -> None:
        lone = self.failing[key]
        if key not in self.working:
            self.working[key] = remedy.working_forms(self.graph, step, lone, self.bench)
        forms, site = (
            self.working[key],
            remedy.site_of(self.graph, step, lone, step.node, trace.values),
        )
        earlier = self.forms[step.index][0] if step.index in self.forms else forms
        kept = [form for form in earlier if form in forms and remedy.built(form, site, "")]
        self.forms[step.index] = kept, site

    def _convict(
        self, kind: Hashable, suspect: Suspect, label: str, keys: Keys, trace: Trace
    ) -> None:
        result = suspect.result
        if kind not in self.convicted:
            self.convicted[kind] = Fault(result.verdict, result.judgement.detail, result=result)
            if self.explains and len(self.convicted) <= MAX_EXPLAINED and not result.declared:
                with self.bench.once():
                    self.convicted[kind].explain(suspect.lone, self.bench, self.own_data)
        for step in suspect.steps:
            self.convicted[kind].sizes.setdefault(step.index, []).append(label)
            self._note(step.index, self.alone[keys[step.index]].result)
            if self.explains:
                self._find_forms(step, keys[step.index], trace)

    def _release(self, suspect: Suspect, reason: str, keys: Keys) -> None:
        words = f"alone it is {suspect.result.verdict}, but {reason}"
        for step in suspect.steps:
            case, label = self.alone[keys[step.index]].result.case, self.engine.label
            if reason == UNDECIDED:
                self._note(step.index, Result(case, label, Judgement(Verdict.NOT_RUN, words)))
            else:
                self._note(step.index, Result(case, label, Judgement(Verdict.PASS), note=words))

    def take(
        self, sample: Sample, trace: Trace, twins: Twins, advance: Callable[[int], None]
    ) -> None:
        found = self.bench.examine(list(twins.new.values()), advance)
        for key, lone in twins.new.items():
            self.alone[key] = found[lone]
            if found[lone].result.verdict not in (Verdict.PASS, Verdict.NOT_RUN):
                self.failing[key] = lone
        keys, label, overall = twins.keys, sample.label, self.overall
        suspects = self._suspects(keys)
        overall.standings[label] = Standing(Verdict.NOT_RUN, "it is called one node at a time")
        if self.engine.reads_onnx and self.engine.name != registry.REFERENCE:
            try:
                overall.take(self._yardstick(sample, trace, keys), label, suspects, self.convicted)
            except RejectedError as error:
                overall.standings[label] = Standing(
                    Verdict.NOT_RUN, f"under the engine's readings, {error}"
                )
        for kind, suspect in suspects.items():
            if kind in overall.acquitted:
                self._release(suspect, overall.acquitted[kind], keys)
            else:
                self._convict(kind, suspect, label, keys, trace)
