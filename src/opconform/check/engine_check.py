"""One engine on one model, from one set of inputs to the next."""

from collections.abc import Callable, Hashable, Mapping

from opconform.check import apply_forms
from opconform.check.distinct_nodes import DistinctNodes, NodeCase
from opconform.check.fault import Fault
from opconform.check.in_model import UNDECIDED, FailingNodes, alone_on
from opconform.check.model_oracle import ModelOracle
from opconform.check.model_trace import RejectedError
from opconform.check.node_tester import NodeResult, NodeTester
from opconform.check.symptoms import gist, is_bad
from opconform.check.whole_model import WholeModelCheck
from opconform.engines import registry
from opconform.engines.session import Session
from opconform.explain.forms import EquivalentForm
from opconform.explain.fragment import Site
from opconform.generate.input_sizes import Sample
from opconform.graph.graph import Step
from opconform.graph.reading import LoadedGraph
from opconform.graph.tensors import Tensors
from opconform.model.result import Judgement, Result, Verdict

MAX_EXPLAINED = 20
Keys = Mapping[int, Hashable]


def _kind(step: Step, result: Result, on_data: bool) -> Hashable:
    """Nodes of one kind are tried, blamed and reported together."""
    if not result.verdict.is_computed:
        return step.op, on_data, result.verdict, gist(result.judgement.detail)
    options = repr(sorted(step.node.attributes.items())) if on_data else ""
    return step.op, on_data, result.verdict, options, result.case.lead.dtype


def _weight(result: Result) -> tuple[bool, int, bool]:
    return is_bad(result.judgement), result.verdict.severity, bool(result.note or result.reading)


class EngineCheck:
    """`results` has each node's worst result, and `forms` those that work for a failing node.

    Unless it `explains`, the faults of nodes get no reasons, reproducers or forms.
    """

    def __init__(
        self,
        graph: LoadedGraph,
        tester: NodeTester,
        whole: Session,
        *,
        own_data: bool,
        explains: bool,
    ) -> None:
        self.graph, self.tester = graph, tester
        self.own_data, self.explains, self.engine = own_data, explains, tester.session.engine
        self.whole_model = WholeModelCheck(tester, whole, own_data)
        self.alone: dict[Hashable, NodeResult] = {}
        self.failing: dict[Hashable, NodeCase] = {}
        self.working: dict[Hashable, list[EquivalentForm]] = {}
        self.confirmed: dict[Hashable, Fault] = {}
        self.results: dict[int, Result] = {}
        self.forms: dict[int, tuple[list[EquivalentForm], Site]] = {}

    @property
    def faults(self) -> list[Fault]:
        return [*self.confirmed.values(), *self.whole_model.faults]

    def _note(self, number: int, result: Result) -> None:
        self.results[number] = max(self.results.get(number, result), result, key=_weight)

    def _failing_groups(self, keys: Keys) -> dict[Hashable, FailingNodes]:
        groups: dict[Hashable, FailingNodes] = {}
        for number, key in keys.items():
            step, result = self.graph.steps[number], self.alone[key].result
            if key in self.failing:
                kind = _kind(step, result, self.graph.on_data(step))
                groups.setdefault(kind, FailingNodes(result, self.failing[key])).steps.append(step)
            else:
                self._note(number, result)
        return groups

    def _with_own_choices(self, oracle: ModelOracle, keys: Keys) -> ModelOracle:
        """Where ONNX leaves the engine a choice, the model is held to the engine's own."""
        free = {number for number, key in keys.items() if self.alone[key].deviates}
        return oracle.replacing(alone_on(self.tester, self.graph, free)) if free else oracle

    def _find_forms(self, step: Step, key: Hashable, values: Tensors) -> None:
        node_case = self.failing[key]
        if key not in self.working:
            self.working[key] = apply_forms.working_forms(self.graph, step, node_case, self.tester)
        forms, site = (
            self.working[key],
            apply_forms.site_of(self.graph, step, node_case, step.node, values),
        )
        earlier = self.forms[step.index][0] if step.index in self.forms else forms
        kept = [form for form in earlier if form in forms and apply_forms.built(form, site, "")]
        self.forms[step.index] = kept, site

    def _confirm(
        self, kind: Hashable, group: FailingNodes, label: str, keys: Keys, values: Tensors
    ) -> None:
        result = group.result
        if kind not in self.confirmed:
            self.confirmed[kind] = Fault(result.verdict, result.judgement.detail, result=result)
            if self.explains and len(self.confirmed) <= MAX_EXPLAINED and not result.declared:
                with self.tester.once():
                    self.confirmed[kind].explain(group.node_case, self.tester, self.own_data)
        for step in group.steps:
            self.confirmed[kind].sizes.setdefault(step.index, []).append(label)
            self._note(step.index, self.alone[keys[step.index]].result)
            if self.explains:
                self._find_forms(step, keys[step.index], values)

    def _release(self, group: FailingNodes, reason: str, keys: Keys) -> None:
        words = f"alone it is {group.result.verdict}, but {reason}"
        for step in group.steps:
            case, label = self.alone[keys[step.index]].result.case, self.engine.label
            if reason == UNDECIDED:
                self._note(step.index, Result(case, label, Judgement(Verdict.NOT_RUN, words)))
            else:
                self._note(step.index, Result(case, label, Judgement(Verdict.PASS), note=words))

    def take(
        self,
        sample: Sample,
        oracle: ModelOracle,
        distinct: DistinctNodes,
        advance: Callable[[int], None],
    ) -> None:
        found = self.tester.examine(list(distinct.new.values()), advance)
        for key, node_case in distinct.new.items():
            self.alone[key] = found[node_case]
            if is_bad(found[node_case].result.judgement):
                self.failing[key] = node_case
        keys, label, whole_model = distinct.keys, sample.label, self.whole_model
        groups = self._failing_groups(keys)
        whole_model.judgements[label] = Judgement(
            Verdict.NOT_RUN, "it is called one node at a time"
        )
        if self.engine.reads_onnx and self.engine.name != registry.REFERENCE:
            try:
                whole_model.take(
                    self._with_own_choices(oracle, keys), label, groups, self.confirmed
                )
            except RejectedError as error:
                whole_model.judgements[label] = Judgement(
                    Verdict.NOT_RUN, f"under the engine's readings, {error}"
                )
        for kind, group in groups.items():
            if kind in whole_model.cleared:
                self._release(group, whole_model.cleared[kind], keys)
            else:
                self._confirm(kind, group, label, keys, oracle.values)
