"""The reference against onnx.reference and PyTorch, in float64, on nodes of realistic size.

`speed.py` runs this file, so that each measurement has a process of its own.
"""

import json
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper
from onnx.reference import ReferenceEvaluator

from opconform_reference import Node, evaluate

OPSET = 22
TURNS, SECONDS_A_TURN = 5, 0.1


@dataclass(frozen=True)
class Work:
    """A tuple in `inputs` is the shape of a random tensor. `in_torch` gets torch's functions."""

    op: str
    attributes: dict[str, Any]
    inputs: list[Any]
    in_torch: Callable[..., Any] | None = None


def _resize(mode: str) -> Work:
    inputs = [(1, 3, 64, 64), None, None, np.int64([1, 3, 128, 128])]
    return Work(
        "Resize",
        {"mode": mode},
        inputs,
        lambda f, x, _: f.interpolate(x, (128, 128), mode=f"bi{mode}"),
    )


_POOL = {"kernel_shape": [3, 3], "strides": [2, 2]}
ROWS = {
    "Conv 7x7 stride 2, 1x3x224x224, 64 filters": Work(
        "Conv",
        {"strides": [2, 2], "pads": [3] * 4},
        [(1, 3, 224, 224), (64, 3, 7, 7)],
        lambda f, x, w: f.conv2d(x, w, stride=2, padding=3),
    ),
    "depthwise Conv 3x3, 1x32x56x56": Work(
        "Conv",
        {"group": 32, "pads": [1] * 4},
        [(1, 32, 56, 56), (32, 1, 3, 3)],
        lambda f, x, w: f.conv2d(x, w, padding=1, groups=32),
    ),
    "ConvTranspose k4 s2 g4, 1x16x32x32": Work(
        "ConvTranspose",
        {"group": 4, "strides": [2, 2], "pads": [1] * 4},
        [(1, 16, 32, 32), (16, 4, 4, 4)],
        lambda f, x, w: f.conv_transpose2d(x, w, stride=2, padding=1, groups=4),
    ),
    "cubic Resize, 1x3x64x64 to 128x128": _resize("cubic"),
    "linear Resize, the same": _resize("linear"),
    "MaxPool k3 s2, 1x16x56x56": Work(
        "MaxPool", _POOL, [(1, 16, 56, 56)], lambda f, x: f.max_pool2d(x, 3, 2)
    ),
    "AveragePool, the same": Work(
        "AveragePool", _POOL, [(1, 16, 56, 56)], lambda f, x: f.avg_pool2d(x, 3, 2)
    ),
    "GridSample, 1x3x64x64": Work(
        "GridSample",
        {},
        [(1, 3, 64, 64), (1, 64, 64, 2)],
        lambda f, x, grid: f.grid_sample(x, grid, align_corners=False),
    ),
}
PIXEL_UNSHUFFLE = Work(
    "Conv",
    {"group": 3, "strides": [4, 4]},
    [(2, 3, 1980, 2880), np.tile(np.eye(16), (3, 1)).reshape(48, 1, 4, 4)],
)


def _arrays(work: Work) -> list[Any]:
    rng = np.random.default_rng(0)
    return [rng.uniform(-1, 1, one) if isinstance(one, tuple) else one for one in work.inputs]


@cache
def _caches() -> set[Any]:
    modules = [m for name, m in sys.modules.items() if name.startswith("opconform_reference.")]
    return {
        f for m in modules for f in vars(m).values() if callable(f) and hasattr(f, "cache_clear")
    }


def forget() -> None:
    """Nothing is kept from the call before: a rival works out its coordinates anew, too."""
    for cached in _caches():
        cached.cache_clear()


def _ours(work: Work, arrays: list[Any]) -> Callable[[], Any]:
    node = Node(work.op, OPSET, work.attributes)

    def call() -> Any:
        forget()
        return evaluate(node, arrays)[0].outputs[0].value

    return call


def _onnx_reference(work: Work, arrays: list[Any]) -> Callable[[], Any]:
    names = [f"x{n}" if array is not None else "" for n, array in enumerate(arrays)]
    feeds = {name: array for name, array in zip(names, arrays, strict=True) if name}
    ports = [helper.make_tensor_value_info(n, TensorProto.UNDEFINED, None) for n in [*feeds, "y"]]
    node = helper.make_node(work.op, names, ["y"], **work.attributes)
    graph = helper.make_graph([node], "work", ports[:-1], ports[-1:])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", OPSET)])
    evaluator = ReferenceEvaluator(model)
    return lambda: evaluator.run(None, feeds)[0]


def _torch(work: Work, arrays: list[Any]) -> Callable[[], Any]:
    import torch

    torch.set_num_threads(1)
    tensors = [torch.from_numpy(array) for array in arrays if array is not None]
    return lambda: work.in_torch(torch.nn.functional, *tensors).numpy()


def _seconds(calls: list[Callable[[], Any]]) -> list[float]:
    """The median CPU time of each. They take turns, so that a slow spell hits them all."""
    found: list[list[float]] = [[] for _ in calls]
    for _ in range(TURNS):
        for call, times in zip(calls, found, strict=True):
            end = time.process_time() + SECONDS_A_TURN
            while (start := time.process_time()) < end:
                call()
                times.append(time.process_time() - start)
    return [float(np.median(times)) for times in found]


def times() -> dict[str, list[float]]:
    """For each row: ours, onnx.reference's and PyTorch's."""
    found = {}
    for name, work in ROWS.items():
        calls = [make(work, _arrays(work)) for make in (_ours, _onnx_reference, _torch)]
        # onnx.reference keeps GridSample's coordinates in float32.
        for rival, tolerance in zip(calls[1:], (1e-4, 1e-9), strict=True):
            np.testing.assert_allclose(calls[0](), rival(), atol=tolerance, err_msg=name)
        found[name] = _seconds(calls)
    return found


def peak_megabytes(who: str) -> float:
    """Of this whole process, after the full-size pixel_unshuffle."""
    work = PIXEL_UNSHUFFLE
    {"ours": _ours, "onnx.reference": _onnx_reference}[who](work, _arrays(work))()
    # getrusage would count the size of the process that started this one.
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


if __name__ == "__main__":
    print(json.dumps(peak_megabytes(sys.argv[1]) if sys.argv[1:] else times()))
