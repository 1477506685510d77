"""All that a Black Plague policy may import. `docs/own-policy.md` explains it."""

from zsim.kernel.chance import faces_from
from zsim.kernel.choices import detail_of, is_offered, option, subject_of, verb_of
from zsim.kernel.field import beyond
from zsim.kernel.layout import (
    DIE_FACES,
    MAX_DECK_KINDS,
    MAX_KINDS,
    MAX_ZONES,
    NONE,
    GateSet,
    KindSet,
    Span,
    ZoneSet,
)
from zsim.kernel.layout import ChoicesView as Choices
from zsim.kernel.native.functions import compiled, inlined
from zsim.kernel.native.memory import clear, copy, viewer
from zsim.kernel.native.records import Float32, Float64, Int8, Int16, Int64, Record, Set64
from zsim.kernel.paths import first_steps, in_range, neighbours, zones_holding
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.limits import ACTIONS_AT_BLUE, DANGER_XP, MAX_SEATS
from zsim.rulesets.common.layout.scenario import Effect, Rule, RuleSet
from zsim.rulesets.common.layout.state import SCRATCH_GAMES, SeatSet
from zsim.rulesets.common.layout.words import Op, Outcome, Pick, SpawnKind, Stat, Test, Trigger
from zsim.rulesets.common.play.conditions import heroes_in, is_met
from zsim.rulesets.common.play.lookahead import imagine, random_below, used_chance
from zsim.rulesets.common.play.options import closed_gates, may_leave, usable_rules
from zsim.rulesets.common.play.stats import actions_per_turn, leaving_cost, stat
from zsim.rulesets.plague.layout.limits import BACKPACK_SLOTS, HELD_SLOTS, MAX_ITEMS
from zsim.rulesets.plague.layout.scenario import (
    ItemSet,
    Mode,
    Scenario,
    Slot,
    Source,
    Weapon,
)
from zsim.rulesets.plague.layout.state import Game, Mind, Step, View
from zsim.rulesets.plague.layout.state import HeroView as Hero
from zsim.rulesets.plague.play import entry  # noqa: F401  (it supplies the hooks that helpers call)
from zsim.rulesets.plague.play.armor import chance_to_wound
from zsim.rulesets.plague.play.conditions import spawn_token_zones
from zsim.rulesets.plague.play.effects import action_cost
from zsim.rulesets.plague.play.inventory import (
    copies_carried,
    items_carried,
    items_held,
)
from zsim.rulesets.plague.play.necromancers import escape_zones
from zsim.rulesets.plague.play.noise import prey_zones
from zsim.rulesets.plague.play.options import may_search
from zsim.rulesets.plague.play.weapons import (
    attack_dice,
    bonus_dice,
    damage_of,
    door_dice,
    face_needed,
    free_attack,
    is_close_work,
    is_dual,
    range_of,
)

__all__ = [
    "ACTIONS_AT_BLUE",
    "BACKPACK_SLOTS",
    "DANGER_XP",
    "DIE_FACES",
    "HELD_SLOTS",
    "MAX_DECK_KINDS",
    "MAX_ITEMS",
    "MAX_KINDS",
    "MAX_SEATS",
    "MAX_ZONES",
    "NONE",
    "SCRATCH_GAMES",
    "Choices",
    "Decision",
    "Effect",
    "Float32",
    "Float64",
    "Game",
    "GateSet",
    "Hero",
    "Int8",
    "Int16",
    "Int64",
    "ItemSet",
    "KindSet",
    "Mind",
    "Mode",
    "Op",
    "Outcome",
    "Pick",
    "Record",
    "Rule",
    "RuleSet",
    "Scenario",
    "SeatSet",
    "Set64",
    "Slot",
    "Source",
    "Span",
    "SpawnKind",
    "Stat",
    "Step",
    "Test",
    "Trigger",
    "Verb",
    "View",
    "Weapon",
    "ZoneSet",
    "action_cost",
    "actions_per_turn",
    "attack_dice",
    "beyond",
    "bonus_dice",
    "chance_to_wound",
    "clear",
    "closed_gates",
    "compiled",
    "copies_carried",
    "copy",
    "damage_of",
    "detail_of",
    "door_dice",
    "escape_zones",
    "face_needed",
    "faces_from",
    "first_steps",
    "free_attack",
    "heroes_in",
    "imagine",
    "in_range",
    "inlined",
    "is_close_work",
    "is_dual",
    "is_met",
    "is_offered",
    "items_carried",
    "items_held",
    "leaving_cost",
    "may_leave",
    "may_search",
    "neighbours",
    "option",
    "prey_zones",
    "random_below",
    "range_of",
    "spawn_token_zones",
    "stat",
    "subject_of",
    "usable_rules",
    "used_chance",
    "verb_of",
    "viewer",
    "zones_holding",
]
