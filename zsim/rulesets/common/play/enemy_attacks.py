"""The first half of an enemy action: who attacks which zone."""

from zsim.kernel.choices import ask, offer
from zsim.kernel.layout import NONE, Frame, ZoneSet
from zsim.kernel.native.functions import compiled
from zsim.kernel.paths import closest_in_sight, in_range, steps_away
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Band, Game, State, View
from zsim.rulesets.common.layout.words import Stat
from zsim.rulesets.common.play import hooks
from zsim.rulesets.common.play.bands import Stage, carry_on, enemy_range, enemy_wounds, muster
from zsim.rulesets.common.play.bookkeeping import note_used
from zsim.rulesets.common.play.conditions import heroes_in

MOST_WOUNDS = 30_000  # in one attack; more than any team can take


@compiled
def _closest_prey(scenario: Scenario, view: View, band: Band, prey: ZoneSet, reach: int) -> ZoneSet:
    field = view.field
    if hooks.enemy_stat(scenario, view, band.kind, Stat.AROUND_CORNERS, band.zone) <= 0:
        return closest_in_sight(field, band.zone, in_range(field, band.zone, prey, 0, reach))
    for steps in range(1, reach + 1):
        found = steps_away(field, band.zone, steps, steps) & prey
        if found:
            return found
    return ZoneSet()


@compiled
def aim(scenario: Scenario, state: State, frame: Frame) -> ZoneSet:
    """A band with a range aims at the closest prey within it. Its routes then hold any tie.

    If none has anyone to attack, it gives the zones of those that are left to move.
    """
    all_prey, hunters = hooks.prey_zones(scenario, state), ZoneSet()
    attacks = shoots = False
    for index in range(frame.target, frame.amount):
        band = state.bands.items[index]
        muster(scenario, state, band)
        prey = hooks.prey_of(scenario, state, band, all_prey)
        reach = enemy_range(scenario, state, band.kind, band.zone)
        band.victim = band.zone if band.zone in prey else NONE
        attacks |= band.zone in prey
        hunters |= ZoneSet() + band.zone if band.count > 0 else ZoneSet()
        if reach > 0 and band.count > 0 and band.zone not in prey:
            band.routes = _closest_prey(scenario, state, band, prey, reach)
            shoots = True
    frame.stage = Stage.SETTLE_AIM if shoots else Stage.ATTACK
    return ZoneSet() if attacks else hunters


@compiled
def healthiest(view: View, zones: ZoneSet) -> int:
    best, most = NONE, -1
    for zone in zones:
        health = 0
        for seat in heroes_in(view, zone):
            health += view.table.heroes[seat].health
        if health > most:
            best, most = zone, health
    return best


@compiled
def settle_aim(game: Game, frame: Frame) -> None:
    for index in range(frame.target, frame.amount):
        band = game.state.bands.items[index]
        if band.routes:
            frame.cursor = index
            ask(game.choices, Decision.AIM, NONE, band.zone, band.kind, band.count)
            default = healthiest(game.state, band.routes)
            offer(game.choices, Verb.PICK, default, 0)
            for zone in band.routes - default:
                offer(game.choices, Verb.PICK, zone, 0)
            return
    frame.stage = Stage.ATTACK


@compiled
def aim_at(game: Game, frame: Frame, zone: int) -> None:
    band = game.state.bands.items[frame.cursor]
    band.victim = zone
    band.routes = ZoneSet()


@compiled
def attack_one_zone(scenario: Scenario, game: Game, frame: Frame) -> bool:
    """All the bands that aim at one zone attack it together. False when none is left."""
    victim, wounds, piercing = NONE, 0, 0
    for index in range(frame.target, frame.amount):
        band = game.state.bands.items[index]
        if band.victim != NONE and band.count > 0 and victim in (NONE, band.victim):
            enemy = scenario.enemies[band.kind]
            victim = band.victim
            blows = band.count * enemy_wounds(scenario, game.state, band.kind, band.zone)
            blows = hooks.strike(scenario, game, band, min(blows, MOST_WOUNDS))
            wounds += blows
            piercing += blows * enemy.ignores_armor
            if not enemy.rules:
                note_used(game, enemy.card)
            carry_on(scenario, game.state, frame, band, band.zone, band.count)
    if wounds > 0:
        hooks.plan_enemy_attack(game, victim, min(wounds, MOST_WOUNDS), min(piercing, MOST_WOUNDS))
    return victim != NONE
