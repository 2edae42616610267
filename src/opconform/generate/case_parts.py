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


def stored(case: Case) -> dict[str, Any]:
    """For JSON."""
    fields = case.to_json()
    parts = {name: list(map(json.dumps, fields[name])) for name in PARTS}
    origin = case.origin and {**fields["origin"], "names": json.dumps(case.origin.names)}
    return {**fields, **parts, "features": json.dumps(case.features), "origin": origin}


@lru_cache(maxsize=KEPT)
def _part(name: str, text: str) -> Any:
    return PARTS[name](**with_tuples(json.loads(text)))


@lru_cache(maxsize=KEPT)
def _mapping(text: str) -> dict[str, Any]:
    pairs = json.loads(text).items()
    return {sys.intern(k): sys.intern(v) if type(v) is str else v for k, v in pairs}


def restored(given: dict[str, Any]) -> Case:
    fields = with_tuples(given)
    fields |= {name: tuple([_part(name, text) for text in given[name]]) for name in PARTS}
    fields |= {"id": sys.intern(given["id"]), "features": _mapping(given["features"])}
    if origin := given["origin"]:
        fields["origin"] = Origin.from_json({**origin, "names": _mapping(origin["names"])})
    return Case(**fields)


def shared(case: Case) -> Case:
    return restored(stored(case))
