"""The main job: specs to cases to engines to findings to pages."""

import contextlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from opconform.model import checked_line
from opconform.model.result import Engine, Verdict
from opconform.report.assembly import Assembly, page_names
from opconform.report.column import Row
from opconform.report.draft import Draft, drafting
from opconform.report.folder import SHARD
from opconform.report.journal import Journal
from opconform.report.ledger import Ledger
from opconform.report.part import Part, part_of
from opconform.report.records import FindingRecord, RunRecord
from opconform.workflows.pipeline import Pipeline, Store
from opconform.workflows.request import Progress, Request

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
    request: Request,
    draft: Draft,
    progress: Progress,
    store: Store | None,
    engines: Sequence[Engine] | None = None,
) -> Finished:
    assembly, shard = Assembly(draft), request.shard

    def deliver(part: Part, ledger: Ledger) -> None:
        assembly.add(part)
        if shard:
            whole = not shard.splits(len(request.specs))
            draft.add({shard_file(part.row.op): ledger.text(whole=whole)})

    record = Pipeline(request, progress, part_of, deliver, store).run(engines)
    if shard:
        draft.stream(SHARD_SETUP, [checked_line.write(request.setup(record.engines))])
    return Finished(record, assembly.publish(record))


def run(request: Request, out: Path, progress: Progress, *, resume: bool = False) -> Finished:
    with drafting(out, page_names(request.specs)) as draft, journal_in(out, resume=resume) as kept:
        return report(request, draft, progress, kept)
