"""What the engines' templates need to run a case once."""

import pkgutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from opconform.engines import registry
from opconform.graph.graph import SEQUENCE, Value
from opconform.graph.signature import type_number
from opconform.graph.tensors import Array, Tensors
from opconform.model import boundary
from opconform.model.case import Case
from opconform.model.data import Data, data_key, data_of, tensors_of
from opconform.model.result import Choices, Engine, Judgement
from opconform.oracle.expected import case_readings
from opconform.oracle.readings import agree
from opconform.scripts import literals
from opconform.scripts.compact import compact, with_short_tuples
from opconform_engines import adapter, catalog
from opconform_engines.native.program import Program, Translate, wanted_tensors

LISTED_NUMBERS = 16
WIDENED = '.astype("float32")'


@dataclass(frozen=True)
class EngineCall:
    """One run of a case, which leaves the `output` of that number in `actual`.

    The `case` has this run's sizes, and `arrays` has source for its inputs. An engine that is
    translated has `programs`, one for each node. Its output is checked so many `times` in a row.
    If one of several outputs was no tensor, the script `shows_all` of them.
    """

    case: Case
    output: int
    arrays: Mapping[str, str] = field(default_factory=dict)
    programs: Sequence[Program] = ()
    run: int = 0
    times: int = 1
    shows_all: bool = False

    def of_output(self, output: int) -> Self:
        return replace(self, output=output)

    @property
    def port(self) -> Value:
        return self.case.outputs[self.output]

    @property
    def fed(self) -> list[Value]:
        return [tensor for tensor in self.case.inputs if not tensor.constant]

    @property
    def constants(self) -> list[Value]:
        return [tensor for tensor in self.case.inputs if tensor.constant]

    @property
    def is_graph(self) -> bool:
        """Whether its programs must hand tensors on."""
        return len(self.case.nodes) != 1 or self.port.name not in self.case.producer

    @property
    def bound(self) -> list[str]:
        """The inputs that its programs take as tensors, or that are its output."""
        used = {name for program in self.programs for name in program.variables.values()}
        return [name for name in self.arrays if name in used or name == self.port.name]

    def assumed(self, program: Program) -> dict[str, list[int]]:
        """The integers, computed by earlier nodes, that a program has as numbers in its lines."""
        names = (name for name in program.node.inputs if name in self.case.producer)
        unbound = {n: program.tensors[n].data for n in names if n not in program.variables.values()}
        return {
            name: array.tolist()
            for name, array in unbound.items()
            if array.dtype.kind == "i" and array.size <= LISTED_NUMBERS
        }


def translator(engine: Engine) -> str | None:
    return catalog.translator(registry.entry(engine.name), engine.settings)


def _between_nodes(case: Case, tensors: Tensors, choices: Choices) -> Tensors:
    """A node is translated for the shapes and values of its inputs, so the reference gives them."""
    names = dict.fromkeys(n for step in case.steps for n in step.reads if n in case.producer)
    if not names:
        return {}
    inner = replace(case, outputs=tuple(map(Value.of_rank, names)))
    readings = [reading for reading in case_readings(inner, tensors) if reading.outputs]
    taken = next((r for r in readings if agree(r.choices, choices)), readings[0])
    return {name: o.stored() for name, o in zip(names, taken.outputs or (), strict=True)}


def programs_of(case: Case, tensors: Tensors, engine: Engine, choices: Choices) -> list[Program]:
    """An engine can fail before its adapter meets a node that it lacks, so they may end early."""
    if not (name := translator(engine)):
        return []
    translate: Translate = pkgutil.resolve_name(name)
    arrays = {**tensors, **_between_nodes(case, tensors, choices)}
    known = {name: adapter.Tensor.of(array) for name, array in arrays.items()}
    nodes = [adapter.Node(**node.to_json()) for node in case.nodes]
    wanted, programs = wanted_tensors(nodes, case.output_names), list[Program]()
    try:
        for node in nodes:
            programs.append(translate(node, case.opset, known, wanted, engine.settings))
    except (adapter.UnsupportedError, adapter.NotMappedError):
        if not programs:
            raise
    return programs


def _source(tensor: Value, values: Array, key: str | int, data: Data, written: int) -> str:
    if tensor.size > written and (tensor.stored or tensor.values is not None):
        return compact(values)
    return literals.input_array(tensor, key, data, written)


def engine_call(
    case: Case, engine: Engine, judgement: Judgement, run: int, written: int
) -> EngineCall:
    """No input of more than `written` elements is written out."""
    data, choices, output = data_of(case, judgement.data), judgement.choices, judgement.output
    tensors, sized = tensors_of(case, data, run), replace(case, inputs=case.inputs_at(run))
    arrays = {}
    for t in sized.inputs:
        arrays[t.name] = _source(t, tensors[t.name], data_key(case, t, run), data, written)
        if engine.name == "torch" and not adapter.Tensor.is_native(t.dtype):
            # PyTorch comes without ml_dtypes, so its small types start as float32.
            is_large = t.size > written
            arrays[t.name] = (
                arrays[t.name] + WIDENED if is_large else literals.array(tensors[t.name], "float32")
            )
    for port, members in (boundary.contents(case, name) for name in case.containers):
        held = ", ".join(arrays.pop(name) for name in members or ())
        arrays[port.name] = (
            "None" if members is None else f"[{held}]" if SEQUENCE in port.wrappers else held
        )
    programs = programs_of(sized, tensors, engine, choices)
    for program in programs:
        program.lines = list(map(with_short_tuples, program.lines))
    shows_all = len(case.outputs) > 1 and adapter.NO_TENSOR in judgement.detail
    return EngineCall(boundary.as_fed(sized), output, arrays, programs, run, shows_all=shows_all)


def template_names(engine: Engine, calls: Sequence[EngineCall]) -> dict[str, Any]:
    """What an engine's template sees. It also needs `variables`, which has one for each port."""
    dtypes = {port.dtype for call in calls for port in (*call.case.inputs, *call.case.outputs)}
    return {
        "engine": engine,
        "entry": registry.entry(engine.name),
        "kind": engine.name if engine.name in (*catalog.ENGINES, registry.RECORDED) else "plugin",
        "programs": [program for call in calls for program in call.programs],
        "small_types": not all(map(adapter.Tensor.is_native, dtypes)),
        "has_containers": any(call.case.wrappers for call in calls),
        "is_native": adapter.Tensor.is_native,
        "element_type": type_number,
        "is_missing": False,
    }
