"""The records that every board game extends, for a policy's helpers that serve several games."""

from zsim.kernel.choices import is_offered, option, subject_of, verb_of
from zsim.kernel.layout import MAX_ZONES, NONE, GateSet, KindSet, Span, ZoneSet
from zsim.kernel.layout import ChoicesView as Choices
from zsim.kernel.native.functions import compiled, hook, inlined, outlined, overridable, supply
from zsim.kernel.native.memory import clear, copy, viewer
from zsim.kernel.native.records import Float32, Float64, Int16, Int32, Int64, Record, Set64
from zsim.kernel.paths import first_steps, neighbours, zones_holding
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.limits import ACTIONS_AT_BLUE, DANGER_XP, MAX_SEATS
from zsim.rulesets.common.layout.scenario import Condition, Rule, RuleSet, Scenario
from zsim.rulesets.common.layout.state import SCRATCH_GAMES, Game, Mind, Step, View
from zsim.rulesets.common.layout.words import Op, Outcome, SpawnKind, Stat, Test, Trigger
from zsim.rulesets.common.play.conditions import is_met
from zsim.rulesets.common.play.lookahead import imagine, random_below, redraw
from zsim.rulesets.common.play.stats import leaving_cost, stat
from zsim.rulesets.common.solving.keys import mark_of

__all__ = [
    "ACTIONS_AT_BLUE",
    "DANGER_XP",
    "MAX_SEATS",
    "MAX_ZONES",
    "NONE",
    "SCRATCH_GAMES",
    "Choices",
    "Condition",
    "Decision",
    "Float32",
    "Float64",
    "Game",
    "GateSet",
    "Int16",
    "Int32",
    "Int64",
    "KindSet",
    "Mind",
    "Op",
    "Outcome",
    "Record",
    "Rule",
    "RuleSet",
    "Scenario",
    "Set64",
    "Span",
    "SpawnKind",
    "Stat",
    "Step",
    "Test",
    "Trigger",
    "Verb",
    "View",
    "ZoneSet",
    "clear",
    "compiled",
    "copy",
    "first_steps",
    "hook",
    "imagine",
    "inlined",
    "is_met",
    "is_offered",
    "leaving_cost",
    "mark_of",
    "neighbours",
    "option",
    "outlined",
    "overridable",
    "random_below",
    "redraw",
    "stat",
    "subject_of",
    "supply",
    "verb_of",
    "viewer",
    "zones_holding",
]
