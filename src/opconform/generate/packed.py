"""A plan in compressed batches, which a process can hold and hand on without reading them."""

import base64
import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from opconform.generate import case_parts
from opconform.generate.coverage import Coverage
from opconform.generate.plan import Plan
from opconform.model.case import Case

BATCH = 100


@dataclass(frozen=True)
class Batch:
    """The descriptions of the cases with these `ids`. No data: those are made from the ids."""

    ids: Sequence[str]
    invalid: Sequence[str]
    text: str

    @staticmethod
    def of(cases: Sequence[Case]) -> "Batch":
        raw = zlib.compress(json.dumps(list(map(case_parts.stored, cases))).encode(), 1)
        invalid = [case.id for case in cases if case.invalid]
        return Batch([case.id for case in cases], invalid, base64.b64encode(raw).decode())

    def cases(self) -> Sequence[Case]:
        return _cases(self.text)


@lru_cache(maxsize=32)
def _cases(text: str) -> Sequence[Case]:
    """The stages of an operator follow each other, so most find its cases still here."""
    stored = json.loads(zlib.decompress(base64.b64decode(text)))
    return list(map(case_parts.restored, stored))


@dataclass(frozen=True)
class PackedPlan:
    batches: Sequence[Batch]
    coverage: Coverage

    @staticmethod
    def of(plan: Plan) -> "PackedPlan":
        starts = range(0, len(plan.cases), BATCH)
        return PackedPlan([Batch.of(plan.cases[n : n + BATCH]) for n in starts], plan.coverage)

    def unpacked(self) -> Plan:
        return Plan([case for batch in self.batches for case in batch.cases()], self.coverage)
