"""One optimizer at work on some subjects, and the batch of results that comes of it."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from opconform.explain.pass_search import Search
from opconform.explain.sightings import Failure, Sighting, sightings
from opconform.generate.subjects import Generator
from opconform.judge import consequences, pass_gate
from opconform.judge.original import Original
from opconform.judge.trials import Trials
from opconform.model.data import NO_RESULT
from opconform.model.result import Verdict
from opconform.model.subject import Subject, Trial
from opconform.report import pass_wording
from opconform.report.pass_records import PassResult, Reduction, pass_result
from opconform.report.pass_script import pass_script
from opconform.run.engine_name import EngineName
from opconform.run.optimizer_name import OptimizerName
from opconform.run.session import Session
from opconform.run.worker_session import TaskError, WorkerSession
from opconform.run.workshop import Listing, Workshop
from opconform.workflows.bench import Bench
from opconform_engines.optimizers.catalog import ONNX


@dataclass(frozen=True)
class Job:
    """`engines` are the bench's, and `backends` those of them that run this optimizer's models."""

    name: OptimizerName
    engines: Sequence[EngineName]
    backends: Sequence[EngineName]
    listing: Listing = field(default_factory=lambda: Listing("", (), {}))

    def session(self, bench: Bench, engine: EngineName) -> Session:
        return bench.sessions[list(self.engines).index(engine)]

    def workshop(self, bench: Bench) -> Workshop:
        worker, executor = (self.session(bench, e) for e in (self.name.worker, self.name.executor))
        assert isinstance(worker, WorkerSession) and isinstance(executor, WorkerSession)
        return Workshop(self.name, worker, executor)


@dataclass
class Batch:
    """`sightings` come with their scripts. `origin` is that of the subjects, if they have one.

    `declined` are the results of the cases that the optimizer could not be given. The passes in
    `fired_second` changed what another pass had made.
    """

    origin: str | None = None
    results: list[PassResult] = field(default_factory=list)
    sightings: list[tuple[Sighting, str]] = field(default_factory=list)
    reductions: list[Reduction] = field(default_factory=list)
    declined: list[PassResult] = field(default_factory=list)
    fired_second: set[str] = field(default_factory=set)
    cases: int = 0
    own_errors: int = 0
    runs: int = 0


class Work:
    def __init__(self, bench: Bench, job: Job, origin: str | None, where: list[str]) -> None:
        self.job, self.workshop, self.where = job, job.workshop(bench), where
        self.search, self.batch = Search(job.listing), Batch(origin)
        self.sessions = {engine.label: job.session(bench, engine) for engine in job.backends}
        self.found: list[tuple[Subject, list[Trial]]] = []
        self.failures: dict[object, list[Failure]] = {}

    def open(self, subject: Subject) -> Trials | None:
        try:
            trials = Trials(self.workshop, subject)
        except TaskError as error:
            self.record(subject, [pass_gate.untried(error)])
            self.batch.declined.append(self.batch.results[-1])
            return None
        self.batch.cases += 1
        return trials

    def record(self, subject: Subject, trials: Sequence[Trial]) -> None:
        label, version = self.job.name.label, self.job.listing.version
        self.batch.results += [pass_result(subject, trial, label, version) for trial in trials]
        self.note(subject, [trial for trial in trials if trial.is_cause])

    def note(self, subject: Subject, faults: Sequence[Trial]) -> None:
        for fault in faults:
            key = fault.passes, fault.reason, fault.verdict, fault.backend
            self.failures.setdefault(key, []).append((subject, fault))

    def _consequences(self, trials: Trials, singles: Sequence[Trial]) -> Iterator[Trial | None]:
        yield from map(consequences.harm, singles if self.batch.origin else ())
        for label, session in self.sessions.items():
            yield from map(consequences.Backend(trials, label, session).fault, singles)

    def examine(self, trials: Trials, stage: int, level: int) -> None:
        try:
            self._examine(trials, stage, level)
        except (TaskError, *NO_RESULT) as error:
            failure = Trial((), Verdict.NOT_RUN, detail=f"our code failed: {error!r}")
            self.record(trials.subject, [failure])
            self.batch.own_errors += 1

    def _examine(self, trials: Trials, stage: int, level: int) -> None:
        """Backends get the cases of one level less, but at least each value once."""
        found = self.search.examine(trials, stage, level)
        self.found.append((trials.subject, found))
        self.record(trials.subject, found)
        if stage < max(level, 2):
            alone = {(name,) for name in self.job.listing.passes}
            singles = [trial for trial in found if trial.passes in alone]
            self.note(trials.subject, list(filter(None, self._consequences(trials, singles))))
        self.batch.runs += trials.runs

    def _retry(self, subject: Subject, trial: Trial) -> Trial | None:
        with contextlib.suppress(TaskError):
            trials = Trials(self.workshop, subject)
            again = trials.trial(trial.passes)
            self.batch.runs += trials.runs
            return again
        return None

    def finish(self, generator: Generator | None = None) -> Batch:
        self.batch.fired_second = self.search.fired_second
        fired = {t.passes for _, found in self.found for t in found if t.fired}
        for subject, found in self.found:
            # The near misses of a pass: where it fires on this rewrite, but not on this case.
            idle = fired - {trial.passes for trial in found}
            specific = self.job.listing.without_general().passes
            self.record(subject, [Trial((name,)) for name in specific if (name,) in idle])
        for failures in self.failures.values():
            first = failures[0][1]
            shrinks = not (first.backend or self.batch.origin or first.verdict == Verdict.TIMEOUT)
            for sighting in sightings(generator if shrinks else None, failures, self._retry):
                self.batch.sightings.append((sighting, self._script(sighting)))
        return self.batch

    def _script(self, sighting: Sighting) -> str:
        trial, name = sighting.trial, self.job.name
        assert trial.reason
        version = self.job.listing.version
        title = pass_wording.title(name.label, version, trial.passes, trial.reason, trial.detail)
        is_called = trial.backend and name.entry.format == ONNX
        backend = self.sessions[trial.backend].engine if is_called else None
        original = Original(self.workshop, sighting.subject)
        return pass_script(original, trial, title, backend, self.where)
