"""OpenVINO, through its ONNX frontend."""

import importlib
import io
import re
import sys
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from opconform_engines import small_types
from opconform_engines.adapter import (
    Inputs,
    Prepared,
    PreparingAdapter,
    Reply,
    Request,
    Tensor,
    engine_call,
)
from opconform_engines.messages import Dialect
from opconform_engines.packed_models import PackedModel, by_model, joined

# Importing openvino loads its converter, which sends telemetry, unless it is kept out.
sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]
openvino = importlib.import_module("openvino")

_SMALL_TYPES = {
    "bf16": "bfloat16",
    "f8e4m3": "float8_e4m3fn",
    "f8e5m2": "float8_e5m2",
    "f8e8m0": "float8_e8m0fnu",
    "f4e2m1": "float4_e2m1fn",
    "i4": "int4",
    "u4": "uint4",
    "u2": "uint2",
}
MIN_PACK, SMALL_PACK = 2, 8
_CAPABILITIES = {"f32": "FP32", "f16": "FP16", "bf16": "BF16"}
_DIALECT = Dialect(
    noise=[
        r"Exception from \S+ ",
        r"Check '.*?' failed at \S+ ",
        r"FrontEnd API failed with \w+: ",
        r"Model wasn't fully converted.*? with a message: ",
        r"While validating (ONNX )?node '.*?'( with friendly_name '.*?')?: ",
        r"Caught exception: .*?(?=Shape inference)",
        r"Caught exception: (?=Node \S+ of type Loop)",
        r"Summary: (?!-- No conversion rule).*",
        r"Summary: -- |To facilitate the conversion.*",
        # It numbers the nodes of all the models that it has seen.
        r"(?<=[A-Za-z])_\d+(?![\dA-Za-z])",
    ],
    missing=r"No conversion rule found|does not support|supports only|element type must be",
)


def _to_openvino(tensor: Tensor, port: Any) -> Any:
    if Tensor.is_native(tensor.dtype):
        return openvino.Tensor(tensor.data)
    made = openvino.Tensor(port.element_type, openvino.Shape(tensor.data.shape))
    made.data.reshape(-1).view(np.uint8)[:] = small_types.packed(tensor).view(np.uint8)
    return made


def _from_openvino(value: Any) -> Tensor:
    kind = _SMALL_TYPES.get(value.element_type.to_string())
    if kind is None:
        return Tensor.of(value.data.copy())
    return small_types.unpacked(kind, list(value.shape), value.data.tobytes())


def _feeds(inputs: Inputs, ports: Sequence[Any]) -> dict[int, Any]:
    """By the number of the port."""
    numbers = {name: number for number, port in enumerate(ports) for name in port.names}
    # An input that goes straight to an output takes that output's name.
    renamed = [n for n, port in enumerate(ports) if not port.names & inputs.keys()]
    numbers.update(zip([name for name in inputs if name not in numbers], renamed, strict=False))
    # It drops an input that has no effect.
    used = ((numbers[name], tensor) for name, tensor in inputs.items() if name in numbers)
    return {number: _to_openvino(tensor, ports[number]) for number, tensor in used}


def _infer(inference: Any, feeds: Mapping[int, Any]) -> Any:
    for number, tensor in feeds.items():
        inference.set_input_tensor(number, tensor)
    inference.start_async()
    inference.wait()
    return inference


class _CutOutModel(PackedModel):
    def cut_out(self, inputs: Mapping[str, Any], outputs: Mapping[str, Any]) -> bool:
        """From the parameters and results of a larger model, by name. False if it is unfit."""
        first = self.first
        named = (inputs[name] for name in (*first.inputs, *first.outputs) if name in inputs)
        self.parameters = list({node.name: node for node in named}.values())
        try:
            self.results = [outputs[name] for name in first.outputs]
            model = openvino.Model(self.results, self.parameters)
            ports = model.inputs
            self.feeds = [_feeds(request.inputs, ports) for request in self.requests]
        except Exception:
            return False
        for n, node in enumerate(model.get_ops()):
            # The frontend has left it unconverted, or no device is likely to compile it.
            shapes = map(node.get_output_partial_shape, range(node.get_output_size()))
            if "ONNX" in node.get_type_name() or any(shape.rank.is_dynamic for shape in shapes):
                return False
            # These names let an error say whose it is.
            node.friendly_name = f"part{self.number}_{n}"
        return True


