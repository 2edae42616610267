"""A fault of one engine on a user's model, and what can be said about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from opconform.check import reasons, reproducers
from opconform.check.distinct_nodes import NodeCase
from opconform.check.locate import FailingSubgraph
from opconform.check.node_tester import NodeTester
from opconform.examine.expectations import Expectation
from opconform.model.case import Features
from opconform.model.result import Result, Verdict

WHOLE = -1
"""Stands for a node where none can be singled out."""


@dataclass(eq=False)
class Fault:
    """`sizes` has, for each node of the model, the samples at which it fails. A fault with a
    `subgraph` shows only `among` other nodes; one with a `result` shows on its first node alone, or
    on that node's quantised group. With an `objection` from ONNX's own checker, the model is at
    fault and not the engine. `only` says what else it takes."""

    verdict: Verdict
    detail: str
    sizes: dict[int, list[str]] = field(default_factory=dict)
    result: Result | None = None
    subgraph: FailingSubgraph | None = None
    among: Sequence[int] = ()
    only: str = ""
    remedy: str = ""
    is_explained: bool = False
    objection: str = ""
    options: Sequence[str] = ()
    features: Features = field(default_factory=dict)
    known: Expectation | None = None
    shown: reproducers.Reproducer | None = None

    @property
    def is_failure(self) -> bool:
        """A model with a node that the engine lacks does not run. Our adapter's word is less."""
        return not (self.result and self.result.declared)

    def explain(self, node_case: NodeCase, tester: NodeTester, own_data: bool) -> None:
        self.objection = reasons.objection(node_case.call, self.verdict)
        if self.objection:
            return
        self.is_explained, self.features = True, reasons.features_of(node_case, tester.specs)
        self.known = reasons.known_fault(node_case.case.op, self.features, self.verdict, tester)
        self.shown = reproducers.of_node(node_case, self.verdict, tester, own_data)
        if self.verdict != Verdict.TIMEOUT and not (self.result and self.result.flaky):
            self.options = reasons.options_at_fault(node_case, tester)
            self.remedy = tester.remedy_for(node_case)
