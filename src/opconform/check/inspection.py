"""One engine on one model, from one set of inputs to the next."""

import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from opconform.check import pieces, proof, reasons, remedy
from opconform.check.alone import Alone, Bench
from opconform.check.blame import Jury, Suspect, alone_on
from opconform.check.forms import Form
from opconform.check.fragment import Site
from opconform.check.graph import Step
from opconform.check.locate import Spot, locate
from opconform.check.sweep import Sample
from opconform.check.trace import RejectedError, Trace, Tracer
from opconform.check.twins import Lone, Twins
from opconform.check.whole import Stage, Standing, Yardstick
from opconform.judge.expectations import Expectation
from opconform.model.case import Features
from opconform.model.result import Result, Verdict
from opconform.run import registry
from opconform.run.session import Session

MAX_EXPLAINED, MAX_SEARCHES = 20, 2
LOUD = (Verdict.REFUSED, Verdict.UNSUPPORTED)


@dataclass(eq=False)
class Fault:
    """`sizes` has, for each node, the samples at which it fails. A fault with a `spot` shows only
    among other nodes; any other has the `result` of its first node alone."""

    verdict: Verdict
    detail: str
    sizes: dict[int, list[str]] = field(default_factory=dict)
    result: Result | None = None
    spot: Spot | None = None
    options: Sequence[str] = ()
    features: Features = field(default_factory=dict)
    known: Expectation | None = None
    shown: proof.Proof | None = None
    is_explained: bool = True

    @property
    def is_failure(self) -> bool:
        """A model with a node that the engine lacks does not run either."""
        return not (self.result and self.result.declared)


def _kind(step: Step, result: Result, on_data: bool) -> Hashable:
    if result.verdict.is_computed:
        options = repr(sorted(step.node.attributes.items())) if on_data else ""
        return step.op, on_data, result.verdict, options, result.case.lead.dtype
    return step.op, on_data, result.verdict, re.sub(r"[\d, ]+", "", result.judgement.detail)


