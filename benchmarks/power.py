"""How many planted faults of operators and planted rewrites `standard` catches.

    python benchmarks/power.py [--caught] [GROUP...] [PART_OF_A_NAME...]

`docs/measurements.md` defines each column. Exits with 1 if a target is missed.
"""

import argparse
import os
import sys
import warnings
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
import onnx
from onnx.backend.test.case.node import collect_testcases
from tabulate import tabulate

import planted_backend
import power_graphs
from opconform.engines.engine_name import parse
from opconform.engines.opening import open_session
from opconform.engines.session import ResourceLimits
from opconform.examine.examine import examine
from opconform.explain.case_tester import CaseTester
from opconform.explain.refine import refine
from opconform.generate.sources import load_sources
from opconform.graph.writing import serialize
from opconform.matrix.on_demand import plans
from opconform.model.data import data_sets, tensors_of
from opconform.model.depth import Depth
from opconform.model.result import Verdict
from opconform.oracle.readings import hold_to, readings_taken
from planted_faults import FAULTS, GROUPS
from planted_node import Node

SEED, HELD_OUT_SEED = 0, 1
AGREEMENT = 0.95
MAX_FINDINGS = 2
RULE_TARGET = 0.9
CAUGHT_TARGETS = {"options": 1.0}
CAUGHT_TARGET = 0.9
"""For a group that has no target of its own."""
EVERY_GROUP = [*GROUPS, *power_graphs.GROUPS]


@dataclass(frozen=True)
class QuickRow:
    fault: str
    struck: int
    failures: int
    verdicts: str


@dataclass(frozen=True)
class Row:
    fault: str
    node_tests: bool
    struck: int
    failures: int
    right_rule: bool
    false_findings: int
    rules: str


sources = cache(load_sources)


def session_with(fault):
    os.environ["PLANTED_FAULT"] = fault
    return closing(open_session(parse("backend:planted_backend"), ResourceLimits()))


def nodes_of(case):
    """Each run's index and what the engine sees in it, on each set of data."""
    runs = [*range(len(case.runs)), *[len(case.runs) - 1] * bool(case.repeats)]
    for data in data_sets(case):
        earlier = []
        for run in runs:
            tensors = tensors_of(case, data, run)
            model = earlier[0].model if earlier else onnx.load_from_string(serialize(case, tensors))
            earlier.append(Node(model, tensors, earlier))
            yield run, earlier[-1]


def struck_runs(cases, names):
    """For each fault, the ids of the cases that it strikes, each with the runs concerned."""
    found = {name: {} for name in names}
    for case in cases:
        for run, node in nodes_of(case):
            for name in names:
                if FAULTS[name].strikes(node):
                    found[name].setdefault(case.id, set()).add(run)
    return found


def held(results):
    taken = readings_taken(results)
    return [hold_to(result, taken) for result in results], taken


class Baseline:
    """The cases of one operator and seed, where its faults strike, and the results without them.

    It keeps no tensors. If `is_quick`, it has only the cases that tell what is caught.
    """

    def __init__(self, names, seed, is_quick=False):
        op = FAULTS[names[0]].op
        self.cases = plans({op: sources()[op]}, Depth.STANDARD, seed)[op].cases
        self.struck = struck_runs(self.cases, names)
        if is_quick:
            struck = set().union(*self.struck.values())
            # The reading that a struck case is held to is the one that the other cases take.
            disputes = {name for c in self.cases if c.id in struck for name in c.disputes}
            self.cases = [c for c in self.cases if c.id in struck or disputes & set(c.disputes)]
        self.results = []
        if self.cases:
            with session_with("") as session:
                self.results = examine(self.cases, [session])
        self.passing = {r.case.id for r in held(self.results)[0] if r.verdict == Verdict.PASS}

    def with_fault(self, name, session):
        """Every result and the readings taken. Only the struck cases run again, but a fault that
        changes the engine's readings can make others fail too."""
        struck = [case for case in self.cases if case.id in self.struck[name]]
        again = {result.case.id: result for result in examine(struck, [session])}
        return held([again.get(result.case.id, result) for result in self.results])

    def new_failures(self, results):
        return [r for r in results if r.verdict.is_failure and r.case.id in self.passing]


@cache
def node_tests():
    with warnings.catch_warnings(action="ignore"):
        return [test for test in collect_testcases(None) if len(test.model.graph.node) == 1]


def passes_node_test(test, fault):
    os.environ["PLANTED_FAULT"] = fault
    inputs, expected = test.data_sets[0]
    try:
        actual = planted_backend.prepare(test.model).run(list(map(np.asarray, inputs)))
    except Exception:
        return False
    pairs = zip(actual, expected, strict=True)
    return all(a.shape == e.shape and np.allclose(a, e, test.rtol, test.atol) for a, e in pairs)


def caught_by_node_tests(name):
    own = [test for test in node_tests() if test.model.graph.node[0].op_type == FAULTS[name].op]
    return any(passes_node_test(test, "") and not passes_node_test(test, name) for test in own)


def takes_in(rules, features):
    return any(rule.holds(features) for rule in rules)


