"""The evidence by which a finding joins others of its engine. It never goes by names."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from opconform.explain.behaviour import COPIES
from opconform.explain.failure_groups import kind_of, without_particulars
from opconform.model.result import Verdict
from opconform.model.tier import Tier
from opconform.store.records import FindingRecord

MIN_WORDS = 3
"""A shorter message, such as the name of a signal, is given for many reasons."""


class Shared(Enum):
    """What the findings of a cause have in common."""

    ABSENCE = auto()
    CONSTRAINT = auto()
    NARROWING = auto()
    LIMIT = auto()
    NEED = auto()
    MESSAGE = auto()
    BEHAVIOUR = auto()
    RULE = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class CauseKey:
    shared: Shared
    key: str


def general_message(finding: FindingRecord) -> str:
    """Without the operator, and without the shapes, types and values of one case."""
    words = without_particulars(finding.message).split()
    own = re.compile(rf"\b{re.escape(finding.op.rpartition('.')[2])}\b", re.IGNORECASE)
    return " ".join(word for word in words if not own.search(word))


def general_condition(finding: FindingRecord) -> str:
    """Without a threshold on a size, which one fault has elsewhere in each operator."""
    return re.sub(r"with (more than|at least) [\d,]{3,} ", "with many ", finding.condition)


def is_weak(finding: FindingRecord) -> bool:
    """Whether most cases inside its rule pass, so that the rule may fit by chance."""
    run, fresh = finding.run, finding.fresh
    return 2 * (run.failed_inside + fresh.failed_inside) < run.inside + fresh.inside


def _is_telling(finding: FindingRecord) -> bool:
    """An opset means another thing for each operator."""
    named = set(re.findall(r"[a-z_]\w*", finding.when)) - {"true", "and", "opset"}
    return (
        bool(named and (finding.condition or not finding.tier))
        and not is_weak(finding)
        and not finding.flaky
    )


def evidence_of(finding: FindingRecord) -> CauseKey:
    """The strongest first: what reproduces the output, then what the failures cannot do without."""
    verdict, is_graph = finding.verdicts[0], bool(finding.graph and finding.graph.nodes > 1)
    if verdict == Verdict.UNSUPPORTED:
        return CauseKey(Shared.ABSENCE, "missing operators")
    if finding.invalid:
        return CauseKey(Shared.CONSTRAINT, f"{verdict} {finding.invalid}")
    if finding.narrowing:
        # One ordinary finding must not lend its rank to a hundred edge findings.
        is_edge = finding.tier == Tier.EDGE
        return CauseKey(
            Shared.NARROWING, finding.narrowing if is_edge else f"{finding.narrowing} ordinary"
        )
    if finding.limit:
        return CauseKey(Shared.LIMIT, finding.limit.says)
    if finding.needs and not is_graph:
        return CauseKey(Shared.NEED, finding.needs)
    if finding.graph:
        return CauseKey(Shared.NOTHING, finding.key)
    if (
        verdict == Verdict.REFUSED
        and len((message := general_message(finding)).split()) >= MIN_WORDS
    ):
        return CauseKey(Shared.MESSAGE, f"refused {message}")
    if finding.behaviour and finding.behaviour[0] != COPIES:
        return CauseKey(Shared.BEHAVIOUR, finding.behaviour[0])
    if _is_telling(finding):
        return CauseKey(
            Shared.RULE, f"{kind_of(verdict)} {general_condition(finding) or finding.when}"
        )
    return CauseKey(Shared.NOTHING, finding.key)


def general_rule(finding: FindingRecord) -> str:
    """A narrowing strikes wherever its type is, and not only where it has shown."""
    return f"{finding.needs!r} in unusual" if finding.narrowing and finding.needs else finding.when
