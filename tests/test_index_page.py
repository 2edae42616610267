"""`index.html` from a file, in headless Chromium and, for what browsers do differently, Firefox."""

import json
import os
import re
from collections import Counter
from pathlib import Path

import pytest

from browser import chromium, find_chromium, find_firefox, firefox
from graph_patterns import NAMED, write_patterns
from opconform.matrix import answer
from opconform.matrix.answer import Standing
from opconform.model.result import Verdict

HOSTILE = "</script><img src=x onerror=alert(1)>"
LACKING = "could not find a kernel for Add with these types"
CROOKED, NEARLY = "backend:crooked", "backend:nearly"
ENGINES = ("reference", CROOKED, NEARLY)
OPS = ("Add", "ConvTranspose", "DepthToSpace")
ROWS = "tr[data-op] > th"
KINDS = dict(zip(answer.MARKS, ("good", "partial", "mild", "bad", "none"), strict=True))
DATA = re.compile(r'(?<=id="data">).*?(?=</script>)', re.S)
FAULTS = {
    "crooked": f"""
        if node.op == "DepthToSpace" and node.get("mode") != "CRD":
            outputs = [np.roll(outputs[0], 1)]
        if node.op == "DepthToSpace" and node.x.dtype == "float16":
            raise ValueError({HOSTILE!r})
        if node.op == "ConvTranspose" and (node.get("group") or 1) > 1:
            raise NotImplementedError("groups are not implemented")
        if node.op == "Add" and node.x.dtype == "int8":
            raise NotImplementedError({LACKING!r})
        if node.op == "Add" and node.x.dtype == "float64":
            outputs = [outputs[0] + 1]
        """,
    "nearly": """
        if node.op == "DepthToSpace" and node.get("blocksize") == 3:
            raise ValueError("a rare fault")
        """,
}


def cell(op, engine, option=None):
    own = f'[data-option="{option}"]' if option else ":not([data-option])"
    return f'main a[data-op="{op}"][data-on="{engine}"]{own}'


class Report:
    def __init__(self, project):
        self.project, self.folder = project, project.folder
        self.results, self.findings = project.results(), project.findings()
        # It must need nothing beside it.
        self.file = (self.folder / "out/index.html").rename(self.folder / "index.html")
        self.address = self.file.as_uri()

    def finding(self, op, verdict):
        own = (f for f in self.findings if (f["engine"], f["op"]) == (CROOKED, op))
        return next(f for f in own if f["verdicts"][0] == verdict)

    def script(self, finding):
        return (self.folder / "out" / finding["script"]).read_text()

    def lines(self, op, engine, **features):
        own = (r for r in self.results if (r["op"], r["engine"]) == (op, engine))
        return [r for r in own if features.items() <= r["features"].items()]

    def standing(self, op, engine, **features):
        def verdict(line):
            is_refusal = line["verdict"] == "pass" and line.get("detail")
            is_valid = line["tier"] != "invalid"
            return Verdict.UNSUPPORTED if is_refusal and is_valid else Verdict(line["verdict"])

        return Standing.of((verdict(r), r["features"]) for r in self.lines(op, engine, **features))

    def changed(self, name, change):
        """The address of a page with other data, for sizes that a run would take long to reach."""
        text = self.file.read_text()
        change(data := json.loads(DATA.search(text)[0]))
        path = self.folder / f"{name}.html"
        path.write_text(DATA.sub(lambda _: json.dumps(data).replace("<", "\\u003c"), text))
        return path.as_uri()


@pytest.fixture(scope="module")
def report(shared_project):
    if not (find_chromium() or find_firefox()):
        pytest.skip("no chromium and no firefox on PATH")
    for name, body in FAULTS.items():
        shared_project.backend(name, body)
    chosen = [*(f"--op={op}" for op in OPS), *(f"--engine={engine}" for engine in ENGINES)]
    shared_project.opconform("run", *chosen, "--depth=smoke", "--budget=0", "--jobs=1", "--out=out")
    return Report(shared_project)


@pytest.fixture(scope="module")
def one_chromium():
    with chromium(find_chromium() or pytest.skip("no chromium on PATH")) as opened:
        yield opened


