"""What a task works with, wherever it runs."""

from collections.abc import Sequence

from opconform.engines.engine_name import EngineName
from opconform.engines.opening import open_session
from opconform.engines.session import ResourceLimits, Session


class OpenEngines:
    """A session for each engine."""

    def __init__(self, engines: Sequence[EngineName], limits: ResourceLimits) -> None:
        self.limits = limits
        self.sessions: list[Session] = [open_session(engine, limits) for engine in engines]

    def close(self) -> None:
        for session in self.sessions:
            session.close()
