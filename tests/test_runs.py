"""Several runs of a case on one prepared model."""

import contextlib
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

import scripts
from conftest import Project
from opconform.engines.engine_name import parse
from opconform.engines.opening import open_session
from opconform.engines.session import UNREPEATED, ResourceLimits
from opconform.examine import flaky
from opconform.examine.examine import examine
from opconform.graph.graph import Node, Value
from opconform.model import result_text
from opconform.model.case import Case, Run, identified
from opconform.model.result import Verdict
from opconform_engines.adapter import Reply, Request
from opconform_engines.prepared_models import PreparedModels
from test_verdicts import StandIn, one_node, right, wrong

BACKEND = """
    import os, random, time
    from pathlib import Path
    import numpy as np

    chance = random.Random(1)

    def log(word):
        with open("log", "a") as file:
            print(word, file=file)

    class prepare:
        def __init__(self, model):
            log("prepare")
            self.fault, self.sizes = Path("fault").read_text(), []
            self.unlucky, self.buffer = chance.random() < 0.3, np.empty(1 << 14, "float32")

        def run(self, inputs):
            (x,) = inputs
            log(len(x))
            self.sizes.append(len(x))
            run, sizes, y = len(self.sizes) - 1, self.sizes, self.buffer[: x.size].reshape(x.shape)
            np.negative(x, out=y)
            exec(self.fault)
            return [y]
"""
ONCE = "if run == 1 and not os.path.exists('struck'): open('struck', 'w').close(), "


def case_of(*nodes, sizes=(2, 2, 5, 2), inputs=(), shape=(3,)):
    x = Value("x", "float32", (sizes[0], *shape), data="mixed", symbolic=((0, "N"),))
    y, runs = Value.of_rank("y", "float32", x.rank), tuple(Run({"N": n}) for n in sizes)
    return identified(Case(17, nodes, (x, *inputs), (y,), runs=runs), {})


def negation(**fields):
    return case_of(Node("Neg", ("x",), ("y",), {}), **fields)


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    Project(folder).write("logging_backend.py", BACKEND)
    with contextlib.chdir(folder):
        session = open_session(parse("backend:logging_backend"), ResourceLimits())
        assert session.engine
    yield folder, session
    session.close()


class LoggingBackend:
    def __init__(self, folder, session):
        self.folder, self.session = folder, session

    def examine(self, cases, fault=""):
        (self.folder / "fault").write_text(fault)
        return examine(cases, [self.session])

    @property
    def log(self):
        return " ".join((self.folder / "log").read_text().split())


@pytest.fixture
def backend(opened):
    folder, session = opened
    for name in ("log", "struck"):
        (folder / name).unlink(missing_ok=True)
    session.refresh()
    session.limits = ResourceLimits()
    with contextlib.chdir(folder):
        yield LoggingBackend(folder, session)


def test_each_set_of_data_has_one_prepare_and_a_call_for_each_run(backend):
    results = backend.examine([negation(), one_node()])
    assert [result.verdict for result in results] == [Verdict.PASS] * 2
    assert backend.log == "prepare 2 2 5 2 prepare 2 2 5 2 prepare 6 prepare 6"


def test_a_backend_may_reuse_the_memory_of_a_large_output(backend):
    assert backend.examine([negation(shape=(3000,))])[0].verdict == Verdict.PASS


@pytest.mark.parametrize(
    ("fault", "verdict", "run"),
    [
        ("y += run == 0", "wrong_value", 0),
        ("y += run > 0", "wrong_value", 1),
        ("y[sizes[0]:] = 0", "wrong_value", 2),
        ("y += sizes[-1] < max(sizes)", "wrong_value", 3),
        ("assert len(set(sizes)) == 1", "refused", 2),
        ("y += run == 1\nif run == 2: raise NotImplementedError", "wrong_value", 1),
        ("y += 1\nif run == 2: os.abort()", "crash", 2),
    ],
)
def test_the_worst_run_is_named(backend, fault, verdict, run):
    (result,) = backend.examine([negation()], fault)
    assert (result.verdict, result.judgement.run) == (verdict, run)
    assert result.judgement.detail.endswith(f"(in run {run + 1} of 4)") == (run > 0)
    assert result_text.from_text(result_text.to_text(result), result.case, result.engine) == result
    assert flaky.marked([result], backend.session, {}) == [result]


def test_a_crash_is_tried_again_from_the_first_run(backend):
    results = backend.examine([one_node(), negation(), one_node(size=7)], "run == 2 and os.abort()")
    assert [(r.verdict, r.judgement.run) for r in results] == [
        ("pass", 0),
        ("crash", 2),
        ("pass", 0),
    ]
    assert backend.log == "prepare 6 prepare 6 prepare 2 2 5 prepare 2 2 5 prepare 7 prepare 7"


