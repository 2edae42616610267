"""The session for an engine's name."""

from opconform.engines import registry
from opconform.engines.engine_name import EngineName
from opconform.engines.recorded import RecordedSession
from opconform.engines.session import ReferenceSession, ResourceLimits, Session
from opconform.engines.worker_session import WorkerSession


def open_session(name: EngineName, limits: ResourceLimits) -> Session:
    """The worker starts on first use."""
    if name.name == registry.RECORDED:
        return RecordedSession(name)
    if name.name == registry.REFERENCE:
        return ReferenceSession(name)
    return WorkerSession(name, limits)
