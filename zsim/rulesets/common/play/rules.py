"""The course of one rule: the offer, the cost, the limit, the roll, and then its effects."""

from enum import IntEnum

from zsim.kernel.agenda import pop, push
from zsim.kernel.choices import ask, offer
from zsim.kernel.layout import NONE, Frame
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, outlined
from zsim.kernel.native.records import Set64
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.scenario import Rule, RuleSet, Scenario
from zsim.rulesets.common.layout.state import Game, Task
from zsim.rulesets.common.layout.words import Limit, Op, Outcome, Pick, Trigger
from zsim.rulesets.common.play import hooks
from zsim.rulesets.common.play.bookkeeping import note_fired
from zsim.rulesets.common.play.dice import roll_dice, roll_face
from zsim.rulesets.common.play.effects import apply_effect
from zsim.rulesets.common.play.heroes import lose_health
from zsim.rulesets.common.play.options import offer_rule
from zsim.rulesets.common.play.stats import can_afford
from zsim.rulesets.common.play.wounds import wound_is_threatening


class _Stage(IntEnum):
    HEARD = 0
    APPLYING = 1


@compiled
def _pay(scenario: Scenario, game: Game, rule: Rule, seat: int) -> None:
    """Wounds taken as a cost cannot be prevented."""
    hooks.pay(scenario, game, rule, seat)
    for _ in range(rule.cost_wounds):
        lose_health(scenario, game, seat)


@compiled
def _use_up(scenario: Scenario, game: Game, rule: Rule, index: int, seat: int) -> None:
    """The rules of a card that have the same limit share it: once a turn is once for the card.

    A hero's own rule is limited for that hero, and any other for the whole table.
    """
    table = game.state.table
    if rule.limit != Limit.NONE:
        spent = RuleSet()
        for other in range(rule.siblings.start, rule.siblings.stop):
            spent += other
        spent &= scenario.limited[rule.limit]
        if seat != NONE and index in table.heroes[seat].rules:
            table.heroes[seat].spent |= spent
        else:
            table.spent |= spent
    if rule.token != NONE and table.token_uses[rule.token] not in (0, NONE):
        table.token_uses[rule.token] -= 1


@outlined
def begin_rule(scenario: Scenario, game: Game, frame: Frame, target: int) -> None:
    """Commit to the rule in `frame`. Its cursor is the next effect, and its members the face."""
    index, seat = frame.subject, frame.seat
    rule = scenario.rules[index]
    frame.stage = _Stage.APPLYING
    frame.target = target
    frame.cursor = rule.effects.start
    emit(game.log, Happened.RULE, seat, target, index, 0)
    _use_up(scenario, game, rule, index, seat)
    if seat in game.state.table.on_board:
        _pay(scenario, game, rule, seat)
    if rule.faces:
        frame.members = rule.faces & Set64() + roll_face(game)
    is_unlucky = bool(rule.faces) and not frame.members
    if is_unlucky or (rule.roll > 0 and roll_dice(game, 1, rule.roll) == 0):
        frame.cursor = rule.effects.stop
    else:
        note_fired(scenario, game, index)


@compiled
def use_rule(scenario: Scenario, game: Game, index: int, seat: int, target: int) -> None:
    """The active hero uses a rule."""
    zone = game.state.table.heroes[seat].zone
    begin_rule(scenario, game, push(game.state.agenda, Task.RULE, seat, zone, index, 0), target)


@compiled
def _is_still_wanted(scenario: Scenario, game: Game, index: int, seat: int) -> bool:
    """Whether a rule that heard an event can apply, now that the rules before it have."""
    table, rule = game.state.table, scenario.rules[index]
    fresh = table.rules - table.spent
    if seat in table.on_board:
        fresh |= table.heroes[seat].rules - table.heroes[seat].spent
    is_unheld = rule.trigger in (Trigger.DRAWN, Trigger.DROPPED)
    if index not in fresh and (not is_unheld or index in table.spent):
        return False
    for effect in range(rule.effects.start, rule.effects.stop):
        if scenario.effects[effect].op == Op.PREVENT_WOUND and not wound_is_threatening(game):
            return False
    return can_afford(scenario, game.state, rule, seat)


@compiled
def _ask_about(scenario: Scenario, game: Game, frame: Frame) -> None:
    """Targets are picked from the hero's zone. By default an optional rule is used."""
    choices, seat, zone = game.choices, frame.seat, frame.zone
    ask(choices, Decision.RULE, seat, zone, frame.subject, 0)
    origin = game.state.table.heroes[seat].zone if seat != NONE else zone
    offer_rule(scenario, game, frame.subject, seat, origin)
    if scenario.rules[frame.subject].optional or choices.count == 0:
        offer(choices, Verb.DECLINE, 0, 0)


@outlined
def run_rule(scenario: Scenario, game: Game, frame: Frame) -> None:
    agenda, rule = game.state.agenda, scenario.rules[frame.subject]
    depth, table = agenda.depth, game.state.table
    if frame.stage == _Stage.HEARD:
        if not _is_still_wanted(scenario, game, frame.subject, frame.seat):
            pop(agenda)
            return
        if rule.optional or rule.pick != Pick.NOTHING:
            _ask_about(scenario, game, frame)
            return
        begin_rule(scenario, game, frame, NONE)
    while agenda.depth == depth and not agenda.overflowed and table.outcome == Outcome.PLAYING:
        if frame.cursor == rule.effects.stop:
            pop(agenda)
        else:
            effect = scenario.effects[frame.cursor]
            frame.cursor += 1
            if not effect.faces or effect.faces & frame.members:
                apply_effect(scenario, game, effect, frame)
