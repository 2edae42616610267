"""The main job: specs to cases to engines to findings to pages."""

import contextlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from opconform import checked_line
from opconform.matrix.column import Row
from opconform.matrix.options import RunOptions
from opconform.matrix.pages.assembly import Assembly, page_names
from opconform.matrix.pages.part import Part, part_of
from opconform.matrix.pipeline import Pipeline, Store
from opconform.matrix.resume.journal import Journal
from opconform.matrix.resume.progress import SourceProgress
from opconform.model.result import Engine, Verdict
from opconform.schedule.progress import Progress
from opconform.store.folder import SHARD
from opconform.store.folder_writer import FolderWriter, writing_folder
from opconform.store.records import FindingRecord, RunRecord

SHARD_SETUP = f"{SHARD}setup.json"
RESUME = "The finished results are kept: add --resume to the same command to go on."


@dataclass(frozen=True)
class Finished:
    run: RunRecord
    rows: Sequence[Row]

    @property
    def findings(self) -> list[FindingRecord]:
        return [finding for row in self.rows for cell in row.cells for finding in cell.findings]

    @property
    def has_own_errors(self) -> bool:
        return any(cell.own_errors for row in self.rows for cell in row.cells)

    def verdicts(self, engine: int) -> Counter[Verdict]:
        return sum((row.cells[engine].verdicts for row in self.rows), Counter[Verdict]())


def shard_file(op: str) -> str:
    return f"{SHARD}{op}.jsonl"


@contextlib.contextmanager
def journal_in(out: Path, *, resume: bool) -> Iterator[Journal]:
    """It is removed when the block ends well. Otherwise the error gets a note on resuming."""
    journal = Journal(out, resume=resume)
    try:
        yield journal
    except BaseException as error:
        if journal.is_ours and journal.has_results():
            error.add_note(RESUME)
        elif journal.is_ours:
            journal.remove()
        raise
    journal.remove()


def report(
    options: RunOptions,
    writer: FolderWriter,
    progress: Progress,
    store: Store | None,
    engines: Sequence[Engine] | None = None,
) -> Finished:
    assembly, shard = Assembly(writer), options.shard

    def deliver(part: Part, so_far: SourceProgress) -> None:
        assembly.add(part)
        if shard:
            whole = not shard.splits(len(options.sources))
            writer.add({shard_file(part.row.op): so_far.text(whole=whole)})

    record = Pipeline(options, progress, part_of, deliver, store).run(engines)
    if shard:
        writer.stream(SHARD_SETUP, [checked_line.write(options.setup(record.engines))])
    return Finished(record, assembly.publish(record))


def run(options: RunOptions, out: Path, progress: Progress, *, resume: bool = False) -> Finished:
    with (
        writing_folder(out, page_names(options.sources)) as writer,
        journal_in(out, resume=resume) as kept,
    ):
        return report(options, writer, progress, kept)
