"""Expressions: a small whitelist of Python's syntax, compiled to closures.

The generator evaluates about a million of them in a run, which rules out walking the tree
each time. No text reaches `eval`, and no value has Python attributes within reach.
"""

import ast
import warnings
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from opconform.errors import suggestion
from opconform.spec import functions, meter, spelling
from opconform.spec.functions import FUNCTIONS, Fields
from opconform.spec.limits import MAX_LENGTH
from opconform.spec.meter import Locals, charged
from opconform.spec.yaml_file import Place

Names = Mapping[str, Any]
Code = Callable[[Names, Locals], Any]


@dataclass(frozen=True, eq=False)
class Expression:
    text: str
    place: Place
    names: frozenset[str]
    code: Code
    recipe: tuple[Callable[..., "Expression"], Any]

    def __reduce__(self) -> tuple[Any, ...]:
        """Closures do not pickle, so another process compiles the source again."""
        return self.recipe[0], (self.recipe[1], self.place)

    def __call__(self, names: Names) -> Any:
        return names.value_of(self) if isinstance(names, Scope) else self.evaluate(names)

    def evaluate(self, names: Names) -> Any:
        local: Locals = {}
        try:
            value = self.code(names, local)
            if local:
                meter.settle(local)
        except (ArithmeticError, LookupError, RecursionError, TypeError, ValueError) as error:
            raise self.place.error(f"cannot evaluate '{self.text}': {error!s:.200}.") from None
        return value

    def holds(self, features: Names) -> bool:
        """As a rule. A feature that is None or missing meets no threshold and has no remainder."""
        return bool(self.evaluate(_Features({name: features.get(name) for name in self.names})))

    def check_names(self, known: set[str], what: str = "name") -> None:
        for name in sorted(self.names - known):
            raise self.place.error(f"unknown {what} '{name}'. {suggestion(name, known)}")


class _Features(dict[str, Any]):
    """Names among which a comparison is false if it cannot be made for a None."""


class Scope(dict[str, Any]):
    """Given names, and derived ones that are evaluated when first read."""

    def __init__(self, given: Names, derived: Mapping[str, Expression]) -> None:
        super().__init__(given)
        self.derived = derived

    def value_of(self, expression: Expression) -> Any:
        return expression.evaluate(self)

    def __missing__(self, name: str) -> Any:
        value = self[name] = self.derived[name](self)
        return value


def literal(value: Any, place: Place) -> Expression:
    value = spelling.folded(value)
    return Expression(repr(value), place, frozenset(), lambda names, local: value, (literal, value))


def parse(source: Any, place: Place) -> Expression:
    """A string is an expression; any other YAML value stands for itself."""
    if not isinstance(source, str):
        return literal(source, place)
    return _compiled(" ".join(source.split()), place)


@lru_cache(maxsize=8192)
def _compiled(text: str, place: Place) -> Expression:
    """Specs share files, and a job gets the same spec with each of its tasks."""
    if len(text) > MAX_LENGTH:
        raise place.error(f"an expression is longer than {MAX_LENGTH} characters.")
    compiler = _Compiler(place)
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text, mode="eval").body
        spelling.fold_in(tree)
        code = compiler.compile(tree, frozenset())
    except SyntaxError as error:
        raise place.error(f"cannot read the expression '{text}': {error.msg}.") from None
    except (MemoryError, RecursionError, ValueError):
        raise place.error(
            "an expression is nested too deeply, or holds a huge number or a null byte."
        ) from None
    return Expression(text, place, frozenset(compiler.names), code, (_compiled, text))


