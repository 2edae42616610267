"""Limits the engines to one instruction set, so that our own gates give one result on any CPU.

`python tests/kernel_limits.py COMMAND...` runs a command under the limits. KERNELS chooses them:
`avx2`, `baseline` or `native`. The default is `avx2`, or `baseline` on a CPU without AVX2.
ONNX Runtime, LiteRT and tract have no such switch, and choose their kernels by the CPU, as do
PyTorch's 8-bit operators in part.
"""

import os
import platform
import sys
from pathlib import Path

_BEYOND_AVX2 = "X86_V4 AVX512_ICL AVX512_SPR"
LIMITS = {
    "native": {},
    "avx2": {
        "ATEN_CPU_CAPABILITY": "avx2",
        "ONEDNN_MAX_CPU_ISA": "AVX2",
        "MKL_ENABLE_INSTRUCTIONS": "AVX2",
        "OPENBLAS_CORETYPE": "Haswell",
        "NPY_DISABLE_CPU_FEATURES": _BEYOND_AVX2,
        "OPENCV_CPU_DISABLE": "AVX512-SKX,AVX512-ICL,AVX_VNNI",
    },
    "baseline": {
        "ATEN_CPU_CAPABILITY": "default",
        "ONEDNN_MAX_CPU_ISA": "SSE41",
        "MKL_ENABLE_INSTRUCTIONS": "SSE4_2",
        "OPENBLAS_CORETYPE": "Nehalem",
        "NPY_DISABLE_CPU_FEATURES": f"X86_V3 {_BEYOND_AVX2}",
        "OPENCV_CPU_DISABLE": "AVX512-SKX,AVX512-ICL,AVX_VNNI,AVX2,AVX,FP16",
    },
}


def default():
    info = Path("/proc/cpuinfo")
    if platform.machine() != "x86_64" or not info.exists():
        return "native"
    return "avx2" if {"avx2", "fma"} <= set(info.read_text().split()) else "baseline"


def apply():
    """It must come before NumPy or an engine is imported."""
    chosen = os.environ.get("KERNELS") or default()
    if chosen not in LIMITS:
        sys.exit(f"KERNELS is {' or '.join(LIMITS)}, not {chosen!r}.")
    os.environ.update(LIMITS[chosen])


if __name__ == "__main__":
    apply()
    os.execvp(sys.argv[1], sys.argv[1:])
