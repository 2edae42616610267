"""The command `passes`, and what it prints."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from opconform.cli import output
from opconform.cli.options import OUT, DepthOption, Jobs, Memory, Out, Seed, Timeout
from opconform.errors import InputError
from opconform.model import shape_text
from opconform.model.depth import Depth

if TYPE_CHECKING:
    from opconform.passes.pass_expectations import PassExpectation
    from opconform.passes.run import Measured

EXAMPLE = "Example: opconform passes --optimizer onnxslim --origin tflite --backend tract"


def _repeated(name: str, metavar: str, meaning: str, default: str) -> Any:
    return typer.Option(
        name, metavar=metavar, help=f"{meaning}; repeat for more. Default: {default}."
    )


_OPTIMIZER = (
    "onnxruntime, onnxoptimizer, onnxslim, onnxsim, onnxscript, tvm or tico, also with @PYTHON or "
    "==VERSION; or command:TOOL or circle-command:TOOL"
)
Optimizers = Annotated[
    list[str] | None, _repeated("--optimizer", "O", _OPTIMIZER, "the first five, if installed")
]
Passes = Annotated[list[str] | None, _repeated("--pass", "NAME", "A pass or a preset", "all")]
Rewrites = Annotated[
    list[str] | None, _repeated("--rewrite", "NAME", "A rewrite spec, or a file of them", "all")
]
Origins = Annotated[
    list[str] | None,
    _repeated("--origin", "NAME", "onnx, tflite, tf, tflite-from-onnx, or a YAML file", "all"),
]
Backends = Annotated[
    list[str] | None,
    _repeated("--backend", "E", "An engine that is to run the result", "onnxruntime, tvm or onert"),
]
Shapes = Annotated[
    list[str] | None,
    _repeated("--shape", "INPUT=1,3,8,8", "The shape of an input of --model", "2 where symbolic"),
]


def _shapes(given: Sequence[str], model: Path | None) -> dict[str, list[int]]:
    shapes = {}
    for entry in given:
        name, _, text = entry.rpartition("=")
        if (shape := shape_text.read(text)) is None or not name or model is None:
            raise InputError(f"cannot use --shape {entry!r}. Write INPUT=1,3,8,8, with --model.")
        shapes[name] = list(shape)
    return shapes


def _summary(measured: Sequence["Measured"], out: Path) -> None:
    from opconform.passes.pass_wording import REASONS, status
    from opconform.scripts.render import count

    for done in measured:
        report, deny = done.report, done.deny
        denied = deny.denied
        statuses = Counter(
            status(tally.status, is_denied=name in denied) for name, tally in report.passes.items()
        )
        line = ", ".join(f"{number} {words}" for words, number in sorted(statuses.items()))
        print(f"{report.optimizer} {report.version}: {len(report.passes)} passes: {line}")
        if report.unmeasured:
            print(f"  nothing was measured: {report.unmeasured}")
        if report.own_errors:
            print(f"  opconform itself failed on {count(report.own_errors, 'case')}")
        layers = {"every model": deny.every_model or [], **deny.origins}
        layers |= {f"backend {label}": denials for label, denials in deny.backends.items()}
        for layer, denials in layers.items():
            for denial in denials:
                print(f"  denied for {layer}: {denial.name} {REASONS[denial.reason]}")
        for finding in report.unavoidable:
            print(f"  no list avoids this: {finding.evidence[0].detail}")
        if len(deny.settings) == 1 and not report.unmeasured:
            print(f"\n{deny.settings[0].setting}")
    print(f"\nOpen {out / 'README.md'}")


def _gate(measured: Sequence["Measured"], rules: Sequence["PassExpectation"]) -> int:
    unexpected = Counter(
        f"{result.engine}: {{pass: {result.blamed}, rewrite: {result.rewrite}, "
        f"verdict: {result.verdict}}}"
        for done in measured
        for result in done.unexpected(rules)
    )
    print(f"\nFailures that no expectation covers: {unexpected.total()}")
    for line, number in unexpected.items():
        print(f"  {line} ({number})")
    unmeasured = [done.report.optimizer for done in measured if done.report.unmeasured]
    for optimizer in unmeasured:
        print(f"The gate fails, as nothing was measured for {optimizer}.")
    return int(bool(unexpected or unmeasured))


def passes(
    optimizer: Optimizers = None,
    only: Passes = None,
    rewrite: Rewrites = None,
    origin: Origins = None,
    backend: Backends = None,
    model: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Measure this ONNX or Circle model, and not the specs."),
    ] = None,
    shape: Shapes = None,
    depth: DepthOption = Depth.STANDARD,
    seed: Seed = 0,
    jobs: Jobs = None,
    specs: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Your own rewrite specs and origins.")
    ] = None,
    out: Out = OUT / "passes",
    expect: Annotated[
        Path | None,
        typer.Option(
            metavar="PATH",
            help="Expectations: exit with 1 on a failure that they lack, or with no result.",
        ),
    ] = None,
    timeout: Timeout = 10,
    memory: Memory = 4096,
) -> None:
    """Test the passes of optimizers, and write the pass matrix and the deny-lists."""
    from opconform.engines import engine_name
    from opconform.engines.session import ResourceLimits
    from opconform.passes import optimizer_name
    from opconform.passes import run as workflow
    from opconform.passes.pass_expectations import load_rules
    from opconform.schedule.jobs import default_jobs
    from opconform.spec.rewrites import load_rewrites, select_origins, select_rewrites

    known = load_rewrites(specs)
    has_origins = origin or not (model or rewrite)
    options = workflow.PassesOptions(
        optimizers=optimizer_name.parse_all(optimizer or ()),
        rewrites=select_rewrites(known, rewrite or (), depth) if rewrite or not model else (),
        origins=select_origins(known, origin or ()) if has_origins else (),
        backends=engine_name.parse_all(backend) if backend else (),
        passes=only or (),
        model=model,
        shapes=_shapes(shape or (), model),
        depth=depth,
        seed=seed,
        jobs=jobs or default_jobs(),
        limits=ResourceLimits(timeout, memory),
    )
    rules = None if expect is None else load_rules(expect, known)
    with output.progress() as progress:
        measured = workflow.measure(options, out, progress)
    _summary(measured, out)
    if rules is not None:
        raise typer.Exit(_gate(measured, rules))
