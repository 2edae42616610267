"""The data that ships with the package."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def _shipped(relative: str) -> Path:
    """In a wheel the data lies under `_data`; an editable install reads the checkout's."""
    packaged = _PACKAGE / "_data" / relative
    return packaged if packaged.is_dir() else _PACKAGE.parent.parent / relative


SPECS = _shipped("specs")
EXPECTATIONS = _shipped("conformance/expectations")
