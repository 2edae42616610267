"""Scripts of several nodes and of several runs: 0 on a correct engine, and 1 on a wrong one."""

import json
import math
from dataclasses import replace

import numpy as np
import onnx
import pytest

from models import save
from opconform.engines import registry
from opconform.engines.engine_name import parse
from opconform.engines.session import ResourceLimits
from opconform.graph import tensor_attribute, writing
from opconform.graph.graph import Node, Value
from opconform.matrix.pages.picture import picture
from opconform.model.case import Case, Run
from opconform.model.data import Data, tensors_of
from opconform.model.result import Engine, Judgement, Result, Verdict
from opconform.oracle.expected import case_readings
from opconform.scripts import accepted, literals, wording
from opconform.scripts.script import failure_script
from opconform_engines import catalog
from opconform_reference import Limits
from scripts import installed, run_scripts

BACKEND = """
    import os, onnxruntime
    class prepare:
        def __init__(self, model):
            fill = [n for n in model.graph.node if n.op_type == "ConstantOfShape"]
            self.is_wrong = {wrong} and fill and any(n.op_type == "Mul" for n in model.graph.node)
            self.session = onnxruntime.InferenceSession(model.SerializeToString())
        def run(self, inputs):
            feeds = dict(zip((port.name for port in self.session.get_inputs()), inputs))
            return [y * 2 if self.is_wrong else y for y in self.session.run(None, feeds)]
"""
# Each makes an engine wrong in its second run alone. A model that is prepared anew is right.
SECOND_RUN = {
    "onnxruntime": """
import onnxruntime
class Session(onnxruntime.InferenceSession):
    runs = 0
    def run(self, *arguments):
        self.runs += 1
        return [y + 1 if self.runs == 2 else y for y in super().run(*arguments)]
onnxruntime.InferenceSession = Session
""",
    "torch": """
import torch
def sub(*arguments, right=torch.sub, calls=[]):
    calls.append(1)
    return right(*arguments) + float(len(calls) == 2)
torch.sub = sub
""",
}
SECOND_RUN["backend:mine"] = SECOND_RUN["onnxruntime"]
OTHERS = (
    "openvino",
    "tvm",
    "tvm[frontend=relax]",
    "tract",
    "opencv",
    "megengine",
    "onert",
    "litert",
)


def engine_of(label):
    name = parse(label)
    reads_onnx = catalog.translator(registry.entry(name.name), name.settings) is None
    return Engine(label, name.name, "1", name.settings, reads_onnx)


def failure(case, **where):
    return Result(case, "", Judgement(Verdict.WRONG_VALUE, data=Data.GENERAL, gap=0.25, **where))


def written(label, case, **where):
    return failure_script(failure(case, **where), engine_of(label), "title", ResourceLimits())


def statuses(project, label, *sources):
    paths = [project.write(f"script{n}.py", source) for n, source in enumerate(sources)]
    ran = run_scripts(label, paths, project.folder)
    assert [output for _, output in ran if "actual:" not in output or "Traceback" in output] == []
    return [status for status, _ in ran]


def chain(names=("x", "c", "d", "r", "y"), size=3, dimension="n"):
    """It has a constant, a tensor that is used twice, and two outputs."""
    x, c, d, r, y = names
    nodes = (
        Node("Sub", (x, c), (d,), {}),
        Node("Relu", (d,), (r,), {}),
        Node("Add", (r, d), (y,), {}),
    )
    inputs = (
        Value(x, "float32", (2, size), data="mixed", symbolic=((0, dimension),)),
        Value(c, "float32", (1,), constant=True, values=(0.375,)),
    )
    outputs = tuple(Value.of_rank(name, "float32", 2) for name in (r, y))
    return Case(17, nodes, inputs, outputs, id="chain")


def in_runs(case, dimension="n"):
    return replace(case, runs=(Run(), Run({dimension: 5}), Run({dimension: 1})))


def with_another_constant(source):
    assert "[0.375]" in source
    return source.replace("[0.375]", "[0.875]")


@pytest.fixture
def mine(project):
    project.write("mine.py", BACKEND.format(wrong=False))


