"""A source of cases for the tests, which put this file into a copy of `generate/sources/`."""

import itertools

from opconform.generate.source import Source
from opconform.graph.graph import Node, Value
from opconform.model.case import Case, Run


def chain(ops, size, runs):
    names = ["x", *(f"t{number}" for number in range(len(ops)))]
    nodes = tuple(Node(op, (names[n],), (names[n + 1],), {}) for n, op in enumerate(ops))
    x = Value("x", "float32", (size,), data="mixed", symbolic=((0, "n"),))
    features = {"length": len(ops), "neg_relu": ("Neg", "Relu") in itertools.pairwise(ops)}
    sizes = tuple(Run({"n": size + number}) for number in range(runs))
    return Case(19, nodes, (x,), (Value.of_rank(names[-1]),), features=features, runs=sizes)


class Chains(Source):
    name = "Chains"
    family = "graphs"
    glossary = {"length": "the number of nodes", "neg_relu": "a Relu follows a Neg"}  # noqa: RUF012

    def cases(self, depth, seed):
        for length in (3, 4):
            for ops in itertools.product(("Neg", "Relu", "Sin"), repeat=length):
                yield chain(ops, 40, runs=2)

    def simpler(self, case):
        ops, size, runs = [node.op for node in case.nodes], case.size, len(case.runs)
        yield from (chain(ops[:n] + ops[n + 1 :], size, runs) for n in range(len(ops)) if ops[1:])
        yield from [chain(ops, size, 1)] * (runs > 1)
        yield from [chain(ops, size // 2, runs)] * (size > 8)
