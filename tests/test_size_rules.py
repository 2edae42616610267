"""Rules about sizes and runs, on made-up features."""

import random
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from pydantic import TypeAdapter

from opconform.errors import InputError
from opconform.explain import investigate
from opconform.explain.failure_groups import group_failures
from opconform.explain.rules import learn
from opconform.explain.size_conditions import rounded, sizes_to_try
from opconform.generate.coverage import UNKNOWN
from opconform.generate.plan import Plan
from opconform.graph.graph import Node, Value
from opconform.matrix import expect_unsupported, stored_columns
from opconform.matrix.column import Column, OperatorRun
from opconform.matrix.pages.operator_page import _option_rows
from opconform.model.case import Case, Run
from opconform.model.finding import Condition, Rule, Tally
from opconform.model.result import Engine, Judgement, Result, Verdict
from opconform.spec import expression
from opconform.spec.yaml_file import Place
from opconform.store.finding_wording import headline
from opconform.store.records import FindingRecord, result_record
from opconform.store.rule_wording import in_words

SIZES = {"rows": "rows", "terms": "terms in each sum"}
LADDER = [*range(10), 15, 16, 17, 31, 33, 47, 49, 54, 63, 65, 66, 96, 97, 129, 255, 257, 515]
LADDER += [64, 1026, 1031, 4099, 32771]
ENGINE = Engine("made_up", "made_up", "1", {}, True)
PLACE = Place(Path("rules"), 1)


def made_up_cases(count=900):
    chance = random.Random(0)

    def size():
        return chance.choice(LADDER if chance.random() < 0.4 else range(1, 7))

    for number in range(count):
        first = {
            "dtype": chance.choice(["float32", "float16", "int8"]),
            "bias": chance.random() < 0.5,
            "rows": size(),
            "terms": size() if chance.random() < 0.9 else None,
            "run": 1,
            "resized": None,
            "open_sizes": number % 8 == 0,
        }
        runs = [first]
        for run in (2, 3) if number % 4 == 0 else ():
            before = runs[-1]["rows"]
            rows = size() if first["open_sizes"] else before
            resized = None if rows == before else "larger" if rows > before else "smaller"
            runs.append({**first, "rows": rows, "run": run, "resized": resized})
        yield Case(
            13,
            (Node("MatMul", ("x", "x"), ("y",), {}),),
            (Value("x", first["dtype"], (2, 2)),),
            (Value.of_rank("y", first["dtype"], 2),),
            id=str(number),
            features=first,
            runs=tuple(Run(features=run) for run in runs) if runs[1:] else (Run(),),
        )


CASES = list(made_up_cases())


def results_for(trigger, verdict=Verdict.WRONG_VALUE, cases=CASES):
    fails = expression.parse(trigger, PLACE).holds

    def judged(case):
        failing = [run for run in range(len(case.runs)) if fails(case.features_at(run))]
        return Judgement(verdict, run=failing[0]) if failing else Judgement(Verdict.PASS)

    return [Result(case, ENGINE.label, judged(case)) for case in cases]


@pytest.mark.parametrize(
    ("trigger", "name", "words"),
    [
        ("rows > 48", "rows_over_48", "with more than 48 rows"),
        ("terms >= 16", "terms_from_16", "with at least 16 terms in each sum"),
        (
            "rows > 48 and rows % 6 != 0",
            "rows_over_48_rows_not_multiple_of_6",
            "with more than 48 rows, and not a multiple of 6",
        ),
        (
            "rows > 32 and terms > 64",
            "rows_over_32_terms_over_64",
            "with more than 32 rows, with more than 64 terms in each sum",
        ),
        (
            "dtype == 'int8' and terms > 256",
            "int8_terms_over_256",
            "with more than 256 terms in each sum, when dtype == 'int8'",
        ),
        (
            "rows > 16 and rows <= 64",
            "rows_over_16_rows_to_64",
            "with more than 16 and at most 64 rows",
        ),
        (
            "terms % 4 == 1",
            "terms_1_past_multiple_of_4",
            "where the number of terms in each sum is 1 more than a multiple of 4",
        ),
        ("rows == 0", "rows_0", "with no rows"),
        ("bias and rows == 1", "bias_rows_1", "where the number of rows is 1, when bias"),
        ("run == 2", "run_2", "only on the second run"),
        (
            "rows > 8 and run >= 2",
            "rows_over_8_run_from_2",
            "with more than 8 rows, from the second run on",
        ),
        ("resized == 'smaller'", "smaller", "at a smaller size than in the run before"),
        ("resized", "resized", "after a run at another size"),
        (
            "run >= 2 and not resized",
            "run_from_2_not_resized",
            "from the second run on, with no change of size from a run before",
        ),
        ("open_sizes", "open_sizes", "with open sizes in the model"),
        ("dtype == 'int8' and bias", "int8_bias", ""),
    ],
)
def test_a_planted_trigger_gets_its_rule_its_name_and_its_words(trigger, name, words):
    (cause,) = group_failures(results_for(trigger), sizes=SIZES)
    assert (str(cause.rule), cause.exceptions) == (trigger, 0)
    assert (
        investigate.finding_key("MatMul", cause.symptom, cause.rule, set())
        == f"matmul_wrong_{name}"
    )
    assert in_words(cause.rule, SIZES) == words
    stored = TypeAdapter(tuple[Condition, ...])
    restored = Rule(stored.validate_json(stored.dump_json(cause.rule.conditions)))
    written = expression.parse(str(restored), PLACE)
    for features in [{}, *(case.features for case in CASES[:200])]:
        assert written.holds(features) == restored.holds(features) == cause.rule.holds(features)


