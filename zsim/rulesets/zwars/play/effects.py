"""The effects of cards, one step at a time, so that any of them can wait for a choice."""

from zsim.kernel.agenda import pop, push, top
from zsim.kernel.chance import draw_card
from zsim.kernel.choices import ask, offer_if
from zsim.kernel.layout import NONE, Frame
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, outlined
from zsim.rulesets.zwars.layout.decisions import Decision, Verb
from zsim.rulesets.zwars.layout.limits import RESOURCES, SPACES, UPGRADES
from zsim.rulesets.zwars.layout.reports import Happened
from zsim.rulesets.zwars.layout.scenario import Effect, Scenario
from zsim.rulesets.zwars.layout.state import Game, Phase, Stream, Task
from zsim.rulesets.zwars.layout.words import Lasts, Op, Trigger, Who
from zsim.rulesets.zwars.play.cards import (
    change_hand,
    change_level,
    draw_power_card,
    earn_free_supers,
    retire,
)
from zsim.rulesets.zwars.play.resources import gain, hand_over, roll_alone
from zsim.rulesets.zwars.play.trades import seat_after


@compiled
def _plan_effect(scenario: Scenario, game: Game, owner: int, rival: int, effect: Effect) -> None:
    """For each seat that it concerns, in turn order from the owner."""
    for places in range(scenario.players - 1, -1, -1):
        seat = seat_after(scenario, owner, places)
        if effect.who == Who.SELF or effect.who == Who.RIVAL:
            is_concerned = seat == (owner if effect.who == Who.SELF else rival)
        else:
            is_concerned = seat != owner or effect.who == Who.EVERYONE
        if is_concerned:
            frame = push(game.state.agenda, Task.EFFECT, seat, NONE, effect.subject, effect.amount)
            frame.stage = effect.op
            frame.target = owner


@compiled
def _run_card(scenario: Scenario, game: Game, frame: Frame) -> None:
    owner, card = frame.seat, frame.subject
    spec = scenario.cards[card]
    index = spec.effects.start + frame.cursor
    if index == spec.effects.stop:
        pop(game.state.agenda)
        if card in scenario.expiring[Lasts.MOMENT]:
            retire(scenario, game, owner, card)
    elif scenario.effects[index].who == Who.RIVAL and frame.target == NONE:
        ask(game.choices, Decision.RIVAL, owner, NONE, card, 0)
        for places in range(1, scenario.players):
            offer_if(game.choices, True, Verb.SEAT, seat_after(scenario, owner, places), 0)
    else:
        if frame.cursor == 0 and card >= scenario.power_cards:
            game.tally.cards[card].used += spec.trigger != Trigger.AT_ONCE
        if frame.cursor == 0 and (spec.trigger != Trigger.AT_ONCE or game.state.round == 0):
            emit(game.log, Happened.RULE, owner, NONE, card, 0)
        frame.cursor += 1
        _plan_effect(scenario, game, owner, frame.target, scenario.effects[index])


@compiled
def _offer_resources(game: Game, frame: Frame) -> None:
    op, seat, choices = frame.stage, frame.seat, game.choices
    if op == Op.STEAL:
        ask(choices, Decision.STEAL, frame.target, NONE, seat, frame.amount)
    else:
        decision = Decision.LOSE if op == Op.LOSE else Decision.GAIN
        ask(choices, decision, seat, NONE, NONE, frame.amount)
    for resource in range(RESOURCES):
        is_there = op == Op.GAIN_ANY or game.state.seats[seat].resources[resource] > 0
        offer_if(choices, is_there, Verb.RESOURCE, resource, 0)


@compiled
def _offer_tokens(game: Game, frame: Frame) -> None:
    ask(game.choices, Decision.LOSE_TOKEN, frame.seat, NONE, NONE, frame.amount)
    for space in range(SPACES):
        is_there = game.state.seats[frame.seat].tracker[space] > 0
        offer_if(game.choices, is_there, Verb.SPACE, space, 0)


