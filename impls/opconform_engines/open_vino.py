"""OpenVINO, through its ONNX frontend."""

import importlib
import itertools
import re
import sys
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx

from opconform_engines.adapter import Compiled, EngineError, Reply, Request, Tensor, engine_call
from opconform_engines.messages import Dialect

# Importing openvino loads its converter, which sends telemetry, unless it is kept out.
sys.modules["openvino.tools.ovc"] = None  # type: ignore[assignment]
openvino = importlib.import_module("openvino")

# NumPy lacks these types, so they travel as bytes, packed as ONNX packs them.
_SMALL_TYPES = {
    "bf16": "BFLOAT16",
    "f8e4m3": "FLOAT8E4M3FN",
    "f8e5m2": "FLOAT8E5M2",
    "f8e8m0": "FLOAT8E8M0",
    "f4e2m1": "FLOAT4E2M1",
    "i4": "INT4",
    "u4": "UINT4",
    "u2": "UINT2",
}
MIN_PACK = 3
TRIES = 4
"""How often a model may be compiled in packs that fail, on average."""
_CAPABILITIES = {"f32": "FP32", "f16": "FP16", "bf16": "BF16"}
_DIALECT = Dialect(
    noise=[
        r"Exception from \S+ ",
        r"Check '.*?' failed at \S+ ",
        r"FrontEnd API failed with \w+: ",
        r"Model wasn't fully converted.*? with a message: ",
        r"While validating (ONNX )?node '.*?'( with friendly_name '.*?')?: ",
        r"Caught exception: .*?(?=Shape inference)",
        r"Summary: (?!-- No conversion rule).*",
        r"Summary: -- |To facilitate the conversion.*",
        # It numbers the nodes of all the models that it has seen.
        r"(?<=[A-Za-z])_\d+\b",
    ],
    missing=r"No conversion rule found|does not support|supports only|element type must be",
)


def _to_openvino(tensor: Tensor, port: Any) -> Any:
    if Tensor.is_native(tensor.dtype):
        return openvino.Tensor(tensor.data)
    packed = np.frombuffer(onnx.numpy_helper.from_array(tensor.array()).raw_data, np.uint8)
    made = openvino.Tensor(port.element_type, port.shape)
    made.data.reshape(-1).view(np.uint8)[:] = packed
    return made


def _from_openvino(value: Any) -> Tensor:
    kind = _SMALL_TYPES.get(value.element_type.to_string())
    if kind is None:
        return Tensor.of(value.data.copy())
    stored = onnx.TensorProto(
        dims=list(value.shape),
        data_type=getattr(onnx.TensorProto, kind),
        raw_data=value.data.tobytes(),
    )
    return Tensor.of(onnx.numpy_helper.to_array(stored))


def _feeds(request: Request, ports: Sequence[Any]) -> dict[int, Any]:
    """By the number of the port."""
    numbers = {name: number for number, port in enumerate(ports) for name in port.names}
    # An input that goes straight to an output takes that output's name.
    renamed = [n for n, port in enumerate(ports) if not port.names & request.inputs.keys()]
    numbers.update(
        zip([name for name in request.inputs if name not in numbers], renamed, strict=False)
    )
    # It drops an input that has no effect.
    used = ((numbers[name], tensor) for name, tensor in request.inputs.items() if name in numbers)
    return {number: _to_openvino(tensor, ports[number]) for number, tensor in used}


def _infer(compiled: Any, feeds: Mapping[int, Any]) -> Any:
    inference = compiled.create_infer_request()
    for number, tensor in feeds.items():
        inference.set_input_tensor(number, tensor)
    inference.start_async()
    inference.wait()
    return inference


class _Part:
    """One model of a pack, with the requests that have it."""

    def __init__(self, number: int, requests: Sequence[Request]) -> None:
        self.number, self.requests = number, requests
        self.replies: list[Reply | EngineError | None] = [None] * len(requests)

    def read(self, core: Any) -> bool:
        try:
            with engine_call(_DIALECT):
                self.model = model = core.read_model(self.requests[0].model)
        except EngineError as error:
            self.replies = [error] * len(self.requests)
            return False
        try:
            self.feeds = [_feeds(request, model.inputs) for request in self.requests]
            numbers = {name: n for n, port in enumerate(model.outputs) for name in port.names}
            self.outputs = [numbers[name] for name in self.requests[0].outputs]
        except Exception:
            return False
        # Names must not clash, and these let an error say whose it is.
        for n, node in enumerate(model.get_ops()):
            node.friendly_name = f"part{self.number}_{n}"
            for port in node.outputs():
                port.get_tensor().set_names(set())
        return True


class OpenVino:
    def __init__(self, device: str, precision: str) -> None:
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
        self.models = Compiled()

    def _compile(self, model: bytes) -> Any:
        return self.core.compile_model(self.core.read_model(model), self.device, self.config)

    def run(self, request: Request) -> Reply:
        with engine_call(_DIALECT):
            compiled = self.models.get(request.model, lambda: self._compile(request.model))
            inputs = list(compiled.inputs)
        feeds = _feeds(request, inputs)
        with engine_call(_DIALECT):
            inference = _infer(compiled, feeds)
            values = [inference.get_tensor(name) for name in request.outputs]
        return Reply(list(map(_from_openvino, values)))

    def _together(self, parts: Sequence[_Part]) -> None:
        inputs = [port for part in parts for port in part.model.get_parameters()]
        outputs = [port for part in parts for port in part.model.get_results()]
        compiled = self.core.compile_model(
            openvino.Model(outputs, inputs), self.device, self.config
        )
        for turn in range(max(len(part.feeds) for part in parts)):
            feeds, start = {}, 0
            for part in parts:
                own = part.feeds[min(turn, len(part.feeds) - 1)]
                feeds.update({start + number: tensor for number, tensor in own.items()})
                start += len(part.model.inputs)
            inference, start = _infer(compiled, feeds), 0
            for part in parts:
                if turn < len(part.feeds):
                    values = (inference.get_output_tensor(start + n) for n in part.outputs)
                    part.replies[turn] = Reply(list(map(_from_openvino, values)))
                start += len(part.model.outputs)

    def run_packed(self, requests: Sequence[Request]) -> list[Reply | EngineError | None]:
        """Each model is read alone, so the frontend sees what it always sees. Compiling is what
        takes the time, and a fifth as much for a model in a pack."""
        groups = itertools.groupby(requests, lambda request: request.model)
        parts = [_Part(number, list(same)) for number, (_, same) in enumerate(groups)]
        pending, effort = [[part for part in parts if part.read(self.core)]], TRIES * len(parts)
        while pending and effort > 0:
            if len(pack := pending.pop()) < MIN_PACK:
                continue
            effort -= len(pack)
            try:
                self._together(pack)
            except Exception as error:
                named = set(map(int, re.findall(r"part(\d+)_", str(error))))
                rest, half = [part for part in pack if part.number not in named], len(pack) // 2
                pending += [rest] if len(rest) < len(pack) else [pack[:half], pack[half:]]
        return [reply for part in parts for reply in part.replies]


def load(settings: Mapping[str, str]) -> OpenVino:
    return OpenVino(settings["device"].upper(), settings["precision"])
