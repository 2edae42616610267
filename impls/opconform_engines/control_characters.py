"""Keeping text from acting on the terminal, the editor or the page that shows it."""

import re

# C0 but for tab and line feed, DEL, C1, the separators of lines, and what changes the direction.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")
_COLOURS = re.compile(r"\x1b\[[0-9;]*[mK]")


def escaped(text: str) -> str:
    """Each control character as Python writes it, so that a string literal keeps its value."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def readable(text: str) -> str:
    """Colours and Windows line ends are dropped, as they say nothing. The rest is escaped."""
    return escaped(_COLOURS.sub("", text).replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return escaped(" ".join(_COLOURS.sub("", text).split()))
