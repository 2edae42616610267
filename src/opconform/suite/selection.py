"""The engines, cases and expectations that one pytest run has asked for."""

from collections.abc import Iterator
from functools import cache

import pytest

from opconform import resources
from opconform.engines.engine_name import parse_all
from opconform.engines.opening import open_session
from opconform.engines.session import ResourceLimits
from opconform.errors import InputError
from opconform.examine import expectations
from opconform.examine.examine import runs_on
from opconform.examine.examiner import Examiner
from opconform.examine.expectations import Expectation
from opconform.examine.unsupported import Unsupported
from opconform.generate.plan import Plan
from opconform.generate.sources import load_sources, select
from opconform.matrix.on_demand import plans
from opconform.model.case import Case, Depth


class Selection:
    def __init__(self, config: pytest.Config) -> None:
        option = config.option
        self.depth, self.seed = Depth(option.depth), option.case_seed
        self.sources = select(load_sources(option.specs), option.op)
        # The shipped expectations speak the features of the shipped specs.
        source = option.expect or (None if option.specs else resources.EXPECTATIONS)
        files = expectations.load_files(source, self.sources) if source else []
        self.examiners: dict[str, Examiner] = {}
        self.rules: dict[str, list[Expectation]] = {}
        self.unsupported: dict[str, Unsupported] = {}
        for name in parse_all(option.engine):
            session = open_session(name, ResourceLimits(option.case_timeout))
            config.add_cleanup(session.close)
            self.examiners[name.label] = Examiner(session)
            rules = expectations.for_engine(files, session.engine)
            self.rules[name.label] = [rule for rule in rules if rule.op in self.sources]
            self.unsupported[name.label] = expectations.unsupported_by(files, session.engine)
        self.plans = plans(self.sources, self.depth, self.seed)
        self.plan_for_rule = cache(self._plan_for_rule)

    def _plan_for_rule(self, op: str, depth: Depth) -> Plan:
        if (depth, expectations.DEFAULT_SEED) == (self.depth, self.seed):
            return self.plans[op]
        return plans({op: self.sources[op]}, depth, expectations.DEFAULT_SEED)[op]

    def cases(self) -> Iterator[tuple[str, Case]]:
        for case in (case for plan in self.plans.values() for case in plan.cases):
            yield from (
                (label, case) for label, e in self.examiners.items() if runs_on(case, e.session)
            )


_KEY = pytest.StashKey[Selection]()


def selection(config: pytest.Config) -> Selection:
    if not hasattr(config.option, "case_seed"):
        pytest.exit("opconform: the suite needs its plugin: add -p opconform.plugin", 2)
    if _KEY not in config.stash:
        try:
            config.stash[_KEY] = Selection(config)
        except InputError as error:
            raise pytest.Collector.CollectError(f"opconform: {error}") from None
    return config.stash[_KEY]
