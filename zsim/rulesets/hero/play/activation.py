"""Enemy activations. In each action all attacks come first, then all moves, from the same board.

The figures that are acting are listed in `state.bands`, so that none acts twice and a Rush moves
only those it placed. An ACTIVATION frame holds the kinds as its members, its first band as its
target, the end of this action's bands as its amount, the actions already taken as its subject,
and the windows broken as its zones. The bands that will act again gather beyond that end.
"""

from enum import IntEnum

from zsim.kernel.agenda import pop, push
from zsim.kernel.choices import ask, offer
from zsim.kernel.field import move_enemies, open_gate, window_between
from zsim.kernel.layout import NONE, Frame, KindSet, ZoneSet
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, outlined
from zsim.kernel.native.memory import copy
from zsim.kernel.paths import chase, closest_in_sight, in_range
from zsim.rulesets.hero.layout.decisions import Decision, Verb
from zsim.rulesets.hero.layout.limits import MAX_BANDS
from zsim.rulesets.hero.layout.reports import Happened
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import Band, Game, State, Task, View
from zsim.rulesets.hero.layout.words import Trigger
from zsim.rulesets.hero.play.bookkeeping import note_used
from zsim.rulesets.hero.play.buildings import uncover_behind
from zsim.rulesets.hero.play.conditions import heroes_in
from zsim.rulesets.hero.play.presence import active_zones, prey_zones
from zsim.rulesets.hero.play.triggers import announce
from zsim.rulesets.hero.play.wounds import plan_enemy_attack

MOST_WOUNDS = 30_000  # in one attack; more than any team can take


class _Stage(IntEnum):
    GATHER = 0
    ANNOUNCE = 1
    AIM = 2
    SETTLE_AIM = 3
    ATTACK = 4
    MOVE = 5


@compiled
def plan_activation(game: Game, kinds: KindSet) -> None:
    push(game.state.agenda, Task.ACTIVATION, NONE, NONE, 0, 0).members = kinds


@compiled
def plan_rush(game: Game, zone: int, kind: int, count: int) -> None:
    push(game.state.agenda, Task.ACTIVATION, NONE, zone, 0, count).members = KindSet() + kind


@compiled
def _add_band(state: State, zone: int, kind: int, count: int) -> None:
    bands = state.bands
    if bands.count == MAX_BANDS:
        state.agenda.overflowed = True
        return
    band = bands.items[bands.count]
    bands.count += 1
    band.zone = zone
    band.kind = kind
    band.count = count
    band.victim = band.went = NONE
    band.routes = ZoneSet()


@compiled
def _gather(scenario: Scenario, state: State, frame: Frame) -> None:
    field = state.field
    frame.target = frame.cursor = state.bands.count
    active = active_zones(scenario, state)
    for kind in frame.members & field.kinds - state.table.stunned:
        if frame.zone == NONE:
            for zone in field.where[kind] & active:
                _add_band(state, zone, kind, field.sites[zone].count[kind])
        elif frame.zone in active:
            _add_band(state, frame.zone, kind, frame.amount)
    frame.amount = state.bands.count
    frame.stage = _Stage.ANNOUNCE if scenario.listeners[Trigger.ACTIVATED] else _Stage.AIM


@compiled
def _announce_next(scenario: Scenario, game: Game, frame: Frame) -> None:
    agenda = game.state.agenda
    depth = agenda.depth
    while frame.cursor < frame.amount and agenda.depth == depth and not agenda.overflowed:
        band = game.state.bands.items[frame.cursor]
        frame.cursor += 1
        announce(scenario, game, Trigger.ACTIVATED, NONE, band.zone, band.kind)
    if frame.cursor == frame.amount:
        frame.stage = _Stage.AIM


@compiled
def _muster(view: View, band: Band) -> None:
    """Leave out the figures that a rule has removed or stunned since the band was listed."""
    present = view.field.sites[band.zone].count[band.kind]
    band.count = 0 if band.kind in view.table.stunned else min(band.count, present)


@compiled
def _aim(scenario: Scenario, state: State, frame: Frame) -> None:
    """A band with a range aims at the closest prey within it. Its routes then hold any tie."""
    field, prey = state.field, prey_zones(scenario, state)
    frame.stage = _Stage.ATTACK
    for index in range(frame.target, frame.amount):
        band = state.bands.items[index]
        _muster(state, band)
        reach = scenario.enemies[band.kind].range
        if band.zone in prey:
            band.victim = band.zone
        elif reach > 0 and band.count > 0:
            band.routes = closest_in_sight(
                field, band.zone, in_range(field, band.zone, prey, 0, reach)
            )
            frame.stage = _Stage.SETTLE_AIM


@compiled
def _healthiest(view: View, zones: ZoneSet) -> int:
    best, most = NONE, -1
    for zone in zones:
        health = 0
        for seat in heroes_in(view, zone):
            health += view.table.heroes[seat].health
        if health > most:
            best, most = zone, health
    return best


@compiled
def _settle_aim(game: Game, frame: Frame) -> None:
    for index in range(frame.target, frame.amount):
        band = game.state.bands.items[index]
        if band.routes:
            frame.cursor = index
            ask(game.choices, Decision.AIM, NONE, band.zone, band.kind, band.count)
            default = _healthiest(game.state, band.routes)
            offer(game.choices, Verb.PICK, default, 0)
            for zone in band.routes - default:
                offer(game.choices, Verb.PICK, zone, 0)
            return
    frame.stage = _Stage.ATTACK


@compiled
def aim_at(game: Game, frame: Frame, zone: int) -> None:
    band = game.state.bands.items[frame.cursor]
    band.victim = zone
    band.routes = ZoneSet()


