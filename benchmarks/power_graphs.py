"""The part of `power.py` that scores the planted rewrites, on the default run of `graphs`."""

import os
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import cache, partial

import onnx
from tabulate import tabulate

from opconform.engines.engine_name import parse
from opconform.engines.opening import open_session
from opconform.engines.session import ResourceLimits
from opconform.examine.examine import examine
from opconform.explain.graph_causes import may_be_a_failure
from opconform.explain.graph_findings import CauseCount, cause_key, faults
from opconform.generate.cache import plan_for
from opconform.generate.graphs.selection import Graphs
from opconform.graph.writing import serialize
from opconform.matrix.graphs.findings import finding_files
from opconform.matrix.graphs.tasks import explained
from opconform.model.data import Data, tensors_of
from opconform.model.depth import Depth
from opconform.model.graph_selection import GraphSelection
from opconform.model.result import Verdict
from planted_rewrite_backend import GROUPS, REWRITES

SEED = 0
SECONDS_PER_PART = 120
CAUGHT_TARGET = 0.8


@dataclass(frozen=True)
class QuickRow:
    fault: str
    struck: int
    failures: int
    caught: bool


@dataclass(frozen=True)
class Row(QuickRow):
    findings: int
    nodes: int | None
    false_findings: int
    words: str


@cache
def parts():
    return list(Graphs(GraphSelection()).parts(Depth.STANDARD, SEED))


def session_with(name):
    os.environ["PLANTED_FAULT"] = name
    return closing(open_session(parse("backend:planted_rewrite_backend"), ResourceLimits()))


def graphs_of(number):
    return plan_for(parts()[number], Depth.STANDARD, SEED).unpacked().cases


def changed_graphs(number, names):
    """For each rewrite, the graphs of one part that it changes."""
    found = {name: [] for name in names}
    for case in graphs_of(number):
        ops = case.op.split("+")
        if likely := [name for name in names if REWRITES[name].matcher.may_match(ops)]:
            model = onnx.load_from_string(serialize(case, tensors_of(case, Data.GENERAL)))
            for name in likely:
                found[name] += [case] if REWRITES[name].applied(model) else []
    return found


def passing(cases):
    with session_with("") as session:
        return [r.case for r in examine(cases, [session]) if r.verdict == Verdict.PASS]


def causes_in(number, session, failures):
    """A cause may be told by its difference from the graph that was mutated, so that runs too."""
    wanted = {r.case.features.get("base") for r in failures} - {r.case.id for r in failures}
    bases = examine([case for case in graphs_of(number) if case.id in wanted], [session])
    results = [*failures, *(r for r in bases if r.verdict == Verdict.PASS)]
    found = explained(parts()[number], session, results, SECONDS_PER_PART)
    return [(result, cause) for result, cause in found.values() if cause]


def grouped(causes):
    counts = {}
    for result, cause in causes:
        count = CauseCount(cause, Counter([result.verdict]))
        if counts.setdefault(key := cause_key(cause, result.engine), count) is not count:
            counts[key].add(count)
    return faults(counts.items())


def in_words(fault, engine):
    finding = fault.finding(set())
    record = finding_files(parts()[0], fault, finding, engine, ResourceLimits()).record
    return f"{record.failures} x {record.op}, {record.verdicts[0]}: {record.in_words}"


def measure(name, changed, is_quick):
    """`changed` has the graphs by the number of their part, as each part is explained alone."""
    part_of = {case.id: number for number, cases in changed.items() for case in cases}
    struck, failures = passing([c for cases in changed.values() for c in cases]), defaultdict(list)
    with session_with(name) as session:
        for result in filter(may_be_a_failure, examine(struck, [session])):
            failures[part_of[result.case.id]].append(result)
        count = sum(result.verdict.is_failure for own in failures.values() for result in own)
        counts = name.partition(".")[2], len(struck), count, count > 0
        if is_quick:
            return QuickRow(*counts)
        found = grouped(c for n, own in failures.items() for c in causes_in(n, session, own))
        words = "\n".join(in_words(fault, session.engine) for fault in found)
    causes = [fault.first.cause for fault in found]
    nodes = min((len(c.smallest.case.nodes) for c in causes if not c.is_alone), default=None)
    return Row(*counts, len(found), nodes, sum(cause.is_alone for cause in causes), words)


def report(group, rows, is_quick):
    """Print a group's rows and its score, and return whether it meets its targets."""
    headers = [name.replace("_", " ") for name in vars(rows[0])]
    print(tabulate([vars(row).values() for row in rows], headers))
    caught = sum(row.caught for row in rows)
    is_met = caught >= CAUGHT_TARGET * len(rows)
    print(f"\n{group}: the default graphs catch {caught} of {len(rows)} faults.")
    if not is_quick:
        single, false = sum(r.findings == 1 for r in rows), sum(r.false_findings for r in rows)
        print(f"{single} give one finding, and there are {false} false findings.")
        is_met = is_met and not false
    print()
    return is_met


def chosen_rewrites(groups, parts_of_names):
    split = {name: name.split(".") for name in REWRITES}
    return [
        name
        for name, (group, own) in split.items()
        if group in groups and any(part in own for part in parts_of_names)
    ]


def score(names, is_quick):
    """Whether each group that has some of these rewrites meets its targets."""
    numbers = range(len(parts()))
    with ProcessPoolExecutor() as pool:
        by_part = list(pool.map(partial(changed_graphs, names=names), numbers))
        changed = [{n: by_part[n][name] for n in numbers} for name in names]
        rows = list(pool.map(partial(measure, is_quick=is_quick), names, changed))
    by_group = {group: [] for group in GROUPS}
    for name, row in zip(names, rows, strict=True):
        by_group[name.partition(".")[0]].append(row)
    return [report(group, own, is_quick) for group, own in by_group.items() if own]
