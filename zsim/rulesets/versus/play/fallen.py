"""A hero who is destroyed, and comes straight back at a base."""

from enum import IntEnum

from zsim.kernel.agenda import pop, push
from zsim.kernel.choices import ask, offer
from zsim.kernel.layout import NONE, Frame
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, outlined
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.state import Task
from zsim.rulesets.common.play.bookkeeping import note_unlocked
from zsim.rulesets.hero.play.heroes import gather_rules
from zsim.rulesets.hero.play.traits import discard_trait
from zsim.rulesets.versus.layout.scenario import Side
from zsim.rulesets.versus.layout.state import Team
from zsim.rulesets.versus.play.skills import renew_skills
from zsim.rulesets.zombie.play import hunger


class _Stage(IntEnum):
    FALLEN = 0
    CHOSEN = 1


@compiled
def _strip(scenario: Side, team: Team, seat: int) -> None:
    hero = team.state.table.heroes[seat]
    while hero.traits[0] != NONE:
        discard_trait(scenario, team, seat, hero.traits[0])
    hero.bystander = NONE
    hero.power = hero.hunger = 0
    gather_rules(scenario, hero)


@compiled
def take_wound(scenario: Side, team: Team, frame: Frame) -> None:
    """A RETURN_TO_BASE frame's amount is 1 if the hero had yet to take this round's turn."""
    table, seat = team.state.table, frame.seat
    was_waiting = seat in table.waiting
    hunger.take_wound(scenario, team, frame)
    if seat in table.eliminated:
        frame.amount = 1  # the Wounds still to come were meant for the figure that fell
        table.falls[seat] += 1
        _strip(scenario, team, seat)
        push(team.state.agenda, Task.RETURN_TO_BASE, seat, NONE, NONE, was_waiting)


@outlined
def run_return(scenario: Side, team: Team, frame: Frame) -> None:
    """Under Eternal Death a team that has nobody left to send gets its fallen hero back."""
    choices, bench = team.choices, team.state.table.bench
    if frame.stage == _Stage.FALLEN and scenario.settings.death_eternal and bench:
        ask(choices, Decision.REPLACEMENT, frame.seat, NONE, NONE, 0)
        for character in bench:
            offer(choices, Verb.PICK, character, 0)
    else:
        ask(choices, Decision.BASE, frame.seat, NONE, NONE, 0)
        for zone in scenario.bases:
            offer(choices, Verb.PICK, zone, 0)


@outlined
def replace_hero(scenario: Side, team: Team, frame: Frame, character: int) -> None:
    """The newcomer takes over the XP, and with it the skills of that level."""
    table = team.state.table
    hero = table.heroes[frame.seat]
    emit(team.log, Happened.REPLACED, frame.seat, NONE, character, hero.character)
    frame.stage = _Stage.CHOSEN
    table.bench -= character
    hero.character = character
    renew_skills(team, frame.seat)
    gather_rules(scenario, hero)
    for level in range(hero.level + 1):
        note_unlocked(scenario, team, scenario.roster[character].skills[level])


@outlined
def return_to_base(scenario: Side, team: Team, frame: Frame, zone: int) -> None:
    table, seat = team.state.table, frame.seat
    hero = table.heroes[seat]
    hero.zone = zone
    hero.health = scenario.roster[hero.character].health
    table.eliminated -= seat
    table.on_board += seat
    if frame.amount == 1:
        table.waiting += seat
    emit(team.log, Happened.RETURNED, seat, zone, NONE, 0)
    pop(team.state.agenda)