def test_a_script_of_check_keeps_the_value_of_constant_of_shape(project):
    text = """g (float[2,3] secret_x) => (float[2,3] secret_y) { secret_s = Shape(secret_x)
        secret_c = ConstantOfShape<value = float[1] {5}>(secret_s)
        secret_y = Mul(secret_x, secret_c) }"""
    save(project.folder / "model.onnx", text)
    project.write("mine.py", BACKEND.format(wrong=True))
    project.opconform("check", "model.onnx", "--engine", "backend:mine", "--out", "out", status=1)
    (path,) = project.folder.glob("out/repro/*.py")
    source = path.read_text()
    assert 'make_attribute("value", from_array(np.array([5], "float32")))' in source
    assert "secret" not in source
    assert statuses(project, "backend:mine", source) == [1]
    project.write("mine.py", BACKEND.format(wrong=False))
    assert statuses(project, "backend:mine", source) == [0]


@pytest.mark.usefixtures("mine")
@pytest.mark.parametrize("label", SECOND_RUN)
def test_a_script_checks_the_run_that_failed(project, label):
    # The third has names that are no identifiers, and the fourth those that the script needs.
    odd = ("x/0'\"\n", "class", "a b\\", "tensor0", "\N{SNOWMAN}\x1b")
    cases = [
        in_runs(chain()),
        in_runs(chain(size=1500)),
        in_runs(chain(odd, dimension='a "b"'), 'a "b"'),
        in_runs(chain(("model", "np", "tensors", "expected", "sys"))),
    ]
    second = [written(label, case, run=1, output=1) for case in cases]
    others = [written(label, cases[0], run=run) for run in (0, 2)]
    wrong = [SECOND_RUN[label] + source for source in (*second, *others)]
    wrong.append(with_another_constant(others[0]))
    assert statuses(project, label, *second, *wrong) == [0] * 4 + [1] * 4 + [0, 0, 1]
    assert "# run 2 of 3 with n=5" in second[0] and "run 3" not in second[0]
    assert len(second[1]) < 8000


@pytest.mark.parametrize(
    "label", ["onnx-reference", *(pytest.param(name, marks=pytest.mark.engines) for name in OTHERS)]
)
def test_every_engine_has_scripts_of_several_nodes_and_runs(project, label):
    if label in OTHERS:
        installed(label)
    case = in_runs(chain(("min", "feeds", "x", "run", "y")))
    if "relax" in label:
        # Its adapter maps only convolutions, pools and Resize, and only at fixed sizes.
        image = Value("x", "float32", (1, 1, 2, 3), data="mixed")
        weight = replace(case.inputs[1], name="w", shape=(1, 1, 1, 1))
        pool = Node("MaxPool", ("c",), ("y",), {"kernel_shape": [1, 2]})
        nodes = (Node("Conv", ("x", "w"), ("c",), {}), pool)
        outputs = tuple(Value.of_rank(name, "float32", 4) for name in "cy")
        case = Case(17, nodes, (image, weight), outputs, runs=(Run(), Run()))
    sources = [written(label, case, run=run, output=1) for run in (0, 1)]
    assert statuses(project, label, *sources, *map(with_another_constant, sources)) == [0, 0, 1, 1]


@pytest.mark.parametrize(
    "lines",
    [
        None,
        "import onnxruntime as x\n"
        "outputs = x.InferenceSession(model.SerializeToString()).run(None, feeds)",
    ],
    ids=["through its adapter", "with its own lines"],
)
def test_a_plugin_has_scripts_of_several_nodes_and_runs(project, monkeypatch, lines):
    entry = catalog.Entry("opconform_engines.onnx_runtime", "mine", "", script=lines)
    monkeypatch.setattr(registry, "entry", lambda name: entry)
    engine = Engine("mine", "mine", "1", {"provider": "CPUExecutionProvider"}, reads_onnx=True)
    result = failure(in_runs(chain()), run=1, output=1)
    source = failure_script(result, engine, "title", ResourceLimits())
    monkeypatch.undo()
    assert statuses(project, "onnxruntime", source, with_another_constant(source)) == [0, 1]


def test_a_translated_script_checks_the_numbers_that_it_was_written_for(project):
    nodes = (Node("Add", ("a", "a"), ("s",), {}), Node("Reshape", ("x", "s"), ("y",), {}))
    inputs = (Value("x", "float32", (8,), data="mixed"), Value("a", "int64", (2,), values=(1, 2)))
    source = written("torch", Case(17, nodes, inputs, (Value.of_rank("y", "float32", 2),)))
    assert 'assert tensors["s"].tolist() == [2, 4]' in source


