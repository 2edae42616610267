"""Several runs of a case on one prepared model."""

import contextlib
import os
import sys
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

import scripts
from conftest import Project
from opconform.engines.engine_name import parse
from opconform.engines.opening import open_session
from opconform.engines.session import UNREPEATED, Call, ResourceLimits
from opconform.examine import flaky
from opconform.examine.examine import examine
from opconform.graph.graph import Node, Value
from opconform.model import result_text
from opconform.model.case import Case, Run, identified
from opconform.model.data import Data, tensors_of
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


def repeated(repeats=5):
    return replace(negation(sizes=(2, 3)), swept=True, repeats=repeats)


def test_a_swept_case_is_prepared_once_and_its_last_run_is_repeated(backend):
    # The engine spoils its input, which a repeat must not see.
    (result,) = backend.examine([repeated(3)], "x += 1")
    assert (result.verdict, result.flaky) == (Verdict.PASS, False)
    assert backend.log == "prepare 2 3 3 3 3"


@pytest.mark.parametrize(
    ("fault", "verdict", "run", "is_flaky"),
    [
        ("y += run == 1", "wrong_value", 1, True),
        ("y += run == 6", "wrong_value", 1, True),
        ("assert run != 3", "refused", 1, True),
        ("run == 3 and os.abort()", "crash", 1, True),
        ("y += run", "wrong_value", 1, False),
        ("y += run in (0, 3)", "wrong_value", 0, False),
    ],
)
def test_a_fault_in_some_repeats_is_flaky_and_stays_so(backend, fault, verdict, run, is_flaky):
    result, after = backend.examine([repeated(), one_node()], f"if x.ndim == 2: {fault}")
    assert (result.verdict, result.judgement.run, result.flaky) == (verdict, run, is_flaky)
    assert flaky.marked([result], backend.session, {}) == [result]
    assert after.verdict == Verdict.PASS


def test_repeats_send_back_only_what_is_new_and_leave_the_cores_as_they_were(backend):
    (backend.folder / "fault").write_text("y += run == 3")
    case = one_node()
    (outcome,) = backend.session.run([Call(case, tensors_of(case, Data.GENERAL), repeats=9)])
    assert len(outcome.others) == 1
    assert np.array_equal(outcome.others[0].outputs[0], outcome.outputs[0] + 1)
    if sys.platform == "linux":
        assert os.sched_getaffinity(backend.session.process.child.pid) == os.sched_getaffinity(0)


def test_asking_for_fixed_sizes_is_a_lack_only_where_sizes_are_open(backend):
    results = backend.examine([negation(), one_node()], "raise ValueError('shapes must be static')")
    assert [result.verdict for result in results] == ["unsupported", "refused"]


def test_a_large_failure_gets_fewer_reruns_and_new_bits_are_judged(monkeypatch):
    monkeypatch.setattr("opconform.examine.examine.RERUN_ELEMENTS", 15_000)
    steady = StandIn(wrong)
    failures = examine([one_node(size=5000, swept=True)], [steady])
    assert not flaky.marked(failures, steady, {})[0].flaky
    assert steady.calls == 1 + 3
    turns = iter([wrong, wrong, right])
    assert flaky.marked(failures, StandIn(lambda call: next(turns)(call)), {})[0].flaky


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
    # Relax's operators are built for fixed sizes, and the third run is the first at another.
    expected = (Verdict.NOT_RUN, 2) if "relax" in label else (Verdict.PASS, 0)
    assert [(r.verdict, r.judgement.run) for r in results] == [expected] * 2


@pytest.mark.engines
@pytest.mark.parametrize(
    ("label", "verdicts"),
    [
        ("litert", ["not_run", "not_run"]),
        ("onert", ["not_run", "not_run"]),
        ("tract", ["pass", "unsupported"]),
    ],
)
def test_what_a_kept_model_cannot_do_is_neither_a_pass_nor_a_fault(label, verdicts):
    scripts.installed(label)
    conv = Node("Conv", ("x", "w"), ("y",), {"kernel_shape": [3, 3]})
    fed = case_of(conv, inputs=[Value("w", "float32", (3, 2, 3, 3), data="mixed")], shape=(2, 6, 6))
    x = Value("x", "float32", (2, 3, 4), data="mixed", symbolic=((0, "N"), (1, "M")))
    flatten = replace(case_of(Node("Flatten", ("x",), ("y",), {"axis": 2})), inputs=(x,))
    with contextlib.closing(open_session(parse(label), ResourceLimits())) as session:
        assert [r.verdict for r in examine([fed, flatten], [session])] == verdicts


@pytest.mark.parametrize("own", [lambda model: 1 / 0, lambda request: "a session", "a flag"])
def test_an_adapters_own_prepare_does_not_take_the_place_of_run(own):
    models = PreparedModels(SimpleNamespace(prepare=own, run=lambda request: "the reply"))
    request = Request(17, [], {}, [], b"")
    assert [models.run(request, run, True, 0) for run in (0, 1)] == ["the reply"] * 2
