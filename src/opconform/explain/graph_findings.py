"""The causes of an engine's failing graphs, grouped so that each fault is one finding."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from opconform.explain.failure_groups import symptom_of
from opconform.explain.graph_causes import Shrunk
from opconform.explain.investigate import finding_key
from opconform.explain.narrowing import narrowing_of
from opconform.generate.graphs.examples import siblings
from opconform.model.case import shared_need
from opconform.model.finding import Condition, Finding, Rule, Tally, prefix
from opconform.model.result import Verdict
from opconform.model.tier import first_tier
from opconform.spec.loader import shipped_files

MAX_NAMED_GRAPHS = 20
_MUTATION_KINDS = {
    "negative": "constant",
    "zero": "constant",
    "swapped": "operands",
    "higher_rank": "broadcast",
    "fed": "origin",
}
_KIN = ({"shape", "indexing", "layout", "pad"}, {"activation", "elementwise"})
_COUNTERPARTS = ({"Gemm", "MatMul"}, {"Conv", "ConvTranspose"})


def _simplicity(cause: Shrunk) -> tuple[object, ...]:
    case, verdict = cause.smallest.case, cause.smallest.verdict
    is_slight, is_told = verdict == Verdict.IMPRECISE, bool(cause.needs or cause.remarks)
    return (
        not cause.usual,
        is_slight,
        len(case.nodes),
        len(cause.needs),
        not is_told,
        case.size,
        case.id,
    )


@dataclass
class CauseCount:
    """The failures of a run whose causes are the same in all but their data and their sizes."""

    cause: Shrunk
    verdicts: Counter[Verdict] = field(default_factory=Counter)

    def add(self, other: "CauseCount") -> None:
        self.cause = min(self.cause, other.cause, key=_simplicity)
        self.verdicts += other.verdicts

    @cached_property
    def operators(self) -> Counter[str]:
        """Without those that only stand for any node, or for a constant."""
        every = Counter(node.op for node in self.cause.smallest.case.nodes)
        return Counter({op: n for op, n in every.items() if op not in ("Neg", "Constant")}) or every

    @property
    def faulty_pass(self) -> str:
        return self.cause.cure.name if self.cause.cure else ""


def cause_key(cause: Shrunk, engine: str) -> str:
    smallest = cause.smallest
    parts = engine, symptom_of(smallest), cause.features, cause.cure, smallest.flaky
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def _kinds(cause: Shrunk) -> set[str]:
    """Its needs, whichever operator has them."""
    names = (name.rpartition(".")[2] for name in cause.needs)
    return {_MUTATION_KINDS.get(name, name) for name in names}


def _are_akin(first: str, second: str) -> bool:
    """Whether one pass is likely to treat two operators alike."""
    families = {shipped_files()[op].parent.name for op in (first, second) if op in shipped_files()}
    return any(families <= kin for kin in _KIN) or len(families) == 1


def _is_same_fault(first: CauseCount, later: CauseCount) -> bool:
    one, other = first.cause, later.cause
    symptoms = symptom_of(one.smallest), symptom_of(other.smallest)
    is_alike = all(symptom.is_silent for symptom in symptoms) or symptoms[0] == symptoms[1]
    if (one.is_alone, one.smallest.flaky) != (other.is_alone, other.smallest.flaky):
        return False
    if one.is_alone:
        return is_alike and first.operators == later.operators
    # ONNX Runtime runs some passes at two levels, under two names.
    passes = {re.sub(r"L[12]$", "", count.faulty_pass) for count in (first, later)}
    needs, others = _kinds(one), _kinds(other)
    if len(passes - {""}) > 1:
        return False
    if symptoms[0].verdict == symptoms[1].verdict == Verdict.REFUSED:
        # A pass that forgets one condition makes each of its kernels complain in other words.
        has_one_reason = passes != {""} and len(passes) == 1 and bool(needs & others)
        return has_one_reason or (is_alike and bool(first.operators & later.operators))
    if not is_alike or "twins" in needs & others:
        return is_alike
    lacking, further = first.operators - later.operators, later.operators - first.operators
    if not lacking:
        is_graver = symptoms[0].verdict == Verdict.IMPRECISE != symptoms[1].verdict
        if not needs:
            return not (others and (further or is_graver))
        return bool(needs & others) or not (others or further)
    if len(lacking) > 1 or len(further) > 1 or not (further and first.operators & later.operators):
        return False
    (gone,), (come,) = lacking, further
    if needs and others:
        return bool(needs & others) and _are_akin(gone, come)
    return come in siblings(gone) or {gone, come} in _COUNTERPARTS


@dataclass
class CauseGroup:
    """Its `members` by their keys. The first stands for all."""

    members: dict[str, CauseCount]

    @property
    def first(self) -> CauseCount:
        return next(iter(self.members.values()))

    @property
    def verdicts(self) -> Counter[Verdict]:
        return sum((member.verdicts for member in self.members.values()), Counter[Verdict]())

    @property
    def graphs(self) -> list[str]:
        return list(dict.fromkeys(m.cause.features["shrunk"] for m in self.members.values()))

    @property
    def rule(self) -> Rule:
        """It holds for every failure of the fault."""
        graphs, needs = self.graphs, [set(member.cause.needs) for member in self.members.values()]
        named = (
            Condition("shrunk", "in", tuple(graphs))
            if graphs[1:]
            else Condition("shrunk", "==", graphs[0])
        )
        conditions = [named]
        if len(graphs) > MAX_NAMED_GRAPHS:
            shared = set.intersection(*(set(graph.split("+")) for graph in graphs))
            conditions = [
                Condition("alone", "unset"),
                *(Condition("shrunk", "has", op) for op in sorted(shared)),
            ]
        common = sorted(set.intersection(*needs))
        return Rule((*conditions, *(Condition("needs", "has", name) for name in common)))

    def finding(self, taken: set[str]) -> Finding:
        """Its name comes from its smallest graph, and so stays when other graphs join it."""
        cause, verdicts = self.first.cause, self.verdicts
        smallest, symptom = cause.smallest, symptom_of(cause.smallest)
        operators = "_".join(dict.fromkeys(node.op for node in smallest.case.nodes))
        words = ["alone"] if cause.is_alone else sorted(cause.needs)
        every = [member.cause.smallest.case for member in self.members.values()]
        words += ["flaky"] * smallest.flaky
        key = finding_key(
            f"graphs_{operators}", symptom, Rule(()), taken, *words, apart=cause_key(cause, "")
        )
        return Finding(
            name=f"{prefix(smallest.engine)}_{key}",
            key=key,
            op=smallest.case.op,
            engine=smallest.engine,
            verdicts=[smallest.verdict, *sorted(verdicts.keys() - {smallest.verdict})],
            rule=self.rule,
            message=smallest.judgement.detail if symptom.message else "",
            mixed=(),
            cases=(),
            run=Tally(verdicts.total(), verdicts.total()),
            fresh=Tally(),
            tested=False,
            smallest=smallest,
            cut_short=cause.cut_short,
            flaky=smallest.flaky,
            tier=first_tier(case.tier for case in every),
            needs=shared_need(every),
            narrowing=narrowing_of([smallest]),
        )


def faults(counts: Iterable[tuple[str, CauseCount]]) -> Sequence[CauseGroup]:
    """Of one engine. Each cause joins the first fault whose first cause it resembles.

    A cause with no known need resembles many, so it comes last, or it would join faults that their
    needs tell apart. Only that of a usual case is known to need nothing.
    """

    def order(entry: tuple[str, CauseCount]) -> tuple[object, ...]:
        cause = entry[1].cause
        return not (cause.usual or cause.needs), *_simplicity(cause)

    found: list[CauseGroup] = []
    for key, count in sorted(counts, key=order):
        if fault := next((f for f in found if _is_same_fault(f.first, count)), None):
            fault.members[key] = count
        else:
            found.append(CauseGroup({key: count}))
    return found
