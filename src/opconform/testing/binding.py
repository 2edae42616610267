"""The arguments with which a function is called on a case, or the reason why it cannot be."""

from collections.abc import Iterator
from dataclasses import dataclass
from inspect import Parameter
from typing import Any

from opconform.model.case import Case
from opconform.spec.spec import Spec
from opconform.testing import attributes
from opconform.testing.parameters import Function, FunctionParameters
from opconform.testing.tensor_kinds import NumpyTensors


@dataclass(frozen=True)
class InputArgument:
    """Stands for the case's tensor of this name."""

    name: str


@dataclass(frozen=True)
class AttributeArgument:
    """Stands for the value of an attribute, of which each call gets a copy."""

    value: Any


@dataclass(frozen=True)
class Binding:
    """A function as an implementation of the operator of `spec`."""

    spec: Spec
    function: Function
    parameters: FunctionParameters
    tensors: NumpyTensors

    def _input_reasons(self, case: Case) -> Iterator[str]:
        version, given = attributes.version_of(self.spec, case.opset), case.node.inputs
        taken, formal = self.parameters.inputs, list(version.inputs)
        for number in range(len(taken), 0 if self.parameters.more_inputs else len(given)):
            if given[number]:
                is_listed = version.inputs[formal[min(number, len(formal) - 1)]].variadic
                what = "so many inputs" if is_listed else f"the input {formal[number]}"
                yield f"the function does not take {what}"
        for number, parameter in enumerate(taken):
            is_attribute = parameter.name in self.parameters.attributes.keys() & version.attributes
            is_needed = parameter.default is Parameter.empty and not is_attribute
            if is_needed and not any(given[number : number + 1]):
                yield f"the case has no input for '{parameter.name}', which has no default"

    def _attribute_reasons(self, case: Case, run: int) -> Iterator[str]:
        own, stated = self.parameters, attributes.stated(case)
        defaults = attributes.defaults(self.spec, case, run)
        for name, value in own.fixed.items():
            if not attributes.are_equal(stated.get(name, defaults[name]), value):
                yield f"the function has {name} fixed at {value!r}"
        for name in () if own.all_attributes else stated:
            is_taken = name in own.attributes or name in own.fixed
            if not (is_taken or attributes.are_equal(stated[name], defaults.get(name))):
                yield f"the function does not name the attribute {name}"

    def _reasons(self, case: Case) -> Iterator[str]:
        yield from self._input_reasons(case)
        for run in range(len(case.runs)):
            yield from self._attribute_reasons(case, run)
        for port in (*case.inputs, *case.outputs):
            if self.tensors.lacks(port.dtype):
                yield f"PyTorch has no tensors of {port.dtype}"

    def why_left_out(self, case: Case) -> str:
        """Empty if the function can be called on the case."""
        return next(self._reasons(case), "")

    def arguments(self, case: Case, run: int) -> tuple[list[Any], dict[str, AttributeArgument]]:
        """By position and by keyword. A gap among the inputs gets its parameter's default."""
        own, version = self.parameters, attributes.version_of(self.spec, case.opset)
        values = attributes.defaults(self.spec, case, run) | attributes.stated(case)
        current = {*version.attributes, *self.spec.defaults, *attributes.stated(case)}
        if values.get("auto_pad", "NOTSET") != "NOTSET" and "pads" not in case.node.attributes:
            # ONNX forbids a node to have both, and `**kwargs` are often handed on to one.
            current.discard("pads")
        keywords = {
            name: AttributeArgument(value)
            for name, value in values.items()
            if (name in own.attributes or (own.all_attributes and name in current))
            and name not in own.fixed
            and (
                value is not None
                or (name in own.attributes and own.attributes[name].default is Parameter.empty)
            )
        }
        positional: list[Any] = [InputArgument(n) if n else None for n in case.node.inputs]
        for number, parameter in enumerate(own.inputs):
            if number < len(positional):
                keywords.pop(parameter.name, None)
                if positional[number] is None:
                    positional[number] = parameter.default
        return positional, keywords
