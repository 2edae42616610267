"""Running the model, or any part of it, on an engine."""

from collections.abc import Collection, Sequence

from opconform.check import pieces
from opconform.check.model_oracle import ModelOracle
from opconform.engines.session import Call, Session
from opconform.graph.graph import DependsOn
from opconform.model.result import Judgement, Verdict
from opconform_reference.dtypes import is_float


class SubgraphRunner:
    """Runs parts of the model on one engine, at one set of inputs."""

    def __init__(self, session: Session, oracle: ModelOracle, fixed: bool) -> None:
        self.session, self.oracle, self.fixed = session, oracle, fixed
        self.graph, self.values, self.fallback = oracle.graph, oracle.values, oracle.fallback
        left_out = self.fallback.random | self.fallback.unknown | self.fallback.ill_formed
        self.every = frozenset(self.graph.live - left_out)
        self.known: dict[tuple[object, ...], tuple[Judgement, str]] = {}

    def attempt(self, call: Call, *, compare: bool = True) -> tuple[Judgement, str]:
        """The worst judgement, and the tensor that has earned it if one has."""
        (outcome,) = self.session.run([call])
        if outcome.verdict is not None:
            verdict = Verdict.NOT_RUN if outcome.declared else outcome.verdict
            return Judgement(verdict, outcome.message), ""
        names, outputs = call.case.output_names, outcome.outputs
        if len(outputs) != len(names):
            return Judgement(Verdict.WRONG_SHAPE, f"{len(outputs)} outputs, not {len(names)}"), ""
        judged = zip(map(self.oracle.judge, names, outputs), names, strict=True) if compare else ()
        passed = Judgement(Verdict.PASS), ""
        return max(judged, key=lambda pair: pair[0].verdict.severity, default=passed)

    def is_telling(self, name: str) -> bool:
        """Engines convert outputs of other types and of rank 0, which says nothing of the node."""
        array = self.values.get(name)
        is_data = self.graph.depends_on[name] == DependsOn.DATA
        return is_data and array is not None and is_float(array.dtype) and array.ndim > 0

    def ends(self, kept: Collection[int]) -> list[str]:
        """The model's outputs among these nodes, and the data that they hand to the others."""
        graph, others = (
            self.graph,
            (self.graph.steps[n] for n in sorted(self.graph.live) if n not in kept),
        )
        handed = (name for step in others for name in step.reads if self.is_telling(name))
        names = (name for name in (*graph.output_names, *handed) if name in self.values)
        made = (name for name in names if name in graph.producer)
        return [name for name in dict.fromkeys(made) if graph.producer[name].index in kept]

    def call(self, kept: Collection[int], outputs: Sequence[str]) -> Call | None:
        graph, values = self.graph, self.values
        needed = graph.upstream(outputs, {*kept, *(self.fallback.opaque - self.fallback.unknown)})
        steps = [graph.steps[number] for number in sorted(needed)]
        made = {name for step in steps for name in step.writes}
        taken = {name for step in steps for name in step.reads} - made
        if not steps or not taken <= values.keys():
            return None
        # An engine may refuse a cut whose sizes are all open, where it takes the model.
        cuts = (graph.producer[name].index for name in taken if name in graph.producer)
        fixed = self.fixed or not self.fallback.random.issuperset(cuts)
        return pieces.piece(graph, values, steps, outputs, fixed=fixed)

    def worst(
        self, kept: Collection[int], outputs: Sequence[str] | None = None
    ) -> tuple[Judgement, str]:
        """The other nodes are left out, and the reference's tensors stand in for them."""
        key = (frozenset(kept), outputs and tuple(outputs), self.fixed)
        if key not in self.known:
            is_all = not (outputs or self.fixed) and set(kept) == self.graph.live
            call = pieces.as_stored(self.graph, self.values) if is_all else None
            call = call or self.call(kept, outputs or self.ends(kept))
            nothing = Judgement(Verdict.NOT_RUN, "no part of it can be run and compared"), ""
            self.known[key] = self.attempt(call) if call else nothing
        return self.known[key]

    def run(self, kept: Collection[int], outputs: Sequence[str] | None = None) -> Judgement:
        return self.worst(kept, outputs)[0]
