"""Rules in plain words."""

import re
from collections.abc import Mapping, Sequence

from opconform.model.finding import Condition, Rule
from opconform.model.tier import UNUSUAL
from opconform.scripts.render import listing

_SUBJECTS = {"dtype": "the type", "opset": "the opset", "pattern": "the pattern of values"}
_PATTERNS = {
    "nan": "NaN",
    "inf": "infinity",
    **dict.fromkeys(("minus_inf", "minus_inf_start", "minus_inf_rows"), "minus infinity"),
    **dict.fromkeys(("equal", "constant"), "one value many times"),
    **dict.fromkeys(
        ("exp_half_limit", "exp_limit", "cosh_limit"), "values near the overflow of exp"
    ),
    **dict.fromkeys(("spikes", "outliers"), "a few large outliers"),
    "saturating": "values from 2 to 24",
    "exp_underflow": "values near the underflow of exp",
    "thousands": "values in the thousands",
    "whole_limit": "floats too large for a fraction",
    "square_limit": "values whose squares overflow",
    "square_underflow": "values whose squares underflow",
    "largest": "the largest values of its type",
    "smallest": "the smallest values of its type",
    "subnormal": "subnormal values",
    "any_magnitude": "values of very different sizes",
    "near_one": "values just below 1",
    "beside_halves": "values beside a multiple of a half",
    "powers": "integers beside a power of two",
    "ends": "the ends of its type's range",
    "below_zero": "only negative values",
    "large_mean": "values with a large mean",
    "orthogonal": "an orthogonal matrix",
}
_RELATIONS = {
    "==": "is",
    "in": "is",
    "!=": "is not",
    ">": "is above",
    ">=": "is at least",
    "<=": "is at most",
}
_OPPOSITES = (
    (r"^no ", "some "),
    (r" holds no ", " holds "),
    (r" has no ", " has "),
    (r" (is|are) not ", r" \1 "),
    (r"^(\w+) is set$", r"\1 is not set"),
)
_ORDINALS = {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth", 6: "sixth"}
_RUNS = {"==": "only on {}", ">=": "from {} on", "<=": "up to {}"}
_PHRASES = {
    "resized": "after a run at another size",
    "not resized": "with no change of size from a run before",
    "resized == 'larger'": "at a larger size than in the run before",
    "resized == 'smaller'": "at a smaller size than in the run before",
    "resized != 'larger'": "unless the size is larger than in the run before",
    "resized != 'smaller'": "unless the size is smaller than in the run before",
    "open_sizes": "with open sizes in the model",
    "not open_sizes": "with fixed sizes in the model",
    "shared_input": "with one tensor for two inputs",
    "not shared_input": "with a separate tensor for each input",
}


def _phrase(condition: Condition) -> str | None:
    if condition.feature == "run" and condition.relation in _RUNS:
        ordinal = _ORDINALS.get(condition.value)
        run = f"the {ordinal} run" if ordinal else f"run {condition.value}"
        return _RUNS[condition.relation].format(run)
    return _PHRASES.get(str(condition))


def _amount(condition: Condition) -> str:
    """Each ends in a number that a plural can follow."""
    relation, number = condition.relation, condition.value
    if relation == "==":
        return f"exactly {number:,}" if number else "no"
    if relation == "<=":
        return f"at most {number:,}" if number > 1 else f"fewer than {number + 1}"
    if relation == ">":
        return f"more than {number:,}" if number > 1 else f"{number + 1} or more"
    return f"at least {number:,}"


def _remainder(condition: Condition) -> str:
    modulus, remainder = condition.value
    words = f"{f'{remainder} more than ' if remainder else ''}a multiple of {modulus}"
    return words if condition.relation == "%==" else f"not {words}"


def _size_phrase(noun: str, conditions: Sequence[Condition]) -> str:
    if any(c.relation == "==" and c.value == 1 for c in conditions):
        return f"where the number of {noun} is 1"
    amounts = " and ".join(_amount(c) for c in conditions if not c.is_remainder)
    remainders = " and ".join(_remainder(c) for c in conditions if c.is_remainder)
    if not amounts:
        return f"where the number of {noun} is {remainders}"
    return f"with {amounts} {noun}" + (f", and {remainders}" if remainders else "")


def _sizes_and_runs(rule: Rule, sizes: Mapping[str, str]) -> tuple[list[str], list[Condition]]:
    """Their phrases, and the other conditions."""
    by_size: dict[str, list[Condition]] = {}
    phrases, others = [], []
    for condition in rule.conditions:
        if condition.feature in sizes:
            by_size.setdefault(condition.feature, []).append(condition)
        elif phrase := _phrase(condition):
            phrases.append(phrase)
        else:
            others.append(condition)
    return [*(_size_phrase(sizes[name], own) for name, own in by_size.items()), *phrases], others


def in_words(rule: Rule, sizes: Mapping[str, str]) -> str:
    """Words that can follow "it fails", or nothing if the rule names no size and no run.

    `sizes` has a plural noun for each size feature. Other conditions stay as they are written.
    """
    phrases, others = _sizes_and_runs(rule, sizes)
    if phrases and others:
        phrases.append(f"when {Rule(tuple(others))}")
    return ", ".join(phrases)


def _value(value: object) -> str:
    return "absent" if value is None else f"{value:g}" if isinstance(value, float) else str(value)


def _gloss(name: str, glossary: Mapping[str, str]) -> str:
    """Without an aside, as in "there is padding, explicit or automatic"."""
    words = _SUBJECTS.get(name) or glossary.get(name, "")
    words = re.sub(r", (\w+ or \w+|with or without \w+|(if|up to) [^,]*)$", "", words)
    return re.sub(r"^how many (\w+) (are|is) ", r"the number of \1 that \2 ", words)


def _clause(condition: Condition, glossary: Mapping[str, str]) -> str:
    """For `unset`, it is what does not hold."""
    name, relation, value = condition.feature, condition.relation, condition.value
    values = value if relation == "in" else [value]
    if name == "pattern" and (relation in ("==", "in") or value is None):
        kinds = (_PATTERNS.get(own, str(own).replace("_", " ")) for own in values if own)
        held = listing(list(dict.fromkeys(kinds)), "or") or "values that were chosen to be hard"
        return f"an input holds {'plain data or ' * (relation == 'in' and None in values)}{held}"
    if relation in ("set", "unset"):
        return _gloss(name, glossary) or f"{name} is set"
    shown = listing(list(map(_value, values)), "or")
    subject = _gloss(name, glossary)
    # A question, as "whether it is packed or not", cannot be the subject of a plain sentence.
    if not subject or subject.startswith(("whether ", "how ", "what ", "which ")):
        subject = name
    return f"{subject} {_RELATIONS.get(relation, relation)} {shown}"


def _opposite(clause: str) -> str:
    """Where one word turns it round, which reads better than "unless" and spares a double "no"."""
    for pattern, other in _OPPOSITES:
        if re.search(pattern, clause):
            return re.sub(pattern, other, clause, count=1)
    return ""


def plainly(rule: Rule, sizes: Mapping[str, str], glossary: Mapping[str, str]) -> str:
    """The whole rule in words that can follow "it fails", with the `glossary`'s for traits."""
    phrases, others = _sizes_and_runs(rule, sizes)
    edges = [c for c in others if (c.feature, c.relation) == ("unusual", "has")]
    phrases[:0] = (f"on {UNUSUAL.get(c.value, c.value)}" for c in edges)
    holding, lacking = [], []
    for condition in (c for c in others if c not in edges):
        clause = _clause(condition, glossary)
        if condition.relation != "unset":
            holding.append(clause)
        elif opposite := _opposite(clause):
            holding.append(opposite)
        else:
            lacking.append(clause)
    phrases += [f"when {listing(holding)}"] if holding else []
    phrases += [f"unless {listing(lacking, 'or')}"] if lacking else []
    return ", ".join(phrases)