@pytest.fixture(scope="module")
def one_firefox():
    with firefox(find_firefox() or pytest.skip("no firefox-esr or firefox on PATH")) as opened:
        yield opened


@pytest.fixture
def page(one_chromium, report):
    """It makes no request and logs no error."""
    yield one_chromium
    events, one_chromium.events = one_chromium.events, []
    sent = (e["params"]["request"] for e in events if e["method"] == "Network.requestWillBeSent")
    assert all(request["url"].startswith((report.folder.as_uri(), "data:")) for request in sent)
    assert not [e for e in events if e["method"] in ("Runtime.exceptionThrown", "Log.entryAdded")]


@pytest.fixture(params=["chromium", "firefox"])
def either(request):
    return request.getfixturevalue("page" if request.param == "chromium" else "one_firefox")


def choose(page, menu, *values):
    page.click(f"#{menu} summary")
    for value in values:
        page.click(f'#{menu} [value="{value}"]')
    page.press("Escape")


def agrees(page, selector, standing):
    taken = standing.passed + standing.failed
    shown = "[e.parentNode.className, e.dataset.answer, e.firstChild.textContent]"
    ((kind, word, score),) = page.each(selector, shown)
    assert (kind, word) == (KINDS[standing.mark], standing.answer)
    assert not taken or score[2:] == f"{standing.passed}/{taken}"
    return word


def is_focused(page, selector):
    return page.evaluate(f"document.activeElement.matches({json.dumps(selector)})")


def in_view(page, selector):
    box = "(b => b.left >= 0 && b.right <= innerWidth && b.top >= 0 && b.bottom <= innerHeight)"
    return page.each(selector, f"{box}(e.getBoundingClientRect())")


def listed(page):
    return page.each("#detail .finding", "e.dataset.finding")


def test_cells_agree_with_python(page, report):
    page.visit(report.address)
    for op, engine in ((op, engine) for op in OPS for engine in ENGINES):
        agrees(page, cell(op, engine), report.standing(op, engine, tier="ordinary"))
        others = {tier: report.standing(op, engine, tier=tier) for tier in ("edge", "invalid")}
        marks = [mark.split()[0] for mark in page.texts(f"{cell(op, engine)} .mark")]
        assert marks == [tier for tier, own in others.items() if own.failed]
    assert page.texts(f"td.good > {cell('Add', CROOKED)[5:]} .mark")[0] == "edge ✗"
    assert page.texts(f"td.partial > {cell('ConvTranspose', CROOKED)[5:]}")


def test_the_standing_of_any_few_cases_agrees_with_python(page, report):
    verdicts = ("pass", "unsupported", "not_run", "refused", "wrong_value")
    kinds = [(v, *pair) for v in verdicts for pair in [("float32", 1), ("float32", 2), ("int8", 1)]]
    samples = [[], *([a, a, b, c] for a in kinds for b in kinds for c in kinds[:6])]
    page.visit(report.address)
    found = page.evaluate(
        f"""{json.dumps(samples)}.map((sample) => {{
          const op = {{ size: sample.length }}, unpacked = sample.map((_, n) => n);
          const column = (read) => ({{ op, unpacked, values: sample.map(read) }});
          op.feature = new Map([["dtype", column((s) => s[1])], ["opset", column((s) => s[2])]]);
          const own = new Standing(column(([name]) => ({{ verdict: VERDICT[name] }})), unpacked);
          return [own.answer, own.kind];
        }})"""
    )
    standings = (
        Standing.of((Verdict(v), {"dtype": dtype, "opset": opset}) for v, dtype, opset in sample)
        for sample in samples
    )
    assert found == [[own.answer, KINDS[own.mark]] for own in standings]


