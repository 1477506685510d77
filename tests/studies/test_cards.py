from pathlib import Path

import pytest

import zsim
from tests.samples import DUEL, SHOP, luck, write
from zsim.content.missions import open_mission
from zsim.rulesets import ruleset

PLANTED = (
    SHOP.replace(
        "traits = []",
        """traits = [
  { name = "Smite", when = "drawn", do = [{ eliminate = 9, at = "enemies" }] },
  { name = "Pep talk", when = "drawn", do = [{ stun = "runner" }] },
]""",
    )
    + """
[[heroes.scout.skills]]
name = "Lucky draw"
when = "turn_start"
do = [{ draw_trait = 1 }]

[[heroes.guard.skills]]
name = "Last stand"
level = "red"
modify = { dice = 1 }

[[heroes.guard.skills]]
name = "Self-doubt"
when = "used"
cost = { actions = 1 }
do = [{ lose_power = 1 }]

[[heroes.guard.skills]]
name = "Beyond his means"
when = "used"
cost = { actions = 9 }
do = [{ gain_power = 1 }]
"""
)
VAULT = """
[[rules]]
name = "Barred"
locks = { doors = "any" }

[[rules]]
name = "Time lock"
when = { round = 2 }
do = [{ open_doors = "any" }]
"""


def studied(text, **options):
    found = zsim.cards(write(Path(), text), **{"policy": "novice", "games": 2000, **options})
    return found, {card["card"]: card for card in found["cards"]}


def test_planted_cards_are_told_apart():
    found, cards = studied(PLANTED, only="traits,guard", set="heroes.*.attack.accuracy=5")
    assert {name: card["verdict"] for name, card in cards.items()} == {
        "Smite": "dominant",
        "Pep talk": "useless",
        "Last stand": "never reached",
        "Self-doubt": "never used",
        "Beyond his means": "never reached",
    }
    assert found["cards"][0]["card"] == "Smite"
    assert cards["Smite"]["ci_high"] < -0.1
    assert (cards["Pep talk"]["difference"], cards["Pep talk"]["used"] > 0) == (0, True)
    assert (cards["Self-doubt"]["offered"], cards["Beyond his means"]["offered"]) == (2000, 0)


def test_the_change_is_the_exact_worth_of_the_card():
    _, cards = studied(luck({"a": 3, "b": 4}), policy="idle", only="a", games=20_000)
    assert cards["Luck"]["difference"] == pytest.approx(1 / 2 - 5 / 6, abs=0.015)


def test_a_rare_card_is_not_called_useless():
    deck = """traits = [
      { name = "Jackpot", when = "drawn", do = [{ win = true }] },
      { name = "Nothing", count = 299, blank = true },
    ]"""
    draw = '[[rules]]\nwhen = "turn_start"\ndo = [{ draw_trait = 1 }]'
    text = luck({"a": 4}, draw).replace("traits = []", deck)
    _, cards = studied(text, policy="idle", only="trait", games=1000, margin="5%")
    assert {name: card["verdict"] for name, card in cards.items()} == {"Jackpot": "rarely reached"}


def test_a_rule_that_the_mission_cannot_do_without_is_essential():
    _, cards = studied(SHOP + VAULT, only="rules", games=50)
    assert (cards["Time lock"]["verdict"], cards["Time lock"]["difference"]) == ("essential", None)
    assert cards["Barred"]["difference"] is not None


def test_a_rule_that_works_by_preventing_something_is_not_called_unreached():
    mud = '[[rules]]\nname = "Mud"\nmodify = { move_cost = 3 }'
    _, cards = studied(luck({"a": None}, mud), only="mud", games=50)
    assert [cards["Mud"][key] for key in ("used", "difference", "verdict")] == [0, 1, "dominant"]


def test_the_printed_options_play_the_blanked_games():
    _, cards = studied(PLANTED, only="smite", games=200, out="cards")
    blanked = zsim.load("cards").games.filter(cell=cards["Smite"]["cell"])
    again = zsim.run("mission.toml", set=cards["Smite"]["blank"], policy="novice", games=200).games
    assert blanked.drop("cell", "variant", "fresh").equals(again.drop("cell"))
    assert zsim.replay("cards", 7, cards["Smite"]["cell"])["won"] == again["won"][7]


def test_a_blank_card_stays_in_its_deck_and_does_nothing():
    changes = ["decks.spawn.1.name=Crowd", "decks.spawn.1.blank=true", "heroes.*.health=99"]
    results = zsim.run(write(Path(), SHOP), set=changes, policy="idle", games=20)
    crowd = results.cards.filter(card="Crowd")
    assert crowd["used"].item() == 0 < crowd["drawn"].item()
    # In each three rounds, only the one card of Brutes places anything.
    assert results.rounds.filter(results.rounds["round"] <= 6)["spawned"].sum() == 20 * 2 * 2


@pytest.mark.parametrize("mission", [each["slug"] for each in zsim.list_missions()])
def test_blanking_any_bundled_card_changes_the_scenario(mission):
    source = open_mission(mission)
    rules = ruleset(source.rules)
    prepared = rules.prepare(source, 4, None)
    cards = rules.cards(prepared)
    kinds = {
        "hero": {"skill", "trait", "bystander", "spawn", "enemy", "rule"},
        "zombie": {"skill", "trait", "bystander", "spawn", "enemy", "rule"},
        "plague": {"skill", "item", "spawn", "rule"},
        "versus": {"skill", "trait", "bystander", "spawn", "team"},
        "zwars": {"skill", "power", "super", "upgrade", "rule"},
    }
    assert kinds[source.rules] <= {card.kind for card in cards}
    for card in {card.kind: card for card in cards}.values():
        try:
            blanked = rules.prepare(open_mission(mission, dict.fromkeys(card.paths, True)), 4, None)
        except zsim.InputError:
            assert card.kind == "rule"
        else:
            assert rules.fingerprint(blanked) != rules.fingerprint(prepared)
            assert card not in rules.cards(blanked)


def test_a_weapon_is_worth_the_wins_that_it_brings():
    quest = write(Path(), DUEL)
    (maul,) = zsim.cards(quest, only="maul", policy="novice", games=2000)["cards"]
    # Three attacks, each killing on a 5 or a 6; with a blank card there is none.
    assert maul["ci_low"] < -(1 - (4 / 6) ** 3) < maul["ci_high"]
    assert (maul["kind"], maul["verdict"], maul["drawn"]) == ("item", "dominant", 2000)


def test_equipment_has_the_copies_of_every_pile_and_a_goals_card_is_not_called_useless():
    found = zsim.cards("famine", only="hammer,water", policy="idle", games=2)["cards"]
    cards = {card["card"]: card for card in found}
    assert (cards["Hammer"]["copies"], cards["Hammer"]["reconstructed"]) == (1 + 1, True)
    assert (cards["Hammer"]["verdict"], cards["Water"]["verdict"]) == ("never used", "wanted")


def test_an_unknown_card_is_refused():
    with pytest.raises(zsim.InputError, match=r"--only.*Smite"):
        studied(PLANTED, only="smiet")
