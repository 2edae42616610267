"""A subject before any pass: its model, its data, and what it must compute."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from opconform.engines.worker_session import TaskError
from opconform.graph.tensors import Array
from opconform.model.data import Data
from opconform.model.result import Choices, Judgement, Verdict
from opconform.oracle.compare import compare
from opconform.oracle.evaluation import NO_RESULT
from opconform.passes import case_model, yardstick
from opconform.passes.optimizer_workers import Execution, OptimizerWorkers
from opconform.passes.pass_case import PassCase
from opconform_engines.optimizers.catalog import CIRCLE, ONNX
from opconform_reference import Output

MAX_REFERENCE_ELEMENTS = 2_000_000
# Each step of a model has the time limit of one small case.
NODES_PER_STEP, ELEMENTS_PER_STEP = 10, 50_000


@dataclass(frozen=True)
class Expected:
    """The outputs under one reading, with the limits of rounding and with coarser ones."""

    choices: Choices
    right: Sequence[Output]
    near: Sequence[Output]

    def judge(self, outputs: Sequence[Array]) -> Judgement:
        found = compare(outputs, self.right)
        if found.verdict != Verdict.WRONG_VALUE:
            return found
        coarse = compare(outputs, self.near)
        return (
            replace(found, verdict=Verdict.IMPRECISE) if coarse.verdict == Verdict.PASS else coarse
        )


class Original:
    """Raises TaskError if the subject cannot be put before this optimizer."""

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
            measure = partial(yardstick.measured, self.graph, self.feeds[data])
            return [
                Expected(
                    choices, measure(found.outputs, near=False), measure(found.outputs, near=True)
                )
                for choices, found in self.readings[data]
            ]
        outputs = self.execute(self.model, data).outputs
        return [Expected({}, yardstick.guessed(outputs), yardstick.guessed(outputs, near=True))]

    def _by_reference(self) -> dict[Data, list[tuple[Choices, Execution]]]:
        """Empty for a user's model that is beyond the reference."""
        if self.graph is None:
            return {}
        size = self.pass_case.case.size + sum(array.size for array in self.graph.constants.values())
        if self.pass_case.file and size > MAX_REFERENCE_ELEMENTS:
            return {}
        try:
            return {d: yardstick.readings(self.graph, feeds) for d, feeds in self.feeds.items()}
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

    def judge(self, outputs: Sequence[Array], data: Data) -> Judgement:
        """Under the first reading that fits, or else under ours."""
        for expected in self.expected[data]:
            if compare(outputs, expected.right).verdict == Verdict.PASS:
                return Judgement(Verdict.PASS, "", expected.choices, data)
        return replace(self.expected[data][0].judge(outputs), data=data)

    @cached_property
    def control(self) -> str:
        """Why the executor is no witness for this subject, or nothing if it is one."""
        with contextlib.suppress(TaskError):
            judged = [self.judge(self.execute(self.model, data).outputs, data) for data in Data]
            wrong = [judgement.detail for judgement in judged if judgement.verdict != Verdict.PASS]
            return f"{self.format.engine} is wrong before any pass: {wrong[0]}" if wrong else ""
        return f"{self.format.engine} cannot run the model before any pass"
