"""The rule language in Team vs Team: each team's own costs, and the words that it adds."""

from zsim.kernel.layout import NONE, Frame, ZoneSet
from zsim.kernel.native.functions import compiled, inlined
from zsim.kernel.native.records import Set64
from zsim.rulesets.common.layout.scenario import Effect, Rule
from zsim.rulesets.common.layout.words import Op, Stat
from zsim.rulesets.hero.play import effects as living_effects
from zsim.rulesets.hero.play import stats as living_stats
from zsim.rulesets.versus.layout.scenario import Side
from zsim.rulesets.versus.layout.state import Team, View
from zsim.rulesets.versus.layout.words import Source
from zsim.rulesets.versus.play.combat import plan_targets
from zsim.rulesets.versus.play.minions import plan_advance, plan_reinforcements
from zsim.rulesets.versus.play.scoring import score
from zsim.rulesets.versus.play.skills import spend_stat
from zsim.rulesets.versus.play.team_cards import play_team_card
from zsim.rulesets.zombie.play import hunger
from zsim.rulesets.zombie.play import words as zombie_words


@inlined
def power_cost(scenario: Side, view: View, rule: Rule, seat: int) -> int:
    return 0 if scenario.is_zombie else living_stats.price_in_power(scenario, view, rule, seat)


@inlined
def can_pay(scenario: Side, view: View, rule: Rule, seat: int) -> bool:
    if scenario.is_zombie:
        return hunger.can_pay(scenario, view, rule, seat)
    return living_stats.can_pay(scenario, view, rule, seat)


@compiled
def pay(scenario: Side, team: Team, rule: Rule, seat: int) -> None:
    if scenario.is_zombie:
        hunger.pay(scenario, team, rule, seat)
    else:
        living_effects.pay(scenario, team, rule, seat)
    if rule.trait != NONE and rule.cost_power + rule.cost_hunger > 0:
        spend_stat(scenario, team, seat, Stat.TRAIT_COST, team.state.table.heroes[seat].zone)
    if rule.item != NONE:
        play_team_card(scenario, team, seat, rule.item)


@inlined
def count_ones(scenario: Side, team: Team, misses: int, needed: int) -> None:
    if scenario.is_zombie:
        hunger.count_ones(scenario, team, misses, needed)


@compiled
def affect_hero(scenario: Side, team: Team, effect: Effect, seat: int, amount: int) -> None:
    zombie_words.affect_hero(scenario, team, effect, seat, amount)
    if effect.op == Op.DEVOUR:
        zone = team.state.table.heroes[seat].zone
        plan_targets(team, seat, zone, scenario.minions | scenario.elites)


@inlined
def apply_effect(scenario: Side, team: Team, effect: Effect, frame: Frame, zones: ZoneSet) -> None:
    amount = effect.amount[team.state.table.danger]
    if effect.op == Op.REINFORCE:
        plan_reinforcements(team, zones, effect.subject, amount)
    elif effect.op == Op.ADVANCE:
        plan_advance(team, effect.members)
    elif effect.op == Op.SCORE:
        score(team, Source.RULE, NONE, amount)
    elif effect.op != Op.PUSH_BYSTANDER:  # Bystanders never move
        zombie_words.apply_effect(scenario, team, effect, frame, zones)


@inlined
def no_bystander_zones(scenario: Side, view: View, rule: Rule, zone: int) -> ZoneSet:
    """Since no rule can do anything to a Bystander, none can pick one."""
    return ZoneSet()


@inlined
def no_bystanders(view: View, zone: int) -> Set64:
    """Eating one is an action of its own, and no attack."""
    return Set64()
