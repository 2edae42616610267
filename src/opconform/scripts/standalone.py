"""Copies of the adapters' own functions, with all that they need, for a script."""

import ast
import copy
import importlib.util
from collections.abc import Iterable
from functools import cache
from pathlib import Path

_OURS = "opconform"


@cache
def _statements(module: str) -> list[ast.stmt]:
    """The module is read, and not imported."""
    found = importlib.util.find_spec(module)
    assert found and found.origin
    return ast.parse(Path(found.origin).read_text(encoding="utf-8")).body


class _Unannotated(ast.NodeTransformer):
    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.Assign | None:
        if node.value is None:
            return None
        return ast.copy_location(ast.Assign([node.target], node.value), node)


def _unparsed(tree: ast.AST) -> str:
    """Without empty lines, and without a second pair of parentheses around a generator."""
    text = ast.unparse(tree).replace("\n\n", "\n")
    for node in ast.walk(tree):
        match node:
            case ast.Call(args=[ast.GeneratorExp() as generator], keywords=[]):
                text = text.replace(f"({ast.unparse(generator)})", ast.unparse(generator))
    return text


@cache
def function(module: str, name: str) -> str:
    """One of our functions, without its annotations."""
    functions = (node for node in _statements(module) if isinstance(node, ast.FunctionDef))
    tree = copy.deepcopy(next(node for node in functions if node.name == name))
    if summary := ast.get_docstring(tree):
        tree.body[0] = ast.Expr(ast.Constant(summary.splitlines()[0]))
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return _unparsed(_Unannotated().visit(tree))


def _names(source: str) -> list[str]:
    return [node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)]


class Copies:
    """`imports` and `definitions` are source text. Each definition follows those that it uses."""

    def __init__(self, wanted: Iterable[tuple[str, str]] = ()) -> None:
        self.imports: dict[str, None] = {}
        self.definitions: list[str] = []
        self.seen: set[tuple[str, str]] = set()
        for module, name in wanted:
            self._add(module, name)

    def _define(self, module: str, source: str) -> None:
        for name in _names(source):
            self._add(module, name)
        self.definitions.append(source)

    def _add(self, module: str, name: str) -> None:
        if (module, name) in self.seen:
            return
        self.seen.add((module, name))
        for statement in _statements(module):
            match statement:
                case ast.FunctionDef() if statement.name == name:
                    self._define(module, function(module, name))
                case ast.Assign([ast.Name(target)]) if target == name:
                    self._define(module, ast.unparse(statement))
                case ast.Import(aliases):
                    used = (a for a in aliases if (a.asname or a.name.partition(".")[0]) == name)
                    self.imports |= {ast.unparse(ast.Import([alias])): None for alias in used}
                case ast.ImportFrom(str(source), aliases) if name in (a.name for a in aliases):
                    if source.startswith(_OURS):
                        self._add(source, name)
                    else:
                        self.imports[f"from {source} import {name}"] = None