def _read(parts: Sequence[_CutOutModel], frontends: Any) -> list[_CutOutModel]:
    """Those that convert. They have one opset."""
    frontend = frontends.load_by_framework("onnx")
    try:
        stream = io.BytesIO(joined(parts))
        model = frontend.convert_partially(frontend.load(stream))
    except Exception:
        halves = parts[: len(parts) // 2], parts[len(parts) // 2 :]
        return [part for half in halves if len(parts) > 1 for part in _read(half, frontends)]
    inputs = {name: port.node for port in model.inputs for name in port.names}
    results = zip(model.outputs, model.get_results(), strict=True)
    outputs = {name: result for port, result in results for name in port.names}
    return [part for part in parts if part.cut_out(inputs, outputs)]


class OpenVino(PreparingAdapter):
    takes_containers = False

    def __init__(self, device: str, precision: str, threads: str) -> None:
        self.version: str = openvino.get_version().partition("-")[0]
        self.core, self.device = openvino.Core(), device
        # AUTO and HETERO are not among them: they would fall back to the CPU.
        present = self.core.available_devices
        if not any(device in (name, name.partition(".")[0], f"{name}.0") for name in present):
            raise ValueError(f"no device {device}; this machine has {', '.join(present)}")
        if _CAPABILITIES[precision] not in self.core.get_property(
            device, "OPTIMIZATION_CAPABILITIES"
        ):
            raise ValueError(f"the device {device} cannot compute in {precision}")
        self.config = {"INFERENCE_PRECISION_HINT": precision}
        if device == "CPU":
            # Every worker would pin its threads to the same cores. This changes no result.
            self.config["ENABLE_CPU_PINNING"] = "NO"
            # It takes no more threads than cores, and by default counts only the physical ones.
            self.config |= {"INFERENCE_NUM_THREADS": threads, "ENABLE_HYPER_THREADING": "YES"}

    def prepare(self, request: Request) -> Prepared:
        names = request.outputs
        with engine_call(_DIALECT):
            model = self.core.read_model(request.model)
            compiled = self.core.compile_model(model, self.device, self.config)
            ports = list(compiled.inputs)
            # An infer request keeps and resizes its buffers from run to run, and that can fail.
            resizes = any(port.partial_shape.is_dynamic for port in ports)
            shared = compiled.create_infer_request() if resizes or request.runs > 1 else None

        def run(inputs: Inputs) -> Reply:
            feeds = _feeds(inputs, ports)
            with engine_call(_DIALECT):
                inference = _infer(shared or compiled.create_infer_request(), feeds)
                values = [inference.get_tensor(name) for name in names]
            return Reply(list(map(_from_openvino, values)))

        return run

    def _together(self, parts: Sequence[_CutOutModel]) -> None:
        inputs = [port for part in parts for port in part.parameters]
        outputs = [port for part in parts for port in part.results]
        compiled = self.core.compile_model(
            openvino.Model(outputs, inputs), self.device, self.config
        )
        for turn in range(max(len(part.feeds) for part in parts)):
            feeds, start = {}, 0
            for part in parts:
                own = part.feeds[min(turn, len(part.feeds) - 1)]
                feeds.update({start + number: tensor for number, tensor in own.items()})
                start += len(part.parameters)
            inference, start = _infer(compiled.create_infer_request(), feeds), 0
            for part in parts:
                end = start + len(part.results)
                if turn < len(part.feeds):
                    values = map(inference.get_output_tensor, range(start, end))
                    part.replies[turn] = Reply(list(map(_from_openvino, values)))
                start = end

    def run_packed(self, requests: Sequence[Request]) -> list[Reply | None]:
        """Setting up takes most of the time of reading or compiling a small model."""
        parts = [_CutOutModel(*same) for same in by_model(requests)]
        frontends, read = openvino.frontend.FrontEndManager(), list[_CutOutModel]()
        for opset in dict.fromkeys(request.opset for request in requests):
            read += _read([part for part in parts if part.first.opset == opset], frontends)
        self._settle(read, is_first=True)
        return [reply for part in parts for reply in part.replies]

    def _settle(self, pack: Sequence[_CutOutModel], *, is_first: bool = False) -> None:
        """An error names one culprit at most. If there are more, halving would lose more time on
        large packs than packing saves."""
        if len(pack) < MIN_PACK:
            return
        try:
            self._together(pack)
            return
        except Exception as error:
            named = set(map(int, re.findall(r"part(\d+)_", str(error))))
        rest = [part for part in pack if part.number not in named]
        if len(rest) > SMALL_PACK and not (is_first and len(rest) < len(pack)):
            for start in range(0, len(rest), SMALL_PACK):
                self._settle(rest[start : start + SMALL_PACK])
        elif len(rest) < len(pack):
            self._settle(rest)


def load(settings: Mapping[str, str]) -> OpenVino:
    return OpenVino(settings["device"].upper(), settings["precision"], settings["threads"])