class Inspection:
    """`results` has each node's worst result alone, and `wholes` the model's at each sample.

    Without `explains`, faults get no reasons, proofs or forms.
    """

    def __init__(
        self, tracer: Tracer, bench: Bench, whole: Session, *, own_data: bool, explains: bool = True
    ) -> None:
        self.tracer, self.graph, self.bench, self.whole = tracer, tracer.graph, bench, whole
        self.own_data, self.explains, self.engine = own_data, explains, bench.session.engine
        self.alone: dict[Hashable, Alone] = {}
        self.failing: dict[Hashable, Lone] = {}
        self.results: dict[int, Result] = {}
        self.wholes: dict[str, Standing] = {}
        self.faults: dict[Hashable, Fault] = {}
        self.acquitted: dict[Hashable, str] = {}
        self.forms: dict[int, tuple[list[Form], Site]] = {}
        self.working: dict[Hashable, list[Form]] = {}
        self.notes: dict[str, None] = {}
        self.fixed = False

    def _suspects(self, keys: Mapping[int, Hashable]) -> dict[Hashable, Suspect]:
        suspects: dict[Hashable, Suspect] = {}
        for number, key in keys.items():
            step, result = self.graph.steps[number], self.alone[key].result
            if key in self.failing:
                kind = _kind(step, result, self.graph.on_data(step))
                suspects.setdefault(kind, Suspect(result, self.failing[key])).steps.append(step)
            else:
                self._note(number, result)
        return suspects

    def _note(self, number: int, result: Result) -> None:
        def weight(one: Result) -> tuple[bool, int, bool]:
            return (
                one.verdict not in (Verdict.PASS, Verdict.NOT_RUN),
                one.verdict.severity,
                bool(one.note or one.reading),
            )

        self.results[number] = max(self.results.get(number, result), result, key=weight)

    def _stage(self, sample: Sample, trace: Trace, keys: Mapping[int, Hashable]) -> Stage:
        """Where ONNX leaves the engine a choice, the model is held to the engine's own."""
        free = {number for number, key in keys.items() if self.alone[key].deviates}
        watcher = alone_on(self.bench, self.graph, free) if free else None
        trace = self.tracer.run(sample.inputs, watcher) if free else trace
        stage = Stage(self.whole, Yardstick(self.tracer, sample.inputs, trace, watcher), self.fixed)
        standing = stage.run(stage.every)
        if self.graph.is_dynamic and not self.fixed and standing.verdict in LOUD:
            stage.fixed = self.fixed = True
            if stage.run(stage.every).verdict.is_computed:
                self.notes[
                    f"It runs the model only once the inputs' sizes are fixed. With open sizes: {standing.detail}"
                ] = None
        return stage

    def _convict(
        self,
        kind: Hashable,
        suspect: Suspect,
        label: str,
        keys: Mapping[int, Hashable],
        trace: Trace,
    ) -> None:
        result, lone, bench = suspect.result, suspect.lone, self.bench
        if kind not in self.faults:
            fault = self.faults[kind] = Fault(
                result.verdict, result.judgement.detail, result=result
            )
            fault.is_explained = (
                self.explains and len(self.faults) <= MAX_EXPLAINED and not result.declared
            )
            if fault.is_explained:
                fault.features = reasons.features_of(lone, bench)
                fault.known = reasons.known_fault(
                    lone.case.op, fault.features, result.verdict, bench
                )
                fault.options = (
                    reasons.options_at_fault(lone, bench)
                    if result.verdict != Verdict.TIMEOUT
                    else ()
                )
                fault.shown = proof.of_node(lone, result.verdict, bench, self.own_data)
        for step in suspect.steps:
            key = keys[step.index]
            self.faults[kind].sizes.setdefault(step.index, []).append(label)
            self._note(step.index, self.alone[key].result)
            if self.explains:
                if key not in self.working:
                    self.working[key] = remedy.working_forms(
                        self.graph, step, self.failing[key], bench
                    )
                site = remedy.site_of(self.graph, step, self.failing[key], step.node, trace.values)
                earlier = self.forms.get(step.index, (self.working[key], site))[0]
                self.forms[step.index] = (
                    [f for f in earlier if f in self.working[key] and remedy.built(f, site, "")],
                    site,
                )

    def _beyond_nodes(self, stage: Stage, kept: frozenset[int], label: str) -> None:
        """The model still fails without the nodes that are to blame."""
        symptom, known = stage.run(kept), [f for f in self.faults.values() if f.spot]
        for fault in known:
            assert fault.spot is not None
            nodes, is_last = {step.index for step in fault.spot.steps}, len(known) >= MAX_SEARCHES
            if not nodes or is_last or stage.run(nodes, [fault.spot.tensor]).is_bad:
                next(iter(fault.sizes.values())).append(label)
                return
        spot = locate(stage, kept, symptom)
        verdict = spot.standing.verdict
        fault = self.faults["graph", len(known)] = Fault(verdict, spot.standing.detail, spot=spot)
        fault.sizes[spot.steps[-1].index if spot.steps else -1] = [label]
        if self.explains:
            fault.shown = proof.of_nodes(
                self.graph,
                stage.trace.values,
                spot.steps,
                spot.tensor,
                verdict,
                self.bench,
                self.own_data,
            )

    def _left_out(self, stage: Stage, label: str) -> None:
        """The model was compared without its random and unknown nodes. It must run with them."""
        call = pieces.as_stored(self.graph, stage.trace.values)
        if (
            call is None
            or self.fixed
            or not (standing := stage.attempt(call, compare=False)).is_bad
        ):
            return
        if stage.trace.unknown:
            self.notes[
                f"The model does not run with the nodes that nothing here can run: {standing.detail}"
            ] = None
        else:
            sizes = {number: [label] for number in sorted(stage.trace.random)}
            self.faults["random"] = Fault(
                standing.verdict, standing.detail, sizes, is_explained=False
            )

    def _as_a_whole(self, stage: Stage, suspects: Mapping[Hashable, Suspect], label: str) -> None:
        def without(kinds: Sequence[Hashable]) -> frozenset[int]:
            return stage.every.difference(*(suspects[kind].indices for kind in kinds))

        whole = self.wholes[label] = stage.run(stage.every)
        guilty = [kind for kind in suspects if kind in self.faults and whole.is_bad]
        # An acquittal stands until the model fails for a reason that is not yet known.
        is_open = (
            whole.is_bad
            and not any(f.spot for f in self.faults.values())
            and stage.run(without(guilty)).is_bad
        )
        tried = {
            k: s
            for k, s in suspects.items()
            if k not in self.faults and (is_open or k not in self.acquitted)
        }
        freed = Jury(self.bench, stage).acquit(
            list(tried.values()), [suspects[kind] for kind in guilty]
        )
        for kind, suspect in tried.items():
            self.acquitted.pop(kind, None)
            self.acquitted |= {kind: freed[suspect]} if suspect in freed else {}
        kept = without([kind for kind in suspects if kind not in self.acquitted])
        if whole.is_bad and stage.run(kept).is_bad:
            self._beyond_nodes(stage, kept, label)
        elif not whole.is_bad and len(self.wholes) == 1 and stage.every != self.graph.live:
            self._left_out(stage, label)

    def take(
        self, sample: Sample, trace: Trace, twins: Twins, advance: Callable[[int], None]
    ) -> None:
        found = self.bench.examine(list(twins.new.values()), advance)
        for key, lone in twins.new.items():
            self.alone[key] = found[lone]
            if found[lone].result.verdict not in (Verdict.PASS, Verdict.NOT_RUN):
                self.failing[key] = lone
        suspects, label = self._suspects(twins.keys), sample.label
        if not self.engine.reads_onnx or self.engine.name == registry.REFERENCE:
            self.wholes[label] = Standing(
                Verdict.NOT_RUN, "this engine is called one node at a time"
            )
        else:
            try:
                self._as_a_whole(self._stage(sample, trace, twins.keys), suspects, label)
            except RejectedError as error:
                self.wholes[label] = Standing(
                    Verdict.NOT_RUN, f"under the engine's readings, {error}"
                )
        for kind, suspect in suspects.items():
            if kind not in self.acquitted:
                self._convict(kind, suspect, label, twins.keys, trace)
                continue
            note = f"alone it is {suspect.result.verdict}, but {self.acquitted[kind]}"
            for step in suspect.steps:
                result = self.alone[twins.keys[step.index]].result
                passed = replace(result.judgement, verdict=Verdict.PASS, detail="")
                self._note(step.index, Result(result.case, result.engine, passed, note=note))
