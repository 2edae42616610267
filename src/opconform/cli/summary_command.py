"""`summary`: the gate's outcome in the forms that a CI service shows."""

from pathlib import Path
from typing import Annotated

import typer

from opconform.cli.options import References, Specs, import_references

EXAMPLE = "Example: opconform summary opconform-out/run --expect expectations/ --junit junit.xml"


def summary(
    results: Annotated[Path, typer.Argument(metavar="DIR", help="A results folder.")],
    expect: Annotated[
        Path, typer.Option(metavar="PATH", help="A folder of expectations, or one file.")
    ],
    junit: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write JUnit XML here too.")
    ] = None,
    specs: Specs = None,
    reference: References = None,
) -> None:
    """Print in Markdown what broke and what was fixed. Exits with 1 if the gate fails."""
    from opconform.matrix.summary import GatedRun, markdown
    from opconform.matrix.summary_junit import write_junit

    import_references(reference)
    gated = GatedRun.open(results, expect, specs)
    print(markdown(gated), end="")
    if junit is not None:
        write_junit(gated, junit)
    raise typer.Exit(int(gated.audit.fails))
