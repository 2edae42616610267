"""`index.html`: the matrix to browse, in one file that needs no server and no network."""

import base64
import hashlib
import json
import re
from collections import Counter
from collections.abc import Mapping
from importlib import resources
from typing import Any

from opconform.explain.forms import FORMS
from opconform.matrix.column import Column, OperatorRun
from opconform.matrix.finding_files import FindingFiles, FindingText
from opconform.model.result import Verdict
from opconform.scripts import wording
from opconform.scripts.render import render
from opconform.store import finding_wording
from opconform.store.records import RunRecord
from opconform_engines.control_characters import escaped

MAX_REASONS = 5


class _Text(str):
    """The page holds each once, and its number elsewhere: scripts and messages repeat a lot."""

    __slots__ = ()


class _Dtype(str):
    """The same, in a table of its own."""

    __slots__ = ()


def _lines(text: str) -> list[_Text]:
    return list(map(_Text, text.splitlines()))


def _is_right(column: Column, finding: FindingFiles) -> bool:
    """Whether an engine passes most of a finding's cases, and fails none."""
    verdicts = [result.verdict for result in column.results if result.case.id in finding.cases]
    most = 2 * verdicts.count(Verdict.PASS) > len(finding.cases)
    return most and not any(verdict.is_failure for verdict in verdicts)


def _finding(operator: OperatorRun, column: Column, finding: FindingFiles) -> dict[str, Any]:
    record, shown = finding.record, FindingText(finding.record)
    failed = [r.case for r in column.results if r.case.id in finding.cases]
    told = [f"The engine {', or equally '.join(record.behaviour)}."] if record.behaviour else []
    return {
        "name": record.name,
        "verdicts": [verdict.severity for verdict in record.verdicts],
        "title": _Text(shown.headline),
        "rule": _Text(record.when),
        **({"plain": _Text(record.in_words)} if record.in_words else {}),
        "exact": int(record.exact),
        **({"flaky": _Text(finding_wording.BY_CHANCE)} if record.flaky else {}),
        "invalid": int(bool(record.invalid)),
        "failing": [record.run.failed_inside, record.run.inside],
        "dtypes": sorted({_Dtype(case.features["dtype"]) for case in failed}),
        "says": [_Text(line) for line in [*told, record.message] if line],
        "meaning": list(map(_Text, record.meaning)),
        "evidence": list(map(_Text, [shown.evidence, *record.requires])),
        "example": _lines(shown.examples),
        "script": _lines(finding.files[record.script]),
        "passing": [n for n, c in enumerate(operator.columns) if _is_right(c, finding)],
    }


def _cell(operator: OperatorRun, column: Column) -> dict[str, Any]:
    results = column.results
    # Refusing invalid nodes is no merit in an engine that takes on no valid one.
    idle = {r.verdict for r in results if not r.case.invalid} == {Verdict.UNSUPPORTED}
    counts = Counter(
        (_Dtype(r.case.features["dtype"]), r.verdict.severity)
        for r in results
        if not (idle and r.case.invalid)
    )
    gaps = Counter(
        (r.verdict.severity, re.sub(r"\(\d+\) node with name ''", "", r.judgement.detail))
        for r in results
        if r.verdict in (Verdict.UNSUPPORTED, Verdict.NOT_RUN)
    )
    workarounds = Counter(workaround for r in results for workaround in r.workarounds)
    readings = sorted({f"{d}: {name}" for r in results for d, name in r.reading.items()})
    cell = {
        "counts": [n for key, count in sorted(counts.items()) for n in (*key, count)],
        "findings": [_finding(operator, column, finding) for finding in column.findings],
        "workarounds": [[_Text(text), count] for text, count in workarounds.most_common()],
        "gaps": [[v, _Text(text), count] for (v, text), count in gaps.most_common(MAX_REASONS)],
        "readings": list(map(_Text, readings)),
    }
    return {key: value for key, value in cell.items() if value}


def index_row(operator: OperatorRun) -> dict[str, Any]:
    return {
        "op": operator.source.name,
        "family": operator.source.family or "other",
        "forms": [_Text(form.title) for form in FORMS if operator.source.name in form.ops],
        "cells": [_cell(operator, column) for column in operator.columns],
    }


def _numbered(value: Any, tables: Mapping[type, dict[str, int]]) -> Any:
    if isinstance(value, dict):
        return {key: _numbered(entry, tables) for key, entry in value.items()}
    if isinstance(value, list):
        return [_numbered(entry, tables) for entry in value]
    known = tables.get(type(value))
    value = escaped(value) if isinstance(value, str) else value
    return value if known is None else known.setdefault(value, len(known))


def _asset(name: str) -> tuple[str, str]:
    """Its text, and the digest by which the page's policy lets it, and nothing else, run."""
    text = (resources.files("opconform.matrix") / "templates" / name).read_text(encoding="utf-8")
    return text, base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def index_page(operators: list[dict[str, Any]], cases: int, run: RunRecord) -> str:
    """`operators` come from `index_row`."""
    tables: dict[type, dict[str, int]] = {_Text: {}, _Dtype: {}}
    rows, findings = _numbered(operators, tables), list[dict[str, Any]]()
    for cell in (cell for row in rows for cell in row["cells"] if "findings" in cell):
        start = len(findings)
        findings += cell["findings"]
        cell["findings"] = list(range(start, len(findings)))
    data = {
        "engines": [
            {"label": e.label, "version": escaped(e.version), "cpu": run.cpus.get(e.label, run.cpu)}
            for e in run.engines
        ],
        "verdicts": [
            {"name": v.value, "words": wording.VERDICTS.get(v, v.replace("_", " "))}
            for v in Verdict
        ],
        "ops": rows,
        "findings": findings,
        "dtypes": list(tables[_Dtype]),
        "texts": list(tables[_Text]),
    }
    return render(
        "matrix/index.html",
        run=run,
        cases=cases,
        findings=len(findings),
        # With no "<" in it, no text can end the element that holds it.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        style=_asset("index.css"),
        script=_asset("index.js"),
    )
