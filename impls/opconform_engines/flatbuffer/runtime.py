"""The adapter of an engine that runs flatbuffers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opconform_engines.adapter import (
    Array,
    Inputs,
    Prepared,
    PreparingAdapter,
    Reply,
    Request,
    Tensor,
    needs_another_model,
)
from opconform_engines.flatbuffer.writer import write_model
from opconform_engines.native.program import Program, Translate, answer, execute

Loaded = Callable[[list[Array], int], list[Array]]
"""A model in the engine. It takes the fed arrays, at any size, and the number of outputs."""


@dataclass(frozen=True)
class Runtime(PreparingAdapter):
    """`load(model)` calls the engine. `find` and `identifier` are the writer's."""

    version: str
    settings: Mapping[str, str]
    translate: Translate
    find: Callable[[str], Any]
    identifier: bytes
    load: Callable[[bytes], Loaded]

    def prepare(self, request: Request) -> Prepared:
        return _KeptModels(self, request).run


def _fixed_part(inputs: Sequence[Array], named: Mapping[str, Any]) -> list[object]:
    """What a model holds, but for the sizes of its fed inputs and of its outputs."""
    fed = named.get("fed", [0])
    tensors = [
        (array.dtype, array.ndim) if n in fed else (array.dtype, array.shape, array.tobytes())
        for n, array in enumerate(inputs)
    ]
    return [tensors, {**named, "more": len(named.get("more", ()))}]


class _KeptModels:
    """The first run loads a model for each builtin that it calls. Later runs use the same ones."""

    def __init__(self, runtime: Runtime, request: Request) -> None:
        self.runtime, self.request = runtime, request
        self.models: list[tuple[object, Loaded]] = []
        self.is_first, self.used = True, 0

    def _operator(
        self, operator: str, inputs: Sequence[Array], shape: Any, *rest: Any, **named: Any
    ) -> Any:
        runtime, fixed = self.runtime, (operator, rest, _fixed_part(inputs, named))
        if self.is_first:
            written = runtime.find, runtime.identifier, operator, inputs, shape
            self.models.append((fixed, runtime.load(write_model(*written, *rest, **named))))
        elif self.used == len(self.models) or self.models[self.used][0] != fixed:
            raise needs_another_model()
        loaded, self.used = self.models[self.used][1], self.used + 1
        arrays = [np.array(inputs[n], order="C") for n in named.get("fed", [0])]
        outputs = loaded(arrays, 1 + len(named.get("more", ())))
        return outputs if len(outputs) > 1 else outputs[0]

    def _program(self, program: Program, given: dict[str, Tensor]) -> list[Tensor]:
        arrays = {variable: tensor.data for variable, tensor in given.items()}
        return list(map(Tensor.of, execute(program, {"np": np, "run": self._operator, **arrays})))

    def run(self, inputs: Inputs) -> Reply:
        request, self.used = replace(self.request, inputs=inputs), 0
        reply = answer(request, self.runtime.translate, self.runtime.settings, self._program)
        self.is_first = False
        return reply
