"""The adapter of an engine that runs flatbuffers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from opconform_engines.adapter import Array, Reply, Request, Tensor
from opconform_engines.flatbuffer.writer import write_model
from opconform_engines.native.program import Program, Translate, answer, execute


@dataclass(frozen=True)
class Runtime:
    """`infer(model, array)` calls the engine. `find` and `identifier` are for `write_model`."""

    version: str
    settings: Mapping[str, str]
    translate: Translate
    find: Callable[[str], Any]
    identifier: bytes
    infer: Callable[[bytes, Array], Array]

    def _operator(self, operator: str, inputs: Sequence[Array], *rest: Any, **named: Any) -> Array:
        model = write_model(self.find, self.identifier, operator, inputs, *rest, **named)
        return self.infer(model, np.ascontiguousarray(inputs[named.get("fed", 0)]))

    def _program(self, program: Program, given: dict[str, Tensor]) -> list[Tensor]:
        arrays = {variable: tensor.data for variable, tensor in given.items()}
        return list(map(Tensor.of, execute(program, {"np": np, "run": self._operator, **arrays})))

    def run(self, request: Request) -> Reply:
        return answer(request, self.translate, self.settings, self._program)
