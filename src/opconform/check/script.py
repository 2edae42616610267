"""The script for a fault in a user's model. It holds none of the model's names."""

from opconform.check.reproducers import Reproducer
from opconform.engines.session import ResourceLimits
from opconform.model.result import Engine, Verdict
from opconform.scripts import script


def check_script(reproducer: Reproducer, engine: Engine, title: str, limits: ResourceLimits) -> str:
    result = reproducer.result
    section = script.section_of(result, engine)
    return script.render_sections(
        "scripts/script.py",
        [section],
        engine,
        title=title + (". It holds the model's own weights and inputs" * reproducer.has_own_data),
        is_fault=True,
        seconds=limits.seconds if result.verdict == Verdict.TIMEOUT else None,
        mebibytes=limits.mebibytes if "out of memory" in result.judgement.detail else None,
    )
