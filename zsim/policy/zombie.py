"""All that a Zombie Mode policy may import. `docs/own-policy.md` explains it."""

from zsim.kernel.choices import detail_of, is_offered, option, subject_of, verb_of
from zsim.kernel.field import beyond
from zsim.kernel.layout import (
    MAX_DECK_KINDS,
    MAX_ZONES,
    NONE,
    GateKind,
    GateSet,
    KindSet,
    PileView,
    Span,
    ZoneSet,
)
from zsim.kernel.layout import ChoicesView as Choices
from zsim.kernel.native.functions import compiled, inlined
from zsim.kernel.native.memory import clear, copy, viewer
from zsim.kernel.native.records import Float32, Float64, Int8, Int16, Int64, Record, Set64
from zsim.kernel.paths import first_steps, in_range, neighbours, zones_holding
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.limits import ACTIONS_AT_BLUE, DANGER_XP, MAX_HUNGER
from zsim.rulesets.common.layout.scenario import Effect, Rule, RuleSet
from zsim.rulesets.common.layout.state import SCRATCH_GAMES, SeatSet
from zsim.rulesets.common.layout.words import (
    Lasts,
    Op,
    Outcome,
    SpawnKind,
    Stat,
    Test,
    Trigger,
    Where,
    Who,
)
from zsim.rulesets.common.play.bands import enemy_actions, enemy_range, enemy_wounds
from zsim.rulesets.common.play.conditions import heroes_in, is_met
from zsim.rulesets.common.play.lookahead import imagine, random_below, used_chance
from zsim.rulesets.common.play.options import closed_gates, may_leave, usable_rules, ways_on
from zsim.rulesets.common.play.reach import affected_heroes, affected_zones, target_zone
from zsim.rulesets.common.play.stats import actions_per_turn, leaving_cost, stat
from zsim.rulesets.hero.layout.limits import MAX_HEROES
from zsim.rulesets.hero.play.bystander_moves import steps_of
from zsim.rulesets.hero.play.presence import (
    active_zones,
    bystander_zones,
    prey_zones,
    spawn_zones,
)
from zsim.rulesets.hero.play.standing import enemy_stat
from zsim.rulesets.hero.play.stats import (
    attack_accuracy,
    attack_cost,
    attack_dice,
    attack_targets,
)
from zsim.rulesets.zombie.layout.scenario import Scenario
from zsim.rulesets.zombie.layout.state import Game, Mind, Step, View
from zsim.rulesets.zombie.play import entry  # noqa: F401  (it supplies the hooks that helpers call)
from zsim.rulesets.zombie.play.bystanders import fights
from zsim.rulesets.zombie.play.devouring import bystanders_in, devour_accuracy, devour_dice
from zsim.rulesets.zombie.play.hunger import hunger_cost, is_ravenous

__all__ = [
    "ACTIONS_AT_BLUE",
    "DANGER_XP",
    "MAX_DECK_KINDS",
    "MAX_HEROES",
    "MAX_HUNGER",
    "MAX_ZONES",
    "NONE",
    "SCRATCH_GAMES",
    "Choices",
    "Decision",
    "Effect",
    "Float32",
    "Float64",
    "Game",
    "GateKind",
    "GateSet",
    "Int8",
    "Int16",
    "Int64",
    "KindSet",
    "Lasts",
    "Mind",
    "Op",
    "Outcome",
    "PileView",
    "Record",
    "Rule",
    "RuleSet",
    "Scenario",
    "SeatSet",
    "Set64",
    "Span",
    "SpawnKind",
    "Stat",
    "Step",
    "Test",
    "Trigger",
    "Verb",
    "View",
    "Where",
    "Who",
    "ZoneSet",
    "actions_per_turn",
    "active_zones",
    "affected_heroes",
    "affected_zones",
    "attack_accuracy",
    "attack_cost",
    "attack_dice",
    "attack_targets",
    "beyond",
    "bystander_zones",
    "bystanders_in",
    "clear",
    "closed_gates",
    "compiled",
    "copy",
    "detail_of",
    "devour_accuracy",
    "devour_dice",
    "enemy_actions",
    "enemy_range",
    "enemy_stat",
    "enemy_wounds",
    "fights",
    "first_steps",
    "heroes_in",
    "hunger_cost",
    "imagine",
    "in_range",
    "inlined",
    "is_met",
    "is_offered",
    "is_ravenous",
    "leaving_cost",
    "may_leave",
    "neighbours",
    "option",
    "prey_zones",
    "random_below",
    "spawn_zones",
    "stat",
    "steps_of",
    "subject_of",
    "target_zone",
    "usable_rules",
    "used_chance",
    "verb_of",
    "viewer",
    "ways_on",
    "zones_holding",
]
