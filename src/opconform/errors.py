"""The one kind of error that users see: a cause and a place, with no traceback."""

import difflib
import re
from collections.abc import Iterable

MAX_SUGGESTIONS = 3
_CLOSE, _SURE = 0.6, 0.85


class InputError(Exception):
    """Bad usage or input. The command line prints it and exits with status 2."""


def _letters(name: str) -> str:
    return re.sub(r"[\s_.-]", "", name.lower())


def _shortens(short: str, long: str) -> bool:
    """Whether it is a part of `long`, or some of its letters in order from the first one."""
    letters = iter(long)
    is_spread = len(short) >= 2 and short[:1] == long[:1] and all(c in letters for c in short)
    return is_spread or (len(short) >= 3 and short in long)


def _likeness(typed: str, name: str) -> float:
    """From 0 to 1. Swapped letters and short forms count for more than their common letters."""
    ratio = difflib.SequenceMatcher(None, name, typed).ratio()
    if sorted(typed) == sorted(name) and ratio >= 0.5:
        return max(ratio, _SURE)
    stem = name.removesuffix("s")
    has_stem = typed.startswith(stem) or typed.endswith(stem)
    if _shortens(typed, name) or (len(stem) >= 3 and has_stem):
        return max(ratio, _CLOSE + (_SURE - _CLOSE) * ratio)
    return ratio


def close_names(name: str, known: Iterable[str]) -> list[str]:
    """What may be meant, best first. A slip of one letter or so leaves out the vaguer matches."""
    typed = _letters(name[:100])
    scores = {entry: _likeness(typed, _letters(entry)) for entry in sorted(known)}
    best = max(scores.values(), default=0)
    least = best if best >= _SURE else _CLOSE
    close = (entry for entry, score in scores.items() if score >= least)
    return sorted(close, key=lambda entry: -scores[entry])[:MAX_SUGGESTIONS]


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence that proposes the closest known names, or lists them all."""
    names = sorted(set(known))
    if close := [f"'{entry}'" for entry in close_names(name, names)]:
        return f"Did you mean {' or '.join(filter(None, [', '.join(close[:-1]), close[-1]]))}?"
    return f"Known: {', '.join(names) or 'none'}."


def look_up(name: str, known: Iterable[str], what: str) -> str:
    """The known name that equals `name` but for letter case."""
    names = list(known)
    for entry in names:
        if entry.lower() == name.lower():
            return entry
    raise InputError(f"unknown {what} '{name}'. {suggestion(name, names)}")
