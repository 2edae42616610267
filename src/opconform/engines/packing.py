"""Several calls in one message, from which an engine that is slow to load makes one model."""

from collections.abc import Sequence
from typing import Any

from opconform.engines.session import Call
from opconform.graph import writing
from opconform_engines.adapter import Tensor
from opconform_engines.wire import Blob


def pack(calls: Sequence[Call]) -> tuple[list[Any], list[Blob]]:
    """For each call its opset, inputs and outputs, and then the bytes of its model and its inputs.

    No two models have a name in common. A call that shares the model before it has an empty one.
    """
    parts, blobs = [], list[Blob]()
    for number, call in enumerate(calls):
        case = call.case
        if number and call.follows is calls[number - 1] and call.shares_model:
            blobs.append(b"")
        else:
            prefix = f"n{number}_"
            blobs.append(writing.serialize(case, call.tensors, prefix))
        inputs = []
        for port in case.inputs:
            if not port.constant:
                tensor = Tensor.of(call.tensors[port.name])
                inputs.append((prefix + port.name, tensor.dtype, tensor.data.shape))
                blobs.append(tensor.to_bytes())
        parts.append((case.opset, inputs, [prefix + port.name for port in case.outputs]))
    return parts, blobs
