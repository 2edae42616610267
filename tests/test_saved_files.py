"""Specs, expectations and results as people save them."""

import pytest

from opconform.store.folder import StoredRun

SPEC = """\
op: LeakyRelu
axes:
  dtype: {values: onnx, without: [bfloat16], rare: [float64], form: true}
  slope: [0.001, 0.5]
  kind:
    plain: &plain {rows: 2, columns: 3}
    tall: {rows: 5, columns: 3}
require: ["dtype != 'float16' or slope > 0.001"]
inputs:
  X: {shape: "[rows, columns]"}
attributes:
  alpha: slope
traits:
  narrow: "dtype in ['float16', 'float32'] and 'float' in X.dtype"
pinned:
  half: {set: {dtype: float16}}
"""
KNOWN = """\
engine: backend:faulty
expectations:
  - op: LeakyRelu
    when: dtype == 'float32' and alpha > 0.001 + 0.001
    verdict: wrong_value
    reason: It adds one.
"""
RESPELT = {"LeakyRelu": "LEAKYrelu", "'float32'": "'FLOAT'", "float": "Float", "0.001": "1e-3"}


def respelt(text):
    for old, new in RESPELT.items():
        text = text.replace(old, new)
    return text.replace("{rows: 5, columns: 3}", "{<<: *plain, rows: 5}")


def commented(text):
    return "---\n# Grüße\n\n" + text.replace("\n", "  # why:\tbecause\n\n")


FORMS = {
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "commented": lambda text: commented(text).rstrip().encode(),
    "respelt": lambda text: respelt(text).encode(),
}
RUN = ("run", "--engine", "backend:faulty", "--jobs", 1, "--budget", 0)


@pytest.fixture(scope="module")
def clean(shared_project):
    body = "if outputs[0].dtype == 'float32' and node.get('alpha') > 0.1: outputs[0] += 1"
    shared_project.backend("faulty", body)
    shared_project.write("clean/LeakyRelu.yaml", SPEC)
    shared_project.write("none.yaml", KNOWN.replace("float32", "float64"))
    gate = ("--specs", "clean", "--out", "clean out", "--expect", "none.yaml")
    shared_project.opconform(*RUN, *gate, status=1)
    return shared_project.snapshot("clean out")


@pytest.mark.parametrize("form", FORMS)
def test_the_report_and_the_gate_are_those_of_clean_files(shared_project, clean, form):
    specs, known, out = (f"{name} {form}" for name in ("mes spécs", "défauts connus", "résultats"))
    shared_project.write(f"{specs}/leaky.YML", "").write_bytes(FORMS[form](SPEC))
    shared_project.write(f"{known}/mine.yml", "").write_bytes(FORMS[form](KNOWN))
    shared_project.opconform(*RUN, "--specs", specs, "--expect", known, "--out", out)
    assert shared_project.snapshot(out) == clean


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("    verdict", "\tverdict", "5: not valid YAML: a tab"),
        ("    verdict", "  \tverdict", "5: not valid YAML: a tab"),
        ("    reason", "    when: true\n    reason", "6: duplicate key 'when', first on line 4"),
        (
            "engine: ",
            "engine:\xa0",
            "2: not valid YAML: mapping values are not allowed here; line 1",
        ),
        ("wrong_value", "", "5: expectations.0.verdict: the value is missing"),
        ("reason", "raeson", "6: unknown key 'raeson'. Did you mean 'reason'?"),
        ("expectations", "expectation", "2: unknown key 'expectation'. Did you mean"),
    ],
)
def test_a_slip_in_expectations_gets_file_and_line(project, old, new, message):
    project.write("known.yml", "").write_bytes(FORMS["windows"](KNOWN.replace(old, new)))
    done = project.opconform("run", "--op", "LeakyRelu", "--expect", "known.yml", status=2)
    assert done.stderr.startswith(f"opconform: known.yml:{message}")


@pytest.mark.parametrize("form", ["windows", "utf16"])
def test_results_open_as_windows_saves_them(shared_project, clean, tmp_path, form):
    def opened(folder):
        stored = StoredRun.open(folder)
        texts = list(map(stored.files_of, stored.findings()))
        return stored.run, stored.results(), stored.columns(), stored.findings(), texts

    for name, content in clean.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(FORMS[form](content.decode()))
    assert opened(tmp_path) == opened(shared_project.folder / "clean out")
