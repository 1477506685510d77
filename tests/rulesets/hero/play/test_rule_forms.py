"""What every rule can have: a cost, a limit, a roll and a choice. Locks, and runaway rules."""

import pytest

from tests.rulesets.hero.play.boards import SHOP
from tests.rulesets.hero.play.harness import Session, enemies, load, rule, start

PAIR = ("scout", "buddy")
GAIN = "do = [{ gain_xp = 1 }]"
USED = f'when = "used", {GAIN}'


@pytest.mark.parametrize(
    ("cost", "field", "left"),
    [("actions = 2", "actions", 1), ("power = 1", "power", 0), ("wounds = 2", "health", 1)],
)
def test_a_cost_is_paid_and_bars_a_hero_who_cannot_pay(cost, field, left):
    game = start(rule(USED, f"cost = {{ {cost} }}")).do("use Test")
    assert (getattr(game.hero(), field), game.hero().xp, game.offers("use")) == (left, 1, [])


def test_nobody_pays_their_last_health():
    assert not start(rule(USED, "cost = { wounds = 3 }")).offers("use")


def test_a_wound_paid_as_a_cost_cannot_be_prevented():
    armour = 'skills = [{ when = "wound", do = [{ prevent_wound = true }] }]'
    assert (
        start(rule(USED, "cost = { wounds = 1 }"), scout=armour).do("use Test").hero().health == 2
    )


@pytest.mark.parametrize(
    ("limit", "next_turn", "next_round"),
    [("turn", True, True), ("round", False, True), ("game", False, False)],
)
def test_a_special_rules_limit_is_the_whole_tables(limit, next_turn, next_round):
    game = start(rule(USED, f'limit = "{limit}"'), team=PAIR).do("scout").do("use Test")
    assert "use Test" not in game.options
    assert ("use Test" in game.do("end").options) == next_turn
    assert ("use Test" in game.do("end").do("scout").options) == next_round


@pytest.mark.parametrize(
    ("limit", "next_round"), [("turn", True), ("round", True), ("game", False)]
)
def test_a_skills_limit_is_its_holders(limit, next_round):
    skill = f'skills = [{{ name = "Knack", {USED}, limit = "{limit}" }}]'
    game = start(team=PAIR, scout=skill, buddy=skill).do("scout").do("use Knack")
    assert "use Knack" not in game.options
    game.do("end").do("use Knack").do("end").do("scout")
    assert ("use Knack" in game.options) == next_round


def test_the_rules_of_a_card_that_have_the_same_limit_share_it():
    skill = f"""skills = [{{ name = "Card", rules = [
      {{ name = "One", {USED}, limit = "turn" }},
      {{ name = "Two", {USED}, limit = "turn" }},
      {{ name = "Three", {USED}, limit = "game" }},
    ] }}]"""
    game = start(scout=skill).do("use Card: One")
    assert game.offers("use") == ["use Card: Three"]
    assert len(game.do("end").offers("use")) == 3


def test_two_abilities_of_one_enemy_do_not_share_a_limit():
    abilities = """enemy_types.brute.abilities = [
      { name = "Howl", when = "activated", limit = "round", do = [{ gain_xp = 1 }] },
      { name = "Stamp", when = "activated", limit = "round", do = [{ gain_xp = 2 }] },
    ]\n"""
    game = start(abilities + enemies(f="brute = 1", g="brute = 1"))
    assert game.end_round().hero().xp == 3


def test_each_token_has_its_own_limits_and_uses():
    body = f"""
    objects.lever = {{ name = "Lever", {USED}, limit = "turn" }}
    tokens = [{{ object = "lever", zone = "a", uses = 1 }}, {{ object = "lever", zone = "a" }}]
    """
    game = start(body).do("use Lever").do("use Lever")
    assert game.offers("use") == []
    assert game.do("end").offers("use") == ["use Lever"]


@pytest.mark.parametrize(("successes", "chance"), [(0, 4 / 6), (1, 2 / 6)])
def test_a_roll_comes_after_the_cost_and_the_limit(successes, chance):
    game = start(
        rule(USED, "roll = 5", 'limit = "turn"', "cost = { power = 1 }"), scout="power = 2"
    )
    game.do("use Test", successes)
    assert (game.hero().xp, game.hero().power, game.offers("use")) == (successes, 2, [])
    assert game.odds == [pytest.approx(chance)]


