"""Each effect of the rule language, and the heroes and zones that it can act on."""

import pytest

from tests.rulesets.hero.play.boards import SHOP, SQUARE
from tests.rulesets.hero.play.harness import enemies, rule, start, street

PAIR = ("scout", "buddy")
TRIO = (*PAIR, "rogue")
TRAITS = 'decks.traits = [{ name = "T", count = 9, when = "used", do = [{ gain_xp = 1 }] }]\n'
POINTS = """
decks.spawn = [{ enemy = "walker", amount = 1 }]
spawn_points = [{ zone = "g" }, { zone = "f", colour = "blue" }, { zone = "e" }]
"""
SIGN = 'tokens = [{ object = "avengers-sign", zone = "g" }]\n'


def usable(effects, *keys):
    return rule('when = "used"', 'limit = "turn"', f"do = [{effects}]", *keys)


@pytest.mark.parametrize(
    ("effects", "field", "value"),
    [
        ("{ gain_xp = 4 }", "xp", 4),
        ("{ gain_power = 2 }", "power", 3),
        ("{ gain_power = 9 }", "power", 4),
        ("{ gain_power = 9 }, { lose_power = 1 }", "power", 3),
        ("{ lose_power = 9 }", "power", 0),
        ("{ wound = 2 }", "health", 1),
        ("{ wound = 2 }, { heal = 1 }", "health", 2),
        ("{ wound = 1 }, { heal = 9 }", "health", 3),
        ("{ gain_actions = 2 }", "actions", 5),
        ("{ gain_xp = 19 }, { gain_power = [0, 1, 2, 3] }", "power", 3),
    ],
)
def test_effects_on_a_heros_tracks_apply_in_order(effects, field, value):
    assert getattr(start(usable(effects)).do("use Test").hero(), field) == value


def test_a_hero_eliminated_in_their_turn_acts_no_more():
    game = start(usable("{ wound = 5 }"), team=PAIR).do("scout").do("use Test")
    assert (game.table.active, game.outcome, game.each("health")) == (1, "playing", [0, 3])
    assert game.do("end").outcome == "eliminated"


def test_actions_gained_ahead_serve_this_rounds_turn_alone():
    game = start(usable('{ gain_actions = 2, who = "all" }'), team=PAIR).do("scout").do("use Test")
    assert game.do("end").hero(1).actions == 5
    assert game.do("use Test").do("end").do("scout").hero(0).actions == 3


def test_traits_drawn_by_a_rule_do_not_use_up_the_gain_trait_action():
    game = start(TRAITS + usable("{ draw_trait = 3 }")).do("use Test")
    assert (game.traits(), "gain trait" in game.options) == (["T", "T"], True)


def test_discarding_traits():
    assert start(TRAITS + usable("{ draw_trait = 2 }, { discard_trait = 1 }")).do(
        "use Test"
    ).traits() == ["T"]


@pytest.mark.parametrize(
    ("lasts", "dice"), [("attack", [5, 2, 2]), ("turn", [5, 5, 2]), ("round", [5, 5, 2])]
)
def test_a_boost_lasts_as_long_as_it_says(lasts, dice):
    boost = usable(f'{{ boost = {{ dice = 3 }}, lasts = "{lasts}" }}')
    game = start(boost + enemies(b="brute = 1")).do("use Test")
    rolled = [game.do("attack b", 0).roll[0] for _ in range(2)]
    assert [*rolled, game.do("end").do("attack a", 0).roll[0]] == dice


@pytest.mark.parametrize(("lasts", "health"), [("turn", 2), ("round", 3)])
def test_only_a_rounds_boost_reaches_the_enemy_phase(lasts, health):
    hide = usable(f'{{ boost = {{ unseen = true }}, lasts = "{lasts}" }}')
    assert start(hide + enemies(a="walker = 1")).do("use Test").end_round().hero().health == health


