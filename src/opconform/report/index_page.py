"""`index.html`: the matrix to browse, in one file that needs no server and no network."""

import base64
import hashlib
import json
import re
from collections import Counter
from collections.abc import Sequence
from importlib import resources
from typing import Any

from opconform.check.forms import FORMS
from opconform.model.result import Verdict
from opconform.report import wording
from opconform.report.column import Column, OperatorRun
from opconform.report.dossier import Dossier, FindingText
from opconform.report.records import RunRecord
from opconform.report.render import render

MAX_REASONS = 5
_VERDICTS = list(Verdict)


class _Table(dict[str, int]):
    """Each text once, by its number. Scripts and messages repeat most of their lines."""

    def __missing__(self, text: str) -> int:
        self[text] = len(self)
        return self[text]

    def lines(self, text: str) -> list[int]:
        return [self[line] for line in text.splitlines()]


def _is_right(column: Column, dossier: Dossier) -> bool:
    """Whether an engine passes most of a finding's cases, and fails none."""
    verdicts = [result.verdict for result in column.results if result.case.id in dossier.cases]
    most = 2 * verdicts.count(Verdict.PASS) > len(dossier.cases)
    return most and not any(verdict.is_failure for verdict in verdicts)


class _Page:
    def __init__(self) -> None:
        self.texts, self.dtypes = _Table(), _Table()
        self.findings: list[dict[str, Any]] = []

    def _finding(self, operator: OperatorRun, column: Column, dossier: Dossier) -> int:
        record, shown, texts = dossier.record, FindingText(dossier.record), self.texts
        failed = [r.case for r in column.results if r.case.id in dossier.cases]
        told = [f"The engine {', or equally '.join(record.behaviour)}."] if record.behaviour else []
        self.findings.append(
            {
                "name": record.name,
                "verdicts": [_VERDICTS.index(verdict) for verdict in record.verdicts],
                "title": texts[shown.headline],
                "rule": texts[record.when],
                "exact": int(record.exact),
                "invalid": int(bool(record.invalid)),
                "failing": [record.run.failed_inside, record.run.inside],
                "dtypes": sorted({self.dtypes[str(case.features["dtype"])] for case in failed}),
                "says": [texts[line] for line in [*told, record.message] if line],
                "meaning": [texts[line] for line in record.meaning],
                "evidence": [texts[line] for line in [shown.evidence, *record.requires]],
                "example": texts.lines(shown.examples),
                "script": texts.lines(dossier.files[record.script]),
                "passing": [n for n, c in enumerate(operator.columns) if _is_right(c, dossier)],
            }
        )
        return len(self.findings) - 1

    def cell(self, operator: OperatorRun, column: Column) -> dict[str, Any]:
        results, texts = column.results, self.texts
        # Refusing invalid nodes is no merit in an engine that takes on no valid one.
        idle = {r.verdict for r in results if not r.case.invalid} == {Verdict.UNSUPPORTED}
        counts = Counter(
            (self.dtypes[str(r.case.features["dtype"])], _VERDICTS.index(r.verdict))
            for r in results
            if not (idle and r.case.invalid)
        )
        gaps = Counter(
            (
                _VERDICTS.index(r.verdict),
                re.sub(r"\(\d+\) node with name ''", "", r.judgement.detail),
            )
            for r in results
            if r.verdict in (Verdict.UNSUPPORTED, Verdict.NOT_RUN)
        )
        workarounds = Counter(workaround for r in results for workaround in r.workarounds)
        readings = sorted({f"{d}: {name}" for r in results for d, name in r.reading.items()})
        cell = {
            "counts": [n for key, count in sorted(counts.items()) for n in (*key, count)],
            "findings": [self._finding(operator, column, d) for d in column.dossiers],
            "workarounds": [[texts[text], count] for text, count in workarounds.most_common()],
            "gaps": [[v, texts[text], count] for (v, text), count in gaps.most_common(MAX_REASONS)],
            "readings": [texts[reading] for reading in readings],
        }
        return {key: value for key, value in cell.items() if value}


def _asset(name: str) -> tuple[str, str]:
    """Its text, and the digest by which the page's policy lets it, and nothing else, run."""
    text = (resources.files("opconform.report") / "templates" / name).read_text(encoding="utf-8")
    return text, base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def index_page(operators: Sequence[OperatorRun], run: RunRecord) -> str:
    page = _Page()
    rows = [
        {
            "op": operator.spec.op,
            "family": operator.spec.family or "other",
            "forms": [page.texts[form.title] for form in FORMS if operator.spec.op in form.ops],
            "cells": [page.cell(operator, column) for column in operator.columns],
        }
        for operator in operators
    ]
    data = {
        "engines": [
            {"label": e.label, "version": e.version, "cpu": run.cpus.get(e.label, run.cpu)}
            for e in run.engines
        ],
        "verdicts": [
            {"name": v.value, "words": wording.VERDICTS.get(v, v.replace("_", " "))}
            for v in _VERDICTS
        ],
        "ops": rows,
        "findings": page.findings,
        "dtypes": list(page.dtypes),
        "texts": list(page.texts),
    }
    return render(
        "index.html",
        run=run,
        cases=sum(len(operator.plan.cases) for operator in operators),
        findings=len(page.findings),
        # With no "<" in it, no text can end the element that holds it.
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        style=_asset("index.css"),
        script=_asset("index.js"),
    )
