"""All that a Z Wars policy may import. `docs/z-wars.md` explains it."""

from zsim.kernel.choices import detail_of, is_offered, option, subject_of, verb_of
from zsim.kernel.layout import DIE_FACES, NONE
from zsim.kernel.layout import ChoicesView as Choices
from zsim.kernel.native.functions import compiled, inlined, outlined
from zsim.kernel.native.memory import clear, copy, viewer
from zsim.kernel.native.records import Float64, Int16, Int64, Record
from zsim.rulesets.zwars.layout.decisions import Decision, Verb
from zsim.rulesets.zwars.layout.limits import MAX_CARDS, MAX_SEATS, RESOURCES, UPGRADES
from zsim.rulesets.zwars.layout.scenario import Card, CardSet, Cost, Effect, Scenario
from zsim.rulesets.zwars.layout.state import SCRATCH_GAMES, Game, Mind, SeatView, Step, View
from zsim.rulesets.zwars.layout.words import (
    Lasts,
    Op,
    Outcome,
    Resource,
    Stat,
    Trigger,
    Upgrade,
    Who,
)
from zsim.rulesets.zwars.play.cards import can_draw
from zsim.rulesets.zwars.play.chances import hunt_chance, raid_chance, win_chance
from zsim.rulesets.zwars.play.dice import space_of
from zsim.rulesets.zwars.play.lookahead import imagine, random_below, redraw, unseen, used_chance
from zsim.rulesets.zwars.play.means import can_pay, is_met
from zsim.rulesets.zwars.play.resources import held
from zsim.rulesets.zwars.play.trades import count_in, lot, resource_in, seat_after
from zsim.rulesets.zwars.play.victory import can_win, supers_lacking, trophies_lacking

__all__ = [
    "DIE_FACES",
    "MAX_CARDS",
    "MAX_SEATS",
    "NONE",
    "RESOURCES",
    "SCRATCH_GAMES",
    "UPGRADES",
    "Card",
    "CardSet",
    "Choices",
    "Cost",
    "Decision",
    "Effect",
    "Float64",
    "Game",
    "Int16",
    "Int64",
    "Lasts",
    "Mind",
    "Op",
    "Outcome",
    "Record",
    "Resource",
    "Scenario",
    "SeatView",
    "Stat",
    "Step",
    "Trigger",
    "Upgrade",
    "Verb",
    "View",
    "Who",
    "can_draw",
    "can_pay",
    "can_win",
    "clear",
    "compiled",
    "copy",
    "count_in",
    "detail_of",
    "held",
    "hunt_chance",
    "imagine",
    "inlined",
    "is_met",
    "is_offered",
    "lot",
    "option",
    "outlined",
    "raid_chance",
    "random_below",
    "redraw",
    "resource_in",
    "seat_after",
    "space_of",
    "subject_of",
    "supers_lacking",
    "trophies_lacking",
    "unseen",
    "used_chance",
    "verb_of",
    "viewer",
    "win_chance",
]
