"""Several calls in one model, for an engine that is slow to load each."""

from collections.abc import Sequence

from opconform.engines.session import Call
from opconform.graph.joining import join, prefixed
from opconform.model.case import Case


def named_apart(calls: Sequence[Call]) -> list[Call]:
    """No two models have a name in common. Calls that shared a model still do."""
    made: list[Call] = []
    for number, call in enumerate(calls):
        shares = number > 0 and call.follows is calls[number - 1] and call.shares_model
        if not shares:
            prefix = f"n{number}_"
            case = Case.of(prefixed(call.case, prefix))
        tensors = {prefix + name: array for name, array in call.tensors.items()}
        made.append(Call(case, tensors, follows=made[-1] if shares else None))
    return made


def side_by_side(calls: Sequence[Call]) -> Call:
    """Of calls with one opset and a model each. It has all their outputs, in their order."""
    apart = named_apart(calls)
    tensors = {name: array for call in apart for name, array in call.tensors.items()}
    return Call(Case.of(join([call.case for call in apart])), tensors)
