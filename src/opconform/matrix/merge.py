"""The shards of a run into the report that one run would have written."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from opconform import checked_line
from opconform.engines import engine_name
from opconform.engines.engine_name import EngineName
from opconform.engines.session import ResourceLimits
from opconform.errors import InputError
from opconform.generate.graphs.parts import GRAPHS
from opconform.generate.graphs.selection import Graphs
from opconform.generate.sources import load_sources, select
from opconform.matrix.graphs import run as graphs
from opconform.matrix.graphs.report import PAGE_NAMES
from opconform.matrix.options import RunOptions
from opconform.matrix.pages.assembly import page_names
from opconform.matrix.resume.progress import JournalLine, Setup
from opconform.matrix.run import SHARD_SETUP, Finished, report, shard_file
from opconform.matrix.shard import Shard
from opconform.schedule.progress import Progress
from opconform.store.folder import SHARD, StoredRun
from opconform.store.folder_writer import writing_folder


@dataclass(frozen=True)
class _Stored:
    run: StoredRun
    shard: Shard
    setup: Setup
    """That of the whole run."""

    @staticmethod
    def open(folder: Path) -> "_Stored":
        stored = StoredRun.open(folder)
        if stored.run.shard is None:
            raise InputError(f"{folder}: these are not the results of 'run --shard I/N'.")
        setup = checked_line.read(b"".join(stored.lines(SHARD_SETUP)), Setup)
        if setup is None or setup.shard is None:
            raise InputError(f"{folder / SHARD_SETUP}: the file is damaged.")
        shard = Shard.parse("{}/{}".format(*setup.shard))
        return _Stored(stored, shard, setup.model_copy(update={"shard": None}))


def _engines(setup: Setup, named: Sequence[str]) -> Iterator[EngineName]:
    """A program that only a stored file names is never started."""
    for label in (engine.label for engine in setup.engines):
        if engine_name.read(label).python and label not in named:
            raise InputError(
                f"the shards split operators, so merging runs the engine {label} to explain "
                "its failures. To allow that interpreter, repeat the name with --engine."
            )
        yield engine_name.parse(label)


class Shards:
    """All the shards of one run, as the store of a pipeline."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.all = sorted(map(_Stored.open, folders), key=lambda stored: stored.shard.number)
        first = self.first = self.all[0]
        for other in self.all[1:]:
            difference = next(other.setup.differences(first.setup), None)
            if other.shard.total != first.shard.total:
                difference = f"{other.shard.total} shards, not {first.shard.total}"
            if difference:
                raise InputError(
                    f"{other.run.folder} is of another run than {first.run.folder}: "
                    f"it has {difference}."
                )
        total = first.shard.total
        counts = Counter(stored.shard.number for stored in self.all)
        for number in (number for number, count in counts.items() if count > 1):
            both = [str(stored.run.folder) for stored in self.all if stored.shard.number == number]
            raise InputError(f"shard {number} is given twice: {both[0]} and {both[1]}.")
        if missing := [f"{n}/{total}" for n in range(1, total + 1) if n not in counts]:
            raise InputError(f"a merge needs every shard. Missing: {', '.join(missing)}.")

    def check(self, setup: Setup) -> None:
        if difference := next(self.first.setup.differences(setup), None):
            raise InputError(
                f"{self.first.run.folder}: cannot merge here, as it has {difference}. "
                "Merge with the opconform and the --specs that ran the shards."
            )

    def read(self, op: str) -> Iterator[JournalLine]:
        holders = [stored.run for stored in self.all if shard_file(op) in stored.run.run.digests]
        if not holders:
            raise InputError(f"{self.first.run.folder}: damaged, as no shard has {op}.")
        for stored in holders:
            for number, line in enumerate(stored.lines(shard_file(op)), 1):
                if (entry := checked_line.read(line, JournalLine)) is None:
                    raise InputError(f"{stored.folder / shard_file(op)}:{number}: damaged.")
                yield entry

    def file(self, op: str) -> None:
        """Nothing is new."""

    def options(self, specs: Path | None, allowed: Sequence[str], jobs: int) -> RunOptions:
        """The run that was sharded. It has engines only if operators are still to be explained."""
        setup = self.first.setup
        if specs is None and setup.specs is not None:
            specs = Path(setup.specs)
            if not os.path.isdir(specs):  # noqa: PTH112 - it must not raise.
                raise InputError(f"the shards ran the specs in {specs}. Name them with --specs.")
        splits = not setup.graphs and self.first.shard.splits(len(setup.ops))
        return RunOptions(
            {GRAPHS: Graphs(setup.graphs, specs)}
            if setup.graphs
            else select(load_sources(specs), list(setup.ops)),
            list(_engines(setup, allowed)) if splits else [],
            setup.depth,
            setup.seed,
            jobs,
            ResourceLimits(setup.timeout, setup.memory_limit),
            setup.budget,
            specs,
            graphs=setup.graphs,
        )

    def merge(self, options: RunOptions, out: Path, progress: Progress) -> Finished:
        if any(out.resolve() == stored.run.folder.resolve() for stored in self.all):
            raise InputError(f"{out}: this is one of the shards. Choose another --out.")
        if options.graphs:
            held = {
                name
                for stored in self.all
                for name in stored.run.run.digests
                if name.startswith(SHARD)
            }
            with writing_folder(out, PAGE_NAMES) as writer:
                engines = self.first.setup.engines
                return graphs.merge(options, writer, progress, self, held - {SHARD_SETUP}, engines)
        with writing_folder(out, page_names(options.sources)) as writer:
            return report(options, writer, progress, self, self.first.setup.engines)
