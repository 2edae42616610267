"""From a fault of sizes or of runs to its rule, its smallest case and its script."""

import pytest

from test_sweeps import PLAIN, SWEEP

FAULTS = {
    "tail": """
        rows = len(outputs[0])
        if rows > 48 and rows % 6:
            outputs[0][-1] = 0
    """,
    "second": """
        self.calls = getattr(self, "calls", 0) + 1
        if self.calls == 2:
            outputs = self.kept
        self.kept = outputs
    """,
}


@pytest.mark.parametrize(
    ("fault", "when", "shown"),
    [
        ("tail", "rows > 48 and rows % 6 != 0", "A: float32 (49, 1)"),
        ("second", "run == 2", "A: float32 (1, 1)"),
    ],
)
def test_a_fault_gets_its_rule_and_a_script_that_knows_the_fix(project, fault, when, shown):
    project.write("specs/Gemm.yaml", PLAIN + SWEEP)
    engine = project.backend("engine", FAULTS[fault])
    project.opconform("run", "--specs", "specs", "--engine", engine, "--out", "out")
    (finding,) = project.findings()
    assert (finding["when"], finding["exact"]) == (when, True)
    assert finding["smallest"]["inputs"][0].startswith(shown)
    assert project.python(f"out/{finding['script']}").returncode == 1
    project.backend("engine", "pass")
    assert project.python(f"out/{finding['script']}").returncode == 0


@pytest.mark.parametrize(("ops", "verdict"), [("Gemm Relu", "unsupported"), ("Gemm", "refused")])
def test_an_engine_that_takes_no_open_size_at_all_is_not_at_fault(project, ops, verdict):
    project.write("specs/Gemm.yaml", PLAIN + SWEEP)
    body = f"""
        sizes = [d for port in graph.input for d in port.type.tensor_type.shape.dim]
        assert node.op not in {ops!r} or all(size.dim_value for size in sizes), "no size"
    """
    engine = project.backend("engine", body)
    project.opconform("run", "--specs", "specs", "--engine", engine, "--budget", 0, "--out", "out")
    found = {(line["features"]["open_sizes"], line["verdict"]) for line in project.results()}
    assert found == {(True, verdict), (False, "pass")}
