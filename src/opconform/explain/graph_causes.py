"""Why a graph fails: one node that fails alone, or the fewest nodes that fail together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from opconform.examine import flaky
from opconform.explain.case_tester import CaseTester
from opconform.explain.failure_groups import symptom_of
from opconform.explain.graph_tester import EFFORT, GraphTester, TriedGraph, is_alike
from opconform.explain.optimizations import Cure, cure_of, passes_unoptimized
from opconform.generate.graphs import fewer_nodes, plainer
from opconform.generate.graphs.computed import ComputedGraph
from opconform.generate.graphs.parts import RANDOM, GraphSource
from opconform.generate.graphs.plainer import Trait
from opconform.model.case import Features
from opconform.model.result import Result, Verdict
from opconform.oracle.evaluation import NO_RESULT

SHOWN_ELEMENTS = 64
LONG_PATTERN = 5
_CHECKED_APART = ("constant", "operands", "source", "broadcast", "origin", "operator")
"""In a long pattern, each of these kinds of mutation meets a check of its own."""
LARGE_GRAPH = 12
"""A fusion of so many nodes needs nearly all of them, so only its first failure is shrunk hard."""


@dataclass(frozen=True)
class Shrunk:
    """The `smallest` graph that fails as some others do.

    `needs` has the words for each trait, by name, without which it passes, and `remarks` further
    such words. It is `usual` if it comes from a pattern's usual case. It is `cut_short` if the time
    ran out, and then has traits that it may not need.
    """

    smallest: Result
    needs: dict[str, str]
    remarks: Sequence[str] = ()
    cure: Cure | None = None
    cut_short: bool = False
    usual: bool = False

    @property
    def is_alone(self) -> bool:
        return len(self.smallest.case.nodes) == 1

    @property
    def features(self) -> Features:
        """Those that each failure with this cause gets."""
        operators = "+".join(sorted(node.op for node in self.smallest.case.nodes))
        return {"shrunk": operators, "alone": self.is_alone, "needs": sorted(self.needs)}


def _is_inside(cause: Shrunk, failure: Result) -> bool:
    """Whether the failing graph has the nodes and the pairs of the cause. Neg stands for any."""
    core, case = cause.smallest.case, failure.case
    pairs = (pair for pair in core.features["pairs"] if "Neg" not in pair.split(">"))
    has_nodes = Counter(n.op for n in core.nodes if n.op != "Neg") <= Counter(case.op.split("+"))
    return has_nodes and set(pairs) <= set(case.features["pairs"])


class GraphExplainer:
    """For the failures of one part on one engine. What it has found of one serves the next."""

    def __init__(self, tester: CaseTester, source: GraphSource) -> None:
        self.tester, self.graphs = tester, GraphTester(tester, source.examples)
        self.found: list[Shrunk] = []
        self.by_case: dict[str, Shrunk] = {}

    def _traits(self, graph: ComputedGraph) -> list[Trait]:
        every = (*plainer.shared(graph), *plainer.traits(graph, self.graphs.examples))
        return [trait for trait in every if trait.name]

    def _passing_base(self, failure: Result) -> Result | None:
        base = self.tester.known.get(failure.case.features.get("base", ""))
        return base if base and base.verdict == Verdict.PASS else None

    def _change(self, failure: Result) -> str:
        """The one change that made a passing graph fail. A slight error comes and goes with the
        data, whatever has changed them."""
        features, judgement = failure.case.features, failure.judgement
        is_one_step = judgement.verdict == Verdict.WRONG_VALUE and judgement.gap == 1
        is_single = features["mutation"] != "combined" and features.get("change", "").count("=") < 2
        is_sure = is_single and not is_one_step and judgement.verdict != Verdict.IMPRECISE
        return features["change"] if is_sure and self._passing_base(failure) else ""

    def _needs(self, failure: Result, plainest: TriedGraph) -> dict[str, str]:
        """A trait that a passing graph has too only lets the fusion happen, and is no reason."""
        base = self._passing_base(failure)
        graph = self.graphs.calculator.computed(base.case) if base else None
        harmless = {trait.words for trait in self._traits(graph)} if graph else set()
        self.tester.grant(EFFORT)
        needs = {
            trait.name: trait.words
            for trait in self._traits(plainest.graph)
            if trait.words not in harmless
            and (
                not trait.drafts
                or not self.tester.can_work()
                or self.graphs.is_needed(trait, plainest)
            )
        }
        if "twins" in needs and failure.case.features["mutation"] == "twin":
            # Whatever is taken from one of them makes them no twins.
            return {"twins": failure.case.features["change"]}
        features, ops = failure.case.features, plainest.result.case.op.split("+")
        is_own_check = features["mutation"] in _CHECKED_APART and len(ops) >= LONG_PATTERN
        if not needs and is_own_check and features["mutated"] in ops and self._change(failure):
            return {features["mutation"]: features["change"]}
        return needs

    def _known(self, failure: TriedGraph) -> Shrunk | None:
        """An earlier cause inside this graph that has the same error, or whose first need this
        graph has too. A mutation of a graph that fails already has that graph's cause."""
        result, of_base = (
            failure.result,
            self.by_case.get(failure.result.case.features.get("base", "")),
        )
        for known in self.found:
            if known.is_alone or not (
                _is_inside(known, result) and is_alike(known.smallest, result)
            ):
                continue
            if known is of_base or result.verdict in (Verdict.REFUSED, Verdict.UNSUPPORTED):
                return known
            own = {trait.name: trait for trait in self._traits(failure.graph)}
            if known.needs and known.needs.keys() <= own.keys():
                tested = [own[name] for name in known.needs if own[name].drafts][:1]
                if all(self.graphs.is_needed(trait, failure) for trait in tested):
                    return known
        return None

    def _kept(self, cause: Shrunk) -> Shrunk:
        """Only the smallest graph is run again, to see whether the fault comes and goes."""
        (smallest,) = flaky.marked([cause.smallest], self.tester.session, {})
        self.found.append(Shrunk(smallest, {}) if smallest.flaky else cause)
        return self.found[-1]

    def _of_node(self, node: TriedGraph) -> Shrunk:
        """The matrix tells an operator's faults apart, so one example of each symptom will do."""
        for known in self.found:
            is_same = symptom_of(known.smallest) == symptom_of(node.result)
            if is_same and known.smallest.case.op == node.result.case.op:
                return known
        is_quick = node.result.verdict not in (Verdict.UNSUPPORTED, Verdict.TIMEOUT, Verdict.CRASH)
        if is_quick and (node.graph.case.attributes or node.graph.case.size > SHOWN_ELEMENTS):
            node = self.graphs.reduced(node, plainer.smaller, traits=True, effort=EFFORT // 20)
        return self._kept(Shrunk(node.result, {}))

    def _remarks(self, failure: Result, plainest: TriedGraph, has_needs: bool) -> Iterator[str]:
        """Where no trait is needed, the change that made a passing graph fail tells the most."""
        if not has_needs and (change := self._change(failure)):
            yield change
            return
        contrasts = plainer.contrasts(plainest.graph) if self.tester.can_work() else ()
        yield from (trait.words for trait in contrasts if self.graphs.is_needed(trait, plainest))

    def _of_nodes(self, failure: Result, start: TriedGraph) -> Shrunk:
        graphs, moves = self.graphs, (fewer_nodes.drafts, fewer_nodes.with_plain_nodes)
        if failure.verdict == Verdict.TIMEOUT:
            return self._kept(Shrunk(failure, {}, cut_short=True))
        # A gate must know the operators, so no lack of time ends the search for them.
        is_known_large = any(len(known.smallest.case.nodes) >= LARGE_GRAPH for known in self.found)
        is_pattern = failure.case.features["pattern"] != RANDOM
        effort = EFFORT // 5 if is_known_large and is_pattern else EFFORT
        fewest = graphs.reduced(start, *moves, timed=False, effort=effort)
        if fewest is not start and (node := graphs.blamed_node(fewest)):
            return self._of_node(node)
        plainest = graphs.reduced(fewest, *moves, traits=True, effort=effort // 2)
        # On other data or options, a node may have a fault of its own.
        plainest = fewest if plainest is fewest or graphs.blamed_node(plainest) else plainest
        cause = Shrunk(plainest.result, self._needs(failure, plainest))
        for known in self.found:
            if known.features == cause.features and is_alike(known.smallest, failure):
                return known
        remarks = list(self._remarks(failure, plainest, bool(cause.needs)))
        smallest = graphs.reduced(plainest, plainer.smaller, effort=effort // 8)
        smallest = plainest if smallest is plainest or graphs.blamed_node(smallest) else smallest
        cure, features = cure_of(self.tester.session, smallest.result.case), failure.case.features
        is_usual = features.get("change") == "" and not features["mutation"]
        return self._kept(
            Shrunk(smallest.result, cause.needs, remarks, cure, self.tester.cut_short, is_usual)
        )

    def cause(self, failure: Result) -> Shrunk:
        start = self.graphs.start(failure) if self.tester.session.can_run_new_cases else None
        if start is None:
            return Shrunk(failure, {}, cut_short=True)
        node = self.graphs.blamed_node(start)
        found = (
            self._of_node(node) if node else self._known(start) or self._of_nodes(failure, start)
        )
        self.by_case[failure.case.id] = found
        return found


def _judged(result: Result, verdict: Verdict, detail: str = "") -> Result:
    judgement = replace(result.judgement, verdict=verdict, detail=detail or result.judgement.detail)
    return replace(result, judgement=judgement, by_reading=(), reading={})


def may_be_a_failure(result: Result) -> bool:
    """An engine may fuse nodes into one for which it has no kernel, and call that unsupported."""
    is_lacking = result.verdict == Verdict.UNSUPPORTED and not result.declared
    return result.verdict.is_failure or is_lacking


def causes(
    tester: CaseTester, source: GraphSource, results: Sequence[Result]
) -> Iterator[tuple[Result, Shrunk | None]]:
    """Each result that fails or that gets another verdict now, with its cause if it fails.

    A refusal is `unsupported` if the engine lacks one of the nodes. What it calls unsupported is
    `refused` if it has each node, and computes the graph with its optimizations off.
    """
    tester.remember(results)
    explainer = GraphExplainer(tester, source)
    lacking = [r for r in results if may_be_a_failure(r) and not r.verdict.is_failure]
    suspects = [
        *(r for r in results if r.verdict.is_failure),
        *passes_unoptimized(tester.session, lacking),
    ]
    for result in sorted(
        suspects, key=lambda r: (bool(r.case.features["mutation"]), len(r.case.nodes))
    ):
        try:
            cause = explainer.cause(result)
        except NO_RESULT:
            # A graph that the reference cannot take apart must not end a run of thousands.
            cause = Shrunk(result, {}, cut_short=True)
        if (smallest := cause.smallest).verdict == Verdict.UNSUPPORTED and cause.is_alone:
            detail = f"it lacks this graph's {smallest.case.op}: {smallest.judgement.detail}"
            yield _judged(result, Verdict.UNSUPPORTED, detail), None
            continue
        if smallest.verdict == Verdict.UNSUPPORTED:
            cause = replace(cause, smallest=_judged(smallest, Verdict.REFUSED))
        failure = result if result.verdict.is_failure else _judged(result, Verdict.REFUSED)
        yield replace(failure, flaky=smallest.flaky), cause
