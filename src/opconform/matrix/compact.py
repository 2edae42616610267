"""A results folder with few and small files, for version control. It loses nothing."""

import posixpath
import re
from collections.abc import Collection
from pathlib import Path, PurePosixPath

from opconform.errors import InputError
from opconform.matrix.causes.grouping import cause_harm, causes_of
from opconform.scripts.render import count, render
from opconform.store import folder
from opconform.store.folder import COMPRESSED, PACKED, RESULTS, StoredRun
from opconform.store.folder_writer import writing_folder
from opconform.store.records import PackedFile

HELP_PAGE = "packed.md"
_PACKED_FOLDERS = ("repro/", "pictures/", "porting/scripts/")
_LINK = re.compile(r"( · )?(!?)\[([^][\n]*)\]\(([\w./-]+)\)")


def _relinked(page: str, text: str, packed: Collection[str]) -> str:
    """A link to a packed script gives the command that writes it, and any other is dropped."""
    here = posixpath.dirname(page)

    def replacement(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(here, link[4]))
        if target not in packed:
            return link[0]
        command = f"`opconform explain {PurePosixPath(target).stem}`"
        way = f"[{command}]({posixpath.relpath(HELP_PAGE, here or '.')})"
        return f"{link[1] or ''}{link[3]}: {way}" if target.endswith(".py") else ""

    return _LINK.sub(replacement, text)


def compact(out: Path, most_scripts: int | None) -> str:
    """The first script of each cause stays a file, for the most harmful causes if not for all."""
    StoredRun.open(out)
    with writing_folder(out, [HELP_PAGE, PACKED + COMPRESSED, RESULTS + COMPRESSED]) as writer:
        stored = StoredRun.open(out)
        run, findings = stored.run, {finding.name: finding for finding in stored.findings()}
        is_history = run.command == "history"
        if run.shard or not (folder.FINDINGS in run.digests or is_history):
            raise InputError(
                f"{out}: 'compact' needs a whole folder of run, graphs, merge, judge or history."
            )
        if PACKED in run.digests:
            return f"{out} is compact already."
        causes = sorted(causes_of(run.engines, findings.values()), key=cause_harm)
        kept = {findings[cause.findings[0]].script for cause in causes[:most_scripts]}
        names = sorted(folder.inside(out, run.files))
        packed = {name for name in names if name.startswith(_PACKED_FOLDERS)} - kept
        stored.require_results()
        for name in (name for name in names if name not in packed):
            if name in run.digests:
                writer.stream(name, stored.lines(name), compressed=name == RESULTS)
            elif name.endswith(".md"):
                writer.add({name: _relinked(name, stored.text(name), packed)})
            else:
                writer.add({name: stored.text(name)})
        files = (PackedFile(name=name, text=stored.text(name)) for name in names if name in packed)
        writer.stream(PACKED, (folder.lines_text([f]).encode() for f in files), compressed=True)
        writer.add({HELP_PAGE: render("matrix/packed.md", kept=len(kept), causes=len(causes))})
        writer.publish(run)
    done = f"Kept the scripts of {len(kept):,} of {count(len(causes), 'cause')}, and packed"
    return (
        f"{done if causes else 'Packed'} {count(len(packed), 'file')}. "
        "'opconform explain' writes those that you need."
    )
