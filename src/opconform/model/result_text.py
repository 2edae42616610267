"""A result without its case, as one line of JSON: how it travels, and how a journal keeps it."""

import base64
import json
import sys
from functools import lru_cache
from typing import Any

import numpy as np

from opconform.model.case import Case
from opconform.model.data import Data
from opconform.model.result import Judgement, Result, Verdict


def listed(j: Judgement) -> list[Any]:
    fields = [j.verdict, j.detail, j.choices, j.data, j.output, j.cells, j.gap, j.has_values]
    fields.append(j.run)
    if j.actual is None:
        return fields
    raw = base64.b64encode(j.actual.tobytes()).decode()
    return [*fields, j.actual.dtype.name, j.actual.shape, raw]


def judgement_of(fields: list[Any]) -> Judgement:
    verdict, detail, choices, data, output, cells, gap, has_values, run, *kept = fields
    actual = np.frombuffer(base64.b64decode(kept[2]), kept[0]).reshape(kept[1]) if kept else None
    found = Verdict(verdict), detail, choices, data and Data(data), output, tuple(cells)
    return Judgement(*found, gap, has_values, actual, run)


def to_text(result: Result) -> str:
    judged = [listed(judgement) for judgement in (result.judgement, *result.by_reading)]
    rest = [result.reading, result.mixed, result.workarounds, result.declared, result.note]
    rest.append(result.flaky)
    # Most results are alike, and then share their memory.
    return sys.intern(json.dumps([judged, *rest], separators=(",", ":")))


@lru_cache(maxsize=4096)
def _fields(text: str) -> tuple[Any, ...]:
    judged, reading, mixed, workarounds, *rest = json.loads(text)
    first, *by_reading = map(judgement_of, judged)
    return first, tuple(by_reading), reading, tuple(mixed), tuple(workarounds), *rest


def from_text(text: str, case: Case, engine: str) -> Result:
    return Result(case, engine, *_fields(text))
