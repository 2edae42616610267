"""What a run records about where it ran."""

import os
import platform
import re
from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from opconform.model.result import Engine
from opconform.store.records import RunRecord

# The extensions by which engines choose their kernels.
_EXTENSIONS = (
    "avx2",
    "avx_vnni",
    "avx512f",
    "avx512_vnni",
    "avx512_bf16",
    "amx_int8",
    "asimddp",
    "i8mm",
    "sve",
)
# With these, engines take other kernels than the CPU's best.
_LIMITS = ("ATEN_CPU_CAPABILITY", "ONEDNN_MAX_CPU_ISA")


@cache
def cpu() -> str:
    try:
        info = Path("/proc/cpuinfo").read_text(errors="replace")
    except OSError:
        info = ""
    model = re.search(r"^model name\s*: (.*)", info, re.M)
    words = set(info.split())
    details = [platform.machine(), *(name for name in _EXTENSIONS if name in words)]
    name = model[1].strip() if model else platform.processor() or "unknown"
    limits = "".join(f", {key}={os.environ[key]}" for key in _LIMITS if os.environ.get(key))
    return f"{name} ({', '.join(details)}){limits}"


def run_record(command: str, engines: Sequence[Engine], **details: Any) -> RunRecord:
    details.update(opconform=version("opconform"), onnx=version("onnx"))
    return RunRecord(format=1, command=command, cpu=cpu(), engines=list(engines), **details)
