"""Content that cannot be played as written is refused with its place, cause and remedy, and that
which can do nothing gets a notice."""

import pytest
from click.testing import CliRunner

from tests.content.drafts import write
from tests.rulesets.zwars.harness import prepared
from zsim.cli import main
from zsim.content.missions import open_mission
from zsim.errors import InputError
from zsim.rulesets.zwars.prepare import prepare

HEAD = 'format = 1\nrules = "zwars"\n'
GAIN = "do = { gain = 1 }"


def refusal(folder, body):
    """The message after the file's name."""
    with pytest.raises(InputError) as caught:
        prepare(open_mission(write(folder, HEAD + body, "duel.toml")))
    assert caught.value.remedy
    return str(caught.value).partition("duel.toml: ")[2]


@pytest.mark.parametrize(
    ("keys", "place", "advice"),
    [
        ("do = { gain = 1, draw = 1 }", ".do", "a { table } of its own"),
        ('do = { who = "rival" }', ".do", "does nothing"),
        ('do = { steal = 1, who = "self" }', ".who", "Write rival or rivals"),
        ('do = { hunts = 1, who = "rivals" }', ".who", "Leave `who` out"),
        ("do = { gain = { wood = 1 } }", ".wood", "food"),
        ("do = { gain = -1 }", ".gain", "0 or more"),
        ("do = { draw = 100 }", ".draw", "99 at most"),
        ("do = { heal = 1 }", ".heal", "steal"),
        ('do = { upgrade = "armour" }', ".upgrade", "armor"),
        ("modify = { armor = 2 }", "", 'Add lasts = "turn"'),
        ('lasts = "turn", modify = { dice = 2 }', ".dice", "_dice"),
        ('lasts = "turn", when = "upgraded"', ".when", "Add `do`"),
        (f'lasts = "turn", when = "beaten", {GAIN}', ".lasts", "Let it last longer"),
        (f'lasts = "round", when = "turn_start", {GAIN}', ".lasts", "Let it last longer"),
        (f'lasts = "game", when = "won_hnut", {GAIN}', ".when", "won_hunt"),
        (f"if = {{ armor = 1 }}, {GAIN}", ".if", "goes under `needs`"),
        (f"cost = {{ food = 1 }}, {GAIN}", ".cost", "unknown key"),
        (f"count = 1.5, {GAIN}", ".count", "whole number"),
    ],
)
def test_a_bad_power_card(tmp_path, keys, place, advice):
    message = refusal(tmp_path, f'decks.power = [{{ name = "Trick", {keys} }}]')
    where = message.partition(": ")[0]
    assert where.startswith("decks.power")
    assert place in where
    assert advice in message


@pytest.mark.parametrize(
    ("body", "place", "advice"),
    [
        ("players = 1", "players", "2 or more"),
        ("players = 7", "players", "6 at most"),
        ("round_limit = 0", "round_limit", "1 or more"),
        ('[board]\nmap = ""', "board", "Z Wars has no board"),
        ("[[goals]]\nescape = true", "goals", "settings.victory"),
        ('costs.armor = { gear = "two" }', "costs.armor.gear", "one for each level"),
        ("costs.armor = { gear = [] }", "costs.armor.gear", "one for each level"),
        ("costs.armor = { gear = [1, -2] }", "costs.armor.gear", "from 0 to 99"),
        ("costs.power_card = { gear = [1, 2] }", "costs.power_card.gear", "whole number"),
        ("costs.shield = { gear = 1 }", "costs.shield", "weapon"),
        ("supers.cape = { cost = { food = 1 } }", "supers.cape", "`kind` is missing"),
        ('supers.cape = { kind = "hat" }', "supers.cape.kind", "trait"),
        ('supers.cape = { kind = "item", name = "Robo Buddy" }', "supers.cape", "defined twice"),
        ("heroes.zed = { health = 3 }", "heroes.zed.health", "skills"),
        ("settings.limits.armor = 9", "settings.limits.armor", "8 at most"),
        ("settings.tracker.stack = 0", "settings.tracker.stack", "1 or more"),
        ("settings.victory.trophies = 4", "settings.victory.trophies", "have 3 Super Zombies"),
        ("settings.victory.supers = 5", "settings.victory.supers", "4 can be earned"),
        ("[[adjust]]\nplayers = 1\nset = { round_limit = 5 }", "adjust.1.players", "Use 2 to 6"),
    ],
)
def test_a_bad_mission(tmp_path, body, place, advice):
    message = refusal(tmp_path, body)
    assert message.startswith(f"{place}: ")
    assert advice in message


def test_a_super_zombie_that_no_roll_can_beat_is_refused():
    unarmed = {"decks.power": [], "supers.*.blank": True, "heroes.*.skills": []}
    unarmed |= {"settings.limits.weapon": 0, "settings.limits.armor": 0}
    with pytest.raises(InputError, match="loses to a Super Zombie's worst"):
        prepared(unarmed)
    assert prepared(unarmed | {"settings.super_zombies.dice": 5}).scenario.zombie_dice == 5


def test_too_many_kinds_of_power_card_are_refused():
    with pytest.raises(InputError, match=r"65 kinds of Power Card are too many\. Use 64"):
        prepared({"decks.power": [{"name": f"Card {n}"} for n in range(65)]})


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--players 1", "Use 2 to 6"),
        ("--players 7", "Use 2 to 6"),
        ("--heroes tinker", "1 seat"),
        ("--heroes tinker,courier --players 3", "make them agree"),
        ("--heroes tinker,tinker", "twice"),
        ("--heroes tinker,storm", "storm"),
        ("--policy veteran:novice:random --players 2", "seats"),
        ("--policy raidr", "raider"),
        ("--set supers.robo-budy.cost.food=1", "robo-buddy"),
        ("--set costs.weapon.hardwear=1", "hardware"),
    ],
)
def test_a_bad_option_exits_with_2_before_any_game(tmp_path, options, words):
    line = ["run", "z-wars", "--out", str(tmp_path / "out"), *options.split()]
    result = CliRunner().invoke(main, line, catch_exceptions=False)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


@pytest.mark.parametrize(
    ("changes", "notice"),
    [
        ({"settings.limits.weapon": 2}, "supers.super-soldier can never be used: it needs weapon"),
        ({"decks.power": []}, "supers.the-singularity can never be used: it needs cards_played"),
        (
            {"decks.power.ambush.count": 0, "decks.power.ambush.modify.raid_bonus": 9},
            "has no effect here: its `count` is 0",
        ),
    ],
)
def test_content_that_can_do_nothing_gets_a_notice(changes, notice):
    (given,) = prepared(changes).notices
    assert notice in given
