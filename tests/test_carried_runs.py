"""Runs, repeats and large tensors in exports, in replay, in scripts and in words."""

import contextlib
import json
import shutil
import sys
from dataclasses import replace

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from conftest import Project
from opconform.engines.engine_name import parse
from opconform.engines.opening import open_session
from opconform.engines.session import ResourceLimits
from opconform.errors import InputError
from opconform.examine import stored
from opconform.examine.examine import examine
from opconform.generate import stored_cases
from opconform.generate.case_search import find_cases
from opconform.generate.coverage import UNKNOWN
from opconform.generate.plan import Plan
from opconform.graph.graph import Node, Value
from opconform.matrix import on_demand
from opconform.matrix.explain import explain
from opconform.matrix.export.cases import restored
from opconform.matrix.export.export_folder import read_case
from opconform.matrix.export.write import export
from opconform.matrix.options import RunOptions
from opconform.model import data
from opconform.model.case import Case, Run, identified
from opconform.model.data import Data, tensors_of
from opconform.model.depth import Depth
from opconform.model.outcome import Outcome
from opconform.model.result import Judgement, Result, Verdict
from opconform.scripts import literals, wording
from opconform.scripts.compact import compact, with_short_tuples
from opconform.scripts.script import failure_script
from opconform.store.folder import StoredRun
from opconform_reference import Node as ReferenceNode
from opconform_reference import evaluate
from scripts import installed, run_scripts
from test_export import RUNNER, judge
from test_graph_scripts import engine_of
from test_runs import BACKEND, LoggingBackend
from test_verdicts import StandIn, right

FEATURES = {"opset": 17, "dtype": "float32", "rank": 2, "axis": 0, "invalid": None}


def swept(node, *inputs, runs=({},), values=(), outputs=(("y", "float32", 2),), **fields):
    made = tuple(
        Run(sizes, values[n] if values else {}, {**FEATURES, "run": n + 1})
        for n, sizes in enumerate(runs)
    )
    ports = tuple(Value.of_rank(*port) for port in outputs)
    fields = {"swept": True, "features": made[0].features, "runs": made, **fields}
    return identified(Case(17, (node,), inputs, ports, **fields), {}).with_tier()


def rows(name="x", count=2, width=3, dtype="float32"):
    return Value(name, dtype, (count, width), data="mixed", symbolic=((0, "N"),))


def sizes(*counts):
    return [{"N": count} for count in counts]


NEG = Node("Neg", ("x",), ("y",), {})
GROWING = swept(NEG, rows(), runs=sizes(2, 50, 1, 1))
RACING = swept(NEG, Value("x", "float32", (2, 3), data="mixed"), repeats=3)
BOTH_KINDS = swept(NEG, rows(), runs=sizes(2, 4), swept=False)
SQUARE = swept(Node("Mul", ("x", "x"), ("y",), {}), rows(), runs=sizes(2, 3))
GATHER = swept(
    Node("Gather", ("x", "i"), ("y",), {}),
    rows(count=200),
    Value("i", "int64", (100,), values=tuple(range(100))),
    runs=sizes(200, 300),
    values=[{}, {"i": tuple(range(299, 199, -1))}],
)
CASES = [GROWING, RACING, BOTH_KINDS, SQUARE, GATHER]


@pytest.fixture(scope="module")
def exported(tmp_path_factory, sources):
    root, ops = tmp_path_factory.mktemp("runs") / "cases", dict.fromkeys(c.op for c in CASES)
    plans = {op: Plan([case for case in CASES if case.op == op], UNKNOWN) for op in ops}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(on_demand, "plans", lambda *what: plans)
        # The second export must know every file of the first for its own.
        for _ in range(2):
            options = RunOptions({op: sources[op] for op in ops}, [], Depth.SMOKE, jobs=1)
            export(options, root, lambda *done: None)
    return root


def folder_of(root, case):
    return root / "cases" / case.op / case.id


