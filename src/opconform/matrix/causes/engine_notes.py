"""What engines' makers document: their limits, and the faults that their converters avoid."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from opconform import resources
from opconform.model.case import Features
from opconform.model.result import Engine, Verdict
from opconform.spec import expression, yaml_file
from opconform.spec.file_format import Strict
from opconform.spec.yaml_file import Place
from opconform.store.records import EngineNote, FindingRecord


class NoteEntry(Strict):
    """A finding must meet every key that is given, and each of its failures `when`."""

    says: str
    link: str
    ops: list[str] = []
    verdicts: list[Verdict] = []
    narrowings: list[str] = []
    when: str = "true"
    message: str = ""
    settings: dict[str, str] = {}

    def fits(self, engine: Engine, finding: FindingRecord, failures: Sequence[Features]) -> bool:
        asked: tuple[tuple[str, Sequence[str]], ...] = (
            (finding.op, self.ops),
            (finding.narrowing, self.narrowings),
            *((verdict, self.verdicts) for verdict in finding.verdicts),
        )
        when = expression.parse(self.when, Place(resources.ENGINE_NOTES / f"{engine.name}.yaml", 1))
        return (
            all(found in wanted for found, wanted in asked if wanted)
            and not {Verdict.CRASH, Verdict.TIMEOUT} & {*finding.verdicts}
            and self.message in finding.message
            and all(engine.settings.get(key, "") == value for key, value in self.settings.items())
            and all(map(when.holds, failures))
        )


class NotesFile(Strict):
    """`operators` is the address of the engine's own list of what it supports."""

    format: Literal[1] = 1
    operators: str = ""
    limits: list[NoteEntry] = []
    converter: list[NoteEntry] = []


@cache
def notes_of(name: str) -> NotesFile:
    paths = {path.stem: path for path in yaml_file.files_under(resources.ENGINE_NOTES)}
    return yaml_file.read(paths[name]).parse(NotesFile) if name in paths else NotesFile()


def notes_on(
    engine: Engine, finding: FindingRecord, failures: Sequence[Features]
) -> tuple[EngineNote | None, EngineNote | None]:
    """The limit that it is, and how the engine's converter avoids it."""
    notes = notes_of(engine.name)
    if finding.verdicts[0] == Verdict.UNSUPPORTED:
        listed = EngineNote(
            says="The engine lists the operators that it has.", link=notes.operators
        )
        return listed if notes.operators else None, None

    def first(entries: Sequence[NoteEntry]) -> EngineNote | None:
        fitting = (entry for entry in entries if entry.fits(engine, finding, failures))
        return next((EngineNote(says=entry.says, link=entry.link) for entry in fitting), None)

    return first(notes.limits), first(notes.converter)
