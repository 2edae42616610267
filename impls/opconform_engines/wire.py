"""Messages between host and worker: a JSON header, then raw blobs.

Pickles do not cross NumPy versions, and `.npy` loses bfloat16. This module imports no NumPy,
so that a worker can report that NumPy is missing.
"""

import json
import struct
from collections.abc import Callable, Sequence
from typing import Any

Blob = bytes | bytearray | memoryview
_LENGTH = struct.Struct("<Q")


def encode(header: dict[str, Any], blobs: Sequence[Blob] = ()) -> list[Blob]:
    """The pieces to send, in order. Small messages are joined to save system calls."""
    text = json.dumps([header, [len(blob) for blob in blobs]]).encode()
    pieces = [_LENGTH.pack(len(text)) + text, *blobs]
    return [b"".join(pieces)] if sum(map(len, pieces)) < 1 << 16 else pieces


def decode(read: Callable[[int], bytearray]) -> tuple[dict[str, Any], list[bytearray]]:
    """The next message. `read(n)` returns exactly n bytes or raises."""
    (length,) = _LENGTH.unpack(read(_LENGTH.size))
    header, sizes = json.loads(read(length))
    return header, [read(size) for size in sizes]
