"""The lines that call an engine for one node."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from opconform_engines.adapter import Node, NotMappedError, Reply, Request, Tensor, UnsupportedError


def source(value: Any) -> str:
    """A value as Python source. Only literals get into a program."""
    if isinstance(value, list | tuple):
        return f"({', '.join(map(source, value))}{',' * (len(value) == 1)})"
    if isinstance(value, float) and value - value != 0:
        return f'float("{value}")'
    if isinstance(value, bool | int | float | str | None):
        return repr(value)
    raise NotMappedError(f"the adapter cannot write a {type(value).__name__}")


def call(function: str, *arguments: str, **keywords: Any) -> str:
    """A call with variables as its arguments and values as its keywords, those of None omitted."""
    named = [f"{name}={source(value)}" for name, value in keywords.items() if value is not None]
    return f"{function}({', '.join([*arguments, *named])})"


@dataclass
class Program:
    """`variables` names the node's input behind each tensor that `lines` start from.

    The lines leave the node's outputs in `results`. Of those, only the `wanted` ones are used.
    """

    node: Node
    opset: int
    tensors: Mapping[str, Tensor]
    wanted: Collection[str]
    settings: Mapping[str, str]
    variables: dict[str, str] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)
    workarounds: list[str] = field(default_factory=list)
    results: Sequence[str] = ("y",)

    def get(self, attribute: str, default: Any = None) -> Any:
        return self.node.attributes.get(attribute, default)

    def input(self, position: int) -> Tensor | None:
        name = self.node.inputs[position] if position < len(self.node.inputs) else ""
        return self.tensors[name] if name else None

    def values(self, position: int) -> list[Any]:
        """The contents of an input that the engine takes as plain numbers; none if it is absent."""
        tensor = self.input(position)
        if tensor is not None and not Tensor.is_native(tensor.dtype):
            raise NotMappedError(f"the adapter cannot read {tensor.dtype} as numbers")
        return [] if tensor is None else list(tensor.data.ravel().tolist())

    def dtype(self, position: int = 0) -> str:
        return self.tensors[self.node.inputs[position]].dtype

    def wants(self, position: int) -> bool:
        return position < len(self.node.outputs) and self.node.outputs[position] in self.wanted

    def has_tensors_of(self, dtype: str) -> bool:
        return Tensor.is_native(dtype)

    def bind(self, variable: str, position: int) -> tuple[int, ...]:
        """Make an input available as `variable`, and return its shape."""
        tensor = self.tensors[self.node.inputs[position]]
        if not self.has_tensors_of(tensor.dtype):
            raise UnsupportedError(f"no {tensor.dtype} tensors")
        self.variables[variable] = self.node.inputs[position]
        return tuple(tensor.data.shape)

    def assign(self, variable: str, expression: str, workaround: str | None = None) -> None:
        self.lines.append(f"{variable} = {expression}")
        if workaround:
            self.note(workaround)

    def note(self, workaround: str) -> None:
        if workaround not in self.workarounds:
            self.workarounds.append(workaround)


P = TypeVar("P", bound=Program)
Translate = Callable[[Node, int, Mapping[str, Tensor], Collection[str], Mapping[str, str]], Program]


def translator(kind: type[P], functions: Mapping[str, Callable[[P], None]]) -> Translate:
    """`translate(node, opset, tensors, wanted, settings)`, from a function for each operator."""

    def translate(node: Node, *context: Any) -> Program:
        if node.op not in functions:
            raise NotMappedError(f"the adapter has no mapping for {node.op}")
        program = kind(node, *context)
        functions[node.op](program)
        return program

    return translate


def lacking(reason: str) -> Callable[[Program], None]:
    """The translation of an operator for which the engine has no call."""

    def refuse(program: Program) -> None:
        raise UnsupportedError(reason)

    return refuse


def execute(program: Program, names: Mapping[str, Any]) -> list[Any]:
    scope = dict(names)
    exec("\n".join(program.lines), scope)
    return [scope[variable] for variable in program.results]


def wanted_tensors(nodes: Sequence[Node], outputs: Sequence[str]) -> set[str]:
    return {*outputs, *(name for node in nodes for name in node.inputs)} - {""}


def answer(
    request: Request,
    translate: Translate,
    settings: Mapping[str, str],
    run: Callable[[Program, dict[str, Tensor]], Sequence[Tensor]],
) -> Reply:
    """Translate node after node. `run` gets each program, and its variables' tensors."""
    known = dict(request.inputs)
    wanted = wanted_tensors(request.nodes, request.outputs)
    workarounds: dict[str, None] = {}
    for node in request.nodes:
        program = translate(node, request.opset, known, wanted, settings)
        given = {variable: known[name] for variable, name in program.variables.items()}
        known.update(zip(node.outputs, run(program, given), strict=False))
        workarounds.update(dict.fromkeys(program.workarounds))
    return Reply([known[name] for name in request.outputs], list(workarounds))
