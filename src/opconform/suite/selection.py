"""The engines, cases and expectations that one pytest run has asked for."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from functools import cache

import pytest

from opconform import resources
from opconform.engines.engine_name import parse_all
from opconform.engines.opening import open_session
from opconform.engines.session import ResourceLimits, Session
from opconform.errors import InputError
from opconform.examine import expectations
from opconform.examine.examine import runs_on
from opconform.examine.examiner import Examiner
from opconform.examine.expectations import Expectation
from opconform.examine.unsupported import Unsupported
from opconform.generate.graphs.parts import GRAPHS
from opconform.generate.graphs.selection import MAX_COUNT, Graphs
from opconform.generate.plan import Plan
from opconform.generate.sources import Sources, load_sources, select
from opconform.matrix.on_demand import graph_plans, plans
from opconform.model.case import Case
from opconform.model.depth import Depth
from opconform.model.graph_selection import GraphSelection
from opconform.model.result import Result
from opconform.oracle.reference_modules import import_references
from opconform.scripts import wording
from opconform.suite.graph_examiner import GraphExaminer, cause_text


class Selection(ABC):
    """Engines are known by their labels."""

    plans: Mapping[str, Plan]

    def __init__(self, config: pytest.Config, sources: Sources, engines: list[str]) -> None:
        option = config.option
        self.depth, self.seed, self.sources = Depth(option.depth), option.case_seed, sources
        # The shipped expectations speak the features of the shipped specs.
        source = option.expect or (None if option.specs else resources.EXPECTATIONS)
        files = expectations.load_files(source, self.sources) if source else []
        self.sessions: dict[str, Session] = {}
        self.rules: dict[str, list[Expectation]] = {}
        self.unsupported: dict[str, Unsupported] = {}
        for name in parse_all(engines):
            session = open_session(name, ResourceLimits(option.case_timeout))
            config.add_cleanup(session.close)
            self.sessions[name.label] = session
            rules = expectations.for_engine(files, session.engine)
            self.rules[name.label] = [rule for rule in rules if rule.op in self.sources]
            self.unsupported[name.label] = expectations.unsupported_by(files, session.engine)

    def each_case(self) -> Iterator[Case]:
        return (case for plan in self.plans.values() for case in plan.cases)

    def cases(self) -> Iterator[tuple[str, Case]]:
        for case in self.each_case():
            yield from ((label, case) for label, s in self.sessions.items() if runs_on(case, s))

    @abstractmethod
    def result(self, engine: str, case: Case) -> Result:
        """As a whole run would have it."""

    @abstractmethod
    def run_again(self, engine: str, failure: Result) -> Result:
        """The failure, marked if it is flaky."""

    @abstractmethod
    def shown(self, engine: str, failure: Result) -> str:
        """What its test prints below the verdict."""

    @abstractmethod
    def covered(self, engine: str, rule: Expectation) -> Iterator[Result]:
        """The results among which the rule's fault has to show."""

    def why_never_stale(self, rule: Expectation) -> str:
        """Empty if this run can tell whether it is."""
        if rule.need_not_show:
            return f"the fault depends on {'chance' if rule.flaky else 'the CPU'}: never stale"
        if rule.depth == Depth.DEEP and self.depth != Depth.DEEP:
            return "the fault shows only at depth deep"
        return ""


class SelectedOperators(Selection):
    def __init__(self, config: pytest.Config) -> None:
        option = config.option
        if option.graph_count is not None:
            raise InputError("--graph-count chooses graphs. Add --graphs.")
        super().__init__(config, select(load_sources(option.specs), option.op), option.engine)
        self.examiners = {label: Examiner(session) for label, session in self.sessions.items()}
        self.plans = plans(self.sources, self.depth, self.seed)
        self.plan_for_rule = cache(self._plan_for_rule)

    def _plan_for_rule(self, op: str, depth: Depth) -> Plan:
        if (depth, expectations.DEFAULT_SEED) == (self.depth, self.seed):
            return self.plans[op]
        return plans({op: self.sources[op]}, depth, expectations.DEFAULT_SEED)[op]

    def result(self, engine: str, case: Case) -> Result:
        return self.examiners[engine].result(case, self.plans[case.source_name].cases)

    def run_again(self, engine: str, failure: Result) -> Result:
        op = failure.case.source_name
        suspected = any(rule.only_flaky and rule.op == op for rule in self.rules[engine])
        return self.examiners[engine].run_again(failure, self.plans[op].cases, suspected=suspected)

    def shown(self, engine: str, failure: Result) -> str:
        return wording.example_text(wording.example_of(failure))

    def covered(self, engine: str, rule: Expectation) -> Iterator[Result]:
        cases = self.plan_for_rule(rule.op, rule.depth).cases
        for case in cases:
            if any(rule.covers(rule.op, case.features_at(run)) for run in range(len(case.runs))):
                yield self.examiners[engine].result(case, cases)


class SelectedGraphs(Selection):
    def __init__(self, config: pytest.Config) -> None:
        option, count = config.option, config.option.graph_count
        if option.optimizer or option.expect_passes:
            raise InputError("--graphs tests engines, so it takes no option for optimizers.")
        if count is not None and not 1 <= count <= MAX_COUNT:
            raise InputError(f"--graph-count takes a number from 1 to {MAX_COUNT:,}, not {count}.")
        asked = GraphSelection(count=count, ops=option.op, rewrites=option.rewrite)
        graphs = Graphs(asked, option.specs)
        super().__init__(config, {GRAPHS: graphs}, option.engine or ["onnxruntime"])
        self.is_whole = asked == GraphSelection() and not option.specs
        self.plans = graph_plans(graphs, self.depth, self.seed)
        self.examiners = {
            label: GraphExaminer(graphs, self.plans.values(), session)
            for label, session in self.sessions.items()
        }

    def result(self, engine: str, case: Case) -> Result:
        return self.examiners[engine].explained(case)[0]

    def run_again(self, engine: str, failure: Result) -> Result:
        """Finding its cause has told that already."""
        return failure

    def shown(self, engine: str, failure: Result) -> str:
        cause = self.examiners[engine].explained(failure.case)[1]
        assert cause is not None
        return cause_text(cause)

    def covered(self, engine: str, rule: Expectation) -> Iterator[Result]:
        """A rule may name the features of a cause, which are known only after the graph has run."""
        results = (self.result(engine, case) for case in self.each_case())
        return (result for result in results if rule.covers(GRAPHS, result.case.features))

    def why_never_stale(self, rule: Expectation) -> str:
        if rule.need_not_show or (self.is_whole and rule.can_be_stale(self.depth, self.seed)):
            return super().why_never_stale(rule)
        return f"only all the shipped graphs of depth {rule.depth}, at seed 0, can tell"


_KEY = pytest.StashKey[Selection]()


def selection(config: pytest.Config) -> Selection:
    if not hasattr(config.option, "case_seed"):
        pytest.exit("opconform: the suite needs its plugin: add -p opconform.plugin", 2)
    if _KEY not in config.stash:
        try:
            import_references(config.option.reference)
            kind = SelectedGraphs if config.option.graphs else SelectedOperators
            config.stash[_KEY] = kind(config)
        except InputError as error:
            raise pytest.Collector.CollectError(f"opconform: {error}") from None
    return config.stash[_KEY]
