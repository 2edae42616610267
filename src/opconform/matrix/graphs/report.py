"""The results folder of a run of graphs, from its parts in whatever order they come."""

import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from opconform.engines.session import ResourceLimits
from opconform.errors import InputError
from opconform.explain.graph_findings import CauseCount, faults
from opconform.generate.graphs.parts import GRAPHS, GraphSource
from opconform.matrix.causes.grouping import causes_of
from opconform.matrix.column import Cell, Row
from opconform.matrix.graphs.findings import finding_files
from opconform.matrix.graphs.pages import pages
from opconform.matrix.graphs.tasks import GraphCounts, GraphPart, chunks_of
from opconform.matrix.pages.index_data import index_finding
from opconform.matrix.pages.index_page import index_page
from opconform.model.result import Engine
from opconform.store import folder
from opconform.store.folder import StoredRun
from opconform.store.folder_writer import FolderWriter
from opconform.store.records import FindingRecord, RunRecord

PAGE_NAMES = ("README.md", folder.INDEX, folder.RESULTS, folder.FINDINGS, folder.CAUSES)


class GraphReport:
    """Lines go to the disk at once, so that memory does not grow with the length of a run."""

    def __init__(self, source: GraphSource, writer: FolderWriter, limits: ResourceLimits) -> None:
        self.source, self.writer, self.limits = source, writer, limits
        self.spooled: dict[str, list[Path]] = {}
        self.counts: dict[str, GraphCounts] = {}
        self.causes: dict[str, CauseCount] = {}
        self.kept: dict[str, tuple[Engine, list[FindingRecord]]] = {}
        self.files: dict[str, str] = {}

    def add(self, part: GraphPart) -> None:
        self.spooled[part.name] = [self.writer.spool([chunk]) for chunk in part.results]
        for label, counts in part.counts.items():
            self.counts.setdefault(label, GraphCounts()).add(counts)
        for key, count in part.causes.items():
            if self.causes.setdefault(key, count) is not count:
                self.causes[key].add(count)

    def keep(self, stored: StoredRun, run: RunRecord, labels: Sequence[str]) -> None:
        """The engines of an earlier report that are not among these `labels`."""
        old = stored.run
        if old.graphs is None or old.shard:
            raise InputError(
                f"{stored.folder}: --update needs the folder of a whole run of graphs."
            )
        if (old.graphs, old.depth, old.seed, old.own_specs) != (
            run.graphs,
            run.depth,
            run.seed,
            run.own_specs,
        ):
            raise InputError(
                f"{stored.folder}: --update needs a run with the same specs, operators, rewrites, "
                f"count, depth and seed. This one has depth {old.depth} and seed {old.seed}."
            )
        self.kept = {e.label: (e, []) for e in old.engines if e.label not in labels}
        for finding in (finding for finding in stored.findings() if finding.engine in self.kept):
            self.kept[finding.engine][1].append(finding)
            self.files.update(stored.files_of(finding))
        counts: dict[str, GraphCounts] = {}
        chunks = chunks_of((r for r in stored.each_result() if r.engine in self.kept), counts)
        self.add(GraphPart("", chunks, counts, {}))

    def _findings(self, engine: Engine, names: dict[bytes, bytes]) -> list[FindingRecord]:
        """`names` gets the finding of each cause."""
        own = (
            item for item in self.causes.items() if item[1].cause.smallest.engine == engine.label
        )
        records, taken = [], set[str]()
        for fault in faults(own):
            made = finding_files(self.source, fault, fault.finding(taken), engine, self.limits)
            self.files.update(made.files)
            records.append(made.record)
            names.update({key.encode(): made.record.name.encode() for key in fault.members})
        return sorted(
            records, key=lambda r: ("+" not in r.op, -r.verdicts[0].severity, -r.failures, r.name)
        )

    def _results(self, order: Sequence[str], names: Mapping[bytes, bytes]) -> Iterator[bytes]:
        for path in (path for part in ("", *order) for path in self.spooled.get(part, ())):
            lines = zlib.decompress(path.read_bytes())
            yield re.sub(rb'(?<="finding":")\w+', lambda key: names.get(key[0], key[0]), lines)

    def publish(self, run: RunRecord, order: Sequence[str]) -> tuple[RunRecord, Row]:
        """`order` has the names of the parts."""
        names: dict[bytes, bytes] = {}
        found = [*self.kept.values(), *((e, self._findings(e, names)) for e in run.engines)]
        run = run.model_copy(update={"engines": [engine for engine, _ in found]})
        counts = [self.counts.get(engine.label, GraphCounts()) for engine in run.engines]
        findings = [records for _, records in found]
        self.writer.stream(folder.RESULTS, self._results(order, names))
        every = [record for own in findings for record in own]
        self.writer.add({folder.FINDINGS: folder.findings_text(every)})
        causes, graphs = causes_of(run.engines, every), max(own.verdicts.total() for own in counts)
        index = index_page([], graphs, run, causes, [index_finding(f, self.files) for f in every])
        self.writer.add({folder.CAUSES: folder.causes_text(causes), folder.INDEX: index})
        self.writer.add(self.files)
        self.writer.add(pages(self.source, run, counts, findings))
        self.writer.publish(run)
        cells = [
            Cell(own.verdicts, {}, records, own.unrepeated, own.own_errors)
            for own, records in zip(counts, findings, strict=True)
        ]
        return run, Row(GRAPHS, GRAPHS, graphs, cells)
