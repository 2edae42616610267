"""Any command of the shape `TOOL --pass input output`, on ONNX or Circle files."""

import functools
import importlib
import json
import re
import signal
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from opconform_engines.adapter import EngineError
from opconform_engines.optimizers import help_text
from opconform_engines.optimizers.base import Answer, Tool

_ABOUT_ITSELF = {"help", "version", "verbose", "quiet"}
# Switches of ONE's circle2circle. one-optimize turns on the last even for the value False.
_SETTINGS = {"mute_warnings", "disable_validation", "generate_profile_data"}


@functools.lru_cache(maxsize=256)
def run_pass(command: tuple[str, ...], suffix: str, model: bytes, name: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, f"in{suffix}"), Path(folder, f"out{suffix}")
        source.write_bytes(model)
        arguments = [*command, f"--{name}", str(source), str(target)]
        done = subprocess.run(arguments, capture_output=True, text=True, errors="replace")
        if done.returncode < 0:
            raise ChildProcessError(f"it died of {signal.Signals(-done.returncode).name}")
        if done.returncode or not target.exists():
            said = (done.stderr or done.stdout).replace(folder, ".").strip().splitlines()[-1:]
            cause = f"exit status {done.returncode}" if done.returncode else "it wrote no file"
            raise RuntimeError(": ".join([cause, *said]))
        return target.read_bytes()


def optimize(command: Sequence[str], suffix: str, model: bytes, passes: list[str]) -> bytes:
    """A call for each pass, which keeps their order whatever the tool does with several."""
    for name in passes:
        model = run_pass(tuple(command), suffix, model, name)
    return model


class _Command(Tool):
    def apply(self, model: bytearray, passes: list[str]) -> Answer:
        try:
            return super().apply(model, passes)
        except EngineError as error:
            raise error.cause if isinstance(error.cause, ChildProcessError) else error from None


def _printed(command: Sequence[str], option: str) -> tuple[int, str]:
    try:
        done = subprocess.run(
            [*command, option], capture_output=True, text=True, errors="replace", timeout=30
        )
    except subprocess.TimeoutExpired:
        return 1, ""
    return done.returncode, done.stdout + done.stderr


def load(settings: Mapping[str, str]) -> Tool:
    command, kind = json.loads(settings["command"]), settings["format"].lower()
    flags = help_text.options(_printed(command, "--help")[1])
    left_out = {name: "it takes a value" for name, has_value in flags.items() if has_value}
    left_out |= {name: "it is a setting, and no pass" for name in flags if name in _SETTINGS}
    status, said = _printed(command, "--version") if "version" in flags else (1, "")
    number = None if status else re.search(r"\d+(\.\d+)+", said)
    return _Command(
        number[0] if number else "unknown",
        [name for name in flags if name not in _ABOUT_ITSELF and name not in left_out],
        {},
        functools.partial(optimize, command, f".{kind}"),
        importlib.import_module(f"opconform_engines.formats.{kind}_graph").digest,
        left_out,
    )
