"""What a task works with, wherever it runs."""

from collections.abc import Sequence

from opconform.run.engine_name import EngineName
from opconform.run.opening import open_session
from opconform.run.session import Limits, Session


class Bench:
    """A session for each engine."""

    def __init__(self, engines: Sequence[EngineName], limits: Limits) -> None:
        self.limits = limits
        self.sessions: list[Session] = [open_session(engine, limits) for engine in engines]

    def close(self) -> None:
        for session in self.sessions:
            session.close()
