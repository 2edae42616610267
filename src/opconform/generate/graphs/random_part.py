"""A part of the random graphs."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from opconform.generate.graphs import edits
from opconform.generate.graphs.computed import finished
from opconform.generate.graphs.growth import Grower
from opconform.generate.graphs.parts import (
    GRAPHS,
    MAX_ELEMENTS,
    MAX_NODES,
    MIN_NODES,
    RANDOM,
    TRIES_PER_GRAPH,
    GraphSource,
    identified,
)
from opconform.generate.rewrite_cases import USUAL, RewriteCases
from opconform.model.case import Case
from opconform.model.depth import Depth
from opconform.spec.rewrites import Rewrite

CACHED_TURNS = 20
"""A search of hours must not push everything else out of the cache."""


class RandomGraphs(GraphSource):
    """`count` graphs, some with one of the `rewrites` inside. `nodes` fixes their size."""

    def __init__(
        self,
        source: GraphSource,
        rewrites: Sequence[Rewrite],
        turn: int,
        count: int,
        nodes: int = 0,
    ) -> None:
        super().__init__(source.examples, source.ops)
        self.rewrites, self.turn, self.count, self.nodes = rewrites, turn, count, nodes
        self.name, self.is_cached = f"{GRAPHS}_{turn}", turn < CACHED_TURNS
        digests = (rewrite.space.digest for rewrite in rewrites)
        self.digest = " ".join([source.choices, *digests, str(count), str(nodes)])

    def _endless(self, seed: int) -> Iterator[Case]:
        usual = (c for r in self.rewrites for _, c in RewriteCases(r, seed).by_level(USUAL))
        patterns = [
            edits.without_constant_nodes(Case.of(c)) for c in usual if c.size <= MAX_ELEMENTS
        ]
        fixed = [c for c in patterns if not any(tensor.symbolic for tensor in c.inputs)]
        grower, seen = Grower(self.examples, fixed, seed, self.turn), set()
        for _ in range(TRIES_PER_GRAPH * (self.count + 5)):
            # Small graphs are the more common, as one operator that an engine lacks spoils a graph.
            nodes = MIN_NODES + int((MAX_NODES - MIN_NODES + 1) * grower.rng.random() ** 1.5)
            op = edits.pick(grower.rng, self.ops) if self.ops else None
            graph = grower.graph(self.nodes or nodes, op)
            if graph and self.is_wanted(graph) and (case := finished(graph)):
                case = identified(case, RANDOM)
                if case.id not in seen:
                    seen.add(case.id)
                    yield replace(case, id=f"{case.id}-{self.turn}")

    def cases(self, depth: Depth, seed: int) -> Iterable[Case]:
        return itertools.islice(self._endless(seed), self.count)
