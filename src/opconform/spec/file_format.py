"""The shape of a spec file. `docs/spec.schema.json` is generated from these models."""

import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag

from opconform.model.case import Depth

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


class Sections(Strict):
    use: list[str] = []
    """Files under shared/ to start from. Entries here replace theirs; null removes one."""
    strength: Annotated[int, Field(ge=2, le=3)] | None = None
    """How many axes `standard` combines in every way. By default 2."""
    axes: dict[str, AxisSource | None] = {}
    """Named partitions of the options."""
    cross: list[str | list[str] | dict[str, list[Scalar] | Literal["all"]]] = []
    """Axes whose full product runs too, or several such lists, or mappings to some values."""
    let: dict[str, Source] = {}
    """Names derived from the axes."""
    require: list[str] = []
    """Conditions that every case meets."""
    random: dict[str, RandomEntry | None] = {}
    """Names that `deep` also draws at random."""
    inputs: dict[str, InputEntry | None] = {}
    outputs: dict[str, OutputEntry | None] = {}
    attributes: dict[str, Source] = {}
    """Each attribute's value. None leaves it out."""
    defaults: dict[str, Source] = {}
    """Defaults that onnx.defs gives only in prose, in terms of `rank` and `opset`."""
    traits: dict[str, Source] = {}
    """Features derived from a concrete node. Names that start with _ are helpers."""
    glossary: dict[str, str] = {}
    """What each trait means, in a phrase for the report."""
    invalid: dict[str, InvalidEntry | None] = {}
    """Cases that must be refused, each named for the constraint that it breaks."""
    pinned: dict[str, PinnedEntry | None] = {}
    """Named cases that always run."""


class SpecFile(Sections):
    """An opconform spec: how to generate the cases of an ONNX operator, or of similar ones."""

    format: Literal[1] = 1
    op: str | None = None
    """The ONNX operator. Files under shared/ have none."""
    ops: dict[str, Sections | None] = {}
    """In place of `op`, a table: several operators, each with what it adds to this file."""


def json_schema() -> str:
    # An editor has no discriminator, and a full axis is a mapping too: any match will do.
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(schema | SpecFile.model_json_schema(), indent=2).replace("oneOf", "anyOf")


if __name__ == "__main__":
    print(json_schema())
