"""`export` and `judge`: the way out to an engine without Python, and the way back."""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from opconform.cli import output
from opconform.cli.options import (
    OUT,
    Count,
    DepthOption,
    Expect,
    Jobs,
    Ops,
    Out,
    References,
    Rewrites,
    Seed,
    Specs,
    import_references,
    run_options,
)
from opconform.cli.run_commands import conclude
from opconform.errors import InputError
from opconform.model.depth import Depth

EXPORT_EXAMPLE = "Example: opconform export --op Conv --depth smoke --out cases/"
JUDGE_EXAMPLE = "Example: opconform judge cases/ --name my-engine"


def export(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write.")] = OUT / "export",
    op: Ops = None,
    depth: DepthOption = Depth.STANDARD,
    seed: Seed = 0,
    jobs: Jobs = None,
    specs: Specs = None,
    reference: References = None,
    graphs: Annotated[
        bool,
        typer.Option(
            "--graphs", help="Write the graphs of 'graphs'; with --op, those that have it."
        ),
    ] = False,
    count: Count = None,
    rewrite: Rewrites = None,
) -> None:
    """Write cases in ONNX's test-data layout, with their bounds, for an engine without Python."""
    from dataclasses import replace

    from opconform.generate.graphs.parts import GRAPHS
    from opconform.generate.graphs.selection import Graphs
    from opconform.matrix.export import write as workflow
    from opconform.matrix.options import RunOptions
    from opconform.model.graph_selection import GraphSelection, without_graphs
    from opconform.schedule.jobs import default_jobs
    from opconform.scripts import render

    import_references(reference)
    ops = without_graphs(op or [])
    if graphs or ops != (op or []):
        asked = GraphSelection(count=count, ops=tuple(ops), rewrites=tuple(rewrite or ()))
        source = Graphs(asked, specs)
        options = RunOptions(
            {GRAPHS: source}, [], jobs=jobs or default_jobs(), graphs=source.selection
        )
    elif count or rewrite:
        raise InputError("--count and --rewrite choose graphs. Add --graphs.")
    else:
        options = run_options(op, ["reference"], specs, jobs)
    with output.progress() as progress:
        done = workflow.export(replace(options, depth=depth, seed=seed), out, progress)
    written = (
        render.count(done.valid, "graph")
        if options.graphs
        else f"{render.count(done.valid, 'valid case')} and {done.invalid:,} invalid of "
        f"{render.count(done.operators, 'operator')}"
    )
    print(f"{written}, depth {depth}, seed {seed}: {done.size / 1e6:.1f} MB")
    print(f"\n{out / 'README.md'} says what the engine is to write back. Then:")
    print(f"  opconform judge {shlex.quote(str(out))} --name YOUR_ENGINE")


def judge(
    exported: Annotated[Path, typer.Argument(metavar="DIR", help="A folder from 'export'.")],
    name: Annotated[
        str, typer.Option("--name", metavar="NAME", help="What to call the engine.")
    ] = "recorded",
    release: Annotated[
        str, typer.Option("--engine-version", metavar="VERSION", help="Its version.")
    ] = "unknown",
    outputs: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where it wrote, if into a tree of the same form."),
    ] = None,
    op: Ops = None,
    jobs: Jobs = None,
    specs: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The specs that were exported, if your own."),
    ] = None,
    reference: References = None,
    out: Out = OUT / "judge",
    expect: Expect = None,
) -> None:
    """Judge the outputs that an engine wrote into an export, as 'run' or 'graphs' would."""
    from opconform.examine.expectations import load_files
    from opconform.matrix.export import judge as workflow
    from opconform.schedule.jobs import default_jobs

    import_references(reference)
    engine = workflow.recorded_engine(name, release, exported, outputs)
    if out.resolve() == exported.resolve():
        raise InputError(f"{out}: this is the exported folder. Choose another --out.")
    with output.progress() as progress:
        export = workflow.read_export(engine, op or (), specs, jobs or default_jobs(), progress)
        expected = None if expect is None else load_files(expect, export.options.sources)
        finished = workflow.judge(export, out, progress)
    for remark in export.remarks:
        print("opconform:", remark, file=sys.stderr)
    conclude(finished, out, expected)
