"""A Circle graph under construction, whose tensors have ONNX's layout or their channels last."""

from collections.abc import Mapping, Sequence
from typing import Any

import flatbuffers
import numpy as np
from circle_schema import circle

from opconform_engines.adapter import Array, NotMappedError

TO_LAST, TO_FIRST = (0, 2, 3, 1), (0, 3, 1, 2)


def _class(name: str) -> Any:
    return getattr(getattr(circle, name.removesuffix("T")), name)


def _table(kind: str, **values: Any) -> Any:
    made = _class(f"{kind}T")()
    vars(made).update(values)
    return made


class Builder:
    """`types` has each ONNX tensor's dtype and shape. `held` has the number of its Circle tensor,
    by its name and by whether the channels are last there."""

    def __init__(self, types: Mapping[str, Any], constants: Mapping[str, Array]) -> None:
        self.types, self.constants = types, dict(constants)
        self.held: dict[tuple[str, bool], int] = {}
        self.tensors: list[Any] = []
        self.buffers = [_table("Buffer")]
        self.nodes: list[Any] = []
        self.codes: list[int] = []

    def shape(self, name: str, last: bool = False) -> list[int]:
        shape = self.types[name][1]
        return [shape[axis] for axis in TO_LAST] if last else list(shape)

    def tensor(self, dtype: str, shape: Sequence[int], buffer: int = 0) -> int:
        if dtype not in ("float32", "int32", "int64", "bool"):
            raise NotMappedError(f"the export to Circle has no {dtype}")
        kind, number = getattr(_class("TensorType"), dtype.upper()), len(self.tensors)
        made = _table("Tensor", name=f"t:{number}", shape=list(shape), type=kind, buffer=buffer)
        self.tensors.append(made)
        return number

    def constant(self, values: Any, dtype: str | None = None) -> int:
        array = np.asarray(values, dtype)
        self.buffers.append(_table("Buffer", data=np.frombuffer(array.tobytes(), "uint8")))
        return self.tensor(array.dtype.name, array.shape, len(self.buffers) - 1)

    def value(self, name: str) -> Array:
        if name not in self.constants:
            raise NotMappedError("the export to Circle needs a constant here")
        return self.constants[name]

    def add(
        self, operator: str, inputs: Sequence[int], kind: Any, options: str = "", **fields: Any
    ) -> int:
        """An operator with one output, whose dtype and shape are `kind`."""
        code, output = getattr(_class("BuiltinOperator"), operator), self.tensor(*kind)
        self.codes += [] if code in self.codes else [code]
        node = _table("Operator", opcodeIndex=self.codes.index(code), inputs=list(inputs))
        node.outputs = [output]
        if options:
            node.builtinOptionsType = getattr(_class("BuiltinOptions"), f"{options}Options")
            node.builtinOptions = _table(f"{options}Options", **fields)
        self.nodes.append(node)
        return output

    def kind(self, name: str, last: bool = False) -> tuple[str, list[int]]:
        return self.types[name][0], self.shape(name, last)

    def is_last(self, name: str) -> bool:
        """Whether the tensor was made with its channels last."""
        return next((last for held, last in self.held if held == name), False)

    def get(self, name: str, last: bool = False) -> int:
        if last and (array := self.constants.get(name)) is not None:
            full = array.reshape((1,) * (4 - array.ndim) + array.shape).transpose(TO_LAST)
            # Converters write a value for each channel as a vector.
            is_short = full.size == full.shape[-1]
            return self.constant(full.reshape([-1][: array.ndim]) if is_short else full)
        if (name, last) not in self.held:
            if name in self.constants:
                made = self.constant(self.constants[name])
            else:
                order = self.constant(TO_LAST if last else TO_FIRST, "int32")
                inputs = [self.held[name, not last], order]
                made = self.add("TRANSPOSE", inputs, self.kind(name, last), "Transpose")
            self.held[name, last] = made
        return self.held[name, last]

    def finish(self, inputs: Sequence[str], outputs: Sequence[str]) -> bytes:
        ports = {name: self.get(name) for name in (*inputs, *outputs)}
        for name, number in ports.items():
            self.tensors[number].name = name
        graph = _table("SubGraph", name="main", tensors=self.tensors, operators=self.nodes)
        graph.inputs, graph.outputs = [ports[n] for n in inputs], [ports[n] for n in outputs]
        codes = [
            _table("OperatorCode", builtinCode=code, deprecatedBuiltinCode=min(code, 127))
            for code in self.codes
        ]
        model = _table("Model", operatorCodes=codes, subgraphs=[graph], buffers=self.buffers)
        builder = flatbuffers.Builder()
        builder.Finish(model.Pack(builder), b"CIR0")
        return bytes(builder.Output())
