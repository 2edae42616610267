"""Several calls in one model, for an engine that is slow to load each."""

from collections.abc import Sequence
from dataclasses import replace

from opconform.model.case import Case
from opconform.run.session import Call


def _prefixed(case: Case, prefix: str) -> Case:
    def names(given: Sequence[str]) -> tuple[str, ...]:
        return tuple(name and prefix + name for name in given)

    nodes = (replace(n, inputs=names(n.inputs), outputs=names(n.outputs)) for n in case.nodes)
    inputs = (replace(port, name=prefix + port.name) for port in case.inputs)
    outputs = (replace(port, name=prefix + port.name) for port in case.outputs)
    return Case(case.opset, tuple(nodes), tuple(inputs), tuple(outputs))


def named_apart(calls: Sequence[Call]) -> list[Call]:
    """No two models have a name in common. Calls that shared a model still do."""
    made: list[Call] = []
    for number, call in enumerate(calls):
        shares = number > 0 and call.follows is calls[number - 1] and call.shares_model
        if not shares:
            prefix = f"n{number}_"
            case = _prefixed(call.case, prefix)
        tensors = {prefix + name: array for name, array in call.tensors.items()}
        made.append(Call(case, tensors, follows=made[-1] if shares else None))
    return made


def side_by_side(calls: Sequence[Call]) -> Call:
    """Of calls with one opset and a model each. It has all their outputs, in their order."""
    apart = named_apart(calls)
    nodes = tuple(node for call in apart for node in call.case.nodes)
    inputs = tuple(port for call in apart for port in call.case.inputs)
    outputs = tuple(port for call in apart for port in call.case.outputs)
    tensors = {name: array for call in apart for name, array in call.tensors.items()}
    return Call(Case(calls[0].case.opset, nodes, inputs, outputs), tensors)