def test_a_small_fault_and_a_large_one_get_a_rule_each():
    causes = group_failures(results_for("(dtype == 'int8' and bias) or rows > 1024"), sizes=SIZES)
    assert {str(cause.rule) for cause in causes} == {"dtype == 'int8' and bias", "rows > 1024"}


def test_a_size_takes_no_rule_that_options_give_as_well():
    cases = [
        {"a": a, "b": b, "c": c, "rows": 9 if a and b and c else 3}
        for a in (0, 1)
        for b in (0, 1)
        for c in (0, 1)
    ] * 5
    failures, passes = ([c for c in cases if c["rows"] == rows] for rows in (9, 3))
    assert list(map(str, learn(failures, passes, SIZES))) == ["a and b and c"]


def test_noise_gets_no_rule_about_sizes():
    chance = random.Random(1)
    verdicts = [(c.features, c.features["bias"] and chance.random() < 0.5) for c in CASES]
    failures, passes = ([f for f, bad in verdicts if bad == side] for side in (True, False))
    assert list(map(str, learn(failures, passes, SIZES))) == ["bias"]


@pytest.mark.parametrize(
    ("relation", "low", "high", "text"),
    [
        (">=", 47, 49, "n > 48"),
        (">=", 515, 1031, "n > 1024"),
        (">=", 255, 256, "n > 255"),
        (">=", 49, 64, "n >= 64"),
        (">=", 0, 3, "n > 0"),
        (">=", 1, 2, "n > 1"),
        ("<=", 9, 15, "n <= 12"),
        ("<=", 15, 16, "n <= 15"),
    ],
)
def test_the_roundest_threshold_in_a_gap_is_chosen(relation, low, high, text):
    assert str(rounded(Condition("n", relation, high), low, high)) == text


@pytest.mark.parametrize(
    "trigger", ["rows > 1000", "rows >= 768", "rows <= 100", "rows > 200 and rows % 8 != 0"]
)
def test_trying_the_suggested_sizes_leads_to_the_true_rule(trigger):
    fails = expression.parse(trigger, PLACE).holds
    cases = [{"rows": rows} for rows in [*LADDER, 512, 2048, 4096]] * 6
    for _ in range(5):
        failures, passes = ([c for c in cases if fails(c) == side] for side in (True, False))
        (rule,) = learn(failures, passes, SIZES)
        sizes = [n for c in rule.conditions for n in sizes_to_try(rule, c, failures, passes)]
        assert not any({"rows": rows} in cases for rows in sizes)
        cases += [{"rows": rows} for rows in sizes] * 6
    assert str(rule) == trigger


def test_only_a_rule_forgives_a_missing_size():
    rule = expression.parse("rows > 48 or bias", PLACE)
    assert rule.holds({"rows": None, "bias": True})
    with pytest.raises(InputError, match="cannot evaluate"):
        rule({"rows": None, "bias": True})
    with pytest.raises(InputError, match="cannot evaluate"):
        rule.holds({"rows": "many", "bias": None})


def test_the_runs_before_a_failure_count_as_passes():
    results = results_for("run == 3", cases=CASES[:40])
    (cause,) = group_failures(results, sizes=SIZES)
    assert investigate._tally(cause, [cause], results) == Tally(10, 10, 0, 50)


@pytest.mark.parametrize(
    "trigger", ["open_sizes", "dtype == 'int8' and open_sizes", "rows > 4096", "resized"]
)
def test_what_an_engine_lacks_gets_one_short_rule(trigger):
    records = [result_record(r, ENGINE) for r in results_for(trigger, Verdict.UNSUPPORTED)]
    assert expect_unsupported.changes([], records, SIZES) == ([], [trigger])


def test_a_page_has_a_row_for_each_range_of_sizes_and_for_each_run():
    source = SimpleNamespace(
        name="MatMul", feature_names=["rows", "run"], size_features=SIZES, glossary={}
    )
    column = Column(ENGINE, results_for("run == 2"), [])
    operator = OperatorRun(source, Plan(CASES, UNKNOWN), [column])
    rows = list(_option_rows(operator, {}))
    ranges = ["0", "1", "2 to 16", "17 to 255", "256 to 4,095", "4,096 or more"]
    assert [row[1] for row in rows[:6]] == ranges
    assert [row[1:] for row in rows[6:]] == [["1", "✅ 900/900"], ["2", "❌ 0/225"], ["3", ""]]
    record = stored_columns.column_record(operator, column)
    restored = stored_columns.restored(record, operator.plan, ENGINE, [])
    assert list(_option_rows(replace(operator, columns=[restored]), {})) == rows


def test_a_stored_finding_keeps_its_headline_and_a_new_one_uses_its_words():
    path = next((Path(__file__).parent / "released").rglob("findings.json"))
    records = TypeAdapter(list[FindingRecord]).validate_json(path.read_text())
    old = next(r for r in records if r.exact and r.when != "true" and not r.invalid)
    assert headline(old).endswith(f" whenever {old.when}")
    new = old.model_copy(update={"in_words": "only on the second run"})
    assert headline(new) == headline(old).replace(f"whenever {old.when}", "only on the second run")
    assert headline(new.model_copy(update={"exact": False})) == f"{headline(new)} (in some cases)"
