"""Running many cases on an engine: in batches, and in one model where that is quicker."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from opconform.engines.session import Call, Session
from opconform.model.case import Case
from opconform.model.outcome import Outcome
from opconform.model.result import Result, Verdict

BATCH_CASES = 100
BATCH_ELEMENTS = 200_000
MIN_PACK = 3
OPEN_VERDICTS = (Verdict.PASS, Verdict.IMPRECISE)
"""After these, more data can still change a verdict."""


class CaseCalls(ABC):
    """A case with the calls that test it, and the way to judge them."""

    case: Case

    @property
    @abstractmethod
    def calls(self) -> Sequence[Call]: ...

    @property
    def elements(self) -> int:
        """How much it adds to a batch."""
        return self.case.size

    @abstractmethod
    def result(self, engine: str, outcomes: Sequence[Outcome]) -> Result:
        """From the outcomes of its first calls, or of all. It must not use the engine, which may
        be at work on other calls."""


C = TypeVar("C", bound=CaseCalls)


def batches(
    items: Iterable[C], max_cases: int = BATCH_CASES, max_elements: int = BATCH_ELEMENTS
) -> Iterator[list[C]]:
    """Valid and invalid cases stay apart, as a worker is replaced between them."""
    batch: list[C] = []
    elements = 0
    for item in items:
        case = item.case
        full = len(batch) == max_cases or elements + case.size > max_elements
        if batch and (full or bool(case.invalid) != bool(batch[0].case.invalid)):
            yield batch
            batch, elements = [], 0
        batch.append(item)
        elements += item.elements
    if batch:
        yield batch


def _packed(batch: Sequence[C], session: Session) -> dict[C, Result]:
    """Results by way of one model for all. A failure in it counts only if it repeats alone."""
    items = [item for item in batch if session.can_pack(item.case)]
    if len(items) < MIN_PACK:
        return {}
    outcomes = iter(session.run_packed([call for item in items for call in item.calls]))
    label, settled, failing = session.engine.label, dict[C, Result](), list[C]()
    for item in items:
        own = list(filter(None, [next(outcomes) for _ in item.calls]))
        if len(own) < len(item.calls):
            continue
        if (result := item.result(label, own)).verdict == Verdict.PASS:
            settled[item] = result
        elif own[1:] and item.result(label, own[:1]).verdict not in OPEN_VERDICTS:
            failing.append(item)
    # If these fail alone too, the model for their other data need not be compiled.
    alone = session.run([item.calls[0] for item in failing])
    for item, outcome in zip(failing, alone, strict=True):
        if (result := item.result(label, [outcome])).verdict not in OPEN_VERDICTS:
            settled[item] = result
    return settled


def run_alone(
    batch: Sequence[C], session: Session, keep: Callable[[dict[C, Result]], None]
) -> None:
    """Each in a model of its own. `keep` gets the results as soon as they are known."""
    done = taken = 0

    def judge(outcomes: Sequence[Outcome]) -> None:
        nonlocal done, taken
        results = {}
        while done < len(batch) and (end := taken + len(batch[done].calls)) <= len(outcomes):
            results[batch[done]] = batch[done].result(session.engine.label, outcomes[taken:end])
            done, taken = done + 1, end
        keep(results)

    judge(session.run([call for item in batch for call in item.calls], judge))


def run_batch(
    batch: Sequence[C], session: Session, keep: Callable[[dict[C, Result]], None]
) -> None:
    """As `run_alone`, but a pass in a model of many cases is enough."""
    keep(settled := _packed(batch, session))
    run_alone([item for item in batch if item not in settled], session, keep)
