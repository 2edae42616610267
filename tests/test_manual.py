"""The manual's commands run, its excerpts are in the code, and its links lead somewhere."""

import glob
import re
import shlex
import subprocess

import pytest

import models
from conftest import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "examples/README.md"])
INSTALLING = ("python3 -m venv", ". .venv/", "export PIP_", "pip install -c constraints.txt .")
"""The Makefile and `test_packaging.py` do these."""
MODEL = "m (float[1, 4] x) => (float[1, 4] y) { y = Relu(x) }"


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(), re.S | re.M)


def has_parts(text, excerpt):
    """Whether it has the parts between the lines "...", in their order."""
    parts = (re.escape(part) for part in excerpt.split("...\n"))
    return re.search(".*".join(parts), text, re.S)


def run_line(project, line):
    """Returns what it prints."""
    program, *words = shlex.split(line, comments=True)
    status = int("# exits with 1" in line)
    if program == "opconform":
        return project.opconform(*words, status=status).stdout
    if program == "pytest":
        done = project.python("-m", "pytest", *words)
    elif program == "python":
        done = project.python(*glob.glob(words[0], root_dir=project.folder))  # noqa: PTH207
        assert "Traceback" not in done.stderr
    elif program == "make":
        # CI runs the one, and this test is a part of the other.
        done = subprocess.run(["make", "--dry-run", *words], cwd=ROOT, capture_output=True)
    else:
        done = subprocess.run([program, *words], cwd=project.folder, capture_output=True)
    assert done.returncode == status, (line, done.stdout, done.stderr)
    return done.stdout


@pytest.mark.parametrize("name", ["README.md", "docs/tutorial.md", "CONTRIBUTING.md"])
def test_the_commands_run_and_print_what_the_page_shows(project, name):
    models.save(project.folder / "model.onnx", MODEL)
    printed = []
    for language, text in blocks(ROOT / name):
        if language == "sh":
            lines = (line for line in text.splitlines() if not line.startswith(INSTALLING))
            printed += [run_line(project, line) for line in lines]
        elif language == "text":
            assert has_parts(printed[-1], text), printed[-1]
        elif "/" in (file := text.partition("\n")[0].removeprefix("# ")):
            assert has_parts((ROOT / file).read_text(), text.partition("\n")[2]), file
        else:
            project.write(file, text)
    assert any(printed)


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.S | re.M)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_has_its_file_and_its_heading():
    broken = []
    for page in PAGES:
        for file, heading in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose(page)):
            target = page.parent / file if file else page
            if not target.exists() or (heading and heading not in anchors(target)):
                broken.append(f"{page.name}: {file}#{heading}")
    assert broken == []


def test_no_page_installs_opconform_by_name():
    by_name = re.compile(r"pip install[^\n`]* ['\"]?opconform\b")
    assert [page.name for page in PAGES if by_name.search(page.read_text())] == []
