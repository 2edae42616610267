"""The gate's audit of a results folder as JUnit XML, with one test for each case and engine."""

import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from opconform.examine.expectations import Expectation, for_engine
from opconform.matrix import gate
from opconform.matrix.summary import MAX_TEXT, GatedRun
from opconform.model.result import Verdict
from opconform.store.finding_wording import headline
from opconform.store.records import ResultRecord
from opconform_engines.control_characters import one_line

# What XML forbids besides the control characters. ElementTree would write it all the same.
_NOT_XML = re.compile(r"[\ud800-\udfff\ufffe\uffff]")


def _plain(text: str) -> str:
    return _NOT_XML.sub("\N{REPLACEMENT CHARACTER}", one_line(text))


def _short(*parts: str) -> str:
    line = _plain(": ".join(filter(None, parts)))
    return line if len(line) <= MAX_TEXT else f"{line[: MAX_TEXT - 3]}..."


def _add_test(suite: Element, label: str, op: str, name: str) -> Element:
    return SubElement(suite, "testcase", classname=_plain(f"{label}.{op}"), name=_plain(name))


def _add_failure(test: Element, result: ResultRecord, gated: GatedRun) -> None:
    kind = result.verdict.value if result.verdict.is_failure else "newly unsupported"
    failure = SubElement(test, "failure", type=kind, message=_short(kind, result.detail))
    if finding := gated.findings.get(result.finding):
        failure.text = f"{_short(headline(finding))}\n{_plain(finding.script)}"


def _add_skip(test: Element, result: ResultRecord, rules: Sequence[Expectation]) -> None:
    rule = next((rule for rule in rules if gate.expects(rule, result)), None)
    why = _short("known fault", rule.reason) if rule else _short(result.verdict, result.detail)
    SubElement(test, "skipped", message=why)


def _add_counts(element: Element) -> None:
    for name, tag in (("tests", "testcase"), ("failures", "failure"), ("skipped", "skipped")):
        element.set(name, str(sum(1 for _ in element.iter(tag))))
    element.set("errors", "0")


def write_junit(gated: GatedRun, path: Path) -> None:
    """A test fails exactly where the audit holds something against the engine."""
    engines, audit = gated.stored.run.engines, gated.audit
    failing = {(result.engine, result.case) for result in (*audit.unexpected, *audit.lost)}
    rules = {engine.label: for_engine(gated.expected, engine) for engine in engines}
    root = Element("testsuites", name="opconform")
    suites = {e.label: SubElement(root, "testsuite", name=_plain(e.label)) for e in engines}
    for result in gated.stored.each_result():
        test = _add_test(suites[result.engine], result.engine, result.source_name, result.case)
        if (result.engine, result.case) in failing:
            _add_failure(test, result, gated)
        elif result.verdict != Verdict.PASS:
            _add_skip(test, result, rules[result.engine])
    for label, suite in suites.items():
        test = _add_test(suite, label, "gate", "computes a case")
        if label in audit.idle:
            SubElement(test, "failure", message="The engine computed no valid case.")
        _add_counts(suite)
    _add_counts(root)
    ElementTree.indent(root, " ")
    path.parent.mkdir(parents=True, exist_ok=True)
    ElementTree.ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)
