"""The functions and operators that expressions may use, with limits on what they build."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from typing import Any

from opconform.spec import equations
from opconform.spec.limits import MAX_INTEGER_BITS, MAX_ITEMS
from opconform_reference.coordinates import MODES, ROUNDINGS, tie_sizes


class Fields:
    """The only thing with attributes: `X.shape` reads an entry, never a Python attribute."""

    def __init__(self, **entries: Any) -> None:
        self.entries = entries

    def __repr__(self) -> str:
        return f"a record of {', '.join(self.entries)}"

    def read(self, name: str) -> Any:
        if name not in self.entries:
            raise ValueError(f"there is no '.{name}', only {', '.join(self.entries)}")
        if callable(self.entries[name]):
            self.entries[name] = self.entries[name]()
        return self.entries[name]


def bounded(value: Any) -> Any:
    if isinstance(value, list | str) and len(value) > MAX_ITEMS:
        raise ValueError(f"more than {MAX_ITEMS} items")
    if isinstance(value, int) and value.bit_length() > MAX_INTEGER_BITS:
        raise ValueError(f"an integer of more than {MAX_INTEGER_BITS} bits")
    return value


def _numbers(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def apply(left: Any, right: Any) -> Any:
        if not isinstance(left, int | float) or not isinstance(right, int | float):
            raise TypeError(f"arithmetic needs numbers, not {left!r:.40} and {right!r:.40}")
        return operation(left, right)

    return apply


def _multiply(left: Any, right: Any) -> Any:
    for items, times in ((left, right), (right, left)):
        if isinstance(items, list | str) and isinstance(times, int):
            if len(items) * times > MAX_ITEMS:
                raise ValueError(f"more than {MAX_ITEMS} items")
            if any(isinstance(item, list) for item in items):
                raise ValueError("a list of lists cannot be repeated")
    return bounded(left * right)


def _power(base: float, exponent: float) -> Any:
    if abs(exponent) > MAX_INTEGER_BITS:
        raise ValueError(f"an exponent above {MAX_INTEGER_BITS}")
    whole = isinstance(base, int) and isinstance(exponent, int) and exponent >= 0
    return bounded(base**exponent) if whole else math.pow(base, exponent)


def _range(*limits: int) -> list[int]:
    numbers = range(*limits)
    if len(numbers) > MAX_ITEMS:
        raise ValueError(f"more than {MAX_ITEMS} items")
    return list(numbers)


def _product(factors: list[float]) -> Any:
    result: Any = 1
    for factor in factors:
        result = bounded(_numbers(operator.mul)(result, factor))
    return result


def _tie_sizes(mode: str, rounding: str, enlarge: object) -> list[list[int]]:
    if mode not in MODES or rounding not in ROUNDINGS:
        raise ValueError("tie_sizes needs one of Resize's coordinate modes, and a nearest mode")
    return tie_sizes(mode, rounding, bool(enlarge))


def _pattern(name: str, *numbers: float) -> str:
    if not all(isinstance(number, int | float) for number in numbers):
        raise ValueError("a pattern takes its name, and then numbers")
    return f"{name}={','.join(map(str, numbers))}" if numbers else name


def _einsum(operands: int, number: int, length: int = equations.SIZES[0]) -> Fields:
    are_counts = all(type(n) is int and n >= 0 for n in (operands, number, length))
    if not are_counts or not 1 <= operands <= equations.MAX_OPERANDS:
        raise ValueError(
            f"einsum takes 1 to {equations.MAX_OPERANDS} operands, and then whole numbers from 0"
        )
    found = equations.equation(operands, number, length)
    return Fields(equation=found.text, shapes=[list(shape) for shape in found.shapes])


FUNCTIONS: Mapping[str, Callable[..., Any]] = {
    "abs": abs,
    "all": all,
    "any": any,
    "ceil": math.ceil,
    "einsum": _einsum,
    "float": float,
    "floor": math.floor,
    "int": lambda number: bounded(int(number)),
    "len": len,
    "max": max,
    "min": min,
    "pattern": _pattern,
    "prod": _product,
    "range": _range,
    "reversed": lambda items: items[::-1],
    "round": lambda number: round(number),
    "sorted": sorted,
    "sum": lambda items: sum(items),
    "tie_sizes": _tie_sizes,
    "zip": lambda *lists: [list(entry) for entry in zip(*lists, strict=True)],
}
BINARY: Mapping[type, Callable[[Any, Any], Any]] = {
    ast.Add: lambda left, right: bounded(left + right),
    ast.Sub: _numbers(operator.sub),
    ast.Mult: _multiply,
    ast.Div: _numbers(operator.truediv),
    ast.FloorDiv: _numbers(operator.floordiv),
    ast.Mod: _numbers(operator.mod),
    ast.Pow: _numbers(_power),
}
UNARY: Mapping[type, Callable[[Any], Any]] = {ast.USub: operator.neg, ast.Not: operator.not_}
COMPARISONS: Mapping[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
CONSTANTS: Mapping[str, Any] = {"true": True, "false": False, "inf": math.inf, "nan": math.nan}
