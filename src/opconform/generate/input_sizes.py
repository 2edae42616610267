"""The sizes at which a model is run."""

import contextlib
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from onnx import ValueInfoProto

from opconform.errors import InputError
from opconform.generate.given import Given, Shape, dtype_of
from opconform.generate.made_up import made_up
from opconform.graph.onnx_file import fixed_sizes
from opconform.graph.reading import LoadedGraph
from opconform.graph.tensors import Array
from opconform.spec import expression
from opconform.spec.yaml_file import Place
from opconform_reference.dtypes import is_float

# Each list has every remainder of a stride up to 6.
SIZES, TOKEN_SIZES = (16, 17, 18, 19, 20, 33), (8, 9, 10, 11, 12, 19)
# For a model that takes only multiples of a power of two, or nothing small.
LARGER = (32, 48, 64, 96, 128, 224, 256, 1000, 3000, 16_000)
ENOUGH = 3
# Each is tried if the model does not take the one before, or makes too large a tensor of it.
REALISTIC_IMAGES, REALISTIC_VOLUMES = (224, 256, 640, 128), (64, 32)
REALISTIC_SOUNDS, REALISTIC_LENGTHS = (16_000, 4000), (256, 128, 64)
REALISTIC_TURN = 2
MAX_ELEMENTS, MAX_GUESSED_ELEMENTS = 1 << 28, 1 << 22


def _usual_turns(given: Given) -> int:
    return max([len(SIZES), *map(len, given.shapes.values()), *map(len, given.sizes.values())])


@dataclass(frozen=True, eq=False)
class Sample:
    """One set of inputs. `label` names its open sizes. Those in `chosen` are not made up."""

    graph: LoadedGraph
    given: Given
    shapes: Mapping[str, Shape]
    label: str
    length: int
    seed: int
    is_realistic: bool = False
    chosen: Mapping[str, Array] = field(default_factory=dict)

    @property
    def is_spare(self) -> bool:
        """Whether it is only for a model that rejects the usual sizes."""
        return self.seed >= _usual_turns(self.given)

    @property
    def expected(self) -> Mapping[str, Array]:
        return self.given.expected

    @cached_property
    def inputs(self) -> dict[str, Array]:
        known = {**self.chosen, **self.given.arrays}
        return {
            port.name: known[port.name]
            if port.name in known
            else made_up(
                self.graph, port.name, dtype, self.shapes[port.name], self.length, self.seed
            )
            for port in self.graph.ports
            if (dtype := dtype_of(port))
        }

    def with_other_values(self) -> "Sample":
        """Of the same sizes. Floats that were given are moved on by one element."""
        arrays = {
            name: np.roll(array, 1) if is_float(array.dtype) and array.size > 8 else array
            for name, array in self.given.arrays.items()
        }
        return replace(self, given=replace(self.given, arrays=arrays), seed=self.seed + 2)


def _demanded(graph: LoadedGraph, port: ValueInfoProto, axis: int) -> int | None:
    """The size that a filter or a matrix of weights asks of an axis."""
    is_last = axis == len(port.type.tensor_type.shape.dim) - 1
    for step in graph.steps:
        x, w, *_ = (*step.node.inputs, "", "")
        if x == port.name and w in graph.constants and graph.constants[w].ndim > 1:
            shape, option = graph.constants[w].shape, step.node.attributes.get
            if axis == 1 and step.op in ("Conv", "ConvTranspose"):
                return int(shape[1] * option("group", 1) if step.op == "Conv" else shape[0])
            if is_last and step.op in ("MatMul", "Gemm"):
                return int(shape[-1 if option("transB") else -2])
    return None


def _open_axes(port: ValueInfoProto) -> Iterator[tuple[int, str]]:
    kind = port.type.tensor_type
    for axis, (dim, fixed) in enumerate(zip(kind.shape.dim, fixed_sizes(kind), strict=True)):
        if fixed is None:
            yield axis, dim.dim_param if dim.dim_param.strip("?") else f"{port.name}[{axis}]"


def _is_past(name: str) -> bool:
    return name.isidentifier() and "past" in name


def _derived(name: str, sizes: Mapping[str, int], usual: int) -> int | None:
    """Exporters name a dimension '2*width'. A mask covers both the cached tokens and the new."""
    past = next((n for key, n in sizes.items() if _is_past(key)), None)
    is_total = "total" in name or "attention_mask" in name or ("past" in name and "+" in name)
    if past is not None and is_total:
        return past + usual
    if re.search(r"[-+*/]", name):
        with contextlib.suppress(InputError, LookupError):
            size = expression.parse(name, Place(Path(), 1))(sizes)
            return size if isinstance(size, int) and size >= 0 else None
    return None


