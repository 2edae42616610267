"""A standalone script for a fault of a pass: it needs only the optimizer and an engine."""

import base64
import keyword
import re
import textwrap
from types import SimpleNamespace
from typing import Any

import numpy as np
import onnx

from opconform.engines import registry
from opconform.graph.graph import Value
from opconform.graph.onnx_file import load_with_data
from opconform.graph.signature import type_number
from opconform.graph.tensors import Array
from opconform.model import recipes
from opconform.model.case import Case
from opconform.model.data import Data, data_key, tensor_of
from opconform.model.result import Engine, Verdict
from opconform.passes import case_model
from opconform.passes.case_model import has_external_data
from opconform.passes.consequences import LAYOUT_OPERATORS
from opconform.passes.original import Original
from opconform.passes.pass_case import PassCase
from opconform.passes.trial import Reason, Trial
from opconform.scripts import literals
from opconform.scripts.render import render
from opconform.scripts.standalone import Copies
from opconform_engines import catalog
from opconform_engines.adapter import Tensor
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
# What the lines that call a backend use themselves.
_TAKEN = {"model", "feeds", "np", "onnx", "session", "options", "net", "core", "file", "backend"}


def _array(case: Case, tensor: Value, data: Data) -> str:
    key = data_key(case, tensor)
    if tensor.size > WRITTEN_ELEMENTS and tensor.data:
        return f"make_data{(tensor.data, tensor.dtype, tensor.shape, key, data == Data.EXACT)!r}"
    array = tensor_of(tensor, key, data)
    period = array.ravel()[:2]
    if tensor.size > WRITTEN_ELEMENTS and (np.resize(period, array.shape) == array).all():
        return f"np.resize({literals.array(period, tensor.dtype)}, {tensor.shape})"
    return literals.array(array, tensor.dtype)


def _tolerance(bound: Array) -> str:
    """Behind a quantizer, only the elements on a tie may move by a step."""
    if 0 < bound.size <= WRITTEN_ELEMENTS and bound.min() < bound.max():
        return literals.array(bound * 1.05, None, 3)
    return f"{bound.max(initial=0) * 1.05:.3g}"


def _encoded(model: bytes) -> list[str]:
    return textwrap.wrap(base64.b64encode(model).decode(), 120)


def _graph(pass_case: PassCase) -> dict[str, Any]:
    """The model as text, unless a number would not survive that."""
    model = case_model.untyped_model(pass_case.case)
    del model.graph.initializer[:]
    text = re.sub(r"\n(?=[ >])\s*(?=ir_|opset_|>)", "", onnx.printer.to_text(model))

    if onnx.parser.parse_model(text).graph.node == model.graph.node and not set(text) & set("'\\"):
        return {"text": text}
    return {"encoded": _encoded(model.SerializeToString())}


def _backend(original: Original, trial: Trial, engine: Engine) -> dict[str, Any] | None:
    """The names that an engine's own template needs, if it can serve."""
    case, entry = original.pass_case.case, registry.entry(engine.name)
    fed = [tensor for tensor in case.inputs if not tensor.constant]
    names = [*(tensor.name for tensor in fed), *(output.name for output in case.outputs)]
    plain = all(
        re.fullmatch(r"[A-Za-z]\w*", n, re.ASCII) and not keyword.iskeyword(n) for n in names
    )
    is_shipped = engine.name in catalog.ENGINES
    if not (plain and engine.reads_onnx and (is_shipped or entry.script)) or _TAKEN & set(names):
        return None
    return {
        "engine": engine,
        "entry": entry,
        "kind": engine.name if is_shipped else "plugin",
        "section": SimpleNamespace(case=case, fed=fed, output=trial.output),
        "small_types": not all(Tensor.is_native(tensor.dtype) for tensor in fed),
        "element_type": type_number,
        "is_missing": False,
    }


def _through_opconform(original: Original, trial: Trial, title: str, where: list[str]) -> str:
    arguments = ["--optimizer", original.workers.name.label, "--backend", trial.backend]
    arguments += ["--pass", trial.passes[0], *where]
    return render("passes/rerun.py", title=title, arguments=arguments)


def pass_script(
    original: Original, trial: Trial, title: str, backend: Engine | None, where: list[str]
) -> str:
    """`where` are the options of `passes` that choose this subject."""
    pass_case, name = original.pass_case, original.workers.name
    called = _backend(original, trial, backend) if backend else {"kind": None}
    if called is None:
        return _through_opconform(original, trial, title, where)
    reason, case = trial.reason, pass_case.case
    assert reason
    runs = "run" in _NEEDS.get(reason, ())
    # Where the executor is no witness, ONNX's evaluator stands in.
    evaluator = runs and not backend and bool(original.control)
    needs = [n for n in _NEEDS.get(reason, ()) if n != "run" or not (backend or evaluator)]
    as_it_is = reason == Reason.BACKEND and original.format == CIRCLE
    needs = ["run_as_it_is"] if as_it_is else needs
    is_embedded = original.format == CIRCLE and original.model != original.source
    constants = () if is_embedded else (tensor for tensor in case.inputs if tensor.constant)
    arrays = {
        "constants": {tensor.name: _array(case, tensor, Data.EXACT) for tensor in constants},
        "feeds": {
            t.name: _array(case, t, trial.data) for t in case.inputs if runs and not t.constant
        },
    }
    wanted = [(name.entry.adapter, "optimize")]
    wanted += [(m, n) for n in needs for m in (original.format.adapter, _COMPARING)]
    if original.format == RELAX:
        wanted.append(("opconform_engines.formats.relax_import", "imported"))
    if any(text.startswith("make_data") for some in arrays.values() for text in some.values()):
        wanted.append((recipes.__name__, "make_data"))
    if external := not is_embedded and has_external_data(pass_case):
        wanted.append((load_with_data.__module__, load_with_data.__name__))
    source: dict[str, Any] = {"text": None, "encoded": None, "path": None, "external": external}
    if is_embedded:
        source["encoded"] = _encoded(original.model)
    else:
        source |= {"path": str(pass_case.file)} if pass_case.file else _graph(pass_case)
    expected = original.expected[trial.data][0].right[trial.output]
    limits = original.workers.worker.limits
    return render(
        "passes/script.py",
        title=title,
        name=name,
        format=original.format,
        copies=Copies(wanted),
        trial=trial,
        source=SimpleNamespace(**source),
        evaluator=evaluator,
        run="run_as_it_is" if as_it_is else "run",
        tolerance=_tolerance(np.asarray(expected.limits.bound if runs else 0)),
        layout_operators=sorted(LAYOUT_OPERATORS & {*trial.came, *trial.went}),
        seconds=limits.seconds if trial.verdict == Verdict.TIMEOUT else 0,
        mebibytes=limits.mebibytes if "out of memory" in trial.detail else 0,
        **arrays,
        **called,
    )
