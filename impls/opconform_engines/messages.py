"""Reading an engine's error: what it says, and whether it says that something is missing."""

import re

_ORT_STATUS = re.compile(r"\[ONNXRuntimeError\] : \d+ : (\w+) : ")
_MISSING = re.compile(r"not[ _](yet )?(implemented|supported)|unsupported|no implementation", re.I)
_MISSING_TYPES = {"NotImplementedError", "SkipTest"}
_NEWER_MODEL = re.compile(r"Unsupported model IR version|support for domain .* is till opset", re.S)
_MEMORY = re.compile(r"bad_alloc|bad allocation|can't allocate memory|Failed to allocate memory")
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
    (re.compile(r"0x[0-9a-f]{6,}"), "0x..."),
]


def says_unsupported(error: BaseException) -> bool:
    """ONNX Runtime has a status for what it lacks. Any other status refuses what it claims."""
    if status := _ORT_STATUS.search(str(error)):
        return status[1] == "NOT_IMPLEMENTED" or bool(_NEWER_MODEL.search(str(error)))
    kinds = {kind.__name__ for kind in type(error).__mro__}
    return bool(kinds & _MISSING_TYPES or _MISSING.search(str(error)))


def ran_out_of_memory(error: BaseException) -> bool:
    return isinstance(error, MemoryError) or bool(_MEMORY.search(str(error)))


def root_cause(error: BaseException) -> BaseException:
    while error.__cause__ is not None:
        error = error.__cause__
    return error


def describe(error: BaseException) -> str:
    """One line, without the paths and addresses that differ from machine to machine."""
    text = " ".join(str(error)[:4000].split())
    name = "" if _ORT_STATUS.search(text) else type(error).__name__
    for pattern, replacement in _NOISE:
        text = pattern.sub(replacement, text)
    return ": ".join(filter(None, [name, text[:300]]))
