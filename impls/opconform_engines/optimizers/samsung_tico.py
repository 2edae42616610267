"""The Circle passes of Samsung's TICO, through its command line."""

import contextlib
import importlib
import importlib.util
import io
import sys
import tempfile
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

from opconform_engines.formats.circle_graph import digest
from opconform_engines.optimizers.base import Tool


def command_line() -> Any:
    """tico/__init__.py loads PyTorch, which the Circle passes do not use, so it is not run."""
    if "tico" not in sys.modules and (package := importlib.util.find_spec("tico")):
        sys.modules["tico"] = importlib.util.module_from_spec(package)
    return importlib.import_module("tico.circle.cli.main")


def optimize(model: bytes, passes: list[str]) -> bytes:
    if not passes:
        return model
    chosen = ["--preset", "o1"] if passes == ["o1"] else ["--passes", ",".join(passes)]
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stderr(io.StringIO()) as said:
        source, target = Path(folder, "in.circle"), Path(folder, "out.circle")
        source.write_bytes(model)
        if command_line().main(["optimize", str(source), *chosen, "-o", str(target)]):
            raise RuntimeError(said.getvalue())
        return target.read_bytes()


def load(settings: Mapping[str, str]) -> Tool:
    passes = command_line()._PASS_REGISTRY
    names = {kind: name for name, kind in passes.items()}
    phases = command_line().create_optimization_preset("o1").phases
    members = [names[type(one)] for phase in phases for one in phase.manager.passes]
    return Tool(version("tico"), list(passes), {"o1": members}, optimize, digest)
