"""Cases and values in words."""

import json
import math
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

import numpy as np
from pydantic import Field, SerializerFunctionWrapHandler, model_serializer

from opconform.graph import text as onnx_text
from opconform.graph.graph import UNWRITTEN, Graph, Node, Value
from opconform.graph.tensors import Array
from opconform.graph.text import is_plain
from opconform.model import boundary
from opconform.model.case import Case
from opconform.model.data import Data, data_of, tensors_of
from opconform.model.record import Record
from opconform.model.result import Result, Verdict
from opconform.oracle.compare import KEPT_ELEMENTS, kind_text
from opconform.oracle.expected import case_readings
from opconform.scripts.render import count
from opconform_reference import Reading
from opconform_reference.containers import CONTAINERS, tensors_in
from opconform_reference.dtypes import is_float

SHOWN_ELEMENTS, SHOWN_TENSORS = 64, 6
VERDICTS = {
    Verdict.WRONG_VALUE: "wrong values",
    Verdict.WRONG_SHAPE: "wrong shape",
    Verdict.WRONG_DTYPE: "wrong dtype",
    Verdict.IMPRECISE: "imprecise",
    Verdict.REFUSED: "refused",
    Verdict.ACCEPTED_INVALID: "accepts an invalid node",
    Verdict.UNSUPPORTED: "unsupported",
    Verdict.CRASH: "crashes",
    Verdict.TIMEOUT: "hangs",
}


