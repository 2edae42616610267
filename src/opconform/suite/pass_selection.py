"""The optimizers, cases and expectations that one pytest run has asked for."""

import pytest

from opconform.engines.session import ResourceLimits
from opconform.engines.worker_session import WorkerSession
from opconform.errors import InputError
from opconform.generate.rewrite_cases import LEVELS, RewriteCases
from opconform.model.depth import Depth
from opconform.passes import optimizer_name, pass_expectations
from opconform.passes.optimizer_workers import OptimizerWorkers, choose_passes
from opconform.passes.search import PassSearch
from opconform.spec.rewrites import load_rewrites, select_rewrites

DEFAULT = ("onnxruntime", "onnxoptimizer")


class Tested:
    """One optimizer."""

    def __init__(self, config: pytest.Config, label: str) -> None:
        name, limits = optimizer_name.parse(label), ResourceLimits(config.option.case_timeout)
        sessions = [WorkerSession(engine, limits) for engine in (name.worker, name.executor)]
        for session in sessions:
            config.add_cleanup(session.close)
        self.workers = OptimizerWorkers(name, *sessions)
        (self.listing,) = choose_passes([name], [self.workers.listing()], ())
        self.level = LEVELS[Depth(config.option.pass_depth)] - name.entry.slow
        self.searches: dict[str, PassSearch] = {}

    def search(self, rewrite: str) -> PassSearch:
        return self.searches.setdefault(rewrite, PassSearch(self.listing))


class PassSelection:
    """A run that asks for engines, operators or specs, and for nothing of passes, has none.
    Nor has a run of graphs."""

    def __init__(self, config: pytest.Config) -> None:
        option = config.option
        asked = not option.graphs and (
            option.optimizer or option.rewrite or not (option.engine or option.op or option.specs)
        )
        labels = option.optimizer or list(filter(optimizer_name.is_installed, DEFAULT))
        self.tested = {label: Tested(config, label) for label in labels if asked}
        own = option.specs if option.specs and (option.specs / "rewrites").is_dir() else None
        known = load_rewrites(own) if asked else {}
        names = option.rewrite if asked else []
        self.rewrites = select_rewrites(known, names, Depth(option.pass_depth))
        self.generators = {r.name: RewriteCases(r, option.case_seed) for r in self.rewrites}
        self.known = known
        source = option.expect_passes or (pass_expectations.SHIPPED if asked and not own else None)
        rules = pass_expectations.load_rules(source, known) if source else []
        self.rules = {
            label: pass_expectations.for_optimizer(rules, t.workers.name.name, t.listing.version)
            for label, t in self.tested.items()
        }


_KEY = pytest.StashKey[PassSelection]()


def pass_selection(config: pytest.Config) -> PassSelection:
    if not hasattr(config.option, "pass_depth"):
        pytest.exit("opconform: the suite needs its plugin: add -p opconform.plugin", 2)
    if _KEY not in config.stash:
        try:
            config.stash[_KEY] = PassSelection(config)
        except InputError as error:
            raise pytest.Collector.CollectError(f"opconform: {error}") from None
    return config.stash[_KEY]
