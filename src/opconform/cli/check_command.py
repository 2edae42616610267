"""`check`: a user's own model on engines."""

from pathlib import Path
from typing import Annotated

import typer

from opconform.cli import output
from opconform.cli.options import OUT, AddedSpecs, Memory, Out, References, import_references

EXAMPLE = "Example: opconform check model.onnx --engine openvino --fix fixed.onnx"


def check(
    model: Annotated[Path, typer.Argument(metavar="MODEL.onnx")],
    engine: Annotated[
        list[str] | None,
        typer.Option(
            "--engine",
            metavar="E",
            help="As for 'run'; repeat for more. 'all' is every installed engine. "
            "Default: onnxruntime.",
        ),
    ] = None,
    inputs: Annotated[
        list[str] | None,
        typer.Option(
            "--input",
            metavar="[NAME=]FILE",
            help="A .npy, .npz or .pb file, or a test_data_set folder; repeat for more. "
            "Default: values that suit each input.",
        ),
    ] = None,
    shapes: Annotated[
        list[str] | None,
        typer.Option(
            "--shape",
            metavar="NAME=SIZES",
            help="An input's shape (x=1x3x224x224) or a named dimension's sizes (width=30,31); "
            "repeat for more. Default: six small sizes and a realistic one.",
        ),
    ] = None,
    expected: Annotated[
        list[str] | None,
        typer.Option(
            "--expected",
            metavar="[NAME=]FILE",
            help="An output that the original framework gave for the inputs; repeat for more.",
        ),
    ] = None,
    fix: Annotated[
        Path | None,
        typer.Option(
            metavar="OUT.onnx",
            help="Write a verified copy with equivalent forms for the failing nodes.",
        ),
    ] = None,
    own_data: Annotated[
        bool,
        typer.Option(
            "--with-data",
            help="Let a script hold your weights and inputs, if no generated data will do.",
        ),
    ] = False,
    specs: AddedSpecs = None,
    reference: References = None,
    out: Out = OUT / "check",
    timeout: Annotated[
        float,
        typer.Option(
            min=0.01,
            max=86400,
            metavar="SECONDS",
            help="The time limit for a small node. A large model gets more.",
        ),
    ] = 10,
    memory: Memory = 4096,
    budget: Annotated[
        float,
        typer.Option(
            min=0, metavar="SECONDS", help="After this long, an engine gets no further size."
        ),
    ] = 60,
) -> None:
    """Find the nodes of your model that an engine gets wrong, refuses or dies of."""
    from opconform.check import run as workflow
    from opconform.check.summary import summary
    from opconform.cli.engines import installed
    from opconform.engines.engine_name import parse_all
    from opconform.engines.session import ResourceLimits

    import_references(reference)
    named = engine or ["onnxruntime"]
    labels = [
        own for label in named for own in (installed() if label.lower() == "all" else [label])
    ]
    engines, limits = parse_all(labels), ResourceLimits(timeout, memory)
    options = workflow.CheckOptions(
        model,
        engines,
        inputs or (),
        shapes or (),
        fix,
        own_data,
        limits,
        budget,
        expected or (),
        specs,
    )
    with output.progress() as progress:
        record = workflow.check(options, out, progress)
    print(summary(record, out), end="")
    raise typer.Exit(int(record.has_failure))