@pytest.mark.parametrize("key", ["may = true", "cost = { power = 1 }"])
def test_an_optional_rule_can_be_declined_without_using_it_up(key):
    game = start(rule('when = "entered"', 'limit = "game"', GAIN, key)).do("move b")
    assert game.options == ["use Test", "decline"]
    assert (game.do("decline").hero().xp, game.hero().power) == (0, 1)
    assert game.do("move c").do("use Test").hero().xp == 1


def test_a_triggered_rule_with_nothing_to_pick_does_not_apply():
    body = rule('when = "entered"', "target = { range = [0, 1] }", "do = [{ eliminate = 1 }]")
    game = start(body + enemies(d="brute = 1"))
    assert game.do("move b").rules_applied == []
    assert game.do("move c").enemies == {}


def test_a_free_skill_stops_a_wound_before_a_trait_is_asked_for():
    game = start(enemies(a="walker = 2"), core=["traits"], team=["colossus"])
    game.do("gain trait", "Dodge").end_round()
    assert (game.rules_applied, game.options) == (["Organic Steel"], ["use Dodge", "decline"])
    assert game.do("use Dodge").hero().health == 3


def test_two_copies_of_a_trait_can_both_answer_one_event():
    deck = f'decks.traits = [{{ name = "T", count = 2, when = "entered", {GAIN} }}]'
    game = start(deck).do("gain trait").do("end").do("gain trait").do("move b")
    assert game.do("use T").do("use T").hero().xp == 2


@pytest.mark.parametrize(
    ("locks", "option"),
    [
        ('doors = "blue"', "open s"),
        ('objectives = "red"', "take"),
        ('objects = "avengers-sign"', "carry c"),
    ],
)
def test_a_lock_holds_until_its_conditions_do_and_then_lifts_for_good(locks, option):
    body = f"""special_rules = [
      {{ locks = {{ {locks} }}, until = {{ on_board = false }} }},
      {{ when = "end_phase", do = [{{ spawn = "brute", at = "d" }}] }},
    ]
    objectives = [{{ zone = "b" }}]
    tokens = [{{ object = "avengers-sign", zone = "b", carry = true }}]
    """
    board = SHOP.replace("['a']", "['b']") + '\ndoors = [{ between = ["b", "s"], colour = "blue" }]'
    game = start(body + enemies(a="walker = 1"), board=board)
    assert option not in game.options
    assert option in game.do("attack a", 1).options
    assert option in game.do("end").options


ENDLESS_WOUNDS = rule('when = "wound"', "do = [{ wound = 1 }]")
ENDLESS_ACTIVATIONS = rule('when = "activated"', 'do = [{ activate = "walker" }]')
ENDLESS_KILLS = """special_rules = [
  { when = "enemy_phase", do = [{ eliminate = 1, at = "a" }] },
  { when = "eliminated", do = [{ spawn = "walker" }, { eliminate = 1 }] },
]
"""
# The same where the Walker is not kind 0, so that the frame which overflows is not left empty.
ENDLESS_ECHOES = ENDLESS_ACTIVATIONS + 'decks.spawn = [{ enemy = "brute", amount = 1 }]\n'
TOO_MUCH_WORK = """special_rules = [
  { when = "enemy_phase", do = [{ draw_spawn = 99, at = ["b", "c", "d", "e", "f", "g"] }] },
  { when = "eliminated", do = [{ gain_power = 1, who = "all" }] },
]
figures.walker = 100
decks.spawn = [{ kind = "special", do = [{ spawn = "walker", amount = 99 }, { eliminate = 99 }] }]
"""


@pytest.mark.parametrize(
    "body", [ENDLESS_WOUNDS, ENDLESS_ACTIVATIONS, ENDLESS_ECHOES, ENDLESS_KILLS, TOO_MUCH_WORK]
)
def test_rules_that_feed_each_other_end_the_game_as_runaway(body):
    game = Session(load(body + enemies(a="walker = 1")), seed=1).end_round()
    assert (game.outcome, game.round) == ("runaway", 1)
