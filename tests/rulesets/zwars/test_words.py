"""Each word of the Z Wars rule language does what `zsim list words` says."""

import pytest

from tests.rulesets.zwars.harness import ALIKE, Session, deck, prepared, rule, start
from zsim.rulesets.zwars.layout.decisions import Decision
from zsim.rulesets.zwars.layout.reports import Happened
from zsim.rulesets.zwars.layout.state import Stream
from zsim.rulesets.zwars.schema.language import EVENTS

FOOD = {"gain": {"food": 1}}
PRICES = {"costs.armor": {"gear": 1}, "costs.power_card": {"gear": 1}, "spoils": {}}


def holding(*effects, seats=2, changes=(), **keys):
    """The first seat holds a card, Test, that does these."""
    others = {"name": "Other", "count": 3}
    return start(deck({"do": list(effects)} | keys, others) | dict(changes), seats).deal("Test")


def food(game):
    return [game.goods(seat).get("food", 0) for seat in range(game.prepared.players)]


def test_gain_takes_what_it_names_and_then_what_the_owner_chooses():
    game = holding({"gain": {"gear": 2, "any": 2}}).do("play Test")
    assert (game.decision, game.goods(), len(game.options)) == (Decision.GAIN, {"gear": 2}, 5)
    assert game.do("food", "gear").goods() == {"food": 1, "gear": 3}


@pytest.mark.parametrize(
    ("who", "choice", "gains"),
    [
        ("self", [], [1, 0, 0]),
        ("rival", ["seat 2"], [0, 0, 1]),
        ("rivals", [], [0, 1, 1]),
        ("everyone", [], [1, 1, 1]),
    ],
)
def test_who_says_to_whom(who, choice, gains):
    assert food(holding(FOOD | {"who": who}, seats=3).do("play Test", *choice)) == gains


def test_a_card_has_one_rival_for_all_its_effects():
    game = holding({"steal": 1}, {"downgrade": 1, "who": "rival"}, seats=3)
    game.give(seat=2, food=1).upgrade(seat=1, armor=1).upgrade(seat=2, armor=1)
    game.do("play Test", "seat 2")
    assert (food(game), game.levels(1), game.levels(2)) == ([1, 0, 0], {"armor": 1}, {})


def test_lose_lets_each_loser_choose_in_turn_order_and_stops_at_nothing():
    game = holding({"lose": 2, "who": "rivals"}, seats=3)
    game.give(seat=1, food=2, gear=2).give(seat=2, food=1).do("play Test")
    assert (game.decision, game.asked) == (Decision.LOSE, 1)
    game.do("gear", "food")
    assert (game.goods(1), game.goods(2), game.asked) == ({"food": 1, "gear": 1}, {}, 0)


def test_steal_takes_no_more_than_there_is():
    game = holding({"steal": 2, "who": "rivals"}, seats=3).give(seat=1, food=5).give(seat=2, food=1)
    assert food(game.do("play Test")) == [3, 3, 0]


def test_roll_pays_its_roller_alone():
    game = holding({"roll": 1}).put_tokens("food", 2, 3).put_tokens("food", 2, 3, seat=1)
    game.load(Stream.OWN_ROLLS, (5, (1, 2, 3, 4, 5)), stride=5)
    assert food(game.do("play Test")) == [3, 0]


@pytest.mark.parametrize(("count", "drawn"), [(2, 2), (9, 3)])
def test_draw_takes_what_the_deck_has_but_never_the_card_itself(count, drawn):
    assert holding({"draw": count}).do("play Test").hand() == ["Other"] * drawn


def test_steal_cards_takes_from_a_hand():
    game = holding({"steal_cards": 5}).deal("Other", "Other", seat=1).do("play Test")
    assert (game.hand(0), game.seat(1).hand_size) == (["Other", "Other"], 0)


@pytest.mark.parametrize(("before", "after"), [(1, 2), (3, 3)])
def test_upgrade_is_free_and_keeps_to_the_limit(before, after):
    game = holding({"upgrade": "speed"}).upgrade(speed=before).do("play Test")
    assert game.levels() == {"speed": after}


def test_downgrade_follows_the_order_of_losses_even_for_the_alpha():
    game = holding({"downgrade": 4, "who": "rival"}).award("Alpha Indestructible", seat=1)
    game.upgrade(seat=1, armor=1, speed=1, weapon=1).put_tokens("food", 1, 3, seat=1)
    losses = game.do("play Test").log(Happened.DOWNGRADED)
    assert ([event.subject for event in losses], game.tokens(1)) == ([0, 1, 2], 2)


def test_lose_tokens_is_the_losers_choice():
    game = holding({"lose_tokens": 2, "who": "rival"})
    game.put_tokens("food", 1, 3, seat=1).put_tokens("gear", 2, 1, seat=1).do("play Test")
    assert (game.asked, game.options) == (1, ["food 1", "gear 2"])
    assert game.do("gear 2").tokens(1) == 2


@pytest.mark.parametrize(("word", "fight"), [("hunts", "hunt"), ("raids", "raid 1")])
def test_further_fights_come_after_the_move_roll_and_need_no_die(word, fight):
    game = holding({word: 1}).do("play Test")
    assert game.decision == Decision.ACTION
    assert game.move(1, 1).options == ["pass", fight]


def test_a_further_fight_cannot_follow_a_defeat():
    game = start(rule(when="lost_hunt", do={"hunts": 1})).move(6, 1).fight("hunt", 3, 20)
    assert game.decision == Decision.PLACE
    assert game.end_turn().move(1, 1).decision == Decision.PLACE


