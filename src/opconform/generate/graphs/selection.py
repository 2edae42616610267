"""Which graphs a run has: the one source `graphs`, and its parts in their order."""

import hashlib
import itertools
import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from opconform.errors import InputError, look_up
from opconform.generate.cache import plan_for
from opconform.generate.graphs import edits
from opconform.generate.graphs.examples import Examples
from opconform.generate.graphs.parts import GraphSource
from opconform.generate.graphs.pattern_part import WINDOW, PatternGraphs
from opconform.generate.graphs.random_part import RandomGraphs
from opconform.generate.rewrite_cases import RewriteCases
from opconform.generate.source import SpecSource
from opconform.model.case import Case
from opconform.model.depth import Depth
from opconform.model.graph_selection import GraphSelection
from opconform.oracle.evaluation import NESTED
from opconform.spec import merging, yaml_file
from opconform.spec.loader import SpecsWithShipped, load_specs, shipped_files
from opconform.spec.rewrites import Rewrite, load_rewrites, select_rewrites
from opconform.spec.spec import Spec

RANDOM_GRAPHS = {Depth.SMOKE: 100, Depth.STANDARD: 1500, Depth.DEEP: 30_000}
RANDOM_PER_PART, PATTERNS_PER_PART = 150, 8
PATTERN_SHARE = 0.75
"""Of the graphs that `--count` or `--time` asks for."""
LEAST_PER_PATTERN = 5
"""A short run takes fewer patterns, as reading one takes as long as running some graphs."""
MAX_COUNT = 100_000_000


def own_specs(folder: Path | None) -> tuple[Path | None, Mapping[str, Spec]]:
    """The folder if it has rewrites, and its operator specs."""
    if folder is None:
        return None, {}
    files = merging.Folder(folder).operators
    if any(isinstance(c := yaml_file.read(path).content, dict) and "graphs" in c for path in files):
        return folder, {}
    has_rewrites = (folder / "rewrites").is_dir()
    return folder if has_rewrites else None, load_specs(folder) if files or not has_rewrites else {}


def _has_operator(rewrite: Rewrite, ops: Sequence[str]) -> bool:
    cases = (case for _, case in RewriteCases(rewrite).by_level(1))
    return any(node.op in ops for case in cases if case.nodes[1:] for node in case.nodes)


class Graphs(GraphSource):
    """The same selection and seed give the same graphs, whatever the engines."""

    def __init__(self, selection: GraphSelection, specs: Path | None = None) -> None:
        folder, own = own_specs(specs)
        with_shipped = isinstance(own, SpecsWithShipped)
        own = own.own if isinstance(own, SpecsWithShipped) else own
        ops = sorted({look_up(op, {*own, *shipped_files()}, "operator") for op in selection.ops})
        for op in NESTED.intersection(ops):
            raise InputError(f"graphs have no subgraphs, sequences or optionals, and so no {op}.")
        plain = {op: spec for op, spec in own.items() if not spec.is_nested}
        super().__init__(Examples(plain, with_shipped), ops)
        # Growing a graph only guesses at nodes, so a reference must first work on its own cases.
        for op in self.examples.added:
            plan_for(SpecSource(own[op]), Depth.SMOKE, 0)
        self.selection = selection.model_copy(update={"ops": tuple(ops)})
        chosen = select_rewrites(load_rewrites(folder), selection.rewrites)
        self.rewrites = [rewrite for rewrite in chosen if not ops or _has_operator(rewrite, ops)]
        if selection.rewrites and not self.rewrites:
            raise InputError(f"none of these rewrites has {' or '.join(ops)}.")
        text = " ".join([self.choices, *(rewrite.space.digest for rewrite in self.rewrites)])
        self.digest = hashlib.sha256(text.encode()).hexdigest()

    def cases(self, depth: Depth, seed: int) -> Iterable[Case]:
        return (case for part in self.parts(depth, seed) for case in part.cases(depth, seed))

    def random_part(self, turn: int, count: int, nodes: int = 0) -> RandomGraphs:
        start = turn * PATTERNS_PER_PART % max(1, len(self.rewrites))
        inside = (self.rewrites[start:] + self.rewrites[:start])[:PATTERNS_PER_PART]
        return RandomGraphs(self, inside, turn, count, nodes)

    def _random_parts(self, turns: Iterator[int], count: int) -> Iterator[GraphSource]:
        for start in range(0, count, RANDOM_PER_PART):
            yield self.random_part(next(turns), min(RANDOM_PER_PART, count - start))

    def _rounds(self, seed: int) -> Iterator[GraphSource]:
        """In each round every pattern has a turn, and random graphs stand in between."""
        rewrites = edits.shuffled(random.Random(f"patterns/{seed}"), self.rewrites)
        share = 1 if self.selection.rewrites else PATTERN_SHARE * bool(rewrites)
        left, turns = self.selection.count or MAX_COUNT, itertools.count()
        for turn in itertools.count():
            size = min(left, round(len(rewrites) * WINDOW / share) if share else RANDOM_PER_PART)
            left, of_patterns = left - size, round(size * share)
            taken = rewrites[: max(1, of_patterns // LEAST_PER_PATTERN)] if of_patterns else []
            patterns = [
                PatternGraphs(self, rewrite, turn, (of_patterns + n) // len(taken))
                for n, rewrite in enumerate(taken)
            ]
            others = list(self._random_parts(turns, size - of_patterns))
            places = [
                ((n + 0.5) / len(some), part)
                for some in (patterns, others)
                for n, part in enumerate(some)
            ]
            yield from (part for _, part in sorted(places, key=lambda place: place[0]))
            if not left:
                return

    def parts(self, depth: Depth, seed: int) -> Iterator[GraphSource]:
        """A run that names rewrites has no random graphs."""
        if self.selection.count or self.selection.endless:
            yield from self._rounds(seed)
            return
        yield from (PatternGraphs(self, rewrite) for rewrite in self.rewrites)
        count = 0 if self.selection.rewrites else RANDOM_GRAPHS[depth]
        yield from self._random_parts(itertools.count(), count // (4 if self.ops else 1))
