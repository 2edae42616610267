"""The engines that have an adapter. Importing this module imports none of them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1", "OPENVINO_TELEMETRY_OPTOUT": "1"}
NO_SPINNING = {
    "OMP_WAIT_POLICY": "PASSIVE",
    "OPENCV_THREAD_POOL_ACTIVE_WAIT_MAIN": "0",
    "OPENCV_THREAD_POOL_ACTIVE_WAIT_WORKER": "0",
    "TVM_BIND_THREADS": "0",
    "TVM_THREAD_POOL_SPIN_COUNT": "0",
}
"""Idle threads would spin on the cores of the other jobs. Libraries read these when they load."""
EVERY_PASS = "*"
"""Among the passes that a request leaves out, it switches all optimizations off."""


@dataclass(frozen=True)
class Setting:
    """A value must match `pattern`. `meaning` completes "the setting is ..." in an error."""

    default: str
    pattern: str
    meaning: str


@dataclass(frozen=True)
class Entry:
    """What the host knows of an engine without loading it."""

    adapter: str
    """A module with `load(settings)`."""
    package: str
    """What pip installs."""
    summary: str
    reads_onnx: bool = True
    settings: Mapping[str, Setting] = field(default_factory=dict)
    script: str | None = None
    """For a plugin that reads ONNX: source that sees `model`, `feeds` and `settings`, and leaves
    a list of arrays in `outputs`. Without it, a finding's script goes through the adapter."""
    cost: int = 1
    """How slow a small case is, in tens of milliseconds. A slow engine gets fewer extra cases."""
    forks: bool = False
    """Whether a process that has imported the adapter can be forked, as it has no threads yet."""


@dataclass(frozen=True)
class Shipped(Entry):
    """An engine whose adapter is in this package."""

    title: str = ""
    """Its name in a sentence."""
    module: str = ""
    """What `import` finds if the engine is installed."""
    release: str = ""
    """The release that the shipped expectations are for."""
    beside: Sequence[str] = ("onnx",)
    """What the adapter or the scripts need beside the package and NumPy."""
    bare: bool = False
    """Whether pip leaves out the package's own requirements, as `beside` is enough."""
    pythons: Sequence[str] = ()
    """The only Python versions that it has wheels for, the best first."""
    spins: bool = False
    """Whether its threads use the CPU while it has nothing to do."""
    fills: bool = False
    """Whether its new memory gets a pattern on a case with an empty input. An output that it never
    writes is then wrong each time, and in the same way."""
    packs: float = 0
    """Unless 0, its adapter has `run_packed`, which puts cases of up to so many elements into one
    model."""
    keeps: int = 0
    """How many recent models its worker keeps prepared, as that takes most of a case's time. A
    model comes back with the case's other data, and when a failure is run again."""
    has_passes: bool = False
    """Whether its adapter lists its `passes`, and leaves out those that a request names."""
    opens_files: bool = False
    """Whether its adapter loads a model from a request's `file`, which saves copies of it."""
    translator: str | None = None
    """`module:function`, which translates each node if the settings include `translated_if`."""
    translated_if: Mapping[str, str] = field(default_factory=dict)


def translator(entry: Entry, settings: Mapping[str, str]) -> str | None:
    if isinstance(entry, Shipped) and entry.translated_if.items() <= settings.items():
        return entry.translator
    return None


def _device(default: str, meaning: str) -> Setting:
    return Setting(default, r"[A-Za-z]+([:.]?\d+)?", f"a device, such as {meaning}")


LITERT_RESOLVERS = {
    "default": "AUTO",
    "builtin": "BUILTIN_WITHOUT_DEFAULT_DELEGATES",
    "reference": "BUILTIN_REF",
}
_CPU = Setting("cpu", "cpu", "cpu, as the adapter has no other")
THREADS = Setting("2", r"[1-9]\d{0,2}", "a number of threads")
"""Two reach the threaded kernels on any machine, and split a sum alike on all."""

