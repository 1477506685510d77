"""In a tight spot, trying out each skill and Trait on a copy of the game."""

from zsim.policy.common import overridable
from zsim.policy.hero import (
    NONE,
    Choices,
    Decision,
    Mind,
    Outcome,
    Scenario,
    Step,
    View,
    compiled,
    imagine,
    subject_of,
)

from .danger import threat_to
from .fights import figure_worth
from .harm import harm_of_staying, harm_to_others
from .memory import Memory
from .reactions import react
from .stock import get_ready
from .turn import plan_turn


@compiled
def _allies_harm(memory: Memory) -> float:
    harm = 0.0
    for zone in memory.notes.guarded & memory.notes.threatened:
        harm += harm_to_others(memory, zone, threat_to(memory.notes, zone))
    return harm


@compiled
def is_in_trouble(memory: Memory) -> bool:
    """Whether much harm awaits where the hero stands, or where the plan leads."""
    notes, harm = memory.notes, 0.0
    for zone in (notes.kit.zone, memory.plan.zone):
        threat = threat_to(notes, zone)
        theirs = harm_to_others(memory, zone, threat) if zone in notes.guarded else 0.0
        harm = max(harm, harm_of_staying(memory, zone, threat) + theirs)
    return harm > memory.weights.trouble


@overridable
def track_worth(view: View, memory: Memory, seat: int) -> float:
    """The worth of a hero's Power or Hunger."""
    return memory.weights.power * view.table.heroes[seat].power


@compiled
def _prospects(scenario: Scenario, view: View, memory: Memory) -> float:
    """The best plan's worth plus all that plans take for granted, to compare whole positions."""
    weights = memory.weights
    value = memory.plan.value - _allies_harm(memory)
    for kind in view.field.kinds:
        value -= view.field.population[kind] * figure_worth(scenario, weights, kind)
    for other in view.table.on_board:
        hero = view.table.heroes[other]
        traits = (hero.traits[0] != NONE) + (hero.traits[1] != NONE)
        value += track_worth(view, memory, other) + weights.keep_trait * traits
        value += weights.wound * hero.health - weights.last_wounds / hero.health
    return value


@compiled
def way_out_of_trouble(
    scenario: Scenario, view: View, choices: Choices, mind: Mind, memory: Memory, step: Step
) -> int:
    """Try each USE option on a copy of the game, and give the one that helps most, or NONE.

    The notes and the plan are left as they were for the last copy.
    """
    seat, game = choices.seat, mind.scratch[0]
    table, token = game.state.table, memory.team.needs.token
    best, most = NONE, _prospects(scenario, view, memory) + memory.weights.power
    for index in range(choices.first_rule, choices.count):
        choice = choices.options[index]
        if token == NONE or scenario.rules[subject_of(choice)].token != token:
            imagine(scenario, view, choices, mind, game)
            step(scenario, game, choice)
            while game.choices.count > 0 and game.choices.decision != Decision.ACTION:
                step(scenario, game, react(scenario, game.state, game.choices, memory))
            if table.outcome != Outcome.PLAYING or table.eliminated != view.table.eliminated:
                continue
            if table.round == view.table.round and table.active == seat:
                plan_turn(
                    scenario, game.state, memory, get_ready(scenario, game.state, memory, seat)
                )
                value = _prospects(scenario, game.state, memory)
                if value > most:
                    best, most = choice, value
    return best
