"""`graphs`: generated graphs, to find the faults of fusions."""

import math
from typing import Annotated

import typer

from opconform.cli import output
from opconform.cli.options import (
    OUT,
    Budget,
    Count,
    DepthOption,
    Expect,
    Jobs,
    Memory,
    Out,
    References,
    Resume,
    Rewrites,
    Scheduler,
    Seed,
    ShardOption,
    Specs,
    Strict,
    Timeout,
    Update,
    import_references,
)
from opconform.cli.run_commands import conclude
from opconform.errors import InputError
from opconform.model.depth import Depth

EXAMPLE = "Example: opconform graphs --engine onnxruntime --count 2000"


def graphs(
    op: Annotated[
        list[str] | None,
        typer.Option("--op", metavar="OP", help="Only graphs with this operator; repeat for more."),
    ] = None,
    rewrite: Rewrites = None,
    engine: Annotated[
        list[str] | None,
        typer.Option(
            "--engine", metavar="E", help="As for 'run'; repeat for more. Default: onnxruntime."
        ),
    ] = None,
    depth: DepthOption = Depth.STANDARD,
    count: Count = None,
    seconds: Annotated[
        float | None,
        typer.Option("--time", metavar="SECONDS", help="Try new graphs for so long."),
    ] = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    specs: Specs = None,
    reference: References = None,
    out: Out = OUT / "graphs",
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
    """Find the faults of fusions, with patterns, their near misses and random graphs."""
    from opconform.engines.engine_name import parse_all
    from opconform.engines.session import ResourceLimits
    from opconform.examine.expectations import load_files
    from opconform.generate.graphs.selection import Graphs
    from opconform.matrix.graphs import run as workflow
    from opconform.matrix.options import RunOptions
    from opconform.matrix.shard import Shard
    from opconform.model.graph_selection import GraphSelection
    from opconform.schedule.jobs import default_jobs

    if seconds is not None and not 0 < seconds < math.inf:
        raise InputError(f"--time takes a number of seconds above 0, not {seconds:g}.")
    import_references(reference)
    part = None if shard is None else Shard.parse(shard)
    if update and (part or seconds):
        raise InputError(
            "--update goes with neither --shard nor --time, as it needs the same graphs."
        )
    engines = parse_all(engine or ["onnxruntime"], elsewhere=scheduler is not None)
    asked = GraphSelection(
        count=count, endless=bool(seconds), ops=tuple(op or ()), rewrites=tuple(rewrite or ())
    )
    source, limits = Graphs(asked, specs), ResourceLimits(timeout, memory)
    options = RunOptions(
        {source.name: source},
        engines,
        depth,
        seed,
        jobs or default_jobs(),
        limits,
        budget,
        specs,
        part,
        scheduler,
        source.selection,
    )
    expected = None if expect is None else load_files(expect, options.sources)
    with output.progress() as progress:
        finished = workflow.run(
            options, out, progress, seconds=seconds, resume=resume, update=update
        )
    conclude(finished, out, expected, strict=strict)
