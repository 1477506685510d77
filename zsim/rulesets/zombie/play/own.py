"""What Zombie Mode supplies in place of Hero Mode's rules."""

from zsim.kernel.layout import Frame
from zsim.kernel.native.functions import inlined
from zsim.rulesets.common.layout.decisions import Decision
from zsim.rulesets.common.layout.state import Task
from zsim.rulesets.common.play import hooks
from zsim.rulesets.hero.play import (
    bystander_moves,
    combat,
    options,
    presence,
    rounds,
    stats,
    tasks,
    traits,
    wounds,
)
from zsim.rulesets.hero.play.bystanders import after_sacrifice, devour_a_stranded_bystander
from zsim.rulesets.zombie.layout.scenario import Scenario
from zsim.rulesets.zombie.layout.state import Game
from zsim.rulesets.zombie.play import actions, bystanders, devouring, hunger, rows, words


@inlined
def run_task(scenario: Scenario, game: Game, frame: Frame) -> None:
    if frame.task == Task.FEED:
        devouring.run_feeding(scenario, game, frame)
    elif frame.task == Task.FREE_DEVOUR:
        devouring.run_free_devour(scenario, game, frame)
    else:
        tasks.run_task(scenario, game, frame)


@inlined
def answer(
    scenario: Scenario, game: Game, frame: Frame, verb: int, subject: int, detail: int
) -> None:
    if game.choices.decision == Decision.MEAL:
        devouring.eat(scenario, game, frame, verb, subject)
    else:
        tasks.answer(scenario, game, frame, verb, subject, detail)


HOOKS = {
    hooks.seat_hero: hunger.seat_hero,
    rounds.refresh: hunger.grow_hungry,
    combat.count_ones: hunger.count_ones,
    hooks.wounds_at_turn_end: hunger.wounds_at_turn_end,
    wounds.take_wound: hunger.take_wound,
    stats.power_cost: hunger.no_power_cost,
    hooks.can_pay: hunger.can_pay,
    hooks.pay: hunger.pay,
    hooks.offer_actions: actions.offer_actions,
    options.offer_attacks: actions.offer_attacks,
    options.may_power_up: actions.may_power_up,
    options.offer_rescues: actions.offer_no_rescues,
    hooks.act: actions.act,
    hooks.enter: actions.enter,
    traits.trait_slots: actions.trait_slots,
    presence.is_hunted: bystanders.is_hunted,
    devour_a_stranded_bystander: bystanders.spare_the_stranded,
    bystander_moves.usual_steps: bystanders.usual_steps,
    bystander_moves.ways_of: bystanders.ways_of,
    bystander_moves.end_activation: bystanders.end_activation,
    after_sacrifice: bystanders.after_sacrifice,
    hooks.passes: words.passes,
    hooks.is_hopeless: words.is_hopeless,
    hooks.affect_hero: words.affect_hero,
    hooks.apply_effect: words.apply_effect,
    hooks.run_task: run_task,
    hooks.answer: answer,
    hooks.clear_tally: rows.clear_tally,
    hooks.write_rows: rows.write_rows,
}
