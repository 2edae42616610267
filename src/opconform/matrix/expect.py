"""Writing and refreshing expectations from a run. What people typed stays as it is."""

import io
import itertools
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from opconform.engines.engine_name import plain_label
from opconform.errors import InputError
from opconform.examine import expectations
from opconform.examine.expectations import Expectation, Loaded
from opconform.generate.sources import Sources
from opconform.matrix import expect_unsupported
from opconform.matrix.gate import audit, expects
from opconform.model.depth import Depth
from opconform.model.result import Engine, Verdict
from opconform.scripts import wording
from opconform.spec import yaml_file
from opconform.spec.expression import Expression
from opconform.store import finding_wording
from opconform.store.folder import StoredRun
from opconform.store.records import FindingRecord, ResultRecord

MAX_EXAMPLE = 110


@dataclass
class Refresh:
    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    unsupported: list[str] = field(default_factory=list)
    """The operators, each with its engine, whose record of unsupported cases is new or changed."""
    stale: Sequence[Expectation] = ()
    written: list[Path] = field(default_factory=list)


def _yaml() -> YAML:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _reason(finding: FindingRecord) -> str:
    if finding.graph and not finding.message:
        faulty = f", by {finding.graph.faulty_pass}" if finding.graph.faulty_pass else ""
        return f"{finding.op}: {finding_wording.headline(finding)}{faulty}."
    if finding.flaky:
        return finding.message or f"{finding_wording.headline(finding).capitalize()}."
    if finding.invalid and finding.verdicts[0] == Verdict.ACCEPTED_INVALID:
        return f"It returns a result for a node that breaks {finding.invalid}."
    if finding.behaviour:
        return f"It {finding.behaviour[0]}."
    kind, shown = wording.VERDICTS[finding.verdicts[0]].capitalize(), finding.smallest
    example = f": {shown.actual} for {shown.expected[0]}"
    # Seven digits may not show what is imprecise, and a long example is no reason.
    tells = shown.actual not in (shown.expected[0], "other values") and len(example) <= MAX_EXAMPLE
    return finding.message or f"{kind}{example if tells else ''}."


def _rule(finding: FindingRecord) -> dict[str, Any]:
    verdicts = [verdict.value for verdict in finding.verdicts]
    when = (
        {} if finding.flaky and not (finding.invalid or finding.graph) else {"when": finding.when}
    )
    return {**when, "verdict": verdicts if len(verdicts) > 1 else verdicts[0]}


class _Editor:
    """The files of one refresh. Nothing is written until all of them are ready."""

    def __init__(self, target: Path, files: Sequence[Loaded]) -> None:
        self.target, self.files = target, files
        self.documents: dict[Path, Any] = {}
        self.new: dict[str, Path] = {}

    def section(self, path: Path, key: str, empty: Any) -> Any:
        if path not in self.documents:
            self.documents[path] = _yaml().load(yaml_file.read_text(path).replace("\r\n", "\n"))
        if self.documents[path].get(key) is None:
            self.documents[path][key] = empty
        return self.documents[path][key]

    def entries(self, path: Path) -> Any:
        return self.section(path, "expectations", [])

    def set_unsupported(
        self, path: Path, op: str, dropped: Sequence[Expression], added: Sequence[str]
    ) -> None:
        """No rule is `false`, and a single one stands without a list."""
        section = self.section(path, "unsupported", {})
        key = next((key for key in section if key.lower() == op.lower()), op)
        old = section.get(key, False)
        rules = old if isinstance(old, list) else [old] * bool(old)
        gone = {rule.text for rule in dropped}
        for number in reversed(range(len(rules))):
            if " ".join(str(rules[number]).split()) in gone:
                del rules[number]
        rules += added
        if True in rules or "true" in rules or not rules:
            section[key] = bool(rules)
        elif rules is not old:
            section[key] = rules if len(rules) > 1 else rules[0]

    def file_for(self, engine: str) -> Path:
        known = {**{file.engine: file.path for file in reversed(self.files)}, **self.new}
        if engine not in known:
            path = self.target
            if not _is_file(self.target):
                words = re.sub(r"\w+=", "", engine)
                path = self.target / f"{re.sub(r'[^A-Za-z0-9_.]+', '-', words).strip('-')}.yaml"
            if path.exists() or path in self.documents:
                raise InputError(
                    f"{path}: this file is for another engine than {engine}. Name a folder."
                )
            self.documents[path] = {"format": expectations.FORMAT, "engine": engine}
            self.new[engine] = known[engine] = path
        return known[engine]

    def write(self) -> list[Path]:
        texts = {}
        for path, document in self.documents.items():
            _yaml().dump(document, stream := io.StringIO())
            has_crlf = path.exists() and "\r\n" in yaml_file.read_text(path)
            texts[path] = stream.getvalue().replace("\n", "\r\n" if has_crlf else "\n")
        try:
            for path, text in texts.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                draft = path.resolve().with_name(f".{path.name}.writing")
                draft.write_text(text, encoding="utf-8")
                draft.replace(path.resolve())
        except OSError as error:
            raise InputError(f"{self.target}: cannot write here: {error.strerror}.") from None
        return list(texts)


