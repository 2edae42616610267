"""Making a run again on the same data, as an engine's threads can race."""

import numpy as np

from opconform_engines.adapter import Inputs, Prepared, Reply


def _content(reply: Reply) -> list[object]:
    return [(tensor.dtype, tensor.data.shape, tensor.data.tobytes()) for tensor in reply.outputs]


class RepeatedRun:
    """It hands on only replies that are new, so a steady engine's repeats need no judging."""

    def __init__(self, prepared: Prepared, inputs: Inputs) -> None:
        self.prepared, self.inputs = prepared, inputs
        self.originals = [tensor.data.copy() for tensor in inputs.values()]
        self.seen: list[list[object]] = []

    def new_reply(self) -> Reply | None:
        # An engine may compute in the memory of its inputs.
        for tensor, original in zip(self.inputs.values(), self.originals, strict=True):
            np.copyto(tensor.data, original)
        reply = self.prepared(self.inputs)
        if (content := _content(reply)) in self.seen:
            return None
        # Only the first and the latest are remembered, as each may differ.
        self.seen[1:] = [content]
        return reply
