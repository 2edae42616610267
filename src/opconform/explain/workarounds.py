"""Other ways to write a failing node, which the engine gets right."""

from collections.abc import Sequence
from dataclasses import replace

from opconform.engines.session import Call, Session
from opconform.explain.forms import EquivalentForm, built, forms_of
from opconform.explain.fragment import Site
from opconform.model.data import data_of, tensors_of
from opconform.model.result import Result, Verdict
from opconform.oracle.compare import judge_valid
from opconform.oracle.evaluation import NO_RESULT, node_readings

EXAMPLES, MAX_ELEMENTS = 4, 20_000


def _works(form: EquivalentForm, failure: Result, session: Session) -> bool | None:
    """None if the form does not apply to the node."""
    case, judgement = failure.case, failure.judgement
    tensors = tensors_of(case, data_of(case, judgement.data))
    constants = {port.name for port in case.inputs if port.constant}
    positions = [position for position, name in enumerate(case.node.inputs) if name in constants]
    try:
        reading = next(node_readings(case, tensors))
        site = Site.of(case.node, case.opset, tensors, reading, positions, fixed=True)
        fragment = built(form, site, "T")
    except NO_RESULT:
        return None
    if fragment is None:
        return None
    fixed = replace(case, inputs=tuple(replace(port, symbolic=()) for port in case.inputs))
    (outcome,) = session.run([Call(fragment.in_place_of(fixed), {**tensors, **fragment.constants})])
    return judge_valid(outcome, reading).verdict == Verdict.PASS


def workarounds(failures: Sequence[Result], session: Session) -> list[str]:
    """The forms that mend the first failure, and each other one that they are tried on."""
    plain = [
        failure
        for failure in failures
        if len(failure.case.nodes) == len(failure.case.runs) == 1
        and not (failure.case.invalid or failure.case.tested or failure.case.size > MAX_ELEMENTS)
    ]
    if not plain or plain[0] is not failures[0] or plain[0].verdict == Verdict.TIMEOUT:
        return []
    others = plain[1 :: 1 + len(plain) // EXAMPLES]
    return [
        form.title
        for form in forms_of(plain[0].case.op)
        if _works(form, plain[0], session)
        and all(_works(form, other, session) is not False for other in others)
    ]
