"""The sources of a run by name: the specs, and each `Source` that a file in this folder defines."""

import importlib
import pkgutil
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from opconform.errors import look_up
from opconform.generate.source import Source, SpecSource
from opconform.spec.loader import SpecsWithShipped, load_specs
from opconform.spec.spec import Spec

Sources = Mapping[str, Source]


@cache
def in_code() -> Sources:
    found: list[Source] = []
    for file in pkgutil.iter_modules(__path__, f"{__name__}."):
        defined = (
            v for v in vars(importlib.import_module(file.name)).values() if isinstance(v, type)
        )
        found += [k() for k in defined if issubclass(k, Source) and k.__module__ == file.name]
    return {source.name: source for source in found}


class _Lazy(Mapping[str, Source]):
    """A shipped spec is compiled only when it is asked for."""

    def __init__(self, specs: Mapping[str, Spec], others: Sources) -> None:
        self.specs, self.others = specs, others

    def __getitem__(self, name: str) -> Source:
        return self.others.get(name) or SpecSource(self.specs[name])

    def __iter__(self) -> Iterator[str]:
        return iter([*self.specs, *self.others])

    def __len__(self) -> int:
        return len(self.specs) + len(self.others)


def load_sources(folder: Path | None = None) -> Sources:
    """The specs under `folder`, or else all that is shipped. A folder may ask for both."""
    specs = load_specs(folder)
    return _Lazy(specs, in_code() if folder is None or isinstance(specs, SpecsWithShipped) else {})


def select(sources: Sources, names: Sequence[str]) -> dict[str, Source]:
    """Those with these names, in any letter case; all of them for no name."""
    wanted = {look_up(name, list(sources), "operator") for name in names}
    return {name: sources[name] for name in sources if name in wanted or not wanted}
