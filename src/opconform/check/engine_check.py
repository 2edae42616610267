"""One engine on one model, from one set of inputs to the next."""

from collections.abc import Callable, Collection, Hashable, Mapping
from functools import partial

from opconform.check import apply_forms, in_context
from opconform.check.distinct_nodes import DistinctNodes, NodeCase, node_case_of
from opconform.check.fault import WHOLE, Fault
from opconform.check.group_cases import group_case
from opconform.check.in_model import UNDECIDED, FailingNodes, alone_on
from opconform.check.model_oracle import ModelOracle
from opconform.check.model_trace import RejectedError
from opconform.check.node_tester import NodeResult, NodeTester
from opconform.check.one_session import OneSession
from opconform.check.symptoms import gist, is_bad
from opconform.check.user_model import UserModel
from opconform.check.whole_model import WholeModelCheck
from opconform.engines import registry
from opconform.engines.session import Session
from opconform.explain.forms import EquivalentForm, built
from opconform.explain.fragment import Site
from opconform.generate.input_sizes import Sample
from opconform.graph.graph import Step
from opconform.graph.quantized_groups import QuantizedGroup
from opconform.model.case import Case
from opconform.model.finding import slug
from opconform.model.result import Judgement, Result, Verdict

MAX_EXPLAINED = 20
MAX_RETRIED = 100
"""Of the equal nodes of a wrong one, so many are run on their own tensors at one size."""
ONE_NODE = Judgement(Verdict.NOT_RUN, "it is called one node at a time")
BEHIND_OVERFLOW = "the model overflows before it"
IN_GROUP = "as a quantised group, with its DequantizeLinear and QuantizeLinear nodes"
Found = Mapping[int, NodeResult]
"""By the index of a step."""


def _kind(step: Step, result: Result, on_data: bool) -> Hashable:
    """Nodes of one kind are tried, blamed and reported together."""
    if not result.verdict.is_computed:
        return step.op, on_data, result.verdict, gist(result.judgement.detail)
    options = repr(sorted(step.node.attributes.items())) if on_data else ""
    return step.op, on_data, result.verdict, options, result.case.lead.dtype


def _weight(result: Result) -> tuple[bool, int, bool]:
    return is_bad(result.judgement), result.verdict.severity, bool(result.note or result.reading)


