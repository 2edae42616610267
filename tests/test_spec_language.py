import json
import re
import shutil

import jsonschema
import pytest

from conftest import ROOT
from opconform import resources
from opconform.errors import InputError
from opconform.generate.plan import generate
from opconform.model.depth import Depth
from opconform.spec import expression, yaml_file
from opconform.spec.features import feature_names
from opconform.spec.file_format import json_schema
from opconform.spec.functions import Fields
from opconform.spec.loader import load_specs
from opconform.spec.yaml_file import Place

SPEC = """\
op: MaxPool
axes:
  opset: {values: [12, 22], form: true}
  dtype: [float32, int8]
  stride: {unit: [1, 1], even: [2, 2]}
  ceil: [0, 1]
inputs:
  X: {shape: "[1, 2, 5, 6]"}
attributes:
  kernel_shape: [2, 3]
  strides: stride
  ceil_mode: ceil
traits:
  strided: "max(strides) > 1"
invalid:
  strides_positive: {attributes: {strides: [0, 1]}}
"""


def case_ids(folder):
    return [
        case.id
        for spec in load_specs(folder).values()
        for case in generate(spec, Depth.SMOKE, 0).cases
    ]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (
            "strides: stride",
            "stride: stride",
            11,
            "unknown attribute 'stride'. MaxPool has 'strides'.",
        ),
        ("op: MaxPool", "op: MaxPol", 1, "unknown operator 'MaxPol'. Did you mean 'MaxPool'?"),
        ("op: MaxPool", "op: Bernoulli", 1, "the reference has no Bernoulli"),
        ("traits:", "trait:", 13, "unknown key 'trait'. Did you mean 'traits'?"),
        ("{shape:", "{shpe:", 8, "unknown key 'shpe'. Did you mean 'shape'?"),
        ("form: true", "from: true", 3, "unknown key 'from'. Did you mean 'form'?"),
        ("  X: {", "  Z: {", 8, "unknown input 'Z'"),
        ("ceil_mode: ceil", "ceil_mode: ciel", 12, "unknown name 'ciel'. Did you mean 'ceil'?"),
        ("ceil_mode: ceil", "ceil_mode: ceil +", 12, "cannot read the expression"),
        ("ceil_mode: ceil", "ceil_mode: 1 // ceil", 12, "cannot evaluate"),
        ("ceil_mode: ceil", "ceil_mode: stride", 12, "'ceil_mode' is of type INT"),
        (
            "  ceil: [0, 1]",
            "  ceil: [0, 1]\n  ceil: [1]",
            7,
            "duplicate key 'ceil', first on line 6",
        ),
        ("  ceil: [0, 1]", "\tceil: [0, 1]", 6, "a tab"),
        ("  ceil: [0, 1]", "  ceil: []", 6, "at least one value"),
        ("[float32, int8]", "[float32, int64]", 4, "takes no int64"),
        ("[float32, int8]", "[float32, flaot16]", 4, "unknown dtype 'flaot16'"),
        ("[12, 22]", "[12, 99]", 3, "no MaxPool at opset 99"),
        (
            "inputs:",
            "require: ['ceil == 0']\ninputs:",
            6,
            "no case can reach '1' on the axis 'ceil'",
        ),
        ("inputs:", "cross: [stride, cell]\ninputs:", 7, "unknown axis 'cell'"),
        ("inputs:", "use: [windw]\ninputs:", 7, "no shared file 'windw'. Did you mean 'window'?"),
        ("inputs:", "let: {a: b, b: a}\ninputs:", 7, "a circular definition"),
        ("[1, 2, 5, 6]", "[1, 2, 50000, 60000]", 8, "more than 8 axes or"),
        ("[1, 2, 5, 6]", "[1, 2, 5]", 1, "breaks kernel_per_axis"),
        ("[0, 1]}}", "[1, 1]}}", 16, "listed as invalid, but it is valid"),
        ("strides_positive:", "pads_per_axis:", 16, "this case breaks strides_positive"),
        ("  kernel_shape: [2, 3]\n", "", 1, "requires the attribute 'kernel_shape'"),
        ("max(strides)", "max(stride)", 14, "unknown name 'stride'"),
    ],
)
def test_a_bad_spec_gets_file_line_and_cause(tmp_path, old, new, line, cause):
    assert old in SPEC
    (tmp_path / "MaxPool.yaml").write_text(SPEC.replace(old, new))
    with pytest.raises(InputError) as error:
        case_ids(tmp_path)
    assert str(error.value).startswith(f"{tmp_path / 'MaxPool.yaml'}:{line}: ")
    assert cause in str(error.value)