def test_a_rule_moves_a_hero_past_enemies_and_walls_for_nothing():
    game = start(usable('{ move = true, at = "s" }') + enemies(a="walker = 2"), board=SHOP)
    assert (game.do("use Test").place(), game.hero().actions) == ("s", 3)


@pytest.mark.parametrize(
    ("options", "xp"),
    [
        ("", [1, 0, 0]),
        (', who = "all"', [1, 1, 1]),
        (', who = "here"', [1, 0, 0]),
        (', who = "here", within = 1', [1, 1, 0]),
        (', who = "here", at = ["b", "d"]', [0, 1, 1]),
    ],
)
def test_who_names_the_heroes(options, xp):
    game = start(usable(f"{{ gain_xp = 1{options} }}"), board=street(start=list("abd")), team=TRIO)
    assert game.do("scout").do("use Test").each("xp") == xp


@pytest.mark.parametrize(
    ("at", "zones"),
    [
        ('"here"', "a"),
        ('["b", "d"]', "bd"),
        ('"first_spawn"', "g"),
        ('"spawn_points"', "eg"),
        ('"enemies"', "cd"),
        ('"enemies", enemy = "runner"', "d"),
    ],
)
def test_at_names_the_zones(at, zones):
    body = usable(f'{{ spawn = "brute", amount = 2, at = {at} }}') + POINTS
    game = start(body + enemies(c="walker = 1", d="runner = 1")).do("use Test")
    brutes = {zone: kinds["Brute"] for zone, kinds in game.enemies.items() if "Brute" in kinds}
    assert brutes == dict.fromkeys(zones, 2)


@pytest.mark.parametrize(
    ("target", "picks"),
    [
        ("range = [0, 2]", ["at b", "at c"]),
        ('range = [0, 2], enemy = "brute"', ["at c"]),
        ('pick = "zone", range = [2, 3]', ["at c", "at f"]),
        ('pick = "path", range = [2, 3]', ["at c", "at e", "at f", "at g"]),
        ('pick = "hero", range = [0, 1]', ["on scout", "on buddy"]),
        ('pick = "ally", range = [0, 9]', ["on buddy"]),
    ],
)
def test_a_target_is_picked_in_sight_and_range(target, picks):
    body = usable("{ gain_xp = 1 }", f"target = {{ {target} }}")
    body += enemies(b="walker = 1", c="brute = 1", e="brute = 1")
    game = start(body, board=SQUARE.replace("['a']", "['a', 'd', 'h']"), team=TRIO).do("scout")
    assert game.offers("use") == [f"use Test {pick}" for pick in picks]


def test_the_fountain_cannot_be_picked():
    body = usable('{ spawn = "walker" }', 'target = { pick = "zone", range = [1, 2] }')
    assert start(body, board=street(blocked=["b"])).offers("use") == ["use Test at c"]


def test_effects_fall_on_the_hero_picked_and_in_their_zone():
    effects = '{ gain_xp = 2 }, { gain_xp = 1, who = "hero" }, { spawn = "walker" }'
    body = usable(effects, 'target = { pick = "ally", range = [0, 2] }')
    game = (
        start(body, board=street(start=["a", "c"]), team=PAIR).do("scout").do("use Test on buddy")
    )
    assert (game.each("xp"), game.enemies) == ([1, 2], {"c": {"Walker": 1}})


def test_eliminate_ignores_toughness_and_priority_and_gives_xp():
    game = start(usable("{ eliminate = 2 }") + enemies(a="hulk = 1, brute = 1, runner = 1"))
    game.do("use Test").do("Runner").do("Hulk")
    assert (game.enemies, game.hero().xp) == ({"a": {"Brute": 1}}, 6)


def test_an_elimination_by_no_hero_gives_no_xp():
    body = rule('when = "round_start"', 'do = [{ eliminate = 1, at = "enemies" }]')
    game = start(body + enemies(c="walker = 2", d="brute = 1"))
    assert (game.enemies, game.hero().xp) == ({"c": {"Walker": 1}}, 0)


