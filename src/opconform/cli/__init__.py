"""The command line."""

import gc
import signal
import sys

from opconform.model.errors import InputError


def main() -> None:
    from opconform.cli.passes import app

    # Unwind on SIGTERM too, so that the workers are ended.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    gc.set_threshold(50_000)
    try:
        app(prog_name="opconform")
    except InputError as error:
        print(f"opconform: {error}", file=sys.stderr)
        sys.exit(2)
