"""Findings under their causes, and the causes in the order of their harm."""

import hashlib
from collections.abc import Iterable, Sequence

from opconform.matrix.causes.evidence import Shared, evidence_of, general_rule
from opconform.matrix.causes.titles import title
from opconform.model.finding import prefix, slug
from opconform.model.result import Engine, Verdict
from opconform.model.tier import Tier
from opconform.store.records import CauseRecord, FindingRecord

MAX_KEY = 60
_BY_HARM = (
    Verdict.WRONG_VALUE,
    Verdict.WRONG_SHAPE,
    Verdict.WRONG_DTYPE,
    Verdict.CRASH,
    Verdict.TIMEOUT,
    Verdict.REFUSED,
    Verdict.IMPRECISE,
    Verdict.ACCEPTED_INVALID,
    Verdict.UNSUPPORTED,
)
"""A wrong answer comes before a crash, as nobody notices it."""


def cause_id(finding: FindingRecord) -> str:
    """It follows from the finding alone, so shards and updates agree on it."""
    evidence = evidence_of(finding)
    key = slug(evidence.key)
    if evidence.shared == Shared.NOTHING:
        return finding.name
    if len(key) > MAX_KEY or evidence.shared in (Shared.MESSAGE, Shared.BEHAVIOUR, Shared.RULE):
        digest = hashlib.sha256(evidence.key.encode()).hexdigest()[:6]
        key = f"{key[:MAX_KEY].rstrip('_')}_{digest}"
    is_apart = finding.limit and evidence.shared != Shared.LIMIT
    return f"{prefix(finding.engine)}_{key}{'_limit' if is_apart else ''}"


def harm(tier: Tier, verdict: Verdict) -> tuple[int, int]:
    """The lower, the more harmful."""
    return tier.rank, _BY_HARM.index(verdict)


def cause_harm(cause: CauseRecord) -> tuple[int, ...]:
    return *harm(cause.tier, cause.verdict), cause.kind == "limit", -cause.failures


def by_harm(findings: Iterable[FindingRecord]) -> list[FindingRecord]:
    return sorted(findings, key=lambda f: (*harm(f.known_tier, f.verdicts[0]), -f.failures, f.name))


def _shared(texts: Iterable[str]) -> str:
    first, *others = dict.fromkeys(texts)
    return "" if others else first


def _cause(name: str, engine: Engine, findings: Sequence[FindingRecord]) -> CauseRecord:
    first = findings[0]
    notes = [note for f in findings for note in (f.limit, f.converter) if note]
    return CauseRecord(
        id=name,
        engine=engine.label,
        title=title(engine, findings),
        kind="limit" if first.limit else "fault",
        tier=first.known_tier,
        operators=sorted({op for finding in findings for op in finding.op.split("+")}),
        findings=[finding.name for finding in findings],
        links=list(dict.fromkeys(note.link for note in notes)),
        verdict=first.verdicts[0],
        failures=sum(finding.failures for finding in findings),
        when=_shared(map(general_rule, findings)),
        message=_shared(finding.message for finding in findings),
        notes=list(dict.fromkeys(note.says for note in notes)),
    )


def causes_of(engines: Sequence[Engine], findings: Iterable[FindingRecord]) -> list[CauseRecord]:
    """Engine by engine, and for each the most harmful first."""
    groups: dict[str, dict[str, list[FindingRecord]]] = {engine.label: {} for engine in engines}
    for finding in by_harm(findings):
        groups[finding.engine].setdefault(finding.cause or cause_id(finding), []).append(finding)
    return [
        cause
        for engine in engines
        for cause in sorted(
            (_cause(name, engine, own) for name, own in groups[engine.label].items()),
            key=lambda c: (cause_harm(c), c.id),
        )
    ]
