"""Heroes' attacks: the dice, Target Priority and all-or-nothing Toughness."""

from zsim.kernel.agenda import pop, push
from zsim.kernel.choices import ask, offer
from zsim.kernel.decks import discard
from zsim.kernel.field import remove_enemies
from zsim.kernel.layout import NONE, Frame, KindSet
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, outlined
from zsim.kernel.native.memory import clear
from zsim.rulesets.hero.layout.decisions import Decision, Verb
from zsim.rulesets.hero.layout.limits import MAX_AMOUNT
from zsim.rulesets.hero.layout.reports import Happened
from zsim.rulesets.hero.layout.scenario import Effect, Scenario
from zsim.rulesets.hero.layout.state import Game, Task, View
from zsim.rulesets.hero.layout.words import Lasts, Stat, Trigger
from zsim.rulesets.hero.play.bookkeeping import note_standing
from zsim.rulesets.hero.play.concerns import is_heard, sum_up
from zsim.rulesets.hero.play.dice import roll_dice
from zsim.rulesets.hero.play.heroes import gain_xp
from zsim.rulesets.hero.play.stats import attack_accuracy, attack_dice, stat
from zsim.rulesets.hero.play.triggers import announce, announce_all

ANY_TARGET = 1
MOST_DICE = 1000


@compiled
def _plan_hits(
    game: Game, seat: int, zone: int, successes: int, hits: int, kinds: KindSet
) -> Frame:
    """Plan to assign `successes`, each worth `hits` on one enemy, among `kinds`.

    The frame's target is added to each Toughness, and its stage may be set to ANY_TARGET.
    """
    frame = push(game.state.agenda, Task.HITS, seat, zone, hits, successes)
    frame.members = kinds
    return frame


@compiled
def attack(scenario: Scenario, game: Game, seat: int, zone: int, power: int) -> None:
    """A hero's own attack."""
    view, modifying = game.state, scenario.modifying
    hero, kinds = view.table.heroes[seat], view.field.sites[zone].kinds
    dice = min(attack_dice(scenario, view, seat, zone) + power, MOST_DICE)
    needed = attack_accuracy(scenario, view, seat, zone)
    rerolls = stat(scenario, view, seat, Stat.REROLL, zone) > 0
    toughness = stat(scenario, view, seat, Stat.TOUGHNESS, zone)
    any_target = stat(scenario, view, seat, Stat.ANY_TARGET, zone) > 0
    rules = modifying[Stat.DICE] | modifying[Stat.TO_HIT] | modifying[Stat.RANGE]
    rules |= modifying[Stat.TOUGHNESS] | modifying[Stat.REROLL] | modifying[Stat.ANY_TARGET]
    note_standing(scenario, game, rules, seat, zone)
    hero.power -= power
    clear(hero.boosts[Lasts.ATTACK])
    emit(game.log, Happened.ATTACKED, seat, zone, dice, power)
    successes = roll_dice(game, dice, needed)
    if rerolls and successes < dice:
        successes += roll_dice(game, dice - successes, needed)
    if is_heard(view, seat, Trigger.ATTACKED):
        announce_all(scenario, game, Trigger.ATTACKED, seat, zone, kinds)
    frame = _plan_hits(game, seat, zone, successes, 1, kinds)
    frame.target = toughness
    frame.stage = ANY_TARGET if any_target else 0


@compiled
def special_attack(scenario: Scenario, game: Game, effect: Effect, seat: int, zone: int) -> None:
    """The attack of a rule or an object, to which no bonus applies."""
    site = game.state.field.sites[zone]
    kinds = site.kinds & effect.members
    if not kinds:
        return
    dice = effect.amount[game.state.table.danger]
    if effect.per_enemy:
        targets = 0
        for kind in kinds:
            targets += site.count[kind]
        dice = min(dice * targets, MOST_DICE)
    if seat != NONE:
        emit(game.log, Happened.ATTACKED, seat, zone, dice, 0)
    _plan_hits(game, seat, zone, roll_dice(game, dice, effect.accuracy), effect.hits, kinds)


@compiled
def eliminate_outright(game: Game, seat: int, zone: int, kinds: KindSet, count: int) -> None:
    """Eliminate enemies of the players' choice, whatever their Toughness."""
    if game.state.field.sites[zone].kinds & kinds:
        _plan_hits(game, seat, zone, count, MAX_AMOUNT, kinds).stage = ANY_TARGET


@compiled
def _successes_needed(scenario: Scenario, frame: Frame, kind: int) -> int:
    toughness = max(scenario.enemies[kind].toughness + frame.target, 1)
    return toughness if frame.subject == 1 else -(-toughness // frame.subject)


@compiled
def _victims(scenario: Scenario, view: View, frame: Frame) -> KindSet:
    """The kinds that the hits left can eliminate. A survivor shields all of a lower priority."""
    victims = view.field.sites[frame.zone].kinds & frame.members
    if victims and frame.stage != ANY_TARGET:
        victims &= scenario.enemies[min(victims)].peers
    for kind in victims:
        if _successes_needed(scenario, frame, kind) > frame.amount:
            victims -= kind
    return victims


@outlined
def eliminate(scenario: Scenario, game: Game, frame: Frame, kind: int) -> None:
    """Spend hits on one enemy."""
    table, tally, enemy = game.state.table, game.tally, scenario.enemies[kind]
    seat, zone = frame.seat, frame.zone
    frame.amount -= _successes_needed(scenario, frame, kind)
    remove_enemies(game.state.field, zone, kind, 1)
    table.kills[kind] += 1
    tally.now.killed += 1
    tally.zones[zone].kills += 1
    emit(game.log, Happened.KILLED, seat, zone, kind, 0)
    if kind not in game.state.field.kinds:
        if enemy.rules:
            table.rules -= enemy.rules - scenario.table_rules
            sum_up(scenario, table.rules, table.concerns)
        if scenario.zombie_hero_deck.count[kind] > 0:
            discard(table.zombie_hero_deck, kind)
    # Rules see the hero at the level at which the blow was struck, before its XP.
    announce(scenario, game, Trigger.ELIMINATED, seat, zone, kind)
    if seat != NONE:
        tally.now.toughness_out += enemy.toughness
        tally.heroes[seat].kills += 1
        gain_xp(scenario, game, seat, enemy.xp)


@outlined
def run_hits(scenario: Scenario, game: Game, frame: Frame) -> None:
    agenda = game.state.agenda
    depth = agenda.depth
    while agenda.depth == depth and not agenda.overflowed:
        victims = _victims(scenario, game.state, frame)
        if not victims:
            pop(agenda)
        elif len(victims) == 1:
            eliminate(scenario, game, frame, min(victims))
        else:
            ask(game.choices, Decision.VICTIM, frame.seat, frame.zone, NONE, frame.amount)
            for kind in victims:
                offer(game.choices, Verb.PICK, kind, 0)
            return
