"""The engines by name: the shipped ones, and those that other packages plug in."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from opconform.errors import InputError
from opconform_engines import messages
from opconform_engines.catalog import ENGINES, Entry, Setting, Shipped, translator
from opconform_engines.optimizers.catalog import PACKAGES

GROUP = "opconform.engines"
REFERENCE = "reference"
_REFERENCE = Entry("", "opconform", "opconform's own reference")

RECORDED = "recorded"
"""An engine whose outputs were written into an exported folder."""
_RECORDED = Entry("", "opconform", "Outputs that an engine wrote back")


@cache
def _plugins() -> dict[str, EntryPoint]:
    """None can take the name of a shipped engine, or one that `--engine` cannot spell."""
    taken = {*ENGINES, *PACKAGES, REFERENCE, RECORDED}
    found = {point.name.lower(): point for point in entry_points(group=GROUP)}
    free = (name for name in sorted(found) if name not in taken)
    return {name: found[name] for name in free if re.fullmatch(r"[a-z][\w.-]*", name, re.ASCII)}


def names() -> list[str]:
    return [*(name for name in ENGINES if name != "backend"), *_plugins(), REFERENCE]


@cache
def entry(name: str) -> Entry:
    """A plugin is imported only when it is asked for, so a broken one harms no other engine."""
    if name == RECORDED:
        return _RECORDED
    if name in ENGINES or name in PACKAGES or name == REFERENCE:
        return ENGINES.get(name) or PACKAGES.get(name, _REFERENCE)
    point = _plugins()[name]
    place = f"the plugin {name} ({point.value})"
    try:
        found = point.load()
    except Exception as error:
        raise InputError(f"{place} cannot be loaded: {messages.describe(error)}") from None
    if not isinstance(found, Entry) or not all(
        isinstance(setting, Setting) for setting in found.settings.values()
    ):
        raise InputError(f"{place} must be an opconform_engines.catalog.Entry, with Settings.")
    return found


def shipped(name: str) -> Shipped | None:
    """An engine or optimizer that has releases to install."""
    return None if name == "backend" else ENGINES.get(name) or PACKAGES.get(name)


def reads_onnx(name: str, settings: Mapping[str, str]) -> bool:
    return entry(name).reads_onnx and not translator(entry(name), settings)
