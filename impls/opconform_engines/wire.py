"""Messages between host and worker: a JSON header, then raw blobs.

Pickles do not cross NumPy versions, and `.npy` loses bfloat16. This module imports no NumPy,
so that a worker can report that NumPy is missing.
"""

import json
import socket
import struct
from collections.abc import Sequence
from typing import Any

Blob = bytes | bytearray | memoryview
_LENGTH = struct.Struct("<Q")
_CHUNK = 1 << 16


def encode(header: dict[str, Any], blobs: Sequence[Blob] = ()) -> list[Blob]:
    """The pieces to send, in order. Small messages are joined to save system calls."""
    text = json.dumps([header, [len(blob) for blob in blobs]]).encode()
    pieces = [_LENGTH.pack(len(text)) + text, *blobs]
    return [b"".join(pieces)] if sum(map(len, pieces)) < 1 << 16 else pieces


class Inbox:
    """What has come from a socket. A large blob is received straight into its own memory."""

    def __init__(self) -> None:
        self.buffer = bytearray()
        self.message: tuple[dict[str, Any], list[bytearray]] | None = None
        self.unfilled: list[memoryview] = []
        """What is still to come of the blobs of `message`."""

    @property
    def is_empty(self) -> bool:
        return not (self.buffer or self.message)

    def receive(self, channel: socket.socket) -> bool:
        """False if the other end has closed."""
        if not self.unfilled:
            self.buffer += (chunk := channel.recv(_CHUNK))
            return bool(chunk)
        count = channel.recv_into(self.unfilled[0])
        self.unfilled[0] = self.unfilled[0][count:]
        if not self.unfilled[0]:
            del self.unfilled[0]
        return bool(count)

    def _begin(self) -> None:
        buffer = self.buffer
        if len(buffer) < _LENGTH.size:
            return
        position = _LENGTH.size + _LENGTH.unpack_from(buffer)[0]
        if len(buffer) < position:
            return
        header, sizes = json.loads(buffer[_LENGTH.size : position])
        blobs = []
        for size in sizes:
            blob = buffer[position : position + size]
            if (arrived := len(blob)) < size:
                blob, start = bytearray(size), blob
                blob[:arrived] = start
                self.unfilled.append(memoryview(blob)[arrived:])
            blobs.append(blob)
            position += size
        del buffer[:position]
        self.message = header, blobs

    def take(self) -> tuple[dict[str, Any], list[bytearray]] | None:
        """Remove the first message, if all of it is there."""
        if self.message is None:
            self._begin()
        if self.unfilled:
            return None
        message, self.message = self.message, None
        return message
