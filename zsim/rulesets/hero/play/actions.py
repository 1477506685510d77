"""Carrying out the action that the active hero has chosen."""

from zsim.kernel.chance import draw_member
from zsim.kernel.layout import NONE, GateSet
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, outlined
from zsim.rulesets.hero.layout.decisions import Verb
from zsim.rulesets.hero.layout.limits import MAX_AMOUNT, MAX_POWER, POWER_PER_POWER_UP
from zsim.rulesets.hero.layout.reports import Happened
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import Game, Stream
from zsim.rulesets.hero.layout.words import Stat, Trigger
from zsim.rulesets.hero.play.bookkeeping import note_standing, note_used
from zsim.rulesets.hero.play.buildings import open_gates
from zsim.rulesets.hero.play.bystanders import rescue
from zsim.rulesets.hero.play.combat import attack
from zsim.rulesets.hero.play.concerns import moves_differently
from zsim.rulesets.hero.play.heroes import gain_xp
from zsim.rulesets.hero.play.rules import use_rule
from zsim.rulesets.hero.play.stats import attack_cost, leaving_cost, move_cost, opening_cost, stat
from zsim.rulesets.hero.play.traits import plan_trait_draws
from zsim.rulesets.hero.play.travel import enter, move_elevator, move_token
from zsim.rulesets.hero.play.triggers import announce


@outlined
def _begin_changed_move(scenario: Scenario, game: Game, seat: int) -> None:
    """The part of a Move that only skills and boosts bring about."""
    view, modifying = game.state, scenario.modifying
    zone, turn = view.table.heroes[seat].zone, view.table.turn
    rules = modifying[Stat.MOVE_COST] | modifying[Stat.STRIDE]
    if zone in view.field.occupied:
        rules |= modifying[Stat.SLIPPERY]
    if stat(scenario, view, seat, Stat.FREE_MOVES, zone) > turn.free_moves:
        turn.free_moves += 1
        rules |= modifying[Stat.FREE_MOVES]
    note_standing(scenario, game, rules, seat, zone)
    turn.stride = min(max(stat(scenario, view, seat, Stat.STRIDE, zone), 0), MAX_AMOUNT)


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
    enter(scenario, game, seat, to)


@outlined
def _carry(scenario: Scenario, game: Game, seat: int, to: int, token: int) -> None:
    hero = game.state.table.heroes[seat]
    cost = 1 + leaving_cost(scenario, game.state, seat, hero.zone)
    hero.actions -= cost
    emit(game.log, Happened.MOVED, seat, to, NONE, cost)
    move_token(game, token, to)
    note_used(game, scenario.tokens[token].card)
    enter(scenario, game, seat, to)


@outlined
def _open(scenario: Scenario, game: Game, seat: int, gate: int) -> None:
    table = game.state.table
    hero = table.heroes[seat]
    if opening_cost(scenario, game.state, seat) == 0:
        table.turn.free_doors += 1
        note_standing(scenario, game, scenario.modifying[Stat.FREE_DOORS], seat, hero.zone)
    else:
        hero.actions -= 1
    open_gates(scenario, game, GateSet() + gate, seat)


@outlined
def _attack(scenario: Scenario, game: Game, seat: int, zone: int, power: int) -> None:
    table = game.state.table
    if attack_cost(scenario, game.state, seat, zone) == 0:
        table.turn.free_attacks += 1
        note_standing(scenario, game, scenario.modifying[Stat.FREE_ATTACKS], seat, zone)
    else:
        table.heroes[seat].actions -= 1
    attack(scenario, game, seat, zone, power)


@compiled
def _power_up(scenario: Scenario, game: Game, seat: int) -> None:
    hero = game.state.table.heroes[seat]
    gain = POWER_PER_POWER_UP + stat(scenario, game.state, seat, Stat.POWER_UP, hero.zone)
    note_standing(scenario, game, scenario.modifying[Stat.POWER_UP], seat, hero.zone)
    hero.power = min(hero.power + max(gain, 0), MAX_POWER)
    emit(game.log, Happened.POWER, seat, NONE, 1, hero.power)


@compiled
def _take(scenario: Scenario, game: Game, seat: int, index: int) -> None:
    """A hidden objective turns out to be any of the hidden ones that are left."""
    table = game.state.table
    zone = table.heroes[seat].zone
    table.objectives -= index
    if index in scenario.hidden_objectives:
        unknown = scenario.hidden_objectives - table.taken
        index = draw_member(game.chance, Stream.OBJECTIVES, unknown)
    table.taken += index
    table.news = True
    emit(game.log, Happened.TOOK, seat, zone, index, 0)
    gain_xp(scenario, game, seat, scenario.objectives[index].xp)
    announce(scenario, game, Trigger.TAKEN, seat, zone, scenario.objectives[index].colour)


@outlined
def _take_plain_action(scenario: Scenario, game: Game, seat: int, verb: int, subject: int) -> None:
    game.state.table.heroes[seat].actions -= 1
    if verb == Verb.POWER_UP:
        _power_up(scenario, game, seat)
    elif verb == Verb.GAIN_TRAIT:
        game.state.table.turn.gained_trait = True
        plan_trait_draws(game, seat, 1)
    elif verb == Verb.RESCUE:
        rescue(scenario, game, seat, subject)
    else:
        _take(scenario, game, seat, subject)


@outlined
def act(scenario: Scenario, game: Game, seat: int, verb: int, subject: int, detail: int) -> None:
    """An action counts once whatever it costs; a rule counts only if it costs an action."""
    if verb == Verb.MOVE:
        _move(scenario, game, seat, subject)
        return
    game.state.table.turn.stride = 0
    game.tally.actions += verb != Verb.USE or scenario.rules[subject].cost_actions > 0
    if verb == Verb.ATTACK:
        _attack(scenario, game, seat, subject, detail)
    elif verb == Verb.OPEN:
        _open(scenario, game, seat, subject)
    elif verb == Verb.USE:
        use_rule(scenario, game, subject, seat, detail)
    elif verb == Verb.CARRY:
        _carry(scenario, game, seat, subject, detail)
    elif verb in (Verb.CALL_ELEVATOR, Verb.RIDE_ELEVATOR):
        game.state.table.heroes[seat].actions -= verb == Verb.RIDE_ELEVATOR
        move_elevator(scenario, game, seat, subject)
    else:
        _take_plain_action(scenario, game, seat, verb, subject)
