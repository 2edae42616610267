"""The script for a fault in a user's model. It holds none of the model's names."""

import math
from dataclasses import dataclass, replace

import numpy as np

from opconform.check.proof import Proof
from opconform.model.data import Data, tensors_of
from opconform.model.result import Engine, Verdict
from opconform.report import literals, script
from opconform.report.script import Section
from opconform.run.session import Limits
from opconform_reference import Limits as Bounds
from opconform_reference import Output
from opconform_reference.dtypes import is_float


@dataclass(frozen=True)
class _GraphSection(Section):
    @property
    def graph(self) -> str:
        texts = [literals.graph(replace(self.case, nodes=(node,))) for node in self.case.nodes]
        calls = (text.partition(" { ")[2].removesuffix(" }") for text in texts)
        return f"{texts[0].partition(' { ')[0]} {{ {'  '.join(calls)} }}"


def _graph_section(proof: Proof, engine: Engine) -> Section:
    case, value = proof.result.case, proof.expected
    assert value is not None
    tensors, is_large = tensors_of(case, Data.GENERAL), value.size > script.WRITTEN_ELEMENTS
    cells = proof.result.judgement.cells or range(min(value.size, 8))
    size = np.abs(value[np.isfinite(value)].astype(np.float64)).max(initial=0)
    bound = float(proof.share * size) * is_float(value.dtype)
    output = Output(value, value.dtype, lambda: Bounds(bound))
    return _GraphSection(
        case=case,
        arrays={
            t.name: script.input_source(case, t, tensors[t.name], Data.GENERAL, engine)
            for t in case.inputs
        },
        program=None,
        output=0,
        expected={"": literals.expected(output, list(cells) * is_large, math.inf, stacked=False)},
        shape=value.shape if is_large else None,
        cells=list(cells) * is_large,
        is_exact=not bound,
        has_alternatives=False,
        has_free_cells=False,
    )


def check_script(proof: Proof, engine: Engine, title: str, limits: Limits) -> str:
    result = proof.result
    section = (
        script.section_of(result, engine)
        if proof.expected is None
        else _graph_section(proof, engine)
    )
    return script.render_sections(
        "script.py",
        [section],
        engine,
        title=title + (". It holds the model's own weights and inputs" * proof.has_own_data),
        is_fault=True,
        seconds=limits.seconds if result.verdict == Verdict.TIMEOUT else None,
        mebibytes=limits.mebibytes if "out of memory" in result.judgement.detail else None,
    )
