"""Attacks on minions or on heroes, never both, and Wounds that cross to the other team."""

from enum import IntEnum

from zsim.kernel.agenda import pop, push, top
from zsim.kernel.choices import ask, offer
from zsim.kernel.layout import NONE, Agenda, Frame, KindSet
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, outlined
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.scenario import Effect
from zsim.rulesets.common.layout.state import Task
from zsim.rulesets.common.layout.words import Cause
from zsim.rulesets.common.play import hooks
from zsim.rulesets.common.play.hits import credit_kill, remove_victim, roll_for_a_rule
from zsim.rulesets.common.play.presence import hunted_heroes
from zsim.rulesets.common.play.wounds import plan_wounds
from zsim.rulesets.versus.layout.scenario import Scenario, Side
from zsim.rulesets.versus.layout.state import Game, State, Team, View
from zsim.rulesets.versus.layout.words import Source, Targets
from zsim.rulesets.versus.play.mirror import hand_over
from zsim.rulesets.versus.play.scoring import score

COUNTER_RANGE = 1 << 15  # of a field of a frame


class _Stage(IntEnum):
    HIT = 0
    SETTLED = 1


@inlined
def minions_in(scenario: Side, view: View, zone: int) -> KindSet:
    return view.field.sites[zone].kinds & scenario.minions


@inlined
def rivals_in(scenario: Side, view: View, zone: int) -> KindSet:
    """The seats of the other team's heroes in a zone that can be attacked."""
    return view.field.sites[zone].kinds & scenario.elites - view.table.unseen


@inlined
def targets_in(scenario: Side, view: View, zone: int) -> KindSet:
    if view.table.at_heroes:
        return rivals_in(scenario, view, zone)
    return minions_in(scenario, view, zone)


@compiled
def plan_targets(team: Team, seat: int, zone: int, kinds: KindSet) -> None:
    """Aim the attack that was planned just before. The frame's members are all that it can hit."""
    push(team.state.agenda, Task.TARGETS, seat, zone, NONE, 0).members = kinds


@outlined
def run_targets(scenario: Side, team: Team, frame: Frame) -> None:
    view, zone = team.state, frame.zone
    has_heroes = bool(rivals_in(scenario, view, zone) & frame.members)
    ask(team.choices, Decision.TARGETS, frame.seat, zone, NONE, 0)
    if minions_in(scenario, view, zone) & frame.members or not has_heroes:
        offer(team.choices, Verb.PICK, Targets.MINIONS, 0)
    if has_heroes:
        offer(team.choices, Verb.PICK, Targets.HEROES, 0)


@compiled
def settle_targets(team: Team, targets: int) -> None:
    team.state.table.at_heroes = targets == Targets.HEROES
    pop(team.state.agenda)


@compiled
def _effect_under_way(agenda: Agenda) -> int:
    depth = agenda.depth - 1
    while depth > 0 and agenda.frames[depth].task != Task.RULE:
        depth -= 1
    return agenda.frames[depth].cursor - 1


@compiled
def plan_rule_attack(scenario: Side, team: Team, effect: Effect, seat: int, zone: int) -> None:
    """The frame's subject is the number of the effect."""
    agenda = team.state.agenda
    push(agenda, Task.RULE_ATTACK, seat, zone, _effect_under_way(agenda), 0)
    plan_targets(team, seat, zone, effect.members)


@outlined
def run_rule_attack(scenario: Side, team: Team, frame: Frame) -> None:
    effect, seat, zone = scenario.effects[frame.subject], frame.seat, frame.zone
    pop(team.state.agenda)
    roll_for_a_rule(scenario, team, effect, seat, zone)


@inlined
def spend_hits(scenario: Side, team: Team, frame: Frame, kind: int) -> None:
    """A WOUND_RIVAL frame's subject is the victim's seat, and it lies on the frame of its hits."""
    if kind in scenario.minions:
        frame.members &= scenario.minions
        remove_victim(scenario, team, frame, kind)
        return
    if kind in team.state.table.unseen:  # a rule that eliminates outright has taken no aim
        frame.members -= kind
        return
    frame.amount -= hooks.successes_needed(scenario, frame, kind)
    frame.members &= scenario.elites
    if frame.task == Task.FEED:
        # A Devour has one victim, who is a meal only once destroyed.
        frame.members = KindSet() + kind
        frame.cursor -= 1
    emit(team.log, Happened.HIT_HERO, frame.seat, frame.zone, kind, 0)
    push(team.state.agenda, Task.WOUND_RIVAL, frame.seat, frame.zone, kind, 0)


@compiled
def _claim_victim(scenario: Side, team: Team, seat: int, zone: int, victim: int) -> None:
    hits = top(team.state.agenda)
    hits.members -= victim  # who may be back in this very zone
    hits.cursor += hits.task == Task.FEED
    credit_kill(scenario, team, seat, zone, victim)
    if seat != NONE:
        team.tally.destroyed[seat] += 1
    score(team, Source.HERO, zone, scenario.settings.scoring_hero)


@outlined
def run_wound_on_rival(scenario: Scenario, game: Game, frame: Frame) -> None:
    """The other team takes the Wound by its own rules. The frame's cursor tells if it was fatal."""
    side, seat, zone, victim = game.running, frame.seat, frame.zone, frame.subject
    falls = game.teams[1 - side].state.table.falls[victim] % COUNTER_RANGE
    if frame.stage == _Stage.HIT:
        frame.stage, frame.cursor = _Stage.SETTLED, falls
        plan_wounds(hand_over(game), victim, 1, Cause.ATTACK)
        return
    has_fallen = falls != frame.cursor
    pop(game.teams[side].state.agenda)
    if has_fallen:
        _claim_victim(scenario.sides[side], game.teams[side], seat, zone, victim)


@compiled
def mark_the_unseen(scenario: Side, own: View, rival: State) -> None:
    """Heroes whom enemies ignore cannot be attacked."""
    rival.table.unseen = own.table.on_board - hunted_heroes(scenario, own)
