"""The subgraphs of a spec: ONNX's text syntax, in which `$name` stands for a name's value."""

import itertools
from collections.abc import Mapping
from functools import lru_cache
from string import Template
from typing import Any

import onnx.parser

from opconform.errors import suggestion
from opconform.graph import reading, signature, text
from opconform.graph.graph import Graph
from opconform.oracle.evaluation import first_opset
from opconform.spec.expression import Scope
from opconform.spec.limits import MAX_SUBGRAPH_DEPTH, MAX_SUBGRAPH_TEXT
from opconform.spec.spec import Subgraph
from opconform.spec.yaml_file import Place


def compile_subgraph(source: str, place: Place) -> Subgraph:
    if not (template := Template(source)).is_valid():
        raise place.error("a '$' in a subgraph must begin a name.")
    return Subgraph(source, tuple(template.get_identifiers()), place)


def _word(name: str, value: Any, place: Place) -> str:
    if isinstance(value, str) and text.is_plain(value):
        dtype = signature.dtypes().get(value)
        return text.element_type(dtype) if dtype else value
    if isinstance(value, list) and all(isinstance(n, int | str | None) for n in value):
        return text.sizes(value)
    if isinstance(value, int | float):
        return str(+value)
    raise place.error(f"'${name}' must be a number, a word or a list of sizes, not {value!r:.60}.")


def _filled(known: Mapping[str, Subgraph], name: str, scope: Scope, depth: int = 0) -> str:
    """A name that is a subgraph's, or whose value is, stands for that subgraph. One
    that does not begin with its inputs is just some nodes, for others to hold."""
    entry = known[name]
    if depth > MAX_SUBGRAPH_DEPTH:
        raise entry.place.error(f"subgraphs are nested more than {MAX_SUBGRAPH_DEPTH} deep.")
    words, length = {}, len(entry.text)
    for used in entry.names:
        value = used if used in known else scope[used]
        if isinstance(value, str) and value in known:
            words[used] = _filled(known, value, scope, depth + 1)
        else:
            words[used] = _word(used, value, entry.place)
        length += len(words[used]) * entry.text.count(used)
        if length > MAX_SUBGRAPH_TEXT:
            break
    if length > MAX_SUBGRAPH_TEXT:
        raise entry.place.error(f"a subgraph is longer than {MAX_SUBGRAPH_TEXT} characters.")
    filled = Template(entry.text).substitute(words).strip()
    return f"graph {filled}" if filled.startswith("(") else filled


@lru_cache(maxsize=1024)
def _parsed(source: str, opset: int, place: Place) -> Graph:
    depths = itertools.accumulate(
        (mark in "({<") - (mark in ")}>") for mark in source.replace("=>", "")
    )
    if max(depths) > 4 * MAX_SUBGRAPH_DEPTH:
        raise place.error(f"subgraphs are nested more than {MAX_SUBGRAPH_DEPTH} deep.")
    try:
        graph = reading.read_subgraph(onnx.parser.parse_graph(source), opset, abridged=False)
    except (onnx.parser.ParseError, IndexError, *reading.DAMAGED) as error:
        said = error.args[0] if error.args else error
        cause = " ".join(
            (said.decode(errors="replace") if isinstance(said, bytes) else str(said)).split()
        )
        raise place.error(f"this is no graph in ONNX's text syntax: {cause[-300:]}") from None
    if type(graph) is not Graph:
        raise place.error(
            f"a subgraph's constant must be at most {reading.LITERAL_ELEMENTS} numbers."
        )
    for node in graph.every_node():
        if first_opset(node.op) is None:
            raise place.error(f"the reference has no operator {node.op!r}.")
    return graph


def subgraph(known: Mapping[str, Subgraph], name: Any, scope: Scope, place: Place) -> Graph:
    """`place` is where it is asked for."""
    if not isinstance(name, str) or name not in known:
        raise place.error(f"no subgraph {name!r:.60}. {suggestion(str(name), known)}")
    return _parsed(_filled(known, name, scope), scope["opset"], known[name].place)
