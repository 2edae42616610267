"""Running folders in ONNX's test-data layout against their stored outputs."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from opconform.model.result import Engine, Result
from opconform.report import folder
from opconform.report.machine import run_record
from opconform.report.records import result_record
from opconform.report.replay_page import replay_page
from opconform.run.engine_name import EngineName
from opconform.run.session import Limits
from opconform.run.stored_cases import find_folders
from opconform.workflows import tasks
from opconform.workflows.pool import Pool
from opconform.workflows.run import Finished, Progress

BATCH = 25


def replay(
    paths: Sequence[Path],
    names: Sequence[EngineName],
    out: Path,
    jobs: int,
    limits: Limits,
    progress: Progress,
) -> Finished:
    folders = find_folders(paths)
    folder.check_writable(out, ["README.md", folder.RESULTS])
    pool = Pool(min(jobs, -(-len(folders) // BATCH)), names, limits)
    known: dict[int, Engine] = {}
    batches: dict[int, list[list[Result]]] = {}

    def done(start: int, found: list[list[Result]]) -> None:
        batches[start] = found
        progress("replaying", len(found), 0)

    for number in range(len(names)):
        pool.add((0,), tasks.probe, (number,), partial(known.__setitem__, number))
    progress("replaying", 0, len(folders))
    for start in range(0, len(folders), BATCH):
        pool.add(
            (1,), tasks.replay_folders, (folders[start : start + BATCH],), partial(done, start)
        )
    pool.run()
    engines = [engine for _, engine in sorted(known.items())]
    found = [results for _, batch in sorted(batches.items()) for results in batch]
    rows = [
        [result_record(*pair, path=str(path)) for pair in zip(results, engines, strict=True)]
        for path, results in zip(folders, found, strict=True)
    ]
    record, records = run_record("replay", engines), [entry for row in rows for entry in row]
    files = {"README.md": replay_page(rows, record), folder.RESULTS: folder.lines_text(records)}
    folder.write(out, record, files)
    return Finished(record, records, [])
