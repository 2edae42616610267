"""Reading an engine's error: what it says, and whether it says that something is missing."""

import errno
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass

_ORT_STATUS = re.compile(r"\[ONNXRuntimeError\] : \d+ : (\w+) : ")
_MISSING = re.compile(r"not[ _](yet )?(implemented|supported)|unsupported|no implementation", re.I)
_MISSING_TYPES = {"NotImplementedError", "SkipTest"}
_BEYOND_IT = re.compile(
    r"Unsupported model IR version|support for domain .* is till opset|fallback to CPU EP"
    r"|is not currently registered or supported|does not support double"
    r"|data type is not supported|Unsupported value attribute datatype",
    re.S,
)
_MEMORY = re.compile(r"bad_alloc|bad allocation|can't allocate memory|Failed to allocate memory")
_NO_SPACE = [os.strerror(code) for code in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)]
_NOISE = [
    (_ORT_STATUS, ""),
    (re.compile(r"Exception during initialization: |Non-zero status .*?Status Message: "), ""),
    # A C++ source location, then the function's signature.
    (
        re.compile(r"\S+\.(cc|cpp|h):\d+ [^(]*onnxruntime::[^(]*\(.*?\)( const)?( \[with .*?\])? "),
        "",
    ),
    (re.compile(r"\S+\.(cc|cpp|h):\d+ \w+ "), ""),
    (re.compile(r"\S*[/\\](?=[\w.-]+\.(cc|cpp|h|py)\b)"), ""),
    (re.compile(r"\S*/case-\w+\."), "case."),
    (re.compile(r"0x[0-9a-f]{6,}"), "0x..."),
]


@dataclass(frozen=True)
class Dialect:
    """Patterns for one engine's errors: the `noise` to drop, and its words for what it lacks."""

    noise: Sequence[str] = ()
    missing: str | None = None


PLAIN = Dialect()


def _text(error: BaseException, dialect: Dialect) -> str:
    text = " ".join(str(error)[:8000].encode(errors="backslashreplace").decode().split())
    for pattern in dialect.noise:
        text = re.sub(pattern, "", text)
    return text.strip()


def says_unsupported(error: BaseException, dialect: Dialect = PLAIN) -> bool:
    """ONNX Runtime has a status for what it lacks. Any other status refuses what it claims."""
    if status := _ORT_STATUS.search(str(error)):
        return status[1] == "NOT_IMPLEMENTED" or bool(_BEYOND_IT.search(str(error)))
    kinds = {kind.__name__ for kind in type(error).__mro__}
    text = f"{_text(error, dialect)} {_text(root_cause(error), dialect)}"
    own = dialect.missing and re.search(dialect.missing, text, re.I)
    return bool(kinds & _MISSING_TYPES or _MISSING.search(text) or own)


def ran_out_of_memory(error: BaseException) -> bool:
    return isinstance(error, MemoryError) or bool(_MEMORY.search(str(error)))


def lack_of_space(error: BaseException) -> str | None:
    """The system's words, if they are what this error comes down to."""
    text = f"{error} {root_cause(error)}"
    return next((words for words in _NO_SPACE if words in text), None)


def root_cause(error: BaseException) -> BaseException:
    while error.__cause__ is not None:
        error = error.__cause__
    return error


def describe(error: BaseException, dialect: Dialect = PLAIN) -> str:
    """One line, without the paths and addresses that differ from machine to machine."""
    text = _text(error, dialect)
    name = "" if _ORT_STATUS.search(text) else type(error).__name__
    for pattern, replacement in _NOISE:
        text = pattern.sub(replacement, text)
    return ": ".join(filter(None, [name, text[:300]]))
