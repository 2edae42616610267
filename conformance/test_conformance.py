"""The conformance run of this repository. Its known faults are in the folders beside it."""

from opconform.suite.test_operators import *  # noqa: F403
from opconform.suite.test_passes import *  # noqa: F403
