"""An optimizer's worker, beside the worker that reads and runs its models."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from opconform.engines.worker_session import TaskError, WorkerSession
from opconform.errors import InputError, look_up
from opconform.graph.tensors import Array, Tensors
from opconform.passes.optimizer_name import OptimizerName
from opconform.passes.trial import Passes
from opconform_engines.adapter import Tensor
from opconform_engines.formats.comparing import Signature, Types
from opconform_engines.formats.executor import arrays_from
from opconform_engines.wire import Blob


@dataclass(frozen=True)
class Listing:
    """`presets` are the optimizer's own pipelines. `left_out` says why a pass is not tried.

    The `general` passes change every graph, whatever its pattern. `default` has the passes of the
    optimizer's fullest pipeline, and `not_chosen` those that a run does not test.
    """

    version: str
    passes: Sequence[str]
    presets: Mapping[str, Sequence[str]]
    left_out: Mapping[str, str] = field(default_factory=dict)
    general: Sequence[str] = ()
    default: Sequence[str] = ()
    not_chosen: Sequence[str] = ()

    @staticmethod
    def of(version: str, answer: Mapping[str, Any]) -> "Listing":
        """From an adapter's answer, whose last preset is the fullest."""
        return Listing(version, **answer, default=next(reversed(answer["presets"].values()), ()))

    def without_general(self) -> "Listing":
        return replace(self, passes=[name for name in self.passes if name not in self.general])

    def narrowed(self, names: Sequence[str]) -> "Listing":
        """A preset would run the other passes too."""
        presets = {name: members for name, members in self.presets.items() if name in names}
        wanted = {*names, *(member for members in presets.values() for member in members)}
        passes = [name for name in self.passes if name in wanted]
        others = [name for name in self.passes if name not in wanted]
        return replace(self, passes=passes, presets=presets, not_chosen=others)


class OptimizerError(TaskError):
    """It was the optimizer that gave no result, and not the executor or the reference."""


@dataclass(frozen=True)
class OptimizedModel:
    model: bytes
    digest: str


@dataclass(frozen=True)
class View:
    """`flaw` says why the model is invalid, if it is."""

    signature: Signature
    operators: Sequence[str]
    stored: Types
    inferred: Types
    flaw: str


@dataclass(frozen=True)
class Execution:
    """`computed` has the types of the tensors. `disputed` marks a graph with other readings."""

    outputs: Sequence[Array]
    computed: Types
    disputed: bool = False


def _packed(tensors: Tensors) -> tuple[list[Any], list[Blob]]:
    made = {name: Tensor.of(array) for name, array in tensors.items()}
    described = [[name, tensor.dtype, tensor.data.shape] for name, tensor in made.items()]
    return described, [tensor.to_bytes() for tensor in made.values()]


@dataclass(frozen=True)
class OptimizerWorkers:
    """Each method raises TaskError if its worker gives no result."""

    name: OptimizerName
    worker: WorkerSession
    executor: WorkerSession

    def listing(self) -> Listing:
        try:
            found = self.worker.ask("listing")[0]
        except TaskError as error:
            raise InputError(f"{self.name.label} cannot list its passes: {error}") from None
        return Listing.of(self.worker.engine.version, found)

    def prepare(self, model: bytes, graph: Mapping[str, Any], constants: Tensors) -> bytes:
        """An ONNX model in the optimizer's own format."""
        described, blobs = _packed(constants)
        made = self.executor.ask("convert", model, *blobs, graph=graph, constants=described)
        return bytes(made[1][0])

    def apply(self, model: bytes, passes: Passes, steps: int = 1) -> OptimizedModel:
        steps *= max(1, len(passes)) if self.name.command else 1
        try:
            answer, (made,) = self.worker.ask("apply", model, passes=passes, steps=steps)
        except TaskError as error:
            raise OptimizerError(error.verdict, str(error)) from None
        return OptimizedModel(bytes(made), answer["digest"])

    def view(self, model: bytes, steps: int = 1) -> View:
        return View(**self.executor.ask("view", model, steps=steps)[0])

    def execute(
        self, model: bytes, feeds: Tensors, steps: int = 1, *, as_it_is: bool = False
    ) -> Execution:
        described, blobs = _packed(feeds)
        answer, raw = self.executor.ask(
            "execute", model, *blobs, steps=steps, feeds=described, as_it_is=as_it_is
        )
        numbered = [[number, *kind] for number, (_, *kind) in enumerate(answer["outputs"])]
        return Execution(list(arrays_from(numbered, raw).values()), answer["computed"])


def choose_passes(
    names: Sequence[OptimizerName], listings: Sequence[Listing], wanted: Sequence[str]
) -> list[Listing]:
    """Each listing with the `wanted` passes only. Most optimizers accept a misspelt one."""
    wanted = [name.removeprefix("--") for name in wanted]
    listings = list(listings)
    for number, (name, listing) in enumerate(zip(names, listings, strict=True)):
        if name.command and not listing.passes:
            if not wanted:
                raise InputError(f"{name.label} lists no pass under --help. Name them with --pass.")
            listings[number] = replace(listing, passes=list(dict.fromkeys(wanted)))
        elif not listing.passes:
            raise InputError(f"{name.label} {listing.version} lists no pass.")
    known = [name for one in listings for name in (*one.passes, *one.presets)]
    left_out = {name: why for one in listings for name, why in one.left_out.items()}
    for one in (name for name in wanted if name in left_out and name not in known):
        raise InputError(f"the pass '{one}' is not tried: {left_out[one]}.")
    chosen = [name if name in known else look_up(name, known, "pass") for name in wanted]
    return [listing.narrowed(chosen) if chosen else listing for listing in listings]
