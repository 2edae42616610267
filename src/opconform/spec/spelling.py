"""Names of types, which people write in any letter case, and in ONNX's way or in NumPy's."""

import ast
from typing import Any

from opconform.graph import signature


def names_a_type(name: str) -> bool:
    """Whether this axis, feature or other name has a type as its value."""
    return name.endswith("dtype") or name in signature.TYPE_ATTRIBUTES


def type_name(value: Any) -> Any:
    """For a value that should be a type. Any other stays as it is."""
    return signature.dtypes().get(value.lower(), value) if isinstance(value, str) else value


def folded(value: Any, name: str = "") -> Any:
    """With each text that is a type in NumPy's spelling. `name` is what holds the value.

    ONNX's own names count only where a type is expected: 'float' may be any word.
    """
    if isinstance(value, list):
        return [folded(item, name) for item in value]
    if isinstance(value, dict):
        return {key: folded(item, key) for key, item in value.items()}
    if isinstance(value, str) and (names_a_type(name) or type_name(value) == value.lower()):
        return type_name(value)
    return value


def _holder(node: ast.expr) -> str:
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")


def fold_in(tree: ast.expr) -> None:
    """The same for the texts of an expression, which a comparison can show to be types."""
    for node in ast.walk(tree):
        match node:
            case ast.Constant(str(text)):
                node.value = folded(text)
            case ast.Compare(ast.Constant(str(part)) as left, [ast.In() | ast.NotIn()], [whole]):
                left.value = part.lower() if names_a_type(_holder(whole)) else part
            case ast.Compare(first, _, [second]):
                for known, other in ((first, second), (second, first)):
                    for item in getattr(other, "elts", [other]):
                        if isinstance(item, ast.Constant):
                            item.value = folded(item.value, _holder(known))
