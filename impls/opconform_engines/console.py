"""For an engine that prints why it fails, and raises an error that does not say."""

import contextlib
import os
import re
import tempfile
from collections.abc import Iterator


@contextlib.contextmanager
def printed_reason(pattern: str = r"\S.*") -> Iterator[None]:
    """An error from the block is replaced by the part of the console that matches, if any does."""
    with tempfile.TemporaryFile() as console:
        saved = {stream: os.dup(stream) for stream in (1, 2)}
        for stream in saved:
            os.dup2(console.fileno(), stream)
        try:
            yield
        except Exception:
            printed = os.pread(console.fileno(), 16000, 0).decode(errors="replace")
            if reason := re.search(pattern, printed, re.S):
                raise RuntimeError(reason[0]) from None
            raise
        finally:
            for stream, copy in saved.items():
                os.dup2(copy, stream)
                os.close(copy)
