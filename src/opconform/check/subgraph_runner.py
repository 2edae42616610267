"""Running the model, or any part of it, on an engine."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from onnx import TensorProto, helper

from opconform.check import pieces
from opconform.check.model_oracle import ModelOracle
from opconform.engines.session import Call, Session
from opconform.graph import cutting
from opconform.graph.graph import DependsOn
from opconform.graph.tensors import Array
from opconform.model.outcome import Outcome
from opconform.model.result import Judgement, Verdict
from opconform_reference.dtypes import is_float

NOTHING = Judgement(Verdict.NOT_RUN, "no part of it can be run and compared")


def digest(outputs: Sequence[Array]) -> bytes:
    found = hashlib.sha256()
    for array in outputs:
        found.update(f"{array.dtype}{array.shape}".encode())
        found.update(array.tobytes())
    return found.digest()


def judged(oracle: ModelOracle, names: Sequence[str], outcome: Outcome) -> tuple[Judgement, str]:
    """The worst judgement, and the tensor that has earned it if one has."""
    if outcome.verdict is not None:
        verdict = Verdict.NOT_RUN if outcome.declared else outcome.verdict
        return Judgement(verdict, outcome.message), ""
    if len(outputs := outcome.outputs) != len(names):
        return Judgement(Verdict.WRONG_SHAPE, f"{len(outputs)} outputs, not {len(names)}"), ""
    pairs = (
        (oracle.judge(n, a), n) for n, a in zip(names, outputs, strict=True) if n in oracle.outlines
    )
    return max(
        pairs, key=lambda pair: pair[0].verdict.severity, default=(Judgement(Verdict.PASS), "")
    )


@dataclass(eq=False)
class SubgraphRunner:
    """Runs parts of the model on one engine, at one set of inputs.

    For all the nodes, it runs the user's own model unless it is to stay `flat`. Each part runs
    `inside` a node of that operator if one is named, and `after` a run of the same prepared model
    on the tensors of that oracle if there is one.
    """

    session: Session
    oracle: ModelOracle
    fixed: bool
    flat: bool = False
    inside: str = ""
    after: ModelOracle | None = None
    known: dict[tuple[object, ...], tuple[Judgement, str]] = field(default_factory=dict)
    whole: tuple[Call, bytes] | None = None
    """The last call of all the nodes that gave outputs, and their digest."""

    def __post_init__(self) -> None:
        oracle = self.oracle
        self.graph, self.values, self.fallback = oracle.graph, oracle.values, oracle.fallback
        self.model, self.outlines = oracle.flat.model, oracle.outlines

    def changed(self, **fields: Any) -> "SubgraphRunner":
        return replace(self, **{"known": {}, "whole": None, "flat": True, **fields})

    @cached_property
    def unfed(self) -> set[int]:
        """The nodes of a loop's body that need a sequence from the trip before."""
        lacking = {n for n in self.oracle.flat.inputs if n not in self.outlines}
        found = set()
        for step in self.graph.steps if lacking else ():
            if not lacking.isdisjoint(step.reads):
                found.add(step.index)
                lacking.update(name for name in step.writes if name not in self.outlines)
        return found

    @cached_property
    def left_out(self) -> set[int]:
        return self.fallback.random | self.fallback.unknown | self.fallback.ill_formed

    @cached_property
    def every(self) -> frozenset[int]:
        return frozenset(self.graph.live - self.left_out - self.unfed)

    def attempt(self, call: Call, *, compare: bool = True) -> tuple[Judgement, str]:
        (outcome,) = self.session.run([call])
        if outcome.verdict is None and not compare:
            return Judgement(Verdict.PASS), ""
        return judged(self.oracle, call.case.output_names, outcome)

    def is_telling(self, name: str) -> bool:
        """Engines convert outputs of other types and of rank 0, which says nothing of the node."""
        array = self.outlines.get(name)
        is_data = self.graph.depends_on[name] == DependsOn.DATA
        return is_data and array is not None and is_float(array.dtype) and array.ndim > 0

    def ends(self, kept: Collection[int]) -> list[str]:
        """The model's outputs among these nodes, and the data that they hand to the others."""
        graph = self.graph
        others = (graph.steps[n] for n in sorted(graph.live) if n not in kept)
        handed = (*graph.output_names, *(name for step in others for name in step.reads))
        names = (
            *self.model.graph.output_names,
            *self.oracle.flat.conditions,
            *filter(self.is_telling, handed),
        )
        made = (name for name in names if name in graph.producer and name in self.outlines)
        return [name for name in dict.fromkeys(made) if graph.producer[name].index in kept]

    def runs_stored(self, kept: Collection[int]) -> bool:
        return not (self.flat or self.left_out) and set(kept) == self.every

    def stored_call(self) -> Call | None:
        """The user's model itself, if a worker can be handed its inputs and its outputs."""
        graph, file = self.model.graph, self.model.file
        if not {port.name for port in graph.ports} <= self.outlines.keys():
            return None
        names = [name for name in graph.output_names if name in self.outlines]
        if file and not self.fixed and names == graph.output_names:
            fed = {port.name: self.values[port.name] for port in graph.ports}
            return pieces.FileCall(pieces.ports_only(graph, fed, names), fed, file)
        names = [name for name in dict.fromkeys(names) if name in graph.producer]
        steps = [graph.steps[number] for number in sorted(graph.upstream(names))]
        if not steps or not pieces.taken(steps) <= self.outlines.keys():
            return None
        piece = cutting.cut(graph, self.values, steps, names, self.outlines, fixed=self.fixed)
        return pieces.call_of(graph, piece, names)

    def run_stored_node(self, number: int) -> Judgement:
        """A node of the user's main graph with its subgraphs, on the reference's tensors."""
        graph = self.model.graph
        step = graph.steps[number]
        names = [name for name in step.writes if name in self.outlines and name in graph.used]
        if not (names and self.outlines.keys() >= {*step.reads}):
            return NOTHING
        piece = cutting.cut(graph, self.values, [step], names, self.outlines, fixed=True)
        return self.attempt(pieces.call_of(graph, piece, names))[0]

    def _piece(self, kept: Collection[int], outputs: Sequence[str]) -> cutting.Cut | None:
        graph, fallback = self.graph, self.fallback
        needed = graph.upstream(outputs, {*kept, *(fallback.opaque - fallback.unknown)})
        steps = [graph.steps[number] for number in sorted(needed)]
        if not steps or not (taken := pieces.taken(steps)) <= self.outlines.keys():
            return None
        # An engine may refuse a cut whose sizes are all open, where it takes the model.
        cuts = (graph.producer[name].index for name in taken if name in graph.producer)
        fixed = not self.after and (self.fixed or not fallback.random.issuperset(cuts))
        least = DependsOn.SHAPES if self.after else DependsOn.DATA
        return cutting.cut(
            graph, self.values, steps, outputs, self.outlines, fixed=fixed, least_fed=least
        )

    def _call_of(self, piece: cutting.Cut, outputs: Sequence[str]) -> Call:
        piece = cutting.inside(piece, self.inside) if self.inside else piece
        return pieces.call_of(self.graph, piece, outputs)

    def call(self, kept: Collection[int], outputs: Sequence[str]) -> Call | None:
        piece = self._piece(kept, outputs)
        return self._call_of(piece, outputs) if piece else None

    def without_nodes(self) -> Judgement:
        """A model with the versions of the user's, and one node that every engine has."""
        x, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, [2]) for name in "xy")
        graph = helper.make_graph([helper.make_node("Identity", ["x"], ["y"])], "piece", [x], [y])
        piece = cutting.Cut(
            cutting.like(self.graph.proto, graph), {}, {"x": np.ones(2, np.float32)}
        )
        return self.attempt(self._call_of(piece, ["y"]), compare=False)[0]

    def _outcome(self, call: Call) -> Outcome:
        if self.after is None:
            return self.session.run([call])[0]
        if not call.tensors.keys() <= self.after.outlines.keys():
            return Outcome(verdict=Verdict.NOT_RUN)
        before = {name: self.after.values[name] for name in call.tensors}
        first, second = self.session.run(pieces.in_turn(call, [before, call.tensors]))
        return Outcome(verdict=Verdict.NOT_RUN) if first.verdict else second

    def worst(
        self, kept: Collection[int], outputs: Sequence[str] | None = None
    ) -> tuple[Judgement, str]:
        """The other nodes are left out, and the reference's tensors stand in for them."""
        key = (frozenset(kept), outputs and tuple(outputs), self.fixed)
        if key not in self.known:
            call = self.stored_call() if not outputs and self.runs_stored(kept) else None
            if (call := call or self.call(kept, outputs or self.ends(kept))) is None:
                return NOTHING, ""
            outcome = self._outcome(call)
            if not outputs and set(kept) == self.every and outcome.verdict is None:
                self.whole = call, digest(outcome.outputs)
            self.known[key] = judged(self.oracle, call.case.output_names, outcome)
        return self.known[key]

    def run(self, kept: Collection[int], outputs: Sequence[str] | None = None) -> Judgement:
        return self.worst(kept, outputs)[0]
