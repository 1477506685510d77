"""Every Team card and spawn card does something, and so does each skill that these rules allow."""

import pytest

from zsim.content.missions import open_mission
from zsim.policy.loading import load_policy
from zsim.rulesets.versus.engine import Player
from zsim.rulesets.versus.prepare import prepare

GAMES = 300
KINDS = ("team", "spawn", "skill", "trait", "bystander")


@pytest.fixture(scope="module")
def unused():
    """The cards that never do anything, when heroes start at Blue or at Red."""
    every, used = set(), set()
    for xp, policy in ((0, "veteran"), (43, "veteran"), (43, "random")):
        prepared = prepare(open_mission("clash-in-the-metro", {"heroes.*.xp": xp}), 6)
        player = Player(prepared.scenario, [load_policy("versus", policy)] * 2, 0)
        player.play(0, GAMES)
        for names, tally in zip(prepared.names, player.tallies, strict=True):
            cards = {n: (c.kind, c.owner, c.name) for n, c in enumerate(names.cards)}
            every |= {card for card in cards.values() if card[0] in KINDS}
            used |= {card for row, card in cards.items() if tally.cards[row].used}
    return every - used


def test_every_team_card_and_spawn_card_does_something(unused):
    assert {card for card in unused if card[0] in ("team", "spawn")} == set()


def test_only_cards_that_need_what_this_mode_lacks_do_nothing(unused):
    assert unused == set()