ENGINES: Mapping[str, Shipped] = {
    "torch": Shipped(
        "opconform_engines.pytorch.adapter",
        "torch",
        "PyTorch, through its own functional calls",
        settings={
            "layout": Setting("nchw", "nchw|nhwc", "nchw, or nhwc for channels-last memory"),
            "threads": THREADS,
            "device": _device("cpu", "cpu or cuda:0"),
        },
        forks=True,
        title="PyTorch",
        module="torch",
        release="2.13.0",
        beside=(),
        translator="opconform_engines.pytorch.translate:translate",
    ),
    "onnxruntime": Shipped(
        "opconform_engines.onnx_runtime",
        "onnxruntime",
        "ONNX Runtime, with its default settings",
        settings={
            "provider": Setting("CPUExecutionProvider", r"\w+", "an execution provider's name"),
            "threads": THREADS,
            "optimizations": Setting("", "off|", "off, or left out for ONNX Runtime's default"),
            "x64quantprecision": Setting("", "1|", "1, or left out for ONNX Runtime's default"),
        },
        has_passes=True,
        opens_files=True,
        forks=True,
        fills=True,
        packs=10_000,
        keeps=1,
        title="ONNX Runtime",
        module="onnxruntime",
        release="1.32.0",
    ),
    "onnx-reference": Shipped(
        "opconform_engines.onnx_reference",
        "onnx",
        "The evaluator in onnx.reference",
        forks=True,
        title="onnx.reference",
        module="onnx",
        release="1.24.0",
        beside=(),
    ),
    "tvm": Shipped(
        "opconform_engines.apache_tvm.adapter",
        "apache-tvm",
        "Apache TVM, through its ONNX frontend or Relax's own operators",
        settings={
            "frontend": Setting("onnx", "onnx|relax", "onnx, or relax for TVM's own operators"),
            "layout": Setting("nchw", "nchw|nhwc", "nchw, or nhwc with HWIO filters"),
            "threads": THREADS,
            "device": _CPU,
        },
        cost=8,
        forks=True,
        keeps=64,
        title="TVM",
        module="tvm",
        release="0.27.0.post1",
        translator="opconform_engines.apache_tvm.translate:translate",
        translated_if={"frontend": "relax"},
    ),
    "megengine": Shipped(
        "opconform_engines.meg_engine.adapter",
        "megengine",
        "MegEngine, through megengine.functional",
        settings={
            "filter": Setting("5d", "4d|5d", "5d, or 4d for grouped filters as PyTorch has them"),
            "threads": THREADS,
            "device": _device("cpu0", "cpu0 or gpu0"),
        },
        title="MegEngine",
        module="megengine",
        release="1.13.0",
        beside=("numpy<2",),
        pythons=("3.10",),
        spins=True,
        translator="opconform_engines.meg_engine.translate:translate",
    ),
    "onert": Shipped(
        "opconform_engines.flatbuffer.one_runtime",
        "onert",
        "Samsung ONE's runtime, on Circle models",
        settings={
            "backend": Setting("cpu", r"\w+", "one backend's name, such as cpu"),
            "threads": THREADS,
        },
        forks=True,
        title="onert",
        module="onert",
        release="0.2.0.dev250922",
        beside=("circle-schema",),
        pythons=("3.11", "3.12", "3.10"),
        translator="opconform_engines.flatbuffer.translate:to_circle",
    ),
    "litert": Shipped(
        "opconform_engines.flatbuffer.lite_runtime",
        "ai-edge-litert",
        "LiteRT, on TFLite models",
        settings={
            "kernels": Setting(
                "default", "|".join(LITERT_RESOLVERS), "default (XNNPACK), builtin or reference"
            ),
            "threads": THREADS,
            "device": _CPU,
        },
        forks=True,
        title="LiteRT",
        module="ai_edge_litert",
        release="2.4.1",
        beside=(),
        translator="opconform_engines.flatbuffer.translate:to_tflite",
    ),
    "openvino": Shipped(
        "opconform_engines.open_vino",
        "openvino",
        "OpenVINO, through its ONNX frontend",
        settings={
            "device": _device("CPU", "CPU or GPU.0"),
            "precision": Setting("f32", "f32|f16|bf16", "f32, f16 or bf16"),
            "threads": THREADS,
        },
        cost=3,
        forks=True,
        packs=math.inf,
        keeps=64,
        title="OpenVINO",
        module="openvino",
        release="2026.5.1",
    ),
    "tract": Shipped(
        "opconform_engines.sonos_tract",
        "tract",
        "tract, through its ONNX loader",
        settings={"device": _CPU},
        forks=True,
        title="tract",
        module="tract",
        release="0.23.9",
    ),
    "opencv": Shipped(
        "opconform_engines.open_cv",
        "opencv-python-headless",
        "OpenCV's dnn module, through its ONNX importer",
        settings={"threads": THREADS, "device": _CPU},
        forks=True,
        title="OpenCV",
        module="cv2",
        release="5.1.0.95",
    ),
    "backend": Shipped(
        "opconform_engines.onnx_backend",
        "onnx",
        "Any module with ONNX's backend interface",
        settings={"device": _device("", "CPU or CUDA:1")},
        # The user's module is imported after the fork.
        forks=True,
        module="onnx",
    ),
}
