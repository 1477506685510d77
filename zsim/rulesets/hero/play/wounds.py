"""Sharing out the Wounds of an enemy attack, and each Wound's chances to be prevented."""

from enum import IntEnum

from zsim.kernel.agenda import pop, push
from zsim.kernel.choices import ask, offer
from zsim.kernel.layout import NONE, Agenda, Frame
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, outlined
from zsim.kernel.native.records import Set64
from zsim.rulesets.hero.layout.decisions import Decision, Verb
from zsim.rulesets.hero.layout.limits import COMBAT_BYSTANDER_SAVE
from zsim.rulesets.hero.layout.reports import Happened
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import Game, SeatSet, Task, View
from zsim.rulesets.hero.layout.words import OBJECTIVE_BYSTANDER, Op, Trigger
from zsim.rulesets.hero.play.bystanders import devour, sacrifice
from zsim.rulesets.hero.play.conditions import heroes_in
from zsim.rulesets.hero.play.dice import roll_dice
from zsim.rulesets.hero.play.heroes import lose_health
from zsim.rulesets.hero.play.presence import hunted_bystanders, hunted_heroes
from zsim.rulesets.hero.play.triggers import announce


class _Stage(IntEnum):
    COMING = 0
    THREATENING = 1
    SETTLED = 2


@compiled
def plan_wounds(game: Game, seat: int, count: int) -> None:
    """Wound one hero. The frame's amount counts the Wounds to come, this one included."""
    if count > 0:
        push(game.state.agenda, Task.WOUND, seat, NONE, NONE, count)


@compiled
def _nearest_wound(agenda: Agenda) -> Frame:
    """The Wound that the rule on top of the agenda answers, or else the bottom frame."""
    depth = agenda.depth - 1
    while depth > 0 and agenda.frames[depth].task != Task.WOUND:
        depth -= 1
    return agenda.frames[depth]


@compiled
def wound_is_threatening(game: Game) -> bool:
    frame = _nearest_wound(game.state.agenda)
    return frame.task == Task.WOUND and frame.stage == _Stage.THREATENING


@compiled
def prevent_wound(game: Game) -> None:
    if wound_is_threatening(game):
        frame = _nearest_wound(game.state.agenda)
        frame.stage = _Stage.SETTLED
        emit(game.log, Happened.WOUND_PREVENTED, frame.seat, NONE, NONE, 0)


@outlined
def settle_wound(scenario: Scenario, game: Game, frame: Frame, sacrifices: bool) -> None:
    frame.stage = _Stage.SETTLED
    if sacrifices:
        sacrifice(scenario, game, frame.seat)
    else:
        lose_health(game, frame.seat)


@compiled
def _objectives_are_vital(scenario: Scenario) -> bool:
    """Whether a rule loses the game when an Objective Bystander is devoured."""
    losses = 0
    for index in scenario.listeners[Trigger.DEVOURED] & scenario.table_rules:
        rule = scenario.rules[index]
        for effect in range(rule.effects.start, rule.effects.stop):
            losses += OBJECTIVE_BYSTANDER in rule.filter and scenario.effects[effect].op == Op.LOSE
    return losses > 0


@outlined
def run_wound(scenario: Scenario, game: Game, frame: Frame) -> None:
    """Rules may prevent a Wound; then a Bystander may be given up, by default only to survive."""
    seat = frame.seat
    hero = game.state.table.heroes[seat]
    if frame.stage == _Stage.SETTLED:
        frame.amount -= 1
        frame.stage = _Stage.COMING
    if frame.amount == 0 or hero.zone == NONE:
        pop(game.state.agenda)
    elif frame.stage == _Stage.COMING:
        frame.stage = _Stage.THREATENING
        announce(scenario, game, Trigger.WOUND, seat, hero.zone, 0)
    elif hero.bystander == NONE:
        settle_wound(scenario, game, frame, False)
    else:
        ask(game.choices, Decision.SACRIFICE, seat, hero.zone, NONE, 0)
        saves = hero.health == 1 and not (hero.holds_objective and _objectives_are_vital(scenario))
        offer(game.choices, Verb.ACCEPT if saves else Verb.DECLINE, 0, 0)
        offer(game.choices, Verb.DECLINE if saves else Verb.ACCEPT, 0, 0)


@compiled
def plan_enemy_attack(game: Game, zone: int, wounds: int) -> None:
    """The frame's subject counts the heroes eliminated before it, and its members are the
    Bystanders that have been assigned a Wound."""
    emit(game.log, Happened.ENEMIES_ATTACKED, NONE, zone, NONE, wounds)
    fallen = len(game.state.table.eliminated)
    push(game.state.agenda, Task.SHARE_WOUNDS, NONE, zone, fallen, wounds)


@compiled
def _default_victim(view: View, heroes: SeatSet, bystanders: Set64) -> tuple[int, int]:
    """The healthiest hero; a Bystander who is no Objective only if the Wound would eliminate."""
    table = view.table
    seat, most = NONE, 0
    for other in heroes:
        hero = table.heroes[other]
        can_sacrifice = hero.bystander != NONE and not hero.holds_objective
        if 2 * hero.health + can_sacrifice > most:
            seat, most = other, 2 * hero.health + can_sacrifice
    if seat == NONE or table.heroes[seat].health == 1:
        for index in bystanders:
            if not table.bystanders[index].objective:
                return Verb.BYSTANDER, index
    return (Verb.PICK, seat) if seat != NONE else (Verb.BYSTANDER, min(bystanders))


@outlined
def run_enemy_attack(scenario: Scenario, game: Game, frame: Frame) -> None:
    view, choices = game.state, game.choices
    # All the Wounds may go on one hero, so one who falls soaks up the rest.
    if frame.amount == 0 or len(view.table.eliminated) > frame.subject:
        pop(view.agenda)
        return
    heroes = heroes_in(view, frame.zone) & hunted_heroes(scenario, view)
    bystanders = hunted_bystanders(view, frame.zone)
    if heroes:
        bystanders -= frame.members
    elif not bystanders:
        pop(view.agenda)
        return
    ask(choices, Decision.WOUND, NONE, frame.zone, NONE, frame.amount)
    verb, victim = _default_victim(view, heroes, bystanders)
    offer(choices, verb, victim, 0)
    for seat in heroes - victim if verb == Verb.PICK else heroes:
        offer(choices, Verb.PICK, seat, 0)
    for index in bystanders - victim if verb == Verb.BYSTANDER else bystanders:
        offer(choices, Verb.BYSTANDER, index, 0)


@outlined
def assign_wound(scenario: Scenario, game: Game, frame: Frame, verb: int, victim: int) -> None:
    frame.amount -= 1
    if verb == Verb.PICK:
        plan_wounds(game, victim, 1)
        return
    frame.members += victim
    fights_back = scenario.bystanders[game.state.table.bystanders[victim].card].combat
    if not fights_back or roll_dice(game, 1, COMBAT_BYSTANDER_SAVE) == 0:
        devour(scenario, game, victim)
