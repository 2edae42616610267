"""The nodes that engines fuse into one kernel: DequantizeLinear, operator, QuantizeLinear."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from opconform.graph.graph import DependsOn, Graph, Step

QUANTIZE, DEQUANTIZE = "QuantizeLinear", "DequantizeLinear"
PRODUCTS = ("Conv", "ConvTranspose", "Gemm", "MatMul")
_ACTIVATIONS = ("Relu", "Clip")


@dataclass(frozen=True)
class QuantizedGroup:
    """`before` has the DequantizeLinear nodes of the computing node `main`. `after` leads from its
    result `tensor` through an activation, if there is one, to QuantizeLinear. It is empty for a
    product of two quantised operands that stays a float.

    Engines choose a kernel by the pairs of quantisers too. `requantized` has those of `before`
    whose input comes from a QuantizeLinear, and a DequantizeLinear may `follow` the group.
    """

    before: Sequence[Step]
    main: Step
    tensor: str
    after: Sequence[Step]
    requantized: Sequence[Step]
    follows: bool

    @property
    def steps(self) -> list[Step]:
        return [*self.before, self.main, *self.after]


def _to_quantizer(readers: Mapping[str, Sequence[Step]], name: str) -> list[Step]:
    own = [step for step in readers.get(name, ()) if step.node.inputs[:1] == (name,)]
    if len(own) == 1 and own[0].op in _ACTIVATIONS:
        rest = [step for step in readers.get(own[0].writes[0], ()) if step.op == QUANTIZE]
        return [*own, rest[0]] if rest else []
    return [step for step in own if step.op == QUANTIZE][:1]


def quantized_groups(graph: Graph) -> Iterator[QuantizedGroup]:
    def made_by(name: str, op: str) -> bool:
        return name in graph.producer and graph.producer[name].op == op

    readers: dict[str, list[Step]] = {}
    for step in (step for step in graph.steps if step.index in graph.live):
        for name in step.reads:
            readers.setdefault(name, []).append(step)
    for main in (s for s in graph.steps if s.op not in (QUANTIZE, DEQUANTIZE)):
        before = [graph.producer[name] for name in main.reads if made_by(name, DEQUANTIZE)]
        if main.node.subgraphs or not (graph.on_data(main) and any(map(graph.on_data, before))):
            continue
        requantized = [
            step
            for step in before
            if made_by(step.reads[0], QUANTIZE)
            and graph.depends_on[step.reads[0]] == DependsOn.DATA
        ]
        is_product = main.op in PRODUCTS and all(made_by(n, DEQUANTIZE) for n in main.reads[:2])
        for tensor in main.writes:
            if (after := _to_quantizer(readers, tensor)) or is_product:
                behind = readers.get(after[-1].writes[0], ()) if after else ()
                follows = any(step.op == DEQUANTIZE for step in behind)
                yield QuantizedGroup(before, main, tensor, after, requantized, follows)
