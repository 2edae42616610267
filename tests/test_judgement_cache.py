"""A second run asks the reference only about answers that are new."""

import numpy as np
import pytest

from opconform.examine import case_data, judgement_cache
from opconform.examine.examine import examine
from opconform.examine.judgement_cache import answer_digest, known_runs
from opconform.generate.packed import Batch
from opconform.model import result_text
from opconform.model.outcome import Outcome
from opconform.model.result import Verdict
from test_verdicts import StandIn, right, wrong


@pytest.fixture
def judged(smoke, tmp_path, monkeypatch):
    """Runs a batch on a stand-in, and gives its results and how often the reference computed."""
    batch, asked = Batch.of([case for case in smoke("Softmax") if not case.invalid]), []
    readings = case_data.case_readings
    monkeypatch.setenv("OPCONFORM_CACHE", str(tmp_path))
    # The examples register a reference in this process, which would switch the cache off.
    monkeypatch.setattr(judgement_cache, "REGISTERED", {})
    monkeypatch.setattr(case_data, "case_readings", lambda *a: asked.append(a) or readings(*a))

    def run(engine, digest="spec"):
        asked.clear()
        with known_runs(digest, batch) as known:
            results = examine(batch.cases(), [StandIn(engine)], known=known)
        return list(map(result_text.to_text, results)), len(asked)

    return run


@pytest.mark.parametrize("engine", [right, wrong])
def test_the_same_answers_get_the_same_results_without_the_reference(judged, engine):
    results, computed = judged(engine)
    assert computed >= len(results) > 0
    assert judged(engine) == (results, 0)
    assert judged(engine, None) == (results, computed)
    assert judged(engine, "another spec") == (results, computed)


def test_an_engine_that_has_changed_is_judged_anew(judged):
    passes, _ = judged(right)
    assert judged(wrong)[0] == judged(wrong, None)[0] != passes
    assert judged(right) == (passes, 0)


def test_a_reference_of_the_user_switches_the_cache_off(judged):
    judgement_cache.REGISTERED["my.Operator"] = None
    assert judged(right) == judged(right)


def test_a_damaged_file_costs_only_time(judged, tmp_path):
    first = judged(right)
    (file,) = (tmp_path / "judgements").iterdir()
    file.write_bytes(file.read_bytes()[:-9])
    assert judged(right) == first


def test_answers_that_differ_in_anything_have_different_digests():
    zeros = np.zeros((2, 3), np.float32)
    outputs = [[zeros], [-zeros], [zeros.T], [zeros.view(np.int32)], [zeros, zeros[:0]], []]
    refusals = [Outcome(verdict=Verdict.REFUSED, message=said) for said in ("no", "never")]
    outcomes = [*map(Outcome, outputs), *refusals]
    assert len(set(map(answer_digest, outcomes))) == len(outcomes)