@compiled
def _carry_on(
    scenario: Scenario, state: State, frame: Frame, band: Band, zone: int, count: int
) -> None:
    """Some of a band have finished an action in `zone`. List them again if they have another."""
    band.count -= count
    if scenario.enemies[band.kind].actions > frame.subject + 1:
        for index in range(frame.amount, state.bands.count):
            other = state.bands.items[index]
            if other.zone == zone and other.kind == band.kind:
                other.count += count
                return
        _add_band(state, zone, band.kind, count)


@compiled
def _attack_one_zone(scenario: Scenario, game: Game, frame: Frame) -> bool:
    """All the bands that aim at one zone attack it together. False when none is left."""
    victim, wounds = NONE, 0
    for index in range(frame.target, frame.amount):
        band = game.state.bands.items[index]
        if band.victim != NONE and band.count > 0 and victim in (NONE, band.victim):
            enemy = scenario.enemies[band.kind]
            victim = band.victim
            wounds += band.count * enemy.wounds
            if not enemy.rules:
                note_used(game, enemy.card)
            _carry_on(scenario, game.state, frame, band, band.zone, band.count)
    if victim != NONE:
        plan_enemy_attack(game, victim, min(wounds, MOST_WOUNDS))
    return victim != NONE


@compiled
def _find_routes(scenario: Scenario, game: Game, frame: Frame) -> None:
    state = game.state
    hunters = ZoneSet()
    for index in range(frame.target, frame.amount):
        band = state.bands.items[index]
        _muster(state, band)
        if band.count > 0:
            hunters += band.zone
    if hunters:
        chase(state.field, hunters, prey_zones(scenario, state), game.routes)
        for index in range(frame.target, frame.amount):
            band = state.bands.items[index]
            if band.count > 0:
                band.routes = game.routes[band.zone]
    frame.cursor = frame.target
    frame.stage = _Stage.MOVE


@compiled
def _send(scenario: Scenario, game: Game, frame: Frame, band: Band, to: int, count: int) -> None:
    """Figures take a route, or spend the action on the closed window that is in their way."""
    field = game.state.field
    if to in field.sites[band.zone].exits:
        move_enemies(field, band.zone, to, band.kind, count)
        emit(game.log, Happened.ENEMIES_MOVED, band.zone, to, band.kind, count)
        _carry_on(scenario, game.state, frame, band, to, count)
    else:
        frame.zones += window_between(scenario.ground, band.zone, to)
        _carry_on(scenario, game.state, frame, band, band.zone, count)


@outlined
def send_odd_figure(scenario: Scenario, game: Game, frame: Frame, to: int) -> None:
    band = game.state.bands.items[frame.cursor]
    band.routes -= to
    band.went = to
    _send(scenario, game, frame, band, to, 1)


@compiled
def _free_routes(scenario: Scenario, state: State, frame: Frame, band: Band) -> ZoneSet:
    """Where an odd figure may go. Zombie Heroes are one type, so they split among themselves."""
    free = band.routes
    if band.kind in scenario.zombie_heroes:
        for index in range(frame.target, frame.cursor):
            other = state.bands.items[index]
            is_fellow = other.zone == band.zone and other.kind in scenario.zombie_heroes
            if is_fellow and other.went != NONE:
                free = free - other.went if free - other.went else band.routes
    return free


@compiled
def _move(scenario: Scenario, game: Game, frame: Frame) -> bool:
    """Split each band evenly over its routes. False if the players must place an odd figure."""
    while frame.cursor < frame.amount:
        band = game.state.bands.items[frame.cursor]
        ways = len(band.routes)
        if ways == 0 and band.count > 0:
            _carry_on(scenario, game.state, frame, band, band.zone, band.count)
        elif band.count >= ways > 0:
            share = band.count // ways if ways > 1 else band.count
            for to in band.routes:
                _send(scenario, game, frame, band, to, share)
        if band.count > 0:
            ask(game.choices, Decision.ROUTE, NONE, band.zone, band.kind, band.count)
            for to in _free_routes(scenario, game.state, frame, band):
                offer(game.choices, Verb.PICK, to, 0)
            return False
        frame.cursor += 1
    return True


@compiled
def _end_action(scenario: Scenario, game: Game, frame: Frame) -> None:
    """Buildings spawn when the whole activation is over, so that none interrupts another."""
    bands, windows = game.state.bands, frame.zones
    for window in windows - game.state.field.open:
        open_gate(scenario.ground, game.state.field, window)
        emit(game.log, Happened.WINDOW_BROKEN, NONE, NONE, window, 0)
    remaining = bands.count - frame.amount
    for index in range(remaining):
        copy(bands.items[frame.target + index], bands.items[frame.amount + index])
    bands.count = frame.amount = frame.target + remaining
    frame.subject += 1
    frame.stage = _Stage.AIM
    if remaining == 0:
        pop(game.state.agenda)
        if windows:
            uncover_behind(scenario, game, windows)


@outlined
def run_activation(scenario: Scenario, game: Game, frame: Frame) -> None:
    if frame.stage == _Stage.GATHER:
        _gather(scenario, game.state, frame)
    if frame.stage == _Stage.ANNOUNCE:
        _announce_next(scenario, game, frame)
        return
    if frame.stage == _Stage.AIM:
        _aim(scenario, game.state, frame)
    if frame.stage == _Stage.SETTLE_AIM:
        _settle_aim(game, frame)
        return
    if frame.stage == _Stage.ATTACK:
        if _attack_one_zone(scenario, game, frame):
            return
        _find_routes(scenario, game, frame)
    if _move(scenario, game, frame):
        _end_action(scenario, game, frame)
