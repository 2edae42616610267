"""What a Circle model says of itself."""

import functools
import hashlib
from typing import Any

import numpy as np
from circle_schema import circle

from opconform_engines.formats.comparing import Signature, Types


@functools.lru_cache(maxsize=4)
def unpacked(model: bytes) -> Any:
    """Callers share the result, so one that changes it makes a copy."""
    if model[4:8] != b"CIR0":
        raise ValueError("it is no Circle model")
    return circle.Model.ModelT.InitFromPackedBuf(model, 0)


@functools.cache
def names_in(enumeration: str) -> dict[int, str]:
    members = vars(getattr(getattr(circle, enumeration), enumeration))
    return {value: name for name, value in members.items() if isinstance(value, int)}


def tensor_types(graph: Any, numbers: Any) -> Types:
    """By name. Where tensors share one, the later ones get their number too."""
    found: dict[str, Any] = {}
    for number in numbers:
        tensor = graph.tensors[number]
        name = (tensor.name or b"").decode(errors="replace")
        shape = [] if tensor.shape is None else [int(size) for size in tensor.shape]
        kind = names_in("TensorType")[tensor.type].lower(), shape
        found[f"{name}#{number}" if name in found else name] = kind
    return found


def needed_operators(graph: Any, outputs: list[int]) -> list[Any]:
    needed, found = set(outputs), []
    for node in reversed(graph.operators or []):
        if not needed.isdisjoint(node.outputs):
            needed.update(node.inputs)
            found.append(node)
    return found[::-1]


def made_tensors(graph: Any) -> list[int]:
    """The outputs, then the tensors that are made for them. Passes leave dead ones to a cleanup."""
    outputs = [int(number) for number in graph.outputs]
    made = (int(number) for node in needed_operators(graph, outputs) for number in node.outputs)
    return outputs + [number for number in made if number not in outputs]


def signature(model: bytes) -> Signature:
    graph = unpacked(model).subgraphs[0]
    inputs = () if graph.inputs is None else graph.inputs
    return {"inputs": tensor_types(graph, inputs), "outputs": tensor_types(graph, graph.outputs)}


def operators(model: bytes) -> list[str]:
    whole = unpacked(model)
    codes = [c.builtinCode or c.deprecatedBuiltinCode for c in whole.operatorCodes or ()]
    names = [names_in("BuiltinOperator").get(code, str(code)) for code in codes]
    return [names[node.opcodeIndex] for node in whole.subgraphs[0].operators or ()]


def stored_types(model: bytes) -> Types:
    graph = unpacked(model).subgraphs[0]
    return tensor_types(graph, made_tensors(graph))


def _plain(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return value.tobytes() or None
    if isinstance(value, list):
        return [_plain(item) for item in value] or None
    return _plain(list(vars(value).values())) if hasattr(value, "__dict__") else value


@functools.lru_cache(maxsize=4)
def digest(model: bytes) -> str:
    """How tensors, buffers and operator codes are numbered does not count."""
    whole = unpacked(model)
    graph = whole.subgraphs[0]
    tensors = [
        repr(_plain([t.name, t.shape, t.type, t.quantization, whole.buffers[t.buffer].data]))
        for t in graph.tensors
    ]

    def named(numbers: Any) -> list[str]:
        return [tensors[n] if n >= 0 else "" for n in (() if numbers is None else numbers)]

    nodes = [
        [name, named(node.inputs), named(node.outputs), _plain(node.builtinOptions)]
        for name, node in zip(operators(model), graph.operators or (), strict=True)
    ]
    content = [sorted(tensors), nodes, named(graph.inputs), named(graph.outputs)]
    return hashlib.sha256(repr(content).encode()).hexdigest()