def test_a_search_for_an_option_counts_its_cases(page, report):
    page.visit(report.address)
    page.type("#q", "grouped ConvTranspose")
    assert page.texts(ROWS) == ["ConvTranspose"]
    op, grouped = "ConvTranspose", {"tier": "ordinary", "grouped": True}
    words = [agrees(page, cell(op, e), report.standing(op, e, **grouped)) for e in ENGINES[:2]]
    assert words == ["works", "unsupported"]
    depthwise = report.standing(op, "reference", **grouped, depthwise=True)
    agrees(page, cell(op, "reference", "depthwise=yes"), depthwise)
    counts = page.texts(f"{ROWS} ~ td")
    page.visit(f"{report.address}#q=convtranspose+group+>+1")
    assert page.texts(f"{ROWS} ~ td") == counts
    page.visit(f"{report.address}#q=ConvTranspose+group>999")
    assert page.texts(f"{ROWS} ~ td") == ["no case"] * 3


def test_a_search_for_a_value_lists_the_findings_that_fail_on_it(page, report):
    op = "DepthToSpace"
    for mode in ("CRD", "DCR"):
        page.visit(f"{report.address}#q={op}+{mode.lower()}&op={op}&on={CROOKED}")
        agrees(page, cell(op, CROOKED), report.standing(op, CROOKED, tier="ordinary", mode=mode))
        failing = {r["finding"] for r in report.lines(op, CROOKED, mode=mode) if "finding" in r}
        assert set(listed(page)) == failing
        assert (report.finding(op, "wrong_value")["name"] in failing) == (mode == "DCR")


def test_a_panel_has_one_sentence_and_the_results_by_option(page, report):
    page.visit(f"{report.address}#op=ConvTranspose&on={CROOKED}")
    (sentence,) = page.texts(".answer")
    assert sentence.startswith("Works, except that it leaves out") and "group=2" in sentence
    assert page.texts('#detail .good[data-option="group=1"]')
    page.click('#detail .none[data-option="group=2"]')
    assert page.texts(".answer")[0].startswith("Unsupported")


def test_several_operators_families_and_verdicts(page, report):
    page.visit(report.address)
    page.type("#q", "DepthToSpace Add")
    choose(page, "engine", "reference", CROOKED)
    assert page.texts(ROWS) == ["DepthToSpace", "Add"]
    assert page.each("[data-engine]", "e.dataset.engine") == ["reference", CROOKED]
    page.click("#clear")
    choose(page, "ops", "Add", "ConvTranspose")
    assert sorted(page.texts(ROWS)) == ["Add", "ConvTranspose"]
    page.click("#clear")
    choose(page, "family", *page.each("#family input", "e.value")[:2])
    assert len(page.texts(ROWS)) == 2
    page.visit(f"{report.address}#view=findings")
    choose(page, "verdict", "silent")
    silent = [f for f in report.findings if any(v.startswith("wrong_") for v in f["verdicts"])]
    assert sorted(page.texts(".list .title")) == sorted(f["title"] for f in silent)
    choose(page, "verdict", "refused")
    assert len(page.texts(".list a")) > len(silent)
    choose(page, "tier", "edge")
    assert page.texts(".list .tags") and all("edge" in tags for tags in page.texts(".list .tags"))


def test_a_search_for_a_name_or_a_message(page, report):
    page.visit(f"{report.address}#q=Add")
    assert page.texts(ROWS) == ["Add"]
    page.click(cell("Add", CROOKED))
    (message,) = (reason for reason in page.texts(".reason") if LACKING in reason)
    page.click("#clear")
    page.type("#q", message)
    assert page.each("tr[data-op] td a", "[e.dataset.op, e.dataset.on]") == [["Add", CROOKED]]
    page.type("#q", "zzz")
    assert "Nothing matches" in page.texts("main")[0]


def test_a_rare_failure_does_not_rule_an_engine_out(page, report):
    finding = report.finding("DepthToSpace", "wrong_value")
    cases = {r["case"] for r in report.results if r.get("finding") == finding["name"]}
    own = Counter(r["verdict"] for r in report.lines("DepthToSpace", NEARLY) if r["case"] in cases)
    assert own["refused"]
    page.open(f"{report.address}#finding={finding['name']}")
    assert page.texts(".right li") == [
        f"reference: {len(cases)} of {len(cases)} pass",
        f"{NEARLY}: {own['pass']} of {len(cases)} pass, {own['refused']} fail",
    ]
    assert page.texts(".finding[open] .rule") == [finding["when"]]


