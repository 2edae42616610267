"""Writes a Circle or TFLite model of one operator. Scripts hold a copy of this function."""

from collections.abc import Callable, Sequence
from typing import Any

import flatbuffers
import numpy as np

from opconform_engines.adapter import Array


def write_model(
    find: Callable[[str], Any],
    identifier: bytes,
    operator: str,
    inputs: Sequence[Array],
    shape: Sequence[int],
    options: str | None = None,
    quantization: Sequence[tuple[list[float], list[int], int] | None] | None = None,
    fed: Sequence[int] = (0,),
    dtype: str | None = None,
    more: Sequence[tuple[Sequence[int], str]] = (),
    version: int = 1,
    **fields: Any,
) -> bytes:
    """A model of one operator, whose inputs are constants but for the numbers in `fed`.

    `find` gives the schema's class of a name. The output has this `shape`, with -1 for a length
    that depends on the data, and by default the first fed input's `dtype`. `more` has the shapes
    and dtypes of further outputs. `quantization` has the scales, zero points and axis of the
    inputs and outputs; without it, integers of 8 and 16 bits are quantised to stand for themselves.
    """

    def table(kind: str, **values: Any) -> Any:
        made = find(kind + "T")()
        vars(made).update(values)
        return made

    first = (shape, dtype or inputs[fed[0]].dtype.name)
    ports = [*((a.shape, a.dtype.name) for a in inputs), first, *more]
    plain = [([1.0], [0], 0) if kind in ("int8", "uint8", "int16") else None for _, kind in ports]
    steps = {
        n: table("QuantizationParameters", scale=q[0], zeroPoint=q[1], quantizedDimension=q[2])
        for n, q in enumerate(plain if quantization is None else quantization)
        if q
    }
    numbers, outputs = list(range(len(inputs))), list(range(len(inputs), len(ports)))
    tensors = [
        table(
            "Tensor",
            name=f"t{n}",
            shape=list(map(abs, sizes)),
            shapeSignature=list(sizes) if -1 in sizes else None,
            type=getattr(find("TensorType"), kind.upper()),
            buffer=0 if n in (*fed, *outputs) else n + 1,
            quantization=steps.get(n),
        )
        for n, (sizes, kind) in enumerate(ports)
    ]
    buffers = [
        table("Buffer"),
        *(table("Buffer", data=np.frombuffer(a.tobytes(), "uint8")) for a in inputs),
    ]
    names = {"SAME": 0, "VALID": 1, "REFLECT": 0, "INT64": 4}
    node = table("Operator", inputs=numbers, outputs=outputs)
    if options:
        node.builtinOptionsType = getattr(find("BuiltinOptions"), options)
        node.builtinOptions = table(options, **{k: names.get(v, v) for k, v in fields.items()})
    graph = table("SubGraph", tensors=tensors, inputs=list(fed), outputs=outputs, operators=[node])
    code = getattr(find("BuiltinOperator"), operator)
    short = min(code, 127)
    codes = [table("OperatorCode", builtinCode=code, deprecatedBuiltinCode=short, version=version)]
    model = table("Model", version=3, operatorCodes=codes, subgraphs=[graph], buffers=buffers)
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), identifier)
    return bytes(builder.Output())
