"""Assigning hits to enemies, by Target Priority."""

from zsim.kernel.agenda import pop, push
from zsim.kernel.choices import ask, offer
from zsim.kernel.layout import NONE, Frame, KindSet
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, outlined, overridable
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.limits import MAX_AMOUNT, MAX_DICE
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.scenario import Effect, Scenario
from zsim.rulesets.common.layout.state import Game, Task, View
from zsim.rulesets.common.layout.words import Trigger
from zsim.rulesets.common.play import hooks
from zsim.rulesets.common.play.dice import roll_dice
from zsim.rulesets.common.play.figures import take_off_board
from zsim.rulesets.common.play.heroes import gain_xp
from zsim.rulesets.common.play.triggers import announce

ANY_TARGET = 1
EVERY_TARGET = 2  # all will fall, so the order is no choice


@compiled
def plan_hits(game: Game, seat: int, zone: int, successes: int, hits: int, kinds: KindSet) -> Frame:
    """Plan to assign `successes`, each worth `hits` on one enemy, among `kinds`.

    The frame's target is added to each Toughness, and its stage may be set to ignore priority.
    """
    frame = push(game.state.agenda, Task.HITS, seat, zone, hits, successes)
    frame.members = kinds
    return frame


@overridable
def targets_in(scenario: Scenario, view: View, zone: int) -> KindSet:
    """The kinds at which the attack that is being rolled is aimed."""
    return view.field.sites[zone].kinds


@compiled
def roll_for_a_rule(scenario: Scenario, game: Game, effect: Effect, seat: int, zone: int) -> None:
    site = game.state.field.sites[zone]
    kinds = targets_in(scenario, game.state, zone) & effect.members
    if not kinds:
        return
    dice = effect.amount[game.state.table.danger]
    if effect.per_enemy:
        targets = 0
        for kind in kinds:
            targets += site.count[kind]
        dice = min(dice * targets, MAX_DICE)
    if seat != NONE:
        emit(game.log, Happened.ATTACKED, seat, zone, dice, 0)
    frame = plan_hits(game, seat, zone, roll_dice(game, dice, effect.accuracy), effect.hits, kinds)
    frame.stage = ANY_TARGET if effect.any_target else 0


@overridable
def special_attack(scenario: Scenario, game: Game, effect: Effect, seat: int, zone: int) -> None:
    """The attack of a rule or an object, to which no bonus applies."""
    roll_for_a_rule(scenario, game, effect, seat, zone)


@compiled
def eliminate_outright(game: Game, seat: int, zone: int, kinds: KindSet, count: int) -> None:
    """Eliminate enemies of the players' choice, whatever their Toughness."""
    if game.state.field.sites[zone].kinds & kinds:
        plan_hits(game, seat, zone, count, MAX_AMOUNT, kinds).stage = ANY_TARGET


@compiled
def victims_of(scenario: Scenario, view: View, frame: Frame) -> KindSet:
    """The kinds that the hits left can eliminate. A survivor shields all of a lower priority."""
    victims = view.field.sites[frame.zone].kinds & frame.members
    if victims and frame.stage < ANY_TARGET:
        victims &= scenario.enemies[min(victims)].peers
    for kind in victims:
        if hooks.successes_needed(scenario, frame, kind) > frame.amount:
            victims -= kind
    return victims


@inlined
def credit_kill(scenario: Scenario, game: Game, seat: int, zone: int, kind: int) -> None:
    game.state.table.kills[kind] += 1
    emit(game.log, Happened.KILLED, seat, zone, kind, 0)
    hooks.after_kill(scenario, game, seat, zone, kind)
    # Rules see the hero at the level at which the blow was struck, before its XP.
    announce(scenario, game, Trigger.ELIMINATED, seat, zone, kind)
    if seat != NONE:
        game.tally.heroes[seat].kills += 1
        gain_xp(scenario, game, seat, scenario.enemies[kind].xp)


@inlined
def _tally_removal(scenario: Scenario, game: Game, seat: int, zone: int, kind: int) -> None:
    """What a round's spawns are set against."""
    tally = game.tally
    tally.now.killed += 1
    tally.zones[zone].kills += 1
    if seat != NONE:
        tally.now.toughness_out += scenario.enemies[kind].toughness


@outlined
def remove_victim(scenario: Scenario, game: Game, frame: Frame, kind: int) -> None:
    frame.amount -= hooks.successes_needed(scenario, frame, kind)
    take_off_board(scenario, game.state, frame.zone, kind)
    _tally_removal(scenario, game, frame.seat, frame.zone, kind)
    credit_kill(scenario, game, frame.seat, frame.zone, kind)


@overridable
def eliminate(scenario: Scenario, game: Game, frame: Frame, kind: int) -> None:
    """Spend hits on one enemy."""
    remove_victim(scenario, game, frame, kind)


@outlined
def run_hits(scenario: Scenario, game: Game, frame: Frame) -> None:
    agenda = game.state.agenda
    depth = agenda.depth
    while agenda.depth == depth and not agenda.overflowed:
        victims = victims_of(scenario, game.state, frame)
        if not victims:
            pop(agenda)
        elif len(victims) == 1 or frame.stage == EVERY_TARGET:
            eliminate(scenario, game, frame, min(victims))
        else:
            ask(game.choices, Decision.VICTIM, frame.seat, frame.zone, NONE, frame.amount)
            for kind in victims:
                offer(game.choices, Verb.PICK, kind, 0)
            return
