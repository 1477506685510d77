"""`zsim odds`, the policies' chances and the kernel's own dice, against exact figures."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product
from math import sqrt

import pytest
from click.testing import CliRunner

import zsim
from tests.rulesets.zwars.harness import ALIKE, NO_WAVES, played, prepared, rule, start
from zsim.cli import main
from zsim.rulesets.zwars.play.chances import hunt_chance, raid_chance

# The chance of beating a Super Zombie, by attack dice and then by Armor upgrades. These were worked
# out apart from zsim, by convolution.
TABLE = {
    1: (0.000000, 0.000029, 0.000429, 0.002829),
    3: (0.014879, 0.039178, 0.087108, 0.167199),
    5: (0.242449, 0.363691, 0.500000, 0.636309),
    7: (0.685165, 0.789593, 0.870744, 0.927557),
}
CASES = [(dice, armor, win) for dice, row in TABLE.items() for armor, win in enumerate(row)]
ROUNDING = 5e-7
GAMES = 4000


def counted_out(dice, opposing, edge):
    """By trying every roll."""
    ours, theirs = (Counter(map(sum, product(range(1, 7), repeat=n))) for n in (dice, opposing))
    wins = sum(m * n for a, m in ours.items() for b, n in theirs.items() if a + edge > b)
    return float(Fraction(wins, 6 ** (dice + opposing)))


def is_within_noise(wins, fights, chance):
    """Four standard errors."""
    return abs(wins - fights * chance) <= 4 * sqrt(fights * chance * (1 - chance))


def test_the_command_prints_the_table():
    result = CliRunner().invoke(main, ["odds", "z-wars", "--json"])
    rows = json.loads(result.stdout)["odds"]
    assert [(row["dice"], row["armor"]) for row in rows] == [case[:2] for case in CASES]
    assert [row["win"] for row in rows] == pytest.approx([c[2] for c in CASES], abs=ROUNDING)
    assert (
        "24.2449%  36.3691%  50.0000%  63.6309%"
        in CliRunner().invoke(main, ["odds", "z-wars"]).stdout
    )


@pytest.mark.parametrize(("dice", "armor", "win"), CASES)
def test_one_fight_has_its_chance_for_a_designer_and_for_a_policy(dice, armor, win):
    (row,) = zsim.odds(rules="zwars", dice=dice, armor=armor)["odds"]
    game = start().upgrade(weapon=dice // 2, armor=armor)
    assert row["win"] == pytest.approx(win, abs=ROUNDING)
    assert hunt_chance(game.prepared.scenario, game.seat()) == pytest.approx(win, abs=ROUNDING)


def arena(weapons, armor, **stats):
    """Games in which everyone has these upgrades, keeps them, and can do nothing but fight."""
    gear = [{"upgrade": "weapon"}] * weapons + [{"upgrade": "armor"}] * armor
    changes = rule(do=gear, modify={"indestructible": True, "hunt_faces": 5} | stats)
    changes |= {"settings.super_zombies.beyond_seats": 97, "settings.victory.trophies": 50}
    return prepared(ALIKE | NO_WAVES | changes | {"round_limit": 12})


@pytest.mark.parametrize(("dice", "armor", "win"), CASES)
def test_fights_rolled_in_whole_games_are_won_as_often_as_the_table_says(dice, armor, win):
    seats = played(arena(dice // 2, armor), "random", games=GAMES, seed=dice * 4 + armor).heroes
    assert (set(seats.weapon_level), set(seats.armor_level)) == ({dice // 2}, {armor})
    assert seats.hunts.sum() > 60_000
    assert is_within_noise(seats.trophies.sum(), seats.hunts.sum(), win)


@pytest.mark.parametrize(("weapons", "bonus"), [(0, 0), (1, 0), (2, 3)])
def test_fights_between_players_are_won_as_often_as_counting_says(weapons, bonus):
    seats = played(arena(weapons, 1, raid_bonus=bonus), "random", games=GAMES).heroes
    dice = 1 + 2 * weapons
    assert seats.raids.sum() > 5000
    assert is_within_noise(seats.raids_won.sum(), seats.raids.sum(), counted_out(dice, dice, bonus))


@pytest.mark.parametrize(
    ("dice", "armor", "rival_dice", "rival_armor"), [(1, 0, 1, 0), (3, 2, 5, 1), (5, 0, 3, 3)]
)
def test_the_odds_of_a_fight_between_players(dice, armor, rival_dice, rival_armor):
    exact = pytest.approx(counted_out(dice, rival_dice, 2 * (armor - rival_armor)))
    rival = {"rival_dice": rival_dice, "rival_armor": rival_armor}
    assert zsim.odds("z-wars", dice=dice, armor=armor, **rival)["odds"][0]["win"] == exact
    game = start().upgrade(weapon=dice // 2, armor=armor)
    game.upgrade(seat=1, weapon=rival_dice // 2, armor=rival_armor)
    assert raid_chance(game.seat(0), game.seat(1)) == exact


def test_a_special_rule_holds_for_the_rival_too():
    changes = rule(modify={"attack_dice": 1, "armor": 4, "guard_bonus": 3})
    (row,) = zsim.odds("z-wars", dice=3, armor=0, rival_dice=1, set=changes)["odds"]
    assert row["win"] == pytest.approx(counted_out(4, 2, -3))


def test_the_odds_count_a_skill_a_card_a_super_and_a_change():
    fighter = {"hero": "landenator", "cards": "overcharge,super-soldier", "modify": "hunt_bonus=2"}
    answer = zsim.odds("z-wars", dice=1, armor=1, set=["settings.super_zombies.dice=5"], **fighter)
    assert answer["odds"][0]["win"] == pytest.approx(counted_out(1 + 2 + 1, 5, 2 + 1 + 2))
    assert answer["counted"] == ["Heavy Hitter", "Overcharge", "Super Soldier"]


def test_a_skill_for_another_kind_of_fight_is_not_said_to_count():
    assert zsim.odds("z-wars", hero="landenator", rival_dice=1)["counted"] == []
    assert zsim.odds("z-wars", hero="pp90-preston", rival_dice=1)["counted"] == ["Quick Draw"]


@pytest.mark.parametrize(("seats", "waves"), [(2, 2), (3, 2), (4, 1), (6, 1)])
def test_a_round_pays_a_sixth_of_the_seven_tokens_of_each_seat_at_each_wave(seats, waves):
    rounds = played(prepared(ALIKE | {"round_limit": 1}, seats), "idle", games=GAMES).rounds
    error = rounds.collected.std() / sqrt(GAMES)
    assert rounds.collected.mean() == pytest.approx(seats * seats * waves * 7 / 6, abs=4 * error)


@pytest.mark.parametrize(
    ("options", "place", "advice"),
    [
        ({"accuracy": 4}, "--accuracy", "Leave it out"),
        ({"dice": 21}, "--dice", "Use 1 to 20"),
        ({"armor": 9}, "--armor", "Use 0 to 8"),
        ({"rival_dice": 0}, "--rival-dice", "Use 1 to 20"),
        ({"hero": "landinator"}, "--hero", "andenator"),
        ({"cards": "supply-drop"}, "--cards", "changes no fight"),
        ({"cards": "overcharge=2"}, "--cards", "once at most"),
        ({"enemies": "super-zombie=2"}, "--enemies", "one opponent"),
        ({"modify": "reroll"}, "--modify", "reroll"),
    ],
)
def test_a_fight_that_cannot_be_is_refused(options, place, advice):
    with pytest.raises(zsim.InputError) as caught:
        zsim.odds("z-wars", **options)
    assert str(caught.value).startswith(place)
    assert advice in str(caught.value)
