"""Templates, and the filters that keep users' and engines' text from becoming markup or code."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from tabulate import tabulate

from opconform_engines.control_characters import escaped, one_line


def text(value: object) -> str:
    """Plain text in Markdown, on one line."""
    line = one_line(str(value)).replace("&", "&amp;").replace("<", "&lt;")
    return re.sub(r"([\\`*\[\]|~$#]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9]))", r"\\\1", line)


def code(value: object) -> str:
    """A code span that is safe in a table too."""
    line = one_line(str(value)).replace("|", "\N{BROKEN BAR}")
    fence = "`" * (max(map(len, re.findall("`+", line)), default=0) + 1)
    gap = " " if "`" in line else ""
    return f"{fence}{gap}{line}{gap}{fence}"


def block(value: str, language: str = "text") -> str:
    fence = "`" * max(3, max(map(len, re.findall("`+", value)), default=0) + 1)
    return f"{fence}{language}\n{escaped(value.rstrip())}\n{fence}"


def comment(value: object) -> str:
    """Text inside a Python comment."""
    return "".join(c if c.isprintable() else " " for c in str(value))


def quoted(value: str) -> str:
    """A Python string, in double quotes where it is a plain word."""
    return f'"{value}"' if value.isidentifier() else repr(value)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listing(names: Sequence[str], word: str = "and", most: int = 0) -> str:
    """Such as "A, B and C", or with more than `most` names, "A, B and 5 more"."""
    if most and len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1:,} more"]
    return f"{', '.join(names[:-1])} {word} {names[-1]}" if names[1:] else "".join(names)


def table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Cells are Markdown already. The padding is dropped: long cells make it unreadable."""
    drawn = tabulate(list(rows), headers, "github", disable_numparse=True)
    head, rule, *body = (re.sub(" {2,}", " ", line) for line in drawn.splitlines())
    return "\n".join([head, re.sub("-+", "---", rule), *body])


@cache
def _environment() -> jinja2.Environment:
    folders = Path(__file__).parent.parent.glob("*/templates")
    environment = jinja2.Environment(
        loader=jinja2.PrefixLoader({f.parent.name: jinja2.FileSystemLoader(f) for f in folders}),
        autoescape=jinja2.select_autoescape(["svg.j2"], default_for_string=False),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        text=text,
        one_line=one_line,
        code=code,
        block=block,
        comment=comment,
        count=count,
        repr=repr,
        quoted=quoted,
        dedent=textwrap.dedent,
    )
    return environment


def render(template: str, **names: Any) -> str:
    """`template` is PACKAGE/NAME, for the file NAME.j2 among that package's `templates`.

    No control character gets through, whether or not its text went through a filter.
    """
    return escaped(_environment().get_template(f"{template}.j2").render(**names))
