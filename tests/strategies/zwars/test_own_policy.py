"""A designer's own Z Wars policy: what it may do, and what it may not."""

import pytest

import zsim
from tests.content.drafts import write
from tests.rulesets.zwars.harness import deck, start
from tests.rulesets.zwars.invariants import Inspector
from zsim.errors import ZsimError
from zsim.kernel.native.records import new, storage
from zsim.policy.zwars import Game, Mind, imagine, unseen

POLICY = """
from zsim.policy.zwars import *

@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
{}
"""
LOOKS_AHEAD = """
    if choices.decision == Decision.ACTION:
        for index in range(choices.count):
            imagine(scenario, view, choices, mind, mind.scratch[0])
            step(scenario, mind.scratch[0], choices.options[index])
    return choices.options[min(1, choices.count - 1)]
"""


def run(folder, body, name="mine"):
    policy = write(folder, POLICY.format(body), f"{name}.py")
    seats, short = f"novice:{policy}", ["round_limit=10"]
    return zsim.run("z-wars", policy=seats, set=short, games=30, jobs=1, out=folder / name)


def test_looking_ahead_changes_nothing_of_the_game_or_its_counts(tmp_path):
    looking = run(tmp_path, LOOKS_AHEAD, "looking")
    blind = run(tmp_path, LOOKS_AHEAD.splitlines()[-1], "blind")
    assert looking.heroes.filter(seat=2)["upgrades"].sum() > 0
    assert looking.heroes.equals(blind.heroes)
    assert looking.cards.equals(blind.cards)
    assert zsim.replay(looking.out, 3)["events"] == zsim.replay(blind.out, 3)["events"]


def test_an_illegal_choice_names_the_policy_and_its_seat(tmp_path):
    with pytest.raises(ZsimError, match="policy 'mine' in seat 2 chose an option that was not on"):
        run(tmp_path, "    return option(Verb.SPACE, 0, 0)")  # a fifth token on one space


@pytest.mark.parametrize(
    "line", ["view.seats[choices.seat].trophies = 2", "return view.secrets.hands[0].size"]
)
def test_a_policy_can_neither_change_the_game_nor_see_a_hand(tmp_path, line):
    with pytest.raises(zsim.InputError, match=r"mine\.py"):
        run(tmp_path, f"    {line}\n    return choices.options[0]")


def holding(card):
    return start(deck({"name": "Ace"}, {"name": "King"})).deal(card, seat=1)


def test_what_a_seat_is_shown_does_not_depend_on_anothers_hand():
    ace, king = holding("Ace"), holding("King")
    assert storage(ace.state).tobytes() == storage(king.state).tobytes()
    assert [unseen(ace.prepared.scenario, ace.state, card) for card in range(3)] == [1, 1, 1]


def test_an_imagined_game_keeps_the_seats_own_hand_and_deals_the_others_anew():
    game, mind, copy, hands = holding("Ace"), new(Mind), new(Game), set()
    for _ in range(30):
        imagine(game.prepared.scenario, game.state, game.game.choices, mind, copy)
        Inspector(game.prepared).check(copy)
        hands.add(tuple(tuple(hand.count[:3]) for hand in copy.secrets.hands[:2]))
    assert hands == {((0, 0, 1), other) for other in ((1, 1, 0), (1, 0, 1), (0, 1, 1))}
