"""Playing a copy of a co-operative game some turns on, and judging where that leads."""

import math

from zsim.policy.common import (
    SCRATCH_GAMES,
    Choices,
    Decision,
    Mind,
    Outcome,
    Scenario,
    Step,
    View,
    compiled,
    copy,
    imagine,
    inlined,
    mark_of,
    outlined,
    redraw,
)

from .book import knows, read_on, tries_of_last_line
from .facts import fill_sheet
from .habits import advise, interrupt
from .judge import log_odds
from .memory import Memory
from .plans import NO_CHOICE, Plan, adopt, overruling, turn_of
from .race import Playout, traced

BOARD = SCRATCH_GAMES - 1  # `veteran` looks ahead in the others
LONGEST_ODDS = 30.0
PLANNED_AS_ONE = (Decision.DEAL, Decision.EQUIP, Decision.DISCARD, Decision.TRADE)
"""The steps of a trade or a change of hands, which are left to `veteran`."""


@compiled
def _chance_of_winning(scenario: Scenario, view: View, memory: Memory) -> float:
    if view.table.outcome != Outcome.PLAYING:
        return view.table.outcome == Outcome.WON
    fill_sheet(scenario, view, memory.trial, memory.tour, memory.sheet)
    odds = memory.settings.sharpness * log_odds(memory.judge, memory.sheet)
    return 1 / (1 + math.exp(min(-odds, LONGEST_ODDS)))


@inlined
def _choose(scenario: Scenario, mind: Mind, memory: Memory, step: Step) -> int:
    game, habits, book = mind.scratch[BOARD], memory.trial, memory.book
    view, choices = game.state, game.choices
    choice = overruling(view, choices, memory.tried, habits)
    if choice != NO_CHOICE:
        return choice
    is_reading = book.is_open and choices.decision not in PLANNED_AS_ONE
    mark = mark_of(view, choices) if is_reading else 0
    if not (is_reading and knows(book, mark)):
        choice = advise(scenario, view, choices, mind, habits, step)
    if is_reading:
        choice = read_on(book, memory.settings, mark, choices, choice)
    if is_reading and book.is_open:
        interrupt(habits, False)
        # The nth try of each line of a page meets the same luck, which sharpens their comparison.
        luck = mark + memory.salt + tries_of_last_line(book)
        redraw(game, luck, luck)
    return choice


@compiled
def set_out(
    scenario: Scenario, view: View, choices: Choices, mind: Mind, memory: Memory, plan: Plan
) -> None:
    imagine(scenario, view, choices, mind, mind.scratch[BOARD])
    copy(memory.trial, memory.habits)
    copy(memory.tried, plan)
    adopt(view, plan, memory.trial)


@outlined
def play_out(
    scenario: Scenario, mind: Mind, memory: Memory, step: Step, horizon: float, luck: int
) -> Playout:
    """From what was set out, to the first action of the first round after so many turns."""
    game = mind.scratch[BOARD]
    view, choices, table = game.state, game.choices, game.state.table
    turn, played = turn_of(view), table.round
    turns = made = trace = 0
    redraw(game, luck + turn, luck)
    while choices.count > 0:
        if choices.decision == Decision.ACTION and turn != turn_of(view):
            turn, turns = turn_of(view), turns + 1
            if turns >= horizon and played != table.round:
                break
            played = table.round
            # Whatever a plan has used up, each hero rolls, and each round spawns, the same.
            redraw(game, luck + turn, luck + turn - table.active + len(table.waiting))
        choice = _choose(scenario, mind, memory, step)
        step(scenario, game, choice)
        made, trace = made + 1, traced(trace, choice)
    return _chance_of_winning(scenario, view, memory), made, trace
