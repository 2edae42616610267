"""Einsum's generated equations, and the traits that describe an equation."""

from pathlib import Path

import numpy as np
import pytest

from opconform.errors import InputError
from opconform.model.case import Origin
from opconform.spec import equations, expression
from opconform.spec.draft_case import DraftCase
from opconform.spec.loader import load_specs
from opconform.spec.sweep_build import sweep_case
from opconform.spec.yaml_file import Place

TRAITS = {
    *("diagonal", "lone_sum", "contracts", "batch_letter", "transposes", "upper_case", "spaces"),
    *("inner_ellipsis", "stacks_broadcast", "scalar_operand", "unit_axis", "empty_operand"),
    *("implicit", "ellipsis"),
}


@pytest.fixture(scope="module")
def traits_of():
    """It raises where the reference finds an equation invalid, undefined or in doubt."""
    spec = load_specs()["Einsum"]
    sweep, row = spec.sweeps[0], tuple(axis.usual for axis in spec.axes)

    def traits(text, shapes):
        names = {"equation": text, "shapes": [list(shape) for shape in shapes]}
        features = DraftCase(spec, sweep_case(spec, sweep, Origin(row, names))).case().features
        return {name for name in TRAITS if features[name]}

    return traits


def evaluated(text):
    return expression.parse(text, Place(Path("spec.yaml"), 1))({})


def test_the_first_numbers_are_every_equation_of_one_small_operand():
    texts = {equations.equation(1, number).text for number in range(108)}
    assert len(texts) == len(equations.listed()) == 108
    assert {"->", "ii->", "iji->ji", "ijk->ki", "ijk->", "ijkl->lj", "ijkl->lkji"} <= texts


@pytest.mark.parametrize("operands", [1, 2, 3])
def test_drawn_equations_are_defined_and_reach_every_trait(operands, traits_of):
    drawn = [equations.equation(operands, number) for number in range(108, 364)]
    for one in drawn:
        assert len(one.shapes) == operands
        np.einsum(one.text, *map(np.ones, one.shapes))
    reached = set().union(*(traits_of(one.text, one.shapes) for one in drawn))
    needs_two = {"contracts", "batch_letter", "stacks_broadcast"}
    assert reached == (TRAITS - needs_two if operands == 1 else TRAITS)
    assert len({one.text for one in drawn}) > 200


def test_the_length_changes_one_size_and_not_the_equation():
    for number in range(40):
        short, long = (equations.equation(2, number, length) for length in (8, 9))
        assert short.text == long.text
        assert str(short.shapes).replace("8", "9") == str(long.shapes)


@pytest.mark.parametrize(
    ("text", "shapes", "expected"),
    [
        ("ij,jk->ik", [(2, 3), (3, 4)], {"contracts"}),
        ("abc->ca", [(2, 3, 4)], {"lone_sum", "transposes"}),
        ("ba", [(2, 3)], {"implicit", "transposes"}),
        ("ii", [(3, 3)], {"implicit", "diagonal", "lone_sum"}),
        ("Bi, Bj -> Bij", [(2, 3), (2, 4)], {"batch_letter", "upper_case", "spaces"}),
        ("i...,...i->...", [(3, 2), (2, 3)], {"contracts", "ellipsis", "inner_ellipsis"}),
        ("...,...->...", [(1,), (2,)], {"ellipsis", "stacks_broadcast", "unit_axis"}),
        (",i->i", [(), (0,)], {"scalar_operand", "empty_operand"}),
    ],
)
def test_traits_describe_an_equation(text, shapes, expected, traits_of):
    assert traits_of(text, shapes) == expected


def test_an_expression_reads_the_equation_and_its_shapes():
    assert evaluated("[einsum(1, 9).equation, einsum(1, 9, 7).shapes]") == ["ij->ji", [[7, 2]]]


@pytest.mark.parametrize(
    "call", ["einsum(0, 1)", "einsum(4, 1)", "einsum(1, -1)", "einsum(2, 'a')"]
)
def test_other_arguments_are_refused(call):
    with pytest.raises(InputError, match="einsum takes 1 to 3 operands"):
        evaluated(call)
