"""Reading an engine's error: what it says, and whether it says that something is missing."""

import errno
import io
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass

from opconform_engines.control_characters import one_line

_ORT_STATUS = re.compile(r"\[ONNXRuntimeError\] : \d+ : (\w+) : ")
_MISSING = re.compile(r"not[ _](yet )?(implemented|supported)|unsupported|no implementation", re.I)
_MISSING_TYPES = {"NotImplementedError", "SkipTest"}
_PROGRAMMING_ERRORS = (
    *(ArithmeticError, AttributeError, ImportError, LookupError, NameError, RecursionError),
    *(SyntaxError, TypeError, io.UnsupportedOperation),
)
# What Python and NumPy say of a mistake in a program, also where another error quotes it.
_PYTHONS_WORDS = re.compile(
    r"unsupported (operand type|format (string|character)|pickle protocol|hash type).*"
    r"|not supported (between instances|for the input types).*|UnsupportedOperation.*"
)
_ELEMENT_TYPE = re.compile(r"dtype|(data|element|scalar|tensor) ?type|(float|int)\d|double", re.I)
_BEYOND_IT = re.compile(
    r"Unsupported model IR version|support for domain .* is till opset|fallback to CPU EP"
    r"|is not currently registered or supported|does not support double"
    r"|data type is not supported|Unsupported value attribute datatype",
    re.S,
)
_FIXED_SIZES = re.compile(
    r"\b(only|must|requires?|needs?|expects?)\b[^.]{0,40}\b(static|fixed)\b"
    r"|\b(static|fixed)[ -](shape|size|dimension)s? (only|(is |are )?required)"
    r"|\b(dynamic|symbolic)\b[^.]{0,40}\bnot allowed"
    r"|\b(cannot handle|does not (support|take)) (dynamic|symbolic)\b",
    re.I,
)
_MEMORY = re.compile(r"bad_alloc|bad allocation|can't allocate memory|Failed to allocate memory")
_NO_SPACE = [os.strerror(code) for code in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)]
_NOISE = [
    (_ORT_STATUS, ""),
    (re.compile(r"Load model from .*? failed:"), ""),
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
ADAPTER_FAILED = "our adapter failed"


def _text(error: BaseException, dialect: Dialect) -> str:
    text = one_line(str(error)[:8000].encode(errors="backslashreplace").decode())
    for pattern in dialect.noise:
        text = re.sub(pattern, "", text)
    return text.strip()


def _states_a_lack(error: BaseException, dialect: Dialect) -> bool:
    text = _PYTHONS_WORDS.sub("", _text(error, dialect))
    if dialect.missing and re.search(dialect.missing, text, re.I):
        return True
    # A TypeError is also how Python code turns down a tensor's type.
    is_of_a_dtype = isinstance(error, TypeError) and _ELEMENT_TYPE.search(text)
    return bool(_MISSING.search(text) and (is_of_a_dtype or not _is_programming_error(error)))


def _is_programming_error(error: BaseException) -> bool:
    """Also one that only passes on the words of such an error."""
    cause = error.__cause__ or error.__context__
    quotes = isinstance(cause, _PROGRAMMING_ERRORS) and _MISSING.search(str(cause))
    return isinstance(error, _PROGRAMMING_ERRORS) or bool(quotes and str(cause) in str(error))


def says_unsupported(error: BaseException, dialect: Dialect = PLAIN) -> bool:
    """ONNX Runtime has a status for what it lacks. Any other status refuses what it claims."""
    if status := _ORT_STATUS.search(str(error)):
        return status[1] == "NOT_IMPLEMENTED" or bool(_BEYOND_IT.search(str(error)))
    if _MISSING_TYPES & {kind.__name__ for kind in type(error).__mro__}:
        return True
    return _states_a_lack(error, dialect) or _states_a_lack(root_cause(error), dialect)


def asks_for_fixed_sizes(error: BaseException, dialect: Dialect = PLAIN) -> bool:
    """It is a lack only where a model leaves sizes open."""
    return bool(_FIXED_SIZES.search(_text(error, dialect))) and not _ORT_STATUS.search(str(error))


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
