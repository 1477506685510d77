"""A co-operative `expert`: which decisions it thinks about, for how long, and by which method."""

from zsim.policy.common import (
    NONE,
    Choices,
    Decision,
    Mind,
    Scenario,
    Step,
    Verb,
    View,
    clear,
    compiled,
    copy,
    is_offered,
    mark_of,
    random_below,
    verb_of,
)

from .book import begin_reading, is_full, learn, verdict
from .habits import advise, interrupt
from .memory import Memory
from .plans import (
    NO_CHOICE,
    adopt,
    drop,
    list_plans,
    list_team_plans,
    overruling,
    set_plan,
    turn_of,
)
from .playouts import BOARD, PLANNED_AS_ONE, play_out, set_out
from .race import LUCK_RANGE, TURNS_APART, USUAL, end_heat, report, start_race, winner

STUDY_HORIZONS = 3  # a small game is played to its end if it can be


@compiled
def _share(view: View, choices: Choices, memory: Memory) -> float:
    """Of a round's budget, that this decision gets."""
    settings, share = memory.settings, 0.0
    if choices.decision == Decision.NEXT_HERO:
        share = settings.order
    elif choices.decision != Decision.ACTION:
        share = settings.reaction * (choices.decision not in PLANNED_AS_ONE)
    elif memory.turn != turn_of(view):
        share = 1.0
    elif memory.is_studying or not memory.is_walking:
        share = settings.later_action
    return share / max(len(view.table.on_board), 1) * (view.table.round > 0)


@compiled
def _is_small(view: View, memory: Memory, heats: int, endings: int, choices: int) -> bool:
    """Whether the end is in sight, and a turn's budget buys enough playouts to grow a tree."""
    settings = memory.settings
    budget = settings.budget * settings.choices / max(len(view.table.on_board), 1)
    return endings >= settings.in_sight * heats and budget * heats >= settings.playouts * choices


@compiled
def _study(
    scenario: Scenario, view: View, choices: Choices, mind: Mind, memory: Memory, step: Step
) -> None:
    book, spent, budget = memory.book, 0, memory.settings.study * memory.race.budget
    while spent < budget:
        if is_full(book):
            if spent > budget / 2:
                break
            clear(book)
        if book.page_count == 0:
            memory.salt = random_below(mind, LUCK_RANGE)
        set_out(scenario, view, choices, mind, memory, memory.plans[USUAL])
        begin_reading(book)
        luck = random_below(mind, LUCK_RANGE) * TURNS_APART
        horizon = STUDY_HORIZONS * memory.settings.horizon
        worth, made, _ = play_out(scenario, mind, memory, step, horizon, luck)
        learn(book, memory.settings, worth)
        spent += made
    book.is_open = False
    choice = verdict(book, memory.settings, mark_of(view, choices), NO_CHOICE)
    set_plan(memory.plan, view, choice if is_offered(choices, choice) else NO_CHOICE, NONE)


@compiled
def _run_heat(
    scenario: Scenario,
    view: View,
    choices: Choices,
    mind: Mind,
    memory: Memory,
    step: Step,
    horizon: float,
) -> int:
    """Gives the choices that it imagined."""
    luck, before = random_below(mind, LUCK_RANGE) * TURNS_APART, memory.race.spent
    for index in memory.race.runners:
        set_out(scenario, view, choices, mind, memory, memory.plans[index])
        report(memory.race, index, play_out(scenario, mind, memory, step, horizon, luck))
    spent = memory.race.spent - before
    end_heat(memory.race, memory.settings)
    return spent


@compiled
def _hold_council(
    scenario: Scenario, view: View, choices: Choices, mind: Mind, memory: Memory, step: Step
) -> None:
    """What takes the whole team cannot be found by changing one hero's turn."""
    race, settings = memory.race, memory.settings
    if view.table.round == 1:
        advise(scenario, view, choices, mind, memory.habits, step)  # which lists the errands
        interrupt(memory.habits, False)
    start_race(race, settings, list_team_plans(view, memory.habits, memory.plans), settings.council)
    while race.runners:
        _run_heat(scenario, view, choices, mind, memory, step, settings.far_horizon)
    adopt(view, memory.plans[winner(race, settings)], memory.habits)


@compiled
def _think(
    scenario: Scenario, view: View, choices: Choices, mind: Mind, memory: Memory, step: Step
) -> None:
    """Race the plans, unless the first heats show that the book will do better."""
    race, settings = memory.race, memory.settings
    count = list_plans(scenario, view, choices, memory.plans)
    start_race(race, settings, count, _share(view, choices, memory))
    heats = endings = spent = 0
    memory.is_studying = False
    while race.runners and not memory.is_studying:
        is_probing = len(race.runners) == 1
        spent += _run_heat(scenario, view, choices, mind, memory, step, settings.horizon)
        heats, endings = heats + 1, endings + (mind.scratch[BOARD].choices.count == 0)
        if is_probing and len(race.runners) > 1:
            memory.is_studying = _is_small(view, memory, heats, endings, spent)
    if memory.is_studying:
        _study(scenario, view, choices, mind, memory, step)
    else:
        copy(memory.plan, memory.plans[winner(race, settings)])


@compiled
def search(
    scenario: Scenario, view: View, choices: Choices, mind: Mind, memory: Memory, step: Step
) -> int:
    plan, habits = memory.plan, memory.habits
    if not memory.has_begun:
        memory.has_begun = True
        set_plan(plan, view, NO_CHOICE, NONE)
    if _share(view, choices, memory) > 0:
        drop(plan, habits)
        if memory.round != view.table.round and choices.decision == Decision.NEXT_HERO:
            memory.round = view.table.round
            _hold_council(scenario, view, choices, mind, memory, step)
        _think(scenario, view, choices, mind, memory, step)
        adopt(view, plan, habits)
    choice = overruling(view, choices, plan, habits)
    if choice == NO_CHOICE:
        choice = advise(scenario, view, choices, mind, habits, step)
    if choices.decision == Decision.ACTION:
        memory.turn, memory.is_walking = turn_of(view), verb_of(choice) == Verb.MOVE
    return choice