@compiled
def _downgrade(scenario: Scenario, game: Game, seat: int) -> None:
    """The order of losses: Armor, Speed, Weapon, and then a Z Token."""
    for upgrade in range(UPGRADES):
        if game.state.seats[seat].levels[upgrade] > 0:
            change_level(scenario, game, seat, upgrade, -1)
            return
    push(game.state.agenda, Task.EFFECT, seat, NONE, 0, 1).stage = Op.LOSE_TOKENS


@compiled
def _steal_card(game: Game, thief: int, victim: int) -> None:
    if game.secrets.hands[victim].size > 0:
        card = draw_card(game.chance, Stream.CARDS, game.secrets.hands[victim])
        change_hand(game, victim, card, -1)
        change_hand(game, thief, card, 1)
        emit(game.log, Happened.STOLE_CARD, thief, victim, card, 0)


@compiled
def _do_once(scenario: Scenario, game: Game, frame: Frame) -> None:
    """One of the `amount` of an effect that needs no choice."""
    state, op, seat, subject = game.state, frame.stage, frame.seat, frame.subject
    frame.amount -= 1
    if op == Op.ROLL:
        roll_alone(game, seat)
    elif op == Op.DRAW:
        draw_power_card(game, seat)
    elif op == Op.STEAL_CARDS:
        _steal_card(game, frame.target, seat)
    elif op == Op.DOWNGRADE:
        _downgrade(scenario, game, seat)
    elif op == Op.UPGRADE:
        if state.seats[seat].levels[subject] < scenario.upgrades[subject].limit:
            change_level(scenario, game, seat, subject, 1)
            earn_free_supers(scenario, game, seat)
    elif seat == state.active and state.phase != Phase.PLACING and state.round > 0:
        state.hunts += op == Op.HUNTS
        state.raids += op == Op.RAIDS


@compiled
def _run_effect(scenario: Scenario, game: Game, frame: Frame) -> None:
    op = frame.stage
    if frame.amount == 0:
        pop(game.state.agenda)
    elif op == Op.GAIN:
        gain(game, frame.seat, frame.subject, frame.amount)
        pop(game.state.agenda)
    elif op == Op.GAIN_ANY or op == Op.LOSE or op == Op.STEAL or op == Op.LOSE_TOKENS:
        if op == Op.LOSE_TOKENS:
            _offer_tokens(game, frame)
        else:
            _offer_resources(game, frame)
        if game.choices.count == 0:
            pop(game.state.agenda)
    else:
        _do_once(scenario, game, frame)


@outlined
def run_task(scenario: Scenario, game: Game) -> None:
    """Take the top of the agenda a step on: it finishes, plans more work, or offers options."""
    frame = top(game.state.agenda)
    if frame.task == Task.CARD:
        _run_card(scenario, game, frame)
    else:
        _run_effect(scenario, game, frame)


@compiled
def _lose_token(scenario: Scenario, game: Game, seat: int, space: int) -> None:
    state = game.state
    state.seats[seat].tracker[space] -= 1
    if scenario.lasting_token_loss and seat == state.active and state.round > 0:
        state.tokens -= 1
    emit(game.log, Happened.LOST_TOKEN, seat, NONE, space, 0)


@outlined
def answer_task(scenario: Scenario, game: Game, decision: int, subject: int) -> None:
    """Hand a choice to the task that asked for it, which is still on top of the agenda."""
    frame, seats = top(game.state.agenda), game.state.seats
    if decision == Decision.RIVAL:
        frame.target = subject
        return
    frame.amount -= 1
    if decision == Decision.GAIN:
        gain(game, frame.seat, subject, 1)
    elif decision == Decision.STEAL:
        hand_over(seats[frame.seat], seats[frame.target], subject, 1)
        emit(game.log, Happened.STOLE, frame.target, frame.seat, subject, 1)
    elif decision == Decision.LOSE:
        seats[frame.seat].resources[subject] -= 1
        emit(game.log, Happened.LOST, frame.seat, NONE, subject, 1)
    else:
        _lose_token(scenario, game, frame.seat, subject)
