"""Running the model, or any part of it, on an engine."""

from collections.abc import Collection, Sequence

from opconform.check import pieces
from opconform.check.yardstick import Standing, Yardstick
from opconform.engines.session import Call, Session
from opconform.graph.graph import DependsOn
from opconform.model.result import Verdict
from opconform_reference.dtypes import is_float


class SubgraphRunner:
    """Runs parts of the model on one engine, at one set of inputs."""

    def __init__(self, session: Session, yardstick: Yardstick, fixed: bool) -> None:
        self.session, self.yardstick, self.fixed = session, yardstick, fixed
        self.graph, self.trace = yardstick.tracer.graph, yardstick.trace
        left_out = self.trace.random | self.trace.unknown | self.trace.ill_formed
        self.every = frozenset(self.graph.live - left_out)
        self.known: dict[tuple[object, ...], Standing] = {}

    def attempt(self, call: Call, *, compare: bool = True) -> Standing:
        (outcome,) = self.session.run([call])
        if outcome.verdict is not None:
            verdict = Verdict.NOT_RUN if outcome.declared else outcome.verdict
            return Standing(verdict, outcome.message)
        names = [port.name for port in call.case.outputs]
        if len(outcome.outputs) != len(names):
            return Standing(
                Verdict.WRONG_SHAPE, f"{len(outcome.outputs)} outputs, not {len(names)}"
            )
        judged = list(map(self.yardstick.judge, names, outcome.outputs)) if compare else []
        return max(
            judged, key=lambda s: (s.verdict.severity, not s.firm), default=Standing(Verdict.PASS)
        )

    def is_telling(self, name: str) -> bool:
        """Engines convert outputs of other types and of rank 0, which says nothing of the node."""
        array = self.trace.values.get(name)
        is_data = self.graph.depends_on[name] == DependsOn.DATA
        return is_data and array is not None and is_float(array.dtype) and array.ndim > 0

    def ends(self, kept: Collection[int]) -> list[str]:
        """The model's outputs among these nodes, and the data that they hand to the others."""
        graph, others = (
            self.graph,
            (self.graph.steps[n] for n in sorted(self.graph.live) if n not in kept),
        )
        handed = (name for step in others for name in step.reads if self.is_telling(name))
        names = (name for name in (*graph.output_names, *handed) if name in self.trace.values)
        made = (name for name in names if name in graph.producer)
        return [name for name in dict.fromkeys(made) if graph.producer[name].index in kept]

    def call(self, kept: Collection[int], outputs: Sequence[str]) -> Call | None:
        graph, values = self.graph, self.trace.values
        needed = graph.upstream(outputs, {*kept, *(self.trace.opaque - self.trace.unknown)})
        steps = [graph.steps[number] for number in sorted(needed)]
        made = {name for step in steps for name in step.writes}
        taken = {name for step in steps for name in step.reads} - made
        if not steps or not taken <= values.keys():
            return None
        # An engine may refuse a cut whose sizes are all open, where it takes the model.
        cuts = (graph.producer[name].index for name in taken if name in graph.producer)
        fixed = self.fixed or not self.trace.random.issuperset(cuts)
        return pieces.piece(graph, values, steps, outputs, fixed=fixed)

    def run(self, kept: Collection[int], outputs: Sequence[str] | None = None) -> Standing:
        """The other nodes are left out, and the trace stands in for them."""
        key = (frozenset(kept), outputs and tuple(outputs), self.fixed)
        if key not in self.known:
            is_all = not (outputs or self.fixed) and set(kept) == self.graph.live
            call = pieces.as_stored(self.graph, self.trace.values) if is_all else None
            call = call or self.call(kept, outputs or self.ends(kept))
            nothing = Standing(Verdict.NOT_RUN, "no part of it can be run and compared")
            self.known[key] = self.attempt(call) if call else nothing
        return self.known[key]
