from pathlib import Path

import pytest

import zsim
from tests.cli.test_commands import command
from tests.samples import chance_of, luck, write
from zsim.analysis.intervals import Estimate
from zsim.analysis.verdicts import skill_verdict, styles_verdict

NO_EXPERT = {"expert_games": 0}
STAND_IN = """
from zsim.strategies.zwars.veteran import WEIGHTS, Memory, choose

GAMES = 20
"""


def dice_alone(face):
    """The exit is a step too far for the one round."""
    street = "+---+---+---+\n| a   b   c |\n+---+---+---+"
    longer = "+---+---+---+---+---+\n| a   b   d   e   c |\n+---+---+---+---+---+"
    return luck({"a": face}).replace(street, longer)


def rates(rows):
    return {row["policy"]: row["win_rate"] for row in rows}


@pytest.mark.parametrize(("face", "verdict"), [(4, "luck"), (1, "too easy"), (None, "too hard")])
def test_a_mission_that_a_die_decides(face, verdict):
    found = zsim.skill(write(Path(), dice_alone(face)), games=400, **NO_EXPERT)
    assert (found["skill_verdict"], found["styles_verdict"]) == (verdict, "sound")
    for row in found["ladder"][1:] + found["styles"]:
        assert row["ci_low"] <= chance_of([face]) <= row["ci_high"]


def test_a_quest_rewards_skill_and_the_report_says_so():
    shown = command("skill danse-macabre --games 100 --expert-games 0 --styles cautious").stdout
    assert "It rewards skill" in shown


def test_a_few_games_settle_nothing():
    found = zsim.skill(write(Path(), dice_alone(4)), games=5, **NO_EXPERT)
    assert found["skill_verdict"] == found["styles_verdict"] == "unclear"


def test_in_a_competitive_game_each_policy_meets_veteran_from_every_seat():
    """The stand-in for a slow expert plays as `veteran`, and so gains exactly nothing."""
    slow = write(Path(), STAND_IN, "slow.py")
    found = zsim.skill("z-wars", players=3, games=150, expert=slow, styles="weapons-first")
    ladder = rates(found["ladder"])
    assert ladder["veteran"] == pytest.approx(1 / 3, abs=0.01)
    assert ladder["random"] < ladder["veteran+mistakes=30%"] < ladder["veteran+mistakes=5%"]
    assert [row["games"] for row in found["ladder"]] == [150] * 6 + [20]
    assert found["ladder"][-1]["against_veteran"]["difference"] == 0
    assert found["styles"][0]["verdict"] == "worse"
    games = zsim.load(found["out"]).games
    cells = enumerate(found["ladder"][1]["cells"], 1)
    wins = sum(games.filter(cell=cell, winner=f"seat {seat}").height for seat, cell in cells)
    assert ladder["novice"] == pytest.approx(wins / 450)


def test_a_style_breaks_a_mission_that_is_made_for_it():
    """The goal is a trap, and the die wins for whoever waits."""
    trap = '[[rules]]\nname = "Trap"\nwhen = { entered = "b" }\ndo = [{ lose = "trapped" }]\n'
    write(Path(), luck({"a": 4}, trap), "trap.toml")
    result = command(
        "skill trap.toml --set round_limit=5 --styles idle --expert-games 0 --games 200"
    )
    shown = " ".join(result.stdout.split())
    assert "A style breaks it. Veteran is beaten by 10 points or more by idle" in shown


def gap(low, high):
    return Estimate((low + high) / 2, low, high)


def test_a_claim_needs_its_whole_interval():
    middling = [gap(0.4, 0.5)]
    assert skill_verdict([gap(0.11, 0.3)], 0.1, middling) == "skill"
    assert skill_verdict([gap(0.09, 0.5)], 0.1, middling) == "unclear"
    assert skill_verdict([gap(0, 0.05), gap(-0.02, 0.12)], 0.1, middling) == "unclear"
    assert skill_verdict([gap(-0.3, -0.2)], 0.1, middling) == "unclear"
    assert styles_verdict([gap(-0.2, 0), gap(0.11, 0.2)], 0.1) == "broken"
    assert styles_verdict([gap(0.09, 0.4)], 0.1) == "unclear"
    assert styles_verdict([gap(0.02, 0.09)], 0.1) == "sound"
