"""The actions that every game has."""

from zsim.kernel.chance import draw_member
from zsim.kernel.layout import NONE
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, outlined, overridable, rare
from zsim.kernel.native.records import Set64
from zsim.rulesets.common.layout.decisions import Verb
from zsim.rulesets.common.layout.limits import MAX_AMOUNT
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Game, Stream
from zsim.rulesets.common.layout.words import Stat, Trigger
from zsim.rulesets.common.play import hooks
from zsim.rulesets.common.play.bookkeeping import note_standing, note_used
from zsim.rulesets.common.play.concerns import moves_differently
from zsim.rulesets.common.play.heroes import gain_xp
from zsim.rulesets.common.play.rules import use_rule
from zsim.rulesets.common.play.stats import leaving_cost, move_cost, opening_cost, spend_stat, stat
from zsim.rulesets.common.play.tokens import move_token
from zsim.rulesets.common.play.triggers import announce


@rare
def _begin_changed_move(scenario: Scenario, game: Game, seat: int) -> None:
    """The part of a Move that only skills and boosts bring about."""
    view, modifying = game.state, scenario.modifying
    zone, turn = view.table.heroes[seat].zone, view.table.turn
    rules = modifying[Stat.MOVE_COST] | modifying[Stat.STRIDE]
    if zone in view.field.occupied:
        rules |= modifying[Stat.SLIPPERY]
        spend_stat(scenario, game, seat, Stat.SLIPPERY, zone)
    if stat(scenario, view, seat, Stat.FREE_MOVES, zone) > turn.free_moves:
        turn.free_moves += 1
        rules |= modifying[Stat.FREE_MOVES]
    note_standing(scenario, game, rules, seat, zone)
    turn.stride = min(max(stat(scenario, view, seat, Stat.STRIDE, zone), 0), MAX_AMOUNT)
    spend_stat(scenario, game, seat, Stat.STRIDE, zone)


@compiled
def _move(scenario: Scenario, game: Game, seat: int, to: int) -> None:
    """A Move, or a further zone of one. Entering enemies ends it."""
    view = game.state
    cost = move_cost(scenario, view, seat)
    if view.table.turn.stride > 0:
        view.table.turn.stride -= 1
    else:
        game.tally.actions += 1
        if moves_differently(view, seat):
            _begin_changed_move(scenario, game, seat)
    view.table.heroes[seat].actions -= cost
    emit(game.log, Happened.MOVED, seat, to, NONE, cost)
    hooks.enter(scenario, game, seat, to)


@outlined
def _carry(scenario: Scenario, game: Game, seat: int, to: int, token: int) -> None:
    hero = game.state.table.heroes[seat]
    cost = 1 + leaving_cost(scenario, game.state, seat, hero.zone)
    hero.actions -= cost
    emit(game.log, Happened.MOVED, seat, to, NONE, cost)
    move_token(game, token, to)
    note_used(game, scenario.tokens[token].card)
    hooks.enter(scenario, game, seat, to)


@compiled
def turn_over(scenario: Scenario, game: Game, index: int, known: Set64) -> int:
    """A hidden objective turns out to be any of the hidden ones that are not yet `known`."""
    if index not in scenario.hidden_objectives:
        return index
    return draw_member(game.chance, Stream.OBJECTIVES, scenario.hidden_objectives - known)


@overridable
def pick_up(scenario: Scenario, game: Game, seat: int, index: int) -> int:
    """Which objective a hero finds that they have taken."""
    return turn_over(scenario, game, index, game.state.table.taken)


@outlined
def _take(scenario: Scenario, game: Game, seat: int, index: int) -> None:
    table = game.state.table
    zone = table.heroes[seat].zone
    table.objectives -= index
    index = pick_up(scenario, game, seat, index)
    table.taken += index
    table.news = True
    emit(game.log, Happened.TOOK, seat, zone, index, 0)
    gain_xp(scenario, game, seat, scenario.objectives[index].xp)
    announce(scenario, game, Trigger.TAKEN, seat, zone, scenario.objectives[index].colour)


@compiled
def pay_for_a_door(scenario: Scenario, game: Game, seat: int) -> None:
    table = game.state.table
    hero = table.heroes[seat]
    if opening_cost(scenario, game.state, seat) == 0:
        table.turn.free_doors += 1
        note_standing(scenario, game, scenario.modifying[Stat.FREE_DOORS], seat, hero.zone)
    else:
        hero.actions -= 1


@outlined
def act(scenario: Scenario, game: Game, seat: int, verb: int, subject: int, detail: int) -> None:
    """An action counts once whatever it costs; a rule counts only if it costs an action."""
    if verb == Verb.MOVE:
        _move(scenario, game, seat, subject)
        return
    game.state.table.turn.stride = 0
    game.tally.actions += verb != Verb.USE or scenario.rules[subject].cost_actions > 0
    if verb == Verb.USE:
        use_rule(scenario, game, subject, seat, detail)
    elif verb == Verb.CARRY:
        _carry(scenario, game, seat, subject, detail)
    elif verb == Verb.TAKE:
        game.state.table.heroes[seat].actions -= 1
        _take(scenario, game, seat, subject)
    else:
        hooks.act(scenario, game, seat, verb, subject, detail)
