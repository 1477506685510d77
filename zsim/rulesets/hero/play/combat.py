"""Heroes' attacks: the dice, and all-or-nothing Toughness."""

from zsim.kernel.agenda import pop
from zsim.kernel.chance import sixes_among
from zsim.kernel.decks import discard
from zsim.kernel.layout import Frame
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, overridable
from zsim.kernel.native.memory import clear
from zsim.rulesets.common.layout.limits import MAX_DICE
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.scenario import RuleSet
from zsim.rulesets.common.layout.words import Lasts, Limit, Stat, Trigger
from zsim.rulesets.common.play.bookkeeping import note_standing
from zsim.rulesets.common.play.concerns import is_heard
from zsim.rulesets.common.play.dice import roll_dice
from zsim.rulesets.common.play.hits import ANY_TARGET, plan_hits, targets_in, victims_of
from zsim.rulesets.common.play.stats import stat
from zsim.rulesets.common.play.triggers import announce_all
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import Game
from zsim.rulesets.hero.play.stats import attack_accuracy, attack_cost, attack_dice, has_free_attack

SWUNG = 1  # the cursor of a HITS frame that is a hero's own attack, and not a rule's


@overridable
def count_ones(scenario: Scenario, game: Game, misses: int, needed: int) -> None:
    """These misses of the last roll stand."""


@overridable
def spend_on_a_roll(scenario: Scenario, game: Game, seat: int, zone: int) -> None:
    """An attack has had the benefit of the hero's stats. In most games that uses none up."""


@compiled
def _roll(scenario: Scenario, game: Game, seat: int, zone: int, dice: int, needed: int) -> int:
    """A die is rolled again at most once. Sixes count after that, and their dice stand."""
    view = game.state
    has_sixes = stat(scenario, view, seat, Stat.SIXES, zone) > 0
    hits = roll_dice(game, dice, needed)
    misses = dice - hits
    if stat(scenario, view, seat, Stat.REROLL, zone) > 0:
        misses = 0
    if stat(scenario, view, seat, Stat.REROLL_HITS, zone) > 0:
        hits = 0
    more, total = dice - hits - misses, 0
    while True:
        total += hits
        count_ones(scenario, game, misses, needed)
        more += sixes_among(game.chance, hits, needed) if has_sixes else 0
        if more == 0 or total >= MAX_DICE:
            return total
        hits = roll_dice(game, more, needed)
        misses, more = more - hits, 0


@compiled
def pay_for_an_attack(scenario: Scenario, game: Game, seat: int, zone: int) -> None:
    table = game.state.table
    table.heroes[seat].actions -= attack_cost(scenario, game.state, seat, zone)
    note_standing(scenario, game, scenario.modifying[Stat.ATTACK_COST], seat, zone)
    if has_free_attack(scenario, game.state, seat, zone):
        table.turn.free_attacks += 1
        note_standing(scenario, game, scenario.modifying[Stat.FREE_ATTACKS], seat, zone)


@inlined
def swing(
    scenario: Scenario, game: Game, seat: int, zone: int, dice: int, needed: int, rules: RuleSet
) -> Frame:
    """Roll any attack that a hero's stats apply to, and plan its hits.

    `rules` are the standing rules that this attack has taken notice of, and others would not.
    """
    view, modifying = game.state, scenario.modifying
    hero, kinds = view.table.heroes[seat], targets_in(scenario, view, zone)
    toughness = stat(scenario, view, seat, Stat.TOUGHNESS, zone)
    any_target = stat(scenario, view, seat, Stat.ANY_TARGET, zone) > 0
    rules |= modifying[Stat.TO_HIT] | modifying[Stat.TOUGHNESS] | modifying[Stat.ANY_TARGET]
    rules |= modifying[Stat.REROLL] | modifying[Stat.REROLL_HITS] | modifying[Stat.SIXES]
    note_standing(scenario, game, rules | modifying[Stat.NO_SKILLS], seat, zone)
    successes = _roll(scenario, game, seat, zone, dice, needed)
    spend_on_a_roll(scenario, game, seat, zone)
    clear(hero.boosts[Lasts.ATTACK])
    hero.spent -= scenario.limited[Limit.ATTACK]
    view.table.spent -= scenario.limited[Limit.ATTACK]
    if is_heard(view, seat, Trigger.ATTACKED):
        announce_all(scenario, game, Trigger.ATTACKED, seat, zone, kinds)
    frame = plan_hits(game, seat, zone, successes, 1, kinds)
    frame.target, frame.cursor = toughness, SWUNG
    frame.stage = ANY_TARGET if any_target else 0
    return frame


@compiled
def attack(scenario: Scenario, game: Game, seat: int, zone: int, bonus: int) -> None:
    """A hero's own attack, with `bonus` dice for Power or Hunger."""
    view = game.state
    dice = min(attack_dice(scenario, view, seat, zone) + bonus, MAX_DICE)
    emit(game.log, Happened.ATTACKED, seat, zone, dice, bonus)
    needed = attack_accuracy(scenario, view, seat, zone)
    rules = scenario.modifying[Stat.DICE] | scenario.modifying[Stat.RANGE]
    frame = swing(scenario, game, seat, zone, dice, needed, rules)
    if is_heard(view, seat, Trigger.MISSED) and not victims_of(scenario, view, frame):
        kinds = frame.members
        pop(view.agenda)
        announce_all(scenario, game, Trigger.MISSED, seat, zone, kinds)


@compiled
def successes_needed(scenario: Scenario, frame: Frame, kind: int) -> int:
    toughness = max(scenario.enemies[kind].toughness + frame.target, 1)
    return toughness if frame.subject == 1 else -(-toughness // frame.subject)


@inlined
def after_kill(scenario: Scenario, game: Game, seat: int, zone: int, kind: int) -> None:
    if kind not in game.state.field.kinds and scenario.elite_deck.count[kind] > 0:
        discard(game.state.table.elite_deck, kind)
