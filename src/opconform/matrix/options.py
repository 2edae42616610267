"""What a run is asked to do."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path

from opconform import resources
from opconform.engines.engine_name import EngineName
from opconform.engines.session import ResourceLimits
from opconform.generate.sources import Sources
from opconform.matrix.resume.progress import Setup
from opconform.matrix.shard import Shard
from opconform.model.depth import Depth
from opconform.model.graph_selection import GraphSelection
from opconform.model.result import Engine
from opconform.store.machine import run_record
from opconform.store.records import RunRecord


@dataclass(frozen=True)
class RunOptions:
    """`budget` is the most seconds to spend on explaining one operator on one engine.

    `specs_folder` is where the specs come from, if they are a user's own. A run of `graphs` has one
    source, which is named so.
    """

    sources: Sources
    engines: Sequence[EngineName]
    depth: Depth = Depth.STANDARD
    seed: int = 0
    jobs: int = 1
    limits: ResourceLimits = field(default_factory=ResourceLimits)
    budget: float = 120
    specs_folder: Path | None = None
    shard: Shard | None = None
    scheduler: str | None = None
    graphs: GraphSelection | None = None

    def setup(self, engines: Sequence[Engine]) -> Setup:
        folder = None if self.specs_folder is None else str(self.specs_folder)
        return Setup(
            format=1,
            opconform=version("opconform"),
            code=resources.code_digest(),
            onnx=version("onnx"),
            depth=self.depth,
            seed=self.seed,
            ops={op: source.digest for op, source in self.sources.items()},
            engines=list(engines),
            timeout=self.limits.seconds,
            memory_limit=self.limits.mebibytes,
            budget=self.budget,
            shard=self.shard,
            specs=folder and os.fsencode(folder).decode(errors="replace"),
            graphs=self.graphs,
        )

    def record(self, engines: Sequence[Engine], ops: Sequence[str]) -> RunRecord:
        details = {"depth": self.depth, "seed": self.seed, "shard": self.shard}
        own_specs = self.specs_folder is not None
        command = "graphs" if self.graphs else "run"
        return run_record(
            command, engines, ops=list(ops), own_specs=own_specs, graphs=self.graphs, **details
        )