def test_an_export_has_one_open_model_and_a_data_set_for_each_run(exported):
    here = folder_of(exported, GROWING)
    (port,) = onnx.load(here / "model.onnx").graph.input
    assert port.type.tensor_type.shape.dim[0].dim_param == "N"
    inputs = [onnx.load_tensor(here / f"test_data_set_{n}/input_0.pb") for n in range(4)]
    assert [tensor.dims[0] for tensor in inputs] == [2, 50, 1, 1] and inputs[2] != inputs[3]
    record = json.loads((here / "case.json").read_text())
    assert [run["sizes"] for run in record["runs"]] == sizes(2, 50, 1, 1)
    assert json.loads((exported / "export.json").read_text())["format"] == 2
    assert {p.name[:-8] for p in here.parent.glob("*-general")} == {BOTH_KINDS.id}
    assert len(list(folder_of(exported, SQUARE).glob("*/input_*"))) == 2


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_a_case_comes_back_with_the_data_of_every_run(exported, case, monkeypatch):
    def every(case, kinds=data.data_sets(case)):  # noqa: B008 - those of the exported case.
        made = (tensors_of(case, kind, run) for kind in kinds for run in range(len(case.runs)))
        return [{name: array.tolist() for name, array in own.items()} for own in made]

    read, before = read_case(exported, case.op, case.id), every(case)
    assert restored(read, case) == case
    assert restored(read, None).inputs[0].data == "mixed"
    make_data = data.make_data
    monkeypatch.setattr(data, "make_data", lambda *how: make_data(*how[:3], "other", how[4]))
    back = Case.from_json(json.loads(json.dumps(restored(read, None).to_json())))
    assert (every(back), back.repeats) == (before, case.repeats)


def test_runs_that_do_not_fit_the_files_are_damage(exported, tmp_path):
    root = shutil.copytree(exported, tmp_path / "copy")
    path = folder_of(root, GROWING) / "case.json"
    record = json.loads(path.read_text())
    for change, cause in [
        ({"runs": record["runs"][:2]}, "its runs are not its data sets"),
        ({"runs": [{"sizes": {}}] * 4}, "it lacks the size"),
        ({"runs": record["runs"][::-1]}, r"input_0\.pb: damaged"),
        ({"repeats": -1}, "repeats"),
    ]:
        path.write_text(json.dumps({**record, **change}))
        with pytest.raises(InputError, match=cause):
            read_case(root, "Neg", GROWING.id)
    with pytest.raises(InputError, match="'repeats' must be a whole number"):
        stored_cases.load(find_cases([path.parent]).cases[0])


def spoil(path):
    array = numpy_helper.to_array(onnx.load_tensor(path))
    onnx.save_tensor(numpy_helper.from_array(array + 1), path)


def test_judge_names_the_run_and_sees_a_repeat(exported, project):
    root, out = shutil.copytree(exported, project.folder / "copy"), project.folder / "out"
    assert project.python(RUNNER, root).returncode == 0
    spoil(folder_of(root, GROWING) / "test_data_set_1/actual_0.pb")
    (folder_of(root, GROWING) / "test_data_set_0/actual_0.pb").unlink()
    spoil(folder_of(root, RACING) / "test_data_set_0/repeat_2/actual_0.pb")
    (folder_of(root, SQUARE) / "test_data_set_1/actual_0.pb").unlink()
    (folder_of(root, SQUARE) / "error.txt").write_text("the size has changed")
    judge(root, out, specs=RUNNER.with_name("released") / "specs")
    results = {result.case: result for result in StoredRun.open(out).results()}
    assert [(r.verdict, r.run, r.flaky) for r in (results[case.id] for case in CASES)] == [
        ("wrong_value", 1, False),
        ("wrong_value", 0, True),
        ("pass", 0, False),
        ("refused", 1, False),
        ("pass", 0, False),
    ]
    told = " ".join(explain(GROWING.id, out).split())
    assert "run 2 of 4 with N=50" in told and "declares x as (N, 3)" in told
    assert "first made run 1 with N=2" in told and "150 of 150 values differ" in told
    script = out / f"repro/{results[GROWING.id].finding}.py"
    late = RUNNER.read_text().replace(
        "port.type, value)", "port.type, value + (source != runs[0]))"
    )
    runners = RUNNER, project.write("late.py", late)
    assert [project.python(script, sys.executable, r).returncode for r in runners] == [0, 1]


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    folder = tmp_path_factory.mktemp("replay")
    Project(folder).write("logging_backend.py", BACKEND)
    with contextlib.chdir(folder):
        session = open_session(parse("backend:logging_backend"), ResourceLimits())
        yield LoggingBackend(folder, session)
    session.close()


