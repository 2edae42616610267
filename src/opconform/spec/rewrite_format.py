"""The shape of a file of rewrite specs, or of an origin."""

from typing import Annotated, Any, Literal

from pydantic import Field

from opconform.spec.file_format import AxisSource, InputEntry, Scalar, Source, Strict

Name = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_]*$", max_length=60)]


class GraphInput(InputEntry):
    symbolic: Source = None
    """The axes whose sizes the model does not declare."""
    keep: bool | str | None = None
    """Whether it stays in the graph although no node reads it."""


class NodeEntry(Strict):
    op: str
    """An ONNX operator, or an expression that gives one."""
    inputs: list[Any] | str = []
    """Each is a tensor's name, a constant, or an expression that gives either."""
    options: dict[str, Source] = Field({}, alias="with")
    """Attributes and constant inputs by ONNX name, whichever of the two the opset has."""
    also: list[Name] = []
    """The names of further outputs."""
    when: bool | str | None = None
    """Unless this holds, the node is left out, and its name stands for its first input."""


class GraphOutput(Strict):
    tensor: str | None = None
    """An expression that gives the tensor's name. By default it is this entry's."""
    when: bool | str | None = None


class PinnedGraph(Strict):
    pick: dict[str, Scalar] = {}
    set: dict[str, Any] = {}


class GraphSections(Strict):
    use: list[str] = []
    axes: dict[str, AxisSource | None] = {}
    cross: list[str | list[str] | dict[str, list[Scalar] | Literal["all"]]] = []
    let: dict[str, Source] = {}
    require: list[str] = []
    inputs: dict[Name, GraphInput | None] = {}
    nodes: dict[Name, NodeEntry | None] = {}
    """Each under the name of its first output."""
    outputs: dict[Name, GraphOutput | None] = {}
    pinned: dict[Name, PinnedGraph | None] = {}


class RewriteFile(GraphSections):
    """Small graphs for optimizers. Each row of `graphs` adds to the sections beside it."""

    format: Literal[1] = 1
    origin: Annotated[str, Field(pattern=r"^[a-z][a-z0-9_-]*$", max_length=60)] | None = None
    """With this name, the graphs are those typical of an origin of models."""
    layout: Literal["nchw", "nhwc", "nchw-over-nhwc"] | None = None
    """The default of the name `layout`."""
    passes_from: Literal["smoke", "standard", "deep"] = "smoke"
    """The least depth at which `passes` takes these graphs without their being named."""
    graphs: dict[Name, GraphSections] = {}
