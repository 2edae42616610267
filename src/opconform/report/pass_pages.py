"""The pages of the pass matrix and of the deny-lists."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from opconform.report.pass_records import (
    Denial,
    DenyList,
    Evidence,
    OptimizerReport,
    PassFinding,
    Reduction,
    Tally,
)
from opconform.report.pass_wording import REASONS
from opconform.report.records import RunRecord
from opconform.report.render import code, render, table, text
from opconform.run.subject_model import MODEL

SHOWN = 6
SHOWN_CHARACTERS = 240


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


def _pass_row(name: str, tally: Tally) -> list[object]:
    status = f"**{tally.status}**" if tally.failed else tally.status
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


def optimizer_page(report: OptimizerReport, stem: str) -> str:
    tallies = report.passes.items()
    matrix = [_pass_row(name, tally) for name, tally in tallies if tally.status != "not exercised"]
    integration = list(map(_pipeline_row, report.integration))
    left_out: dict[str, list[str]] = {}
    for name, why in report.left_out.items():
        left_out.setdefault(why, []).append(name)
    return render(
        "passes/optimizer.md",
        report=report,
        stem=stem,
        matrix=_table(["pass", "status", "fired", "failed", "not judged", "fires on"], matrix),
        idle=[name for name, tally in tallies if tally.status == "not exercised"],
        left_out=left_out,
        integration=_table(
            ["pipeline", "model", "verdict", "reduced to", "without them"], integration
        ),
        findings=[_finding(finding) for finding in report.findings if finding.layer != "backend"],
    )


def _layer(denials: Sequence[Denial] | None) -> str:
    if denials is None:
        return "Not measured in this run."
    rows = list(map(_denial_row, denials))
    return _table(["pass", "reason", "measured", "on", ""], rows) or "None."


def deny_page(deny: DenyList, stem: str, foreign: Sequence[str], language: str) -> str:
    layers = [("Denied for every model", _layer(deny.every_model))]
    for origin, denials in deny.origins.items():
        whose = "this model" if origin == MODEL else f"the origin {code(origin)}"
        layers.append((f"Denied for {whose}", _layer(denials)))
    layers += [(f"Denied for the backend {code(b)}", _layer(d)) for b, d in deny.backends.items()]
    uses: dict[str, list[str]] = {}
    for setting in deny.settings:
        uses.setdefault(setting.setting, []).append(f"{setting.origin} on {setting.backend}")
    names = {"layers": layers, "settings": uses, "foreign": foreign, "language": language}
    return render("passes/deny.md", deny=deny, stem=stem, **names)


def front_page(run: RunRecord, reports: dict[str, OptimizerReport], subjects: str) -> str:
    """`reports` are by the stem of their files."""
    summary, faults = [], []
    for stem, report in reports.items():
        statuses: list[str] = [tally.status for tally in report.passes.values()]
        counts = map(statuses.count, ("held", "fails", "not judged", "not exercised"))
        page = f"[{text(report.optimizer)}](optimizers/{stem}.md)"
        deny = f"[deny-list](deny/{stem}.md)"
        work = [f"{number:,}" for number in (report.cases, report.pairs, report.runs)]
        summary.append([page, text(report.version), len(statuses), *counts, *work, deny])
        rows = [_fault_row(finding) for finding in report.findings if finding.layer != "backend"]
        faults.append((report.optimizer, _table(["pass", "fault", "first in", "cases", ""], rows)))
    headers = ["optimizer", "version", "passes", "held", "fail", "not judged", "not exercised"]
    drawn = table([*headers, "cases", "pairs", "runs", ""], summary)
    return render("passes/front.md", run=run, summary=drawn, faults=faults, subjects=subjects)