def test_a_crash_that_a_fresh_worker_does_not_repeat_is_only_noted(backend):
    _, result = backend.examine([one_node(), negation()], ONCE + "os.abort()")
    assert (result.verdict, UNREPEATED in result.note) == (Verdict.PASS, True)
    assert backend.log.endswith("6 prepare 2 2 prepare 2 2 5 2 prepare 2 2 5 2")


def test_a_timeout_is_tried_again_from_the_first_run(backend):
    backend.session.limits = ResourceLimits(seconds=1)
    (result,) = backend.examine([negation()], "run == 1 and time.sleep(600)")
    assert (result.verdict, result.judgement.run) == (Verdict.TIMEOUT, 1)
    assert backend.log == "prepare 2 2 prepare 2 2"


def test_a_leaking_worker_finishes_its_case(backend):
    backend.session.limits = ResourceLimits(mebibytes=256)
    leak = "if run == 0: os.kept = b'x' * (120 << 20); time.sleep(0.03)"
    assert backend.examine([negation()], leak)[0].verdict == Verdict.PASS
    assert backend.log == "prepare 2 2 5 2 prepare 2 2 5 2"
    assert backend.session.process is None


@pytest.mark.parametrize("fault", ["y += chance.random() < 0.3", "y += self.unlucky and run > 1"])
def test_a_chance_fault_in_a_run_or_in_prepare_is_flaky(backend, fault):
    results = backend.examine([negation(shape=(n,)) for n in range(1, 13)], fault)
    failures = [r for r in flaky.marked(results, backend.session, {}) if r.verdict.is_failure]
    assert any(result.judgement.run for result in failures)
    assert all(result.flaky for result in failures)


def test_a_case_of_several_runs_stays_out_of_packs():
    cases = [negation(), *(one_node(size=size) for size in (4, 5, 6))]
    results = examine(cases, [StandIn(wrong, packed=right)])
    assert [result.verdict for result in results] == ["wrong_value", "pass", "pass", "pass"]


def test_constants_stay_and_other_inputs_change():
    seen, w = [], Value("w", "float32", (3,), True, "mixed")
    case = case_of(Node("Mul", ("x", "w"), ("y",), {}), sizes=(2, 2), inputs=[w])
    examine([case], [StandIn(lambda call: seen.append(call) or right(call))])
    assert [call.run for call in seen] == [0, 1, 0, 1]
    assert len({call.tensors["x"].tobytes() for call in seen}) == 4
    assert np.array_equal(seen[0].tensors["w"], seen[1].tensors["w"])
    assert seen[0].model == seen[1].model != seen[2].model == seen[3].model


def test_a_worker_keeps_only_the_models_that_it_is_told_to():
    prepared = []

    class Adapter:
        def prepare(self, request):
            prepared.append(request.model)
            return lambda inputs: Reply([])

    models = PreparedModels(Adapter())
    for model, keeps in ((b"a", 2), (b"b", 2), (b"a", 2), (b"a", 0), (b"c", 2), (b"a", 2)):
        # Each says that it continues, as does a case whose later runs are then skipped.
        models.run(Request(17, [], {}, [], model), 0, True, keeps)
    assert b"".join(prepared) == b"abaca"


OPTIONAL = ["openvino", "tvm", "tvm[frontend=relax]", "tract", "opencv", "onert", "litert"]


@pytest.mark.parametrize(
    "label",
    [
        "onnxruntime",
        "onnx-reference",
        "torch",  # Its adapter has no `prepare`.
        *(pytest.param(label, marks=pytest.mark.engines) for label in (*OPTIONAL, "megengine")),
    ],
)
def test_a_real_engine_passes_one_node_and_several_at_changing_sizes(label):
    scripts.installed(label.partition("[")[0])
    w = Value("w", "float32", (3, 2, 3, 3), True, "mixed")
    conv = Node("Conv", ("x", "w"), ("y",), {"kernel_shape": [3, 3]})
    pool = Node("MaxPool", ("c",), ("y",), {"kernel_shape": [2, 2]})
    graphs = [conv], [replace(conv, outputs=("c",)), pool]
    cases = [case_of(*nodes, inputs=[w], shape=(2, 6, 6)) for nodes in graphs]
    with contextlib.closing(open_session(parse(label), ResourceLimits())) as session:
        results = examine(cases, [session])
    assert [(r.verdict, r.judgement.detail) for r in results] == [(Verdict.PASS, "")] * 2


@pytest.mark.parametrize("own", [lambda model: 1 / 0, lambda request: "a session", "a flag"])
def test_an_adapters_own_prepare_does_not_take_the_place_of_run(own):
    models = PreparedModels(SimpleNamespace(prepare=own, run=lambda request: "the reply"))
    request = Request(17, [], {}, [], b"")
    assert [models.run(request, run, True, 0) for run in (0, 1)] == ["the reply"] * 2
