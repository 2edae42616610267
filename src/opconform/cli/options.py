"""The options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from opconform.model.depth import Depth

if TYPE_CHECKING:
    from opconform.matrix.options import RunOptions

OUT = Path("opconform-out")
Ops = Annotated[
    list[str] | None,
    typer.Option("--op", metavar="OP", help="An operator; repeat for more. Default: all."),
]
Engines = Annotated[
    list[str] | None,
    typer.Option(
        "--engine",
        metavar="E",
        help="NAME, NAME[key=value,...], NAME@PYTHON, NAME==VERSION or backend:MODULE; "
        "repeat for more. Default: torch and onnxruntime.",
    ),
]
DepthOption = Annotated[Depth, typer.Option(case_sensitive=False, help="How many cases to run.")]
Seed = Annotated[int, typer.Option(metavar="N", help="Another seed gives other cases.")]
Jobs = Annotated[
    int | None,
    typer.Option(min=1, max=256, metavar="N", help="Parallel jobs. Default: one a core, up to 8."),
]
Specs = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", help="Use these specs, and no shipped one unless they say 'others: shipped'."
    ),
]
AddedSpecs = Annotated[
    Path | None,
    typer.Option("--specs", metavar="DIR", help="Your own specs, beside the shipped ones."),
]
References = Annotated[
    list[str] | None,
    typer.Option(
        "--reference",
        metavar="MODULE",
        help="A module or .py file with references of your own operators; repeat for more.",
    ),
]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The results folder.")]
Timeout = Annotated[
    float,
    typer.Option(min=0.01, max=86400, metavar="SECONDS", help="The time limit for a small case."),
]
Memory = Annotated[
    int,
    typer.Option(
        "--memory-limit", min=64, metavar="MIB", help="The memory limit of an engine's worker."
    ),
]
Budget = Annotated[
    float,
    typer.Option(
        min=0,
        metavar="SECONDS",
        help="The most time for testing rules and shrinking, per operator and engine.",
    ),
]
Expect = Annotated[
    Path | None,
    typer.Option(metavar="PATH", help="Expectations: exit with 1 on a new failure or loss."),
]
Update = Annotated[
    bool, typer.Option("--update", help="Keep the folder's other engines and operators.")
]
Resume = Annotated[
    bool, typer.Option("--resume", help="Go on with the run that was cut short in --out.")
]
ShardOption = Annotated[
    str | None,
    typer.Option(metavar="I/N", help="Run part I of N, from 1. 'merge' joins the parts."),
]
Scheduler = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Run on this Dask cluster, and not in local jobs."),
]
Strict = Annotated[
    bool,
    typer.Option("--fail-on-own-error", help="Exit with 1 if opconform itself fails on a case."),
]
Count = Annotated[
    int | None,
    typer.Option(
        min=1, max=100_000_000, metavar="N", help="So many graphs, in place of the depth's."
    ),
]
Rewrites = Annotated[
    list[str] | None,
    typer.Option(
        "--rewrite",
        metavar="NAME",
        help="Only this pattern, or those of this file; repeat for more.",
    ),
]


def import_references(modules: list[str] | None) -> None:
    from opconform.oracle import reference_modules

    reference_modules.import_references(modules or ())


def declare_operators(specs: Path | None, modules: list[str] | None) -> None:
    """For a command that reads results, and makes no cases."""
    from opconform.generate.graphs.selection import own_specs

    import_references(modules)
    own_specs(specs)


def run_options(
    op: list[str] | None,
    engine: list[str] | None,
    specs: Path | None,
    jobs: int | None,
    *,
    elsewhere: bool = False,
) -> "RunOptions":
    """Engines that run `elsewhere` need not be on this machine."""
    from opconform.engines.engine_name import parse_all
    from opconform.generate.sources import load_sources, select
    from opconform.matrix.options import RunOptions
    from opconform.schedule.jobs import default_jobs

    engines = parse_all(engine or (), elsewhere=elsewhere)
    selected = select(load_sources(specs), op or ())
    return RunOptions(selected, engines, jobs=jobs or default_jobs(), specs_folder=specs)
