"""The parts of setting a game up that every game has, and copying a position."""

from zsim.kernel.agenda import push
from zsim.kernel.chance import draw_member, happens, seed_streams
from zsim.kernel.field import copy_field, set_gates
from zsim.kernel.layout import NONE
from zsim.kernel.native.functions import compiled
from zsim.kernel.native.memory import clear, copy, copy_first
from zsim.kernel.native.records import Set64
from zsim.rulesets.common.layout.limits import DANGER_LEVELS
from zsim.rulesets.common.layout.scenario import RuleSet, Scenario
from zsim.rulesets.common.layout.state import Game, State, Stream, Table, Task, View
from zsim.rulesets.common.layout.words import Test, Trigger
from zsim.rulesets.common.play import hooks
from zsim.rulesets.common.play.bookkeeping import note_drawn, note_unlocked, note_used
from zsim.rulesets.common.play.concerns import sum_up
from zsim.rulesets.common.play.figures import put_on_board
from zsim.rulesets.common.play.goals import apply_locks, watch_progress
from zsim.rulesets.common.play.heroes import is_due_a_level, rise


@compiled
def copy_state(scenario: Scenario, target: State, source: View) -> None:
    """Copy a position, leaving out the rows that it does not use."""
    copy(target.table, source.table)
    copy_field(scenario.ground, target.field, source.field)
    target.agenda.depth = source.agenda.depth
    target.agenda.overflowed = source.agenda.overflowed
    copy_first(target.agenda.frames, source.agenda.frames, source.agenda.depth)
    target.bands.count = source.bands.count
    copy_first(target.bands.items, source.bands.items, source.bands.count)


@compiled
def _lay_out_tokens(scenario: Scenario, table: Table) -> None:
    table.exit = scenario.exit
    table.spawn_points = scenario.active_spawn_points
    for index in range(scenario.spawn_point_count):
        table.spawn_zones[index] = scenario.spawn_points[index]
    for index in range(scenario.objective_count):
        table.objectives += index
    for index in range(scenario.token_count):
        table.tokens[index] = scenario.tokens[index].zone
        table.token_uses[index] = scenario.tokens[index].uses


@compiled
def _lay_out_rules(scenario: Scenario, table: Table) -> None:
    table.rules = scenario.table_rules
    sum_up(scenario, table.rules, table.concerns)
    table.locks = scenario.table_rules & scenario.listeners[Trigger.LOCK]
    apply_locks(scenario, table)
    watch_progress(scenario, table)


@compiled
def lay_out_board(scenario: Scenario, state: State) -> None:
    """What needs no chance. Buildings that start open never spawn."""
    ground, table = scenario.ground, state.table
    set_gates(ground, state.field, ground.open_at_setup)
    copy(table.spawn_deck.left, scenario.spawn_deck)
    _lay_out_tokens(scenario, table)
    _lay_out_rules(scenario, table)
    for index in range(scenario.placement_count):
        placement = scenario.placements[index]
        put_on_board(scenario, state, placement.zone, placement.kind, placement.count)
    for zone in range(ground.zone_count):
        table.unopened |= ground.zones[zone].building
    table.active = NONE
    for seat in range(scenario.players):
        table.heroes[seat].zone = scenario.starts[seat]
        table.on_board += seat
        table.unopened -= ground.zones[scenario.starts[seat]].building
    table.unopened -= scenario.open_buildings & hooks.active_zones(scenario, state)
    push(state.agenda, Task.ROUND, NONE, NONE, NONE, 0)


@compiled
def _draw_hero(scenario: Scenario, game: Game, bench: Set64, seats_left: int) -> int:
    """Any hero of the bench, but each regular gets a seat, and is as likely to get any."""
    regulars = bench & scenario.regulars
    if regulars and happens(game.chance, Stream.LINEUP, len(regulars), seats_left):
        return draw_member(game.chance, Stream.LINEUP, regulars)
    return draw_member(game.chance, Stream.LINEUP, bench - regulars)


@compiled
def _deal_heroes(scenario: Scenario, game: Game) -> None:
    """Heroes are drawn one by one, so a smaller team is the start of a larger one."""
    bench = Set64()
    for index in range(scenario.roster_size):
        bench += index
    for seat in range(scenario.players):
        index = seat
        if not scenario.fixed_lineup:
            index = _draw_hero(scenario, game, bench, scenario.players - seat)
        bench -= index
        hero, character = game.state.table.heroes[seat], scenario.roster[index]
        hero.character = index
        hero.health = character.health
        hero.xp = character.xp
        hooks.seat_hero(scenario, game, seat)
        hooks.unlock_skills(scenario, game, seat)
        while is_due_a_level(hero):
            rise(scenario, game, seat)


@compiled
def clear_tally(game: Game) -> None:
    """Forget the last game's statistics, but for those that add up over games."""
    tally = game.tally
    hooks.clear_tally(game)
    tally.actions = game.work = 0
    tally.fell_in = NONE
    tally.offered = RuleSet()
    clear(tally.heroes)
    clear(tally.now)
    for level in range(1, DANGER_LEVELS):
        tally.reached[level] = NONE


@compiled
def _note_cards_in_play(scenario: Scenario, game: Game) -> None:
    rules = scenario.table_rules
    for index in scenario.table_rules:
        if scenario.rules[index].enemy != NONE or scenario.rules[index].token != NONE:
            rules -= index
    note_unlocked(scenario, game, rules)
    # A lock counts as used when it lifts, and one that never can has done its work by holding.
    for lock in game.state.table.locks:
        if scenario.conditions[scenario.rules[lock].conditions.start].test == Test.NEVER:
            note_used(game, scenario.rules[lock].card)
    for token in range(scenario.token_count):
        note_drawn(game, scenario.tokens[token].card)
    for kind in game.state.field.kinds:
        note_drawn(game, scenario.enemies[kind].card)


@compiled
def restart(scenario: Scenario, game: Game, seed: int, number: int) -> None:
    """Begin game `number` from `game.opening`."""
    copy_state(scenario, game.state, game.opening)
    game.choices.count = 0
    seed_streams(game.chance, seed, number)
    clear_tally(game)
    _note_cards_in_play(scenario, game)
    _deal_heroes(scenario, game)
