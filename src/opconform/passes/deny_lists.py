"""From an optimizer's findings to its deny-list."""

from collections.abc import Iterator, Sequence

from opconform.passes import pass_wording
from opconform.passes.optimizer_name import OptimizerName
from opconform.passes.optimizer_workers import Listing
from opconform.passes.records import Denial, DenyList, DenySetting, OptimizerReport, PassFinding
from opconform.passes.trial import Reason
from opconform.scripts.render import render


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


def setting_text(optimizer: str, listing: Listing, deny: Sequence[str]) -> str:
    """The optimizer's default without the passes in `deny`. It turns nothing else on."""
    default = list(listing.default)
    allowed = [name for name in default if name not in deny]
    names = {"deny": list(deny), "default": default, "allowed": allowed}
    return render("passes/setting", name=optimizer, **names)


def setting_language(optimizer: str) -> str:
    return {"tico": "sh", "command": "text", "circle-command": "ini"}.get(optimizer, "python")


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
            text = setting_text(name.name, listing, deny)
            settings.append(DenySetting(origin=origin, backend=backend, deny=deny, setting=text))
    return DenyList(
        format=1,
        optimizer=report.optimizer,
        version=report.version,
        every_model=every if has_rewrites else None,
        origins=origins,
        backends=backends,
        not_exercised=report.with_status("not exercised"),
        never_fired_alone=report.with_status("never fired alone"),
        not_chosen=list(listing.not_chosen),
        settings=settings,
    )
