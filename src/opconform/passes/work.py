"""One optimizer at work on some cases, and the batch of results that comes of it."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from opconform.engines.engine_name import EngineName
from opconform.engines.session import Session
from opconform.engines.worker_session import TaskError, WorkerSession
from opconform.generate.rewrite_cases import RewriteCases
from opconform.model.result import Verdict
from opconform.oracle.evaluation import NO_RESULT
from opconform.passes import consequences, pass_gate, pass_wording
from opconform.passes.faults import Failure, PassFault, faults
from opconform.passes.optimizer_name import OptimizerName
from opconform.passes.optimizer_workers import Listing, OptimizerWorkers
from opconform.passes.original import Original
from opconform.passes.pass_case import PassCase
from opconform.passes.records import PassResult, Reduction, pass_result
from opconform.passes.script import pass_script
from opconform.passes.search import PassSearch
from opconform.passes.trial import Trial
from opconform.passes.trials import Trials
from opconform.schedule.open_engines import OpenEngines
from opconform_engines.optimizers.catalog import ONNX


@dataclass(frozen=True)
class Job:
    """`backends` are those of the open `engines` that run this optimizer's models."""

    name: OptimizerName
    engines: Sequence[EngineName]
    backends: Sequence[EngineName]
    listing: Listing = field(default_factory=lambda: Listing("", (), {}))

    def session(self, opened: OpenEngines, engine: EngineName) -> Session:
        return opened.sessions[list(self.engines).index(engine)]

    def workers(self, opened: OpenEngines) -> OptimizerWorkers:
        worker, executor = (self.session(opened, e) for e in (self.name.worker, self.name.executor))
        assert isinstance(worker, WorkerSession) and isinstance(executor, WorkerSession)
        return OptimizerWorkers(self.name, worker, executor)


@dataclass
class PassResults:
    """`faults` come with their scripts. `origin` is that of the cases, if they have one.

    `declined` are the results of the cases that the optimizer could not be given. The passes in
    `fired_second` changed what another pass had made.
    """

    origin: str | None = None
    results: list[PassResult] = field(default_factory=list)
    faults: list[tuple[PassFault, str]] = field(default_factory=list)
    reductions: list[Reduction] = field(default_factory=list)
    declined: list[PassResult] = field(default_factory=list)
    fired_second: set[str] = field(default_factory=set)
    cases: int = 0
    own_errors: int = 0
    runs: int = 0


class Work:
    def __init__(self, opened: OpenEngines, job: Job, origin: str | None, where: list[str]) -> None:
        self.job, self.workers, self.where = job, job.workers(opened), where
        self.search, self.batch = PassSearch(job.listing), PassResults(origin)
        self.sessions = {engine.label: job.session(opened, engine) for engine in job.backends}
        self.found: list[tuple[PassCase, list[Trial]]] = []
        self.failures: dict[object, list[Failure]] = {}

    def open(self, pass_case: PassCase) -> Trials | None:
        try:
            trials = Trials(self.workers, pass_case)
        except TaskError as error:
            self.record(pass_case, [pass_gate.untried(error)])
            self.batch.declined.append(self.batch.results[-1])
            return None
        self.batch.cases += 1
        return trials

    def record(self, pass_case: PassCase, trials: Sequence[Trial]) -> None:
        label, version = self.job.name.label, self.job.listing.version
        self.batch.results += [pass_result(pass_case, trial, label, version) for trial in trials]
        self.note(pass_case, [trial for trial in trials if trial.is_cause])

    def note(self, pass_case: PassCase, faults: Sequence[Trial]) -> None:
        for fault in faults:
            key = fault.passes, fault.reason, fault.verdict, fault.backend
            self.failures.setdefault(key, []).append((pass_case, fault))

    def _consequences(self, trials: Trials, singles: Sequence[Trial]) -> Iterator[Trial | None]:
        yield from map(consequences.harm, singles if self.batch.origin else ())
        for label, session in self.sessions.items():
            yield from map(consequences.BackendCheck(trials, label, session).fault, singles)

    def examine(self, trials: Trials, stage: int, level: int) -> None:
        try:
            self._examine(trials, stage, level)
        except (TaskError, *NO_RESULT) as error:
            failure = Trial((), Verdict.NOT_RUN, detail=f"our code failed: {error!r}")
            self.record(trials.pass_case, [failure])
            self.batch.own_errors += 1

    def _examine(self, trials: Trials, stage: int, level: int) -> None:
        """Backends get the cases of one level less, but at least each value once."""
        found = self.search.examine(trials, stage, level)
        self.found.append((trials.pass_case, found))
        self.record(trials.pass_case, found)
        if stage < max(level, 2):
            alone = {(name,) for name in self.job.listing.passes}
            singles = [trial for trial in found if trial.passes in alone]
            self.note(trials.pass_case, list(filter(None, self._consequences(trials, singles))))
        self.batch.runs += trials.runs

    def _retry(self, pass_case: PassCase, trial: Trial) -> Trial | None:
        with contextlib.suppress(TaskError):
            trials = Trials(self.workers, pass_case)
            again = trials.trial(trial.passes)
            self.batch.runs += trials.runs
            return again
        return None

    def finish(self, generator: RewriteCases | None = None) -> PassResults:
        self.batch.fired_second = self.search.fired_second
        fired = {t.passes for _, found in self.found for t in found if t.fired}
        for pass_case, found in self.found:
            # The near misses of a pass: where it fires on this rewrite, but not on this case.
            idle = fired - {trial.passes for trial in found}
            specific = self.job.listing.without_general().passes
            self.record(pass_case, [Trial((name,)) for name in specific if (name,) in idle])
        for failures in self.failures.values():
            first = failures[0][1]
            shrinks = not (first.backend or self.batch.origin or first.verdict == Verdict.TIMEOUT)
            for fault in faults(generator if shrinks else None, failures, self._retry):
                self.batch.faults.append((fault, self._script(fault)))
        return self.batch

    def _script(self, fault: PassFault) -> str:
        trial, name = fault.trial, self.job.name
        assert trial.reason
        version = self.job.listing.version
        title = pass_wording.title(name.label, version, trial.passes, trial.reason, trial.detail)
        is_called = trial.backend and name.entry.format == ONNX
        backend = self.sessions[trial.backend].engine if is_called else None
        original = Original(self.workers, fault.pass_case)
        return pass_script(original, trial, title, backend, self.where)
