"""The pages of a run of graphs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from opconform.generate.graphs.growth import COMMON
from opconform.generate.graphs.mutation import KINDS
from opconform.generate.graphs.parts import RANDOM, GraphSource
from opconform.matrix.answer import symbol
from opconform.matrix.column import score, side_by_side, verdict_rows
from opconform.matrix.finding_files import FindingText
from opconform.matrix.graphs.tasks import GraphCounts
from opconform.model.finding import prefix
from opconform.model.result import Verdict
from opconform.scripts.render import code, render, table, text
from opconform.store.records import FindingRecord, RunRecord

_MUTATIONS = {
    "": "the graph is as its spec gives it, or random",
    **KINDS,
    "combined": "two or three of these meet",
}


def pair_coverage(source: GraphSource, pairs: set[str]) -> dict[str, tuple[int, int]]:
    """How many pairs are covered, of how many. Types rule some out, and they count all the same."""
    every = source.examples.operators
    found = {}
    for words, ops in {"common": set(COMMON).intersection(every), "all": set(every)}.items():
        found[words] = sum(ops.issuperset(pair.split(">")) for pair in pairs), len(ops) ** 2
    return found


def _pair_rows(source: GraphSource, counts: Sequence[GraphCounts]) -> Iterator[list[str]]:
    generated = set[str]().union(*(own.generated_pairs for own in counts))
    columns = [
        pair_coverage(source, pairs) for pairs in (generated, *(own.pairs for own in counts))
    ]
    for words, (_, total) in columns[0].items():
        shares = (f"{c[words][0]:,} ({100 * c[words][0] // max(1, total)}%)" for c in columns)
        yield [f"of {words} operators", f"{total:,}", *shares]


def _scores(counts: Sequence[GraphCounts], feature: str) -> dict[str, list[str]]:
    """For each value of the feature, the number of graphs and each engine's score."""
    tallies: dict[str, list[Counter[Verdict]]] = {}
    for number, own in enumerate(counts):
        for (name, value, verdict), found in own.groups.items():
            if name == feature:
                tallies.setdefault(value, [Counter() for _ in counts])[number][verdict] += found
    return {v: [f"{max(t.total() for t in own):,}", *map(score, own)] for v, own in tallies.items()}


def _page_of(label: str) -> str:
    return f"findings/{prefix(label)}.md"


def _finding_table(records: Sequence[FindingRecord]) -> str | None:
    rows = (
        [
            f"[{text(r.op)}]({_page_of(r.engine)}#{r.name})",
            f"{symbol(r.verdicts[:1])} {text(FindingText(r).headline)}",
            code(r.graph.faulty_pass) if r.graph and r.graph.faulty_pass else "",
            f"{r.failures:,}",
            f"[script]({r.script})",
        ]
        for r in records
    )
    return table(["smallest graph", "fault", "pass", "graphs", "proof"], rows) if records else None


def pages(
    source: GraphSource,
    run: RunRecord,
    counts: Sequence[GraphCounts],
    findings: Sequence[Sequence[FindingRecord]],
) -> Mapping[str, str]:
    """`counts` and `findings` have an entry for each engine."""
    engines, files = [], {}
    for engine, records in zip(run.engines, findings, strict=True):
        alone = [record for record in records if "+" not in record.op]
        fused = _finding_table([record for record in records if "+" in record.op])
        engines.append(
            {"engine": engine, "fused": fused, "alone": _finding_table(alone), "count": len(alone)}
        )
        if records:
            shown = list(map(FindingText, records))
            files[_page_of(engine.label)] = render(
                "matrix/graph_findings.md", engine=engine, findings=shown
            )
    patterns, mutations = _scores(counts, "pattern"), _scores(counts, "mutation")
    by_pattern = (
        [code(name), *patterns[name]] for name in sorted(patterns, key=lambda n: (n != RANDOM, n))
    )
    by_kind = (
        [code(k or "none"), words, *mutations[k]]
        for k, words in _MUTATIONS.items()
        if k in mutations
    )
    versions = ["version", *(text(engine.version) for engine in run.engines)]
    files["README.md"] = render(
        "matrix/graphs.md",
        run=run,
        graphs=max((own.verdicts.total() for own in counts), default=0),
        summary=side_by_side(
            [""], run.engines, [versions, *verdict_rows([own.verdicts for own in counts])]
        ),
        engines=engines,
        pairs=side_by_side(
            ["pairs", "in all", "generated"], run.engines, _pair_rows(source, counts)
        ),
        mutations=side_by_side(["mutation", "meaning", "graphs"], run.engines, by_kind),
        patterns=side_by_side(["pattern", "graphs"], run.engines, by_pattern),
    )
    return files