class _Compiler:
    def __init__(self, place: Place) -> None:
        self.place = place
        self.names: set[str] = set()

    def compile(self, node: ast.expr, bound: frozenset[str]) -> Code:
        def sub(child: ast.expr | None) -> Code:
            return self.compile(child or ast.Constant(None), bound)

        match node:
            case ast.Constant(value) if isinstance(value, int | float | str | None):
                functions.bounded(value)
                return lambda n, v: value
            case ast.Name(name):
                return self._name(name, bound)
            case ast.List(items) | ast.Tuple(items):
                parts = self._list(items, bound)
                return lambda n, v: charged(parts(n, v), v)
            case ast.UnaryOp(op, operand) if type(op) in functions.UNARY:
                unary, only = functions.UNARY[type(op)], sub(operand)
                return lambda n, v: unary(only(n, v))
            case ast.BinOp(a, op, b) if type(op) in functions.BINARY:
                binary, left, right = functions.BINARY[type(op)], sub(a), sub(b)
                return lambda n, v: charged(binary(left(n, v), right(n, v)), v)
            case ast.BoolOp(op, [head, *tail]):
                first, rest = sub(head), sub(ast.BoolOp(op, tail) if len(tail) > 1 else tail[0])
                if isinstance(op, ast.And):
                    return lambda n, v: first(n, v) and rest(n, v)
                return lambda n, v: first(n, v) or rest(n, v)
            case ast.Compare(a, ops, others):
                used = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
                return _chain(sub(a), list(zip(ops, map(sub, others), strict=True)), used)
            case ast.IfExp(test, body, orelse):
                condition, then, otherwise = sub(test), sub(body), sub(orelse)
                return lambda n, v: then(n, v) if condition(n, v) else otherwise(n, v)
            case ast.Subscript(items, index):
                container, key = sub(items), sub(index)
                if isinstance(index, ast.Slice):
                    return lambda n, v: charged(container(n, v)[key(n, v)], v)
                return lambda n, v: container(n, v)[key(n, v)]
            case ast.Slice(lower, upper, step):
                start, stop, by = sub(lower), sub(upper), sub(step)
                return lambda n, v: slice(start(n, v), stop(n, v), by(n, v))
            case ast.Attribute(holder, entry) if not entry.startswith("_"):
                record = sub(holder)
                return lambda n, v: _read(record(n, v), entry)
            case ast.Call(ast.Name(name), arguments, []):
                if name not in FUNCTIONS:
                    hint = suggestion(name, FUNCTIONS)
                    raise self.place.error(f"unknown function '{name}'. {hint}")
                function, listed = FUNCTIONS[name], self._list(arguments, bound)
                if function is len:
                    return lambda n, v: function(*listed(n, v))
                return lambda n, v: charged(function(*charged(listed(n, v), v)), v)
            case ast.ListComp(element, loops) | ast.GeneratorExp(element, loops):
                produce = self._loops(element, loops, bound)
                return lambda n, v: charged(list(produce(n, v)), v)
        raise self.place.error(f"'{ast.unparse(node)}' is not allowed in an expression.")

    def _name(self, name: str, bound: frozenset[str]) -> Code:
        if name in bound:
            return lambda n, v: v[name]
        if name in functions.CONSTANTS:
            return lambda n, v: functions.CONSTANTS[name]
        self.names.add(name)
        return lambda n, v: n[name]

    def _list(self, items: list[ast.expr], bound: frozenset[str]) -> Code:
        parts = [
            (
                isinstance(i, ast.Starred),
                self.compile(i.value if isinstance(i, ast.Starred) else i, bound),
            )
            for i in items
        ]

        def build(names: Names, local: Locals) -> list[Any]:
            built: list[Any] = []
            for starred, code in parts:
                if starred:
                    built.extend(charged(code(names, local), local))
                    functions.bounded(built)
                else:
                    built.append(code(names, local))
            return built

        return build

    def _loops(
        self, element: ast.expr, loops: list[ast.comprehension], bound: frozenset[str]
    ) -> Callable[[Names, Locals], Iterator[Any]]:
        loop, *inner_loops = loops
        unpacks = isinstance(loop.target, ast.Tuple)
        targets = loop.target.elts if isinstance(loop.target, ast.Tuple) else [loop.target]
        variables = [target.id for target in targets if isinstance(target, ast.Name)]
        if len(variables) < len(targets) or loop.is_async:
            raise self.place.error("a loop's variables must be plain names.")
        items, bound = self.compile(loop.iter, bound), bound | set(variables)
        tests = [self.compile(test, bound) for test in loop.ifs]
        inner = self._loops(element, inner_loops, bound) if inner_loops else None
        value = self.compile(element, bound) if inner is None else items
        body = ast.walk(ast.List([element, *loop.ifs, *(inner.iter for inner in inner_loops)]))
        nodes = sum(isinstance(node, ast.expr) for node in body)

        def produce(names: Names, outer: Locals) -> Iterator[Any]:
            meter.spend(outer, 1)
            local = dict(outer)
            for item in items(names, outer):
                local.update(zip(variables, item if unpacks else [item], strict=True))
                meter.spend(local, nodes)
                if all(test(names, local) for test in tests):
                    if inner is None:
                        yield value(names, local)
                    else:
                        yield from inner(names, local)

        return produce


def _chain(first: Code, links: list[tuple[ast.cmpop, Code]], used: set[str]) -> Code:
    """`a < b < c`, with each operand evaluated once."""
    tests = [(functions.COMPARISONS[type(op)], code) for op, code in links]

    def holds(names: Names, local: Locals) -> Any:
        try:
            left, result = first(names, local), True
            for compare, code in tests:
                right = charged(code(names, local), local)
                if not (result := compare(left, right)):
                    break
                left = right
        except TypeError:
            if isinstance(names, _Features) and any(names.get(n, 0) is None for n in used):
                return False
            raise
        return result

    return holds


def _read(record: Any, entry: str) -> Any:
    if not isinstance(record, Fields):
        raise TypeError(f"{record!r:.40} has no '.{entry}'")
    return record.read(entry)
