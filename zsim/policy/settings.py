"""Changing a policy's weights and mistake rate, from a weights file or from `+key=value`."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from zsim.content.names import find, slug
from zsim.content.weights import LARGEST, MISTAKES, WeightsFile, mistake_rate, weight
from zsim.errors import InputError, Place
from zsim.policy.sheets import UNLIMITED, Sheet, in_words, sheet_of
from zsim.rulesets.policy import Policy

T = TypeVar("T")


def adjusted(
    policy: Policy, name: str, weights: Mapping[str, float], mistakes: float | None = None
) -> Policy:
    """The same code under another name, with these weights and any new mistake rate."""
    base = policy.base or policy
    values = tuple({**policy.named_weights, **weights}.values())
    rate = policy.mistakes if mistakes is None else mistakes
    digest = hashlib.sha256(f"{base.fingerprint}{values}{rate}".encode()).hexdigest()[:16]
    fingerprint = digest if rate or values != base.weights else base.fingerprint
    return replace(
        policy, name=name, weights=values, mistakes=rate, fingerprint=fingerprint, base=base
    )


def with_file(policy: Policy, rules: str, name: str, file: WeightsFile) -> Policy:
    """Scaling comes after setting, and stops at a weight's limits."""
    policy = replace(policy, weights_files=(*policy.weights_files, file))
    sheet, weights = sheet_of(policy, rules), policy.named_weights
    for known, (key, value) in _known(policy, list(file.weights.items()), ("weights",)).items():
        weights[known] = _allowed(sheet, known, value, ("weights", key))
    for known, (_, factor) in _known(policy, list(file.scale.items()), ("scale",)).items():
        least, most = sheet.limits.get(known, UNLIMITED)
        weights[known] = min(max(weights[known] * factor, least, -LARGEST), most, LARGEST)
    return adjusted(policy, name, weights, file.mistakes)


def with_settings(policy: Policy, rules: str, settings: Sequence[tuple[str, str]]) -> Policy:
    """It is named for its settings, each in one spelling, so that results can tell it apart."""
    sheet, name, weights, mistakes = sheet_of(policy, rules), policy.name, {}, None
    for known, (key, text) in _known(policy, settings, (), MISTAKES).items():
        if known == MISTAKES:
            mistakes = mistake_rate(text)
            name += f"+{known}={100 * mistakes:.10g}%"
        else:
            weights[known] = _allowed(sheet, known, _typed(sheet, known, text), (key,))
            name += f"+{known}={weights[known]:.10g}"
    return adjusted(policy, name, weights, mistakes)


def _known(
    policy: Policy, given: Sequence[tuple[str, T]], table: Place, *others: str
) -> dict[str, tuple[str, T]]:
    """What was given, under the policy's own spelling of each key."""
    names, found = (*others, *policy.weight_names), {}
    for key, value in given:
        place = (*table, key) if table else ()
        if not policy.weight_names and slug(key) not in others:
            remedy = f"Its one setting is `{MISTAKES}`. `veteran` has weights."
            raise InputError(f"'{policy.name}' has no weights", remedy, place)
        known = names[find(key, names, "weight", place)]
        if known in found:
            raise InputError(f"`{known}` is given twice", "Keep one.", place)
        found[known] = key, value
    return found


def _typed(sheet: Sheet, name: str, text: str) -> float:
    try:
        return weight(text)
    except InputError as error:
        own = name in sheet.limits and f"Give a number, {in_words(sheet.limits[name])}."
        raise InputError(error.cause, own or error.remedy, (name,)) from None


def _allowed(sheet: Sheet, name: str, value: float, place: Place) -> float:
    least, most = limits = sheet.limits.get(name, UNLIMITED)
    if not least <= value <= most:
        raise InputError(f"{value:g} is out of range", f"Make it {in_words(limits)}.", place)
    return value
