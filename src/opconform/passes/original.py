"""A case before any pass: its model, its data, and what it must compute."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from opconform.engines.worker_session import TaskError
from opconform.generate.stored_cases import is_same
from opconform.graph.reading import LoadedGraph
from opconform.graph.tensors import Array, Tensors
from opconform.model.data import Data
from opconform.model.result import Choices, Judgement, Verdict
from opconform.oracle.compare import compare
from opconform.oracle.evaluation import NO_RESULT
from opconform.oracle.expected import case_readings, traces
from opconform.oracle.fixed_tolerance import around_computed
from opconform.passes import case_model
from opconform.passes.optimizer_workers import Execution, OptimizerWorkers
from opconform.passes.pass_case import PassCase
from opconform_engines.optimizers.catalog import CIRCLE, ONNX
from opconform_reference import Output, UndefinedResultError
from opconform_reference.bounds import copied
from opconform_reference.disputes import DISPUTES

MAX_REFERENCE_ELEMENTS = 2_000_000
# The integration model can meet every dispute, and its readings multiply.
MAX_READINGS = 16
# Each step of a model has the time limit of one small case.
NODES_PER_STEP, ELEMENTS_PER_STEP = 10, 50_000


def _unlike_ours(choices: Choices) -> Choices:
    return {
        name: one for name, one in choices.items() if one != next(iter(DISPUTES[name].readings))
    }


def executions(graph: LoadedGraph, feeds: Tensors) -> list[tuple[Choices, Execution]]:
    """The graph under the reference: with our own readings, then with each other one."""
    ours, *others = islice(traces(graph, {**graph.constants, **feeds}), MAX_READINGS)
    if ours.doubts:
        raise UndefinedResultError(ours.doubts[0])
    others = [found for found in others if found.values and not found.doubts]
    return [
        (
            _unlike_ours(found.choices),
            Execution(
                [found.values[name] for name in graph.output_names],
                {name: (array.dtype.name, array.shape) for name, array in found.values.items()},
                disputed=bool(others),
            ),
        )
        for found in (ours, *others)
    ]


@dataclass(frozen=True)
class Expected:
    """The outputs under one reading. `choices` has those that differ from ours."""

    choices: Choices
    right: Sequence[Output]

    def judge(self, outputs: Sequence[Array]) -> Judgement:
        """An output that keeps every bit is not changed by a pass, however loose its limits."""
        right = list(self.right)
        for number, (actual, output) in enumerate(zip(outputs, right, strict=False)):
            if is_same(actual, output.stored()) and output.any_order is None:
                right[number] = copied(actual)
        return compare(outputs, right)


class Original:
    """Raises TaskError if the case cannot be put before this optimizer."""

    def __init__(self, workers: OptimizerWorkers, pass_case: PassCase) -> None:
        self.workers, self.pass_case = workers, pass_case
        self.format = workers.name.entry.format
        self.steps = (
            1
            + len(pass_case.case.nodes) // NODES_PER_STEP
            + pass_case.case.size // ELEMENTS_PER_STEP
        )
        self.feeds = {d: case_model.arrays_of(pass_case.case, d, constant=False) for d in Data}
        self.source = case_model.model_of(pass_case)
        is_native = pass_case.file is not None and case_model.is_circle(pass_case.file)
        self.graph = None if is_native else case_model.graph_of(self.source)
        self.readings = self._by_reference()
        self.model = self.source if is_native or self.format == ONNX else self._prepared()
        self.expected = {data: self._expected(data) for data in Data}

    def _expected(self, data: Data) -> list[Expected]:
        if self.graph and self.readings:
            readings = case_readings(self.graph, {**self.graph.constants, **self.feeds[data]})
            return [
                Expected(_unlike_ours(reading.choices), reading.outputs)
                for reading in islice(readings, MAX_READINGS)
                if reading.outputs is not None and not reading.doubts
            ]
        outputs = self.execute(self.model, data).outputs
        return [Expected({}, list(map(around_computed, outputs)))]

    def _by_reference(self) -> dict[Data, list[tuple[Choices, Execution]]]:
        """Empty for a user's model that is beyond the reference."""
        if self.graph is None:
            return {}
        size = self.pass_case.case.size + sum(array.size for array in self.graph.constants.values())
        if self.pass_case.file and size > MAX_REFERENCE_ELEMENTS:
            return {}
        try:
            return {d: executions(self.graph, feeds) for d, feeds in self.feeds.items()}
        except NO_RESULT as error:
            if self.pass_case.file:
                return {}
            raise TaskError(Verdict.NOT_RUN, f"the reference has no result: {error}") from None

    def _prepared(self) -> bytes:
        assert self.graph
        if self.format != CIRCLE:
            return self.workers.prepare(self.source, {}, {})
        if not self.readings:
            raise TaskError(Verdict.NOT_RUN, "the export to Circle needs the reference's shapes")
        described = {
            "nodes": [node.to_json() for node in self.graph.nodes],
            "inputs": list(self.feeds[Data.EXACT]),
            "outputs": self.graph.output_names,
            "types": self.readings[Data.EXACT][0][1].computed,
        }
        return self.workers.prepare(b"", described, self.graph.constants)

    def execute(self, model: bytes, data: Data, inputs: Sequence[str] | None = None) -> Execution:
        feeds = {n: a for n, a in self.feeds[data].items() if inputs is None or n in inputs}
        return self.workers.execute(model, feeds, self.steps)

    def under(self, choices: Choices, data: Data) -> Expected:
        return next(expected for expected in self.expected[data] if expected.choices == choices)

    def judge(self, outputs: Sequence[Array], data: Data) -> Judgement:
        """Under the first reading that fits, or else under one that may, or else under ours."""
        judged = []
        for expected in self.expected[data]:
            judged.append(replace(expected.judge(outputs), choices=expected.choices, data=data))
            if judged[-1].verdict == Verdict.PASS:
                return judged[-1]
        return min(judged, key=lambda judgement: judgement.verdict.is_failure)

    @cached_property
    def control(self) -> str:
        """Why the executor's results say nothing of the passes on this case, if that is so."""
        with contextlib.suppress(TaskError):
            judged = [self.judge(self.execute(self.model, data).outputs, data) for data in Data]
            wrong = [judgement.detail for judgement in judged if judgement.verdict.is_failure]
            return f"{self.format.engine} is wrong before any pass: {wrong[0]}" if wrong else ""
        return f"{self.format.engine} cannot run the model before any pass"
