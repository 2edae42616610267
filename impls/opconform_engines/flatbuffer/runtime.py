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
    """`infer(model, arrays, count)` calls the engine. `find` and `identifier` are the writer's."""

    version: str
    settings: Mapping[str, str]
    translate: Translate
    find: Callable[[str], Any]
    identifier: bytes
    infer: Callable[[bytes, list[Array], int], list[Array]]

    def _operator(self, operator: str, inputs: Sequence[Array], *rest: Any, **named: Any) -> Any:
        model = write_model(self.find, self.identifier, operator, inputs, *rest, **named)
        arrays = [np.array(inputs[n], order="C") for n in named.get("fed", [0])]
        outputs = self.infer(model, arrays, 1 + len(named.get("more", ())))
        return outputs if len(outputs) > 1 else outputs[0]

    def _program(self, program: Program, given: dict[str, Tensor]) -> list[Tensor]:
        arrays = {variable: tensor.data for variable, tensor in given.items()}
        return list(map(Tensor.of, execute(program, {"np": np, "run": self._operator, **arrays})))

    def run(self, request: Request) -> Reply:
        return answer(request, self.translate, self.settings, self._program)
