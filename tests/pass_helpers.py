"""What the tests of passes share."""

import contextlib

import pytest

from opconform.cli.commands import app
from opconform.engines.session import ResourceLimits
from opconform.errors import InputError
from opconform.generate.rewrite_cases import RewriteCases
from opconform.passes import optimizer_name
from opconform.passes.optimizer_workers import OptimizerWorkers
from opconform.passes.pass_case import PassCase


def workers_of(sessions, label):
    name = optimizer_name.parse(label)
    both = [sessions(engine, ResourceLimits(60)) for engine in (name.worker, name.executor)]
    try:
        assert all(session.engine for session in both)
    except InputError as error:
        if "is not installed" not in str(error):
            raise
        pytest.skip(str(error))
    return OptimizerWorkers(name, *both)


def run_passes(project, optimizer, *arguments, status=0):
    """In this process, which has imported everything already."""
    with contextlib.chdir(project.folder):
        command = ["passes", "--optimizer", optimizer, "--jobs=1", "--out=out", *arguments]
        assert (app(command, standalone_mode=False) or 0) == status


def pass_case_of(rewrite, **labels):
    generator = RewriteCases(rewrite)
    fixed = {
        number: [value.label for value in axis.values].index(labels[axis.name])
        for number, axis in enumerate(generator.axes)
        if axis.name in labels
    }
    return PassCase(generator.near_mainstream(fixed))
