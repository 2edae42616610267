"""`index.html` from a file, in headless Chromium."""

import pytest

from browser import chromium, find_chromium

HOSTILE = "</script><img src=x onerror=alert(1)>"
ENGINE = "backend:crooked"
CELL = f'a[data-op="DepthToSpace"][data-on="{ENGINE}"]'
ROWS = "tr[data-op] > th"


@pytest.fixture(scope="module")
def page(shared_project):
    if not (program := find_chromium()):
        pytest.skip("no chromium on PATH")
    shared_project.backend(
        "crooked",
        f"""
        if node.op == "DepthToSpace" and node.get("mode") == "CRD":
            outputs = node.run(mode="DCR")
        if node.op == "LpPool" and node.x.dtype == "float16":
            raise ValueError({HOSTILE!r})
        """,
    )
    options = ("--op", "DepthToSpace", "--op", "LpPool", "--depth", "smoke", "--budget", 0)
    engines = ("--engine", "reference", "--engine", ENGINE)
    shared_project.opconform("run", *options, *engines, "--jobs", 1, "--out", "out")
    # It must need nothing beside it.
    alone = (shared_project.folder / "out/index.html").rename(shared_project.folder / "index.html")
    with chromium(program) as opened:
        opened.address = alone.as_uri()
        yield opened


@pytest.fixture(autouse=True)
def without_requests_or_errors(page):
    page.open(page.address)
    yield
    asked = [
        e["params"]["request"]["url"]
        for e in page.events
        if e["method"] == "Network.requestWillBeSent"
    ]
    assert all(url.startswith((page.address, "data:")) for url in asked)
    assert not [
        e for e in page.events if e["method"] in ("Runtime.exceptionThrown", "Log.entryAdded")
    ]


def test_cells_have_the_counts_of_the_results_and_a_sign(page, shared_project):
    own = [
        r for r in shared_project.results() if (r["op"], r["engine"]) == ("DepthToSpace", ENGINE)
    ]
    verdicts = [r["verdict"] for r in own if r["verdict"] != "unsupported"]
    assert page.texts(f"{CELL} > span") == [f"✗ {verdicts.count('pass')}/{len(verdicts)}"]
    assert page.texts('a[data-on="reference"] b') == ["✓", "✓"]


def test_a_click_leads_to_the_rule_the_workaround_and_the_script(page, shared_project):
    (finding,) = (f for f in shared_project.findings() if f["op"] == "DepthToSpace")
    page.click(CELL)
    shown = page.texts("#detail")
    assert page.texts("#detail .rule") == [finding["when"]]
    assert "Stay outside the rule" in shown[0] and "support them: reference" in shown[0]
    assert page.texts("#detail .script") == [
        (shared_project.folder / "out" / finding["script"]).read_text()
    ]
    for shared in (page.evaluate("location.href"), f"{page.address}#finding={finding['name']}"):
        page.open(shared)
        assert page.texts("#detail") == shown


def test_search_and_each_filter(page):
    page.type("#q", "crd")
    assert page.texts(ROWS) == ["DepthToSpace"]
    page.click("#clear")
    page.choose("#family", "pool")
    assert page.texts(ROWS) == ["LpPool"]
    page.click("#clear")
    page.choose("#verdict", "refused")
    page.choose("#dtype", "float16")
    assert page.texts(ROWS) == ["LpPool"]
    page.open(page.evaluate("location.href"))
    assert page.texts(ROWS) == ["LpPool"] and page.evaluate("dtype.value") == "float16"
    page.click("#engines summary")
    page.click('#engine [value="reference"]')
    assert "Nothing matches" in page.texts("main")[0]


def test_the_list_of_findings_and_an_engines_words_stay_text(page, shared_project):
    page.click("#views a:last-child")
    assert len(page.texts(".list tbody tr")) == len(shared_project.findings())
    page.type("#q", "onerror")
    page.click(".list a")
    assert HOSTILE in page.texts("#detail")[0] and not page.texts("img")


def test_a_link_to_what_is_gone_says_so(page):
    page.open(f"{page.address}#finding=%3Cb%3Egone")
    assert "This report has no <b>gone." in page.texts("#detail")[0]
