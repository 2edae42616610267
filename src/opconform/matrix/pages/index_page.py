"""`index.html`: the matrix to browse, in one file that needs no server and no network."""

import base64
import hashlib
import json
from collections.abc import Sequence
from importlib import resources
from typing import Any

from opconform.matrix.causes.grouping import cause_harm
from opconform.matrix.pages.index_data import Text
from opconform.model.result import Verdict
from opconform.model.tier import Tier
from opconform.scripts import wording
from opconform.scripts.render import render
from opconform.store.records import CauseRecord, RunRecord
from opconform_engines.control_characters import escaped

SCRIPTS = (
    *("elements", "data", "address", "standing", "search", "selection", "options"),
    *("matrix", "lists", "finding", "panel", "filters", "main"),
)
"""In `templates/index/`. They share one scope, and the last starts the page."""
Entries = Sequence[dict[str, Any]]


def _numbered(value: Any, known: dict[str, int]) -> Any:
    if isinstance(value, dict):
        return {key: _numbered(entry, known) for key, entry in value.items()}
    if isinstance(value, list):
        return [_numbered(entry, known) for entry in value]
    if isinstance(value, Text):
        return known.setdefault(escaped(value), len(known))
    return escaped(value) if isinstance(value, str) else value


def _asset(*names: str) -> tuple[str, str]:
    """Their text, and the digest by which the page's policy lets it, and nothing else, run."""
    folder = resources.files("opconform.matrix") / "templates"
    text = "\n".join((folder / name).read_text(encoding="utf-8") for name in names)
    return text, base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def _causes(causes: Sequence[CauseRecord], findings: Entries, run: RunRecord) -> Entries:
    """The most harmful of all engines first. Findings count from the first operator's on."""
    numbers = {finding["name"]: number for number, finding in enumerate(findings)}
    engines = {engine.label: number for number, engine in enumerate(run.engines)}
    return [
        {
            "id": cause.id,
            "engine": engines[cause.engine],
            "title": Text(cause.title),
            "findings": [numbers[name] for name in cause.findings],
        }
        for cause in sorted(causes, key=cause_harm)
    ]


def index_page(
    operators: Entries,
    cases: int,
    run: RunRecord,
    causes: Sequence[CauseRecord],
    graph_findings: Entries = (),
) -> str:
    """`operators` come from `index_row`, and `graph_findings` from `index_finding`."""
    cells = (cell for operator in operators for cell in operator["cells"])
    findings = [*(f for cell in cells for f in cell.get("findings", ())), *graph_findings]
    content = {
        "engines": [
            {
                "label": engine.label,
                "name": engine.name,
                "version": engine.version,
                "cpu": run.cpus.get(engine.label, run.cpu),
            }
            for engine in run.engines
        ],
        "verdicts": [
            {"name": v.value, "words": wording.VERDICTS.get(v, v.replace("_", " "))}
            for v in Verdict
        ],
        "tiers": [tier.value for tier in Tier],
        "ops": [{**own, "cpu": Text(run.cpus.get(own["name"], ""))} for own in operators],
        "graphFindings": list(graph_findings),
        "causes": list(_causes(causes, findings, run)),
    }
    known: dict[str, int] = {}
    data = {**_numbered(content, known), "texts": list(known)}
    return render(
        "matrix/index.html",
        run=run,
        cases=cases,
        causes=len(causes),
        findings=len(findings),
        # With no "<" in it, no text can end the element that holds it.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        style=_asset("index.css"),
        script=_asset(*(f"index/{name}.js" for name in SCRIPTS)),
    )
