"""Messages between host and worker: a JSON header, then raw blobs.

Pickles do not cross NumPy versions, and `.npy` loses bfloat16. This module imports no NumPy,
so that a worker can report that NumPy is missing.
"""

import json
import struct
from collections.abc import Sequence
from typing import Any

Blob = bytes | bytearray | memoryview
_LENGTH = struct.Struct("<Q")


def encode(header: dict[str, Any], blobs: Sequence[Blob] = ()) -> list[Blob]:
    """The pieces to send, in order. Small messages are joined to save system calls."""
    text = json.dumps([header, [len(blob) for blob in blobs]]).encode()
    pieces = [_LENGTH.pack(len(text)) + text, *blobs]
    return [b"".join(pieces)] if sum(map(len, pieces)) < 1 << 16 else pieces


def take(buffer: bytearray) -> tuple[dict[str, Any], list[bytearray]] | None:
    """Remove the first message from `buffer`, if all of it is there."""
    if len(buffer) < _LENGTH.size:
        return None
    position = _LENGTH.size + _LENGTH.unpack_from(buffer)[0]
    if len(buffer) < position:
        return None
    header, sizes = json.loads(buffer[_LENGTH.size : position])
    if len(buffer) < position + sum(sizes):
        return None
    blobs = []
    for size in sizes:
        blobs.append(buffer[position : position + size])
        position += size
    del buffer[:position]
    return header, blobs