@pytest.mark.parametrize(
    ("case", "fault", "found", "log"),
    [
        (GROWING, "", ("pass", 0, False), "prepare 2 50 1 1"),
        (GROWING, "y[sizes[0]:] = 0", ("wrong_value", 1, False), "prepare 2 50 1 1 prepare 2 50"),
        (GROWING, "assert run != 1", ("refused", 1, False), "prepare 2 50 prepare 1 1"),
        (RACING, "y += run == 2", ("wrong_value", 0, True), "prepare 2 2 2 2"),
    ],
)
def test_replay_makes_the_runs_on_one_model(exported, backend, tmp_path, case, fault, found, log):
    here = shutil.copytree(folder_of(exported, case), tmp_path / "case")
    if not case.repeats:
        (here / "case.json").write_text("a file of the user's own")
    (backend.folder / "fault").write_text(fault)
    (backend.folder / "log").write_text("")
    (result,) = stored.replay(stored_cases.load(find_cases([here]).cases[0]), [backend.session])
    assert (result.verdict, result.judgement.run, result.flaky) == found
    assert backend.log.startswith(log)
    assert result.judgement.detail.endswith("(in run 2 of 4)") == bool(found[1])


def test_only_data_sets_that_need_no_order_may_get_a_model_each(exported):
    lacking = Outcome(verdict=Verdict.NOT_RUN, message="the adapter cannot keep its model")
    session = StandIn(lambda call: lacking if call.run else right(call))
    case = stored_cases.load(find_cases([folder_of(exported, GROWING)]).cases[0])
    both = case, replace(case, states_runs=False)
    assert [stored.replay(own, [session])[0].verdict for own in both] == ["not_run", "pass"]


@pytest.mark.parametrize(
    ("values", "most"),
    [
        (np.arange(20000).reshape(-1, 1) % 4, 90),
        (np.arange(70000, 0, -7, dtype="int32"), 60),
        (np.arange(5000) * 37 % 50257, 400),
        (np.random.default_rng(0).integers(-32768, 32768, 300), 950),
        (np.array([2**64 - 1, 2**63, 1] * 50 + [5], "uint64"), 600),
        (np.array([-(2**63), 2**61] * 200 + [0, 0, 1]), 600),
        (np.float32([np.nan, -0.0, 0.0, 0.7] * 500), 90),
        (np.arange(999) % 500 == 0, 200),
    ],
)
def test_given_values_are_written_shortly_and_exactly(values, most):
    text, names = compact(values), {}
    exec(f"import base64, zlib, numpy as np\nmade = {text}", names)
    assert stored_cases.is_same(names["made"], values) and len(text) <= most


def test_a_long_tuple_in_an_adapters_line_keeps_its_numbers():
    scales, mixed = (0.5, 1e-05, -0.0) * 700, (1, 0.5) * 200
    line = with_short_tuples(f"[{scales}, {tuple(range(900))}, {mixed}, max{tuple(range(300))}]")
    assert repr(eval(line)) == repr([scales, tuple(range(900)), mixed, 299]) and len(line) < 3500


def script_for(label, case, fault):
    """`fault` changes the first output of each call in place."""

    def answer(call):
        outputs = [output.copy() for output in right(call).outputs]
        fault(outputs[0], call.run)
        return Outcome(outputs)

    (result,) = examine([case], [StandIn(answer)])
    assert result.verdict == Verdict.WRONG_VALUE
    return failure_script(result, engine_of(label), "title", ResourceLimits())


def statuses(project, label, pairs):
    """Of each script, on the right engine and then with its fault."""
    texts = []
    for source, fault in pairs:
        assert len(source) < (14000 if label == "litert" else 8000)
        spoiled = source.replace('print("actual:  "', 'actual = spoil(actual); print("actual:  "')
        head = f"calls = []\ndef spoil(y):\n    calls.append(y := y.copy()); {fault}; return y\n"
        texts += [source, head + spoiled]
    paths = [project.write(f"script{n}.py", text) for n, text in enumerate(texts)]
    ran = run_scripts(label, paths, project.folder)
    assert [out for _, out in ran if "Traceback" in out or len(out.partition("\n")[0]) > 500] == []
    return [status for status, _ in ran]


