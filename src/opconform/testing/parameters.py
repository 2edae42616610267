"""Which inputs and attributes of an operator a function takes, as its signature tells."""

import difflib
import functools
import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from inspect import Parameter
from typing import Any

import numpy as np

from opconform.errors import InputError, close_names, suggestion
from opconform.graph.signature import Signature
from opconform.scripts.render import count
from opconform.spec.spec import Spec

Function = Callable[..., Any]
_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_KEYWORD = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
ONE_SLIP = 0.85


@dataclass(frozen=True)
class FunctionParameters:
    """`inputs` take the operator's inputs in their order, and `*args` any `more_inputs`.

    `attributes` are those that it names, and `**kwargs` takes `all_attributes`. What is an
    attribute at one opset and an input at another can be in both. `fixed` has the attributes to
    which `functools.partial` has given a value.
    """

    inputs: Sequence[Parameter]
    more_inputs: bool
    attributes: Mapping[str, Parameter]
    all_attributes: bool
    fixed: Mapping[str, Any]


def name_of(function: Function) -> str:
    """A name by which Python code can call it."""
    name = getattr(function, "__name__", None)
    return name if isinstance(name, str) and name.isidentifier() else "function"


def _required(version: Signature) -> int:
    return max((n + 1 for n, p in enumerate(version.inputs.values()) if not p.optional), default=0)


def _is_variadic(version: Signature) -> bool:
    return any(formal.variadic for formal in version.inputs.values())


def _declared(function: Function, newest: Signature) -> list[Parameter]:
    """A function that has no signature is taken to have the required inputs and nothing else."""

    def positional(number: int) -> list[Parameter]:
        return [Parameter(f"x{n + 1}", Parameter.POSITIONAL_ONLY) for n in range(number)]

    if isinstance(function, np.ufunc):
        return positional(function.nin)
    try:
        # A PyTorch module is called with `*args` and `**kwargs`, and hands them to `forward`.
        return list(inspect.signature(getattr(function, "forward", function)).parameters.values())
    except (TypeError, ValueError):
        more = [Parameter("args", Parameter.VAR_POSITIONAL)] * _is_variadic(newest)
        return [*positional(_required(newest)), *more]


def _is_meant_as_attribute(parameter: Parameter, unnamed: Collection[str]) -> bool:
    """Such as `stride` or `eps=1e-5`, which must not get the bias that belongs in their place."""
    if parameter.default is None or parameter.default is Parameter.empty:
        return bool(difflib.get_close_matches(parameter.name, unnamed, cutoff=ONE_SLIP))
    return bool(close_names(parameter.name, unnamed))


def _inputs(
    declared: Sequence[Parameter], spec: Spec, versions: Sequence[Signature]
) -> list[Parameter]:
    """The first parameters, up to one that is for an attribute."""
    attributes, found = spec.signature.attributes, list[Parameter]()
    unnamed = attributes.keys() - {parameter.name for parameter in declared}
    for number, parameter in enumerate(p for p in declared if p.kind in _POSITIONAL):
        here = {name.lower() for v in versions for name in list(v.inputs)[number : number + 1]}
        if not (here or any(map(_is_variadic, versions))):
            break
        is_input = number < min(map(_required, versions)) or parameter.name.lower() in here
        if not is_input and (
            parameter.name in attributes or _is_meant_as_attribute(parameter, unnamed)
        ):
            break
        found.append(parameter)
    return found


def _unknown(parameter: Parameter, spec: Spec) -> str:
    name, known = parameter.name, spec.signature
    if name in known.attributes:
        return f"'{name}' is positional-only, but attributes go by keyword."
    if name.lower() in map(str.lower, known.inputs):
        return f"'{name}' is an input. Inputs go by position, before the attributes."
    hint = f" {suggestion(name, known.attributes)}" if close_names(name, known.attributes) else ""
    return f"'{name}' is neither an input nor an attribute, and has no default.{hint}"


def _names_text(spec: Spec, newest: Signature) -> str:
    inputs = (
        f"*{name}" if formal.variadic else f"{name}=None" if formal.optional else name
        for name, formal in newest.inputs.items()
    )
    attributes = ", ".join(spec.signature.attributes) or "none"
    return f"Inputs of {spec.op}: {', '.join(inputs) or 'none'}. Attributes: {attributes}."


def read_parameters(
    function: Function, spec: Spec, versions: Sequence[Signature]
) -> FunctionParameters:
    """`versions` are those of the operator that have cases, the newest last."""
    declared, names = _declared(function, versions[-1]), _names_text(spec, versions[-1])
    inputs, known = _inputs(declared, spec, versions), spec.signature.attributes
    bound = function.keywords if isinstance(function, functools.partial) else {}
    attributes = {
        p.name: p
        for p in declared
        if p.name in known and p.name not in bound and p.kind in _KEYWORD
        if p not in inputs or p.name in spec.signature.inputs
    }
    rest = declared[len(inputs) :]
    for parameter in rest:
        is_needed = parameter.default is Parameter.empty and parameter.name not in attributes
        if is_needed and parameter.kind in (*_POSITIONAL, *_KEYWORD):
            cause = _unknown(parameter, spec)
            raise InputError(f"{name_of(function)}: the parameter {cause} {names}")
    more = bool(rest) and rest[0].kind == Parameter.VAR_POSITIONAL
    if not more and len(inputs) < (least := min(map(_required, versions))):
        cause = f"takes {count(len(inputs), 'input')} by position, and {spec.op} needs {least}"
        raise InputError(f"{name_of(function)} {cause}. {names}")
    takes_all = any(parameter.kind == Parameter.VAR_KEYWORD for parameter in declared)
    fixed = {name: value for name, value in bound.items() if name in known}
    return FunctionParameters(inputs, more, attributes, takes_all, fixed)
