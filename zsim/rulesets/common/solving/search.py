"""Expectimax over a ruleset's own `step`, with every draw following a script.

A position's value is that of its best option, and an option's is the mean over its outcomes. An
option is dropped once it cannot beat an earlier one, so every value in the memo is exact.

Rules can lead back to a position in the same round, as a free roll that may be tried again does.
Tarjan's algorithm finds each such group of positions. It is swept again and again, with values
that rise from 0, until none changes. So going round for ever counts as a loss.
"""

from zsim.kernel.choices import copy_choices
from zsim.kernel.layout import MAX_OUTCOMES_OF_A_DRAW, MAX_SCRIPT, ChoicesView
from zsim.kernel.memo import EMPTY, Entry, Key, Memo, claim, find
from zsim.kernel.native.functions import compiled, inlined
from zsim.kernel.native.memory import copy_first
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Step, View
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.common.play.setup import clear_tally, copy_state
from zsim.rulesets.common.solving.keys import key_of
from zsim.rulesets.common.solving.layout import (
    MAX_BRANCHES,
    MAX_PLIES,
    MAX_UNSETTLED,
    SET_UP,
    STAY,
    Ply,
    Reset,
    Search,
    Status,
)

# The marks of the memo. One above 0 is a place among the unsettled positions.
SOLVED = -1
STALE = -2  # its value is from an earlier sweep, and may be too low

NOWHERE = MAX_UNSETTLED + 1
ROUNDING = 1e-14
NEGLIGIBLE = 1e-13
"""Outcomes this unlikely count as losses, and as doubt. Dice that add dice have no last outcome."""


@inlined
def _add_branch(search: Search, draws: int, outcome: int, chance: float) -> None:
    branch = search.branches[search.branch_count]
    branch.draws, branch.outcome, branch.chance = draws, outcome, chance
    search.branch_count += 1


@inlined
def _credit(ply: Ply, chance: float, value: float, doubt: float) -> None:
    ply.untried -= chance
    ply.total += chance * value
    ply.total_doubt += chance * doubt


@compiled
def _begin_option(search: Search, ply: Ply, choice: int) -> None:
    ply.choice, ply.base = choice, search.branch_count
    ply.untried, ply.total, ply.total_doubt = 1.0, 0.0, 0.0
    _add_branch(search, 0, 0, 1.0)


@compiled
def _begin_next_option(search: Search, ply: Ply) -> None:
    ply.left -= 1
    _begin_option(search, ply, ply.choices.options[ply.left])


@compiled
def _begin_sweep(search: Search, ply: Ply) -> None:
    ply.reaches, ply.has_risen = NOWHERE, False
    ply.best = ply.doubt = 0.0
    ply.left = ply.choices.count
    _begin_next_option(search, ply)


@compiled
def pose(scenario: Scenario, search: Search, view: View, choices: ChoicesView, choice: int) -> None:
    """Ask for the value of an option, of the position (STAY) or of a new game (SET_UP)."""
    ply = search.plies[0]
    copy_state(scenario, ply.state, view)
    copy_choices(ply.choices, choices)
    ply.best = ply.doubt = 0.0
    ply.left = search.depth = search.branch_count = 0
    _begin_option(search, ply, choice)


@inlined
def _play(
    scenario: Scenario, search: Search, ply: Ply, draws: int, reset: Reset, step: Step
) -> None:
    """Play the ply's choice in `search.game`, with so many draws of its script."""
    game = search.game
    game.chance.scripted, game.chance.overflowed = True, False
    game.chance.draws, game.chance.script_length = 0, draws
    copy_first(game.chance.script, ply.script, draws)
    if ply.choice == SET_UP:
        reset(scenario, game, 0, 0)
    else:
        copy_state(scenario, game.state, ply.state)
        copy_choices(game.choices, ply.choices)
        clear_tally(game)
    if ply.choice != STAY:
        step(scenario, game, ply.choice)
    search.effort += 1 + game.work + game.chance.draws


@inlined
def _branch_out(search: Search, ply: Ply, draws: int, chance: float) -> float:
    """Plan each outcome of the first draw past the script.

    The game went on by the last of them. If it drew no more it need not be played again, and that
    outcome's chance is returned; otherwise 0.
    """
    drawn = search.game.chance
    is_played, played = drawn.draws == draws + 1, 0.0
    for outcome in range(drawn.branches - 1, -1, -1):
        share = chance * drawn.odds[outcome]
        if drawn.odds[outcome] == 0:
            continue
        if is_played:
            is_played, played = False, share
        elif share < NEGLIGIBLE or draws == MAX_SCRIPT:
            _credit(ply, share, 0.0, 1.0)
        else:
            _add_branch(search, draws + 1, outcome, share)
    return played


