"""Several calls in one model, for an engine that is slow to load each."""

from collections.abc import Sequence

from opconform.engines.session import Call
from opconform.graph.joining import prefixed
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
