"""A case with each of its parts as a text, so that equal parts become one object again.

An operator's cases are in memory together, and differ in few parts. Texts, unlike values, tell
1 from 1.0 and zero from minus zero.
"""

import json
import sys
from functools import lru_cache
from typing import Any

from opconform.model.case import PARTS, Case, Origin, with_tuples

KEPT = 4096


def listed(case: Case) -> list[Any]:
    """For JSON."""
    parts = [[json.dumps(vars(part)) for part in getattr(case, name)] for name in PARTS]
    origin = case.origin and [case.origin.row, json.dumps(case.origin.names), case.origin.variant]
    plain = [case.opset, case.invalid, case.pinned, case.id, case.disputes]
    return [parts, json.dumps(case.features), origin, *plain]


@lru_cache(maxsize=KEPT)
def _part(name: str, text: str) -> Any:
    return PARTS[name](**with_tuples(json.loads(text)))


@lru_cache(maxsize=KEPT)
def _mapping(text: str) -> dict[str, Any]:
    pairs = json.loads(text).items()
    return {sys.intern(k): sys.intern(v) if type(v) is str else v for k, v in pairs}


def restored(fields: list[Any]) -> Case:
    texts, features, origin, opset, invalid, pinned, case_id, disputes = fields
    nodes, inputs, outputs = (
        tuple([_part(name, text) for text in own]) for name, own in zip(PARTS, texts, strict=True)
    )
    origin = origin and Origin(tuple(origin[0]), _mapping(origin[1]), origin[2])
    rest = sys.intern(case_id), _mapping(features), tuple(disputes), origin
    return Case(opset, nodes, inputs, outputs, invalid, pinned, *rest)


def shared(case: Case) -> Case:
    return restored(listed(case))
