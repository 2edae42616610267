"""`support`: whether an operator or a model works on an engine, going by the matrix."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from opconform.errors import InputError

EXAMPLE = 'Example: opconform support ConvTranspose --where "group > 1"'


def _is_model(subject: str) -> bool:
    """A file in the working folder that happens to have an operator's name is none."""
    path = Path(subject)
    return (
        path.name != subject
        or path.suffix.lower() == ".onnx"
        or (bool(path.suffix) and path.is_file())
    )


def support(
    subject: Annotated[
        str, typer.Argument(metavar="OP_OR_MODEL", help="An operator, or the file of a model.")
    ],
    engine: Annotated[
        list[str] | None,
        typer.Option(
            "--engine",
            metavar="E",
            help="An engine, which need not be installed; repeat for more. Default: all measured.",
        ),
    ] = None,
    where: Annotated[
        str | None,
        typer.Option(metavar="EXPRESSION", help="Only the operator's cases with these features."),
    ] = None,
    results: Annotated[
        Path | None,
        typer.Option(
            "--from", metavar="DIR", help="A results folder. Default: the shipped matrix."
        ),
    ] = None,
    shapes: Annotated[
        list[str] | None,
        typer.Option(
            "--shape", metavar="NAME=SIZES", help="As for 'check'. Default: a small size."
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a list of objects.")] = False,
) -> None:
    """Tell from the matrix whether an operator or a model works on each engine."""
    from opconform.matrix.support import run, wording

    labels = [label for label in engine or () if label.lower() != "all"]
    if not _is_model(subject):
        if shapes:
            raise InputError("--shape goes with a model. For an operator, use --where.")
        answers = run.about_operator(subject, labels, where, results)
        print(wording.as_json(answers) if as_json else wording.of_operator(answers, where), end="")
        return
    if where is not None:
        raise InputError("--where goes with an operator. A model's nodes have their own features.")

    from opconform.check.node_features import described_nodes

    nodes, sizes = described_nodes(Path(subject), shapes or ())
    answers = run.about_nodes(nodes, labels, results)
    options = (word for label in labels or ["all"] for word in ("--engine", label))
    command = shlex.join(["opconform", "check", subject, *options])
    text = (
        wording.as_json(answers) if as_json else wording.of_model(answers, subject, sizes, command)
    )
    print(text, end="")
