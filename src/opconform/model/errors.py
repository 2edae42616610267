"""The one kind of error that users see: a cause and a place, with no traceback."""

import difflib
from collections.abc import Iterable


class InputError(Exception):
    """Bad usage or input. The command line prints it and exits with status 2."""


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that proposes the closest known name, or lists them all."""
    by_lower = {entry.lower(): entry for entry in sorted(known)}
    close = difflib.get_close_matches(name.lower()[:100], by_lower, n=1)
    if close:
        return f"Did you mean '{by_lower[close[0]]}'?"
    return f"Known: {', '.join(by_lower.values()) or 'none'}."


def look_up(name: str, known: Iterable[str], what: str) -> str:
    """The known name that equals `name` but for letter case."""
    names = list(known)
    for entry in names:
        if entry.lower() == name.lower():
            return entry
    raise InputError(f"unknown {what} '{name}'. {suggestion(name, names)}")
