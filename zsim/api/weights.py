"""A policy's weights, as a file to start from."""

import math
from pathlib import Path
from typing import Any

from zsim.api.options import MissionRef
from zsim.api.terms import DEFAULT_POLICY
from zsim.content.missions import open_mission
from zsim.content.names import slug
from zsim.errors import InputError
from zsim.files import destination, save
from zsim.policy.loading import load_policy
from zsim.policy.sheets import UNLIMITED, sheet_of
from zsim.policy.writing import weights_text
from zsim.rulesets import NAMES
from zsim.rulesets.policy import Policy


def weights(
    mission: MissionRef,
    *,
    policy: str | Path = DEFAULT_POLICY,
    out: str | Path | None = None,
    force: bool = False,
) -> dict[str, Any]:
    """A policy's `weights` in the game of `mission`, which may also be the name of a ruleset.

    `text` is a weights file that sets and explains them all. It is saved if `out` is given.
    """
    rules = slug(str(mission)) if slug(str(mission)) in NAMES else open_mission(mission).rules
    loaded = weighted_policy(rules, str(policy))
    sheet = sheet_of(loaded, rules)
    path = None if out is None else destination(out, [".toml"], force)
    text = weights_text(loaded, rules, sheet, path.parent if path else Path(), {})
    if path:
        save(path, text)
    meanings, rows = sheet.meanings(), []
    for name, value in loaded.named_weights.items():
        limits = (end if math.isfinite(end) else None for end in sheet.limits.get(name, UNLIMITED))
        rows.append(
            {"name": name, "value": value, "meaning": meanings.get(name, "")}
            | dict(zip(("least", "most"), limits, strict=True))
            | {"fixed": name in sheet.fixed}
        )
    named = {"rules": rules, "policy": loaded.name, "mistakes": loaded.mistakes}
    return {**named, "weights": rows, "text": text, "out": path and str(path)}


def weighted_policy(rules: str, text: str) -> Policy:
    policy = load_policy(rules, text)
    if not policy.weights:
        remedy = "`veteran` has, and so has a .py file that defines WEIGHTS."
        raise InputError(f"'{policy.name}' has no weights", remedy, origin="--policy")
    return policy
