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
    options: str,
    quantization: Sequence[tuple[list[float], list[int], int] | None] = (),
    fed: int = 0,
    **fields: Any,
) -> bytes:
    """A model of one operator, whose inputs are constants but for number `fed`.

    `find` gives the schema's class of a name. The output has this `shape`, and the fed input's
    dtype. `quantization` has the scales, zero points and axis of each input and the output;
    without it, integers of 8 and 16 bits stand for themselves.
    """

    def table(kind: str, **values: Any) -> Any:
        made = find(kind + "T")()
        vars(made).update(values)
        return made

    arrays = [*inputs, np.empty(shape, inputs[fed].dtype)]
    plain = [([1.0], [0], 0) if a.dtype in ("int8", "uint8", "int16") else None for a in arrays]
    steps = [
        q and table("QuantizationParameters", scale=q[0], zeroPoint=q[1], quantizedDimension=q[2])
        for q in quantization or plain
    ]
    types = [getattr(find("TensorType"), a.dtype.name.upper()) for a in arrays]
    tensors = [
        table(
            "Tensor",
            name=f"t{n}",
            shape=list(a.shape),
            type=types[n],
            buffer=0 if n in (fed, len(inputs)) else n + 1,
            quantization=steps[n],
        )
        for n, a in enumerate(arrays)
    ]
    buffers = [
        table("Buffer"),
        *(table("Buffer", data=np.frombuffer(a.tobytes(), "uint8")) for a in inputs),
    ]
    fields = {
        name: {"SAME": 0, "VALID": 1, "REFLECT": 0}.get(value, value)
        for name, value in fields.items()
    }
    node = table(
        "Operator",
        inputs=list(range(len(inputs))),
        outputs=[len(inputs)],
        builtinOptionsType=getattr(find("BuiltinOptions"), options),
        builtinOptions=table(options, **fields),
    )
    graph = table(
        "SubGraph", tensors=tensors, inputs=[fed], outputs=[len(inputs)], operators=[node]
    )
    code = getattr(find("BuiltinOperator"), operator)
    codes = [table("OperatorCode", builtinCode=code, deprecatedBuiltinCode=min(code, 127))]
    model = table("Model", version=3, operatorCodes=codes, subgraphs=[graph], buffers=buffers)
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), identifier)
    return bytes(builder.Output())
