"""The command line."""

import gc
import signal
import sys

from opconform.cli.terminal import guard_streams
from opconform.errors import InputError


def _stop(number: int, frame: object) -> None:
    """Unwind, so that the workers are ended. A second Ctrl-C must not cut that short."""
    if isinstance(sys.exception(), SystemExit):
        return
    stopped = SystemExit(128 + number)
    stopped.add_note("stopped.")
    raise stopped


def _system_error(error: OSError | MemoryError) -> str:
    if isinstance(error, MemoryError):
        return "out of memory."
    return f"{f'{error.filename}: ' if error.filename else ''}{error.strerror or error}."


def main() -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _stop)
    guard_streams()
    gc.set_threshold(50_000)
    try:
        from opconform.cli.commands import app

        app(prog_name="opconform")
    except InputError as error:
        print("opconform:", error, *getattr(error, "__notes__", ()), file=sys.stderr)
        sys.exit(2)
    except (OSError, MemoryError) as error:
        print("opconform:", _system_error(error), *getattr(error, "__notes__", ()), file=sys.stderr)
        sys.exit(2)
    except SystemExit as error:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        if notes := getattr(error, "__notes__", ()):
            print("opconform:", *notes, file=sys.stderr)
        raise
