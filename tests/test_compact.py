"""`compact`: a folder for version control, which every command still reads."""

import json
import re
import shutil

import pytest

from conftest import ROOT

RUN = ("run", "--depth", "smoke", "--jobs", 1, "--op", "DepthToSpace", "--op", "LpPool")
PLANTED = ("--engine", "backend:planted_backend")
FAULT = {"PLANTED_FAULT": "DepthToSpace.default_mode_is_crd"}
REPORTS = ROOT / "reports"


@pytest.fixture(scope="module")
def both(shared_project):
    project = shared_project
    project.opconform(*RUN, "--engine", "torch", *PLANTED, "--out", "whole", **FAULT)
    shutil.copytree(project.folder / "whole", project.folder / "small")
    project.opconform("compact", "small", "--scripts", 1)
    return project


def broken_links(folder):
    pages = ((page, page.read_text()) for page in folder.rglob("*.md"))
    links = ((p, link) for p, text in pages for link in re.findall(r"\]\(([\w./-]+)[#)]", text))
    return [f"{page}: {link}" for page, link in links if not (page.parent / link).exists()]


def causes(folder):
    return json.loads((folder / "causes.json").read_text())


def test_each_cause_keeps_a_script_unless_there_is_a_limit(both):
    shutil.copytree(both.folder / "whole", both.folder / "every")
    both.opconform("compact", "every")
    kept = {name for name in both.snapshot("every") if name.endswith((".py", ".svg"))}
    assert kept == {f"repro/{cause['findings'][0]}.py" for cause in causes(both.folder / "whole")}
    assert len(kept) > 1 == len(list((both.folder / "small/repro").iterdir()))
    assert broken_links(both.folder / "small") == broken_links(both.folder / "every") == []
    assert "compact already" in both.opconform("compact", "every").stdout


def test_explain_writes_the_files_that_are_packed(both):
    whole, small = both.snapshot("whole"), both.snapshot("small")
    packed = [name for name in whole if name.endswith(".py") and name not in small]
    assert {name.partition("/")[0] for name in packed} == {"repro", "porting"}
    for name in packed[:1] + packed[-1:]:
        file = name.rpartition("/")[2]
        assert f"opconform explain {file[:-3]}".encode() in b"".join(small.values())
        said = both.opconform("explain", file[:-3], "--out", "small").stdout
        assert f"opconform-out/unpacked/{file}" in said
        assert both.snapshot("opconform-out/unpacked")[file] == whole[name]
    assert both.snapshot("small") == small


def test_diff_expect_and_explain_say_what_they_say_of_the_whole_folder(both):
    case = next(line["case"] for line in both.results("whole") if line["verdict"] == "wrong_value")
    both.opconform(*RUN, *PLANTED, "--out", "mended")
    said = {}
    for out in ("whole", "small"):
        both.opconform("expect", out, "--into", f"{out}-expected")
        texts = (
            both.opconform(*c).stdout
            for c in (("diff", out, "mended"), ("explain", case, "--out", out))
        )
        said[out] = [line for text in texts for line in text.splitlines() if "/" not in line]
    assert said["small"] == said["whole"]
    assert any("1 fixed" in line for line in said["small"])
    assert both.snapshot("small-expected").popitem()[1] in both.snapshot("whole-expected").values()


def test_the_scripts_of_a_history_are_packed_and_come_back(both):
    both.backend("old", "outputs[0] += 1")
    both.backend("new", "pass")
    engines = ("--engine", "backend:old", "--engine", "backend:new")
    both.opconform("history", *RUN[1:-2], *engines, "--out", "history")
    ((name, script),) = both.snapshot("history/repro").items()
    both.opconform("compact", "history")
    small = both.snapshot("history")
    assert set(small) == {"README.md", "run.json", "packed.md", "packed.jsonl.xz"}
    assert f"opconform explain {name[:-3]}".encode() in small["README.md"]
    assert broken_links(both.folder / "history") == []
    both.opconform("explain", name[:-3], "--out", "history")
    assert both.snapshot("opconform-out/unpacked")[name] == script


def test_an_update_gives_the_whole_folder_back(both):
    shutil.copytree(both.folder / "small", both.folder / "again")
    both.opconform(*RUN, "--engine", "torch", "--out", "again", "--update")
    assert both.snapshot("again") == both.snapshot("whole")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-30]), "results.jsonl.xz: damaged"),
        (lambda path: path.unlink(), "needs the verdict of each case"),
    ],
)
def test_damaged_results_are_reported(both, tmp_path, damage, cause):
    shutil.copytree(both.folder / "small", tmp_path / "out")
    damage(tmp_path / "out/results.jsonl.xz")
    assert cause in both.opconform("diff", "whole", tmp_path / "out", status=2).stderr


def test_the_committed_reports_are_small_and_whole():
    files = [path for path in REPORTS.rglob("*") if path.is_file() and path.name != "results.jsonl"]
    assert len(files) <= 1500
    assert (REPORTS / "README.md").stat().st_size <= 50_000
    assert broken_links(REPORTS) == []


@pytest.mark.parametrize("folder", [REPORTS, REPORTS / "graphs"], ids=["operators", "graphs"])
def test_explain_writes_a_script_from_the_committed_reports(project, folder):
    said = project.opconform("explain", causes(folder)[-1]["findings"][-1], "--out", folder).stdout
    script = re.search("Reproduce: python (.+)", said)[1]
    assert "expected" in (project.folder / script).read_text()
