"""`support.jsonl`: the features and the outcome of every case, small enough to ship in the wheel.

Its first line is a `TableHead`, and each further one an `OperatorTable`.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from opconform.model.depth import Depth
from opconform.model.record import Record
from opconform.model.result import Engine, Verdict
from opconform.model.tier import Tier
from opconform.store.records import CauseRecord

T = TypeVar("T")
FIRST_CODE = ord("#")


@dataclass(frozen=True)
class Coded(Generic[T]):
    """A value for each row. `codes` has a character for each, which counts the distinct `values`
    from `FIRST_CODE` on. It is empty if all rows have the same."""

    values: list[T]
    codes: str = ""

    def rows(self, count: int) -> list[T]:
        return [self.values[ord(code) - FIRST_CODE] for code in self.codes] or self.values * count


def coded(rows: Iterable[T]) -> Coded[T]:
    known: dict[str, tuple[str, T]] = {}
    codes = [known.setdefault(repr(row), (chr(FIRST_CODE + len(known)), row))[0] for row in rows]
    return Coded(values=[row for _, row in known.values()], codes="".join(codes) * (len(known) > 1))


class TableOutcome(Record):
    """`detail` says why a case was left out, and `finding` numbers one of the column's."""

    verdict: Verdict
    detail: str = ""
    finding: int | None = None
    workarounds: list[str] = []


class TableFinding(Record):
    """It is `sure` if every case that meets `when` has failed."""

    name: str
    cause: str
    title: str
    tier: Tier
    when: str
    sure: bool
    workarounds: list[str] = []


class TableColumn(Record):
    """A row has no outcome if the engine did not run the case, or if another run of the case has
    earned the verdict."""

    outcomes: Coded[TableOutcome | None]
    findings: list[TableFinding] = []


class OperatorTable(Record):
    """It has a row for each run of each case, and a column for each engine by its label.

    `attributes` and `sizes` name the features that are such.
    """

    op: str
    family: str
    rows: int
    features: dict[str, Coded[Any]]
    attributes: list[str] = []
    sizes: list[str] = []
    glossary: dict[str, str] = {}
    columns: dict[str, TableColumn]

    def each_row(self) -> Iterator[dict[str, Any]]:
        columns = (own.rows(self.rows) for own in self.features.values())
        return (dict(zip(self.features, row, strict=True)) for row in zip(*columns, strict=True))


class TableHead(Record):
    format: Literal[1]
    opconform: str
    depth: Depth | None
    cpu: str
    engines: list[Engine]
    ops: list[str]
    causes: list[CauseRecord]


def line_start(op: str) -> bytes:
    """How the line of an operator begins, so that a reader need not parse the others."""
    return b'{"op":%s,' % json.dumps(op).encode()
