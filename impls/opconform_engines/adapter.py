"""What an adapter gets, what it returns, and how it says that something went wrong."""

import contextlib
import functools
import re
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np
import numpy.typing as npt

from opconform_engines.messages import PLAIN, Dialect, describe, root_cause

Array = npt.NDArray[Any]
NO_TENSOR = "an output is not a tensor of numbers"
_NATIVE = re.compile(r"bool|u?int(8|16|32|64)|float(16|32|64)|complex(64|128)")


@functools.cache
def _name(dtype: np.dtype[Any]) -> str:
    return dtype.name


@dataclass(frozen=True)
class Tensor:
    """`data` holds the bit patterns, as unsigned integers, of a dtype that NumPy lacks."""

    dtype: str
    data: Array

    @staticmethod
    @functools.cache
    def is_native(dtype: str) -> bool:
        return bool(_NATIVE.fullmatch(dtype))

    @staticmethod
    @functools.cache
    def carrier(dtype: str) -> str:
        return dtype if Tensor.is_native(dtype) else "uint16" if dtype == "bfloat16" else "uint8"

    @staticmethod
    def of(array: Array) -> "Tensor":
        dtype = _name(array.dtype)
        return Tensor(dtype, array.view(Tensor.carrier(dtype)))

    @staticmethod
    def from_bytes(dtype: str, shape: Sequence[int], raw: bytes | bytearray) -> "Tensor":
        return Tensor(dtype, np.frombuffer(raw, Tensor.carrier(dtype)).reshape(shape))

    def to_bytes(self) -> bytes | memoryview:
        """Only a small one is copied, which is quicker than making a view."""
        if self.data.nbytes < 1 << 14:
            return self.data.tobytes()
        return memoryview(np.ascontiguousarray(self.data).reshape(-1).view(np.uint8).data)

    def array(self) -> Array:
        """With its real dtype. For the small types, onnx must have been imported."""
        return self.data.view(self.dtype)


@dataclass(frozen=True)
class Node:
    op: str
    inputs: Sequence[str]
    outputs: Sequence[str]
    attributes: Mapping[str, Any]


@dataclass(frozen=True)
class Request:
    """An engine that reads ONNX gets `model`, and in `inputs` only what is not a constant.

    `runs` is how often the case calls the model that is prepared for it. It has `open_sizes` if a
    dimension of an input is symbolic. Only an adapter that lists passes is asked to go
    `without` some. `wrappers` has the inputs and outputs that are sequences or optionals, which
    only an adapter that `takes_containers` gets: `opconform_engines.containers` has their form.
    """

    opset: int
    nodes: Sequence[Node]
    inputs: Mapping[str, Tensor]
    outputs: Sequence[str]
    model: bytes
    runs: int = 1
    open_sizes: bool = False
    without: Sequence[str] = ()
    wrappers: Mapping[str, Sequence[str]] = field(default_factory=dict)
    file: str = ""
    """In place of `model`, for a shipped adapter that `opens_files`."""


@dataclass(frozen=True)
class Reply:
    outputs: Sequence[Tensor]
    workarounds: Sequence[str] = field(default_factory=list)


class Adapter(Protocol):
    version: str

    def run(self, request: Request) -> Reply: ...


Inputs = Mapping[str, Tensor]
Prepared = Callable[[Inputs], Reply]
"""A model that an engine has loaded. Each call is a run of it."""


class PreparingAdapter(Adapter, Protocol):
    """Without `prepare`, a worker calls `run` for each run of a case."""

    def prepare(self, request: Request) -> Prepared:
        """`request` has the inputs of the first run."""

    def run(self, request: Request) -> Reply:
        return self.prepare(request)(request.inputs)


class UnsupportedError(Exception):
    """The engine has no call with this meaning. The message names what is missing."""


class NotMappedError(Exception):
    """The engine may have such a call, but the adapter does not make it."""


class EngineError(Exception):
    """The engine itself raised `cause`. Every other exception is the adapter's fault."""

    def __init__(self, cause: BaseException, dialect: Dialect = PLAIN) -> None:
        super().__init__(str(cause))
        self.cause, self.dialect = cause, dialect


def needs_another_model() -> NotMappedError:
    """For a later run. A new model would pass without testing what a kept one remembers."""
    return NotMappedError("the adapter fixes in its model what this case changes between runs")


@contextlib.contextmanager
def engine_call(dialect: Dialect = PLAIN) -> Iterator[None]:
    """Marks the code that is the engine's."""
    try:
        yield
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in an engine written in Rust is no Exception.
        raise EngineError(error, dialect) from error


@contextlib.contextmanager
def may_need_fixed_sizes(request: Request, load_fixed: Callable[[], object]) -> Iterator[None]:
    """Around the loading of a model, for an engine whose users fix the sizes where it cannot leave
    them open. Its error is a lack if `load_fixed` works. Else the error of that counts."""
    try:
        yield
    except EngineError as error:
        if not request.open_sizes:
            raise
        with engine_call(error.dialect):
            load_fixed()
        said = describe(root_cause(error.cause), error.dialect)
        raise UnsupportedError(f"it loads this model only with fixed sizes: {said}") from None


@contextlib.contextmanager
def model_file(model: bytes, suffix: str) -> Iterator[str]:
    """The path of a model, for an engine that reads only files."""
    with tempfile.NamedTemporaryFile(prefix="case-", suffix=suffix) as file:
        file.write(model)
        file.flush()
        yield file.name


def require_native(inputs: Inputs) -> None:
    """For an engine whose Python interface takes only NumPy's own types."""
    for tensor in inputs.values():
        if not Tensor.is_native(tensor.dtype):
            raise UnsupportedError(f"its Python interface takes no {tensor.dtype} arrays")


def tensors_from(outputs: Any, names: Sequence[str]) -> list[Tensor]:
    """What an ONNX backend returned: a sequence, a mapping by name, or one array."""
    with engine_call():
        if isinstance(outputs, Mapping):
            outputs = [outputs[name] for name in names]
        if not isinstance(outputs, list | tuple):
            outputs = [outputs]
        arrays = [np.asarray(output) for output in outputs]
    if any(array.dtype.kind in "OSUMm" for array in arrays):
        raise EngineError(TypeError(NO_TENSOR))
    return [Tensor.of(array.astype(array.dtype.newbyteorder("="), copy=False)) for array in arrays]
