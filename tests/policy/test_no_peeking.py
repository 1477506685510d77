"""No policy's choice, and nothing that a numpy policy is shown, hangs on what is unseen.

Each position is copied, and the copy gets other random streams, and other cards in the hands and
decks that the deciding side cannot see. The policy decides in both. Both then play that choice,
so that the rules get a chance to let a secret into the view, and unless a die was rolled or a
card drawn, the same side's next decision is compared as well.
"""

import numpy as np
import pytest

from tests.lockstep.missions import MISSIONS
from tests.samples import write
from zsim.content.missions import open_mission
from zsim.lockstep.batch import Batch, Player
from zsim.lockstep.layout import Stage
from zsim.lockstep.rules import rules_of
from zsim.policy.loading import bundled_policies, bundled_styles, load_policy
from zsim.rulesets import NAMES, ruleset

GAMES, LOOKS, STEPS_BETWEEN = 6, 25, 6
PLAYERS = 3
TINY_BUDGET = "+budget=0.02"

# It steps outside its view, into the record around it.
CHEAT = """
from numba.extending import intrinsic
from zsim.kernel.native.pointers import type_of
from zsim.policy.{rules} import *
from zsim.rulesets.{rules}.layout.state import {record} as Whole

@intrinsic
def around(_, view):
    return type_of(Whole)(view), lambda context, builder, signature, args: args[0]

@compiled
def choose(scenario: Scenario, {views}, choices: Choices, mind: Mind, step: Step) -> int:
    secret = 0
    for index in range(8):
        secret += {secret}
    return choices.options[(secret + random_below(mind, 99)) % choices.count]
"""
CHEATS = {
    "hero": ("Game", "view: View", "(around(view).chance.streams[6] >> 8 * index) & 255"),
    "versus": ("Team", "own: View, rival: View", "index * around(rival).hand.count[index]"),
    "zwars": ("Game", "view: View", "index * around(view).secrets.deck.left.count[index]"),
}


def redeal(rng, piles):
    """Shuffle some piles together, and deal each as many cards as it had."""
    kinds = len(piles[0]["count"])
    cards = rng.permutation(np.repeat(np.arange(kinds), sum(pile["count"] for pile in piles)))
    ends = np.cumsum([pile["size"] for pile in piles])
    for pile, dealt in zip(piles, np.split(cards, ends[:-1]), strict=True):
        pile["count"] = np.bincount(dealt, minlength=kinds)


def chance_of(rules, games):
    return games["teams"]["chance"] if rules == "versus" else games["chance"][:, None]


def change_the_unseen(rules, batch, rng):
    streams = chance_of(rules, batch.games)["streams"]
    streams[...] = rng.integers(1 << 62, size=streams.shape)
    for game, side in zip(batch.games, batch.slots["side"], strict=True):
        if rules == "versus":
            redeal(rng, [game["teams"][1 - side][pile] for pile in ("hand", "draw_pile")])
        elif rules == "zwars":
            secrets, others = game["secrets"], [seat for seat in range(PLAYERS) if seat != side]
            redeal(rng, [secrets["deck"]["left"], *(secrets["hands"][seat] for seat in others)])
            for seat in others:
                held = np.packbits(secrets["hands"][seat]["count"] > 0, bitorder="little")
                secrets["held"][seat][0] = held.view(np.uint64)[0]


def copy_over(twin, real):
    twin.games.view(np.uint8)[:] = real.games.view(np.uint8)
    twin.slots[:] = real.slots
    for copied, memory in zip(twin._memories, real._memories, strict=True):
        copied[:] = memory


def play_on(stage, *batches):
    """From UNSEEN the policy decides again, and from ANSWERED its choice is played."""
    for batch in batches:
        batch.slots["stage"][batch.slots["stage"] == Stage.WAITING] = stage
        batch._settle()


def twins(rules, policy):
    """Yields both batches, and the slots in which they should be alike to the deciding side."""
    prepared = ruleset(rules).prepare(open_mission(MISSIONS[rules], ()), PLAYERS, None)
    players = [Player(policy, asked=range(64))] * max(len(prepared.sides), 1)
    real, twin = (Batch(rules_of(rules)(prepared), players, 3, GAMES) for _ in range(2))
    for batch in (real, twin):
        batch.start(range(GAMES))
    rng = np.random.default_rng(0)
    for _ in range(LOOKS):
        copy_over(twin, real)
        change_the_unseen(rules, twin, rng)
        side, is_alike = real.slots["side"].copy(), np.ones(GAMES, bool)
        for batch in (real, twin):
            chance_of(rules, batch.games)["draws"] = 0
        for stage in (Stage.UNSEEN, Stage.ANSWERED):
            play_on(stage, real, twin)
            for batch in (real, twin):
                is_alike &= (batch.slots["stage"] == Stage.WAITING) & (batch.slots["side"] == side)
                is_alike &= ~chance_of(rules, batch.games)["draws"].any(axis=1)
            yield real, twin, np.flatnonzero(is_alike)
        for _ in range(STEPS_BETWEEN):
            play_on(Stage.ANSWERED, real)


def count_changes(rules, policy):
    """The decisions compared, and those that differed."""
    compared = changed = 0
    for real, twin, slots in twins(rules, policy):
        compared += len(slots)
        changed += (real.slots["choice"][slots] != twin.slots["choice"][slots]).sum()
    return compared, changed


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        (rules, name)
        for rules in NAMES
        for name in bundled_policies(rules)
        if name not in bundled_styles(rules)  # they are other weights for the same code
    ],
)
def test_a_bundled_policy_chooses_the_same_whatever_is_unseen(rules, name):
    has_budget = "budget" in load_policy(rules, name).weight_names
    compared, changed = count_changes(rules, load_policy(rules, name + TINY_BUDGET * has_budget))
    assert compared > 40
    assert changed == 0


@pytest.mark.parametrize("rules", CHEATS)
def test_a_policy_that_reads_the_dice_a_hand_or_the_deck_is_caught(rules, tmp_path):
    record, views, secret = CHEATS[rules]
    source = CHEAT.format(rules=rules, record=record, views=views, secret=secret)
    _, changed = count_changes(rules, load_policy(rules, str(write(tmp_path, source, "cheat.py"))))
    assert changed > 0


def arrays_of(seen):
    owners = {"": seen, "options.": seen.options}
    found = {
        prefix + name: getattr(owner, name)
        for prefix, owner in owners.items()
        for name in dir(owner)
        if not name.startswith("_")
    }
    return {name: value for name, value in found.items() if isinstance(value, np.ndarray)}


@pytest.mark.parametrize("rules", NAMES)
def test_a_numpy_policy_is_shown_the_same_whatever_is_unseen(rules):
    compared = 0
    for real, twin, slots in twins(rules, load_policy(rules, "novice")):
        for side in np.unique(real.slots["side"][slots]):
            rows = slots[real.slots["side"][slots] == side]
            one, other = (arrays_of(b.rules.observation(b, side, rows)) for b in (real, twin))
            assert [name for name in one if not np.array_equal(one[name], other[name])] == []
            compared += len(rows)
    assert compared > 40
