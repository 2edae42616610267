"""What the adapters of optimizers share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from opconform_engines.adapter import engine_call

Answer = tuple[dict[str, Any], list[bytes]]


@dataclass(frozen=True)
class Tool:
    """`optimize(model, passes)` takes passes, or the name of one of the `presets` alone.

    A preset is the tool's own pipeline, with the passes that it runs. `left_out` says why a pass
    is not tried. `digest` is equal for two models that differ in nothing but their encoding.
    """

    version: str
    passes: Sequence[str]
    presets: Mapping[str, Sequence[str]]
    optimize: Callable[[bytes, list[str]], bytes]
    digest: Callable[[bytes], str]
    left_out: Mapping[str, str] = field(default_factory=dict)
    general: Sequence[str] = ()
    """Passes that change every graph, where each result is slow to run."""

    def listing(self) -> Answer:
        presets = {name: list(members) for name, members in self.presets.items()}
        names = {"passes": list(self.passes), "general": list(self.general)}
        return {**names, "presets": presets, "left_out": self.left_out}, []

    def apply(self, model: bytearray, passes: list[str]) -> Answer:
        with engine_call():
            optimized = self.optimize(bytes(model), passes)
            return {"digest": self.digest(optimized)}, [optimized]
