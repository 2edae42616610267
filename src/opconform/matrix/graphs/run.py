"""The job: parts of graphs to engines to causes to findings."""

import itertools
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from pathlib import Path

from opconform import checked_line
from opconform.generate.graphs.parts import GRAPHS, GraphSource
from opconform.generate.graphs.selection import Graphs
from opconform.matrix.graphs import tasks
from opconform.matrix.graphs.report import PAGE_NAMES, GraphReport
from opconform.matrix.graphs.tasks import GraphPart
from opconform.matrix.options import RunOptions
from opconform.matrix.pipeline import Pipeline, Store
from opconform.matrix.resume.progress import SourceProgress
from opconform.matrix.run import SHARD_SETUP, Finished, journal_in, shard_file
from opconform.model.result import Engine
from opconform.schedule.progress import Progress
from opconform.store.folder import StoredRun
from opconform.store.folder_writer import FolderWriter, writing_folder


def _source(options: RunOptions) -> Graphs:
    source = options.sources[GRAPHS]
    assert isinstance(source, Graphs)
    return source


def _own_parts(options: RunOptions) -> Iterator[GraphSource]:
    parts, shard = _source(options).parts(options.depth, options.seed), options.shard
    return itertools.islice(parts, shard.number - 1, None, shard.total) if shard else parts


def _in_time(
    parts: Iterable[GraphSource], seconds: float, is_begun: Callable[[str], bool]
) -> Iterator[GraphSource]:
    """The clock starts with the first part. One that an earlier run has begun is always ended."""
    deadline = None
    for part in parts:
        if deadline and time.monotonic() >= deadline and not is_begun(part.name):
            return
        deadline = deadline or time.monotonic() + seconds
        yield part


def _report(
    options: RunOptions,
    report: GraphReport,
    progress: Progress,
    store: Store,
    parts: Iterable[GraphSource],
    engines: Sequence[Engine] | None = None,
) -> Finished:
    def deliver(part: GraphPart, so_far: SourceProgress) -> None:
        report.add(part)
        if options.shard:
            report.writer.add({shard_file(part.name): so_far.text(whole=True)})

    pipeline = Pipeline(options, progress, tasks.part_of, deliver, store, tasks.explain)
    record = pipeline.run_parts(parts, engines)
    if options.shard:
        report.writer.stream(SHARD_SETUP, [checked_line.write(options.setup(record.engines))])
    record, row = report.publish(record, pipeline.opened)
    return Finished(record, [row])


def run(
    options: RunOptions,
    out: Path,
    progress: Progress,
    *,
    seconds: float | None = None,
    resume: bool = False,
    update: bool = False,
) -> Finished:
    """After `seconds`, no further part is begun."""
    stored = StoredRun.open(out) if update else None
    with writing_folder(out, PAGE_NAMES) as writer, journal_in(out, resume=resume) as kept:
        report, parts = GraphReport(_source(options), writer, options.limits), _own_parts(options)
        if stored:
            report.keep(stored, options.record([], []), [e.label for e in options.engines])
        if seconds is not None:
            parts = _in_time(parts, seconds, lambda name: any(kept.read(name)))
        return _report(options, report, progress, kept, parts)


def merge(
    options: RunOptions,
    writer: FolderWriter,
    progress: Progress,
    store: Store,
    held: Collection[str],
    engines: Sequence[Engine],
) -> Finished:
    """The `store` has the files `held`. With `--time`, each shard has its own last part."""
    stored = (part for part in _own_parts(options) if shard_file(part.name) in held)
    parts = itertools.islice(stored, len(held))
    return _report(
        options,
        GraphReport(_source(options), writer, options.limits),
        progress,
        store,
        parts,
        engines,
    )
