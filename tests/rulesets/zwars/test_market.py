"""Buying upgrades, Power Cards and Supers, and trading."""

import pytest

from tests.rulesets.zwars.harness import deck, start
from zsim.rulesets.zwars.layout.decisions import Decision

CARD_PRICE = {"awesomantium": 1, "food": 1, "tools": 1}
ONE_FOOD = {"costs.power_card": {"food": 1}}


def test_an_upgrade_is_on_offer_only_for_its_whole_price_which_it_then_takes():
    game = start({"costs.armor": {"gear": 2, "tools": 1}}).give(gear=3)
    assert game.offers("upgrade") == []
    game.give(tools=1).do("upgrade armor")
    assert (game.levels(), game.goods(), game.stat("armor")) == ({"armor": 1}, {"gear": 1}, 2)


@pytest.mark.parametrize(("held", "can_pay"), [(98, False), (99, True), (128, True), (9999, True)])
def test_a_hoard_of_one_resource_pays_for_none_of_another(held, can_pay):
    game = start({"costs.armor": {"food": 99}, "costs.speed": {"gear": 1}}).give(food=held)
    assert game.offers("upgrade") == ["upgrade armor"] * can_pay


def test_a_list_of_costs_goes_by_level_and_its_last_entry_serves_for_the_rest():
    game = start({"costs.speed": {"food": [1, 4]}}).give(food=10)
    assert [game.do("upgrade speed").goods()["food"] for _ in range(3)] == [9, 5, 1]


@pytest.mark.parametrize("limit", [0, 3, 8])
def test_upgrades_may_be_bought_again_and_again_up_to_their_limit(limit):
    game = start({"costs.weapon": {"hardware": 1}, "settings.limits.weapon": limit})
    game.give(hardware=20).do(*["upgrade weapon"] * limit)
    assert (game.offers("upgrade"), game.stat("attack_dice")) == ([], 1 + 2 * limit)


def test_nothing_can_be_bought_or_played_after_the_move_roll():
    game = start().give(gear=9, hardware=9).deal("Overcharge").move(6, 1)
    assert game.options == ["pass", "hunt"]


def test_a_bought_card_goes_to_the_hand_and_may_be_played_at_once():
    game = start(deck({"do": {"gain": {"gear": 2}}})).give(**CARD_PRICE).do("buy_card")
    assert (game.hand(), game.goods()) == (["Test"], {})
    assert (game.do("play Test").goods(), game.hand()) == ({"gear": 2}, [])


def test_no_card_is_for_sale_while_all_are_held():
    game = start(deck({}) | ONE_FOOD).give(food=2).do("buy_card")
    assert "buy_card" not in game.options


def test_the_discards_are_shuffled_back_once_in_a_turn():
    game = start(deck({}) | ONE_FOOD).give(food=9).do(*["buy_card", "play Test"] * 2)
    assert "buy_card" not in game.options
    assert "buy_card" in game.end_turn().end_turn().options


def test_a_seat_is_shown_its_own_hand_and_only_the_size_of_another():
    game = start().deal("Ambush").deal("Sabotage", "Sabotage", seat=1)
    ambush, sabotage = map(game.names.index, ("Ambush", "Sabotage"))
    assert (game.state.hand.count[ambush], game.state.hand.count[sabotage]) == (1, 0)
    game.end_turn()
    assert (game.state.hand.count[ambush], game.state.hand.count[sabotage]) == (0, 2)


def test_a_super_takes_its_needs_and_its_price_and_is_then_gone():
    changes = {"supers.super-soldier.needs": {"armor": 1}, "supers.super-soldier.cost": {"food": 2}}
    game = start(changes).give(food=4).give(seat=1, food=2).upgrade(seat=1, armor=1)
    assert game.offers("claim") == []
    game.upgrade(armor=1).do("claim Super Soldier")
    assert (game.in_force(), game.goods()) == (["Super Soldier"], {"food": 2})
    assert game.offers("claim") == game.end_turn().offers("claim") == []


def test_a_second_copy_is_for_another_seat():
    game = start({"supers.robo-buddy": {"kind": "item", "count": 2, "cost": {"food": 1}}})
    game.give(food=2).give(seat=1, food=2).do("claim robo-buddy")
    assert (game.offers("claim"), game.end_turn().offers("claim")) == ([], ["claim robo-buddy"])


def test_a_super_is_kept_when_what_it_needed_is_lost():
    game = start().upgrade(weapon=3).give(awesomantium=3, food=4).do("claim Super Soldier")
    game.move(6, 1).fight("hunt", 20, 25)
    assert (game.levels(), game.in_force()) == ({"weapon": 2}, ["Super Soldier"])


def test_an_upgrade_counts_as_offered_even_if_it_is_not_bought():
    game = start().give(gear=2, hardware=1)
    assert game.offered() == ["Armor", "Spare"]


def traders(seats=2, changes=()):
    game = start(changes, seats).give(food=3).give(seat=1, gear=1)
    return game.give(seat=2, tools=1) if seats > 2 else game


def test_a_trade_needs_two_seats_that_hold_something():
    assert "trade" not in start().give(food=3).options
    assert "trade" in traders().options


def test_the_terms_are_one_kind_for_another_within_what_each_holds():
    terms = traders().give(seat=1, food=1).do("trade").options
    assert terms == ["pass", "1 food for 1 gear", "2 food for 1 gear"]


def test_an_accepted_trade_changes_hands():
    game = traders().do("trade", "2 food for 1 gear")
    assert (game.decision, game.asked) == (Decision.ANSWER, 1)
    game.do("accept")
    assert (game.goods(0), game.goods(1)) == ({"food": 1, "gear": 1}, {"food": 2})
    assert (game.decision, game.asked) == (Decision.ACTION, 0)


def test_a_refused_trade_changes_nothing():
    game = traders().do("trade", "2 food for 1 gear", "pass")
    assert (game.goods(0), game.goods(1), game.asked) == ({"food": 3}, {"gear": 1}, 0)


@pytest.mark.parametrize(
    ("answers", "goods"),
    [
        (["pass"], {"gear": 1}),
        (["accept", "pass"], {"gear": 1}),
        (["accept", "accept"], {"tools": 1}),
    ],
)
def test_the_current_player_may_propose_a_trade_between_two_others_who_must_both_agree(
    answers, goods
):
    game = traders(3).do("trade")
    assert game.options == ["pair 0 1", "pair 0 2", "pair 1 2"]
    game.do("pair 1 2", "1 gear for 1 tools")
    for seat, answer in enumerate(answers, 1):
        assert game.asked == seat
        game.do(answer)
    assert (game.goods(1), game.decision, game.asked) == (goods, Decision.ACTION, 0)


@pytest.mark.parametrize("offers", [0, 2, 5])
def test_a_turn_has_so_many_offers(offers):
    game = traders(changes={"settings.trades.offers": offers}).do(*["trade", "pass"] * offers)
    assert "trade" not in game.options
    assert ("trade" in game.end_turn().options) == (offers > 0)
