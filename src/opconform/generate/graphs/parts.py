"""The parts of a run of graphs. Each is a source of its own, and knows nothing of the others."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from opconform.generate.coverage import UNKNOWN
from opconform.generate.graphs.computed import ComputedGraph
from opconform.generate.graphs.examples import Examples
from opconform.generate.plan import Plan
from opconform.generate.source import Source
from opconform.model.case import Case, content_digest
from opconform.model.depth import Depth
from opconform.spec.features import GRAPH_FEATURES, graph_features

GRAPHS = "graphs"
"""The name of the source that all generated graphs have."""
RANDOM = "random"
MIN_NODES, MAX_NODES = 2, 20
MAX_ELEMENTS = 20_000
TRIES_PER_GRAPH = 20


def identified(case: Case, pattern: str, mutation: str = "", **features: str) -> Case:
    own = graph_features(case) | {"pattern": pattern, "mutation": mutation, **features}
    words = filter(None, (GRAPHS, pattern, mutation, content_digest(case)))
    return replace(case, id="-".join(words), source=GRAPHS, features=own).with_tier(case.unusual)


class GraphSource(Source):
    """With `ops`, each of its own graphs has one of them."""

    name, family, glossary, binds_readings = GRAPHS, GRAPHS, GRAPH_FEATURES, False

    def __init__(self, examples: Examples, ops: Sequence[str] = ()) -> None:
        self.examples, self.ops = examples, ops
        self.choices = " ".join([*ops, examples.digest])
        """Changes with whatever decides the graphs of every part."""

    def cases(self, depth: Depth, seed: int) -> Iterable[Case]:
        return ()

    def plan(self, depth: Depth, seed: int) -> Plan:
        return Plan(list(self.cases(depth, seed)), UNKNOWN)

    def is_wanted(self, graph: ComputedGraph) -> bool:
        has_op = not self.ops or any(node.op in self.ops for node in graph.case.nodes)
        is_small = sum(array.size for array in graph.values.values()) <= MAX_ELEMENTS
        return has_op and is_small and len(graph.case.nodes) >= MIN_NODES