@pytest.mark.parametrize("old_new", [("strides: stride", "stride: stride"), ("int8]", "int64]")])
def test_a_bad_spec_exits_with_2(project, old_new):
    project.write("specs/MaxPool.yaml", SPEC.replace(*old_new))
    done = project.opconform(
        "run", "--specs", "specs", "--engine", "reference", "--out", "out", status=2
    )
    assert re.match(r"opconform: specs/MaxPool.yaml:\d+: ", done.stderr)


def test_a_copy_of_one_spec_finds_the_shared_files(tmp_path, specs):
    shutil.copy(resources.SPECS / "ops" / "layout" / "DepthToSpace.yaml", tmp_path)
    assert case_ids(tmp_path) == [
        c.id for c in generate(specs["DepthToSpace"], Depth.SMOKE, 0).cases
    ]


def evaluated(text):
    return expression.parse(text, Place("spec.yaml", 1))({"n": 3, "X": Fields(shape=[1, 2])})


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("[n, *X.shape[::-1]]", [3, 2, 1]),
        ("[a * b for a, b in zip([1, 2], [3, 4]) if a < 2 < b]", [3]),
        ("all(i < n for i in range(n)) and not n in [1, 2]", True),
        ("[i + j for i in range(2) for j in range(i + 1)]", [0, 1, 2]),
        ("2 ** 53 + 1 if n else None", 2**53 + 1),
    ],
)
def test_expressions(text, value):
    assert evaluated(text) == value


@pytest.mark.parametrize(
    "text",
    [
        *("n.__class__", "n.real", "X.entries", "X.read('shape')", "__import__('os')", "open('x')"),
        *("lambda: 1", "f'{n}'", "'%d' % n", "(m := 1)", "9 ** 9 ** 9", "[0] * 10 ** 9"),
        *("range(10 ** 9)", "[0 for i in range(9999) for j in range(9999)]", "-" * 1500 + "1"),
    ],
)
def test_expressions_reach_nothing_else_and_cost_little(text):
    with pytest.raises(InputError, match=r"spec.yaml:1"):
        evaluated(text)


def test_the_published_schema_is_current_and_takes_every_spec():
    published = (ROOT / "docs" / "spec.schema.json").read_text()
    assert published == json_schema() + "\n"
    validator = jsonschema.Draft202012Validator(json.loads(published))
    for path in yaml_file.files_under(resources.SPECS):
        if not path.is_relative_to(resources.SPECS / "rewrites"):
            validator.validate(yaml_file.read(path).content)
    assert not validator.is_valid({"op": "Conv", "inputs": {"X": {"shpe": [1]}}})


def test_every_trait_is_in_the_glossary(specs):
    for spec in specs.values():
        public = set(feature_names(spec)) & spec.traits.keys()
        assert public <= spec.glossary.keys(), spec.op


def test_the_example_in_the_manual_runs(project):
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs" / "specs.md").read_text(), re.S)[1]
    project.write("specs/Example.yaml", example)
    project.opconform(
        "run", "--specs", "specs", "--engine", "reference", "--out", "out", "--jobs", 1
    )
    assert {result["verdict"] for result in project.results()} == {"pass"}
