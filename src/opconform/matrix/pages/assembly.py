"""A report, put together from the parts of its operators in whatever order they come."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from opconform.generate.sources import Sources
from opconform.matrix.causes.grouping import causes_of
from opconform.matrix.column import Row
from opconform.matrix.pages.cause_pages import cause_pages
from opconform.matrix.pages.front_page import front_pages
from opconform.matrix.pages.index_page import index_page
from opconform.matrix.pages.part import Part
from opconform.matrix.pages.porting_page import porting_pages
from opconform.matrix.support.writing import table_head
from opconform.model.finding import slug
from opconform.store import folder
from opconform.store.folder_writer import FolderWriter
from opconform.store.records import RunRecord


def page_names(sources: Sources) -> list[str]:
    """The files that are known before a run."""
    pages = [f"ops/{op}.md" for op in sources]
    pages += [f"porting/{slug(source.family)}.md" for source in sources.values()]
    stored = (folder.RESULTS, folder.FINDINGS, folder.CAUSES, folder.COLUMNS, folder.SUPPORT)
    return ["README.md", folder.INDEX, *pages, *stored]


class Assembly:
    def __init__(self, writer: FolderWriter) -> None:
        self.writer = writer
        self.parts: dict[str, Part] = {}
        self.spooled: dict[str, list[Path]] = {}

    def add(self, part: Part) -> None:
        """Its files and results go to the disk at once."""
        self.writer.add(part.files)
        self.spooled[part.row.op] = [self.writer.spool([chunk]) for chunk in part.results]
        self.parts[part.row.op] = replace(part, files={}, results=())

    def _results(self, ops: Iterable[str]) -> Iterator[bytes]:
        return (zlib.decompress(path.read_bytes()) for op in ops for path in self.spooled[op])

    def publish(self, run: RunRecord) -> Sequence[Row]:
        parts = [self.parts[op] for op in run.ops]
        rows = [part.row for part in parts]
        cases = sum(row.cases for row in rows)
        findings = [finding for row in rows for cell in row.cells for finding in cell.findings]
        porting = porting_pages([(part.row.family, part.porting) for part in parts])
        self.writer.stream(folder.RESULTS, self._results(run.ops))
        self.writer.stream(folder.COLUMNS, (part.columns.encode() for part in parts))
        causes = causes_of(run.engines, findings)
        support = (folder.lines_text([table_head(run, causes)]), *(part.support for part in parts))
        self.writer.stream(folder.SUPPORT, map(str.encode, support))
        self.writer.add(
            {
                **front_pages(rows, run, causes, list(porting)),
                folder.CAUSES: folder.causes_text(causes),
                folder.INDEX: index_page([part.index for part in parts], cases, run, causes),
                folder.FINDINGS: folder.findings_text(findings),
                **{f"porting/{family}.md": page for family, page in porting.items()},
                **cause_pages(run, causes, findings),
            }
        )
        self.writer.publish(run)
        return rows


def with_cpus(run: RunRecord, by_operator: Mapping[str, str]) -> RunRecord:
    """The CPU of most operators becomes the run's, and the others are listed."""
    counts = Counter(by_operator[op] for op in run.ops)
    usual = max(sorted(counts), key=counts.__getitem__, default=run.cpu)
    others = {op: by_operator[op] for op in run.ops if by_operator[op] != usual}
    return run.model_copy(update={"cpu": usual, "cpus": others})
