"""The bundled box: none of it is dead, and no guess passes for print."""

import numpy as np
import pytest

import zsim
from tests.rulesets.zwars.harness import played, player, prepared, rule
from zsim.content.paths import path_to

GAMES = 1000
SEATS = 6  # every character plays in every game


def unused(mission):
    playing = player(mission, "veteran")
    playing.play(0, GAMES)
    tallies = playing.tally.cards
    return [entry.name for row, entry in enumerate(mission.entries) if not tallies[row].used]


@pytest.mark.parametrize("seats", [2, SEATS])
def test_veteran_uses_every_card_super_upgrade_skill_and_rule(seats):
    assert unused(prepared(seats=seats)) == []


def test_a_dead_rule_is_found():
    dead = rule(when="won_hunt", do={"gain": 1}, **{"if": {"weapon": 4}})
    assert unused(prepared(dead)) == ["Test"]


def test_blanking_any_one_piece_changes_some_game():
    mission = prepared(seats=SEATS)
    usual = played(mission, "novice", games=200).heroes.collected
    for entry in mission.entries:
        blank = prepared({f"{path_to(mission.content, entry.place)}.blank": True}, SEATS)
        changed = played(blank, "novice", games=200).heroes.collected
        assert not np.array_equal(changed, usual), entry.name


def test_the_supers_are_the_publishers_six():
    kinds = {spec.name: spec.kind for spec in prepared().mission.supers.values()}
    assert kinds == {
        "Super Soldier": "trait",
        "Alpha Indestructible": "trait",
        "Resource Master": "trait",
        "Infinity Pack": "item",
        "Robo-Buddy": "item",
        "The Singularity": "event",
    }


def test_all_but_what_the_upgrades_do_is_graded_as_reconstructed():
    mission = prepared(seats=SEATS)
    for entry in mission.entries:
        graded = mission.mission.heroes[entry.place[1]] if entry.kind == "skill" else entry.spec
        assert graded.source == ("printed" if entry.kind == "upgrade" else "reconstructed")
    assert {cost.source for _, cost in mission.mission.costs} == {"reconstructed"}
    named = {"costs", "spoils", "Power Cards", "settings.limits", "settings.trades", "Robo-Buddy"}
    assert named <= set(mission.reconstructed)
    assert mission.notices == ()


def test_the_characters_are_listed():
    listed = [hero["name"] for hero in zsim.list_heroes() if hero["rules"] == "zwars"]
    assert listed == list(prepared().roster)
