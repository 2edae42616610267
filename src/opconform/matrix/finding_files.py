"""What is written for one finding: its record, its script and its picture."""

from dataclasses import dataclass
from typing import Any

from opconform.engines.session import ResourceLimits
from opconform.explain import narrowing
from opconform.generate.source import Source
from opconform.graph.signature import declaration_of, sources
from opconform.matrix.pages.picture import picture
from opconform.model.finding import Finding, Rule
from opconform.model.result import Engine
from opconform.scripts import wording
from opconform.scripts.script import script
from opconform.store import finding_wording, rule_wording
from opconform.store.records import FindingRecord


@dataclass(frozen=True)
class FindingFiles:
    record: FindingRecord
    rule: Rule
    cases: frozenset[str]
    files: dict[str, str]


@dataclass(frozen=True)
class FindingText:
    """A finding as the templates take it."""

    record: FindingRecord
    number: int = 0

    @property
    def headline(self) -> str:
        return finding_wording.headline(self.record)

    @property
    def evidence(self) -> str:
        return finding_wording.evidence(self.record)

    @property
    def narrowing(self) -> str:
        return narrowing.WORDS.get(self.record.narrowing, "")

    @property
    def specifications(self) -> list[tuple[str, str]]:
        """A title and an address, if there is one, for each of its operators."""
        return [
            (
                f"the {'definition' if declaration_of(op) else 'ONNX specification'} of {op}",
                next(iter(sources(op)), ""),
            )
            for op in dict.fromkeys(self.record.op.split("+"))
        ]

    @property
    def examples(self) -> str:
        shown = filter(None, (self.record.smallest, self.record.contrast))
        return "\n\n".join(map(wording.example_text, shown))


def files_for(
    source: Source, finding: Finding, engine: Engine, limits: ResourceLimits, **own: Any
) -> FindingFiles:
    """`own` are fields of the record that the source has its own way to fill."""
    drawing = finding.illustration and picture(finding.illustration)
    features = dict.fromkeys(condition.feature for condition in finding.rule.conditions)
    record = FindingRecord(
        name=finding.name,
        key=finding.key,
        op=finding.op,
        engine=engine.label,
        engine_version=engine.version,
        verdicts=list(finding.verdicts),
        when=str(finding.rule),
        in_words=rule_wording.in_words(finding.rule, source.size_features),
        meaning=[
            f"{name}: {source.glossary[name]}" for name in features if name in source.glossary
        ],
        message=finding.message,
        invalid=finding.smallest.case.invalid,
        failures=len(finding.cases),
        run=finding.run,
        fresh=finding.fresh,
        exact=finding.is_exact,
        tested=finding.tested,
        cut_short=finding.cut_short,
        behaviour=list(finding.behaviour),
        smallest=wording.example_of(finding.smallest),
        contrast=wording.example_of(finding.contrast) if finding.contrast else None,
        requires=finding_wording.requirements(finding, source.spec),
        script=f"repro/{finding.name}.py",
        ticket="",
        picture=f"pictures/{finding.name}.svg" if drawing else None,
        flaky=finding.flaky,
        source=finding.smallest.case.source,
        tier=finding.tier,
        needs=finding.needs,
        narrowing=finding.narrowing,
        on_some_values=finding.on_some_values,
        workarounds=list(finding.workarounds),
    ).model_copy(update=own)
    shown = FindingText(record)
    title = f"{finding.op} on {engine.label} {engine.version}: {shown.headline}"
    text = script(finding, engine, title, limits)
    files = {record.script: text}
    if record.picture and drawing:
        files[record.picture] = drawing
    return FindingFiles(record, finding.rule, frozenset(finding.cases), files)
