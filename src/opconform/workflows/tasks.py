"""The pieces of work that a pool hands out."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from opconform.explain.investigate import investigate, lacks_operator
from opconform.explain.lab import Lab
from opconform.generate.cache import plan_for
from opconform.generate.packed import Batch, PackedPlan
from opconform.generate.plan import Plan
from opconform.generate.sampler import Sampler
from opconform.judge import flaky, stored
from opconform.judge.examine import examine
from opconform.judge.readings import Stances, hold_to, stances
from opconform.model import result_text
from opconform.model.case import Depth
from opconform.model.errors import InputError
from opconform.model.result import Engine, Result
from opconform.report import journal, machine
from opconform.report.column import Column, OperatorRun
from opconform.report.dossier import compile_dossier
from opconform.report.ledger import DossierRecord, Entry, Ledger
from opconform.report.records import RunRecord
from opconform.run import stored_cases
from opconform.run.case_search import CaseFolder
from opconform.spec.spec import Spec
from opconform.workflows.bench import Bench
from opconform.workflows.outdated import unless_outdated
from opconform.workflows.shard import Shard

T = TypeVar("T")


def probe(bench: Bench) -> list[Engine]:
    return [session.engine for session in bench.sessions]


def plan(bench: Bench, spec: Spec, depth: Depth, seed: int, shard: Shard | None) -> PackedPlan:
    whole = plan_for(spec, depth, seed)
    return PackedPlan.of(shard.cases(spec.op, whole.unpacked())) if shard else whole


def examine_batch(
    bench: Bench, batch: Batch, due: Sequence[Collection[str]], file: Path | None
) -> list[Entry]:
    """`due` has the ids that each engine is to run. Results go to the journal `file` at once."""
    numbers = {session.engine.label: number for number, session in enumerate(bench.sessions)}
    entries: list[Entry] = []

    def keep(results: Sequence[Result]) -> None:
        engine = numbers[results[0].engine]
        results = [unless_outdated(result, bench.sessions[engine]) for result in results]
        texts = {result.case.id: result_text.to_text(result) for result in results}
        entries.append(Entry(engine=engine, cpus=[machine.cpu()], results=texts))
        if file:
            journal.append(file, entries[-1:])

    examine(batch.cases(), bench.sessions, due, keep)
    return entries


def _held(plan: Plan, engine: Engine, texts: Mapping[str, str]) -> tuple[list[Result], Stances]:
    own = [result_text.from_text(texts[c.id], c, engine.label) for c in plan.cases if c.id in texts]
    taken = stances(own)
    return [hold_to(result, taken) for result in own], taken


def explain(
    bench: Bench,
    spec: Spec,
    packed: PackedPlan,
    column: tuple[int, Engine, Mapping[str, str]],
    seed: int,
    seconds: float,
) -> Entry:
    """`column` is an engine with its number and its results."""
    number, engine, texts = column
    results, taken = _held(packed.unpacked(), engine, texts)
    if not any(result.verdict.is_failure for result in results) and not lacks_operator(results):
        return Entry(engine=number, findings=[])
    if (session := bench.sessions[number]).engine != engine:
        raise InputError(f"the failures of {engine} cannot be explained with {session.engine}.")
    results = flaky.marked(results, session, taken)
    lab = Lab(Sampler(spec, f"fresh/{seed}"), session, taken, seconds)
    dossiers = (compile_dossier(spec, f, engine, bench.limits) for f in investigate(lab, results))
    # A result is stored as it is on its own, and not as held to the engine's readings.
    alone = (result_text.from_text(texts[r.case.id], r.case, r.engine) for r in results if r.flaky)
    changed = {r.case.id: result_text.to_text(replace(r, flaky=True)) for r in alone}
    return Entry(engine=number, results=changed, findings=list(map(DossierRecord.of, dossiers)))


def conclude(
    bench: Bench,
    spec: Spec,
    ledger: Ledger,
    run: RunRecord,
    finish: Callable[[OperatorRun, RunRecord], T],
) -> T:
    assert ledger.plan is not None
    cases = ledger.plan.unpacked()
    columns = [
        Column(e, _held(cases, e, ledger.of(n))[0], [f.dossier() for f in ledger.findings[n]])
        for n, e in enumerate(run.engines)
    ]
    return finish(OperatorRun(spec, cases, columns), run)


def as_it_is(operator: OperatorRun, run: RunRecord) -> OperatorRun:
    return operator


def replay_folders(bench: Bench, folders: Sequence[CaseFolder]) -> list[tuple[list[Result], str]]:
    """For each, its result on each engine, and the cause if it could not be read."""
    replayed = []
    for folder in folders:
        try:
            case, problem = stored_cases.load(folder), ""
        except InputError as error:
            case, problem = stored_cases.unreadable(folder, str(error)), str(error)
        replayed.append((stored.replay(case, bench.sessions), problem))
    return replayed
