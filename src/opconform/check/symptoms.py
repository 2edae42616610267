"""What the judgement of a model, or of a part of it, tells."""

import re

from opconform.model.result import Judgement, Verdict
from opconform.oracle.compare import is_uncompared


def is_bad(judgement: Judgement) -> bool:
    """A model with a node that the engine lacks does not run, so `unsupported` counts."""
    return judgement.verdict not in (Verdict.PASS, Verdict.NOT_RUN)


def has_result(judgement: Judgement) -> bool:
    return judgement.verdict.is_computed or is_uncompared(judgement)


def may_be_right(judgement: Judgement) -> bool:
    return judgement.verdict == Verdict.PASS or is_uncompared(judgement)


def are_alike(first: Judgement, second: Judgement) -> bool:
    """Both are wrong results, or both are the same error."""
    if has_result(first):
        return is_bad(first) and is_bad(second) and has_result(second)
    return first.verdict == second.verdict and gist(first.detail) == gist(second.detail)


def gist(message: str) -> str:
    """Without the sizes and the numbers of nodes."""
    return re.sub(r"[\d,? ]+", "", message)
