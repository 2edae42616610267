"""The tasks of a worker that reads and runs one format."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform_engines import messages
from opconform_engines.adapter import Array, Tensor, engine_call
from opconform_engines.formats.comparing import Signature, Types
from opconform_engines.wire import Blob

Answer = tuple[dict[str, Any], Sequence[Blob]]
RunFunction = Callable[[Any, dict[str, Array]], tuple[list[Array], Types]]


def arrays_from(described: Sequence[Any], blobs: Sequence[bytearray]) -> dict[str, Array]:
    pairs = zip(described, blobs, strict=True)
    return {n: Tensor.from_bytes(dtype, shape, raw).array() for (n, dtype, shape), raw in pairs}


@dataclass(frozen=True)
class Executor:
    """`write(model, graph, constants)` makes this format from ONNX. The other functions take what
    `read` returns. `inferred_types` raises if the model is not valid. `run` may steer round the
    engine's known faults, and `run_as_it_is` does not."""

    version: str
    write: Callable[[bytes, dict[str, Any], dict[str, Array]], bytes]
    read: Callable[[bytes], Any]
    signature: Callable[[Any], Signature]
    operators: Callable[[Any], list[str]]
    stored_types: Callable[[Any], Types]
    inferred_types: Callable[[Any], Types]
    run: RunFunction
    run_as_it_is: RunFunction | None = None

    def convert(self, model: bytearray, *blobs: bytearray, graph: Any, constants: Any) -> Answer:
        return {}, [self.write(bytes(model), graph, arrays_from(constants, blobs))]

    def view(self, model: bytearray) -> Answer:
        with engine_call():
            read = self.read(bytes(model))
            view = {
                "signature": self.signature(read),
                "operators": self.operators(read),
                "stored": self.stored_types(read),
            }
        try:
            return {**view, "inferred": self.inferred_types(read), "flaw": ""}, []
        except Exception as error:
            return {**view, "inferred": {}, "flaw": messages.describe(error)}, []

    def execute(self, model: bytearray, *blobs: bytearray, feeds: Any, as_it_is: bool) -> Answer:
        run = (as_it_is and self.run_as_it_is) or self.run
        with engine_call():
            arrays, computed = run(self.read(bytes(model)), arrays_from(feeds, blobs))
            outputs = [Tensor.of(np.asarray(array)) for array in arrays]
        described = [["", tensor.dtype, tensor.data.shape] for tensor in outputs]
        return {"outputs": described, "computed": computed}, [t.to_bytes() for t in outputs]