@compiled
def _descend(scenario: Scenario, search: Search, memo: Memo, entry: Entry, key: Key) -> None:
    """Begin to value the position in `search.game`."""
    search.depth += 1
    search.unsettled_count += 1
    ply, name = search.plies[search.depth], search.unsettled[search.unsettled_count]
    ply.place = search.unsettled_count
    name.first, name.second = key
    claim(memo, entry, key, ply.place)
    copy_state(scenario, ply.state, search.game.state)
    copy_choices(ply.choices, search.game.choices)
    _begin_sweep(search, ply)


@inlined
def _value_outcome(scenario: Scenario, search: Search, memo: Memo, ply: Ply, chance: float) -> None:
    game = search.game
    if game.chance.overflowed:
        _credit(ply, chance, 0.0, 1.0)
    elif game.choices.count == 0:
        _credit(ply, chance, 1.0 if game.state.table.outcome == Outcome.WON else 0.0, 0.0)
    else:
        key = key_of(search, game.state, game.choices)
        entry = find(memo, key)
        if entry.mark in (EMPTY, STALE):
            ply.chance = chance
            _descend(scenario, search, memo, entry, key)
            return
        _credit(ply, chance, entry.value, entry.doubt)
        if entry.mark != SOLVED:
            ply.reaches = min(ply.reaches, entry.mark)


@inlined
def _try_branch(
    scenario: Scenario, search: Search, memo: Memo, ply: Ply, reset: Reset, step: Step
) -> None:
    search.branch_count -= 1
    branch = search.branches[search.branch_count]
    draws, chance = branch.draws, branch.chance
    if draws > 0:
        ply.script[draws - 1] = branch.outcome
    _play(scenario, search, ply, draws, reset, step)
    if search.game.chance.draws > draws:
        chance = _branch_out(search, ply, draws, chance)
    if chance > 0:
        _value_outcome(scenario, search, memo, ply, chance)


@inlined
def _entry_at(search: Search, memo: Memo, place: int) -> Entry:
    name = search.unsettled[place]
    return find(memo, (name.first, name.second))


@compiled
def _release(search: Search, memo: Memo, kept: int, mark: int) -> None:
    """Mark the unsettled positions after the first `kept`, and take them off the list."""
    for place in range(kept + 1, search.unsettled_count + 1):
        _entry_at(search, memo, place).mark = mark
    search.unsettled_count = kept


@compiled
def _ascend(search: Search, memo: Memo, ply: Ply) -> None:
    """Every option has been tried. Hand the value up, unless a cycle needs another sweep."""
    entry, parent = _entry_at(search, memo, ply.place), search.plies[search.depth - 1]
    ply.has_risen |= ply.best > entry.value + ROUNDING
    entry.value, entry.doubt = max(ply.best, entry.value), ply.doubt
    if ply.reaches == ply.place and ply.has_risen:
        _release(search, memo, ply.place, STALE)
        _begin_sweep(search, ply)
        return
    if ply.reaches < ply.place:
        parent.reaches = min(parent.reaches, ply.reaches)
        parent.has_risen |= ply.has_risen
    else:
        _release(search, memo, ply.place - 1, SOLVED)
    search.depth -= 1
    _credit(parent, parent.chance, entry.value, entry.doubt)


@inlined
def _is_full(search: Search) -> bool:
    has_no_branches = search.branch_count + MAX_OUTCOMES_OF_A_DRAW > MAX_BRANCHES
    has_no_plies = search.depth + 1 == MAX_PLIES
    return has_no_branches or has_no_plies or search.unsettled_count == MAX_UNSETTLED


@compiled
def search_on(
    scenario: Scenario, search: Search, memo: Memo, reset: Reset, step: Step, effort: int
) -> int:
    """Work on the question until it is answered, the memo is full or `effort` has been spent."""
    stop = search.effort + effort
    while search.effort < stop:
        ply = search.plies[search.depth]
        if search.branch_count > ply.base and ply.total + ply.untried > ply.best + ROUNDING:
            if _is_full(search):
                return Status.TOO_DEEP
            if memo.count == memo.room:
                break
            _try_branch(scenario, search, memo, ply, reset, step)
            continue
        search.branch_count = ply.base
        ply.best, ply.doubt = max(ply.best, ply.total), max(ply.doubt, ply.total_doubt)
        if ply.left > 0 and ply.best + ROUNDING < 1:
            _begin_next_option(search, ply)
        elif search.depth > 0:
            _ascend(search, memo, ply)
        else:
            return Status.DONE
    return Status.PAUSED
