"""The pieces of work that a pool hands out."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from opconform.errors import InputError
from opconform.examine import flaky, stored
from opconform.examine.examine import examine
from opconform.examine.judgement_cache import known_runs
from opconform.explain.case_tester import CaseTester
from opconform.explain.investigate import investigate, lacks_operator
from opconform.generate import stored_cases
from opconform.generate.cache import plan_for
from opconform.generate.case_search import CaseFolder
from opconform.generate.packed import Batch, PackedPlan
from opconform.generate.plan import Plan
from opconform.generate.source import Source
from opconform.matrix.causes.describing import with_causes
from opconform.matrix.column import Column, OperatorRun
from opconform.matrix.export.outdated import unless_outdated
from opconform.matrix.finding_files import files_for
from opconform.matrix.resume import journal
from opconform.matrix.resume.progress import FindingFilesRecord, JournalLine, SourceProgress
from opconform.matrix.shard import Shard
from opconform.model import result_text
from opconform.model.depth import Depth
from opconform.model.result import Engine, Result
from opconform.oracle.readings import ReadingsTaken, hold_to, readings_taken
from opconform.schedule.open_engines import OpenEngines
from opconform.store import machine
from opconform.store.records import RunRecord

T = TypeVar("T")


def probe(opened: OpenEngines) -> list[Engine]:
    return [session.engine for session in opened.sessions]


def plan(
    opened: OpenEngines, source: Source, depth: Depth, seed: int, shard: Shard | None
) -> PackedPlan:
    whole = plan_for(source, depth, seed)
    return PackedPlan.of(shard.cases(source.name, whole.unpacked())) if shard else whole


def examine_batch(
    opened: OpenEngines,
    source_digest: str | None,
    batch: Batch,
    due: Sequence[Collection[str]],
    file: Path | None,
) -> list[JournalLine]:
    """`due` has the ids that each engine is to run. Results go to the journal `file` at once."""
    numbers = {session.engine.label: number for number, session in enumerate(opened.sessions)}
    entries: list[JournalLine] = []

    def keep(results: Sequence[Result]) -> None:
        engine = numbers[results[0].engine]
        results = [unless_outdated(result, opened.sessions[engine]) for result in results]
        texts = {result.case.id: result_text.to_text(result) for result in results}
        entries.append(JournalLine(engine=engine, cpus=[machine.cpu()], results=texts))
        if file:
            journal.append(file, entries[-1:])

    with known_runs(source_digest, batch) as known:
        examine(batch.cases(), opened.sessions, due, keep, known)
    return entries


def held(
    source: Source, plan: Plan, engine: Engine, texts: Mapping[str, str]
) -> tuple[list[Result], ReadingsTaken]:
    own = [result_text.from_text(texts[c.id], c, engine.label) for c in plan.cases if c.id in texts]
    if not source.binds_readings:
        return own, {}
    taken = readings_taken(own)
    return [hold_to(result, taken) for result in own], taken


def explain(
    opened: OpenEngines,
    source: Source,
    packed: PackedPlan,
    column: tuple[int, Engine, Mapping[str, str]],
    seed: int,
    seconds: float,
) -> JournalLine:
    """`column` is an engine with its number and its results."""
    number, engine, texts = column
    results, taken = held(source, packed.unpacked(), engine, texts)
    if not any(result.verdict.is_failure for result in results) and not lacks_operator(results):
        return JournalLine(engine=number, findings=[])
    if (session := opened.sessions[number]).engine != engine:
        raise InputError(f"the failures of {engine} cannot be explained with {session.engine}.")
    results = flaky.marked(results, session, taken)
    tester = CaseTester(source, seed, session, taken, seconds)
    findings = (files_for(source, f, engine, opened.limits) for f in investigate(tester, results))
    # A result is stored as it is on its own, and not as held to the engine's readings.
    alone = (result_text.from_text(texts[r.case.id], r.case, r.engine) for r in results if r.flaky)
    changed = {r.case.id: result_text.to_text(replace(r, flaky=True)) for r in alone}
    return JournalLine(
        engine=number, results=changed, findings=list(map(FindingFilesRecord.of, findings))
    )


def conclude(
    opened: OpenEngines,
    source: Source,
    so_far: SourceProgress,
    run: RunRecord,
    finish: Callable[[OperatorRun, RunRecord], T],
) -> T:
    assert so_far.plan is not None
    cases = so_far.plan.unpacked()
    columns = []
    for number, engine in enumerate(run.engines):
        findings = [finding.restored() for finding in so_far.findings[number]]
        causes = ((r.cases, r.restored(engine.label)) for r in so_far.shrunk.get(number, ()))
        shrunk = {case: cause for ids, cause in causes for case in ids}
        results = held(source, cases, engine, so_far.of(number))[0]
        columns.append(with_causes(source, Column(engine, results, findings, shrunk)))
    return finish(OperatorRun(source, cases, columns), run)


def replay_folders(
    opened: OpenEngines, folders: Sequence[CaseFolder]
) -> list[tuple[list[Result], str]]:
    """For each, its result on each engine, and the cause if it could not be read."""
    replayed = []
    for folder in folders:
        try:
            case, problem = stored_cases.load(folder), ""
        except InputError as error:
            case, problem = stored_cases.unreadable(folder, str(error)), str(error)
        replayed.append((stored.replay(case, opened.sessions), problem))
    return replayed
