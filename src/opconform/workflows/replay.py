"""Running folders in ONNX's test-data layout against their stored outputs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from opconform.model.result import Engine, Result
from opconform.report import folder
from opconform.report.draft import drafting
from opconform.report.machine import run_record
from opconform.report.records import ResultRecord, RunRecord, result_record
from opconform.report.replay_page import replay_page
from opconform.run.engine_name import EngineName
from opconform.run.session import Limits
from opconform.run.stored_cases import find_folders
from opconform.workflows import tasks
from opconform.workflows.pool import Pool
from opconform.workflows.request import Progress

BATCH = 25


@dataclass(frozen=True)
class Replayed:
    run: RunRecord
    results: Sequence[ResultRecord]


def _rows(
    folders: Sequence[Path],
    names: Sequence[EngineName],
    jobs: int,
    limits: Limits,
    progress: Progress,
) -> tuple[list[Engine], list[list[ResultRecord]]]:
    pool = Pool(min(jobs, -(-len(folders) // BATCH)), names, limits)
    engines: list[Engine] = []
    batches: dict[int, list[list[Result]]] = {}

    def done(start: int, found: list[list[Result]]) -> None:
        batches[start] = found
        progress("replaying", len(found), 0)

    pool.add((0,), tasks.probe, (), engines.extend)
    progress("replaying", 0, len(folders))
    for start in range(0, len(folders), BATCH):
        pool.add(
            (1,), tasks.replay_folders, (folders[start : start + BATCH],), partial(done, start)
        )
    pool.run()
    found = [results for _, batch in sorted(batches.items()) for results in batch]
    return engines, [
        [result_record(*pair, path=str(path)) for pair in zip(results, engines, strict=True)]
        for path, results in zip(folders, found, strict=True)
    ]


def replay(
    paths: Sequence[Path],
    names: Sequence[EngineName],
    out: Path,
    jobs: int,
    limits: Limits,
    progress: Progress,
) -> Replayed:
    folders = find_folders(paths)
    with drafting(out, ["README.md", folder.RESULTS]) as draft:
        engines, rows = _rows(folders, names, jobs, limits, progress)
        record, records = run_record("replay", engines), [entry for row in rows for entry in row]
        draft.add({"README.md": replay_page(rows, record)})
        draft.add({folder.RESULTS: folder.lines_text(records)})
        draft.publish(record)
    return Replayed(record, records)
