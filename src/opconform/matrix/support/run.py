"""The two questions of `opconform support`."""

from collections.abc import Sequence
from pathlib import Path

from opconform.errors import look_up
from opconform.matrix.support.answers import Questions, Support
from opconform.matrix.support.tables import read_table
from opconform.model.described_node import DescribedNode
from opconform.spec import expression
from opconform.spec.loader import known_operators
from opconform.spec.yaml_file import option_place


def about_operator(
    name: str, engines: Sequence[str], where: str | None, results: Path | None
) -> list[Support]:
    table = read_table(results, [name])
    op = look_up(name, [*table.head.ops, *known_operators()], "operator")
    condition = None if where is None else expression.parse(where, option_place("--where"))
    if condition and (measured := table.operators.get(op.lower())):
        condition.check_names(set(measured.features), f"{op} feature")
    return list(Questions(table, engines).of_operator(op, condition))


def about_nodes(
    nodes: Sequence[DescribedNode], engines: Sequence[str], results: Path | None
) -> list[Support]:
    table = read_table(results, {node.op for node in nodes})
    return list(Questions(table, engines).of_nodes(nodes))
