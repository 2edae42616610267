"""The layout of an exported folder, and the engine whose outputs were written back into one."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from opconform.engines.engine_name import EngineName
from opconform.engines.session import Call, Session, Waiting
from opconform.errors import InputError
from opconform.generate import stored_cases
from opconform.model.case import Case
from opconform.model.data import Data, tensors_of
from opconform.model.outcome import Outcome
from opconform.model.result import Engine, Verdict
from opconform_engines.control_characters import one_line

CASE_FILE, ERROR_FILE, ACTUAL = "case.json", "error.txt", "actual"
MAX_NAME = 200
MAX_ERROR_BYTES = 8000
_WORD = re.compile(r"(unsupported|refused|crash|timeout)\b:?\s*", re.I)


def folder_names(case_id: str) -> list[str]:
    """The second is for general data, where the model holds data and so cannot serve both."""
    name = case_id if len(case_id) <= MAX_NAME else case_id[: MAX_NAME - 11] + case_id[-11:]
    return [name, f"{name}-general"]


def model_name(invalid: str | None) -> str:
    """An invalid model has another name, so that no runner of ONNX's test data picks it up."""
    return "invalid.onnx" if invalid else "model.onnx"


def case_folders(case: Case) -> list[Path]:
    parent = Path("invalid" if case.invalid else "cases") / case.op
    return [parent / name for name in folder_names(case.id)]


def _error(path: Path) -> Outcome:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_ERROR_BYTES)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    # PowerShell writes UTF-16, or UTF-8 with a BOM. JSON allows the same encodings.
    text = one_line(raw.decode(json.detect_encoding(raw), errors="replace"))
    word = _WORD.match(text)
    verdict = Verdict(word[1].lower()) if word else Verdict.REFUSED
    return Outcome(verdict=verdict, message=text[word.end() if word else 0 :][:300] or verdict)


class RecordedSession(Session):
    """It runs nothing. Its settings are the `export`, and the folder with its `outputs`."""

    def __init__(self, name: EngineName) -> None:
        if "export" not in name.settings:
            raise InputError("outputs that an engine wrote back are read by 'opconform judge'.")
        self.export, self.outputs = Path(name.settings["export"]), Path(name.settings["outputs"])
        self.known = Engine(name.label, name.name, name.version or "unknown", {}, True)

    @property
    def engine(self) -> Engine:
        return self.known

    def _data_sets(self, case: Case) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for folder in case_folders(case):
            path = self.export / folder / CASE_FILE
            try:
                listed = json.loads(path.read_bytes())["data_sets"] if path.exists() else []
                found |= {e["data"]: folder / f"test_data_set_{n}" for n, e in enumerate(listed)}
            except (OSError, ValueError, LookupError, TypeError):
                raise InputError(f"{path}: the file is damaged. Export again.") from None
        return found

    def _answer(self, call: Call) -> Outcome:
        for data, relative in self._data_sets(call.case).items():
            made = tensors_of(call.case, Data.EXACT if data == Data.EXACT else Data.GENERAL)
            if any(made[name].tobytes() != given.tobytes() for name, given in call.tensors.items()):
                continue
            folder = self.outputs / relative
            # An engine that cannot load the model never comes to a data set.
            for path in (folder / ERROR_FILE, folder.parent / ERROR_FILE):
                if path.exists():
                    return _error(path)
            names = [output.name for output in call.case.outputs]
            if folder.is_dir() and (outputs := stored_cases.read_tensors(folder, ACTUAL, names)):
                return Outcome(outputs)
        return Outcome(verdict=Verdict.NOT_RUN, message="nothing was written back")

    def run(self, calls: Sequence[Call], waiting: Waiting | None = None) -> list[Outcome]:
        return list(map(self._answer, calls))
