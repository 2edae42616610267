"""`run` and `merge`: the main job, on one machine or on several."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from opconform.cli import output
from opconform.cli.options import (
    OUT,
    Budget,
    DepthOption,
    Engines,
    Expect,
    Jobs,
    Memory,
    Ops,
    Out,
    References,
    Resume,
    Scheduler,
    Seed,
    ShardOption,
    Specs,
    Strict,
    Timeout,
    Update,
    import_references,
    run_options,
)
from opconform.model.depth import Depth

if TYPE_CHECKING:
    from opconform.examine.expectations import Loaded
    from opconform.matrix.run import Finished

RUN_EXAMPLE = "Example: opconform run --op Resize --engine onnxruntime --depth smoke"
MERGE_EXAMPLE = "Example: opconform merge shard-1/ shard-2/ --out report/"


def conclude(
    finished: "Finished", out: Path, expected: "Sequence[Loaded] | None", *, strict: bool = False
) -> None:
    """Print the summary, and exit with 1 if the run falls short of what is `expected`, or if it
    is `strict` and opconform itself has failed."""
    from opconform.matrix import gate
    from opconform.store.folder import StoredRun

    output.run_summary(finished, out)
    fails = strict and finished.has_own_errors
    if expected is not None:
        audit = gate.audit(finished.run, StoredRun.open(out).each_result(), expected)
        output.audit_summary(audit, finished, out)
        fails |= audit.fails
    raise typer.Exit(int(fails))


def run(
    op: Ops = None,
    engine: Engines = None,
    depth: DepthOption = Depth.STANDARD,
    seed: Seed = 0,
    jobs: Jobs = None,
    specs: Specs = None,
    reference: References = None,
    out: Out = OUT / "run",
    expect: Expect = None,
    update: Update = False,
    resume: Resume = False,
    shard: ShardOption = None,
    scheduler: Scheduler = None,
    timeout: Timeout = 10,
    memory: Memory = 4096,
    budget: Budget = 120,
    strict: Strict = False,
) -> None:
    """Generate cases, run them, and write the matrix, the findings and their scripts."""
    from dataclasses import replace

    from opconform.engines.session import ResourceLimits
    from opconform.examine.expectations import load_files
    from opconform.generate.sources import load_sources
    from opconform.matrix import run as workflow
    from opconform.matrix import update as updating
    from opconform.matrix.shard import Shard

    import_references(reference)
    part = None if shard is None else Shard.parse(shard)
    options = run_options(op, engine, specs, jobs, elsewhere=scheduler is not None)
    options = replace(options, depth=depth, seed=seed, shard=part, scheduler=scheduler)
    options = replace(options, limits=ResourceLimits(timeout, memory), budget=budget)
    expected = None if expect is None else load_files(expect, options.sources)
    with output.progress() as progress:
        if update:
            finished = updating.update(options, out, load_sources(specs), progress, resume=resume)
        else:
            finished = workflow.run(options, out, progress, resume=resume)
    conclude(finished, out, expected, strict=strict)


def merge(
    shards: Annotated[
        list[Path], typer.Argument(metavar="DIR...", help="The results folder of each shard.")
    ],
    out: Out = OUT / "run",
    expect: Expect = None,
    jobs: Jobs = None,
    specs: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The shards' own specs, if they are elsewhere here."),
    ] = None,
    engine: Annotated[
        list[str] | None,
        typer.Option("--engine", metavar="E", help="Allow a NAME@PYTHON of the shards to run."),
    ] = None,
    reference: References = None,
) -> None:
    """Join the folders of 'run --shard' into the report that one run would have written."""
    from opconform.examine.expectations import load_files
    from opconform.matrix.merge import Shards
    from opconform.schedule.jobs import default_jobs

    import_references(reference)
    found = Shards(shards)
    options = found.options(specs, engine or (), jobs or default_jobs())
    expected = None if expect is None else load_files(expect, options.sources)
    with output.progress() as progress:
        finished = found.merge(options, out, progress)
    conclude(finished, out, expected)
