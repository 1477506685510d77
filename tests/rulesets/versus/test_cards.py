"""Team cards, Bystanders and the decks that setup trims."""

from collections import Counter

import pytest

from tests.rulesets.versus.harness import Session, minions, start, team_deck
from zsim.content.missions import open_mission
from zsim.kernel.native.records import clone, new, storage
from zsim.rulesets.common.layout.words import SpawnKind
from zsim.rulesets.versus.layout.state import Game, Mind
from zsim.rulesets.versus.play.lookahead import imagine
from zsim.rulesets.versus.prepare import prepare

PLOY = team_deck("living", "{ score = 1 }")
ZOMBIES_FIRST = {"settings.sign.first": "zombie"}
ONE_PERSON = "".join(
    f'decks.{side}_bystanders = [{{ name = "Pat", {more} }}]\n'
    for side, more in (("living", "combat = true"), ("zombie", "combat = true"))
)


@pytest.fixture(scope="module")
def park():
    return prepare(open_mission("skirmish-in-the-park"))


def test_a_team_starts_with_two_cards_and_draws_two_a_round():
    game = start(PLOY)
    assert [game.living.hand, game.end_round().living.hand] == [{"Ploy": 2}, {"Ploy": 4}]


def test_each_hero_may_use_one_a_turn_for_3_xp_and_no_action():
    game = start(PLOY, players=2).do("scout").do("use Ploy")
    assert (game.living.each("xp"), game.living.hero().actions, game.score) == ([3, 0], 3, (1, 0))
    assert not game.offers("use")
    game.do("end").do("ghoul").do("end").do("use Ploy")
    assert (game.living.each("xp"), game.living.hand) == ([3, 3], {})


def test_one_can_be_used_after_the_last_action():
    game = start(PLOY).do("move b").do("move c").do("move d")
    assert game.options == ["end", "use Ploy"]


def test_its_xp_can_bring_the_fourth_action():
    assert start(PLOY, scout="xp = 4").do("use Ploy").living.hero().actions == 4


def test_a_ravenous_hero_may_use_one():
    game = start(team_deck("zombie", "{ score = 1 }"), ghoul="hunger = 3", changes=ZOMBIES_FIRST)
    assert game.do("use Ploy").score == (0, 1)


def test_an_empty_deck_is_made_anew_from_the_cards_used():
    game = start(team_deck("living", "{ score = 1 }", count=3)).do("use Ploy")
    assert game.end_round().living.hand == {"Ploy": 3}
    assert game.end_round().living.hand == {"Ploy": 3}


def test_each_team_has_twelve(park):
    assert [side.team_deck.size for side in park.scenario.sides] == [12, 12]


def test_nothing_that_a_policy_is_given_tells_the_other_teams_hand(park):
    game = Session(park, seed=1).game
    other, hidden = clone(game), 1 - game.choices.side
    held = next(card for card in range(9) if other.teams[hidden].hand.count[card])
    spare = next(
        card for card in range(9) if other.teams[hidden].draw_pile.count[card] and card != held
    )
    for pile, change in ((other.teams[hidden].hand, 1), (other.teams[hidden].draw_pile, -1)):
        pile.count[held] -= change
        pile.count[spare] += change
    sessions = Session(park, seed=1), Session(park, seed=1)
    storage(sessions[1].game)[...] = storage(other)
    for session in sessions:
        session.do(session.options[0])
        assert session.game.choices.side != hidden

    def shown(game):
        return [storage(part).tobytes() for part in (game.choices, *(t.state for t in game.teams))]

    assert sessions[0].teams[hidden].hand != sessions[1].teams[hidden].hand
    assert shown(sessions[0].game) == shown(sessions[1].game)


def test_looking_ahead_keeps_the_own_hand_and_deals_the_other_anew(park):
    game, mind, copy, dealt = Session(park, seed=1).game, new(Mind), new(Game), Counter()
    side = game.choices.side
    own, rival = game.teams[side], game.teams[1 - side]
    for _ in range(3000):
        imagine(park.scenario, own.state, rival.state, game.choices, mind, copy)
        assert copy.teams[side].hand.count.tolist() == own.hand.count.tolist()
        dealt.update(dict(enumerate(copy.teams[1 - side].hand.count.tolist())))
    for card, copies in enumerate(park.scenario.sides[1 - side].team_deck.count.tolist()):
        assert dealt[card] / 3000 == pytest.approx(2 * copies / 12, abs=0.04)


def test_the_spawn_decks_bring_only_minions(park):
    # Of the 42 cards of Zombie Mode's deck, the rulebook removes 6 + 4 + 2 + 2 + 2.
    for side in park.scenario.sides:
        kinds = {side.spawn_cards[card].kind for card in side.spawn_deck.count.nonzero()[0]}
        assert (side.spawn_deck.size, kinds) == (42 - 16, {SpawnKind.REGULAR, SpawnKind.RUSH})


def test_the_trait_decks_lack_the_ambush(park):
    zombie_mode = open_mission("the-hunger").document.data["decks"]["traits"]
    assert "Ambush!" in {card["name"] for card in zombie_mode}
    assert all(names.traits and "Ambush!" not in names.traits for names in park.names)


def test_a_bystander_is_one_person_for_both_teams_and_starts_face_up(park):
    game = Session(park, seed=3)
    assert game.living.bystanders == game.zombie.bystanders
    assert sorted(game.living.bystanders.values()) == ["B1", "B2", "E5", "E6"]


def test_a_bystander_never_moves_or_fights():
    game = start(
        ONE_PERSON + 'bystanders = ["f"]', zombie='start = ["f"]\n' + minions(g="walker = 1")
    )
    game.end_round().end_round()
    assert (game.living.bystanders, game.zombie.hero().health) == ({"Pat": "f"}, 3)


def test_a_living_hero_rescues_among_enemies():
    game = start(
        ONE_PERSON + 'bystanders = ["b"]',
        living='start = ["b"]',
        zombie='start = ["b"]\n' + minions(b="walker = 1"),
    )
    game.do("rescue Pat")
    assert (game.living.companion(), game.living.hero().actions, game.zombie.bystanders) == (
        "Pat",
        2,
        {},
    )


def test_a_zombie_hero_devours_among_enemies_with_no_roll():
    game = start(
        ONE_PERSON + 'bystanders = ["f"]',
        living=minions(f="guard = 2"),
        zombie='start = ["f"]',
        ghoul="hunger = 3",
        changes=ZOMBIES_FIRST,
    ).do("rescue Pat")
    hero = game.zombie.hero()
    assert (game.zombie.companion(), hero.hunger, hero.actions) == ("Pat", 0, 2)


def test_a_living_hero_discards_one_for_a_wound_and_loses_nothing_else():
    traits = 'decks.living_traits = [{ name = "Knack", when = "used", do = [{ heal = 1 }] }]\n'
    game = start(ONE_PERSON + traits + 'bystanders = ["f"]', living='start = ["f"]')
    game.do("rescue Pat").do("gain trait").do("end").do("duel f", 2, 0)
    assert (game.side, sorted(game.options)) == ("living", ["accept", "decline"])
    hero = game.do("accept").living.hero()
    assert (hero.health, hero.power, game.living.traits()) == (3, 4, ["Knack"])
    assert game.living.companion() is None


def test_so_may_a_zombie_hero():
    game = start(ONE_PERSON + 'bystanders = ["b"]', zombie='start = ["b"]', changes=ZOMBIES_FIRST)
    game.do("rescue Pat").do("end").do("duel b", 2).do("accept")
    assert (game.zombie.hero().health, game.zombie.companion()) == (3, None)
