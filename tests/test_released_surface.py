"""Today's commands, names and cases include all that the release had."""

import json

import pytest

import public_surface


def released(name):
    return json.loads((public_surface.RELEASED / "surface" / f"{name}.json").read_text())


def lost(before, now, place=""):
    """Each thing of `before` that `now` lacks or has changed."""
    if isinstance(before, dict):
        for key, value in before.items():
            here = f"{place} {key}"
            yield from lost(value, now[key], here) if key in now else [f"{here} is gone"]
    elif isinstance(now, list | set):
        items = before.split() if isinstance(before, str) else before
        yield from (f"{place} lacks {item}" for item in items if item not in now)
    elif before != now:
        yield f"{place} was {before!r}, and is {now!r}"


@pytest.fixture(scope="module")
def surface():
    return public_surface.surface()


@pytest.mark.parametrize(
    "part", ["commands", "pytest", "python", "engines", "verdicts", "disputes"]
)
def test_nothing_is_lost(surface, part):
    assert list(lost(released(part), surface[part])) == []


@pytest.mark.parametrize("part", ["commands", "python"])
def test_nothing_new_is_required(surface, part):
    for name, before in released(part).items():
        new = {key: entry for key, entry in surface[part][name].items() if key not in before}
        assert [key for key, entry in new.items() if entry["required"]] == [], name


def test_every_operator_keeps_its_features_and_its_cases(standard):
    """The snapshot has the smoke cases. A grown spec may leave one of them to `standard`."""
    now = public_surface.operators(standard)
    for case in public_surface.withdrawn_cases():
        now[case.partition("-")[0]]["cases"] |= public_surface.short_ids([case])
    assert list(lost(released("operators"), now)) == []


def test_every_rewrite_keeps_its_cases():
    assert list(lost(released("rewrites"), public_surface.rewrites())) == []


def test_a_loss_is_noticed_and_a_gain_is_not():
    before = {"kept": {"default": 1, "names": ["a"], "ids": "x y"}, "gone": {}}
    now = {"kept": {"default": 2, "names": ["b"], "ids": {"y", "z"}}, "new": {}}
    assert list(lost(before, now)) == [
        " kept default was 1, and is 2",
        " kept names lacks a",
        " kept ids lacks x",
        " gone is gone",
    ]
