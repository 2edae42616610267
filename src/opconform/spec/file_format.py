"""The shape of a spec file. `docs/spec.schema.json` is generated from these models."""

import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag

from opconform.model.depth import Depth
from opconform.spec.limits import MAX_ELEMENTS, MAX_SWEEP_CASES

Scalar = bool | int | float | str
Source = Annotated[Any, Field(description="A string is an expression; other values are literal.")]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


class AxisEntry(Strict):
    values: list[Scalar] | dict[str, Any] | Literal["onnx"]
    """Plain values, or named ones. A named mapping sets several names at once.

    `onnx` stands for the operator's versions, or for the types of its first input.
    """
    of: str | None = None
    """With `values: onnx`, another input or output whose types to take."""
    without: list[Scalar] = []
    """With `values: onnx`, values to leave out."""
    form: bool = False
    """The axis changes how a case is written or what it runs on, and needs no witness."""
    usual: Scalar | None = None
    """The mainstream value. By default the first, but 2 for rank and the last for opset."""
    rare: list[Scalar] = []
    """Values that few engines take. They are covered at one strength less."""
    once: list[Scalar] = []
    """Values that hardly interact with the options. Below `deep`, each gets one case."""
    when: str | None = None
    """The axis applies only where this holds. Elsewhere its names are None."""


def _axis_style(value: Any) -> str:
    if not isinstance(value, dict):
        return "plain" if isinstance(value, list) else "full"
    return "full" if value.keys() & AxisEntry.model_fields.keys() else "named"


AxisSource = Annotated[
    Annotated[list[Scalar], Tag("plain")]
    | Annotated[AxisEntry, Tag("full")]
    | Annotated[dict[str, Any], Tag("named")],
    Discriminator(_axis_style),
]


class InputEntry(Strict):
    shape: Source = None
    """By default, the shape of `value`. A variadic input has a list of shapes."""
    value: Source = None
    """The contents. Without them, the recipe in `data` makes them."""
    data: str | None = None
    """A recipe's name, or an expression that gives one."""
    dtype: str | None = None
    """By default the one type that ONNX allows, or else the name `dtype`."""
    constant: bool | str | None = None
    """Whether it is an initializer. `either` adds an axis. By default, only with `value`."""
    when: bool | str | None = None
    """The input is left out unless this holds."""
    wrap: Source = None
    """The containers around it: a list with `optional`, `sequence` or both. By default, the least
    that ONNX asks for. A sequence has a list of shapes, and an empty optional the shape None."""
    takes: Source = None
    """For a variadic input whose values differ in kind, a list of names under `tensors`."""


class OutputEntry(Strict):
    when: bool | str | None = None
    """The optional output is left out unless this holds."""
    used: bool | str | None = None
    """Whether the graph returns it."""
    dtype: str | None = None
    """The type that an attribute chooses. No case is made at an opset that lacks it."""
    count: Source = None
    """How many tensors a variadic output has."""


class VariantEntry(Strict):
    """A case that starts from the usual value of every axis."""

    pick: dict[str, Scalar] = {}
    """Other values of axes."""
    set: dict[str, Any] = {}
    """Literal values for any name."""
    attributes: dict[str, Source] = {}
    inputs: dict[str, InputEntry] = {}


class InvalidEntry(VariantEntry):
    constraint: str | None = None
    """The reference's name for the broken rule, if it is not this entry's name."""
    says: str | list[str] = []
    """The words of the operator's text that forbid the node. Of several, a finding quotes the
    first that the text has at the case's opset."""
    since: int = 1
    """The first opset whose text forbids the node."""


class PinnedEntry(VariantEntry):
    depth: Depth = Depth.SMOKE
    """The least depth at which the case runs."""
    porting: str | None = None
    """A heading, under which the family's porting page shows each engine's call for this case."""


class RandomEntry(Strict):
    low: int
    high: int
    count: Annotated[int, Field(ge=1, le=8)] | None = None
    """The length of the list. Without it, the name is one integer."""


Size = Annotated[int, Field(ge=0, le=MAX_ELEMENTS)]
Count = Annotated[int, Field(ge=0, le=MAX_SWEEP_CASES)]


class SizeRange(Strict):
    usual: Size = 3
    """Its value while other sizes are swept."""
    least: Size = 1
    most: Size = 1031
    multiple: Annotated[int, Field(ge=1, le=MAX_ELEMENTS)] = 1
    """Each value is rounded up to a multiple of this."""
    also: list[Size] = []
    """Further values that get a case."""


class SizeEntry(SizeRange):
    """A dimension that a kernel walks. It is a feature, and a name that sweeps set."""

    measure: str = ""
    """Its value in a concrete node, written as a trait. A shipped size that is extended has one."""
    counts: str = ""
    """What it counts, as a plural noun."""


class SweepEntry(Strict):
    """Cases at real sizes, with telling values and with several runs. It extends the sweep of the
    same name in a file that this one uses."""

    depth: Literal[Depth.STANDARD, Depth.DEEP] = Depth.STANDARD
    sizes: dict[str, SizeRange | None] = {}
    """The sizes to sweep, each with what differs from its entry under the file's `sizes`."""
    cross: dict[str, list[Scalar] | Literal["all"] | None] = {}
    """The axes that select a kernel, with their values."""
    choices: dict[str, Count | AxisSource | None] = {}
    """Axes of the sweep's own. A number stands for the integers below it."""
    pick: dict[str, Scalar] = {}
    """Other usual values of axes."""
    let: dict[str, Source] = {}
    """New names, and other values for any of the spec's."""
    require: list[str] = []
    attributes: dict[str, Source] = {}
    inputs: dict[str, InputEntry] = {}
    outputs: dict[str, Source] = {}
    """For an optional output, whether the node has it."""
    along: dict[str, Source] = {}
    """For an input, the axes that a pattern follows. By default, all."""
    patterns: dict[str, Source] = {}
    """For an input, the pattern that makes the result depend on its tail."""
    values: dict[str, dict[str, list[str]] | None] = {}
    """Named tables of inputs and their patterns. Each combination in a table gets cases."""
    layers: dict[str, dict[str, Any] | None] = {}
    """Named cases, each with values of axes and names."""
    cost: str | None = None
    """About how many elements a case has. By default, the product of the sizes."""
    limit: Size = 1 << 16
    """The most that a case with several large sizes may cost."""
    ladder: bool = True
    """Whether each size is swept alone."""
    cases: Count = 8
    """How many cases combine large sizes with each other and with the axes."""
    value_cases: Count = 1
    """How many cases each pattern gets in its first type."""
    open_cases: Count = 3
    """How many cases have open dimensions."""
    rerun_cases: Count = 2
    """How many cases run again at fixed sizes, with new values."""


