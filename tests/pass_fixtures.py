"""Fixtures with which a module's tests of passes start each worker once, and read specs once."""

from functools import cache

import pytest


@pytest.fixture(scope="session")
def rewrites_under():
    from opconform.spec import rewrites

    return cache(rewrites._under)


@pytest.fixture(scope="module")
def rewrites(rewrites_under):
    """The shipped ones. While it is in use, no folder of them is read twice."""
    from opconform.spec import rewrites as rewrite_specs

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rewrite_specs, "_under", lambda folder: rewrites_under(folder.absolute()))
        yield rewrite_specs.load_rewrites()


@pytest.fixture(scope="module")
def sessions(rewrites):
    """Opens sessions that stay open for a module's tests, also those that `passes` asks for."""
    from opconform.engines.opening import open_session
    from opconform.schedule import open_engines

    kept = {}

    def session(engine, limits):
        if repr(engine) not in kept:
            kept[repr(engine)] = open_session(engine, limits)
        kept[repr(engine)].limits = limits
        return kept[repr(engine)]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(open_engines, "open_session", session)
        patch.setattr(open_engines.OpenEngines, "close", lambda self: None)
        yield session
    for one in kept.values():
        one.close()
