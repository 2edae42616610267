"""A standalone script for a fault of a pass: it needs only the optimizer and an engine."""

import base64
import math
import textwrap
from typing import Any

import numpy as np

from opconform.engines import registry
from opconform.graph.onnx_file import load_with_data
from opconform.graph.tensors import Array
from opconform.model import recipes
from opconform.model.data import Data, data_key
from opconform.model.result import Engine, Verdict
from opconform.passes.case_model import has_external_data
from opconform.passes.consequences import LAYOUT_OPERATORS
from opconform.passes.original import Original
from opconform.passes.trial import Reason, Trial
from opconform.scripts import literals
from opconform.scripts.engine_call import EngineCall, template_names
from opconform.scripts.render import render
from opconform.scripts.standalone import Copies
from opconform_engines import catalog
from opconform_engines.optimizers.catalog import CIRCLE, RELAX

WRITTEN_ELEMENTS = 200
_COMPARING = "opconform_engines.formats.comparing"
_NEEDS = {
    Reason.RESULTS: ("run",),
    Reason.SIGNATURE: ("signature", "signature_changes"),
    Reason.TYPES: ("stored_types", "inferred_types", "run", "stale_types"),
    Reason.INVALID: ("inferred_types", "run"),
    Reason.BACKEND: ("run",),
    Reason.HARM: ("operators",),
}


def _tolerance(bound: Array) -> str:
    """Behind a quantizer, only the elements on a tie may move by a step."""
    varies = 0 < bound.size <= WRITTEN_ELEMENTS and bound.min() < bound.max()
    return literals.tolerance(bound * 1.05, floating=True, gap=0 if varies else math.inf)


def _backend(call: EngineCall, engine: Engine) -> dict[str, Any] | None:
    """The names that an engine's own template needs, if it can serve."""
    has_lines = engine.name in catalog.ENGINES or registry.entry(engine.name).script
    if not (engine.reads_onnx and has_lines):
        return None
    ports = dict.fromkeys(port.name for port in (*call.fed, *call.case.outputs))
    variables = {name: f"tensor{number}" for number, name in enumerate(ports)}
    return {**template_names(engine, [call]), "call": call, "variables": variables}


def _through_opconform(original: Original, trial: Trial, title: str, where: list[str]) -> str:
    arguments = ["--optimizer", original.workers.name.label, "--backend", trial.backend]
    arguments += ["--pass", trial.passes[0], *where]
    return render("passes/rerun.py", title=title, arguments=arguments)


def pass_script(
    original: Original, trial: Trial, title: str, backend: Engine | None, where: list[str]
) -> str:
    """`where` are the options of `passes` that choose this case."""
    pass_case, name = original.pass_case, original.workers.name
    reason, case = trial.reason, pass_case.case
    called = _backend(EngineCall(case, trial.output), backend) if backend else {"kind": None}
    if called is None:
        return _through_opconform(original, trial, title, where)
    assert reason
    runs = "run" in _NEEDS.get(reason, ())
    # Where the executor is wrong on the original, ONNX's evaluator stands in.
    evaluator = runs and not backend and bool(original.control)
    needs = [n for n in _NEEDS.get(reason, ()) if n != "run" or not (backend or evaluator)]
    as_it_is = reason == Reason.BACKEND and original.format == CIRCLE
    needs = ["run_as_it_is"] if as_it_is else needs
    is_embedded = original.format == CIRCLE and original.model != original.source
    chosen = (
        ("constants", Data.EXACT, [t for t in case.inputs if t.constant and not is_embedded]),
        ("feeds", trial.data, [t for t in case.inputs if runs and not t.constant]),
    )
    arrays = {
        role: {
            t.name: literals.input_array(t, data_key(case, t), data, WRITTEN_ELEMENTS) for t in some
        }
        for role, data, some in chosen
    }
    wanted = [(name.entry.adapter, "optimize")]
    wanted += [(m, n) for n in needs for m in (original.format.adapter, _COMPARING)]
    if original.format == RELAX:
        wanted.append(("opconform_engines.formats.relax_import", "imported"))
    if any(text.startswith("make_data") for some in arrays.values() for text in some.values()):
        wanted.append((recipes.__name__, "make_data"))
    if external := not is_embedded and has_external_data(pass_case):
        wanted.append((load_with_data.__module__, load_with_data.__name__))
    expected = original.expected[trial.data][0].right[trial.output]
    limits = original.workers.worker.limits
    return render(
        "passes/script.py",
        title=title,
        name=name,
        format=original.format,
        copies=Copies(wanted),
        trial=trial,
        case=case,
        literals=literals,
        encoded=textwrap.wrap(base64.b64encode(original.model).decode(), 120)
        if is_embedded
        else (),
        path=str(pass_case.file) if pass_case.file and not is_embedded else None,
        external=external,
        evaluator=evaluator,
        run="run_as_it_is" if as_it_is else "run",
        tolerance=_tolerance(np.asarray(expected.limits.bound if runs else 0)),
        layout_operators=sorted(LAYOUT_OPERATORS & {*trial.came, *trial.went}),
        seconds=limits.seconds if trial.verdict == Verdict.TIMEOUT else 0,
        mebibytes=limits.mebibytes if "out of memory" in trial.detail else 0,
        **arrays,
        **called,
    )
