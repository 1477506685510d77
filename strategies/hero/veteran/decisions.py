"""From each decision to the part of `veteran` that makes it, in either Marvel mode."""

from zsim.policy.common import overridable
from zsim.policy.hero import (
    ACTIONS_AT_BLUE,
    MAX_HEROES,
    NONE,
    Choices,
    Decision,
    Mind,
    Scenario,
    Step,
    Verb,
    View,
    compiled,
    is_offered,
    option,
    verb_of,
)

from ..._trails import step_before
from .._ways import Chart, chart_to
from .chores import leaving_worth, rest
from .danger import threat_to
from .fights import FACES
from .finish import find_a_win
from .harm import harm_of_staying
from .memory import Memory
from .reactions import react
from .skills import best_rule
from .stock import get_ready
from .team import next_hero, organise
from .trouble import is_in_trouble, way_out_of_trouble
from .turn import fine_tune_attack, plan_turn
from .weights import Weights

MOST_RULES_IN_A_TURN = 12


@overridable
def usual_dice(scenario: Scenario, view: View, seat: int) -> int:
    return scenario.roster[view.table.heroes[seat].character].dice


@overridable
def on_arrival(scenario: Scenario, view: View, choices: Choices, memory: Memory) -> int:
    """What to do at the end of the planned walk without planning again, or NONE."""
    return NONE


@overridable
def without_thought(scenario: Scenario, view: View, choices: Choices, memory: Memory) -> int:
    """An action that needs no plan, or NONE."""
    return NONE


@overridable
def searches_once(memory: Memory) -> bool:
    """Whether a vain search for a way out of trouble is the last of its turn."""
    return False


@compiled
def _allow_for_few(weights: Weights, solitude: float) -> None:
    """A small team has nobody to make up for a bad turn."""
    weights.death *= weights.lone_death**solitude
    weights.last_wounds *= weights.lone_wounds**solitude
    weights.overload *= weights.lone_overload**solitude
    weights.power *= weights.lone_power**solitude
    weights.kill *= weights.lone_kill**solitude
    weights.way_home *= weights.lone_way_home**solitude
    weights.prize *= weights.lone_prize**solitude
    weights.trait *= weights.lone_trait**solitude
    weights.hurry *= weights.lone_hurry**solitude


@compiled
def _begin(scenario: Scenario, view: View, memory: Memory) -> None:
    memory.has_begun = True
    _allow_for_few(memory.weights, 1 / scenario.players**2)
    for seat in range(scenario.players):
        character = scenario.roster[view.table.heroes[seat].character]
        hits = usual_dice(scenario, view, seat) * (FACES + 1 - character.accuracy) / FACES
        memory.team.firepower[seat] = ACTIONS_AT_BLUE * hits


@compiled
def _write_down_the_walk(view: View, memory: Memory, last: int) -> None:
    """Nothing changes on a walk, so it is planned once."""
    notes, script, zone = memory.notes, memory.script, memory.plan.zone
    script.choices[0], script.length = last, last != NONE
    while zone != notes.kit.zone:
        verb = Verb.CARRY if notes.kit.carries else Verb.MOVE
        token = memory.team.needs.token if notes.kit.carries else 0
        script.choices[script.length] = option(verb, zone, token)
        script.length += 1
        zone = step_before(view, notes.trails, zone)


@compiled
def _follow_the_script(choices: Choices, memory: Memory) -> int:
    script = memory.script
    if script.length > 0 and is_offered(choices, script.choices[script.length - 1]):
        script.length -= 1
        return script.choices[script.length]
    script.length = 0
    return NONE


