"""Spawn points, spawn cards, and the figures that come back."""

from zsim.kernel.agenda import pop, push, top
from zsim.kernel.decks import discard, draw, withdraw
from zsim.kernel.layout import NONE, Frame, KindSet, ZoneSet
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, outlined, overridable
from zsim.kernel.native.records import Set64
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.state import Stream, Task
from zsim.rulesets.common.layout.words import SpawnKind
from zsim.rulesets.common.play.activation import plan_rush
from zsim.rulesets.common.play.bookkeeping import note_drawn, note_used
from zsim.rulesets.common.play.figures import (
    announce_spawned,
    place,
    plan_extra_activation,
    run_short,
    spawn_figures,
)
from zsim.rulesets.common.play.triggers import announce_drawn
from zsim.rulesets.hero.layout.limits import MAX_RETURNING
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import Game, State, View
from zsim.rulesets.hero.play.buildings import plan_spawn_cards
from zsim.rulesets.hero.play.bystander_cards import place_bystander
from zsim.rulesets.hero.play.presence import active_zones


@compiled
def spawn_elites(scenario: Scenario, game: Game, zone: int, count: int) -> None:
    placed = KindSet()
    for _ in range(count):
        kind = draw(game.chance, Stream.ELITE_DECK, game.state.table.elite_deck)
        if kind == NONE:
            run_short(game, NONE, scenario.elites)
            break
        if place(scenario, game, zone, kind, 1) > 0:
            placed += kind
    for kind in placed:
        announce_spawned(scenario, game, zone, kind)


@compiled
def _spawn_a_group(
    scenario: Scenario, game: Game, zone: int, kind: int, count: int, rushes: bool
) -> None:
    placed = place(scenario, game, zone, kind, count)
    if placed < count:
        run_short(game, kind, KindSet() + kind)
    if placed > 0:
        if rushes:
            plan_rush(game, zone, kind, placed)
        announce_spawned(scenario, game, zone, kind)


@overridable
def spawn_danger(view: View) -> int:
    """The row of a spawn card that is read."""
    return view.table.danger


@compiled
def _resolve_card(scenario: Scenario, game: Game, frame: Frame) -> bool:
    """Resolve the frame's card, and say whether it did anything."""
    card, zone = scenario.spawn_cards[frame.subject], frame.zone
    kind, amount = card.enemy[spawn_danger(game.state)], card.amount[spawn_danger(game.state)]
    if card.kind in (SpawnKind.REGULAR, SpawnKind.RUSH):
        _spawn_a_group(scenario, game, zone, kind, amount, card.kind == SpawnKind.RUSH)
    elif card.kind == SpawnKind.ELITE:
        spawn_elites(scenario, game, zone, amount)
    elif card.kind == SpawnKind.EXTRA_ACTIVATION:
        plan_extra_activation(game, card.activated)
        return bool(card.activated & game.state.field.kinds)
    elif card.kind in (SpawnKind.HIDDEN_BYSTANDER, SpawnKind.ESCORTED_BYSTANDER):
        if card.kind == SpawnKind.HIDDEN_BYSTANDER:
            plan_spawn_cards(game, zone, 1)
        else:
            _spawn_a_group(scenario, game, zone, kind, amount, False)
        if place_bystander(scenario, game, zone, frame.subject, False):
            frame.subject = NONE  # tucked under the Bystander, and so not discarded
        return frame.subject == NONE or amount > 0
    return card.kind != SpawnKind.SPECIAL and amount > 0


@outlined
def run_spawn_cards(scenario: Scenario, game: Game, frame: Frame) -> None:
    deck, agenda = game.state.table.spawn_deck, game.state.agenda
    depth = agenda.depth
    while agenda.depth == depth and not agenda.overflowed:
        if frame.subject != NONE:
            discard(deck, frame.subject)
        frame.subject = draw(game.chance, Stream.SPAWN_DECK, deck) if frame.amount > 0 else NONE
        if frame.subject == NONE:
            pop(agenda)
            return
        frame.amount -= 1
        card = scenario.spawn_cards[frame.subject]
        note_drawn(game, card.card)
        emit(game.log, Happened.SPAWN_CARD, NONE, frame.zone, frame.subject, 0)
        announce_drawn(scenario, game, card.rules, NONE, frame.zone)
        if _resolve_card(scenario, game, frame) and not card.rules:
            note_used(game, card.card)


@compiled
def live_spawn_points(scenario: Scenario, view: View) -> Set64:
    """The active spawn points on levels that have a hero."""
    active = active_zones(scenario, view)
    points = view.table.spawn_points
    for point in view.table.spawn_points:
        if scenario.spawn_points[point] not in active:
            points -= point
    return points


@compiled
def plan_spawn_step(scenario: Scenario, game: Game, cards: int) -> None:
    """Draw for each spawn point. The frame's members are the points still to draw for."""
    frame = push(game.state.agenda, Task.SPAWN_POINTS, NONE, NONE, NONE, cards)
    frame.members = live_spawn_points(scenario, game.state)


@outlined
def run_spawn_step(scenario: Scenario, game: Game, frame: Frame) -> None:
    points = frame.members & game.state.table.spawn_points
    if points:
        frame.members = points - min(points)
        plan_spawn_cards(game, scenario.spawn_points[min(points)], frame.amount)
        run_spawn_cards(scenario, game, top(game.state.agenda))
    else:
        pop(game.state.agenda)


@compiled
def lay_down(scenario: Scenario, game: Game, zone: int, kind: int) -> None:
    """Keep an eliminated figure, and its card, to return in the next End Phase."""
    table = game.state.table
    in_use = game.state.field.population[kind] + figures_aside(game.state, kind)
    if in_use >= scenario.enemies[kind].figures:  # another rule has brought it back
        return
    if table.returning_count == MAX_RETURNING:
        game.state.agenda.overflowed = True
        return
    table.returning_zones[table.returning_count] = zone
    table.returning_kinds[table.returning_count] = kind
    table.returning_count += 1
    withdraw(table.elite_deck, kind)


@compiled
def stand_up_the_fallen(scenario: Scenario, game: Game) -> None:
    table = game.state.table
    count, table.returning_count = table.returning_count, 0
    for index in range(count):
        zone, kind = table.returning_zones[index], table.returning_kinds[index]
        place(scenario, game, zone, kind, 1)
        announce_spawned(scenario, game, zone, kind)
        table.returning_zones[index] = table.returning_kinds[index] = 0


@compiled
def figures_aside(view: View, kind: int) -> int:
    lying = 0
    for index in range(view.table.returning_count):
        lying += view.table.returning_kinds[index] == kind
    return lying


@inlined
def after_arrival(scenario: Scenario, state: State, zone: int, kind: int) -> None:
    if kind in scenario.elites:
        withdraw(state.table.elite_deck, kind)
    state.table.guises[kind] = NONE


@inlined
def spawn(scenario: Scenario, game: Game, zones: ZoneSet, kind: int, each: int) -> int:
    return spawn_figures(scenario, game, zones, kind, each)
