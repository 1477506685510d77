"""Plays like a practised table: eats in time, cuts off Bystanders and shares out the kills."""

from zsim.policy.common import supply
from zsim.policy.zombie import (
    Choices,
    Mind,
    Scenario,
    Step,
    View,
    ZoneSet,
    compiled,
    copy,
    inlined,
    viewer,
)

from ...hero.veteran import bounds, chores, decisions, harm, reactions, stock, trouble, turn, walks
from ...hero.veteran import danger as marvel_danger
from ...hero.veteran import fights as marvel_fights
from ...hero.veteran import skills as marvel_skills
from ...hero.veteran import team as marvel_team
from ...hero.veteran.decisions import interrupt, steer
from . import bystanders, danger, fights, hunger, shortcuts, skills, team
from .memory import Memory
from .weights import WEIGHTS, Weights

__all__ = ["WEIGHTS", "Memory", "Weights", "advise", "choose", "interrupt", "steer"]

recall = viewer(Memory)
read_weights = viewer(Weights)


@compiled
def _take_own_stock(scenario: Scenario, view: View, memory: Memory, targets: ZoneSet) -> ZoneSet:
    kit = memory.notes.kit
    kit.volley_harm = memory.notes.volley_chance * harm.hurt(memory.weights, 1, kit.spare)
    hunger.weigh_hunger(scenario, view, memory)
    return bystanders.cut_off(scenario, view, memory, targets)


@inlined
def _more_haste(memory: Memory) -> float:
    return memory.notes.kit.chase


supply(
    {
        stock.take_own_stock: _take_own_stock,
        stock.more_haste: _more_haste,
        walks.lure: hunger.lure,
        marvel_skills.price_of: hunger.price_of,
        trouble.track_worth: hunger.track_worth,
        marvel_team.impatience: hunger.impatience,
        chores.has_hands_free: hunger.has_hands_free,
        chores.power_wanted: hunger.power_wanted,
        decisions.usual_dice: fights.usual_dice,
        turn.targets_from: fights.targets_from,
        marvel_fights.foresee: fights.foresee,
        marvel_fights.choose_tactics: fights.choose_tactics,
        turn.fine_tune_attack: fights.fine_tune_attack,
        marvel_team.squad_size: team.squad_size,
        turn.hoped_for: shortcuts.hoped_for,
        walks.longest_detour: shortcuts.longest_detour,
        decisions.on_arrival: shortcuts.on_arrival,
        decisions.without_thought: shortcuts.without_thought,
        decisions.searches_once: shortcuts.searches_once,
        bounds.takes_a_roll: shortcuts.takes_a_roll,
        chores.at_stake: bystanders.at_stake,
        chores.pickings: hunger.pickings,
        marvel_team.urgency: bystanders.urgency,
        chores.can_claim_in: bystanders.can_claim_in,
        chores.rescue_worth: bystanders.meal_worth,
        marvel_danger.add_other_threats: danger.add_other_threats,
        marvel_danger.study_the_deck: danger.study_the_deck,
        harm.own_harm: danger.own_harm,
        marvel_danger.has_a_spare_card: bystanders.has_a_spare_card,
        reactions.react_otherwise: bystanders.react,
        marvel_skills.own_worth: skills.own_worth,
    }
)


@inlined
def advise(
    scenario: Scenario, view: View, choices: Choices, mind: Mind, memory: Memory, step: Step
) -> int:
    if not memory.has_begun:
        copy(memory.weights, read_weights(mind.weights))
        danger.find_volleys(scenario, memory.outlook)
        memory.backlash = danger.backlash(scenario, view)
    return decisions.decide(scenario, view, choices, mind, memory, step)  # type: ignore[arg-type]


@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    return advise(scenario, view, choices, mind, recall(mind.memory), step)