def test_links_copy_and_download(either, report):
    page = either
    page.visit(f"{report.address}#verdict=failure")
    page.click(cell("DepthToSpace", CROOKED))
    name = listed(page)[1]
    page.click(f'[data-finding="{name}"] summary')
    (finding,) = (f for f in report.findings if f["name"] == name)
    shown, address = page.texts("body > :not(script)"), page.evaluate("location.href")
    page.click(".copy")
    assert page.clipboard() == report.script(finding)
    page.click("[download]")
    assert page.downloaded(f"{name}.py") == report.script(finding)
    page.click(".share")
    assert page.clipboard() == address and "verdict=failure" in address
    page.open(address)
    assert page.texts("body > :not(script)") == shown
    assert page.each(".finding[open]", "e.dataset.finding") == [name]


def test_a_search_is_one_entry_of_the_history(either, report):
    page = either
    page.visit(f"{report.address}#dtype=float32")
    page.type("#q", "Ad")
    page.type("#q", "d")
    assert page.texts(ROWS) == ["Add"]
    page.back()
    assert page.evaluate("[location.hash, document.all.q.value]") == ["#dtype=float32", ""]
    assert len(page.texts(ROWS)) == len(OPS)


def test_a_long_list_keeps_its_length_its_place_and_the_focus(page, report):
    def lengthen(data):
        cells = (own for op in data["ops"] for own in op["cells"])
        findings = [finding for own in cells for finding in own.get("findings", ())]
        short = {key: findings[0][key] for key in ("op", "verdicts", "tier", "failures")}
        data["graphFindings"] = [{**short, "name": f"copy_{n}"} for n in range(320)]
        data["causes"][0]["findings"] += range(len(findings), len(findings) + 320)

    page.visit(f"{report.changed('long', lengthen)}#view=findings")
    assert len(page.texts(".list a")) == 200
    page.evaluate("document.all.more.focus()")
    page.press("Enter")
    assert is_focused(page, ".list li:nth-child(201) a")
    row = ".list li:nth-child(301) a"
    page.evaluate(f"document.querySelector('{row}').scrollIntoView({{block: 'center'}})")
    place = page.evaluate("document.all.main.scrollTop")
    page.click(row)
    shared = page.evaluate("location.href")
    page.back()
    assert page.evaluate("document.all.main.scrollTop") == place and is_focused(page, row)
    page.open(shared)
    assert in_view(page, f"{row}[aria-current]") == [True]


def test_addresses_of_a_row_and_of_what_is_gone(page, report):
    page.open(f"{report.address}#op=DepthToSpace")
    assert page.texts('[aria-expanded="true"]') == ["DepthToSpace"] and not page.texts("#detail *")
    assert in_view(page, cell("DepthToSpace", CROOKED, "mode=CRD")) == [True]
    for asked, said in {
        "op=Add&on=ort": "engine ort",
        "engine=ort": "engine ort",
        "op=Gone": "operator Gone",
        "cause=gone": "cause gone",
        "finding=%3Cb%3Egone": "finding <b>gone",
    }.items():
        page.visit(f"{report.address}#{asked}")
        assert f"This report has no {said}." in "".join(page.texts("#detail, #notice"))


def test_counts_and_lists_follow_a_dtype_and_a_verdict(page, report):
    page.visit(report.address)
    choose(page, "dtype", "float32")
    page.click(cell("Add", CROOKED))
    assert not re.search("float64|int8|could not find", page.texts("#detail")[0])
    page.visit(f"{report.address}#op=Add&on={CROOKED}&dtype=float64")
    own = report.standing("Add", CROOKED, dtype="float64", tier="edge")
    assert agrees(page, cell("Add", CROOKED), own) == "fails"
    assert all("edge case" in text for text in page.texts(f"{cell('Add', CROOKED)}, .answer"))
    page.click("#clear")
    choose(page, "verdict", "pass")
    assert page.texts("td.good") and not page.texts("td.bad, td.mild")
    assert not page.texts(cell("DepthToSpace", CROOKED))


