"""Settings of an engine that avoid some of its faults. One is named only if it has been tried."""

from collections.abc import Iterator
from dataclasses import replace

from opconform.engines.engine_name import EngineName

REMEDIES = {
    "onnxruntime": (
        ("x64quantprecision", "1", "the session option session.x64quantprecision=1"),
        ("optimizations", "off", "the graph optimization level ORT_DISABLE_ALL"),
    ),
}


def with_remedies(engine: EngineName) -> Iterator[tuple[str, EngineName]]:
    for setting, value, words in REMEDIES.get(engine.name, ()):
        if engine.settings.get(setting) != value:
            yield words, replace(engine, settings={**engine.settings, setting: value})
