"""Counting positions by random play, which finds a mission too large far sooner than a search."""

from zsim.kernel.chance import advance, scale, scramble
from zsim.kernel.memo import Memo, claim, find
from zsim.kernel.native.functions import compiled
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Step
from zsim.rulesets.common.solving.keys import key_of
from zsim.rulesets.common.solving.layout import Reset, Search

SEEN = 1


@compiled
def wander(
    scenario: Scenario, search: Search, memo: Memo, reset: Reset, step: Step, effort: int
) -> int:
    """Note the positions of random games until `effort` is spent or the memo is full.

    Gives the number of decisions that were made.
    """
    game, stop, decisions = search.game, search.effort + effort, 0
    game.chance.scripted = False
    while search.effort < stop and memo.count < memo.room:
        choice = 0
        if game.choices.count == 0:
            reset(scenario, game, 0, search.effort)
        else:
            key = key_of(search, game.state, game.choices)
            claim(memo, find(memo, key), key, SEEN)
            luck = scramble(advance(0, search.effort))
            choice = game.choices.options[scale(luck, game.choices.count)]
            decisions += 1
        work = game.work
        step(scenario, game, choice)
        search.effort += 1 + max(game.work - work, 1)
    return decisions
