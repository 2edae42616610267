"""The model as a whole on one engine: whom it acquits, and how it fails beyond its nodes."""

from collections.abc import Collection, Hashable, Mapping

from opconform.check import pieces, proof, reasons
from opconform.check.alone import Bench
from opconform.check.blame import Jury, Suspect
from opconform.check.fault import WHOLE, Fault
from opconform.check.locate import locate
from opconform.check.whole import Stage
from opconform.check.yardstick import Standing, Yardstick
from opconform.model.result import Verdict
from opconform.run.session import Session

MAX_SEARCHES = 2
FIXED_ONLY = "It runs the model only with the inputs' sizes fixed. With open sizes"
UNKNOWN_NODES = "It does not run the model with the nodes that nothing here can run"
ILL_FORMED_NODES = "It does not run the model with the nodes for which ONNX gives no result"
FURTHER = "Without the failing nodes, the rest does not run either"


class Overall:
    """`standings` are by sample. `acquitted` has the reason for each kind of suspect that is."""

    def __init__(self, bench: Bench, session: Session, own_data: bool) -> None:
        self.bench, self.session, self.own_data = bench, session, own_data
        self.standings: dict[str, Standing] = {}
        self.acquitted: dict[Hashable, str] = {}
        self.faults: list[Fault] = []
        self.notes: dict[str, str] = {}
        self.fixed = False

    def _stage(self, yardstick: Yardstick) -> Stage:
        """Several engines need the sizes when they load a model, and their users give them."""
        stage = Stage(self.session, yardstick, self.fixed)
        first = stage.run(stage.every)
        is_refused = first.verdict in (Verdict.REFUSED, Verdict.UNSUPPORTED)
        if is_refused and stage.graph.is_dynamic and not self.fixed:
            stage.fixed = self.fixed = True
            if stage.run(stage.every).verdict.is_computed:
                self.notes[FIXED_ONLY] = first.detail
        return stage

    def _beyond_nodes(self, stage: Stage, kept: frozenset[int], label: str) -> None:
        """The model still fails without the nodes that are to blame."""
        symptom = stage.run(kept)
        if not (symptom.verdict.is_computed or symptom.is_like(stage.run(stage.every))):
            # Our cuts may be what it refuses.
            self.notes.setdefault(FURTHER, symptom.detail)
            return
        for fault in self.faults:
            nodes = {step.index for step in fault.spot.steps} if fault.spot else set()
            is_last = len(self.faults) >= MAX_SEARCHES
            if fault.spot and (
                is_last or not nodes or stage.run(nodes, [fault.spot.tensor]).is_bad
            ):
                next(iter(fault.sizes.values())).append(label)
                return
        spot = locate(stage, kept, symptom)
        verdict, last = spot.standing.verdict, spot.culprit.index if spot.culprit else WHOLE
        fault = Fault(verdict, spot.standing.detail, {last: [label]}, spot=spot)
        if not verdict.is_computed and (call := pieces.as_stored(stage.graph, stage.trace.values)):
            fault.objection = reasons.objection(call.model, verdict)
        if not fault.objection:
            fault.is_explained = bool(proof.scripted(stage, spot))
            fault.shown = proof.of_nodes(stage, spot, self.bench, self.own_data)
        self.faults.append(fault)

    def _left_out(self, stage: Stage, label: str) -> None:
        """The model was compared without its random, unknown and ill-formed nodes.

        It must run with them, but an engine may refuse the last two kinds.
        """
        graph, trace = stage.graph, stage.trace
        call = (
            stage.call(graph.live, graph.outputs)
            if self.fixed
            else pieces.as_stored(graph, trace.values)
        )
        if call is None or not (standing := stage.attempt(call, compare=False)).is_bad:
            return
        if trace.unknown:
            self.notes[UNKNOWN_NODES] = standing.detail
        elif trace.ill_formed and standing.verdict in (Verdict.REFUSED, Verdict.UNSUPPORTED):
            self.notes[ILL_FORMED_NODES] = standing.detail
        else:
            sizes = {number: [label] for number in sorted(trace.random | trace.ill_formed)}
            self.faults.append(Fault(standing.verdict, standing.detail, sizes))

    def take(
        self,
        yardstick: Yardstick,
        label: str,
        suspects: Mapping[Hashable, Suspect],
        convicted: Collection[Hashable],
    ) -> None:
        stage = self._stage(yardstick)

        def without(kinds: Collection[Hashable]) -> frozenset[int]:
            return stage.every.difference(*(suspects[kind].indices for kind in kinds))

        whole = self.standings[label] = stage.run(stage.every)
        guilty = [kind for kind in suspects if kind in convicted and whole.is_bad]
        # An acquittal stands until the model fails for a reason that is not yet known.
        is_known = self.faults or FURTHER in self.notes or not whole.is_bad
        standing = () if not is_known and stage.run(without(guilty)).is_bad else self.acquitted
        tried = {k: s for k, s in suspects.items() if k not in convicted and k not in standing}
        freed = Jury(self.bench, stage).acquit(list(tried.values()), [suspects[k] for k in guilty])
        self.acquitted = {k: reason for k, reason in self.acquitted.items() if k not in tried}
        self.acquitted |= {kind: freed[one] for kind, one in tried.items() if one in freed}
        kept = without(suspects.keys() - self.acquitted.keys())
        if whole.is_bad and stage.run(kept).is_bad:
            self._beyond_nodes(stage, kept, label)
        elif not whole.is_bad and len(self.standings) == 1 and stage.every != stage.graph.live:
            self._left_out(stage, label)
