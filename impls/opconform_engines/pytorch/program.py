"""The lines that call PyTorch for one node."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from opconform_engines.adapter import Node, NotMappedError, Tensor, UnsupportedError

DTYPES = (
    *("bool", "uint8", "uint16", "uint32", "uint64", "int8", "int16", "int32", "int64"),
    *("float16", "bfloat16", "float32", "float64", "complex64", "complex128"),
    *("float8_e4m3fn", "float8_e4m3fnuz", "float8_e5m2", "float8_e5m2fnuz", "float8_e8m0fnu"),
)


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

    The lines see `torch` and `F`, and leave the node's outputs in `results`.
    """

    node: Node
    opset: int
    tensors: Mapping[str, Tensor]
    wanted: Collection[str]
    channels_last: bool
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
        """The contents of an input that PyTorch takes as plain numbers; none if it is absent."""
        tensor = self.input(position)
        if tensor is not None and not Tensor.is_native(tensor.dtype):
            raise NotMappedError(f"the adapter cannot read {tensor.dtype} as numbers")
        return [] if tensor is None else list(tensor.data.ravel().tolist())

    def bind(self, variable: str, position: int) -> tuple[int, ...]:
        """Make an input available as `variable`, and return its shape."""
        tensor = self.tensors[self.node.inputs[position]]
        if tensor.dtype not in DTYPES:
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

    def lay_out(self, variable: str, ndim: int) -> None:
        """Put a tensor into the memory format under test, just before the call."""
        if self.channels_last and ndim in (4, 5):
            memory_format = "torch.channels_last" + ("_3d" if ndim == 5 else "")
            self.assign(variable, f"{variable}.contiguous(memory_format={memory_format})")


def pad_list(begins: Sequence[int], ends: Sequence[int]) -> list[int]:
    """F.pad's order: the last axis first, each with both ends."""
    return [pad for pair in zip(begins[::-1], ends[::-1], strict=True) for pad in pair]