def test_the_model_in_a_script_is_the_one_that_the_engine_got():
    dense = tensor_attribute.from_array(np.float16([[1.5, -math.inf]]))
    sparse = tensor_attribute.sparse(np.float32([7]), [1], [1, 2])
    attributes = [
        {"value": dense},
        {"value_floats": [1.0, -math.inf, math.nan, 1e-7]},
        {"sparse_value": sparse},
        {"value_string": 'a "b" \\ \n \N{SNOWMAN}'},
    ]
    nodes = [Node("Constant", (), (f"c:{n}",), given) for n, given in enumerate(attributes)]
    case = chain()
    whole = replace(case, nodes=(*case.nodes, *nodes))
    scope = {"np": np, "onnx": onnx, "from_array": onnx.numpy_helper.from_array}
    model = onnx.parser.parse_model("".join(literals.onnx_text(whole)))
    for number, name, source in literals.tensor_attributes(whole):
        value = eval(source, scope)
        model.graph.node[number].attribute.append(onnx.helper.make_attribute(name, value))
    for node in model.graph.node:
        node.ClearField("domain")
    assert model.SerializeToString() == _without_constants(whole)
    assert json.dumps(eval(literals.plain(attributes))) == json.dumps(attributes)


def _without_constants(case):
    model = onnx.load_from_string(writing.serialize(case, tensors_of(case, Data.EXACT)))
    del model.graph.initializer[:]
    return model.SerializeToString()


def test_a_script_holds_each_element_to_its_own_limit_under_any_reading(project, monkeypatch):
    case = chain()
    (reading,) = case_readings(case, tensors_of(case, Data.GENERAL))
    bound = np.array([[math.inf, 1, 0.001]] * 2)

    def source(*errors):
        outputs = [
            replace(o, value=o.value + np.array(e), derive_limits=lambda: Limits(bound, bound))
            for e in errors
            for o in reading.outputs[:1]
        ]
        readings = [
            replace(reading, choices={"d": str(n)}, outputs=[o]) for n, o in enumerate(outputs)
        ]
        monkeypatch.setattr(accepted, "case_readings", lambda *given: readings)
        return written("onnxruntime", case)

    within, beyond = [math.nan, 0.5, 0], [0, 0, 0.5]
    sources = source(within), source(beyond), source(beyond, within), source(beyond, [0, 2, 0])
    assert statuses(project, "onnxruntime", *sources) == [0, 1, 0, 1]


def test_dynamic_quantization_is_held_to_the_zero_point_that_the_engine_takes(project):
    """The zero point lies on a tie, so it may be 127 or 128."""
    names = ("y", "scale", "zero")
    outputs = tuple(map(Value.of_rank, names, ("uint8", "float32", "uint8"), (1, 0, 0)))
    x = Value("x", "float32", (4,), values=(-0.7, 0.7, 0.1, 0.2))
    case = Case(11, (Node("DynamicQuantizeLinear", ("x",), names, {}),), (x,), outputs)
    source = written("backend:mine", case)
    project.write(
        "mine.py",
        """
        import numpy as np
        class prepare:
            def __init__(self, model): pass
            def run(self, inputs):
                scale = np.float32(1.4 / 255)
                y = np.clip(np.rint(inputs[0] / scale) + USED, 0, 255)
                return [y.astype("uint8"), scale, np.uint8(STATED)]
        """,
    )
    pairs = [(127, 127), (128, 128), (127, 128), (128, 127), (126, 126)]
    sources = [
        f"import sys; sys.path.append('.'); import mine; mine.USED, mine.STATED = {pair}\n{source}"
        for pair in pairs
    ]
    assert statuses(project, "backend:mine", *sources) == [0, 0, 1, 1, 1]


def test_the_text_and_the_picture_show_the_graph_and_its_run():
    result = failure(in_runs(chain()), run=1, output=1, cells=(14,), actual=np.ones((5, 3), "f"))
    shown = wording.example_of(result)
    assert shown.call == (
        "d = Sub(x, c); r = Relu(d); y = Add(r, d) at opset 17, output y, run 2 of 3 with n=5"
    )
    assert shown.inputs[0].startswith("x: float32 (5, 3)") and "(5, 3)" in shown.expected[0]
    assert "Input (5, 3), Sub+Relu+Add at opset 17, run 2 of 3 with n=5" in picture(result)
