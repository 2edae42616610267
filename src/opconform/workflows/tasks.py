"""The pieces of work that a pool hands to its jobs."""

from collections.abc import Sequence
from pathlib import Path

from opconform.explain.investigate import investigate
from opconform.explain.lab import Lab
from opconform.generate.cache import plan_for
from opconform.generate.plan import Plan
from opconform.generate.sampler import Sampler
from opconform.judge import stored
from opconform.judge.examine import examine
from opconform.judge.readings import Stances
from opconform.model.case import Case, Depth
from opconform.model.result import Engine, Result
from opconform.report.dossier import Dossier, compile_dossier
from opconform.run import stored_cases
from opconform.spec.spec import Spec
from opconform.workflows.pool import Bench


def probe(bench: Bench, number: int) -> Engine:
    return bench.sessions[number].engine


def plan(bench: Bench, spec: Spec, depth: Depth, seed: int) -> Plan:
    return plan_for(spec, depth, seed)


def examine_cases(bench: Bench, cases: Sequence[Case]) -> list[Result]:
    return examine(cases, bench.sessions)


def explain(
    bench: Bench,
    spec: Spec,
    number: int,
    results: Sequence[Result],
    stances: Stances,
    seed: int,
    seconds: float,
) -> list[Dossier]:
    session = bench.sessions[number]
    lab = Lab(Sampler(spec, f"fresh/{seed}"), session, stances, seconds)
    findings = investigate(lab, results)
    return [compile_dossier(spec, finding, session.engine, bench.limits) for finding in findings]


def replay_folders(bench: Bench, folders: Sequence[Path]) -> list[list[Result]]:
    return [stored.replay(stored_cases.load(folder), bench.sessions) for folder in folders]