class InputSizes:
    def __init__(self, graph: LoadedGraph, given: Given) -> None:
        self.graph, self.given = graph, given
        self.ports = [port for port in graph.ports if dtype_of(port)]
        has_subgraphs = any(node.subgraphs for node in graph.nodes)
        self.switches = [
            port.name
            for port in self.ports
            if has_subgraphs
            and dtype_of(port) == "bool"
            and port.name not in given.arrays
            and {*fixed_sizes(port.type.tensor_type)} <= {1}
        ]
        for port in self.ports:
            known = port.name in given.arrays or port.name in given.shapes
            if not (known or port.type.tensor_type.HasField("shape")):
                raise InputError(
                    f"the input {port.name!r} declares no shape. Give --shape or --input."
                )

    def _pinned(self, turn: int) -> tuple[dict[str, Shape], dict[str, int]]:
        shapes = {name: listed[turn % len(listed)] for name, listed in self.given.shapes.items()}
        shapes |= {name: array.shape for name, array in self.given.arrays.items()}
        sizes = {name: listed[turn % len(listed)] for name, listed in self.given.sizes.items()}
        for port in (port for port in self.ports if port.name in shapes):
            for axis, name in _open_axes(port):
                if sizes.setdefault(name, shapes[port.name][axis]) != shapes[port.name][axis]:
                    raise InputError(
                        f"the dimension {name!r} is given as {sizes[name]}, and in "
                        f"{port.name!r} as {shapes[port.name][axis]}."
                    )
        return shapes, sizes

    def sample(
        self, turn: int, usual: int, *, varied: bool = False, past: int | None = None, new: int = 0
    ) -> Sample:
        """If `varied`, some turns have a batch of two, or a width unlike the height. A decoder may
        get other numbers of `past` and of `new` tokens than the `usual` size."""
        shapes, sizes = self._pinned(turn)
        names, lengths = dict[str, None](), []
        for port in self.ports:
            rank = len(port.type.tensor_type.shape.dim)
            for axis, name in _open_axes(port):
                names[name], words = None, name.lower()
                is_batch = "batch" in words or (axis == 0 and rank > 1 and "seq" not in words)
                if is_batch:
                    guess = 1 + (varied and turn == 1)
                elif "chan" in words:
                    guess = 3
                elif _is_past(name) and past is not None:
                    guess = past
                elif new and dtype_of(port) in ("int32", "int64") and "encoder" not in words:
                    guess = new
                else:
                    guess = usual + (4 if varied and turn in (2, 3) and axis == rank - 1 > 2 else 0)
                    lengths.append(name)
                sizes.setdefault(name, _demanded(self.graph, port, axis) or guess)
        pinned = self._pinned(turn)[1]
        sizes |= {n: _derived(n, sizes, new or usual) or sizes[n] for n in names if n not in pinned}
        for port in self.ports:
            opened = {axis: sizes[name] for axis, name in _open_axes(port)}
            declared = enumerate(fixed_sizes(port.type.tensor_type))
            shapes.setdefault(port.name, tuple(opened.get(axis, n or 0) for axis, n in declared))
        words_of = [f"{name}={sizes[name]}" for name in names]
        shapeless = (p.name for p in self.ports if not p.type.tensor_type.HasField("shape"))
        words_of += [f"{name}={'x'.join(map(str, shapes[name]))}" for name in shapeless]
        fixed = next((shape[1] for shape in shapes.values() if len(shape) > 1), 1)
        length = sizes[lengths[0]] if lengths else fixed
        switched = {name: np.full(shapes[name], bool(turn % 2)) for name in self.switches}
        words_of += [f"{name}={bool(turn % 2)}" for name in self.switches]
        label = ", ".join(words_of) or "the model's own sizes"
        return Sample(self.graph, self.given, shapes, label, length, turn, chosen=switched)

    def _forms(self, turn: int, usual: int) -> Iterator[Sample]:
        """A merged decoder has no past without its cache, and may take only one token with it."""
        has_past = any(_is_past(name) for port in self.ports for _, name in _open_axes(port))
        for varied in (True, False):
            if has_past and self.switches and not turn % 2:
                yield self.sample(turn, usual, varied=varied, past=0)
            if has_past and turn % 4 == 1:
                yield self.sample(turn, usual, varied=varied, new=1)
            yield self.sample(turn, usual, varied=varied)
            if has_past:
                yield self.sample(turn, usual, varied=varied, new=1)

    def _realistic_sizes(self, reads_tokens: bool) -> Sequence[int]:
        opened = [port for port in self.ports if any(_open_axes(port))]
        rank = max((len(port.type.tensor_type.shape.dim) for port in opened), default=0)
        words = " ".join(f"{p.name} {name}" for p in opened for _, name in _open_axes(p)).lower()
        if rank > 3 and not (reads_tokens or "past" in words):
            return REALISTIC_IMAGES if rank == 4 else REALISTIC_VOLUMES
        is_sound = re.search("audio|wav|sample|input_values", words) and not reads_tokens
        return [*(REALISTIC_SOUNDS if is_sound else ()), *REALISTIC_LENGTHS]

    def turns(self, done: Sequence[tuple[Sample, object]]) -> Iterator[list[Sample]]:
        """For each turn, samples to try until one runs. `done` grows with those that did."""
        tokens = any(dtype_of(p) in ("int32", "int64") and any(_open_axes(p)) for p in self.ports)
        first = TOKEN_SIZES if tokens else SIZES
        sizes = [first[n % len(first)] for n in range(_usual_turns(self.given))]
        seen = set[str]()

        def unseen(samples: Iterable[Sample], *, is_guess: bool) -> Iterator[list[Sample]]:
            found = []
            for sample in samples:
                elements = sum(map(math.prod, sample.shapes.values()))
                if elements > MAX_ELEMENTS and not is_guess:
                    raise InputError(f"at {sample.label} the inputs have {elements:,} elements.")
                if sample.label not in seen and not (is_guess and elements > MAX_GUESSED_ELEMENTS):
                    seen.add(sample.label)
                    found.append(sample)
            yield from [found] * bool(found)

        for turn, usual in enumerate([*sizes, *LARGER]):
            is_extra = turn >= len(sizes)
            if is_extra and sum(not sample.is_realistic for sample, _ in done) >= ENOUGH:
                return
            if turn == REALISTIC_TURN:
                large = (next(self._forms(0, size)) for size in self._realistic_sizes(tokens))
                yield from unseen((replace(s, is_realistic=True) for s in large), is_guess=True)
            yield from unseen(self._forms(turn, usual), is_guess=is_extra)
