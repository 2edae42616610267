"""What the rest of opconform knows of an engine: calls go in, and outcomes come out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from opconform.engines.engine_name import EngineName
from opconform.graph import writing
from opconform.graph.tensors import Tensors
from opconform.model.boundary import as_fed
from opconform.model.case import Case
from opconform.model.data import depends_on_data
from opconform.model.outcome import Outcome
from opconform.model.result import Engine, Verdict
from opconform.oracle.evaluation import graph_outputs
from opconform_reference import InvalidNodeError, UndefinedResultError, UnknownOperatorError

UNREPEATED = "a worker was lost here, and a fresh one was not"


@dataclass(frozen=True)
class ResourceLimits:
    """For a small case. A large one gets a second more for each MiB of input, and more memory."""

    seconds: float = 10
    mebibytes: int = 4096


def is_static(case: Case) -> bool:
    """Whether it has one run, at sizes that its model declares. Any other case tests what a
    prepared model remembers, and so shares its model with nothing."""
    runs_once = len(case.runs) == 1 and not case.repeats
    return runs_once and not any(tensor.symbolic for tensor in case.inputs)


class Call:
    """A case with its tensors. Without a `model`, one is built when an engine needs it.

    One that `follows` the call before it has the same case with other data. If that call gave no
    outputs, this one need not run, and has the same outcome. Unless its `run` is 0, it is made on
    the model that was prepared for that call. A worker makes it `repeats` more times.
    """

    file: Path | None = None
    """If its model is in a file, a worker reads it from there."""

    def __init__(
        self,
        case: Case,
        tensors: Tensors,
        model: bytes | None = None,
        follows: "Call | None" = None,
        run: int = 0,
        repeats: int = 0,
    ) -> None:
        self.case, self.tensors, self._model = case, tensors, model
        self.follows, self.run, self.repeats = follows, run, repeats

    @property
    def has_empty_input(self) -> bool:
        return not all(tensor.size for tensor in self.case.inputs_at(self.run))

    @property
    def shares_model(self) -> bool:
        """Whether its model has the same bytes as that of the call that it follows."""
        constants = (tensor for tensor in self.case.inputs if tensor.constant)
        return bool(self.follows) and (self.run > 0 or not any(map(depends_on_data, constants)))

    @property
    def fed(self) -> Case:
        """The case as an engine gets it."""
        return as_fed(self.case)

    @property
    def model(self) -> bytes:
        if self._model is None:
            same = self.follows if self.shares_model else None
            self._model = same.model if same else writing.serialize(self.fed, self.tensors)
        return self._model


Waiting = Callable[[Sequence[Outcome]], None]


class Session(ABC):
    packs: float = 0
    """Up to how many elements in a case's inputs `run_packed` pays. 0 means never."""
    can_vary = False
    """Whether the same call can have another outcome the next time."""
    fill = 0
    """Unless 0, a byte from which new memory is filled while a case with an empty input runs."""
    can_run_new_cases = True
    disabled: Sequence[str] = ()
    """Those of its `passes` that the next calls go without."""

    @property
    def passes(self) -> Sequence[str]:
        """The optimizations that can be left out, in the order in which they run."""
        return ()

    @property
    @abstractmethod
    def engine(self) -> Engine: ...

    @abstractmethod
    def run(self, calls: Sequence[Call], waiting: Waiting | None = None) -> list[Outcome]:
        """Several calls at once are much quicker than one at a time. While they take long,
        `waiting` gets the outcomes so far."""

    def can_pack(self, case: Case) -> bool:
        """Packing renames no tensor in a subgraph."""
        if not self.packs or case.size > self.packs or case.invalid:
            return False
        return is_static(case) and not (case.tested or case.has_subgraphs or case.wrappers)

    def run_packed(self, calls: Sequence[Call]) -> list[Outcome | None]:
        """The outputs of those calls that work when they are all in one model. It `can_pack` their
        cases."""
        return [None] * len(calls)

    def refresh(self) -> None:  # noqa: B027 - not every engine has a worker.
        """End the worker. The next case starts a fresh one."""

    def close(self) -> None:
        """End every process."""
        self.refresh()


class ReferenceSession(Session):
    """Our own reference as an engine, which shows that stored outputs agree with it."""

    def __init__(self, name: EngineName) -> None:
        self.known = Engine(name.label, name.name, version("opconform"), {}, True)

    @property
    def engine(self) -> Engine:
        return self.known

    def run(self, calls: Sequence[Call], waiting: Waiting | None = None) -> list[Outcome]:
        return list(map(self._evaluate, calls))

    def _evaluate(self, call: Call) -> Outcome:
        try:
            return Outcome(graph_outputs(call.case, call.tensors))
        except InvalidNodeError as error:
            return Outcome(verdict=Verdict.REFUSED, message=str(error))
        except (UndefinedResultError, UnknownOperatorError) as error:
            return Outcome(verdict=Verdict.NOT_RUN, message=str(error))
        except Exception as error:
            return Outcome(verdict=Verdict.NOT_RUN, message=f"our reference failed: {error!r}")
