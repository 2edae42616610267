"""The options in a command's `--help`, in the layouts of argparse, Click, GNU and ONE's arser."""

import re
from collections.abc import Iterator

_NAME = r"--?\w[\w-]*"
_USAGE = re.compile(r"\s*usage:", re.I)
_NAMES = re.compile(rf"(?:(?:, ?| / | \| | )?{_NAME})+")
# After one space, a value ends the column or is no plain word. Else a description begins there.
_VALUE = re.compile(r"[=\[]| (?:[<\[{]|[A-Z][A-Z\d_]+\b|[\w-]+(?:$|, -))")
_OPTIONAL_WITH_VALUE = re.compile(rf"[\[(|] ?({_NAME})[ =][^-|.\])]")


def _entries(text: str) -> Iterator[list[str]]:
    """The usage and each option, with the lines below it that are indented as its own."""
    entry: list[str] = []
    margin = 0
    for line in filter(str.strip, text.splitlines()):
        indent = len(line.expandtabs()) - len(line.expandtabs().lstrip())
        if entry and indent > margin:
            entry.append(line)
            continue
        if entry:
            yield entry
        entry = [line] if _USAGE.match(line) or re.match(rf"\s*{_NAME}", line) else []
        # An option with no short name may be aligned with the long names of the others.
        margin = indent + (0 if line.lstrip().startswith("--") else len("-h, "))
    if entry:
        yield entry


def options(text: str) -> dict[str, bool]:
    """Each option by its first long name, and whether it takes a value.

    arser shows a value only in the usage line, and there under the option's short name.
    """
    entries = list(_entries(text))
    usage = " ".join(" ".join(" ".join(e).split()) for e in entries if _USAGE.match(e[0]))
    with_value = set(_OPTIONAL_WITH_VALUE.findall(usage))
    found: dict[str, bool] = {}
    for line, *_ in entries:
        column = re.split(r"\t|  ", line.strip())[0].rstrip()
        leading = _NAMES.match(column)
        long = re.search(r"(?<![\w-])--(\w[\w-]*)", column)
        if not leading or not long:
            continue
        names = re.findall(_NAME, leading[0])
        # A required option has no brackets, so it is known by its name in capitals.
        shown = re.sub("[-_]", "[-_]", long[1].upper())
        is_required = any(re.search(rf" {name} {shown}\b", usage) for name in names)
        is_listed = bool(_VALUE.match(column, leading.end()))
        found.setdefault(long[1], is_listed or is_required or not with_value.isdisjoint(names))
    return found
