"""Running folders in ONNX's test-data layout against their stored outputs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from opconform.engines.engine_name import EngineName
from opconform.engines.session import ResourceLimits
from opconform.errors import InputError
from opconform.generate.case_search import CaseFolder, find_cases
from opconform.matrix import tasks
from opconform.matrix.pages.replay_page import replay_page
from opconform.model.result import Engine, Result
from opconform.schedule.pool import Pool
from opconform.schedule.progress import Progress
from opconform.store import folder
from opconform.store.folder_writer import writing_folder
from opconform.store.machine import run_record
from opconform.store.records import ResultRecord, RunRecord, result_record

BATCH = 25
MAX_CAUSES = 10


@dataclass(frozen=True)
class Replayed:
    """`unreadable` has the cause for each folder that could not be read."""

    run: RunRecord
    results: Sequence[ResultRecord]
    unreadable: Sequence[str]
    without_data: Sequence[Path]

    @property
    def has_failed(self) -> bool:
        return bool(self.unreadable) or any(r.verdict.is_failure for r in self.results)


def _rows(
    folders: Sequence[CaseFolder],
    names: Sequence[EngineName],
    jobs: int,
    limits: ResourceLimits,
    progress: Progress,
) -> tuple[list[Engine], list[list[ResultRecord]], list[str]]:
    pool = Pool(min(jobs, -(-len(folders) // BATCH)), names, limits)
    engines: list[Engine] = []
    batches: dict[int, list[tuple[list[Result], str]]] = {}

    def done(start: int, found: list[tuple[list[Result], str]]) -> None:
        batches[start] = found
        progress("replaying", len(found), 0)

    pool.add((0,), tasks.probe, (), engines.extend)
    progress("replaying", 0, len(folders))
    for start in range(0, len(folders), BATCH):
        pool.add(
            (1,), tasks.replay_folders, (folders[start : start + BATCH],), partial(done, start)
        )
    pool.run()
    found = [entry for _, batch in sorted(batches.items()) for entry in batch]
    rows = [
        [result_record(*pair, path=str(case.path)) for pair in zip(results, engines, strict=True)]
        for case, (results, _) in zip(folders, found, strict=True)
    ]
    return engines, rows, [problem for _, problem in found if problem]


def _nothing_read(causes: Sequence[str]) -> InputError:
    if len(causes) == 1:
        return InputError(causes[0])
    listed = "".join(f"\n  {cause}" for cause in causes[:MAX_CAUSES])
    more = f"\n  ... and {len(causes) - MAX_CAUSES} more" * (len(causes) > MAX_CAUSES)
    return InputError(f"none of the {len(causes)} cases could be read:{listed}{more}")


def replay(
    paths: Sequence[Path],
    names: Sequence[EngineName],
    out: Path,
    jobs: int,
    limits: ResourceLimits,
    progress: Progress,
) -> Replayed:
    search = find_cases(paths)
    with writing_folder(out, ["README.md", folder.RESULTS]) as writer:
        engines, rows, unreadable = _rows(search.cases, names, jobs, limits, progress)
        if len(unreadable) == len(rows):
            raise _nothing_read(unreadable)
        record, records = run_record("replay", engines), [entry for row in rows for entry in row]
        writer.add({"README.md": replay_page(rows, record, len(unreadable))})
        writer.add({folder.RESULTS: folder.lines_text(records)})
        writer.publish(record)
    return Replayed(record, records, unreadable, search.without_data)
