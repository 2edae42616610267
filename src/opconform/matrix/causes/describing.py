"""A finding with its title, its cause, and the text for the tracker that these call for."""

from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import version

from opconform.generate.source import Source
from opconform.matrix.causes.engine_notes import notes_on
from opconform.matrix.causes.grouping import cause_id
from opconform.matrix.causes.salient import salient
from opconform.matrix.causes.titles import title
from opconform.matrix.column import Column
from opconform.matrix.finding_files import FindingFiles, FindingText
from opconform.model.case import Case, Features, shared_need
from opconform.model.result import Engine, Verdict
from opconform.model.tier import first_tier
from opconform.scripts.render import render
from opconform.store import rule_wording


def described(
    source: Source,
    engine: Engine,
    finding: FindingFiles,
    failures: Sequence[Case],
    passes: Sequence[Features] = (),
) -> FindingFiles:
    """It needs no engine, and so serves a finding that an earlier run has stored too."""
    record, ticket = finding.record, f"repro/{finding.record.name}.md"
    if record.tier is None:
        tier = first_tier(case.tier for case in failures)
        record = record.model_copy(update={"tier": tier, "needs": shared_need(failures)})
    failed = [case.features for case in failures]
    limit, converter = notes_on(engine, record, failed)
    condition = record.in_words
    if not record.graph:
        rule = salient(finding.rule, failed, passes, exact=record.exact)
        condition = rule_wording.plainly(rule, source.size_features, source.glossary)
    told = {"limit": limit, "converter": converter, "ticket": "" if limit else ticket}
    record = record.model_copy(update={**told, "condition": condition})
    record = record.model_copy(update={"title": title(engine, [record]), "cause": cause_id(record)})
    files = {name: text for name, text in finding.files.items() if name != ticket}
    if not limit:
        shown = {"f": FindingText(record), "engine": engine, "script": files[record.script]}
        files[ticket] = render("matrix/ticket.md", **shown, version=version("opconform"))
    return replace(finding, record=record, files=files)


def with_causes(source: Source, column: Column) -> Column:
    cases = {result.case.id: result.case for result in column.results}
    passes = [
        r.case.features for r in column.results if r.verdict == Verdict.PASS and not r.case.invalid
    ]
    findings = [
        described(source, column.engine, own, [cases[case] for case in sorted(own.cases)], passes)
        for own in column.findings
    ]
    return replace(column, findings=findings)