class Example(Record):
    """A case in words. `expected` has one entry for each reading with a result of its own.

    `runs` tells of its open dimensions, its runs and its repeats, if it has any.
    """

    case: str
    call: str
    inputs: list[str]
    expected: Annotated[list[str], Field(min_length=1)]
    actual: str
    runs: str = ""

    @model_serializer(mode="wrap")
    def _stored(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {key: value for key, value in serialize(self).items() if value or key != "runs"}


def nested(array: Array, digits: int | None = None) -> str:
    """The values as nested lists: floats to `digits` digits, or else as few as their type needs."""

    def number(value: Any) -> str:
        if not is_float(array.dtype):
            return str(value)
        wide = float(value)
        if wide == 0:
            return "-0.0" if math.copysign(1, wide) < 0 else "0"
        if digits is not None or not math.isfinite(wide):
            return f"{wide:.{digits or 1}g}"
        short = str(value) if array.dtype.name in ("float16", "float32") else repr(wide)
        return short.removesuffix(".0")

    def walk(part: Any) -> str:
        return f"[{', '.join(map(walk, part))}]" if np.ndim(part) else number(part)

    return walk(array if array.ndim else array[()])


def tensor_text(array: Array, dtype: object = None) -> str:
    if isinstance(array, CONTAINERS):
        shown = [tensor_text(tensor) for tensor in tensors_in(array)[:SHOWN_TENSORS]]
        shown += ["..."] * (len(tensors_in(array)) > SHOWN_TENSORS)
        return ": ".join(filter(None, [kind_text(array), "; ".join(shown)]))
    head = f"{dtype or array.dtype} {array.shape}"
    digits = None if (dtype or array.dtype) == np.float64 else 7
    return f"{head} = {nested(array, digits)}" if 0 < array.size <= SHOWN_ELEMENTS else head


def _name(name: str) -> str:
    return name if is_plain(name) else json.dumps(name)


def _abridged(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _abridged(entry) for key, entry in value.items()}
    is_long = isinstance(value, list | tuple) and len(value) > SHOWN_ELEMENTS
    return [*value[:8], f"... {len(value):,} in all"] if is_long else value


def _option(value: Any) -> str:
    if isinstance(value, Value):
        return onnx_text.type_text(value)
    return "..." if isinstance(value, Graph) or value in UNWRITTEN else json.dumps(_abridged(value))


def _options(attributes: Mapping[str, Any]) -> list[str]:
    return [f"{name}={_option(value)}" for name, value in attributes.items()]


def call_text(op: str, opset: int, attributes: Mapping[str, Any]) -> str:
    return f"{op}({', '.join(_options(attributes))}) at opset {opset}"


def _node_text(node: Node) -> str:
    arguments = ", ".join([*map(_name, node.inputs), *_options(node.attributes)])
    return f"{', '.join(map(_name, node.outputs))} = {node.op}({arguments})"


def case_text(case: Case) -> str:
    """On one line. Only a graph of several nodes needs the names of its tensors."""
    nodes = boundary.as_fed(case).nodes
    if len(nodes) == 1 and not case.has_subgraphs:
        return call_text(case.op, case.opset, nodes[0].attributes)
    return f"{'; '.join(map(_node_text, nodes))} at opset {case.opset}"


def _sizes_text(case: Case, run: int) -> str:
    return ", ".join(f"{_name(name)}={size}" for name, size in case.sizes_at(run).items())


def run_text(case: Case, run: int) -> str:
    """Such as `run 2 of 3 with batch=5`. Empty for a case of one run."""
    if len(case.runs) == 1:
        return ""
    stated = _sizes_text(case, run)
    return f"run {run + 1} of {len(case.runs)}{f' with {stated}' if stated else ''}"


def _declared(tensor: Value) -> str:
    sizes = (_name(n) if isinstance(n, str) else str(n) for n in tensor.declared_shape)
    return f"{_name(tensor.name)} as ({', '.join(sizes)})"


def runs_text(case: Case, run: int) -> str:
    """What has happened to the model before the run of this number, in sentences."""
    sentences = []
    if declared := [_declared(tensor) for tensor in case.inputs if tensor.symbolic]:
        sentences.append(f"The model leaves sizes open: it declares {', '.join(declared)}.")
    if run and declared:
        earlier = (f"run {number + 1} with {_sizes_text(case, number)}" for number in range(run))
        sentences.append(f"The same prepared model first made {', then '.join(earlier)}.")
    elif run:
        earlier_runs = count(run, "run")
        sentences.append(f"The same prepared model first made {earlier_runs} on other values.")
    if case.repeats and run == len(case.runs) - 1:
        sentences.append(f"This run is made {case.repeats + 1} times on the same data.")
    return " ".join(sentences)


def _input_text(case: Case, tensor: Value, array: Array) -> str:
    """A sweep's data are chosen to tell, so their recipe stands for values that are not shown."""
    text = f"{_name(tensor.name)}: {'constant ' * tensor.constant}{tensor_text(array)}"
    if case.swept and array.size > SHOWN_ELEMENTS:
        start = f"{nested(array.ravel()[:4], 7)[:-1]}, ...]"
        text += f", data {tensor.data}" if tensor.values is None else f" = {start}"
    uses = sum(node.inputs.count(tensor.name) for node in case.nodes)
    return f"{text}, given to {uses} inputs" if uses > 1 and len(case.nodes) == 1 else text


def _nested_texts(case: Case) -> Iterator[str]:
    """Of the containers that the engine is fed, and of the subgraphs."""
    for port, members in (boundary.contents(case, name) for name in case.containers):
        held = "empty" if not members else f"holds {', '.join(map(_name, members))}"
        held = (
            "holds an empty sequence"
            if members is not None and not members and port.wrappers[1:]
            else held
        )
        yield f"{_name(port.name)}: {onnx_text.type_text(port)}, {held}"
    for name, value in case.node.attributes.items() if case.tested else ():
        if isinstance(value, Graph):
            yield f"{name}: {onnx_text.subgraph(value)}"


def reading_name(choices: Mapping[str, str]) -> str:
    return ", ".join(f"{dispute}={reading}" for dispute, reading in choices.items())


def distinct(readings: Sequence[Reading], output: int) -> list[Reading]:
    """The first reading for each result that this output can have."""
    found: dict[object, Reading] = {}
    for reading in readings:
        value = reading.outputs[output].value if reading.outputs else None
        found.setdefault(None if value is None else (value.shape, value.tobytes()), reading)
    return list(found.values())


def actual_text(result: Result) -> str:
    judgement = result.judgement
    if judgement.actual is not None:
        return tensor_text(judgement.actual)
    if judgement.verdict == Verdict.PASS:
        return f"an error: {judgement.detail}" if judgement.detail else "as expected"
    if judgement.verdict in (Verdict.WRONG_VALUE, Verdict.IMPRECISE):
        return (
            judgement.detail if result.case.outputs[judgement.output].wrappers else "other values"
        )
    return (
        f"an error: {judgement.detail}"
        if judgement.verdict in (Verdict.REFUSED, Verdict.UNSUPPORTED)
        else judgement.detail
    )


def example(
    case: Case, data: Data | None, output: int, actual: str, run: int = 0, worst: str = ""
) -> Example:
    """The `worst` difference stands for an output that is too large to have been kept."""
    tensors = tensors_of(case, data_of(case, data), run)
    expected = [f"an error: it breaks {case.invalid}"]
    if not case.invalid:
        readings, expected = distinct(list(case_readings(case, tensors)), output), []
        for reading in readings:
            found = reading.outputs[output] if reading.outputs else None
            if worst and found and found.value.size > KEPT_ELEMENTS:
                actual = worst
            shown = tensor_text(found.value, found.dtype) if found else "an error"
            expected.append(
                f"{shown}  [{reading_name(reading.choices)}]" if len(readings) > 1 else shown
            )
    inputs = [_input_text(case, t, tensors[t.name]) for t in case.inputs_at(run)]
    inputs += _nested_texts(case)
    which = f"output {_name(case.outputs[output].name)}" if len(case.outputs) > 1 else ""
    call = ", ".join(filter(None, [case_text(case), which, run_text(case, run)]))
    runs = runs_text(case, run)
    return Example(
        case=case.id, call=call, inputs=inputs, expected=expected, actual=actual, runs=runs
    )


def example_of(result: Result) -> Example:
    judgement = result.judgement
    actual = actual_text(result)
    if result.verdict == Verdict.PASS and result.reading:
        actual = f"as with {reading_name(result.reading)}"
    worst = judgement.detail if judgement.cells else ""
    if worst and judgement.actual is not None and judgement.actual.size > SHOWN_ELEMENTS:
        actual = worst
    shown = example(result.case, judgement.data, judgement.output, actual, judgement.run, worst)
    if result.verdict.is_failure and shown.actual in (
        e.partition("  [")[0] for e in shown.expected
    ):
        return shown.model_copy(update={"actual": f"{shown.actual}, but {judgement.detail}"})
    return shown


def example_text(shown: Example) -> str:
    expected = [f"{'or' if n else 'expected'}:".ljust(10) + e for n, e in enumerate(shown.expected)]
    runs = textwrap.wrap(shown.runs, 100)
    return "\n".join([shown.call, *runs, *shown.inputs, *expected, f"actual:   {shown.actual}"])
