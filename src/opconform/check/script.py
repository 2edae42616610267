"""The script for a fault in a user's model. It holds none of the model's names."""

from opconform.check.reproducers import Reproducer
from opconform.engines.session import ResourceLimits
from opconform.model.result import Engine
from opconform.scripts.script import failure_script


def check_script(reproducer: Reproducer, engine: Engine, title: str, limits: ResourceLimits) -> str:
    title += ". It holds the model's own weights and inputs" * reproducer.has_own_data
    return failure_script(reproducer.result, engine, title, limits)
