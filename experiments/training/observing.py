"""Playing `veteran`'s games, and keeping the facts of some turns for the judge to learn from."""

from collections.abc import Callable
from types import ModuleType
from typing import Annotated, Any

from zsim.strategies._expert.facts import fill_sheet
from zsim.strategies._expert.habits import advise
from zsim.strategies._expert.judge import Sheet
from zsim.strategies._expert.memory import Memory
from zsim.strategies._expert.plans import (
    NO_CHOICE,
    adopt,
    list_plans,
    overruling,
    set_plan,
    turn_of,
)
from zsim.strategies.hero import expert as hero
from zsim.strategies.plague import expert as plague
from zsim.strategies.zombie import expert as zombie

from zsim.policy.common import (
    NONE,
    Decision,
    Game,
    Int64,
    Mind,
    Record,
    Scenario,
    Step,
    compiled,
    copy,
    random_below,
)

EXPERTS: dict[str, ModuleType] = {"hero": hero, "zombie": zombie, "plague": plague}
MOST_SHEETS = 200
TURNS_FOR_A_WHIM = 25
SHEETS_A_ROUND = 2


class Journal(Record):
    count: Int64
    sheets: Annotated[list[Sheet], MOST_SHEETS]
    strayed: Annotated[list[bool], MOST_SHEETS]  # a whim was followed before the next sheet


@compiled
def _begin_turn(
    scenario: Scenario, game: Game, mind: Mind, memory: Memory, journal: Journal
) -> None:
    """Now and then a random plan is followed, since the search weighs foolish ones too."""
    view, count = game.state, journal.count
    if count < MOST_SHEETS and random_below(mind, len(view.table.on_board)) < SHEETS_A_ROUND:
        copy(memory.trial, memory.habits)
        fill_sheet(scenario, view, memory.trial, memory.tour, journal.sheets[count])
        journal.count, journal.strayed[count] = count + 1, False
    if journal.count > 0 and random_below(mind, TURNS_FOR_A_WHIM) == 0:
        plans = list_plans(scenario, view, game.choices, memory.plans)
        copy(memory.plan, memory.plans[random_below(mind, plans)])
        adopt(view, memory.plan, memory.habits)
        journal.strayed[journal.count - 1] = True


def _observe(
    scenario: Scenario, game: Game, mind: Mind, memory: Memory, step: Step, journal: Journal
) -> None:
    view, choices, turn = game.state, game.choices, -1
    journal.count, is_advised = 0, False  # some facts are `veteran`'s, once it has seen the game
    set_plan(memory.plan, view, NO_CHOICE, NONE)
    step(scenario, game, 0)
    while choices.count > 0:
        if choices.decision == Decision.ACTION and turn != turn_of(view) and is_advised:
            turn = turn_of(view)
            overruling(view, choices, memory.plan, memory.habits)
            _begin_turn(scenario, game, mind, memory, journal)
        choice = overruling(view, choices, memory.plan, memory.habits)
        if choice == NO_CHOICE:
            choice = advise(scenario, view, choices, mind, memory.habits, step)
            is_advised = True
        step(scenario, game, choice)


def observer(expert: Any) -> Callable[..., None]:
    """Plays on a game that has been set up, and fills a journal. One process serves one ruleset."""
    hints = expert.choose.__annotations__
    _observe.__annotations__ |= {name: hints[name] for name in ("scenario", "mind", "step")}
    _observe.__annotations__ |= {"memory": expert.Memory, "game": hints["step"].__args__[1]}
    return compiled(_observe)
