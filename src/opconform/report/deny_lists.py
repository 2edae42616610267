"""From an optimizer's findings to its deny-list."""

import shlex
from collections.abc import Iterator, Sequence

from opconform.model.subject import Reason
from opconform.report import pass_wording
from opconform.report.pass_records import Denial, DenyList, OptimizerReport, PassFinding, Setting
from opconform.report.render import render
from opconform.run.optimizer_name import OptimizerName
from opconform.run.workshop import Listing


def _denials(
    findings: Sequence[PassFinding], listing: Listing, above: set[str]
) -> Iterator[Denial]:
    """Of passes that conflict, the last is denied, unless one of them is denied already."""
    denied = set(above)
    for finding in sorted(findings, key=lambda finding: len(finding.passes)):
        passes, first = finding.passes, finding.evidence[0]
        is_conflict = len(passes) > 1
        if not passes or passes[0] not in listing.passes or (is_conflict and denied & set(passes)):
            continue
        denied.add(passes[-1])
        together = f"the set {pass_wording.REASONS[finding.reason]}: " if is_conflict else ""
        yield Denial(
            name=passes[-1],
            reason=Reason.CONFLICT if is_conflict else finding.reason,
            beside=passes[:-1],
            detail=together + first.detail,
            rewrites=list(dict.fromkeys(evidence.rewrite for evidence in finding.evidence)),
            failures=sum(evidence.failures for evidence in finding.evidence),
            script=str(first.script),
        )


def _setting(name: OptimizerName, listing: Listing, deny: Sequence[str]) -> str:
    usual = list(listing.presets.values())[-1] if listing.presets else listing.passes
    allowed = [one for one in usual if one not in deny]
    suffix = name.entry.format.name.lower()
    call = [*name.command, *(f"--{one}" for one in allowed), f"in.{suffix}", f"out.{suffix}"]
    kinds = [one for one in deny if ":" not in one]
    names = {"deny": list(deny), "allowed": allowed, "kinds": kinds, "call": shlex.join(call)}
    cleanups = [one for one in allowed if one.endswith("Pass")]
    return render("passes/setting", name=name.name, cleanups=cleanups, **names)


def deny_list(
    name: OptimizerName,
    listing: Listing,
    report: OptimizerReport,
    scopes: tuple[Sequence[str], Sequence[str]],
    *,
    has_rewrites: bool,
) -> DenyList:
    """`scopes` are the origins and the backends. An origin's layer repeats nothing of the first."""

    def found(layer: str, scope: str | None) -> list[PassFinding]:
        return [f for f in report.findings if (f.layer, f.scope) == (layer, scope)]

    every = list(_denials(found("every_model", None), listing, set()))
    above = {denial.name for denial in every}
    origins, backends = (
        {scope: list(_denials(found(layer, scope), listing, above)) for scope in some}
        for layer, some in zip(("origin", "backend"), scopes, strict=True)
    )
    settings = []
    for origin, by_origin in (origins or {"any": []}).items():
        for backend, by_backend in (backends or {"any": []}).items():
            deny = sorted({denial.name for denial in (*every, *by_origin, *by_backend)})
            text = _setting(name, listing, deny)
            settings.append(Setting(origin=origin, backend=backend, deny=deny, setting=text))
    return DenyList(
        format=1,
        optimizer=report.optimizer,
        version=report.version,
        every_model=every if has_rewrites else None,
        origins=origins,
        backends=backends,
        not_exercised=[p for p, tally in report.passes.items() if tally.status == "not exercised"],
        settings=settings,
    )
