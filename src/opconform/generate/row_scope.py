"""The names of one row, with each expression evaluated once for the axes that it depends on."""

from collections.abc import Mapping
from typing import Any

from opconform.spec.expression import Expression, Scope
from opconform.spec.spec import Row, Spec


class Memory(dict[Expression, tuple[set[str], list[int], dict[Row, Any]]]):
    """For each expression: the names and axes behind it, and its values so far."""

    def __init__(self, spec: Spec) -> None:
        super().__init__()
        self.spec = spec

    def __missing__(self, expression: Expression) -> tuple[set[str], list[int], dict[Row, Any]]:
        behind = self.spec.names_behind(expression.names)
        self[expression] = behind, self.spec.axes_behind(behind), {}
        return self[expression]


class RowScope(Scope):
    def __init__(self, memory: Memory, row: Row, overrides: Mapping[str, Any]) -> None:
        super().__init__({}, memory.spec.let)
        for axis, index in zip(memory.spec.axes, row, strict=True):
            self.update(axis.names_at(index))
        self.update(overrides)
        self.memory, self.row, self.overrides = memory, row, overrides

    def value_of(self, expression: Expression) -> Any:
        names, axes, values = self.memory[expression]
        if not names.isdisjoint(self.overrides):
            return expression.evaluate(self)
        key = tuple([self.row[axis] for axis in axes])
        if key not in values:
            values[key] = expression.evaluate(self)
        return values[key]
