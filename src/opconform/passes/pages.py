"""The pages of the pass matrix and of the deny-lists."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from opconform.passes import pass_wording
from opconform.passes.case_model import MODEL
from opconform.passes.pass_wording import REASONS
from opconform.passes.records import (
    Denial,
    DenyList,
    Evidence,
    OptimizerReport,
    PassCounts,
    PassFinding,
    Reduction,
    Status,
)
from opconform.scripts.render import code, render, table, text
from opconform.store.records import RunRecord

SHOWN = 6
SHOWN_CHARACTERS = 240
_COLUMNS: dict[Status, str] = {
    "held": "held alone",
    "fails": "fail alone",
    "not judged": "not judged",
    "never fired alone": "never fired alone",
    "not exercised": "not exercised",
}


def _some(names: Sequence[str], limit: int = 4) -> str:
    more = f" and {len(names) - limit} more" if len(names) > limit else ""
    return ", ".join(map(text, names[:limit])) + more


def _detail(detail: str) -> str:
    return text(detail[:SHOWN_CHARACTERS] + ("..." if detail[SHOWN_CHARACTERS:] else ""))


def _link(script: str | None, root: str) -> str:
    return f"[script]({PurePosixPath(root, script)})" if script else ""


def _passes(passes: Sequence[str]) -> str:
    return " with ".join(map(code, passes)) or "the round trip, with no pass,"


def _table(headers: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    return table(headers, rows) if rows else ""


def _where(evidence: Evidence) -> str:
    return text(evidence.rewrite) + ("" if evidence.when == "true" else f", {code(evidence.when)}")


def _finding(finding: PassFinding) -> tuple[str, str, int]:
    scope = f" ({finding.layer} {text(finding.scope)})" if finding.scope else ""
    rows = [
        [_where(e), e.failures, e.verdict, _detail(e.detail), _link(e.script, "..")]
        for e in finding.evidence[:SHOWN]
    ]
    heading = f"{_passes(finding.passes)} {REASONS[finding.reason]}{scope}"
    drawn = table(["where", "cases", "verdict", "measured", ""], rows)
    return heading, drawn, max(0, len(finding.evidence) - SHOWN)


def _pass_row(name: str, tally: PassCounts, *, is_denied: bool) -> list[object]:
    words = pass_wording.status(tally.status, is_denied=is_denied)
    status = f"**{words}**" if tally.failed or is_denied else words
    counts = tally.fired, tally.failed or "", tally.unjudged or ""
    return [code(name), status, *counts, _some(tally.rewrites)]


def _pipeline_row(found: Reduction) -> list[object]:
    size, causes = f"{found.graphs} graphs, {found.nodes} nodes", map(_passes, found.causes)
    rest = found.rest if found.causes else ""
    return [code(found.pipeline), size, found.verdict, "; ".join(causes), rest]


def _denial_row(denial: Denial) -> list[object]:
    why = f"conflicts with {_passes(denial.beside)}" if denial.beside else REASONS[denial.reason]
    where, script = _some(denial.rewrites, 3), _link(denial.script, "..")
    return [code(denial.name), why, _detail(denial.detail), where, script]


def _fault_row(finding: PassFinding) -> list[object]:
    first, cases = finding.evidence[0], sum(evidence.failures for evidence in finding.evidence)
    who = _passes(finding.passes).removesuffix(",")
    return [who, REASONS[finding.reason], _where(first), cases, _link(first.script, ".")]


def optimizer_page(report: OptimizerReport, deny: DenyList, stem: str) -> str:
    idle, denied = report.with_status("not exercised"), deny.denied
    matrix = [
        _pass_row(name, tally, is_denied=name in denied)
        for name, tally in report.passes.items()
        if name not in idle
    ]
    integration = list(map(_pipeline_row, report.integration))
    left_out: dict[str, list[str]] = {}
    for name, why in report.left_out.items():
        left_out.setdefault(why, []).append(name)
    return render(
        "passes/optimizer.md",
        report=report,
        stem=stem,
        matrix=_table(["pass", "status", "fired", "failed", "not judged", "fires on"], matrix),
        idle=idle,
        unmeasured=_detail(report.unmeasured),
        left_out=left_out,
        integration=_table(
            ["pipeline", "model", "verdict", "reduced to", "without them"], integration
        ),
        findings=[_finding(finding) for finding in report.findings if finding.layer != "backend"],
    )


def _layers(deny: DenyList) -> list[tuple[str, Sequence[Denial]]]:
    """Those that were measured, each with the words for whom it holds."""
    layers = {} if deny.every_model is None else {"every model": deny.every_model}
    for origin, denials in deny.origins.items():
        layers["this model" if origin == MODEL else f"the origin {code(origin)}"] = denials
    layers |= {f"the backend {code(label)}": denials for label, denials in deny.backends.items()}
    return list(layers.items())


def _either(names: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def deny_page(
    report: OptimizerReport, deny: DenyList, stem: str, foreign: Sequence[str], language: str
) -> str:
    layers, headers = _layers(deny), ["pass", "reason", "measured", "on", ""]
    uses: dict[str, list[str]] = {}
    for setting in deny.settings:
        uses.setdefault(setting.setting, []).append(f"{setting.origin} on {setting.backend}")
    return render(
        "passes/deny.md",
        deny=deny,
        stem=stem,
        layers=[
            (f"Denied for {whom}", table(headers, map(_denial_row, denials)))
            for whom, denials in layers
            if denials
        ],
        empty=_either([whom for whom, denials in layers if not denials]),
        unmeasured=_detail(report.unmeasured),
        unavoidable=len(report.unavoidable),
        not_chosen=len(deny.not_chosen),
        settings=uses,
        foreign=foreign,
        language=language,
    )


def front_page(run: RunRecord, reports: dict[str, OptimizerReport], measured_on: str) -> str:
    """`reports` are by the stem of their files."""
    summary, faults = [], []
    for stem, report in reports.items():
        counts = [len(report.with_status(status)) for status in _COLUMNS]
        page = f"[{text(report.optimizer)}](optimizers/{stem}.md)"
        deny = f"[deny-list](deny/{stem}.md)"
        work = [f"{number:,}" for number in (report.cases, report.pairs, report.runs)]
        summary.append([page, text(report.version), len(report.passes), *counts, *work, deny])
        rows = [_fault_row(finding) for finding in report.findings if finding.layer != "backend"]
        nothing = report.unmeasured and f"Nothing was measured: {_detail(report.unmeasured)}"
        drawn = _table(["pass", "fault", "first in", "cases", ""], rows)
        faults.append((report.optimizer, drawn or nothing))
    headers = ["optimizer", "version", "passes", *_COLUMNS.values()]
    drawn = table([*headers, "cases", "pairs", "runs", ""], summary)
    return render("passes/front.md", run=run, summary=drawn, faults=faults, measured_on=measured_on)