@compiled
def _carry_out(
    scenario: Scenario, view: View, choices: Choices, memory: Memory, chart: Chart
) -> int:
    """The first choice of the plan."""
    plan, zone = memory.plan, choices.zone
    choice = plan.choice
    if plan.zone != zone:
        _write_down_the_walk(view, memory, on_arrival(scenario, view, choices, memory))
        choice = _follow_the_script(choices, memory)
    elif plan.attacks > 0:
        choice = fine_tune_attack(scenario, view, memory, chart)
    elif choice == NONE and not plan.is_sure_win:
        choice = rest(view, memory, memory.notes.kit.actions)[0]
    if choice != NONE and is_offered(choices, choice):
        return choice
    if verb_of(choices.options[0]) == Verb.LEAVE:
        staying = -harm_of_staying(memory, zone, threat_to(memory.notes, zone))
        if leaving_worth(scenario, view, memory, chart) >= staying:
            return choices.options[0]
    return option(Verb.END_TURN, 0, 0)


@compiled
def _has_used_enough_rules(view: View, memory: Memory) -> bool:
    """A rule that pays for itself would otherwise be used for ever."""
    turn = view.table.round * MAX_HEROES + view.table.active
    if turn != memory.turn:
        memory.turn = turn
        memory.rules_used = 0
    return memory.rules_used >= MOST_RULES_IN_A_TURN


@compiled
def _act(
    scenario: Scenario, view: View, choices: Choices, mind: Mind, memory: Memory, step: Step
) -> int:
    organise(scenario, view, memory)
    chart = get_ready(scenario, view, memory, choices.seat)
    plan_turn(scenario, view, memory, chart)
    if memory.plan.is_sure_win:
        return _carry_out(scenario, view, choices, memory, chart)
    if find_a_win(scenario, view, choices, mind, memory, step):
        return _follow_the_script(choices, memory)
    chart = chart_to(scenario, view, memory.atlas, memory.notes.kit.targets)
    rule, gain = best_rule(scenario, view, choices, memory, chart)
    if rule == NONE or _has_used_enough_rules(view, memory):
        return _carry_out(scenario, view, choices, memory, chart)
    if gain <= 0:
        may_search = memory.troubled != memory.turn + 1 and is_in_trouble(memory)
        # The search overwrites the notes, so the plan is turned into choices first.
        planned = _carry_out(scenario, view, choices, memory, chart)
        if not may_search:
            return planned
        rule = way_out_of_trouble(scenario, view, choices, mind, memory, step)
        if rule == NONE:
            memory.troubled = (memory.turn + 1) * searches_once(memory)
            return planned
        memory.script.length = 0
    memory.rules_used += 1
    return rule


@compiled
def _answer_a_rule(scenario: Scenario, view: View, choices: Choices, memory: Memory) -> int:
    if choices.seat not in view.table.on_board:
        return choices.options[0]
    chart = get_ready(scenario, view, memory, choices.seat)
    memory.plan.zone = memory.notes.kit.zone
    memory.plan.attacks = 0
    rule, gain = best_rule(scenario, view, choices, memory, chart)
    decline = option(Verb.DECLINE, 0, 0)
    return decline if gain < 0 and is_offered(choices, decline) else rule


@compiled
def interrupt(memory: Memory, is_rooted: bool) -> None:
    """Forget what was to be done next. While rooted, plan no walk."""
    memory.script.length, memory.last, memory.is_rooted = 0, NONE, is_rooted


@compiled
def steer(view: View, memory: Memory, urge: float, focus: int) -> None:
    """Scale the worth of a step for this round."""
    memory.urge, memory.urged = urge, view.table.round


@compiled
def decide(
    scenario: Scenario, view: View, choices: Choices, mind: Mind, memory: Memory, step: Step
) -> int:
    if not memory.has_begun:
        _begin(scenario, view, memory)
    planned = _follow_the_script(choices, memory)
    if planned != NONE:
        memory.last = planned
        return planned
    if choices.decision == Decision.ACTION:
        choice = without_thought(scenario, view, choices, memory)
        memory.last = (
            _act(scenario, view, choices, mind, memory, step) if choice == NONE else choice
        )
        return memory.last
    if choices.decision == Decision.NEXT_HERO:
        memory.last = NONE
        organise(scenario, view, memory)
        return next_hero(scenario, view, choices, memory)
    if choices.decision == Decision.RULE:
        return _answer_a_rule(scenario, view, choices, memory)
    return react(scenario, view, choices, memory)
