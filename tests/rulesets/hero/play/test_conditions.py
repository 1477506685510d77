"""Each condition of the rule language, read off whether a usable rule is on offer."""

import pytest

from tests.rulesets.hero.play.boards import SHOP
from tests.rulesets.hero.play.harness import enemies, person, rule, start

PAIR = ("scout", "buddy")
BOARD = SHOP + '\ndoors = [{ between = ["b", "s"], colour = "blue" }]'
OBJECTIVES = 'objectives = [{ zone = "a" }, { zone = "b" }, { zone = "b", colour = "blue" }]'
XP = 'objectives = [{ zone = "a", xp = 6 }, { zone = "b", xp = 1 }]'
PEOPLE = person("a") + person("b", "Shanna", "face_up = true, objective = true")
RESCUES = ["rescue Senator Kelly", "move b", "rescue Shanna"]
BUSY = "skills = [{ modify = { actions = 2 } }]"
PROBE = 'when = "used", limit = "turn", do = [{ gain_xp = 1 }]'

# Each condition is false until the last of its moves.
CASES = [
    ('taken = "any"', OBJECTIVES, ["take"]),
    ('taken = "red"', OBJECTIVES, ["take", "move b", "take"]),
    ("taken = 2", OBJECTIVES, ["take", "move b", "take"]),
    ('taken = "all"', OBJECTIVES, ["take", "move b", "take", "take"]),
    ('taken = ["red", "blue"]', OBJECTIVES, ["take", "move b", "take", "take"]),
    ('rescued = "any"', PEOPLE, RESCUES[:1]),
    ('rescued = "objective"', PEOPLE, [*RESCUES, "decline"]),
    ("rescued = 2", PEOPLE, [*RESCUES, "decline"]),
    ('opened = "blue"', "", ["open r", "move b", "open s"]),
    ('danger = "yellow"', XP, ["take", "move b", "take"]),
    ('hero_danger = "yellow"', XP, ["take", "move b", "take"]),
    ("round = 3", "", ["end", "end"]),
    ("enemies_here = true", enemies(b="walker = 1"), ["move b"]),
    ('enemies_here = "brute"', enemies(b="walker = 1", c="brute = 1"), ["move b", "move c"]),
    ("on_board = false", enemies(b="walker = 2"), [("attack b", 1), ("attack b", 1)]),
    ("near = 1", enemies(c="walker = 1", r="walker = 1"), ["power up", "move b"]),
    ('zone = ["c", "d"]', "", ["move b", "move c"]),
    ("indoors = true", "", ["open r", "move r"]),
    ("wounded = true", enemies(b="walker = 1"), ["end", "end"]),
    ("power = 4", "", ["power up", "end"]),
    ('zone = "b", power = 3', "", ["move b", "power up"]),
]


@pytest.mark.parametrize(("condition", "body", "moves"), CASES)
def test_if_waits_for_its_conditions(condition, body, moves):
    game = start(rule(PROBE, f"if = {{ {condition} }}") + body, board=BOARD, scout=BUSY)
    for move in moves:
        assert "use Test" not in game.options
        game.do(*([move] if isinstance(move, str) else move))
    assert "use Test" in game.options


def test_unless_holds_only_while_none_of_its_conditions_do():
    game = start(rule(PROBE, 'unless = { zone = "b", power = 3 }'), scout=BUSY)
    offered = ["use Test" in game.do(move).options for move in ("move b", "move c", "power up")]
    assert offered == [False, True, False]


def test_on_board_asks_for_the_kinds_named():
    probe = rule(PROBE, 'if = { on_board = "zombie_heroes" }')
    assert "use Test" not in start(probe + enemies(g="brute = 1")).options
    assert "use Test" in start(probe + enemies(g="iceman = 1")).options


@pytest.mark.parametrize(("key", "holds"), [("danger", True), ("hero_danger", False)])
def test_danger_is_the_teams_and_hero_danger_the_heros(key, holds):
    game = start(rule(PROBE, f'if = {{ {key} = "yellow" }}'), team=PAIR, buddy="xp = 19")
    assert ("use Test" in game.do("scout").options) == holds


def test_allies_here_needs_another_hero_in_the_zone():
    game = start(rule(PROBE, "if = { allies_here = true }"), team=PAIR).do("scout")
    assert "use Test" in game.options
    assert "use Test" not in game.do("move b").options


def test_enemy_phase_tells_the_phases_apart():
    armour = """skills = [
      { when = "wound", if = { enemy_phase = true }, do = [{ prevent_wound = true }] },
    ]"""
    thorns = rule('when = "entered"', "do = [{ wound = 1 }]")
    game = start(thorns + enemies(b="walker = 2"), scout=armour).do("move b")
    assert (game.hero().health, game.end_round().hero().health) == (2, 2)


def test_fired_waits_for_a_rule_to_apply_or_a_lock_to_lift():
    rules = f"""special_rules = [
      {{ name = "Step", when = "entered", do = [{{ gain_xp = 1 }}] }},
      {{ name = "Lock", locks = {{ doors = "blue" }}, until = {{ round = 2 }} }},
      {{ name = "After step", if = {{ fired = "Step" }}, {PROBE} }},
      {{ name = "After lock", if = {{ fired = "Lock" }}, {PROBE} }},
    ]"""
    game = start(rules, board=BOARD)
    assert game.offers("use") == []
    assert game.do("move b").offers("use") == ["use After step"]
    assert game.do("end").offers("use") == ["use After step", "use After lock"]
