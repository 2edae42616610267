"""The engines that have an adapter. Importing this module imports none of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1", "OPENVINO_TELEMETRY_OPTOUT": "1"}


@dataclass(frozen=True)
class Setting:
    default: str
    pattern: str
    meaning: str


@dataclass(frozen=True)
class Entry:
    """`adapter` is a module with `load(settings)`; `package` is what pip installs."""

    adapter: str
    package: str
    summary: str
    reads_onnx: bool = True
    settings: Mapping[str, Setting] = field(default_factory=dict)


ENGINES: Mapping[str, Entry] = {
    "torch": Entry(
        "opconform_engines.pytorch.adapter",
        "torch",
        "PyTorch, through its own functional calls",
        reads_onnx=False,
        settings={
            "layout": Setting("nchw", "nchw|nhwc", "nchw, or nhwc for channels-last memory"),
            "threads": Setting("1", r"[1-9]\d{0,2}", "a number of threads"),
        },
    ),
    "onnxruntime": Entry(
        "opconform_engines.onnx_runtime",
        "onnxruntime",
        "ONNX Runtime, with its default settings",
        settings={
            "provider": Setting("CPUExecutionProvider", r"\w+", "an execution provider's name"),
        },
    ),
    "onnx-reference": Entry(
        "opconform_engines.onnx_reference", "onnx", "The evaluator in onnx.reference"
    ),
    "backend": Entry(
        "opconform_engines.onnx_backend", "onnx", "Any module with ONNX's backend interface"
    ),
}
