"""The graphs of one pattern: the cases of its spec, and their mutations."""

import itertools
import math
import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from opconform.generate.graphs import edits
from opconform.generate.graphs.computed import Calculator, ComputedGraph, finished
from opconform.generate.graphs.mutation import Mutation
from opconform.generate.graphs.mutations import any_mutation, single_mutations
from opconform.generate.graphs.paired_mutations import paired_mutations
from opconform.generate.graphs.parts import (
    GRAPHS,
    MAX_ELEMENTS,
    TRIES_PER_GRAPH,
    GraphSource,
    identified,
)
from opconform.generate.rewrite_cases import USUAL, RewriteCases
from opconform.model.case import Case
from opconform.model.depth import Depth
from opconform.spec.rewrites import Rewrite


def _seeded(case: Case, seed: int) -> Case:
    plain = edits.without_constant_nodes(Case.of(case))
    own = (
        replace(t, seed=edits.seed_of(seed, case.source, t.name)) for t in plain.inputs if t.data
    )
    return edits.with_inputs(plain, *own)


def _labels(case: Case, usual: Case) -> str:
    own = [f"{k}={v}" for k, v in case.features.items() if v not in (None, usual.features.get(k))]
    return f"the pattern {case.source} has {', '.join(own)}" if own else ""


class PatternGraphs(GraphSource):
    """One pattern's graphs, in this order: the cases of its spec, its mutations, and then without
    end graphs in which two or three mutations meet.

    With a `count`, the part is that many graphs, and the `turn` says which. Without, it is all that
    its depth has.
    """

    def __init__(
        self, source: GraphSource, rewrite: Rewrite, turn: int = 0, count: int = 0
    ) -> None:
        super().__init__(source.examples, source.ops)
        self.rewrite, self.turn, self.count = rewrite, turn, count
        self.name, self.is_cached = f"{GRAPHS}_{rewrite.name}_{turn}", not count
        self.digest = f"{source.choices} {rewrite.space.digest} {count}"

    def cases(self, depth: Depth, seed: int) -> Iterable[Case]:
        planner = _PatternPlanner(self, depth, seed)
        if self.count:
            window = planner.in_any_order()[self.turn * WINDOW :][:WINDOW]
            made = itertools.chain(planner.made(window), planner.combined(self.count))
            return itertools.islice(made, self.count)
        found = list(planner.made(planner.candidates()))
        more = round(len(found) * COMBINED[depth])
        return [*found, *itertools.islice(planner.combined(more), more)]


WINDOW = 100
"""How many of a pattern's cases and mutations belong to one turn."""

COMBINED = {Depth.SMOKE: 0, Depth.STANDARD: 0.07, Depth.DEEP: 2}
"""The graphs with several mutations, for each other graph."""

Candidate = tuple[ComputedGraph, Mutation | None, str]


class _PatternPlanner:
    def __init__(self, part: PatternGraphs, depth: Depth, seed: int) -> None:
        self.part, self.depth, self.seed, self.calculator = part, depth, seed, Calculator()
        self.pattern = part.rewrite.name
        self.seen: set[str] = set()
        self.labels: dict[int, str] = {}
        self.ids: dict[int, str] = {}

    @cached_property
    def bases(self) -> list[tuple[int, ComputedGraph]]:
        """The cases of the spec, each with the least level that has it."""
        level = USUAL if self.depth == Depth.SMOKE else 2 + (self.depth == Depth.DEEP)
        cases = RewriteCases(self.part.rewrite, self.seed).by_level(level)
        found = []
        for stage, case in cases:
            if case.size <= MAX_ELEMENTS and (
                graph := self.calculator.computed(_seeded(case, self.seed))
            ):
                self.labels[id(graph)] = _labels(case, cases[0][1])
                found.append((stage, graph))
        return found

    def _forms(self) -> list[ComputedGraph]:
        """One for each structure. A second reader is a mutation, and makes no new form."""
        forms: dict[str, ComputedGraph] = {}
        for stage, graph in self.bases:
            is_form = stage == USUAL or (stage == 1 and "t_is" not in self.labels[id(graph)])
            if is_form and self.part.is_wanted(graph):
                forms.setdefault(graph.case.op, graph)
        return list(forms.values())

    def candidates(self) -> list[Candidate]:
        found: list[Candidate] = [(graph, None, "") for _, graph in self.bases]
        if self.depth != Depth.SMOKE:
            boost = math.inf if self.depth == Depth.DEEP else 1
            rng = random.Random(f"mutations/{self.pattern}/{self.seed}")
            found += single_mutations(self._forms(), self.part.examples, rng, boost)
            found += paired_mutations(self._forms(), self.part.examples, rng, boost)
        return found

    def in_any_order(self) -> list[Candidate]:
        """But for the usual case, so that a short run has mutations of every kind."""
        found, rng = self.candidates(), random.Random(f"order/{self.pattern}/{self.seed}")
        return [*found[:1], *edits.shuffled(rng, found[1:])]

    def _case(self, graph: ComputedGraph | None, mutation: str, **features: str) -> Case | None:
        """None if it is no graph for this part, or no new one."""
        if graph is None or not self.part.is_wanted(graph) or (case := finished(graph)) is None:
            return None
        case = identified(case, self.pattern, mutation, **features)
        if (digest := case.id.rpartition("-")[2]) in self.seen:
            return None
        self.seen.add(digest)
        # Another turn may come upon the same graph.
        return replace(case, id=f"{case.id}-{self.part.turn}") if self.part.turn else case

    def made(self, candidates: Iterable[Candidate]) -> Iterator[Case]:
        for base, mutation, op in candidates:
            if mutation is None:
                usual = self.ids.get(id(self.bases[0][1]), "")
                case = self._case(base, "", change=self.labels[id(base)], base=usual)
                self.ids[id(base)] = case.id if case else ""
            else:
                graph, origin = mutation.applied(base, self.calculator), self.ids.get(id(base), "")
                case = self._case(
                    graph, mutation.kind, change=mutation.words, base=origin, mutated=op
                )
            yield from filter(None, [case])

    def combined(self, count: int) -> Iterator[Case]:
        rng = random.Random(f"combined/{self.pattern}/{self.seed}/{self.part.turn}")
        bases = [
            graph for _, graph in self.bases if self.part.is_wanted(graph) or not self.part.ops
        ]
        for _ in range(TRIES_PER_GRAPH * (count + 5) if bases else 0):
            graph, calculator, words = edits.pick(rng, bases), Calculator(), list[str]()
            base = self.ids.get(id(graph), "")
            wanted = 2 + (rng.random() < 0.3)
            for _ in range(TRIES_PER_GRAPH):
                mutation = any_mutation(graph, self.part.examples, rng)
                if mutation and (changed := mutation.applied(graph, calculator)):
                    graph, words = changed, [*words, mutation.words]
                if len(words) == wanted:
                    break
            yield from filter(
                None, [self._case(graph, "combined", change=" and ".join(words), base=base)]
            )
