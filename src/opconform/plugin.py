"""The options of the conformance suite: `pytest -p opconform.plugin --pyargs opconform.suite`.

There is no entry point for it, as that would break every project with an --engine of its own.
"""

from pathlib import Path

import pytest

from opconform.model.case import Depth


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("opconform").addoption
    add("--engine", action="append", default=[], help="an engine (default: torch and onnxruntime)")
    add("--op", action="append", default=[], help="an operator (default: all)")
    add("--depth", type=str.lower, choices=[depth.value for depth in Depth], default="standard")
    add("--case-seed", type=int, default=0, help="another seed gives other cases")
    add("--specs", type=Path, help="a folder of specs to use, and not the shipped ones")
    add("--expect", type=Path, help="a file or folder of expectations (default: the shipped ones)")
    add("--optimizer", action="append", default=[], help="an optimizer whose passes to test")
    add("--rewrite", action="append", default=[], help="a rewrite spec (default: all)")
    add("--pass-depth", type=str.lower, choices=[depth.value for depth in Depth], default="smoke")
    add("--expect-passes", type=Path, help="expectations for passes (default: the shipped ones)")
    add("--case-timeout", type=float, default=10, help="the seconds that a small case may take")
