"""Trying variants of a failing graph on an engine: its nodes alone, and smaller graphs."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from opconform.explain.case_tester import CaseTester
from opconform.explain.failure_groups import symptom_of
from opconform.explain.reduce import reduce
from opconform.generate.graphs import edits, fewer_nodes, plainer
from opconform.generate.graphs.computed import Calculator, ComputedGraph, finished
from opconform.generate.graphs.examples import Examples
from opconform.generate.graphs.parts import identified
from opconform.generate.graphs.plainer import Trait
from opconform.model.case import Case
from opconform.model.data import Data, data_of
from opconform.model.result import Result, Verdict
from opconform.oracle.error_rule import MOST_IMPRECISE
from opconform.oracle.gap import largest
from opconform.oracle.perturbation import has_steps

EFFORT = 400
NODES_PER_UNIT = 8
Candidate = tuple[ComputedGraph, Sequence[Case | None]]
"""A graph, and drafts of which the first valid one is to take its place."""
Move = Callable[[ComputedGraph], Iterable[Case]]


@dataclass(frozen=True)
class TriedGraph:
    graph: ComputedGraph
    result: Result


def is_alike(first: Result, second: Result) -> bool:
    """One fault can give a wrong shape here and a wrong value there, but imprecision is milder."""
    if first.verdict.is_computed and second.verdict.is_computed:
        is_milder = second.verdict == Verdict.IMPRECISE != first.verdict
        return second.verdict.is_failure and not is_milder
    return symptom_of(first) == symptom_of(second)


def _explains(node: Result, failure: TriedGraph) -> bool:
    """A slight error of one node grows large only behind a step, such as Floor."""
    graph, judgement = failure.graph, failure.result.judgement
    if node.verdict == Verdict.UNSUPPORTED:
        return not node.declared and judgement.verdict in (Verdict.REFUSED, Verdict.UNSUPPORTED)
    if node.verdict != Verdict.IMPRECISE or judgement.verdict == Verdict.IMPRECISE:
        return node.verdict.is_failure
    size = largest(graph.values[graph.case.output_names[judgement.output]])
    may_grow = judgement.gap <= MOST_IMPRECISE * size or has_steps(graph.case, graph.values)
    return judgement.verdict == Verdict.WRONG_VALUE and may_grow


def _is_fed(case: Case) -> bool:
    return not all(tensor.constant for tensor in case.inputs)


def _form(node: Case) -> str:
    """All on which an error can depend, which is everything but the data in float tensors."""
    ports = (
        replace(t, name="", values=None, data=None, seed=0)
        if "float" in t.dtype and not t.constant and t.size > 8
        else replace(t, name="")
        for t in node.inputs
    )
    given = list(map(bool, node.nodes[0].inputs))
    return repr((node.op, node.opset, node.attributes, given, len(node.outputs), node.runs, *ports))


class GraphTester:
    def __init__(self, tester: CaseTester, examples: Examples) -> None:
        self.tester, self.examples = tester, examples
        self.calculator = Calculator()
        self.failing_alone: Counter[str] = Counter()
        self.taken: set[str] = set()
        """The forms of the nodes that have passed alone."""

    def _tried(self, graph: ComputedGraph | None) -> TriedGraph | None:
        if graph is None or (case := finished(graph)) is None:
            return None
        # Even a known case costs something, so that moves which go round in a circle end.
        self.tester.effort -= len(case.nodes) / NODES_PER_UNIT
        return TriedGraph(graph, self.tester.test(identified(case, "")))

    def _first(self, drafts: Iterable[Case | None], parent: ComputedGraph) -> TriedGraph | None:
        """The first that can be made valid, and that is no stranger a graph than its `parent`."""
        for draft in map(edits.pruned, filter(None, drafts)):
            is_lone = len(draft.nodes) == 1 < len(parent.case.nodes)
            if is_lone or (_is_fed(parent.case) and not _is_fed(draft)):
                continue
            graph = self.calculator.computed(draft, parent.shapes)
            if (
                graph
                and (graph.is_finite or not parent.is_finite)
                and (found := self._tried(graph))
            ):
                return found
        return None

    def start(self, failure: Result) -> TriedGraph | None:
        """On one run and on general data, if the failure stays."""
        case, run, self.calculator = failure.case, failure.judgement.run, Calculator()
        if (data := data_of(case, failure.judgement.data)) == Data.EXACT or run:
            single = self._tried(self.calculator.computed(fewer_nodes.on_one_run(case, run, data)))
            if single and is_alike(failure, single.result):
                return single
        graph = self.calculator.computed(replace(case, runs=case.runs[: run + 1]))
        return TriedGraph(graph, failure) if graph else None

    def _nodes_alone(self, failure: TriedGraph) -> Iterator[TriedGraph]:
        """Operators that have failed before come first. What the engine lacks in another form than
        the first says nothing about the graph."""
        graph, is_refusal = failure.graph, not failure.result.verdict.is_computed
        steps = (step for step in graph.case.steps if step.op != "Constant")
        for step in sorted(steps, key=lambda step: -self.failing_alone[step.op]):
            for number, draft in enumerate(fewer_nodes.alone(graph, step)):
                if is_refusal and _form(draft) in self.taken:
                    continue
                if (node := self._tried(self.calculator.computed(draft))) is None:
                    continue
                if (verdict := node.result.verdict) == Verdict.PASS:
                    self.taken.add(_form(draft))
                elif verdict.is_computed or _is_fed(draft) or not step.reads:
                    yield from [node] * (not number or verdict != Verdict.UNSUPPORTED)

    def blamed_node(self, failure: TriedGraph) -> TriedGraph | None:
        """A node that fails on its own. One that fails as the graph does comes before any other."""
        found, is_computed = None, failure.result.verdict.is_computed
        for node in (n for n in self._nodes_alone(failure) if _explains(n.result, failure)):
            found = node if node.result.verdict.is_computed == is_computed else found or node
            if found.result.verdict.is_computed == is_computed:
                break
        self.failing_alone.update([found.graph.case.op] if found else [])
        return found

    def reduced(
        self,
        start: TriedGraph,
        *moves: Move,
        traits: bool = False,
        timed: bool = True,
        effort: int = EFFORT,
    ) -> TriedGraph:
        """By these moves, and without its `traits`. Unless `timed`, no lack of time ends it."""

        def without_traits(best: TriedGraph) -> Iterator[Candidate]:
            return ((best.graph, t.drafts) for t in plainer.traits(best.graph, self.examples))

        def moved(move: Move, best: TriedGraph) -> Iterator[Candidate]:
            return ((best.graph, [draft]) for draft in move(best.graph))

        def attempt(candidate: Candidate) -> TriedGraph | None:
            found = self._first(candidate[1], candidate[0])
            return found if found and is_alike(start.result, found.result) else None

        self.tester.grant(effort)
        every: list[Callable[[TriedGraph], Iterator[Candidate]]] = [without_traits] * traits
        every += (partial(moved, move) for move in moves)
        can_work = self.tester.can_work if timed else lambda: self.tester.effort > 0
        return reduce(start, every, attempt, can_work)

    def is_needed(self, trait: Trait, failure: TriedGraph) -> bool:
        """Whether the graph is free of its failure without the trait."""
        other = self._first(trait.drafts, failure.graph)
        return other is not None and not is_alike(failure.result, other.result)