def test_a_rules_attack_keeps_to_priority_among_the_kinds_that_it_hits():
    effect = '{ attack = { dice = 5, accuracy = 6 }, enemy = "horde" }'
    game = start(usable(effect) + enemies(a="iceman = 1, brute = 2, walker = 1")).do("use Test", 3)
    assert (game.roll, game.enemies) == ((5, 6), {"a": {"Iceman": 1, "Brute": 1, "Walker": 1}})


def test_a_push_moves_the_kinds_named_together_along_an_open_way():
    body = usable('{ push = ["walker", "runner"] }') + enemies(
        b="walker = 2, runner = 1, brute = 1"
    )
    game = start(body, board=SHOP).do("move b").do("use Test")
    assert game.options == ["a", "c"]
    assert game.do("c").enemies == {"b": {"Brute": 1}, "c": {"Walker": 2, "Runner": 1}}


def test_a_rule_draws_spawn_cards_for_a_zone_or_each_active_point():
    assert start(usable("{ draw_spawn = 2 }") + POINTS).do("use Test").spawn_draws == ["a", "a"]
    game = start(usable('{ draw_spawn = 1, at = "spawn_points" }') + POINTS)
    assert game.do("use Test").spawn_draws == ["g", "e"]


def test_a_rule_places_a_bystander():
    game = start(usable('{ place_bystander = true, at = "c" }')).do("use Test", "Shanna")
    assert game.bystanders == {"Shanna": "c"}


def test_an_enemy_that_will_come_back_keeps_its_figure_until_the_end_phase():
    body = rule('when = "eliminated"', 'do = [{ come_back = true, at = "d" }]') + POINTS
    game = start(body + "figures.walker = 1\n" + enemies(a="walker = 1")).do("attack a", 1)
    assert game.enemies == {}
    assert game.end_round().enemies == {"d": {"Walker": 1}}


def test_a_stun_holds_for_every_activation_of_this_round():
    body = usable('{ stun = "walker" }, { activate = "all" }') + enemies(g="walker = 1, brute = 1")
    game = start(body).do("use Test")
    assert game.enemies == {"f": {"Brute": 1}, "g": {"Walker": 1}}
    assert game.end_round().enemies == {"e": {"Brute": 1}, "g": {"Walker": 1}}
    assert game.end_round().enemies == {"d": {"Brute": 1}, "f": {"Walker": 1}}


def test_multiplying_past_the_figures_is_one_shortage():
    body = usable('{ multiply = "brute", amount = 2 }') + enemies(e="brute = 1", g="brute = 12")
    game = start(body).do("use Test")
    assert game.enemies == {"d": {"Brute": 2}, "f": {"Brute": 12}}


def test_a_rule_opens_a_locked_door_and_its_building():
    body = """special_rules = [
      { locks = { doors = "blue" } }, { when = { round = 2 }, do = [{ open_doors = "blue" }] },
    ]
    decks.spawn = [{ enemy = "walker", amount = 1 }]"""
    board = SHOP + '\nspawn_icons = ["r"]\ndoors = [{ between = ["b", "s"], colour = "blue" }]'
    game = start(body, board=board).do("move b").end_round()
    assert (game.spawn_draws, "move s" in game.options) == (["r"], True)


@pytest.mark.parametrize(
    ("effect", "zone"),
    [('{ move_object = "avengers-sign" }', "a"), ('{ remove_object = "avengers-sign" }', None)],
)
def test_a_rule_moves_or_removes_an_object(effect, zone):
    assert start(usable(effect) + SIGN).do("use Test").tokens == [zone]


@pytest.mark.parametrize(("effect", "outcome"), [("win = true", "won"), ('lose = "boom"', "boom")])
def test_a_win_or_a_loss_ends_the_game_at_once(effect, outcome):
    game = start(usable(f"{{ {effect} }}, {{ gain_xp = 1 }}")).do("use Test")
    assert (game.outcome, game.round, game.hero().xp) == (outcome, 1, 0)
