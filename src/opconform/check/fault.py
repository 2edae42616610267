"""A fault of one engine on a user's model, and what can be said about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from opconform.check import proof, reasons
from opconform.check.alone import Bench
from opconform.check.locate import Spot
from opconform.check.twins import Lone
from opconform.judge.expectations import Expectation
from opconform.model.case import Features
from opconform.model.result import Result, Verdict

WHOLE = -1
"""Stands for a node where none can be singled out."""


@dataclass(eq=False)
class Fault:
    """`sizes` has, for each node, the samples at which it fails. A fault with a `spot` shows only
    among other nodes; one with a `result` shows on its first node alone. With an `objection`
    from ONNX's own checker, the model is at fault and not the engine."""

    verdict: Verdict
    detail: str
    sizes: dict[int, list[str]] = field(default_factory=dict)
    result: Result | None = None
    spot: Spot | None = None
    is_explained: bool = False
    objection: str = ""
    options: Sequence[str] = ()
    features: Features = field(default_factory=dict)
    known: Expectation | None = None
    shown: proof.Proof | None = None

    @property
    def is_failure(self) -> bool:
        """A model with a node that the engine lacks does not run. Our adapter's word is less."""
        return not (self.result and self.result.declared)

    def explain(self, lone: Lone, bench: Bench, own_data: bool) -> None:
        self.objection = reasons.objection(lone.call.model, self.verdict)
        if self.objection:
            return
        self.is_explained, self.features = True, reasons.features_of(lone, bench)
        self.known = reasons.known_fault(lone.case.op, self.features, self.verdict, bench)
        self.shown = proof.of_node(lone, self.verdict, bench, own_data)
        if self.verdict != Verdict.TIMEOUT and not (self.result and self.result.flaky):
            self.options = reasons.options_at_fault(lone, bench)
