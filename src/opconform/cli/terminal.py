"""The streams that every command prints to."""

import io
import sys
from typing import TextIO

from opconform_engines.control_characters import readable


class _Readable(io.TextIOWrapper):
    def write(self, text: str) -> int:
        if not isinstance(text, str):
            # By this error, click tells a stream of text from one of bytes.
            raise TypeError("write() takes text")
        super().write(readable(text))
        return len(text)


def _guarded(stream: TextIO) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    stream.flush()
    # A path need not be text in the terminal's encoding.
    return _Readable(
        stream.buffer,
        stream.encoding,
        "backslashreplace",
        line_buffering=stream.line_buffering,
        write_through=stream.write_through,
    )


def guard_streams() -> None:
    """From here on, no name or message that is printed can act as a control sequence."""
    sys.stdout, sys.stderr = _guarded(sys.stdout), _guarded(sys.stderr)