@pytest.mark.parametrize(
    ("lasts", "dice"), [("turn", [3, 1, 1, 1]), ("round", [3, 3, 1, 1]), ("game", [3, 3, 3, 3])]
)
def test_a_card_is_in_force_for_as_long_as_it_lasts(lasts, dice):
    game, seen = holding(lasts=lasts, modify={"attack_dice": 2}).do("play Test"), []
    for _ in dice:
        seen.append(game.stat("attack_dice"))
        game.end_turn()
    assert (seen, game.state.discards.size) == (dice, int(lasts != "game"))


def test_a_second_copy_waits_while_the_first_is_in_force():
    game = holding(count=2, lasts="turn", modify={"armor": 1}).deal("Test").do("play Test")
    assert "play Test" not in game.options
    assert "play Test" in game.end_turn().end_turn().options


def test_tokens_adds_to_the_move_roll():
    assert start(rule(modify={"tokens": 4})).move(1, 2).end_turn().tokens() == 7
    assert start(rule(modify={"tokens": -4})).move(1, 2).tokens() == 0


def test_a_sheltered_seat_cannot_be_attacked():
    game = holding(lasts="round", modify={"sheltered": True}, seats=3).do("play Test").end_turn()
    assert game.move(5, 1).offers("raid") == ["raid 2"]


def test_a_blank_card_is_played_and_does_nothing():
    game = holding(FOOD, blank=True, lasts="turn", modify={"armor": 1}).do("play Test")
    assert (game.goods(), game.stat("armor"), game.seat().cards_played) == ({}, 0, 1)


def trade(game):
    return game.give(gear=1).give(seat=1, tools=1).do("trade", "1 gear for 1 tools", "accept")


OCCASIONS = {
    "turn_start": (lambda game: game.end_turn(), [0, 1]),
    "upgraded": (lambda game: game.give(gear=1).do("upgrade armor"), [1, 0]),
    "bought_card": (lambda game: game.give(gear=1).do("buy_card"), [1, 0]),
    "traded": (trade, [1, 1]),
    "won_hunt": (lambda game: game.upgrade(weapon=2).move(6, 1).fight("hunt", 20, 15), [1, 0]),
    "lost_hunt": (lambda game: game.move(6, 1).fight("hunt", 3, 20), [1, 0]),
    "won_raid": (lambda game: game.move(5, 1).fight("raid 1", 6, 1), [1, 0]),
    "lost_raid": (lambda game: game.move(5, 1).fight("raid 1", 1, 6), [1, 0]),
    "defended": (lambda game: game.move(5, 1).fight("raid 1", 1, 6), [0, 1]),
    "beaten": (lambda game: game.move(5, 1).fight("raid 1", 6, 1), [0, 1]),
}
SAME_OCCASIONS = [{"won_raid", "beaten"}, {"lost_raid", "defended"}]


@pytest.mark.parametrize("event", EVENTS)
def test_an_event_sets_off_its_owners_rule_and_no_other_occasion_does(event):
    for name, (occasion, _) in OCCASIONS.items():
        is_its_own = name == event or {name, event} in SAME_OCCASIONS
        gains = food(occasion(start(rule(when=event, do=FOOD) | PRICES)))
        assert gains == (OCCASIONS[event][1] if is_its_own else [0, 0]), name


def test_the_rival_of_an_event_is_the_other_party():
    game = start(rule(when="won_raid", do=FOOD | {"who": "rival"}), seats=3).move(5, 1)
    assert food(game.fight("raid 2", 6, 1)) == [0, 0, 1]


def test_the_conditions_of_an_event_are_tested_once_it_has_happened():
    game = start(rule(when="upgraded", do=FOOD, **{"if": {"armor": 2}}) | PRICES).give(gear=3)
    assert [food(game.do("upgrade armor"))[0] for _ in range(3)] == [0, 1, 2]


def test_a_super_does_not_hear_of_the_upgrade_that_earns_it():
    free = {"kind": "item", "needs": {"armor": 1}, "when": "upgraded", "do": FOOD}
    game = start({"supers.robo-buddy": free} | PRICES).give(gear=2)
    assert [food(game.do("upgrade armor"))[0] for _ in range(2)] == [0, 1]


MILESTONES = {
    "weapon": lambda game: game.give(gear=1).do("upgrade weapon"),
    "armor": lambda game: game.give(gear=1).do("upgrade armor"),
    "speed": lambda game: game.give(gear=1).do("upgrade speed"),
    "trophies": lambda game: game.upgrade(weapon=2).move(6, 1).fight("hunt", 20, 15),
    "raids_won": lambda game: game.move(5, 1).fight("raid 1", 6, 1),
    "cards_played": lambda game: game.deal("Other").do("play Other"),
    "round": lambda game: game.end_turn().end_turn(),
}


@pytest.mark.parametrize("key", MILESTONES)
def test_needs_hold_back_a_card_and_a_free_super_comes_as_soon_as_they_are_met(key):
    needs = {key: 2 if key == "round" else 1}
    changes = {"supers.robo-buddy": {"kind": "item", "needs": needs}, "costs.*": {"gear": 1}}
    game = holding(needs=needs, changes=changes)
    assert ("play Test" in game.options, game.in_force()) == (False, [])
    assert MILESTONES[key](game).in_force() == ["robo-buddy"]
    assert "play Test" in game.end_turn().end_turn().options


def test_a_skill_without_an_event_acts_at_setup_for_its_owner_alone():
    skill = {"heroes.tinker.skills": [{"name": "Lunch", "do": FOOD, "modify": {"armor": 1}}]}
    game = Session(prepared(ALIKE | skill, 6)).begin(6, 1, 1, 1, 1, 1)
    owns = [int(game.prepared.roster[game.seat(n).character] == "Tinker") for n in range(6)]
    assert sum(owns) == 1
    assert food(game) == [game.stat("armor", seat) for seat in range(6)] == owns
