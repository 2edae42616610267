"""What `index.html` holds of an operator and of a finding. `index/data.js` reads it."""

import base64
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from opconform.explain.forms import FORMS
from opconform.matrix.column import Column, OperatorRun
from opconform.matrix.finding_files import FindingText
from opconform.store import finding_wording
from opconform.store.records import EngineNote, FindingRecord
from opconform.store.support_table import (
    FIRST_CODE,
    Coded,
    OperatorTable,
    TableColumn,
    TableOutcome,
)


class Text(str):
    """The page holds each once, and its number elsewhere: scripts and messages repeat a lot."""

    __slots__ = ()


def texts(lines: Sequence[str]) -> list[Text]:
    return [Text(line) for line in lines if line]


def without_empty(entry: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entry.items() if value not in ("", [], None)}


def packed(numbers: Sequence[int], choices: int) -> str:
    """In base64, with as few bits for each number as `choices` needs, the lowest first."""
    bits = np.array(numbers, np.int64)[:, None] >> np.arange((choices - 1).bit_length()) & 1
    return base64.b64encode(np.packbits(bits, bitorder="little").tobytes()).decode()


def _codes(column: Coded[Any]) -> str:
    return packed([ord(code) - FIRST_CODE for code in column.codes], len(column.values))


def _note(note: EngineNote | None) -> list[Text]:
    return [Text(note.says), Text(note.link)] if note else []


def index_finding(record: FindingRecord, files: Mapping[str, str]) -> dict[str, Any]:
    shown = FindingText(record)
    told = [
        f"The engine {', or equally '.join(record.behaviour)}." if record.behaviour else "",
        f"Its outputs are those of an engine that {shown.narrowing}." if shown.narrowing else "",
    ]
    has_rule = not (record.flaky or record.graph or record.when == "true")
    condition = finding_wording.BY_CHANCE if record.flaky else record.condition or record.in_words
    return without_empty(
        {
            "name": record.name,
            "op": Text(record.op),
            "verdicts": [verdict.severity for verdict in record.verdicts],
            "tier": record.known_tier.rank,
            "failures": record.failures,
            "title": Text(record.title or shown.headline),
            "rule": Text(record.when if has_rule else ""),
            "condition": Text(condition),
            "message": Text(record.message),
            "says": texts(told),
            "meaning": texts(record.meaning),
            "evidence": texts([shown.evidence, *record.requires]),
            "workarounds": texts(record.workarounds),
            "limit": _note(record.limit),
            "converter": _note(record.converter),
            "example": list(map(Text, shown.examples.split("\n"))),
            "script": list(map(Text, files.get(record.script, "").split("\n"))),
        }
    )


def _value(value: Any) -> Any:
    """JSON has no infinity, and JavaScript no large integers."""
    if isinstance(value, list):
        return list(map(str, value))
    is_plain = value is None or (isinstance(value, int) and abs(value) < 1 << 53)
    return value if is_plain else str(value)


def _feature(table: OperatorTable, name: str) -> dict[str, Any]:
    own = table.features[name]
    return without_empty(
        {
            "name": Text(name),
            "kind": "attribute" if name in table.attributes else "size" * (name in table.sizes),
            "meaning": Text(table.glossary.get(name, "")),
            "values": list(map(_value, own.values)),
            "codes": _codes(own),
        }
    )


def _is_option(name: str, values: Sequence[Any]) -> bool:
    """A list such as `pads` has too many values, and traits such as `padded` tell of it."""
    return name == "unusual" or not any(isinstance(value, list | Mapping) for value in values)


def _outcome(outcome: TableOutcome | None) -> list[Any] | None:
    if outcome is None:
        return None
    verdict, detail = outcome.verdict.severity, Text(outcome.detail)
    return [verdict, detail, outcome.finding, *texts(outcome.workarounds)]


def _cell(column: Column, own: TableColumn) -> dict[str, Any]:
    readings = {f"{d}: {name}" for r in column.results for d, name in r.reading.items()}
    return without_empty(
        {
            "values": list(map(_outcome, own.outcomes.values)),
            "codes": _codes(own.outcomes),
            "findings": [index_finding(f.record, f.files) for f in column.findings],
            "readings": texts(sorted(readings)),
        }
    )


def index_row(operator: OperatorRun, table: OperatorTable) -> dict[str, Any]:
    """`starts` has a bit for each row of the table, which is set if a case begins there."""
    starts = [int(run == 0) for case in operator.plan.cases for run in range(len(case.runs))]
    options = (name for name, own in table.features.items() if _is_option(name, own.values))
    return {
        "name": table.op,
        "family": table.family,
        "size": table.rows,
        "starts": packed(starts, 2),
        "features": [_feature(table, name) for name in options],
        "forms": [Text(form.title) for form in FORMS if table.op in form.ops],
        "cells": [_cell(column, table.columns[column.engine.label]) for column in operator.columns],
    }
