"""What each effect of the rule language does."""

from zsim.kernel.agenda import pop, push
from zsim.kernel.choices import ask, offer
from zsim.kernel.field import move_enemies
from zsim.kernel.layout import NONE, Frame, ZoneSet
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, outlined
from zsim.rulesets.hero.layout.decisions import Decision, Verb
from zsim.rulesets.hero.layout.limits import MAX_AMOUNT
from zsim.rulesets.hero.layout.reports import Happened
from zsim.rulesets.hero.layout.scenario import Effect, Scenario
from zsim.rulesets.hero.layout.state import Game, Task
from zsim.rulesets.hero.layout.words import Op, Outcome, Where
from zsim.rulesets.hero.play.bookkeeping import finish
from zsim.rulesets.hero.play.buildings import open_gates, plan_spawn_cards
from zsim.rulesets.hero.play.bystander_cards import place_bystander
from zsim.rulesets.hero.play.combat import eliminate_outright, special_attack
from zsim.rulesets.hero.play.heroes import change_power, gain_xp, heal
from zsim.rulesets.hero.play.reach import affected_heroes, affected_zones, target_zone
from zsim.rulesets.hero.play.spawning import lay_down, plan_extra_activation, plan_spawn_step, spawn
from zsim.rulesets.hero.play.traits import plan_trait_draws, plan_trait_drops
from zsim.rulesets.hero.play.travel import enter, move_token
from zsim.rulesets.hero.play.wounds import plan_wounds, prevent_wound

LAST_HERO_OP = Op.MOVE
ZONE_OPS = (Op.ELIMINATE, Op.ATTACK, Op.PUSH, Op.DRAW_SPAWN, Op.PLACE_BYSTANDER)


@compiled
def _boost(game: Game, effect: Effect, seat: int, amount: int) -> None:
    hero = game.state.table.heroes[seat]
    hero.boosted += effect.subject
    boosts = hero.boosts[effect.lasts]
    boosts[effect.subject] = min(max(boosts[effect.subject] + amount, -MAX_AMOUNT), MAX_AMOUNT)


@compiled
def _affect_hero(scenario: Scenario, game: Game, effect: Effect, seat: int, zones: ZoneSet) -> None:
    hero, op = game.state.table.heroes[seat], effect.op
    amount = effect.amount[game.state.table.danger]
    if op == Op.GAIN_XP:
        gain_xp(scenario, game, seat, amount)
    elif op in (Op.GAIN_POWER, Op.LOSE_POWER):
        change_power(game, seat, amount if op == Op.GAIN_POWER else -amount)
    elif op == Op.HEAL:
        heal(scenario, game, seat, amount)
    elif op == Op.WOUND:
        plan_wounds(game, seat, amount)
    elif op == Op.GAIN_ACTIONS:
        hero.actions = min(max(hero.actions + amount, 0), MAX_AMOUNT)
    elif op == Op.DRAW_TRAIT:
        plan_trait_draws(game, seat, amount)
    elif op == Op.DISCARD_TRAIT:
        plan_trait_drops(game, seat, amount)
    elif op == Op.BOOST:
        _boost(game, effect, seat, amount)
    elif zones and hero.zone not in zones:
        emit(game.log, Happened.MOVED, seat, min(zones), NONE, 0)
        enter(scenario, game, seat, min(zones))


@compiled
def _affect_zone(scenario: Scenario, game: Game, effect: Effect, seat: int, zone: int) -> None:
    op, amount = effect.op, effect.amount[game.state.table.danger]
    if op == Op.ELIMINATE:
        eliminate_outright(game, seat, zone, effect.members, amount)
    elif op == Op.ATTACK:
        special_attack(scenario, game, effect, seat, zone)
    elif op == Op.PUSH:
        push(game.state.agenda, Task.PUSH, seat, zone, NONE, 0).members = effect.members
    elif op == Op.DRAW_SPAWN:
        plan_spawn_cards(game, zone, amount)
    else:
        place_bystander(scenario, game, zone, NONE)


@compiled
def _affect_table(
    scenario: Scenario, game: Game, effect: Effect, zones: ZoneSet, detail: int
) -> None:
    table, op = game.state.table, effect.op
    if op == Op.PREVENT_WOUND:
        prevent_wound(game)
    elif op == Op.STUN:
        table.stunned |= effect.members
    elif op == Op.ACTIVATE:
        plan_extra_activation(game, effect.members)
    elif op == Op.SPAWN:
        spawn(scenario, game, zones, effect.subject, effect.amount[table.danger])
    elif op == Op.COME_BACK and zones:
        lay_down(game, min(zones), detail)
    elif op == Op.ACTIVATE_SPAWN:
        table.spawn_points |= effect.members - table.removed_spawn_points
    elif op == Op.REMOVE_SPAWN:
        table.spawn_points -= effect.members
        table.removed_spawn_points |= effect.members
    elif op == Op.OPEN_DOORS:
        open_gates(scenario, game, effect.zones - game.state.field.open, NONE)
    elif op == Op.REMOVE_TOKEN or (op == Op.MOVE_TOKEN and zones):
        move_token(game, effect.subject, NONE if op == Op.REMOVE_TOKEN else min(zones))
    elif op in (Op.WIN, Op.LOSE):
        finish(game, Outcome.WON if op == Op.WIN else effect.subject)


@compiled
def apply_effect(scenario: Scenario, game: Game, effect: Effect, frame: Frame) -> None:
    """Apply one effect of the rule in `frame`. What takes time or a choice goes on the agenda."""
    view = game.state
    target = target_zone(view, scenario.rules[frame.subject], frame.target)
    zones = affected_zones(scenario, view, effect, frame.zone, target)
    if effect.op <= LAST_HERO_OP:
        for seat in affected_heroes(view, effect, zones, frame.seat, frame.target):
            _affect_hero(scenario, game, effect, seat, zones)
    elif effect.op == Op.DRAW_SPAWN and effect.where == Where.SPAWN_POINTS:
        plan_spawn_step(scenario, game, effect.amount[view.table.danger])
    elif effect.op in ZONE_OPS:
        for zone in zones:
            _affect_zone(scenario, game, effect, frame.seat, zone)
    else:
        _affect_table(scenario, game, effect, zones, frame.amount)


@outlined
def run_push(game: Game, frame: Frame) -> None:
    site = game.state.field.sites[frame.zone]
    if not site.kinds & frame.members or not site.exits:
        pop(game.state.agenda)
        return
    ask(game.choices, Decision.PUSH, frame.seat, frame.zone, NONE, 0)
    for zone in site.exits:
        offer(game.choices, Verb.PICK, zone, 0)


@outlined
def push_enemies(game: Game, frame: Frame, to: int) -> None:
    field, zone = game.state.field, frame.zone
    for kind in field.sites[zone].kinds & frame.members:
        count = field.sites[zone].count[kind]
        move_enemies(field, zone, to, kind, count)
        emit(game.log, Happened.ENEMIES_MOVED, zone, to, kind, count)
    pop(game.state.agenda)
