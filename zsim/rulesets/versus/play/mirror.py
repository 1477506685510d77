"""Showing each team what the other has just done to the board."""

from zsim.kernel.agenda import pop, push
from zsim.kernel.field import add_enemies, open_gate, remove_enemies
from zsim.kernel.layout import NONE
from zsim.kernel.native.functions import compiled, inlined, rare
from zsim.rulesets.common.layout.state import Task
from zsim.rulesets.versus.layout.scenario import Scenario
from zsim.rulesets.versus.layout.state import Game, State, Team, View
from zsim.rulesets.versus.layout.words import Source
from zsim.rulesets.versus.play.logs import keep_log
from zsim.rulesets.versus.play.scoring import score


@compiled
def show_heroes(scenario: Scenario, own: View, rival: State) -> None:
    """Stand the team's heroes where they are, among the other team's enemies."""
    for seat in range(scenario.players):
        zone, shown = own.table.heroes[seat].zone, rival.field.where[seat]
        if zone not in shown:
            if shown:
                remove_enemies(rival.field, min(shown), seat, 1)
            if zone != NONE:
                add_enemies(rival.field, zone, seat, 1)


@inlined
def _has_a_hero_moved(scenario: Scenario, own: View, rival: View) -> bool:
    """One test for the usual case, since this is asked after every task."""
    moved = False
    for seat in range(scenario.players):
        moved |= own.table.heroes[seat].zone not in rival.field.where[seat]
        moved |= rival.table.heroes[seat].zone not in own.field.where[seat]
    return moved


@inlined
def _follow_pushes(scenario: Scenario, own: View, rival: State) -> None:
    """A hero who is pushed does not enter the zone, as far as any rule is concerned."""
    for seat in rival.table.on_board:
        if rival.table.heroes[seat].zone not in own.field.where[seat]:
            rival.table.heroes[seat].zone = min(own.field.where[seat])


@rare
def _score_arrivals(scenario: Scenario, game: Game, side: int) -> None:
    """Minions on the base line leave the board, and score for their team."""
    rules, field = scenario.sides[side], game.teams[side].state.field
    for zone in field.occupied & rules.base_line:
        for kind in field.sites[zone].kinds & rules.minions:
            count = field.sites[zone].count[kind]
            remove_enemies(field, zone, kind, count)
            score(game.teams[1 - side], Source.MINION, zone, count * rules.settings.scoring_minion)
    keep_log(game, 1 - side)


@inlined
def keep_in_step(scenario: Scenario, game: Game, side: int) -> None:
    """The team of `side` has just taken a task a step on."""
    rules = scenario.sides[side]
    own, rival = game.teams[side].state, game.teams[1 - side].state
    keep_log(game, side)
    if _has_a_hero_moved(scenario, own, rival):
        show_heroes(scenario, own, rival)
        _follow_pushes(scenario, own, rival)
    rival.table.standing = own.table.standing
    rival.table.rival_danger = own.table.danger
    for gate in own.field.open - rival.field.open:
        open_gate(rules.ground, rival.field, gate)
    if own.field.occupied & rules.base_line:
        _score_arrivals(scenario, game, side)


@compiled
def hand_over(game: Game) -> Team:
    """Let the other team run until it has done all that is now planned for it."""
    game.running = 1 - game.running
    team = game.teams[game.running]
    push(team.state.agenda, Task.HAND_BACK, NONE, NONE, NONE, 0)
    return team


@compiled
def hand_back(game: Game) -> None:
    pop(game.teams[game.running].state.agenda)
    game.running = 1 - game.running
