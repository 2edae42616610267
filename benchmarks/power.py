"""How many planted faults `standard` catches, beside ONNX's node tests.

    python benchmarks/power.py [PART_OF_A_NAME...]

`docs/measurements.md` defines each column. Exits with 1 if a target is missed.
"""

import os
import sys
import warnings
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache

import numpy as np
import onnx
from onnx.backend.test.case.node import collect_testcases
from tabulate import tabulate

import planted_backend
from opconform.engines.engine_name import parse
from opconform.engines.opening import open_session
from opconform.engines.session import ResourceLimits
from opconform.examine.examine import examine
from opconform.explain.case_tester import CaseTester
from opconform.explain.refine import refine
from opconform.generate.sources import load_sources
from opconform.graph.writing import serialize
from opconform.matrix.on_demand import plans
from opconform.model.case import Depth
from opconform.model.data import Data, tensors_of
from opconform.model.result import Verdict
from opconform.oracle.readings import hold_to, readings_taken
from planted_faults import FAULTS
from planted_node import Node

SEED, HELD_OUT_SEED = 0, 1
AGREEMENT = 0.95
MAX_FINDINGS = 2
RULE_TARGET = 0.9


@dataclass(frozen=True)
class Row:
    fault: str
    by_node_tests: bool
    failures: int
    right_rule: bool
    false_findings: int
    rules: str


@cache
def cases(op, seed):
    return plans({op: sources()[op]}, Depth.STANDARD, seed)[op].cases


sources = cache(load_sources)


def session_with(fault):
    os.environ["PLANTED_FAULT"] = fault
    return open_session(parse("backend:planted_backend"), ResourceLimits())


def judged(session, chosen, taken=None):
    results = examine(chosen, [session])
    taken = readings_taken(results) if taken is None else taken
    return [hold_to(result, taken) for result in results], taken


@cache
def unchanged(op, seed):
    """The verdicts of the engine without a fault, and its readings."""
    session = session_with("")
    results, taken = judged(session, cases(op, seed))
    session.close()
    return {result.case.id: result.verdict for result in results}, taken


@cache
def nodes(op, seed):
    found = {}
    for case in cases(op, seed):
        tensors = tensors_of(case, Data.GENERAL)
        found[case.id] = Node(onnx.load_from_string(serialize(case, tensors)), tensors)
    return found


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


def rule_is_right(name, session, taken, rules, old_rules):
    """On cases of another seed, the rules take in the fault's failures and keep to its trigger."""
    fault = FAULTS[name]
    before, _ = unchanged(fault.op, HELD_OUT_SEED)
    clean = [
        c for c in cases(fault.op, HELD_OUT_SEED) if before[c.id] == Verdict.PASS and not c.invalid
    ]
    # No planted fault strikes an empty tensor, so a rule is not judged on those.
    clean = [case for case in clean if case.inputs[0].size]
    struck = [case for case in clean if fault.strikes(nodes(fault.op, HELD_OUT_SEED)[case.id])]
    failing = {r.case.id for r in judged(session, struck, taken)[0] if r.verdict.is_failure}
    covered = {case.id for case in clean if any(rule.holds(case.features) for rule in rules)}
    failing -= {c.id for c in struck if any(r.holds(c.features) for r in old_rules)} - covered
    recall = len(failing & covered) / max(1, len(failing))
    precision = len(covered & {case.id for case in struck}) / max(1, len(covered))
    return 0 < len(rules) <= MAX_FINDINGS and min(recall, precision) >= AGREEMENT


def measure(name):
    fault = FAULTS[name]
    before, _ = unchanged(fault.op, SEED)
    unchanged(fault.op, HELD_OUT_SEED)
    by_node_tests = caught_by_node_tests(name)
    session = session_with(name)
    results, taken = judged(session, cases(fault.op, SEED))
    new = {r.case.id for r in results if r.verdict.is_failure and before[r.case.id] == Verdict.PASS}
    struck = {case for case in new if fault.strikes(nodes(fault.op, SEED)[case])}
    tester = CaseTester(sources()[fault.op], SEED, session, taken, 600)
    tester.remember(results)
    rules, old_rules, false_findings = [], [], 0
    for cause in refine(tester, results).causes:
        own = {failure.case.id for failure in cause.failures} & before.keys()
        # A finding that is mostly of failures without the fault is one of the engine's own.
        if len(own & new) * 2 < len(own):
            old_rules.append(cause.rule)
        elif own & struck and cause.rule not in rules and not cause.symptom.invalid:
            rules.append(cause.rule)
        false_findings += bool(own & new) and not own & struck
    right = rule_is_right(name, session, taken, rules, old_rules)
    session.close()
    return Row(name, by_node_tests, len(struck), right, false_findings, "\n".join(map(str, rules)))


def measure_all(names):
    return [measure(name) for name in names]


def main(parts):
    names = [name for name in FAULTS if not parts or any(part in name for part in parts)]
    ops = list(dict.fromkeys(FAULTS[name].op for name in names))
    for seed in (SEED, HELD_OUT_SEED):
        plans({op: sources()[op] for op in ops}, Depth.STANDARD, seed)
    # Faults of one operator share its baseline. Resize is slow enough to be worth halving.
    groups = [[name for name in names if FAULTS[name].op == op] for op in ops]
    groups = [half for g in groups for half in ([g[::2], g[1::2]] if len(g) > 10 else [g])]
    groups.sort(key=lambda group: FAULTS[group[0]].op != "Resize")
    with ProcessPoolExecutor() as pool:
        found = {row.fault: row for rows in pool.map(measure_all, groups) for row in rows}
    rows = [found[name] for name in names]
    headers = ["fault", "node tests", "failures", "right rule", "false findings", "rules"]
    print(tabulate([vars(row).values() for row in rows], headers))
    caught, right = sum(row.failures > 0 for row in rows), sum(row.right_rule for row in rows)
    false = sum(row.false_findings for row in rows)
    print(f"\n{len(rows)} faults. ONNX's node tests catch {sum(r.by_node_tests for r in rows)}.")
    print(f"standard catches {caught}, {right} with the right rule, with {false} false findings.")
    return int(caught < len(rows) or right < RULE_TARGET * len(rows) or false > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
