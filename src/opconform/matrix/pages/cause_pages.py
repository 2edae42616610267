"""The causes of each engine, with their findings folded under them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from opconform.matrix.answer import symbol
from opconform.matrix.column import MAX_COLUMNS
from opconform.model.finding import prefix
from opconform.model.result import Engine
from opconform.model.tier import Tier
from opconform.scripts import wording
from opconform.scripts.render import code, render, table, text
from opconform.store import finding_wording
from opconform.store.records import CauseRecord, FindingRecord, RunRecord

HEADINGS = {
    Tier.ORDINARY: "On ordinary input",
    Tier.EDGE: "Only on edge cases",
    Tier.INVALID: "On invalid nodes",
}


def page_of(run: RunRecord, label: str) -> str:
    """With many engines, the causes of each have a page of their own."""
    return f"findings/{prefix(label)}.md" if len(run.engines) > MAX_COLUMNS else "README.md"


def anchor(cause: str) -> str:
    """The cause of a single finding can have that finding's name."""
    return f"cause-{cause}"


def _finding_row(record: FindingRecord, root: str) -> list[str]:
    kind = f"{symbol(record.verdicts[:1])} {wording.VERDICTS[record.verdicts[0]]}"
    when = text(record.in_words) or code(record.when)
    if record.when == "true":
        when = "always" if record.exact and not record.on_some_values else "on some inputs"
    notes = [*record.behaviour[:1], *([] if record.exact else ["no exact rule"])]
    if record.flaky:
        when, notes = finding_wording.BY_CHANCE, []
    return [
        f"[{record.op}]({root}ops/{record.source_name}.md#{record.name})",
        kind,
        when + (f"<br><sub>{text('; '.join(notes))}</sub>" if notes else ""),
        f"{record.run.failed_inside}/{record.run.inside}",
        f"[script]({root}{record.script})",
    ]


def engine_section(
    engine: Engine, causes: Sequence[CauseRecord], findings: Mapping[str, FindingRecord], root: str
) -> dict[str, Any]:
    """For the template `causes.md`."""
    tiers: dict[str, list[dict[str, Any]]] = {}
    for cause in (cause for cause in causes if cause.engine == engine.label):
        rows = (_finding_row(findings[name], root) for name in cause.findings)
        tiers.setdefault(HEADINGS[cause.tier], []).append(
            {
                "record": cause,
                "anchor": anchor(cause.id),
                "mark": symbol([cause.verdict]),
                "findings": table(["operator", "fault", "when", "failing", "proof"], rows),
            }
        )
    return {"label": engine.label, "version": engine.version, "tiers": tiers}


def cause_pages(
    run: RunRecord, causes: Sequence[CauseRecord], findings: Iterable[FindingRecord]
) -> dict[str, str]:
    named = {finding.name: finding for finding in findings}
    return {
        page_of(run, engine.label): render(
            "matrix/causes.md", engine=engine_section(engine, causes, named, "../"), page=True
        )
        for engine in (run.engines if len(run.engines) > MAX_COLUMNS else ())
    }
