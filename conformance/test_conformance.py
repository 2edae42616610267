"""The conformance run of this repository. Its known faults are in `expectations/`."""

from opconform.suite.test_operators import *  # noqa: F403