def test_on_a_phone_a_row_opens_and_close_stays_in_view(page, report):
    page.open(f"{report.address}#view=findings", 390, 700)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.click(".list .tag")
    page.evaluate("document.all.detail.scrollTo(0, 1e6)")
    assert page.texts(".finding[open]") and in_view(page, "#close") == [True]
    page.click("#close")
    assert is_focused(page, ".list li:first-child a")


def test_on_a_laptop_each_engine_is_in_view_once(page, report):
    labels = (
        "torch torch[layout=nhwc] onnxruntime onnx-reference tvm tvm[frontend=relax] "
        "tvm[frontend=relax,layout=nhwc] megengine megengine[filter=4d] onert litert openvino "
        "tract opencv"
    )

    def widen(data):
        data["engines"] = [
            {"label": label, "name": label.split("[")[0], "version": "0.2.0.dev250922", "cpu": ""}
            for label in labels.split()
        ]
        for op in data["ops"]:
            op["cells"] += [op["cells"][0]] * 11

    page.open(report.changed("wide", widen), 1280, 800)
    assert in_view(page, '[data-engine]:not([data-engine*="["])') == [True] * 10


def test_the_focus_goes_into_the_panel_and_back(either, report):
    page = either
    page.open(f"{report.address}#op=Add&on=reference")
    page.press("Tab")
    assert is_focused(page, "#close")
    page.press("Enter")
    assert is_focused(page, cell("Add", "reference"))
    page.press("ArrowRight")
    page.press("Enter")
    assert is_focused(page, "#detail")
    page.press("Escape")
    assert is_focused(page, cell("Add", CROOKED))
    assert page.each("main a", "e.tabIndex").count(0) == 1
    page.evaluate("document.getElementById('view-causes').focus()")
    page.press("Enter")
    assert page.texts(".list") and is_focused(page, "#view-causes")


def test_causes_and_the_title_of_each_view(page, report):
    causes = json.loads((report.folder / "out/causes.json").read_text())
    page.visit(report.address)
    titles = [page.evaluate("document.title")]
    for step in (cell("Add", CROOKED), "#view-findings", ".list a", "#view-causes", ".list a"):
        page.click(step)
        titles.append(page.evaluate("document.title"))
    assert len(set(titles)) == len(titles) and titles[1].startswith(f"Add on {CROOKED}")
    shown = page.texts(".list .title")
    assert sorted(shown) == sorted(cause["title"] for cause in causes)
    worst = next(cause for cause in causes if cause["title"] == shown[0])
    assert (worst["tier"], worst["verdict"]) == ("ordinary", "wrong_value")
    assert listed(page) == worst["findings"]


def test_a_limit_has_its_link_and_an_engines_words_stay_text(page, report):
    link = "https://example.org/limits"

    def document(data):
        (op,) = (op for op in data["ops"] if op["name"] == "DepthToSpace")
        start = len(data["texts"])
        data["texts"] += ["It is meant.", link, "not an address"]
        for number, finding in enumerate(op["cells"][1]["findings"]):
            finding["limit"] = [start, start + 1 + bool(number)]

    page.visit(f"{report.changed('limit', document)}#op=DepthToSpace&on={CROOKED}")
    assert page.each(".source a", "e.href") == [link]
    page.visit(f"{report.address}#view=findings&q=onerror")
    page.click(".list a")
    assert HOSTILE in page.texts(".message")[0] and not page.texts("img")


def test_graphs_have_a_page_of_causes_and_findings(page, report):
    project = report.project
    write_patterns(project)
    project.write("moods", "Sub and Relu lose the Relu")
    folders = os.pathsep.join(map(str, (Path(__file__).parent, project.folder)))
    options = ("--specs=specs", *NAMED, "--count=24", "--engine=backend:moody_backend", "--jobs=1")
    project.opconform("graphs", *options, "--out=graphs", PYTHONPATH=folders, MOODS="moods")
    (finding,) = project.findings("graphs")
    page.visit(f"{(project.folder / 'graphs/index.html').as_uri()}#q=relu&verdict=silent")
    assert page.texts("#views a") == ["Causes", "Findings"]
    page.click(".list a")
    page.click(".finding summary")
    assert page.texts(".finding .title") == [finding["title"]]
    assert page.texts(".script") == [(project.folder / "graphs" / finding["script"]).read_text()]
