"""Counting positions by random play, which finds a mission too large far sooner than a search.

Random play seldom lives long, so most games start from a position that was new a while ago. Those
are kept in the search's plies, on a shelf for each round, so that the last round cannot take over.
"""

from zsim.kernel.chance import advance, scale, scramble
from zsim.kernel.choices import copy_choices
from zsim.kernel.memo import EMPTY, Memo, claim, find
from zsim.kernel.native.functions import compiled, inlined
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Step
from zsim.rulesets.common.play.setup import clear_tally, copy_state
from zsim.rulesets.common.solving.keys import key_of
from zsim.rulesets.common.solving.layout import Reset, Search

SEEN = 1
SHELVES = 8
SHELF_PLIES = 32
USES = 4  # of a shelved position, on average. Kept for good, dead ends would fill the shelves


@inlined
def _random_below(search: Search, bound: int) -> int:
    search.effort += 1
    return scale(scramble(advance(0, search.effort)), bound)


@inlined
def _is_new(search: Search, memo: Memo) -> bool:
    key = key_of(search, search.game.state, search.game.choices)
    entry = find(memo, key)
    is_new = entry.mark == EMPTY
    claim(memo, entry, key, SEEN)
    return is_new


@compiled
def _shelve(scenario: Scenario, search: Search) -> None:
    game = search.game
    shelf = game.state.table.round % SHELVES
    ply = search.plies[shelf * SHELF_PLIES + _random_below(search, SHELF_PLIES)]
    copy_state(scenario, ply.state, game.state)
    copy_choices(ply.choices, game.choices)


@compiled
def _start_again(scenario: Scenario, search: Search, reset: Reset) -> None:
    game, ply = search.game, search.plies[_random_below(search, SHELVES * SHELF_PLIES)]
    if ply.choices.count == 0:
        reset(scenario, game, 0, search.effort)
    else:
        copy_state(scenario, game.state, ply.state)
        copy_choices(game.choices, ply.choices)
        if _random_below(search, USES) == 0:
            ply.choices.count = 0


@compiled
def wander(
    scenario: Scenario, search: Search, memo: Memo, reset: Reset, step: Step, effort: int
) -> int:
    """Note positions until `effort` is spent or the memo is full. Gives the steps taken."""
    game, stop, steps = search.game, search.effort + effort, 0
    game.chance.scripted = False
    while search.effort < stop and memo.count < memo.room:
        if game.choices.count == 0:
            _start_again(scenario, search, reset)
        elif _is_new(search, memo):
            _shelve(scenario, search)
        clear_tally(game)
        step(scenario, game, game.choices.options[_random_below(search, game.choices.count)])
        search.effort += game.work
        steps += 1
    return steps
