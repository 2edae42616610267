"""Looking one case or finding up in a results folder, and putting it into words."""

import difflib
import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from opconform.errors import InputError
from opconform.graph import signature
from opconform.matrix.causes.grouping import causes_of
from opconform.model.case import Case
from opconform.model.data import Data
from opconform.oracle.evaluation import NO_RESULT
from opconform.oracle.user_operator import raise_if_users
from opconform.scripts import wording
from opconform.spec.loader import signature_of
from opconform.store import finding_wording
from opconform.store.folder import RESULTS, StoredRun
from opconform.store.folder_writer import DEFAULT_ROOT, locked
from opconform.store.records import EngineNote, FindingRecord, ResultRecord

MAX_LISTED = 8
UNPACKED = DEFAULT_ROOT / "unpacked"


def _indented(text: str) -> str:
    return textwrap.indent(text, "  ")


def _lacks_spec(op: str, opset: int) -> bool:
    """Whether it is a user's operator, whose spec this command was not given."""
    return "." in op and signature_of(op, opset) is None


def _specification(ops: str, opset: int, mentioned: str) -> Iterator[str]:
    """The schema's words on each attribute and input that the rule or the case names."""
    for op in dict.fromkeys(ops.split("+")):
        described = signature.descriptions(op, opset) if signature_of(op, opset) else {}
        for name, description in described.items():
            if name in re.findall(r"\w+", mentioned):
                yield textwrap.fill(f"{name}: {description}", 100, subsequent_indent="  ")
        yield from () if _lacks_spec(op, opset) else signature.sources(op)


def _noted(note: EngineNote) -> str:
    return f"{note.says} See {note.link}"


def _path_of(stored: StoredRun, name: str) -> Path:
    """A file that is packed is written out first."""
    if not stored.is_packed(name):
        return stored.folder / name
    path, text = UNPACKED / PurePosixPath(name).name, stored.text(name)
    try:
        with locked(UNPACKED):
            path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"{path}: cannot write here: {error.strerror}.") from None
    return path


def _finding_text(finding: FindingRecord, stored: StoredRun) -> str:
    headline = finding_wording.headline(finding)
    lines = [f"{finding.title}."] if finding.title else []
    lines += [f"{finding.op} on {finding.engine} {finding.engine_version}: {headline}"]
    lines += [_indented(f"rule: {finding.when}")] if finding.in_words else []
    lines += [_indented(line) for line in finding.meaning]
    lines += ["", textwrap.fill(finding_wording.evidence(finding), 100)]
    lines += [f"The engine {', or equally '.join(finding.behaviour)}."] if finding.behaviour else []
    lines += [f"What works instead: {', or '.join(finding.workarounds)}."] * bool(
        finding.workarounds
    )
    lines += [f"This is a documented limit. {_noted(finding.limit)}"] if finding.limit else []
    lines += [_noted(finding.converter)] if finding.converter else []
    for title, shown in (
        ("The smallest case:", finding.smallest),
        ("And in contrast:", finding.contrast),
    ):
        lines += ["", title, _indented(wording.example_text(shown))] if shown else []
    stated = re.search(r"at opset (\d{1,9})", finding.smallest.call, re.ASCII)
    opset = int(stated[1]) if stated else 0
    names = " ".join(line.partition(":")[0] for line in finding.smallest.inputs[1:])
    quoted = _specification(finding.op, opset, f"{finding.when} {finding.smallest.call} {names} ")
    required = [*(textwrap.fill(line, 100) for line in finding.requires), *quoted]
    lines += ["", "What the specification requires:", *map(_indented, required)] if required else []
    lines += ["", f"Reproduce: python {_path_of(stored, finding.script)}"]
    lines += [f"For the tracker: {_path_of(stored, finding.ticket)}"] if finding.ticket else []
    lines += [f"As a picture: {_path_of(stored, finding.picture)}"] if finding.picture else []
    return "\n".join(lines)


def _case_text(result: ResultRecord, folder: Path) -> str:
    lines = [f"{result.case} on {result.engine} {result.engine_version}: {result.verdict}"]
    shown = wording.call_text(result.op, result.opset, result.attributes)
    if any(_lacks_spec(op, result.opset) for op in result.op.split("+")):
        shown += "\nTo see its values, add the --specs and --reference of the run."
    elif result.definition:
        try:
            case = Case.from_json(result.definition)
            data = Data(result.data) if result.data else None
            shown = wording.example_text(
                wording.example(case, data, result.output, result.actual or "", result.run)
            )
        except (*NO_RESULT, AttributeError, MemoryError) as error:
            raise_if_users(error)
            raise InputError(f"{folder / RESULTS}: the case {result.case} is damaged.") from None
    notes = [result.detail, result.note, result.workaround, wording.reading_name(result.reading)]
    return "\n".join([*lines, *map(_indented, filter(None, [shown, *notes]))])


def _choose(wanted: str, names: Sequence[str], folder: Path) -> str:
    """The name itself, or the only one that holds it."""
    exact = [name for name in names if name.lower() == wanted.lower()]
    found = exact or [name for name in names if wanted.lower() in name.lower()]
    if len(found) == 1:
        return found[0]
    if found:
        listed = "".join(f"\n  {name}" for name in found[:MAX_LISTED])
        raise InputError(f"'{wanted}' fits {len(found)} names in {folder}, such as:{listed}")
    close = difflib.get_close_matches(
        wanted, [n for n in names if n[:3].lower() == wanted[:3].lower()], 1
    )
    hint = f"Did you mean '{close[0]}'?" if close else "findings.json has the names of findings."
    raise InputError(f"no case or finding '{wanted}' in {folder}. {hint}")


def _case_ids(stored: StoredRun, wanted: str) -> list[str]:
    """Those that hold the `wanted` text or, if there is none, those that begin like it."""
    for holding in (wanted, f'"{wanted[:3]}'):
        ids = dict.fromkeys(result.case for result in stored.each_result(holding))
        if any(wanted.lower() in case.lower() for case in ids):
            break
    return list(ids)


def explain(name: str, folder: Path) -> str:
    stored = StoredRun.open(folder)
    findings = {finding.name: finding for finding in stored.findings()}
    wanted = Path(name).stem if name.endswith((".py", ".md")) else name
    if wanted in findings:
        return _finding_text(findings[wanted], stored)
    for cause in (c for c in causes_of(stored.run.engines, findings.values()) if c.id == wanted):
        listed = "".join(f"\n  {name}" for name in cause.findings)
        first = _finding_text(findings[cause.findings[0]], stored)
        return f"{cause.title}. Its findings:{listed}\n\nThe first of them:\n{first}"
    for script in (f"porting/scripts/{wanted}.py", f"repro/{wanted}.py"):
        if script in stored.packed:
            return f"The script: {_path_of(stored, script)}"
    in_findings = any(wanted.lower() in known for known in findings)
    cases = [] if in_findings and not stored.has_results else _case_ids(stored, wanted)
    chosen = _choose(wanted, [*findings, *cases], folder)
    if chosen in findings:
        return _finding_text(findings[chosen], stored)
    parts = []
    for result in [result for result in stored.each_result(chosen) if result.case == chosen]:
        parts.append(_case_text(result, folder))
        if result.finding in findings:
            parts.append(
                f"Part of {result.finding}:\n{_finding_text(findings[result.finding], stored)}"
            )
    return "\n\n".join(parts)
