"""The Devour attack.

A FEED frame is a HITS frame that stops at a full meal, and whose cursor counts those eaten.
"""

from enum import IntEnum

from zsim.kernel.agenda import pop, push
from zsim.kernel.choices import ask, offer
from zsim.kernel.layout import NONE, Frame
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, outlined, overridable
from zsim.kernel.native.records import Set64
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.limits import MAX_DICE
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.scenario import RuleSet
from zsim.rulesets.common.layout.state import Task
from zsim.rulesets.common.layout.words import EXACTLY_HUNGER, Stat, Trigger
from zsim.rulesets.common.play.heroes import gain_xp
from zsim.rulesets.common.play.hits import ANY_TARGET, eliminate, victims_of
from zsim.rulesets.common.play.stats import stat
from zsim.rulesets.common.play.triggers import announce_all
from zsim.rulesets.hero.play.bystanders import claim
from zsim.rulesets.hero.play.combat import SWUNG, swing
from zsim.rulesets.hero.play.stats import face_needed
from zsim.rulesets.zombie.layout.scenario import Scenario
from zsim.rulesets.zombie.layout.state import Game, View
from zsim.rulesets.zombie.play.hunger import change_hunger, sate


class _Stage(IntEnum):
    PLANNED = 0
    EATING = 1


@overridable
def bystanders_in(view: View, zone: int) -> Set64:
    """Those whom a Devour attack could reach."""
    found = Set64()
    for index in view.table.standing:
        if view.table.bystanders[index].zone == zone:
            found += index
    return found


@inlined
def has_food(view: View, zone: int) -> bool:
    return zone in view.field.occupied or bool(bystanders_in(view, zone))


@compiled
def devour_dice(scenario: Scenario, view: View, seat: int, zone: int) -> int:
    """The dice of a Devour, before Hunger."""
    more = stat(scenario, view, seat, Stat.DEVOUR_DICE, zone)
    return max(scenario.settings.devour_dice + more, 0)


@compiled
def devour_accuracy(scenario: Scenario, view: View, seat: int, zone: int) -> int:
    return face_needed(scenario, view, seat, zone, scenario.settings.devour_accuracy)


@outlined
def devour(scenario: Scenario, game: Game, seat: int, dice: int, hits: int) -> None:
    """With 0 `dice` it rolls the usual ones. Each success scores `hits`."""
    view, rules = game.state, RuleSet()
    hero, turn = view.table.heroes[seat], view.table.turn
    zone = hero.zone
    turn.devouring, turn.keeps_hunger, turn.ones = True, False, 0
    if seat == view.table.active:
        turn.poised = False
    if dice == 0:
        dice = min(devour_dice(scenario, view, seat, zone) + hero.hunger, MAX_DICE)
        rules = scenario.modifying[Stat.DEVOUR_DICE]
    emit(game.log, Happened.DEVOURING, seat, zone, dice, 0)
    needed = devour_accuracy(scenario, view, seat, zone)
    frame = swing(scenario, game, seat, zone, dice, needed, rules)
    frame.task, frame.cursor = Task.FEED, 0
    frame.amount = min(frame.amount * (hero.hunger if hits == EXACTLY_HUNGER else hits), MAX_DICE)


@compiled
def plan_free_devour(game: Game, seat: int, dice: int, hits: int) -> None:
    """A rule's Devour. The frame's amount is its dice, and its subject their hits."""
    push(game.state.agenda, Task.FREE_DEVOUR, seat, NONE, hits, dice)


@outlined
def run_free_devour(scenario: Scenario, game: Game, frame: Frame) -> None:
    """It may interrupt another attack, of which the frame keeps what the turn knew."""
    table, turn = game.state.table, game.state.table.turn
    if frame.stage == _Stage.EATING:
        turn.devouring, turn.keeps_hunger = frame.cursor == 1, frame.target == 1
        turn.ones = frame.amount
        pop(game.state.agenda)
    elif frame.seat in table.on_board and has_food(game.state, table.heroes[frame.seat].zone):
        dice = frame.amount
        frame.stage = _Stage.EATING
        frame.cursor, frame.target, frame.amount = turn.devouring, turn.keeps_hunger, turn.ones
        devour(scenario, game, frame.seat, dice, frame.subject)
    else:
        pop(game.state.agenda)


@compiled
def is_a_rules_kill(view: View) -> bool:
    """Whether the hits being assigned are a rule's, whatever attack has set that rule off."""
    frames, top = view.agenda.frames, view.agenda.depth - 1
    for depth in range(top, 0, -1):
        if frames[depth].task in (Task.FEED, Task.FREE_DEVOUR):
            return False
        if frames[depth].task == Task.HITS:
            return frames[depth].cursor != SWUNG
    return False


@inlined
def _bystander_toughness(scenario: Scenario, frame: Frame) -> int:
    return max(scenario.settings.bystanders_toughness + frame.target, 1)


@compiled
def _bystanders_in_reach(scenario: Scenario, view: View, frame: Frame) -> Set64:
    """They come last in Target Priority."""
    is_shielded = scenario.settings.meals_shielded and frame.zone in view.field.occupied
    is_too_tough = frame.amount < _bystander_toughness(scenario, frame)
    if is_too_tough or (is_shielded and frame.stage != ANY_TARGET):
        return Set64()
    return bystanders_in(view, frame.zone)


@compiled
def _digest(scenario: Scenario, game: Game, frame: Frame) -> None:
    table, seat, zone, kinds = game.state.table, frame.seat, frame.zone, frame.members
    has_eaten = frame.cursor > 0
    pop(game.state.agenda)
    if not has_eaten:
        announce_all(scenario, game, Trigger.MISSED, seat, zone, kinds)
    table.turn.devouring = False
    if seat in table.on_board:
        if has_eaten and not table.turn.keeps_hunger:
            sate(scenario, game, seat)
        else:
            change_hunger(scenario, game, seat, table.turn.ones)


@outlined
def run_feeding(scenario: Scenario, game: Game, frame: Frame) -> None:
    """By default a Bystander is eaten first."""
    view, choices = game.state, game.choices
    ask(choices, Decision.MEAL, frame.seat, frame.zone, NONE, frame.amount)
    if frame.cursor < scenario.settings.meals_targets and frame.seat in view.table.on_board:
        for index in _bystanders_in_reach(scenario, view, frame):
            offer(choices, Verb.BYSTANDER, index, 0)
        for kind in victims_of(scenario, view, frame):
            offer(choices, Verb.PICK, kind, 0)
    if choices.count == 0:
        _digest(scenario, game, frame)


@compiled
def eat_bystander(scenario: Scenario, game: Game, seat: int, index: int) -> None:
    table, bystander = game.state.table, game.state.table.bystanders[index]
    table.heroes[seat].devoured += 1
    table.devoured_cards += bystander.card
    game.tally.now.devoured += 1
    emit(game.log, Happened.DEVOURED, seat, bystander.zone, bystander.card, 0)
    claim(scenario, game, seat, index, Trigger.DEVOURED)
    gain_xp(scenario, game, seat, scenario.settings.bystanders_xp)


@outlined
def eat(scenario: Scenario, game: Game, frame: Frame, verb: int, victim: int) -> None:
    frame.cursor += 1
    if verb == Verb.PICK:
        eliminate(scenario, game, frame, victim)
    else:
        frame.amount -= _bystander_toughness(scenario, frame)
        eat_bystander(scenario, game, frame.seat, victim)
