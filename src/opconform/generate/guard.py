"""Generating from a spec that may ask for anything."""

import contextlib
import math
import resource
import sys
import threading
from collections.abc import Iterator

import psutil

from opconform.oracle.evaluation import NO_RESULT
from opconform.oracle.user_operator import raise_if_users
from opconform.spec import meter
from opconform.spec.build import NotAtThisOpsetError
from opconform.spec.limits import MAX_CASES, MAX_COMBINATIONS, MAX_GIBIBYTES
from opconform.spec.spec import Spec
from opconform.spec.yaml_file import Place
from opconform_engines.messages import describe


def check_size(spec: Spec, strength: int) -> None:
    """Before any case is made: the largest axes alone need their full product."""
    strength = min(strength, len(spec.axes))
    sizes = sorted(
        (sum(not value.rare for value in axis.values) for axis in spec.axes), reverse=True
    )
    if math.prod(sizes[:strength]) > MAX_CASES:
        raise spec.place.error(
            f"at strength {strength}, the axes ask for more than {MAX_CASES} cases."
        )
    if sum(len(axis.values) for axis in spec.axes) ** strength > MAX_COMBINATIONS:
        raise spec.place.error(f"the axes have too many values for strength {strength}.")


@contextlib.contextmanager
def _memory_limit() -> Iterator[None]:
    """An output's size shows only when the reference makes it, and the system would kill for it.

    The cap is the whole process's, so it is not set from a thread, such as a Dask worker's.
    """
    if sys.platform != "linux" or threading.current_thread() is not threading.main_thread():
        yield
        return
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    cap = psutil.Process().memory_info().data + (MAX_GIBIBYTES << 30)
    lower = cap if soft == resource.RLIM_INFINITY else min(soft, cap)
    resource.setrlimit(resource.RLIMIT_DATA, (lower, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))


@contextlib.contextmanager
def capped(place: Place) -> Iterator[None]:
    try:
        with _memory_limit():
            yield
    except MemoryError:
        cause = (
            f"a case is too large: it needs more memory than is free, or than {MAX_GIBIBYTES} GiB."
        )
        raise place.error(cause) from None


@contextlib.contextmanager
def guarded(place: Place) -> Iterator[None]:
    """Whatever goes wrong in the block becomes an error of the spec at `place`."""
    try:
        with capped(place), meter.counting():
            yield
    except NotAtThisOpsetError as error:
        raise error.place.error(f"{error}.") from None
    except (*NO_RESULT, AttributeError) as error:
        raise_if_users(error)
        cause = f"the spec gives a node that the reference cannot evaluate ({describe(error)})."
        raise place.error(cause) from None