def _is_file(target: Path) -> bool:
    return not target.is_dir() and (target.exists() or target.suffix.lower() in (".yaml", ".yml"))


def _predecessor(
    rules: Sequence[Expectation], finding: FindingRecord, failures: Sequence[ResultRecord]
) -> Expectation | None:
    """The entry that speaks of this finding: it expects some of its failures, and no others."""
    own = [result for result in failures if result.source_name == finding.source_name]
    for rule in (rule for rule in rules if rule.op == finding.source_name):
        owners = {r.finding for r in own if expects(rule, r)}
        if owners == {finding.name} and not (rule.need_not_show or finding.flaky):
            return rule
    return None


def _refresh_engine(
    editor: _Editor,
    stored: StoredRun,
    engine: Engine,
    results: Sequence[ResultRecord],
    done: Refresh,
) -> None:
    rules = expectations.for_engine(editor.files, engine)
    failures = [r for r in results if r.engine == engine.label and r.verdict.is_failure]
    unexpected = {r.finding for r in audit(stored.run, failures, editor.files).unexpected}
    label, depth = plain_label(engine.name, engine.settings), stored.run.depth or Depth.STANDARD
    for finding in stored.findings():
        if finding.name not in unexpected:
            continue
        old = _predecessor(rules, finding, failures)
        # A shallow run must not rewrite a rule that a deeper one has shaped.
        if old and old.can_be_stale(depth, expectations.DEFAULT_SEED):
            editor.entries(old.place.path)[old.position].update(_rule(finding))
            done.updated.append(finding.name)
            continue
        entries = editor.entries(editor.file_for(label))
        entry = {"op": finding.source_name, **_rule(finding), "reason": _reason(finding)}
        entry.update({"flaky": True} if finding.flaky else {})
        entry.update({"depth": depth.value} if depth == Depth.DEEP else {})
        if entry not in entries:
            entries.append(entry)
            done.added.append(finding.name)
    if not any(file.engine == label for file in editor.files):
        editor.entries(editor.file_for(label))


def _refresh_unsupported(
    editor: _Editor,
    engine: Engine,
    op: str,
    results: Sequence[ResultRecord],
    sizes: Collection[str],
    done: Refresh,
) -> None:
    files = expectations.records_of_unsupported(editor.files, engine)
    if expectations.files_of(editor.files, engine) and not files:
        return
    known = [file for file in files if op in file.content.unsupported]
    rules = [rule for file in known for rule in file.content.unsupported[op]]
    dropped, added = expect_unsupported.changes(rules, results, sizes)
    if known and not dropped and not added:
        return
    paths = [file.path for file in known or files[:1]]
    for path in paths or [editor.file_for(plain_label(engine.name, engine.settings))]:
        editor.set_unsupported(path, op, dropped, added)
        added = []
    done.unsupported.append(f"{op} on {engine.label}")


def _sharing_a_file(engines: Sequence[Engine]) -> list[list[Engine]]:
    """Such as two releases of one engine. What either lacks goes on record."""
    groups: dict[str, list[Engine]] = {}
    for engine in engines:
        groups.setdefault(plain_label(engine.name, engine.settings), []).append(engine)
    return list(groups.values())


def refresh(folder: Path, target: Path, sources: Sources, *, prune: bool) -> Refresh:
    stored = StoredRun.open(folder)
    if stored.run.command not in ("run", "graphs"):
        raise InputError(
            f"{folder}: expectations come from a run or graphs, not from a {stored.run.command}."
        )
    if stored.run.shard:
        raise InputError(f"{folder}: this is one shard. Run 'opconform merge' first.")
    results = [result for result in stored.each_result() if result.verdict.is_failure]
    files = (
        expectations.load_files(target, {} if stored.run.own_specs else sources)
        if target.exists()
        else []
    )
    editor, done = _Editor(target, files), Refresh()
    done.stale = audit(stored.run, stored.each_result(), files).stale
    for engine in stored.run.engines:
        _refresh_engine(editor, stored, engine, results, done)
    # What an engine lacks is a matter of single operators, and on record for those.
    of_operators = () if stored.run.graphs else stored.each_result()
    for op, lines in itertools.groupby(of_operators, lambda result: result.source_name):
        every = list(lines)
        sizes = sources[op].size_features if op in sources and not stored.run.own_specs else {}
        for engines in _sharing_a_file(stored.run.engines):
            labels = {engine.label for engine in engines}
            own = [result for result in every if result.engine in labels]
            _refresh_unsupported(editor, engines[0], op, own, sizes, done)
    for rule in sorted(done.stale if prune else (), key=lambda rule: -rule.position):
        del editor.entries(rule.place.path)[rule.position]
    done.written = editor.write()
    return done
