"""The types of a tensor's data."""

from collections.abc import Mapping
from typing import Any

import numpy.typing as npt

Array = npt.NDArray[Any]
Tensors = Mapping[str, Array]
