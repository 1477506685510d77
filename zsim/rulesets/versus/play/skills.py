"""Skills that are always on in their own mode, and here work once a round like any other.

Each bonus is spent by the first attack or action of the round that it changes. One that is counted
by the turn, such as a free Move, needs no such limit.
"""

from zsim.kernel.native.functions import compiled, inlined, rare
from zsim.kernel.native.records import Set64
from zsim.rulesets.common.layout.scenario import RuleSet
from zsim.rulesets.common.layout.words import Stat
from zsim.rulesets.common.play.conditions import applies
from zsim.rulesets.versus.layout.scenario import Side
from zsim.rulesets.versus.layout.state import Team, View

OF_ANY_ROLL = (
    *(Stat.TO_HIT, Stat.TOUGHNESS, Stat.ANY_TARGET, Stat.ATTACK_COST),
    *(Stat.REROLL, Stat.REROLL_HITS, Stat.SIXES),
)


@inlined
def spent_rules(scenario: Side, view: View, seat: int, which: int) -> RuleSet:
    is_spent = which in view.table.spent_stats[seat]
    return scenario.once_a_round[which] if is_spent else RuleSet()


@rare
def _spend(scenario: Side, team: Team, seat: int, which: int, zone: int) -> None:
    table = team.state.table
    for index in table.heroes[seat].rules & scenario.once_a_round[which]:
        if applies(scenario, team.state, scenario.rules[index], seat, zone):
            table.spent_stats[seat] += which


@inlined
def spend_stat(scenario: Side, team: Team, seat: int, which: int, zone: int) -> None:
    if which in team.state.table.heroes[seat].concerns.stats:
        _spend(scenario, team, seat, which, zone)


@compiled
def spend_on_a_roll(scenario: Side, team: Team, seat: int, zone: int) -> None:
    view, hero = team.state, team.state.table.heroes[seat]
    for which in OF_ANY_ROLL:
        spend_stat(scenario, team, seat, which, zone)
    dice = Stat.DEVOUR_DICE if view.table.turn.devouring else Stat.DICE
    spend_stat(scenario, team, seat, dice, zone)
    if view.field.sites[hero.zone].range[zone] > scenario.roster[hero.character].max_range:
        spend_stat(scenario, team, seat, Stat.RANGE, zone)


@inlined
def renew_skills(team: Team, seat: int) -> None:
    team.state.table.spent_stats[seat] = Set64()
