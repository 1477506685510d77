"""Putting figures on the board, taking them off, and running out of them."""

from zsim.kernel.field import add_enemies, remove_enemies
from zsim.kernel.layout import NONE, KindSet, ZoneSet
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Game, Phase, State
from zsim.rulesets.common.layout.words import Trigger
from zsim.rulesets.common.play import hooks
from zsim.rulesets.common.play.activation import plan_activation
from zsim.rulesets.common.play.bookkeeping import note_drawn
from zsim.rulesets.common.play.concerns import sum_up
from zsim.rulesets.common.play.triggers import announce


@compiled
def put_on_board(scenario: Scenario, state: State, zone: int, kind: int, count: int) -> None:
    add_enemies(state.field, zone, kind, count)
    if scenario.enemies[kind].rules:
        state.table.rules |= scenario.enemies[kind].rules
        sum_up(scenario, state.table.rules, state.table.concerns)
    hooks.after_arrival(scenario, state, zone, kind)


@inlined
def take_off_board(scenario: Scenario, state: State, zone: int, kind: int) -> None:
    """Remove one figure, and with the last of its kind their abilities."""
    table, rules = state.table, scenario.enemies[kind].rules
    remove_enemies(state.field, zone, kind, 1)
    if rules and kind not in state.field.kinds:
        table.rules -= rules - scenario.table_rules
        sum_up(scenario, table.rules, table.concerns)


@compiled
def place(scenario: Scenario, game: Game, zone: int, kind: int, wanted: int) -> int:
    """Place as many of the figures wanted as are left in the box, and say how many that was."""
    table, now, enemy = game.state.table, game.tally.now, scenario.enemies[kind]
    spare = (
        enemy.figures - game.state.field.population[kind] - hooks.figures_aside(game.state, kind)
    )
    count = min(wanted, spare)
    if count <= 0:
        return 0
    put_on_board(scenario, game.state, zone, kind, count)
    emit(game.log, Happened.SPAWNED, NONE, zone, kind, count)
    note_drawn(game, enemy.card)
    now.spawned += count
    if table.phase == Phase.ENEMIES:
        now.toughness_in += count * enemy.toughness
        game.tally.zones[zone].toughness_in += count * enemy.toughness
    else:
        now.toughness_other += count * enemy.toughness
    if table.phase != Phase.SETUP:
        game.tally.zones[zone].spawns += count
    return count


@compiled
def run_short(game: Game, kind: int, kinds: KindSet) -> None:
    """However many figures are missing, those on the board get one extra activation."""
    game.tally.now.shortages += 1
    emit(game.log, Happened.SHORTAGE, NONE, NONE, kind, 0)
    plan_activation(game, kinds)


@inlined
def announce_spawned(scenario: Scenario, game: Game, zone: int, kind: int) -> None:
    """Call it after planning any activation, so that rules hear of the figures before they act."""
    announce(scenario, game, Trigger.SPAWNED, NONE, zone, kind)


@compiled
def spawn_figures(scenario: Scenario, game: Game, zones: ZoneSet, kind: int, each: int) -> int:
    """Spawn `each` figures in every one of `zones`, and say how many were placed."""
    placed, filled = 0, ZoneSet()
    for zone in zones:
        count = place(scenario, game, zone, kind, each)
        placed += count
        if count > 0:
            filled += zone
    if placed < each * len(zones):
        run_short(game, kind, KindSet() + kind)
    for zone in filled if scenario.listeners[Trigger.SPAWNED] else ZoneSet():
        announce_spawned(scenario, game, zone, kind)
    return placed


@compiled
def plan_extra_activation(game: Game, kinds: KindSet) -> None:
    game.tally.now.extra_activations += 1
    plan_activation(game, kinds)