class DeclaredAttribute(Strict):
    type: Literal["int", "ints", "float", "floats", "string", "strings"]
    default: Scalar | list[Scalar] | None = None
    required: bool = False
    meaning: str = ""


class DeclaredParameter(Strict):
    type: str
    """A name under `types`, or one dtype."""
    optional: bool = False
    meaning: str = ""


class DeclarationEntry(Strict):
    """The schema of an operator that ONNX lacks."""

    sources: Annotated[
        list[Annotated[str, Field(pattern=r"^https?://[^\s<>()]+$")]], Field(max_length=8)
    ] = []
    """The addresses of the texts that define the operator."""
    version: Annotated[int, Field(ge=1)] = 1
    """The version of its domain."""
    opset: Annotated[int, Field(ge=7)] = 17
    """The version of ONNX's own domain in its cases, unless the spec gives an `opset`."""
    types: dict[str, Annotated[list[str], Field(min_length=1)]] = {}
    """Named sets of dtypes. Inputs and outputs with one name have one dtype."""
    attributes: dict[str, DeclaredAttribute] = {}
    inputs: dict[str, DeclaredParameter]
    """In their order."""
    outputs: Annotated[dict[str, DeclaredParameter], Field(min_length=1)]


Ordinary = Literal[
    "minus_infinity",
    "four_bit_integers",
    "empty",
    "float64",
    "bfloat16",
    "float8",
    "narrow_bits",
    "large_integers",
    "not_finite",
    "high_rank",
]


class Sections(Strict):
    use: list[str] = []
    """Files under shared/ to start from. Entries here replace theirs; null removes one."""
    declare: DeclarationEntry | None = None
    """The schema of an operator that ONNX lacks, which `op` names with its domain."""
    strength: Annotated[int, Field(ge=2, le=3)] | None = None
    """How many axes `standard` combines in every way. By default 2."""
    smoke: list[str] | None = None
    """The axes whose values `smoke` covers. By default, all."""
    axes: dict[str, AxisSource | None] = {}
    """Named partitions of the options."""
    cross: list[str | list[str] | dict[str, list[Scalar] | Literal["all"]]] = []
    """Axes whose full product runs too, or several such lists, or mappings to some values."""
    let: dict[str, Source] = {}
    """Names derived from the axes."""
    require: list[str] = []
    """Conditions that every case meets."""
    only: dict[str, Annotated[list[Scalar], Field(min_length=1)] | None] = {}
    """For some axes, the values whose cases are kept."""
    where: str | None = None
    """A condition over features. Only the cases that meet it are kept."""
    random: dict[str, RandomEntry | None] = {}
    """Names that `deep` also draws at random."""
    inputs: dict[str, InputEntry | None] = {}
    outputs: dict[str, OutputEntry | None] = {}
    tensors: dict[str, InputEntry | None] = {}
    """Further values, which a variadic input `takes` or a subgraph reads from outside."""
    subgraphs: dict[str, str | None] = {}
    """Graphs in ONNX's text syntax, without their names. `$name` stands for a name's value."""
    attributes: dict[str, Source] = {}
    """Each attribute's value. None leaves it out."""
    defaults: dict[str, Source] = {}
    """Defaults that onnx.defs gives only in prose, in terms of `rank` and `opset`."""
    traits: dict[str, Source] = {}
    """Features derived from a concrete node. Names that start with _ are helpers."""
    glossary: dict[str, str] = {}
    """What each trait means, in a phrase for the report."""
    ordinary: dict[str, list[Ordinary] | None] = {}
    """For an input or output, what everyday models hold there, and so makes no edge case."""
    invalid: dict[str, InvalidEntry | None] = {}
    """Cases that must be refused, each named for the constraint that it breaks."""
    pinned: dict[str, PinnedEntry | None] = {}
    """Named cases that always run."""
    sizes: dict[str, SizeEntry | None] = {}
    """The dimensions that a kernel walks."""
    sweeps: dict[str, SweepEntry | None] = {}
    """Cases at real sizes, with telling values and with several runs."""


class SpecFile(Sections):
    """An opconform spec: how to generate the cases of an ONNX operator, or of similar ones."""

    format: Literal[1] = 1
    op: str | None = None
    """The operator. Files under shared/ have none."""
    extends: Literal["shipped"] | None = None
    """Start from the shipped spec of the operator."""
    others: Literal["shipped"] | None = None
    """The operators that have no spec in this folder run too, with their shipped specs."""
    ops: dict[str, Sections | None] = {}
    """In place of `op`, a table: several operators, each with what it adds to this file."""


def json_schema() -> str:
    # An editor has no discriminator, and a full axis is a mapping too: any match will do.
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(schema | SpecFile.model_json_schema(), indent=2).replace("oneOf", "anyOf")


if __name__ == "__main__":
    print(json_schema())