def rule_is_right(name, other, session, taken, rules, old_rules):
    """On the `other` seed, the rules take in the fault's failures and keep to its trigger."""
    if not 0 < len(rules) <= MAX_FINDINGS:
        return False
    struck = other.struck[name]
    clean = [case for case in other.cases if case.id in other.passing and not case.invalid]
    results = (hold_to(r, taken) for r in examine([c for c in clean if c.id in struck], [session]))
    failing = [r.case.features_at(r.judgement.run) for r in results if r.verdict.is_failure]
    found = [
        takes_in(rules, f) for f in failing if takes_in(rules, f) or not takes_in(old_rules, f)
    ]
    covered = [
        run in struck.get(case.id, ())
        for case in clean
        for run in range(len(case.runs))
        # No planted fault strikes an empty tensor, so a rule is not judged on those.
        if case.inputs_at(run)[0].size and takes_in(rules, case.features_at(run))
    ]
    recall, precision = sum(found) / max(1, len(found)), sum(covered) / max(1, len(covered))
    return min(recall, precision) >= AGREEMENT


def count_caught(name, baseline):
    struck, verdicts = baseline.struck[name], Counter()
    if struck:
        with session_with(name) as session:
            new = baseline.new_failures(baseline.with_fault(name, session)[0])
        verdicts.update(result.verdict for result in new if result.case.id in struck)
    shown = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    return QuickRow(name, len(struck), verdicts.total(), shown)


def measure(name, baseline, other):
    by_node_tests, ids = caught_by_node_tests(name), {case.id for case in baseline.cases}
    with session_with(name) as session:
        results, taken = baseline.with_fault(name, session)
        new = {result.case.id for result in baseline.new_failures(results)}
        caught = new & baseline.struck[name].keys()
        tester = CaseTester(sources()[FAULTS[name].op], SEED, session, taken, 600)
        tester.remember(results)
        rules, old_rules, false_findings = [], [], 0
        for cause in refine(tester, results).groups if new else ():
            own = {failure.case.id for failure in cause.failures} & ids
            # A finding that is mostly of failures without the fault is one of the engine's own.
            if len(own & new) * 2 < len(own):
                old_rules.append(cause.rule)
            elif own & caught and cause.rule not in rules and not cause.symptom.invalid:
                rules.append(cause.rule)
            false_findings += bool(own & new) and not own & caught
        right = rule_is_right(name, other, session, taken, rules, old_rules)
    struck, shown = len(baseline.struck[name]), "\n".join(map(str, rules))
    return Row(name, by_node_tests, struck, len(caught), right, false_findings, shown)


def measure_all(names, is_quick):
    """The faults of one operator."""
    baseline = Baseline(names, SEED, is_quick)
    if is_quick:
        return [count_caught(name, baseline) for name in names]
    other = Baseline(names, HELD_OUT_SEED)
    return [measure(name, baseline, other) for name in names]


def report(group, rows, is_quick):
    """Print a group's rows and its score, and return whether it meets its targets."""
    headers = [name.replace("_", " ") for name in vars(rows[0])]
    print(tabulate([vars(row).values() for row in rows], headers))
    caught = sum(row.failures > 0 for row in rows)
    is_met = caught >= CAUGHT_TARGETS.get(group, CAUGHT_TARGET) * len(rows)
    print(f"\n{group}: standard catches {caught} of {len(rows)} faults.")
    if not is_quick:
        right, false = sum(r.right_rule for r in rows), sum(r.false_findings for r in rows)
        print(f"{right} have the right rule, with {false} false findings.")
        print(f"ONNX's node tests catch {sum(row.node_tests for row in rows)}.")
        is_met = is_met and right >= RULE_TARGET * len(rows) and not false
    print()
    return is_met


def split_words(words):
    """A word is the name of a group, or else a part of a fault's name."""
    groups = [word for word in words if word in EVERY_GROUP] or EVERY_GROUP
    return groups, [word for word in words if word not in EVERY_GROUP] or [""]


def chosen_faults(words):
    groups, parts = split_words(words)
    return [n for n, f in FAULTS.items() if f.group in groups and any(p in n for p in parts)]


def score(names, is_quick):
    """Whether each group that has some of these faults meets its targets."""
    ops = list(dict.fromkeys(FAULTS[name].op for name in names))
    for seed in (SEED,) if is_quick else (SEED, HELD_OUT_SEED):
        plans({op: sources()[op] for op in ops}, Depth.STANDARD, seed)
    # Faults of one operator share its baseline. Resize is slow enough to be worth halving.
    tasks = [[name for name in names if FAULTS[name].op == op] for op in ops]
    tasks = [half for t in tasks for half in ([t[::2], t[1::2]] if len(t) > 10 else [t])]
    tasks.sort(key=lambda task: FAULTS[task[0]].op != "Resize")
    with ProcessPoolExecutor() as pool:
        measured = pool.map(partial(measure_all, is_quick=is_quick), tasks)
        found = {row.fault: row for rows in measured for row in rows}
    by_group = {}
    for name in names:
        by_group.setdefault(FAULTS[name].group, []).append(found[name])
    return [report(group, rows, is_quick) for group, rows in by_group.items()]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    groups = ", ".join(EVERY_GROUP)
    parser.add_argument("words", nargs="*", help=f"{groups}, or a part of a name")
    parser.add_argument("--caught", action="store_true", help="only count what is caught")
    arguments = parser.parse_args()
    words, is_quick = arguments.words, arguments.caught
    names, rewrites = chosen_faults(words), power_graphs.chosen_rewrites(*split_words(words))
    if not names and not rewrites:
        parser.error(f"no fault fits {' '.join(words)}. Groups: {groups}")
    met = score(names, is_quick) if names else []
    met += power_graphs.score(rewrites, is_quick) if rewrites else []
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
