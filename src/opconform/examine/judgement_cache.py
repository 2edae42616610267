"""What the reference has said of each answer to a case, kept from one run to the next.

A new release of an engine gives the same bits on nearly all cases. The cache holds a digest of each
answer with its judgements, so the reference computes only the cases whose answer is new. Expected
values themselves would take gigabytes.
"""

import contextlib
import hashlib
import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from typing import Any

import numpy as np

from opconform import cache_files, resources
from opconform.generate.packed import Batch
from opconform.model import result_text
from opconform.model.outcome import Outcome
from opconform.model.result import Judgement
from opconform_reference.containers import CONTAINERS
from opconform_reference.custom import REGISTERED

KEPT_FILES = 3000
KEPT_ANSWERS = 12
"""For each run of a case. An engine that reads stray memory has a new answer each time."""


def answer_digest(outcome: Outcome) -> str | None:
    """None for sequences and optionals, which are not cached."""
    if any(isinstance(output, CONTAINERS) for output in outcome.outputs):
        return None
    forms = [(output.dtype.name, output.shape) for output in outcome.outputs]
    digest = hashlib.sha256(repr((outcome.verdict, outcome.message, forms)).encode())
    for output in outcome.outputs:
        digest.update(np.ascontiguousarray(output).reshape(-1).view(np.uint8).data)
    return digest.hexdigest()[:24]


@dataclass
class KnownRun:
    """One run of a case on one set of data. What is not known yet is None."""

    is_defined: bool | None = None
    elements: int | None = None
    answers: dict[str, list[Any]] = field(default_factory=dict)

    def judgements(self, digest: str) -> list[Judgement] | None:
        known = self.answers.get(digest)
        return None if known is None else list(map(result_text.judgement_of, known))

    def add(self, digest: str, judgements: Sequence[Judgement]) -> None:
        if len(self.answers) >= KEPT_ANSWERS:
            del self.answers[next(iter(self.answers))]
        self.answers[digest] = list(map(result_text.listed, judgements))


KnownRuns = dict[str, KnownRun]


@cache
def _code_digest() -> str:
    stages = (f"opconform.{name}" for name in ("graph", "model", "oracle", "examine"))
    versions = map(version, ("onnx", "numpy", "ml_dtypes"))
    return " ".join([resources.code_digest(*stages, "opconform_reference"), *versions])


def _text(known: KnownRuns) -> bytes:
    return json.dumps({key: list(vars(run).values()) for key, run in known.items()}).encode()


@contextlib.contextmanager
def known_runs(source_digest: str | None, batch: Batch) -> Iterator[KnownRuns | None]:
    """What the block adds is stored, unless the source has no digest.

    A user's own reference can change unseen, so a run with one has no cache.
    """
    if source_digest is None or REGISTERED:
        yield None
        return
    key = hashlib.sha256(f"{source_digest} {_code_digest()} {batch.text}".encode()).hexdigest()
    path = cache_files.cache_folder() / "judgements" / f"{key[:24]}.z"
    try:
        before = zlib.decompress(path.read_bytes())
    except (OSError, zlib.error):
        before = b"{}"
    known = {key: KnownRun(*fields) for key, fields in json.loads(before).items()}
    yield known
    if (after := _text(known)) != before:
        cache_files.store(path, zlib.compress(after, 1), KEPT_FILES)
