"""Past a limit, a spec is refused by a process that has little memory and little time."""

import re

import pytest

from conftest import ROOT
from opconform.spec import limits

CAPS = {"RLIMIT_DATA": 1 << 30, "RLIMIT_CPU": 60}
RELU = "op: Relu\ninputs: {X: {shape: [2]}}\n"
UNEQUAL = [f"a{n} != a{m}" for n in range(13) for m in range(n)]


def lines(*parts):
    return "\n".join(parts) + "\n"


def doubling(pattern, count):
    return [pattern.format(n=n, m=n - 1) for n in range(1, count)]


def axes(count, size):
    return lines("axes:", *(f"  a{n}: {list(range(size))}" for n in range(count)))


def required(expression, *let):
    return RELU + lines(f'require: ["{expression}"]', *(["let:", *let] if let else []))


PAST = {
    "size": (RELU + "#" * (1 << 20), "larger than 1 MiB"),
    "values": (RELU + "let: {a: [" + "1," * 400_000 + "]}", "more than 20000 values"),
    "nesting": (RELU + "let: " + "[" * 400_000, "32 levels of nesting"),
    "aliases": (lines("a0: &a0 [1]", *doubling("a{n}: &a{n} [*a{m}, *a{m}]", 25)), "20000 values"),
    "merges": (lines("a0: &a0 {}", *doubling("a{n}: &a{n} {{<<: [*a{m}, *a{m}]}}", 25)), "20000"),
    "cycle": (RELU + "let: &a {b: *a}", "32 levels of nesting"),
    "aliased text": (f"a: &a {'x' * 100_000}\nb: [{'*a,' * 9000}]", "4 MiB of text"),
    "digits": (RELU + f"let: {{a: 0x{'f' * 5000}}}", "more than 100 digits"),
    "entries": (RELU + lines("let:", *doubling("  a{n}: 1", 600)), "more than 500 entries"),
    "length": (required("1 + " * 600 + "1"), "longer than 2000 characters"),
    "power": (required("9 ** 9 ** 9"), "an exponent above"),
    "list": (required("[0] * 10 ** 9"), "more than 100000 items"),
    "loop": (required("[1 for i in range(9999) for j in range(9999) if i < 0]"), "500000 steps"),
    "work in a loop": (required("[sum(range(9999)) for i in range(9999)]"), "500000 steps"),
    "search in a loop": (required("[-1 in a for i in a]", "  a: range(9999)"), "500000 steps"),
    "shared lists": (
        required("a30 == a30", "  a0: '[1]'", *doubling("  a{n}: '[a{m}, a{m}]'", 31)),
        "more than 100000 items",
    ),
    "steps in all": (required("sum(range(90000)) > a0 + a1") + axes(2, 70), "steps in all"),
    "axes": (RELU + axes(70, 1), "more than 40 axes"),
    "axis values": (RELU + axes(1, 200), "more than 160 values"),
    "table": (required("a0 + a1 + a2 + a3") + axes(4, 30), "more than 200000 combinations"),
    "search": (RELU + axes(13, 12) + f"require: {UNEQUAL}", "more than 100000 dead ends"),
    "cross": (RELU + axes(6, 10) + "cross: [a0, a1, a2, a3, a4, a5]", "more than 100000 cases"),
    "triples": (RELU + axes(3, 50) + "strength: 3", "more than 100000 cases"),
    "input": (RELU.replace("[2]", "[100000, 100000]"), "more than 8 axes or 67108864 elements"),
    "inputs": ("op: Sum\ninputs: {first: {shape: '[[60000000], [60000000]]'}}", "elements in all"),
    "broadcast": ("op: Add\ninputs: {A: {shape: [40000, 1]}, B: {shape: [40000]}}", "too large"),
    "output": ("op: ConstantOfShape\ninputs: {input: {value: [9000, 9000]}}", "outputs of a case"),
    "resize": (
        "op: Resize\ninputs: {X: {shape: [2]}, sizes: {value: [1000000000]}}",
        "a case is too large",
    ),
}


@pytest.mark.parametrize("name", PAST)
def test_a_spec_past_a_limit_is_refused(project, name):
    text, cause = PAST[name]
    project.write("specs/Big.yaml", "").write_text(text)
    command = ("run", "--specs", "specs", "--engine", "reference", "--jobs", 1, "--out", "out")
    error = project.opconform(*command, status=2, limits=CAPS).stderr
    assert re.match(r"opconform: specs/Big.yaml:\d+: ", error)
    assert cause in error
    assert len(error) < 3200
    assert not (project.folder / "out").exists()


def test_shared_files_cannot_multiply(project):
    for n in range(50):
        project.write(f"specs/shared/s{n}.yaml", f"use: [s{n + 1}, s{n + 1}]")
    project.write("specs/Relu.yaml", RELU + "use: [s0]")
    error = project.opconform("run", "--specs", "specs", status=2, limits=CAPS).stderr
    assert "uses more than 32 files" in error


def test_the_manual_states_every_limit():
    table = (ROOT / "docs/specs.md").read_text().partition("## Limits")[2]
    for name, value in vars(limits).items():
        if name.isupper():
            forms = [f"{value:,}", f"2^{value.bit_length() - 1}", f"{value >> 20} MiB"]
            stated = forms if value.bit_count() == 1 and value > 1000 else forms[:1]
            assert any(re.search(rf"\b{re.escape(form)}\b", table) for form in stated), name
