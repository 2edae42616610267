"""The session for an engine's name."""

from opconform.run import registry
from opconform.run.engine_name import EngineName
from opconform.run.recorded import RecordedSession
from opconform.run.session import Limits, ReferenceSession, Session
from opconform.run.worker_session import WorkerSession


def open_session(name: EngineName, limits: Limits) -> Session:
    """The worker starts on first use."""
    if name.name == registry.RECORDED:
        return RecordedSession(name)
    if name.name == registry.REFERENCE:
        return ReferenceSession(name)
    return WorkerSession(name, limits)
