"""Our own gates fix the engines' kernels. They still find faults, and a user's run is free."""

import os

import pytest

import kernel_limits

SAYS_ITS_KERNELS = """
    import torch

    def prepare(model):
        raise ValueError(f"kernels: {torch.backends.cpu.get_cpu_capability()}")
"""
ADD = ("--op", "Add", "--depth", "smoke", "--budget", "0", "--out", "out")


def test_the_limits_reach_an_engine_in_its_worker(project):
    project.write("says.py", SAYS_ITS_KERNELS)
    project.opconform("run", "--engine", "backend:says", *ADD, **kernel_limits.LIMITS["baseline"])
    assert "ValueError: kernels: DEFAULT" in {line.get("detail") for line in project.results()}


def test_a_users_run_sets_no_limit(project, monkeypatch):
    names = sorted({name for limits in kernel_limits.LIMITS.values() for name in limits})
    for name in set(names) & set(os.environ):
        monkeypatch.delenv(name)
    engine = project.backend("free", f"assert not set({names}) & set(os.environ)")
    project.opconform("run", "--engine", engine, *ADD)
    assert {line["verdict"] for line in project.results()} <= {"pass", "unsupported"}


@pytest.mark.parametrize("kernels", sorted({"baseline", kernel_limits.default()}))
def test_the_gate_fails_on_a_planted_fault_under_the_limits(project, kernels):
    project.write("known.yaml", "engine: backend:planted_add\nexpectations: []\n")
    for body, status in (("", 0), ("outputs[0] = np.asarray(outputs[0] * 2)", 1)):
        engine = project.backend("planted_add", body)
        gate = ("run", "--engine", engine, *ADD, "--expect", "known.yaml")
        project.opconform(*gate, status=status, **kernel_limits.LIMITS[kernels])
