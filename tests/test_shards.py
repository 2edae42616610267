"""`run --shard` and `merge`."""

import json
import shutil
import sys

import pytest

from opconform.matrix.shard import Shard

ENGINES = ("--engine", "backend:planted_backend", "--engine", "reference", "--jobs", 1)
FEW = ("run", "--op=DepthToSpace", "--op=LpPool", "--depth=smoke", *ENGINES)
MANY = (*FEW, *(f"--op={op}" for op in ("Abs", "Neg", "Relu", "Not", "Floor", "Ceil")))
FAULT = {"PLANTED_FAULT": "DepthToSpace.default_mode_is_crd"}


@pytest.fixture(scope="module")
def runs(shared_project):
    for name, command, total in (("few", FEW, 3), ("many", MANY, 2)):
        shared_project.opconform(*command, "--out", name, **FAULT)
        for n in range(1, total + 1):
            shard = ("--shard", f"{n}/{total}", "--out", f"{name}{n}")
            shared_project.opconform(*command, *shard, **FAULT)
    return shared_project


def verdicts(project, *folders):
    results = (result for folder in folders for result in project.results(folder))
    return sorted((r["case"], r["engine"], r["verdict"]) for r in results)


def test_shards_of_few_operators_share_their_cases(runs):
    shards = ["few3", "few1", "few2"]
    assert verdicts(runs, *shards) == verdicts(runs, "few")
    assert all(len(runs.results(shard)) > len(runs.results("few")) / 4 for shard in shards)
    runs.opconform("merge", *shards, "--out", "joined", **FAULT)
    assert runs.findings("joined")
    assert runs.snapshot("joined") == runs.snapshot("few")


def test_shards_of_many_operators_merge_without_an_engine(runs):
    assert verdicts(runs, "many1", "many2") == verdicts(runs, "many")
    runs.write("none.yaml", "engine: reference\n")
    merge = ("merge", "many1", "many2", "--out", "joined", "--expect", "none.yaml")
    assert "unexpected failure" in runs.opconform(*merge, status=1, PYTHONPATH="").stdout
    assert runs.snapshot("joined") == runs.snapshot("many")


def test_the_shipped_operators_are_dealt_evenly(sources, standard):
    hands = [Shard(number, 4).operators(sources) for number in (1, 2, 3, 4)]
    assert sorted(op for hand in hands for op in hand) == sorted(sources)
    sizes = [sum(len(standard[op].cases) for op in hand) for hand in hands]
    assert max(sizes) < 1.5 * min(sizes)


def test_a_shard_may_be_empty_and_own_specs_are_found_again(project):
    project.write("my specs/Relu.yaml", "op: Relu\ninputs: {X: {shape: [2]}}")
    command = ("run", "--specs", "my specs", "--engine", "reference", "--jobs", 1)
    project.opconform(*command, "--out", "whole")
    for n in (1, 2):
        project.opconform(*command, "--shard", f"{n}/2", "--out", n)
    assert sorted(len(project.results(out)) for out in "12") == [0, 1]
    project.opconform("merge", 1, 2, "--out", "out")
    assert project.snapshot("out") == project.snapshot("whole")
    project.write("my specs/Relu.yaml", "op: Relu\ninputs: {X: {shape: [3]}}")
    assert "another spec of Relu" in project.opconform("merge", 1, 2, status=2).stderr


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (("merge", "few1", "few3"), "Missing: 2/3"),
        (("merge", "many1", "many2", "many1"), "shard 1 is given twice"),
        (("merge", "many1", "few2"), "few2 is of another run than many1"),
        (("merge", "few"), "not the results of 'run --shard"),
        (("merge", "many1", "many2", "--out", "many1"), "one of the shards"),
        (("expect", "few1", "--into", "known"), "Run 'opconform merge' first"),
        ((*FEW, "--out", "few1", "--update"), "Run 'opconform merge' first"),
        *((("run", "--shard", text), "I from 1 to N") for text in ("0/2", "3/2", "1", "a/b")),
    ],
)
def test_what_does_not_fit_is_refused(runs, command, cause):
    before = runs.snapshot(".")
    assert cause in runs.opconform(*command, status=2).stderr
    assert {k: v for k, v in runs.snapshot(".").items() if ".gitignore" not in k} == {
        k: v for k, v in before.items() if ".gitignore" not in k
    }


def test_shards_of_other_engine_versions_are_refused(project):
    for n in (1, 2):
        project.write("versioned.py", f"from planted_backend import prepare\n__version__ = '{n}.0'")
        command = ("run", "--op=Relu", "--depth=smoke", "--engine=backend:versioned", "--jobs=1")
        project.opconform(*command, "--shard", f"{n}/2", "--out", n)
    error = project.opconform("merge", 1, 2, status=2).stderr
    assert "backend:versioned 2.0, not backend:versioned 1.0" in error


def test_a_shard_that_was_cut_short_is_refused(runs, project):
    for name in ("many1", "many2"):
        shutil.copytree(runs.folder / name, project.folder / name)
    op = json.loads((project.folder / "many2/run.json").read_text())["ops"][0]
    path = project.folder / f"many2/shard/{op}.jsonl"
    path.write_text("".join(path.read_text().splitlines(keepends=True)[:-1]))
    error = project.opconform("merge", "many1", "many2", "--out", "out", status=2).stderr
    assert f"many2/shard/{op}.jsonl: it is not the file" in error
    assert not (project.folder / "out").exists()


def test_a_stored_interpreter_is_started_only_if_it_is_named(project):
    engine = ("--engine", f"onnxruntime@{sys.executable}")
    for n in (1, 2):
        project.opconform(
            "run", "--op=Relu", "--depth=smoke", *engine, f"--shard={n}/2", "--out", n
        )
    assert "repeat the name with --engine" in project.opconform("merge", 1, 2, status=2).stderr
    project.opconform("merge", 1, 2, *engine)
