"""A standalone script for any case: it needs only NumPy and the engine."""

import keyword
import re
import symtable
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from opconform.engines.session import ResourceLimits
from opconform.graph.text import is_plain
from opconform.model import patterns, recipes
from opconform.model.case import Case
from opconform.model.data import Data, tensors_of
from opconform.model.finding import Finding
from opconform.model.result import Engine, Judgement, Result, Verdict
from opconform.scripts import literals, standalone, wording
from opconform.scripts.accepted import Accepted, accepted
from opconform.scripts.compact import DECODE
from opconform.scripts.engine_call import (
    WIDENED,
    EngineCall,
    engine_call,
    programs_of,
    template_names,
    translator,
)
from opconform.scripts.render import render
from opconform_engines import catalog

FLAKY_CALLS = 100
REPEATED_MODELS = 10
_PLAIN_SCRIPT = {"seconds": None, "mebibytes": None, "stray": False, "calls_made": 1}


@dataclass(frozen=True)
class Section:
    """One case in a script: its runs up to the one that is checked, and what that may give."""

    calls: Sequence[EngineCall]
    accepted: Accepted


def _is_repeated(result: Result) -> bool:
    is_last = result.judgement.run == len(result.case.runs) - 1
    return bool(result.case.repeats) and is_last and result.verdict.is_failure


def section_of(result: Result, engine: Engine, dispute: str | None = None) -> Section:
    """With a `dispute`, it is one of two sections that must agree on a reading."""
    case, judgement, allowed = result.case, result.judgement, accepted(result, dispute)
    runs = range(judgement.run + 1)
    *earlier, last = (engine_call(case, engine, judgement, run, allowed.written) for run in runs)
    # The other forms of a check prepare the model for each call.
    repeats = _is_repeated(result) and allowed.is_plain and not dispute
    last = replace(last, times=2 * (case.repeats + 1) if repeats else 1)
    return Section([*(replace(call, times=0) for call in earlier), last], allowed)


def _global_names(scope: symtable.SymbolTable) -> Iterator[str]:
    yield from (symbol.get_name() for symbol in scope.get_symbols() if symbol.is_global())
    for inner in scope.get_children():
        yield from _global_names(inner)


def _variables(names: Collection[str], draft: str) -> dict[str, str]:
    """A tensor goes by its own name, unless that is no identifier or the `draft` needs it."""
    try:
        taken = {*keyword.kwlist, *_global_names(symtable.symtable(draft, "script", "exec"))}
    except SyntaxError:
        # A plug-in's own lines. Python will name the place when the script is run.
        taken = set(keyword.kwlist)
    variables = {}
    for number, name in enumerate(names):
        variable = name if is_plain(name) and name[0] != "_" else f"tensor{number}"
        while variable in taken or (variable != name and variable in names):
            variable += "_"
        variables[name] = variable
        taken.add(variable)
    return variables


def _data_functions(calls: Sequence[EngineCall]) -> str:
    """The source of what makes the large inputs."""
    texts = [text for call in calls for text in call.arrays.values() if "make_data(" in text]
    laid = [found[1] for text in texts if (found := re.match(r"lay\(.*\], \d+, (\w+)", text))]
    names = dict.fromkeys(["lay", *laid] if laid else [])
    sources = [standalone.function(recipes.__name__, "make_data")] if texts else []
    sources += [standalone.function(patterns.__name__, name) for name in names]
    imports = ["import ml_dtypes"] if "band" in names else []
    return "\n\n".join([*imports, *sources])


def _render(template: str, sections: Sequence[Section], engine: Engine, **names: Any) -> str:
    calls = [call for section in sections for call in section.calls]
    sources = [text for call in calls for text in call.arrays.values()]
    sources += [line for call in calls for program in call.programs for line in program.lines]
    written = partial(
        render,
        template,
        sections=sections,
        literals=literals,
        run_text=wording.run_text,
        make_data=_data_functions(calls),
        writer=partial(standalone.function, "opconform_engines.flatbuffer.writer", "write_model"),
        decodes=any(DECODE in text for text in sources),
        widens=engine.name == "torch" and any(text.endswith(WIDENED) for text in sources),
        resolvers=catalog.LITERT_RESOLVERS,
        **{**template_names(engine, calls), **_PLAIN_SCRIPT, **names},
    )
    if not engine.reads_onnx:
        return written()
    ports = {port.name: "_" for call in calls for port in (*call.case.inputs, *call.case.outputs)}
    return written(variables=_variables(ports, written(variables=ports)))


def _models_prepared(result: Result, section: Section, flaky: bool) -> int:
    """A race may come and go, whether or not it did so when it was found."""
    if section.calls[-1].times > 1:
        return REPEATED_MODELS
    return FLAKY_CALLS if flaky or _is_repeated(result) else 1


def _fault(verdict: Verdict, message: str, models: int, limits: ResourceLimits) -> dict[str, Any]:
    return {
        "is_fault": True,
        "is_missing": verdict == Verdict.UNSUPPORTED,
        "calls_made": models,
        "seconds": limits.seconds if verdict == Verdict.TIMEOUT else None,
        "mebibytes": limits.mebibytes if "out of memory" in message else None,
    }


def script(finding: Finding, engine: Engine, title: str, limits: ResourceLimits) -> str:
    shown = [finding.smallest, *([finding.contrast] if finding.contrast else [])]
    dispute = finding.smallest.mixed[0] if finding.contrast else None
    sections = [section_of(result, engine, dispute) for result in shown]
    models = _models_prepared(finding.smallest, sections[0], finding.flaky)
    fault = _fault(finding.verdict, finding.message, models, limits)
    return _render("scripts/script.py", sections, engine, title=title, stray=finding.stray, **fault)


def failure_script(result: Result, engine: Engine, title: str, limits: ResourceLimits) -> str:
    """For a failure that belongs to no finding."""
    section = section_of(result, engine)
    models = _models_prepared(result, section, result.flaky)
    fault = _fault(result.verdict, result.judgement.detail, models, limits)
    return _render("scripts/script.py", [section], engine, title=title, **fault)


def _passing(case: Case, engine: Engine) -> list[Section]:
    judgement = Judgement(Verdict.PASS, run=len(case.runs) - 1)
    return [section_of(Result(case, engine.label, judgement), engine)]


def example_script(case: Case, engine: Engine, title: str) -> str:
    """For a case that passes."""
    return _render("scripts/script.py", _passing(case, engine), engine, title=title, is_fault=False)


def call(case: Case, engine: Engine) -> str:
    """Only the lines of a script that call the engine."""
    return _render("scripts/call.py", _passing(case, engine), engine)


def is_translated(engine: Engine) -> bool:
    return translator(engine) is not None


def lines(case: Case, engine: Engine) -> list[str]:
    """What the adapter of an engine that `is_translated` runs for a case."""
    programs = programs_of(case, tensors_of(case, Data.EXACT), engine, {})
    return [line for program in programs for line in program.lines]