def last_cell(y, run):
    y.flat[-1] += run


@pytest.mark.parametrize(
    "label", ["torch", "onnxruntime", pytest.param("litert", marks=pytest.mark.engines)]
)
def test_the_script_of_a_million_elements_is_short_and_tells(project, label):
    installed(label)
    bias = Value("b", "float32", (1000,), True, "mixed")
    add = swept(Node("Add", ("x", "b"), ("y",), {}), rows(width=1000), bias, runs=sizes(2, 1000, 3))
    picked = np.random.default_rng(0).integers(0, 200, 100).tolist()
    gather = replace(GATHER, runs=(GATHER.runs[0], replace(GATHER.runs[1], values={"i": picked})))
    cases = [add, SQUARE, gather]
    if label == "torch":
        x = rows(width=100, dtype="bfloat16")
        cases.append(swept(NEG, x, runs=sizes(2, 100), outputs=[("y", "bfloat16", 2)]))
    sources = [script_for(label, case, last_cell) for case in cases]
    assert "# run 2 of 3 with N=1000" in sources[0] and "run 3" not in sources[0]
    assert statuses(project, label, [(s, "y.flat[-1] += 1") for s in sources]) == [0, 1] * len(
        cases
    )


def test_scripts_of_a_race_of_signed_zeros_and_of_any_order(project):
    def second_cell(y, run):
        y.flat[1] += 1

    def plain_zero(y, run):
        y.flat[-1] = 0

    race = swept(NEG, Value("x", "float32", (100, 30), data="mixed"), repeats=3)
    ceil = Node("Ceil", ("x",), ("y",), {})
    zeros = swept(ceil, Value("x", "float32", (100, 30), values=(-0.0,) * 3000))
    top = swept(
        Node("TopK", ("x", "k"), ("y", "i"), {"sorted": 0}),
        Value("x", "float32", (1, 3000), values=tuple(map(float, range(3000)))[:40] * 75),
        Value("k", "int64", (1,), True, values=(1500,)),
        outputs=[("y", "float32", 2), ("i", "int64", 2)],
    )
    racing = script_for("onnxruntime", race, second_cell)
    assert racing.index("InferenceSession") < racing.index("for _ in range(8)")
    pairs = [
        (racing, "y.flat[2000] += len(calls) == 6"),
        (script_for("onnxruntime", zeros, plain_zero), "y.flat[-1] = 0"),
        (script_for("onnxruntime", top, plain_zero), "y.flat[-1] = 0"),
    ]
    assert statuses(project, "onnxruntime", pairs) == [0, 1] * 3


def test_a_large_case_in_words_shows_no_large_tensor():
    judgement = Judgement(Verdict.WRONG_VALUE, "1 of 300 differ", {}, Data.GENERAL, 0, (1,), run=1)
    judgement = replace(judgement, actual=np.ones((100, 3)))
    text = wording.example_text(
        wording.example_of(Result(replace(GATHER, repeats=4), "", judgement))
    )
    assert " ".join(text.split()) == (
        "Gather() at opset 17, run 2 of 2 with N=300 The model leaves sizes open: it declares x as "
        "(N, 3). The same prepared model first made run 1 with N=200. This run is made 5 times on "
        "the same data. x: float32 (300, 3), data mixed "
        "i: int64 (100,) = [299, 298, 297, 296, ...] "
        "expected: float32 (100, 3) actual: 1 of 300 differ"
    )
    large = Result(swept(NEG, rows(count=900)), "", replace(judgement, run=0, actual=None))
    assert wording.example_of(large).actual == judgement.detail
    assert len(wording.call_text("Constant", 17, {"value_ints": list(range(9999))})) < 100


def test_a_script_tells_an_answer_that_is_only_just_beyond_its_bound():
    (reading,) = evaluate(ReferenceNode("ReduceSum", 13), [np.full(12000, 0.7, np.float32)])
    (output,) = reading.outputs
    gap = 1.0001 * output.limits.bound.item()
    expected, atol = (eval(text) for text in literals.expected(output, (), gap, stacked=False))
    assert np.allclose(output.value + 0.999 * gap, expected, rtol=0, atol=atol)
    assert not np.allclose(output.value + gap, expected, rtol=0, atol=atol)
