"""The layout of an exported folder, and the engine whose outputs were written back into one."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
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

CASE_FILE = stored_cases.CASE_FILE
ERROR_FILE, ACTUAL, REPEAT = "error.txt", "actual", "repeat"
MAX_NAME = 200
MAX_ERROR_BYTES = 8000
_WORD = re.compile(r"(unsupported|refused|crash|timeout)\b:?\s*", re.I)


def folder_names(case_id: str) -> list[str]:
    """The second is for general data, where the model holds data and so cannot serve both."""
    # A graph's id holds the name of its pattern, which a user may have chosen.
    name = re.sub(r"[^A-Za-z0-9_.+-]", "_", case_id)
    name = name if len(name) <= MAX_NAME else name[: MAX_NAME - 11] + name[-11:]
    return [name, f"{name}-general"]


def model_name(invalid: str | None) -> str:
    """An invalid model has another name, so that no runner of ONNX's test data picks it up."""
    return "invalid.onnx" if invalid else "model.onnx"


def case_folders(case: Case) -> list[Path]:
    parent = Path("invalid" if case.invalid else "cases") / case.source_name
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


def _written(folder: Path, case: Case) -> Outcome | None:
    if (folder / ERROR_FILE).exists():
        return _error(folder / ERROR_FILE)
    names, ports = case.output_names, case.outputs
    outputs = stored_cases.read_tensors(folder, ACTUAL, names, ports) if folder.is_dir() else []
    return Outcome(outputs) if outputs else None


class RecordedSession(Session):
    """It runs nothing. Its settings are the `export`, and the folder with its `outputs`."""

    can_run_new_cases = False

    def __init__(self, name: EngineName) -> None:
        if "export" not in name.settings:
            raise InputError("outputs that an engine wrote back are read by 'opconform judge'.")
        self.export, self.outputs = Path(name.settings["export"]), Path(name.settings["outputs"])
        self.known = Engine(name.label, name.name, name.version or "unknown", {}, True)

    @property
    def engine(self) -> Engine:
        return self.known

    def _data_sets(self, case: Case) -> dict[str, list[Path]]:
        """For each kind of data, the folder of each run."""
        found: dict[str, list[Path]] = {}
        for folder in case_folders(case):
            path = self.export / folder / CASE_FILE
            try:
                listed = json.loads(path.read_bytes())["data_sets"] if path.exists() else []
                for number, entry in enumerate(listed):
                    found.setdefault(entry["data"], []).append(folder / f"test_data_set_{number}")
            except (OSError, ValueError, LookupError, TypeError):
                raise InputError(f"{path}: the file is damaged. Export again.") from None
        return found

    def _folders(self, call: Call) -> Iterator[Path]:
        """Those of the data sets that hold the call's tensors."""
        run = call.run
        for data, folders in self._data_sets(call.case).items():
            made = tensors_of(call.case, Data.EXACT if data == Data.EXACT else Data.GENERAL, run)
            if all(made[name].tobytes() == given.tobytes() for name, given in call.tensors.items()):
                yield from (self.outputs / folder for folder in folders[run : run + 1])

    def _answer(self, call: Call) -> Outcome:
        """A repeat for which nothing was written gave what the run itself gave."""
        case = call.case
        for folder in self._folders(call):
            # An engine that cannot load the model never comes to a data set. Among several runs,
            # though, the error belongs to the first that has no outputs.
            error = folder.parent / ERROR_FILE
            is_shared = error.exists() and not (folder / ERROR_FILE).exists()
            if not (is_shared and len(case.runs) == 1) and (own := _written(folder, case)):
                again = (_written(folder / f"{REPEAT}_{n + 1}", case) for n in range(call.repeats))
                # After the outputs of every run, only a repeat can have raised that error.
                late = [_error(error)] if is_shared and call.run == len(case.runs) - 1 else []
                return replace(own, others=[*filter(None, again), *late])
            if is_shared:
                return _error(error)
        return Outcome(verdict=Verdict.NOT_RUN, message="nothing was written back")

    def run(self, calls: Sequence[Call], waiting: Waiting | None = None) -> list[Outcome]:
        return list(map(self._answer, calls))
