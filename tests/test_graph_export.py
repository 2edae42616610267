"""`export --graphs`, and `judge` on what an engine with a faulty rewrite wrote back."""

import json
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from graph_patterns import NAMED, write_patterns
from opconform.errors import InputError
from opconform.generate.graphs.parts import identified
from opconform.generate.graphs.selection import Graphs
from opconform.graph.graph import Node, Value
from opconform.matrix.export import judge as judge_export
from opconform.matrix.export.case_files import case_files
from opconform.matrix.export.graph_groups import groups
from opconform.model import data
from opconform.model.case import Case
from opconform.model.depth import Depth
from opconform.model.graph_selection import GraphSelection
from opconform.model.result import Judgement, Result, Verdict
from opconform.store import folder
from opconform.store.folder import StoredRun
from opconform.store.records import ExportRecord

RUNNER = Path(__file__).with_name("folder_runner.py")
CHOSEN = (*NAMED, "--specs", "specs", "--count", 40, "--seed", 3, "--jobs", 1)


@pytest.fixture(scope="module")
def answered(shared_project):
    write_patterns(shared_project)
    shared_project.opconform("export", "--op", "graphs", *CHOSEN, "--out", "cases")
    assert shared_project.python(RUNNER, "--no-relu", "cases").returncode == 0
    return shared_project.folder / "cases"


def judge(exported, out, ops=()):
    engine = judge_export.recorded_engine("mine", "1.0", exported, None)
    read = judge_export.read_export(engine, ops, None, 1, lambda *progress: None)
    judge_export.judge(read, out, lambda *progress: None)
    return read, {result.case: result for result in StoredRun.open(out).results()}


def test_the_graphs_are_those_of_the_command_and_can_be_replayed(shared_project, answered):
    asked = GraphSelection(count=40, rewrites=NAMED[1::2])
    ids = [case.id for case in Graphs(asked, answered.with_name("specs")).cases(Depth.STANDARD, 3)]
    assert json.loads((answered / "export.json").read_text())["operators"]["graphs"]["cases"] == ids
    assert len(ids) == 40 and all((answered / "cases/graphs" / name).is_dir() for name in ids)
    shared_project.opconform("replay", "cases", "--engine=reference", "--out=out", "--jobs=1")
    results = shared_project.results()
    assert len(results) >= 40 and {result["verdict"] for result in results} == {"pass"}


def test_a_reader_of_operators_alone_refuses_the_export(answered):
    with pytest.raises(InputError, match="format 3 needs a newer opconform"):
        folder.read_record(answered / "export.json", ExportRecord, 2)


def test_a_faulty_rewrite_is_one_finding_that_claims_nothing_of_its_nodes(shared_project, answered):
    done = shared_project.opconform("judge", "cases", "--out=judged", "--jobs=1")
    (finding,) = shared_project.findings("judged")
    failures = [r for r in shared_project.results("judged") if r["verdict"] != "pass"]
    assert (finding["op"], finding["failures"]) == ("Sub+Relu", len(failures))
    assert len({r["op"] for r in failures}) > 1
    assert all("Sub>Relu" in r["features"]["pairs"] for r in failures)
    pages = shared_project.snapshot("judged").values()
    assert not any(b"right alone" in text for text in (*pages, done.stdout.encode()))
    script = ("judged/" + finding["script"], sys.executable, RUNNER)
    assert shared_project.python(*script, "--no-relu").returncode == 1


def test_other_recipes_change_no_verdict_and_an_operator_can_be_chosen(
    answered, tmp_path, monkeypatch
):
    before = judge(answered, tmp_path / "before")[1]
    make_data = data.make_data
    monkeypatch.setattr(data, "make_data", lambda *how: make_data(*how[:3], 1, how[4]))
    after = judge(answered, tmp_path / "after", ["sub"])[1]
    with_sub = {case: r.verdict for case, r in before.items() if "Sub" in r.op.split("+")}
    assert {case: result.verdict for case, result in after.items()} == with_sub
    assert len(with_sub) < len(before) and {"pass", "wrong_value"} <= set(with_sub.values())


def test_a_missing_folder_and_a_damaged_one_are_named(answered, tmp_path):
    root = shutil.copytree(answered, tmp_path / "cases")
    gone, changed = sorted(p for p in root.glob("cases/graphs/*") if "-general" not in p.name)[:2]
    shutil.rmtree(gone)
    read, results = judge(root, tmp_path / "out")
    assert len(results) == 39 and next(read.remarks).startswith(f"{gone}: the folder is missing")
    model = onnx.load(changed / "model.onnx")
    model.graph.node[-1].op_type = "Cos"
    onnx.save(model, changed / "model.onnx")
    with pytest.raises(InputError, match=rf"{changed.name}/model.onnx: damaged \(not the graph"):
        judge(root, tmp_path / "out")


def test_a_count_needs_graphs(project):
    assert "Add --graphs" in project.opconform("export", "--count", 5, status=2).stderr


def chain(*ops, x=(1.0,)):
    nodes = tuple(Node(op, (f"t{n}",), (f"t{n + 1}",), {}) for n, op in enumerate(ops))
    inputs = (Value("t0", "float32", (len(x),), values=x),)
    case = Case(19, nodes, inputs, (Value.of_rank(f"t{len(ops)}", "float32", 1),), swept=True)
    return identified(case, "random")


def test_an_element_that_rounding_can_tip_has_an_infinite_bound():
    case = chain("Log", "Exp", "Floor", x=(3.0, 2.5, 3.5))
    (raw,) = (raw for path, raw in case_files(case) if path.name == "bound_0.pb")
    bounds = numpy_helper.to_array(onnx.load_tensor_from_string(raw))
    assert np.isinf(bounds).tolist() == [True, False, False]


def test_a_pattern_name_cannot_leave_the_folder():
    case = chain("Abs", "Neg")
    paths = [path for path, _ in case_files(replace(case, id="graphs-/../../up"))]
    assert paths and not any(".." in path.parts for path in paths)


def test_failures_are_grouped_by_what_the_passing_graphs_lack():
    def results(verdict, *graphs):
        return [Result(chain(*ops.split()), "e", Judgement(verdict)) for ops in graphs]

    wrong = results(Verdict.WRONG_VALUE, "Abs Sin Exp", "Neg Sin", "Abs Cos Tan", "Cos Tan Neg Exp")
    right = results(Verdict.PASS, "Abs Neg Exp", "Tan Cos", "Cos Abs Tan", "Exp Abs Neg")
    crashed = results(Verdict.CRASH, "Sin Abs")
    found = sorted([r.case.op for r in group] for group in groups([*wrong, *right, *crashed]))
    assert found == [["Abs+Cos+Tan", "Cos+Tan+Neg+Exp"], ["Neg+Sin", "Abs+Sin+Exp"], ["Sin+Abs"]]
