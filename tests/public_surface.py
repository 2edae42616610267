"""What users can depend on, as plain data. Run it to write the snapshot in `released/`.

Some of it can be listed only through private modules. They are all imported here.
"""

import dataclasses
import hashlib
import importlib
import inspect
import json
from pathlib import Path

import typer

from opconform import plugin
from opconform.cli.commands import app
from opconform.engines import registry
from opconform.generate.rewrite_cases import LEVELS, RewriteCases
from opconform.generate.sources import load_sources
from opconform.matrix.on_demand import plans
from opconform.model.depth import Depth
from opconform.model.result import Verdict
from opconform.passes.pass_case import pass_cases
from opconform.spec.rewrites import load_rewrites
from opconform_reference.disputes import DISPUTES

RELEASED = Path(__file__).with_name("released")
NAMES = {
    "opconform_reference": "Node evaluate Reading Output Limits InvalidNodeError "
    "UndefinedResultError UnknownOperatorError",
    "opconform_engines.catalog": "Entry Setting",
    "opconform_engines.adapter": "Request Node Tensor Tensor.of Tensor.array Reply engine_call "
    "UnsupportedError NotMappedError",
}
READ_ONLY = {"Reading": "choices outputs", "Output": "value dtype limits", "Limits": "bound near"}
"""Users build none of these, and only these attributes are public."""


def _parameter(parameter):
    default = getattr(parameter.default, "value", parameter.default)
    return {
        "default": str(default),
        "required": parameter.required,
        "repeats": parameter.multiple or parameter.nargs < 0,
        "is_flag": getattr(parameter, "is_flag", False),
    }


def _commands(command, name):
    arguments = [p for p in command.params if p.param_type_name == "argument"]
    found = {name: {f"argument {n}": _parameter(p) for n, p in enumerate(arguments, 1)}}
    for option in (p for p in command.params if p not in arguments):
        found[name] |= dict.fromkeys(option.opts, _parameter(option))
    for word, below in getattr(command, "commands", {}).items():
        found |= _commands(below, f"{name} {word}")
    return found


class _PytestOptions(dict):
    def getgroup(self, name):
        return self

    def addoption(self, name, action="store", default=None, choices=(), **rest):
        self[name] = {"action": action, "default": str(default), "choices": list(choices)}


def _signature(thing):
    """By position. An exception that has no signature of its own is known by its bases."""
    found = {"bases": [base.__name__ for base in getattr(thing, "__mro__", ())[1:]]}
    if inspect.isclass(thing) and not inspect.isfunction(thing.__init__):
        return found
    fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
    made = {f.name: f.default_factory() for f in fields if callable(f.default_factory)}
    for position, p in enumerate(inspect.signature(thing).parameters.values()):
        default = made.get(p.name, p.default)
        found[p.name] = {"position": position, "required": default is p.empty}
        if isinstance(default, str | int | float | tuple | list | dict | None):
            found[p.name]["default"] = repr(default)
    return found


def _attributes(kind):
    present = {field.name for field in dataclasses.fields(kind)} | set(dir(kind))
    return {"attributes": sorted(present & set(READ_ONLY[kind.__name__].split()))}


def _python_names():
    found = {}
    for module, names in NAMES.items():
        for name in names.split():
            thing = importlib.import_module(module)
            for part in name.split("."):
                thing = getattr(thing, part)
            found[f"{module}.{name}"] = (_attributes if name in READ_ONLY else _signature)(thing)
    return found


def surface():
    plugin.pytest_addoption(options := _PytestOptions())
    engines = [name for name in registry.names() if registry.shipped(name)]
    return {
        "commands": _commands(typer.main.get_command(app), "opconform"),
        "pytest": dict(options),
        "python": _python_names(),
        "engines": {name: list(registry.entry(name).settings) for name in engines},
        "verdicts": {verdict.value: {"fails": verdict.is_failure} for verdict in Verdict},
        "disputes": {name: list(dispute.readings) for name, dispute in DISPUTES.items()},
    }


def short_ids(ids):
    """Six characters of a digest of each whole id, so that its words count too."""
    return {hashlib.sha256(name.encode()).hexdigest()[:6] for name in ids}


def withdrawn_cases():
    """The ids of the cases that were taken out on purpose."""
    lines = (RELEASED.parent / "withdrawn_cases.txt").read_text().splitlines()
    return [line for line in lines if not line.startswith("#")]


def operators(planned):
    """The features and the short ids of each operator."""
    return {
        op: {
            "features": {name for case in plan.cases for name in case.features},
            "cases": short_ids(case.id for case in plan.cases),
        }
        for op, plan in planned.items()
    }


def rewrites():
    return {
        name: short_ids(
            s.case.id for _, s in pass_cases(RewriteCases(rewrite), LEVELS[Depth.SMOKE])
        )
        for name, rewrite in load_rewrites().items()
    }


def _write(name, found):
    """A line for each entry, with a set as its words."""

    def line(key, value):
        return f" {json.dumps(key)}: {json.dumps(value, default=lambda s: ' '.join(sorted(s)))}"

    lines = ",\n".join(line(*entry) for entry in found.items())
    (RELEASED / "surface" / f"{name}.json").write_text(f"{{\n{lines}\n}}\n")


if __name__ == "__main__":
    (RELEASED / "surface").mkdir(exist_ok=True)
    for part, found in surface().items():
        _write(part, found)
    _write("operators", operators(plans(load_sources(), Depth.SMOKE, 0)))
    _write("rewrites", rewrites())
