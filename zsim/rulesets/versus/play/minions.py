"""Minions, who walk toward the enemy base line and never attack.

A team's minions stand, spawn and move in the other team's game, where they are the enemies.
"""

from zsim.kernel.agenda import pop, push
from zsim.kernel.layout import NONE, Frame, KindSet, ZoneSet
from zsim.kernel.native.functions import compiled, inlined, outlined
from zsim.kernel.paths import head_for
from zsim.rulesets.common.layout.state import Task
from zsim.rulesets.common.play.figures import plan_extra_activation, spawn_figures
from zsim.rulesets.hero.play.spawning import plan_spawn_step
from zsim.rulesets.versus.layout.scenario import Scenario, Side
from zsim.rulesets.versus.layout.state import Game, Team, View
from zsim.rulesets.versus.play.mirror import hand_over


@compiled
def whole_board(scenario: Side, view: View) -> ZoneSet:
    """Minions act on every level."""
    return scenario.all_zones


@inlined
def no_prey(scenario: Side, view: View) -> ZoneSet:
    return ZoneSet()


@compiled
def find_routes(scenario: Side, team: Team, frame: Frame, hunters: ZoneSet) -> None:
    state = team.state
    for zone in hunters:
        team.routes[zone] = ZoneSet()
    head_for(scenario.ground, state.field, hunters, scenario.base_line, team.routes)
    for index in range(frame.target, frame.amount):
        band = state.bands.items[index]
        if band.count > 0:
            band.routes = team.routes[band.zone]


@inlined
def spawn_danger(view: View) -> int:
    """A team reads its spawn cards by its own heroes."""
    return view.table.rival_danger


@compiled
def plan_advance(team: Team, kinds: KindSet) -> None:
    push(team.state.agenda, Task.ADVANCE, NONE, NONE, NONE, 0).members = kinds


@compiled
def plan_reinforcements(team: Team, zones: ZoneSet, kind: int, each: int) -> None:
    push(team.state.agenda, Task.REINFORCE, NONE, NONE, kind, each).zones = zones


@outlined
def run_own_minions(scenario: Scenario, game: Game, frame: Frame) -> None:
    """Pass an ADVANCE or a REINFORCE frame to the game in which those minions stand."""
    task, kinds, zones = frame.task, frame.members, frame.zones
    kind, each = frame.subject, frame.amount
    pop(game.teams[game.running].state.agenda)
    rival = hand_over(game)
    if task == Task.ADVANCE:
        plan_extra_activation(rival, kinds)
    else:
        spawn_figures(scenario.sides[game.running], rival, zones, kind, each)


@compiled
def plan_spawning(scenario: Scenario, game: Game, side: int) -> None:
    """A team's Spawn Phase: its bases, and then a card for each of its spawn points."""
    own, rules, rival = scenario.sides[side], scenario.sides[1 - side], game.teams[1 - side]
    plan_spawn_step(rules, rival, 1)
    spawn_figures(rules, rival, own.bases, own.base_minion, own.settings.bases_minions)
