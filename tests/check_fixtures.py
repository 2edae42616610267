"""Fixtures that run `opconform check` in this process, on a backend with planted faults."""

import json
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from opconform.check import run as workflow
from opconform.engines.engine_name import parse
from opconform.engines.opening import open_session
from scripts import run_scripts

MOODY = "backend:moody_backend"


@pytest.fixture(scope="module")
def workers(tmp_path_factory):
    """The tests share their workers, which take longer to start than a check takes."""
    sessions, moods = {}, tmp_path_factory.mktemp("moods") / "moods"

    def shared(name, limits):
        session = sessions.setdefault(
            (name.label, str(name.settings), limits), open_session(name, limits)
        )
        return Kept(session)

    class Kept:
        def __init__(self, session):
            self.session = session

        def __getattr__(self, name):
            return (lambda: None) if name == "close" else getattr(self.session, name)

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MOODS", str(moods))
        patch.syspath_prepend(Path(__file__).parent)
        patch.setattr(workflow, "open_session", shared)
        yield moods
    for session in sessions.values():
        session.close()


@pytest.fixture
def model(tmp_path):
    return tmp_path / "model.onnx"


@pytest.fixture
def check(workers, model, tmp_path):
    def run(*moods, engine=MOODY, path=model, **options):
        workers.write_text("\n".join(moods))
        request, out = (
            replace(workflow.CheckOptions(path, [parse(engine)], budget=np.inf), **options),
            tmp_path / "out",
        )
        record = workflow.check(request, out, lambda *progress: None)
        lines = [json.loads(line) for line in (out / "results.jsonl").read_text().splitlines()]
        return SimpleNamespace(
            record=record,
            out=out,
            **dict(record.engines[0]),
            lines={line["node"]: line for line in lines},
            failing={
                n["node"]: n["verdict"] for n in lines if n["verdict"] not in ("pass", "not_run")
            },
        )

    return run


def script_status(found, fault):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(Path(__file__).parent))
        ((status, output),) = run_scripts(found.engine, [found.out / fault.script], found.out)
    assert "expected:" in output
    return status
