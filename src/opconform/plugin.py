"""The options of the conformance suite: `pytest -p opconform.plugin --pyargs opconform.suite`.

There is no entry point for it, as that would break every project with an --engine of its own.
"""

from collections.abc import Generator
from pathlib import Path

import pytest

from opconform.model.depth import Depth
from opconform.model.graph_selection import without_graphs


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("opconform").addoption
    add("--engine", action="append", default=[], help="an engine (default: torch and onnxruntime)")
    add("--op", action="append", default=[], help="an operator (default: all)")
    add("--depth", type=str.lower, choices=[depth.value for depth in Depth], default="standard")
    add("--case-seed", type=int, default=0, help="another seed gives other cases")
    add("--specs", type=Path, help="a folder of specs to use, and not the shipped ones")
    add("--reference", action="append", default=[], help="a module with your own references")
    add("--expect", type=Path, help="a file or folder of expectations (default: the shipped ones)")
    add("--optimizer", action="append", default=[], help="an optimizer whose passes to test")
    add("--rewrite", action="append", default=[], help="a rewrite spec (default: all)")
    add("--pass-depth", type=str.lower, choices=[depth.value for depth in Depth], default="smoke")
    add("--expect-passes", type=Path, help="expectations for passes (default: the shipped ones)")
    add("--case-timeout", type=float, default=10, help="the seconds that a small case may take")
    add("--fail-on-own-error", action="store_true", help="fail, not skip, where opconform fails")
    add("--graphs", action="store_true", help="test generated graphs only (on onnxruntime)")
    add("--graph-count", type=int, help="so many graphs, in place of the depth's")


def pytest_configure(config: pytest.Config) -> None:
    option = config.option
    if (ops := without_graphs(option.op)) != option.op:
        option.graphs, option.op = True, ops


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(
    config: pytest.Config, items: list[pytest.Item]
) -> Generator[None]:
    """Whatever `-k` leaves of an engine's cases, the test that it computes any stays with them."""

    def tests_of(module: str) -> list[pytest.Function]:
        functions = (item for item in items if isinstance(item, pytest.Function))
        return [f for f in functions if f.function.__module__ == f"opconform.suite.{module}"]

    def engines(name: str) -> dict[object, pytest.Item]:
        own = tests_of("test_operators")
        return {f.callspec.params["engine"]: f for f in own if f.originalname == name}

    for unasked in tests_of("test_passes") if config.option.graphs else ():
        items.remove(unasked)
    guards = engines("test_engine_computes")
    yield
    lacking = engines("test_case").keys() - engines("test_engine_computes").keys()
    items += [guard for engine, guard in guards.items() if engine in lacking]
