"""A value as a line of JSON with a checksum, for files that a kill or a full disk can cut short."""

import zlib
from functools import cache
from typing import Any, TypeVar

import pydantic

T = TypeVar("T")
_START = len(b'["00000000",')


@cache
def _adapter(kind: Any) -> pydantic.TypeAdapter[Any]:
    return pydantic.TypeAdapter(kind)


def _line(text: bytes) -> bytes:
    return b'["%08x",%s]' % (zlib.crc32(text), text)


def write(value: object) -> bytes:
    kind: Any = type(value)
    return _line(_adapter(kind).dump_json(value)) + b"\n"


def read(line: bytes, kind: type[T]) -> T | None:
    """The value, or None if the line is damaged."""
    line = line.rstrip(b"\r\n")
    if line != _line(text := line[_START:-1]):
        return None
    key: Any = kind
    try:
        found: T = _adapter(key).validate_json(text)
    except pydantic.ValidationError:
        return None
    return found
