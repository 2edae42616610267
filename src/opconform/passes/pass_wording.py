"""The words for what a pass does wrong."""

from collections.abc import Sequence

from opconform.passes.trial import Reason

REASONS = {
    Reason.RESULTS: "changes results",
    Reason.SIGNATURE: "changes the signature",
    Reason.TYPES: "leaves stale types",
    Reason.INVALID: "emits an invalid model",
    Reason.FAILS: "raises, crashes or hangs",
    Reason.CONFLICT: "conflicts with another pass",
    Reason.BACKEND: "emits what this backend cannot run",
    Reason.HARM: "harms this origin",
}


def status(alone: str, *, is_denied: bool) -> str:
    """A pass that does not fail alone may be denied for a conflict, an origin or a backend."""
    if not is_denied or alone == "fails":
        return alone
    return f"{'held alone' if alone == 'held' else alone} but denied"


def culprit(passes: Sequence[str]) -> str:
    return " with ".join(passes) or "the round trip"


def title(optimizer: str, version: str, passes: Sequence[str], reason: Reason, detail: str) -> str:
    return f"{optimizer} {version}: {culprit(passes)} {REASONS[reason]}: {detail}"
