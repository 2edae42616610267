"""What an engine did with one call, before it is judged."""

from collections.abc import Sequence
from dataclasses import dataclass

from opconform.graph.tensors import Array
from opconform.model.result import Verdict
from opconform_engines.control_characters import readable


@dataclass(frozen=True)
class Outcome:
    """The engine's outputs, or else the verdict that their absence earns on a valid case.

    A crash is `raised` if the engine itself reported that it could not get the memory. `others` are
    the outcomes of the call's repeats, where they differ from this one.
    """

    outputs: Sequence[Array] = ()
    verdict: Verdict | None = None
    message: str = ""
    declared: bool = False
    workarounds: tuple[str, ...] = ()
    console: str = ""
    raised: bool = False
    others: Sequence["Outcome"] = ()

    def __post_init__(self) -> None:
        for field in ("message", "console"):
            if said := getattr(self, field):
                object.__setattr__(self, field, readable(said))
