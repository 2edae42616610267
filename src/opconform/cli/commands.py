"""The commands and their options. Each imports its workflow late, so that --help is quick."""

from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from opconform.cli import (
    check_command,
    export_commands,
    graphs_command,
    output,
    passes,
    run_commands,
    summary_command,
    support_command,
)
from opconform.cli.options import (
    OUT,
    AddedSpecs,
    Budget,
    DepthOption,
    Engines,
    Jobs,
    Memory,
    Ops,
    Out,
    References,
    Resume,
    Seed,
    Timeout,
    declare_operators,
    run_options,
)
from opconform.model.depth import Depth
from opconform.threads import load_numpy_on_one_thread

app = typer.Typer(
    help="The conformance suite and compatibility matrix for neural-network operators.",
    epilog="Example: opconform run --op Conv --engine onnxruntime",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
engines_app = typer.Typer(rich_markup_mode=None)
app.add_typer(engines_app, name="engines", epilog="Example: opconform engines")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"opconform {version('opconform')}")
        raise typer.Exit


@app.callback()
def _root(
    show_version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    load_numpy_on_one_thread()


app.command(epilog=run_commands.RUN_EXAMPLE)(run_commands.run)
app.command(epilog=graphs_command.EXAMPLE)(graphs_command.graphs)
app.command(epilog=run_commands.MERGE_EXAMPLE)(run_commands.merge)
app.command(epilog=summary_command.EXAMPLE)(summary_command.summary)


@app.command(epilog="Example: opconform replay test_data/ --engine onnxruntime")
def replay(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", help="Folders, searched recursively, or model files."),
    ],
    engine: Engines = None,
    jobs: Jobs = None,
    out: Out = OUT / "replay",
    timeout: Timeout = 10,
    memory: Memory = 4096,
) -> None:
    """Run folders in ONNX's test-data layout against their stored outputs."""
    from opconform.engines.engine_name import parse_all
    from opconform.engines.session import ResourceLimits
    from opconform.matrix import replay as workflow
    from opconform.schedule.jobs import default_jobs

    engines, limits = parse_all(engine or ()), ResourceLimits(timeout, memory)
    with output.progress() as progress:
        finished = workflow.replay(paths, engines, out, jobs or default_jobs(), limits, progress)
    output.replay_summary(finished, out)
    raise typer.Exit(int(finished.has_failed))


@app.command(epilog="Example: opconform explain onnxruntime_conv_refused")
def explain(
    name: Annotated[
        str, typer.Argument(metavar="CASE_OR_FINDING", help="A name, or a unique part of one.")
    ],
    out: Annotated[
        Path | None,
        typer.Option(
            "--out",
            "--from",
            metavar="DIR",
            help=f"The results folder to read. Default: {OUT / 'run'}, or that of a script.",
        ),
    ] = None,
    specs: AddedSpecs = None,
    reference: References = None,
) -> None:
    """Show one failure: its rule, its smallest case, and expected beside actual."""
    from opconform.matrix import explain as workflow

    declare_operators(specs, reference)
    beside = Path(name).parent.parent if Path(name).parent.name == "repro" else None
    print(workflow.explain(name, out or beside or OUT / "run"))


@app.command(epilog="Example: opconform expect opconform-out/run --into expectations/")
def expect(
    results: Annotated[Path, typer.Argument(metavar="DIR", help="A results folder.")] = OUT / "run",
    into: Annotated[
        Path, typer.Option(metavar="PATH", help="A folder of expectations, or one file.")
    ] = Path("conformance/expectations"),
    prune: Annotated[bool, typer.Option("--prune", help="Remove the stale ones too.")] = False,
    specs: AddedSpecs = None,
    reference: References = None,
) -> None:
    """Write or refresh expectations from a run. Reasons, links and comments are kept."""
    from opconform.generate.sources import load_sources
    from opconform.matrix import expect as workflow

    declare_operators(specs, reference)
    output.refresh_summary(workflow.refresh(results, into, load_sources(), prune=prune), prune)


@app.command(epilog="Example: opconform diff before/ after/")
def diff(
    before: Annotated[Path, typer.Argument(metavar="DIR_A")],
    after: Annotated[Path, typer.Argument(metavar="DIR_B")],
) -> None:
    """Show what broke and what was fixed between two runs. Exits with 1 if anything broke."""
    from opconform.matrix import diff as workflow

    comparisons = workflow.diff(before, after)
    output.diff_summary(comparisons)
    raise typer.Exit(int(any(comparison.broke for comparison in comparisons)))


@app.command(epilog="Example: opconform compact reports/ --scripts 500")
def compact(
    results: Annotated[Path, typer.Argument(metavar="DIR", help="A results folder.")],
    scripts: Annotated[
        int | None,
        typer.Option(
            min=0, metavar="N", help="Keep so many scripts as files. Default: one for each cause."
        ),
    ] = None,
) -> None:
    """Make a results folder small enough to commit. Every command still reads it."""
    from opconform.matrix import compact as workflow

    print(workflow.compact(results, scripts))


@app.command(epilog="Example: opconform history --engine onnxruntime==1.20.1 --engine onnxruntime")
def history(
    engine: Engines = None,
    op: Ops = None,
    depth: DepthOption = Depth.STANDARD,
    seed: Seed = 0,
    jobs: Jobs = None,
    out: Out = OUT / "history",
    budget: Budget = 120,
    resume: Resume = False,
) -> None:
    """Run several releases of one engine, and show in which each fault comes and goes."""
    from dataclasses import replace

    from opconform.matrix import history as workflow

    options = replace(run_options(op, engine, None, jobs), depth=depth, seed=seed, budget=budget)
    with output.progress() as progress:
        finished = workflow.history(options, out, progress, resume=resume)
    output.verdict_counts(finished)
    print(f"\nOpen {out / 'README.md'}")


app.command(epilog=support_command.EXAMPLE)(support_command.support)
app.command(epilog=check_command.EXAMPLE)(check_command.check)
app.command(epilog=passes.EXAMPLE)(passes.passes)
app.command(epilog=export_commands.EXPORT_EXAMPLE)(export_commands.export)
app.command(epilog=export_commands.JUDGE_EXAMPLE)(export_commands.judge)


@engines_app.callback(invoke_without_command=True)
def engines(context: typer.Context) -> None:
    """Show which engines are installed, and how to get the rest."""
    if context.invoked_subcommand is None:
        from opconform.cli import engines as workflow

        output.engine_list(workflow.statuses())


@engines_app.command(epilog="Example: opconform engines install tvm onnxruntime==1.20.1")
def install(
    releases: Annotated[list[str], typer.Argument(metavar="NAME[==VERSION]...")],
    python: Annotated[
        str | None,
        typer.Option(
            metavar="PATH", help="The interpreter to start from. Default: a suitable one."
        ),
    ] = None,
) -> None:
    """Install engines with pip, each in an environment of its own."""
    from opconform.cli import engines as workflow

    for release in releases:
        print(f"Installing {release} ...", flush=True)
        print(f"Ready. Use it with: {workflow.option_for(workflow.install(release, python))}")
