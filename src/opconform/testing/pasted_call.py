"""The calls of a failure as Python code that can be pasted beside the function."""

import builtins
import keyword
import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from opconform.graph import tensor_attribute
from opconform.graph.graph import Value
from opconform.model import patterns, recipes
from opconform.model.case import Case
from opconform.model.data import data_key, data_of
from opconform.model.result import Result
from opconform.scripts import literals
from opconform.scripts.wording import SHOWN_ELEMENTS
from opconform.testing.binding import Binding, InputArgument
from opconform.testing.parameters import name_of


def _variables(binding: Binding, case: Case) -> dict[str, str]:
    """A tensor goes by the name of its parameter, and hides no name that the code may need."""
    taken = {*keyword.kwlist, *vars(builtins), "np", "torch", name_of(binding.function)}
    named = dict(zip(case.node.inputs, binding.parameters.inputs, strict=False))
    variables = {}
    for number, tensor in enumerate(case.inputs):
        name = named[tensor.name].name if tensor.name in named else tensor.name
        name = name if name.isidentifier() else f"tensor{number}"
        while name in taken or hasattr(patterns, name):
            name += "_"
        taken.add(name)
        variables[tensor.name] = name
    return variables


def _imports(binding: Binding, case: Case, code: str) -> Iterator[str]:
    ports: list[Value] = [*case.inputs, *case.outputs]
    if any(np.dtype(port.dtype).type.__module__ != "numpy" for port in ports):
        yield "import ml_dtypes"
    yield "import numpy as np"
    yield from binding.tensors.imports
    if laid := sorted(set(re.findall(r"lay\(.*\], \d+, (\w+)", code))):
        yield f"from {patterns.__name__} import lay, {', '.join(laid)}"
    if "make_data(" in code:
        yield f"from {recipes.__name__} import make_data"


def pasted_call(binding: Binding, result: Result) -> list[str]:
    """The lines. A case of several runs has a call for each, up to the one that failed."""
    case, kind = result.case, binding.tensors
    data, variables = data_of(case, result.judgement.data), _variables(binding, case)

    def attribute(value: Any) -> str:
        if not isinstance(value, dict):
            return literals.plain(value)
        array = literals.array(tensor_attribute.to_array(value), value["dtype"])
        return kind.source(array, value["dtype"])

    lines = []
    for run in range(result.judgement.run + 1):
        for tensor in (t for t in case.inputs_at(run) if not (run and t.constant)):
            array = literals.input_array(tensor, data_key(case, tensor, run), data, SHOWN_ELEMENTS)
            lines.append(f"{variables[tensor.name]} = {kind.source(array, tensor.dtype)}")
        positional, named = binding.arguments(case, run)
        texts = [
            variables[a.name] if isinstance(a, InputArgument) else literals.plain(a)
            for a in positional
        ]
        texts += [f"{name}={attribute(argument.value)}" for name, argument in named.items()]
        lines.append(f"{name_of(binding.function)}({', '.join(texts)})")
    return [*_imports(binding, case, "\n".join(lines)), *lines]
