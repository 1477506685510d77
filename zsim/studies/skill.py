"""One mission along the ladder of skill and across play styles, on the same seeds."""

from collections.abc import Sequence
from typing import Any

from zsim.analysis import verdicts
from zsim.analysis.intervals import Estimate, Z, z_for
from zsim.analysis.standings import Standings
from zsim.rulesets.policy import Policy
from zsim.runner.cells import Cell, Variant
from zsim.runner.terms import Study, Terms
from zsim.studies.courses import from_each_side
from zsim.studies.lab import Lab, Trial, labelled
from zsim.studies.ladder import CARELESS, NOVICE, RANDOM, VETERAN, Pace


class _Field:
    """Each policy's cells. In a competitive game it takes every side in turn against `veteran`."""

    def __init__(self, variant: Variant, policies: Sequence[Policy]) -> None:
        self._sides = variant.sides
        self.games: dict[str, int] = {}
        self.cells: dict[str, list[Cell]] = {}
        (veteran,) = (policy for policy in policies if policy.name == VETERAN)
        for policy in policies:
            cells = from_each_side(variant, policy, veteran)
            named = {cell: labelled(cell, policy.name) for cell in cells}
            self.cells[policy.name] = [named[cell] for cell in cells]

    def trial(self, *names: str) -> Trial[Standings]:
        cells = [cell for name in names for cell in self.cells[name]]
        return Trial(cells, Standings([self._sides] * len(names)))

    def counted(self, lab: Lab, *names: str) -> Standings:
        """Over the games that they have all played."""
        trial = self.trial(*names)
        lab.measure([trial], min(self.games[name] for name in names))
        return trial.tally

    def gain(self, lab: Lab, name: str, over: str, z: float = Z) -> Estimate:
        return self.counted(lab, over, name).gain((0, 1), z=z)


def measure_skill(
    variant: Variant,
    ladder: Sequence[Policy],
    styles: Sequence[Policy],
    pace: Pace,
    overrides: Sequence[str],
    terms: Terms,
) -> dict[str, Any]:
    field = _Field(variant, [*ladder, *styles])
    cells = list(dict.fromkeys(cell for own in field.cells.values() for cell in own))
    study = Study("skill", {"expert-games": pace.slow_games}, overrides)
    with Lab(study, cells, terms) as lab:
        _play(lab, field, [*ladder, *styles], pace)
        margin = verdicts.margin_for(len(variant.sides))
        rungs = [_row(lab, field, policy.name) for policy in ladder]
        skill = _skill(lab, field, [policy.name for policy in ladder], margin)
        # Among several styles, one would seem better by luck.
        gains = [field.gain(lab, each.name, VETERAN, z_for(len(styles))) for each in styles]
        manners = [
            _row(lab, field, policy.name) | {"verdict": verdicts.style_verdict(gain, margin)}
            for policy, gain in zip(styles, gains, strict=True)
        ]
        lab.warn_if_cut_off(row for row in rungs if row["policy"] == VETERAN)
        return lab.conclude(
            {
                "policy": VETERAN,
                "side": None,
                "players": variant.players,
                "lineup": variant.lineup,
                "margin": margin,
                "ladder": rungs,
                "styles": manners,
                **skill,
                "styles_verdict": verdicts.styles_verdict(gains, margin),
            }
        )


def _play(lab: Lab, field: _Field, policies: Sequence[Policy], pace: Pace) -> None:
    quick = [policy.name for policy in policies if not policy.games]
    trial = field.trial(*quick)
    lab.settle([trial], lambda tally: max(tally.share(n).reach for n in range(len(quick))))
    field.games = {policy.name: pace.games([policy], trial.tally.games) for policy in policies}
    lab.play({cell: field.games[name] for name, cells in field.cells.items() for cell in cells})


def _row(lab: Lab, field: _Field, name: str) -> dict[str, Any]:
    tally = field.counted(lab, name)
    gain = None if name == VETERAN else field.gain(lab, name, VETERAN).named("difference")
    return {
        "policy": name,
        "cells": list(dict.fromkeys(map(lab.number, field.cells[name]))),
        "games": tally.games,
        **tally.share(0).named("win_rate"),
        "cut_off": tally.cut_off(0),
        "against_veteran": gain,
    }


def _skill(lab: Lab, field: _Field, ladder: Sequence[str], margin: float) -> dict[str, Any]:
    """Random play loses nearly any mission, so skill is measured from `novice` up."""
    strong = [name for name in ladder if name not in (RANDOM, NOVICE, *CARELESS)]
    steps = {name: field.gain(lab, name, NOVICE, z_for(len(strong))) for name in strong}
    rates = [field.counted(lab, name).share(0) for name in (NOVICE, *strong)]
    pairs = list(zip((NOVICE, *strong), strong, strict=False))
    for lower, higher in pairs:
        if field.gain(lab, higher, lower, z_for(len(pairs))).sign < 0:
            lab.warnings.append(
                f"{lower} wins more often than {higher}, which must misjudge something in this "
                "mission. Good players would do better than it does; replay some of its losses."
            )
    verdict = verdicts.skill_verdict(list(steps.values()), margin, None if lab.side else rates)
    return {
        "over_novice": [{"policy": n, **step.named("difference")} for n, step in steps.items()],
        "skill_verdict": verdict,
    }