class EngineCheck:
    """`results` has each node's worst result, and `forms` those that work for a failing node, both
    by the node's number in the model.

    Unless it `explains`, the faults of nodes get no reasons, reproducers or forms.
    """

    def __init__(
        self,
        model: UserModel,
        tester: NodeTester,
        whole: Session,
        *,
        own_data: bool,
        explains: bool,
    ) -> None:
        self.tester, self.own_data, self.explains = tester, own_data, explains
        self.model, self.engine = model, tester.session.engine
        self.whole_model, self.one_session = (
            WholeModelCheck(tester, whole, own_data),
            OneSession(whole),
        )
        self.alone: dict[Hashable, NodeResult] = {}
        self.cases = 0
        self.free: dict[str, set[int]] = {}
        """At each size, the steps for which the engine takes a choice that ONNX leaves it."""
        self.working: dict[Hashable, list[EquivalentForm]] = {}
        self.remedies: dict[int, str] = {}
        """Of the quantised groups. Those with different ones have different faults."""
        self.formless: set[int] = set()
        self.confirmed: dict[Hashable, Fault] = {}
        self.results: dict[int, Result] = {}
        self.forms: dict[int, tuple[list[EquivalentForm], Site]] = {}

    @property
    def faults(self) -> list[Fault]:
        """An engine refuses a model for a node in a subgraph even where that does not run."""
        whole = self.whole_model
        own = [*self.confirmed.values(), *whole.faults]
        stopping = [n for f in own if not f.verdict.is_computed for n in f.sizes if n != WHOLE]
        holders = {holder for number in stopping for holder in self.model.holders(number)}
        own = [f for f in own if f.verdict.is_computed or not holders.issuperset(f.sizes)]
        guess = (
            whole.guess
            if whole.guess and (whole.guess.verdict.is_computed or not holders)
            else None
        )
        return [*own, *filter(None, [guess, self.one_session.fault])]

    @property
    def runs_models(self) -> bool:
        return self.engine.reads_onnx and self.engine.name != registry.REFERENCE

    def _note(self, number: int, result: Result) -> None:
        self.results[number] = max(self.results.get(number, result), result, key=_weight)

    def examine(self, cases: Mapping[Hashable, NodeCase], advance: Callable[[int], None]) -> None:
        found = self.tester.examine(list(cases.values()), advance)
        self.alone |= {key: found[node_case] for key, node_case in cases.items()}
        self.cases += len(cases)

    def _examined(self, node_case: NodeCase) -> NodeResult:
        self.cases += 1
        return self.tester.examine([node_case], lambda count: None)[node_case]

    def _of_nodes(self, oracle: ModelOracle, distinct: DistinctNodes) -> Found:
        """Equal nodes have other weights and data, so one wrong value says little of them."""
        found, left = {}, MAX_RETRIED
        for index, key in distinct.keys.items():
            found[index], step = self.alone[key], oracle.graph.steps[index]
            is_wrong = found[index].result.verdict in (Verdict.WRONG_VALUE, Verdict.IMPRECISE)
            if is_wrong and index not in distinct.firsts and left and oracle.graph.on_data(step):
                found[index] = self._examined(node_case_of(oracle.graph, step, oracle.values))
                left -= 1
        return found

    def _failing_nodes(self, oracle: ModelOracle, found: Found) -> dict[Hashable, FailingNodes]:
        graph, flat = oracle.graph, oracle.flat
        groups: dict[Hashable, FailingNodes] = {}
        for index, own in found.items():
            step, result = graph.steps[index], own.result
            if not is_bad(result.judgement):
                self._note(flat.numbers[index], result)
            elif result.verdict.is_computed and oracle.is_behind_overflow(step):
                judgement = Judgement(
                    Verdict.NOT_RUN, f"alone it is {result.verdict}, but {BEHIND_OVERFLOW}"
                )
                self._note(flat.numbers[index], Result(result.case, result.engine, judgement))
            else:
                first = FailingNodes(result, partial(node_case_of, graph, step, oracle.values))
                group = groups.setdefault(_kind(step, result, graph.on_data(step)), first)
                group.steps.append(step)
                group.loops.update(flat.loops[index])
        return groups

    def _failing_groups(
        self,
        oracle: ModelOracle,
        quantized: Collection[QuantizedGroup],
        found: dict[int, NodeResult],
    ) -> dict[Hashable, FailingNodes]:
        """Of those whose nodes are right alone. It adds their results to those `found`.

        One that the engine refuses or dies of stops the whole model too, and is found there.
        """
        groups: dict[Hashable, FailingNodes] = {}
        for group in quantized if self.runs_models else ():
            if (
                any(is_bad(found[s.index].result.judgement) for s in group.steps)
                or found[group.main.index].deviates
            ):
                continue
            make, main = partial(group_case, oracle.graph, group, oracle.values), group.main
            own, number = self._examined(node_case := make()), oracle.flat.numbers[main.index]
            if (result := own.result).verdict.is_computed and is_bad(result.judgement):
                found[main.index] = own
                if number not in self.remedies:
                    with self.tester.once():
                        self.remedies[number] = self.tester.remedy_for(node_case)
                failing = groups.setdefault(
                    (IN_GROUP, main.op, result.verdict, self.remedies[number]),
                    FailingNodes(result, make),
                )
                failing.steps.append(main)
                failing.loops.update(oracle.flat.loops[main.index])
        return groups

    def with_own_choices(self, oracle: ModelOracle, label: str) -> ModelOracle:
        """Where ONNX leaves the engine a choice, the model is held to the engine's own."""
        free = self.free.get(label)
        return oracle.replacing(alone_on(self.tester, oracle.graph, free)) if free else oracle

    def _find_forms(self, oracle: ModelOracle, step: Step, key: Hashable) -> None:
        """Only for a node of the main graph, as `--fix` changes no subgraph."""
        graph, number = oracle.flat.model.graph, oracle.flat.numbers[step.index]
        if number >= len(graph.steps) or number in self.formless:
            return
        if self.working.get(key) == [] and number not in self.forms:
            self.formless.add(number)
            return
        node_case, own = node_case_of(oracle.graph, step, oracle.values), graph.steps[number]
        if key not in self.working:
            self.working[key] = apply_forms.working_forms(graph, own, node_case, self.tester)
        forms, site = (
            self.working[key],
            apply_forms.site_of(graph, own, node_case, own.node, oracle.values),
        )
        earlier = self.forms[number][0] if number in self.forms else forms
        kept = [form for form in earlier if form in forms and built(form, site, "")]
        self.forms[number] = kept, site

    def _confirm(
        self, kind: Hashable, group: FailingNodes, label: str, oracle: ModelOracle, found: Found
    ) -> None:
        result = group.result
        if kind not in self.confirmed:
            only = IN_GROUP if len(result.case.nodes) > 1 else ""
            self.confirmed[kind] = Fault(
                result.verdict, result.judgement.detail, result=result, only=only
            )
            if self.explains and len(self.confirmed) <= MAX_EXPLAINED and not result.declared:
                with self.tester.once():
                    self.confirmed[kind].explain(group.node_case(), self.tester, self.own_data)
        for step in group.steps:
            number = oracle.flat.numbers[step.index]
            self.confirmed[kind].sizes.setdefault(number, []).append(label)
            self._note(number, found[step.index].result)

    def _release(self, group: FailingNodes, reason: str, oracle: ModelOracle, found: Found) -> None:
        words = f"alone it is {group.result.verdict}, but {reason}"
        for step in group.steps:
            case, label = found[step.index].result.case, self.engine.label
            if reason == UNDECIDED:
                result = Result(case, label, Judgement(Verdict.NOT_RUN, words))
            else:
                result = Result(case, label, Judgement(Verdict.PASS), note=words)
            self._note(oracle.flat.numbers[step.index], result)

    def _in_context(self, oracle: ModelOracle, number: int, judgement: Judgement) -> None:
        """A pass at one size stands, as the others only fail to tell."""
        name = f"{slug(oracle.flat.model.nodes[number].op)}-{number}"
        if number not in self.results or judgement.verdict == Verdict.PASS:
            self.results[number] = Result(
                Case(0, (), (), (), id=name), self.engine.label, judgement
            )

    def _as_a_whole(
        self,
        sample: Sample,
        oracle: ModelOracle,
        groups: Mapping[Hashable, FailingNodes],
        others: Collection[int],
    ) -> None:
        whole_model, label = self.whole_model, sample.label
        whole_model.judgements[label] = ONE_NODE
        flat = oracle.flat
        unrun = [
            *flat.branching,
            *(flat.numbers[index] for index in others if index not in flat.added),
        ]
        try:
            if self.runs_models:
                runner = whole_model.runner(self.with_own_choices(oracle, label))
                self.one_session.add(sample, runner)
                sound = whole_model.take(runner, label, groups, self.confirmed)
                for number, judgement in in_context.judgements(
                    whole_model, runner, others, sound, label
                ):
                    self._in_context(oracle, number, judgement)
                return
        except RejectedError as error:
            whole_model.judgements[label] = Judgement(
                Verdict.NOT_RUN, f"under the engine's readings, {error}"
            )
        for number in unrun:
            self._in_context(oracle, number, whole_model.judgements[label])

    def take(
        self,
        sample: Sample,
        oracle: ModelOracle,
        distinct: DistinctNodes,
        quantized: Collection[QuantizedGroup],
    ) -> None:
        """Its distinct nodes have been examined."""
        label, found = sample.label, dict(self._of_nodes(oracle, distinct))
        self.free[label] = {index for index, own in found.items() if own.deviates}
        groups = self._failing_nodes(oracle, found)
        # In a quantised model the outputs can seldom be compared, so they cannot clear a group.
        fused = self._failing_groups(oracle, quantized, found)
        for kind, group in fused.items():
            self._confirm(kind, group, label, oracle, found)
        self._as_a_whole(sample, oracle, groups | fused, distinct.others)
        for kind, group in groups.items():
            if kind in self.whole_model.cleared:
                self._release(group, self.whole_model.cleared[kind], oracle, found)
                continue
            self._confirm(kind, group, label, oracle, found)
            for step in group.steps if self.explains else ():
                self._find_forms(oracle, step, distinct.keys[step.index])
