"""All that a Team vs Team policy may import. `docs/own-policy.md` explains it."""

from zsim.kernel.choices import detail_of, is_offered, option, subject_of, verb_of
from zsim.kernel.field import beyond
from zsim.kernel.layout import MAX_DECK_KINDS, MAX_KINDS, MAX_ZONES, NONE, GateSet, KindSet, ZoneSet
from zsim.kernel.native.functions import compiled, inlined
from zsim.kernel.native.memory import clear, copy, viewer
from zsim.kernel.native.records import Float32, Float64, Int8, Int16, Int32, Int64, Record, Set64
from zsim.kernel.paths import first_steps, in_range, neighbours, zones_holding
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.limits import DANGER_XP, MAX_HUNGER, MAX_POWER
from zsim.rulesets.common.layout.scenario import Effect, Rule, RuleSet
from zsim.rulesets.common.layout.state import SCRATCH_GAMES, SeatSet
from zsim.rulesets.common.layout.words import Lasts, Op, Outcome, Stat, Trigger, Where, Who
from zsim.rulesets.common.play.bands import enemy_actions
from zsim.rulesets.common.play.lookahead import random_below
from zsim.rulesets.common.play.options import closed_gates, usable_rules, ways_on
from zsim.rulesets.common.play.reach import affected_heroes, affected_zones, target_zone
from zsim.rulesets.common.play.stats import actions_per_turn, leaving_cost, stat
from zsim.rulesets.hero.layout.limits import MAX_HEROES, POWER_PER_POWER_UP
from zsim.rulesets.hero.play.stats import attack_accuracy, attack_cost, attack_dice, attack_targets
from zsim.rulesets.versus.layout.scenario import Scenario, Side
from zsim.rulesets.versus.layout.state import ChoicesView as Choices
from zsim.rulesets.versus.layout.state import Game, Mind, Step, View
from zsim.rulesets.versus.layout.words import LIVING, ZOMBIE, Ending, Targets
from zsim.rulesets.versus.play import entry  # noqa: F401  (it supplies the hooks that helpers call)
from zsim.rulesets.versus.play.combat import minions_in, rivals_in
from zsim.rulesets.versus.play.lookahead import imagine, used_chance
from zsim.rulesets.versus.play.scoring import figures_in
from zsim.rulesets.zombie.play.devouring import devour_accuracy, devour_dice
from zsim.rulesets.zombie.play.hunger import hunger_cost, is_ravenous

__all__ = [
    "DANGER_XP",
    "LIVING",
    "MAX_DECK_KINDS",
    "MAX_HEROES",
    "MAX_HUNGER",
    "MAX_KINDS",
    "MAX_POWER",
    "MAX_ZONES",
    "NONE",
    "POWER_PER_POWER_UP",
    "SCRATCH_GAMES",
    "ZOMBIE",
    "Choices",
    "Decision",
    "Effect",
    "Ending",
    "Float32",
    "Float64",
    "Game",
    "GateSet",
    "Int8",
    "Int16",
    "Int32",
    "Int64",
    "KindSet",
    "Lasts",
    "Mind",
    "Op",
    "Outcome",
    "Record",
    "Rule",
    "RuleSet",
    "Scenario",
    "SeatSet",
    "Set64",
    "Side",
    "Stat",
    "Step",
    "Targets",
    "Trigger",
    "Verb",
    "View",
    "Where",
    "Who",
    "ZoneSet",
    "actions_per_turn",
    "affected_heroes",
    "affected_zones",
    "attack_accuracy",
    "attack_cost",
    "attack_dice",
    "attack_targets",
    "beyond",
    "clear",
    "closed_gates",
    "compiled",
    "copy",
    "detail_of",
    "devour_accuracy",
    "devour_dice",
    "enemy_actions",
    "figures_in",
    "first_steps",
    "hunger_cost",
    "imagine",
    "in_range",
    "inlined",
    "is_offered",
    "is_ravenous",
    "leaving_cost",
    "minions_in",
    "neighbours",
    "option",
    "random_below",
    "rivals_in",
    "stat",
    "subject_of",
    "target_zone",
    "usable_rules",
    "used_chance",
    "verb_of",
    "viewer",
    "ways_on",
    "zones_holding",
]
