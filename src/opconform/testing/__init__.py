"""Testing one Python function against an operator. `docs/testing.md` is the manual."""

from opconform.testing.assertions import FunctionCase, assert_conforms, cases
from opconform.testing.counts import CaseCounts
from opconform_reference import reference

__all__ = ["CaseCounts", "FunctionCase", "assert_conforms", "cases", "reference"]
