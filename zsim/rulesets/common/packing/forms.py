"""Refusing a rule whose keys do not suit its event or the card that it is on."""

from zsim.content.model import as_word
from zsim.errors import InputError, Place
from zsim.rulesets.common.layout.words import Trigger
from zsim.rulesets.common.packing.setting import DRAWN_KINDS, Setting
from zsim.rulesets.common.schema.rules import Cost, Rule

OF_AN_ATTACK = ("devouring", "rolled_one")
"""The conditions that speak of the attack under way."""
IN_AN_ATTACK = (Trigger.ATTACKED, Trigger.MISSED, Trigger.ELIMINATED, Trigger.DEVOURED)
OF_THE_ROLL = ("to_hit", "toughness", "reroll", "reroll_hits", "sixes", "any_target", "devour_dice")
"""The stats that are read once an attack is known to be a Devour, or not."""


def check_form(rule: Rule, setting: Setting, place: Place) -> None:
    _check_owner(setting, place)
    _check_faces(rule, place)
    _check_choice(rule, setting, place)
    _check_attack_conditions(rule, setting, place)


def check_it_is_there(rule: Rule, place: Place) -> None:
    """Refuse an ability that looks for its enemy, of which there is one, once it has fallen."""
    if not rule.when or rule.when.key != "eliminated":
        return
    for position, effect in enumerate(rule.do or ()):
        if effect.move_enemy or [as_word(ref) for ref in effect.at or ()] == ["self"]:
            remedy = 'Write at = "here" for where it fell, and `come_back` to return it.'
            raise InputError(
                "this enemy has left the board by then", remedy, (*place, "do", position)
            )


def _check_attack_conditions(rule: Rule, setting: Setting, place: Place) -> None:
    if setting.trigger in IN_AN_ATTACK:
        return
    is_of_the_roll = bool(rule.modify and set(rule.modify.given()) <= set(OF_THE_ROLL))
    for part, conditions in (("if", rule.if_), ("unless", rule.unless), ("until", rule.until)):
        for key in OF_AN_ATTACK:
            if getattr(conditions, key, None) is None or (key == "devouring" and is_of_the_roll):
                continue
            remedy = 'Use it on the event "attacked", "missed", "eliminated" or "devoured"'
            if key == "devouring":
                remedy += f", or to `modify` {', '.join(OF_THE_ROLL)}"
            cause = f"`{key}` is not known when this rule is read"
            raise InputError(cause, f"{remedy}.", (*place, part, key))


def _check_owner(setting: Setting, place: Place) -> None:
    kind, trigger = setting.owner.kind, setting.trigger
    if trigger is Trigger.LOCK and kind != "rule":
        raise InputError("only a mission's special rule can lock", "Move it to [[rules]].", place)
    if kind == "spawn" and trigger is not Trigger.DRAWN:
        raise InputError("a spawn card acts only when it is drawn", 'Use when = "drawn".', place)
    if trigger is Trigger.DRAWN and kind not in DRAWN_KINDS:
        cause = "this rule is on no card that is ever drawn"
        raise InputError(cause, "Use another event.", (*place, "when"))
    if trigger is Trigger.DROPPED and kind != "bystander":
        cause = "only a Bystander card is ever dropped"
        raise InputError(cause, "Use another event.", (*place, "when"))
    if trigger is Trigger.SETUP and kind in DRAWN_KINDS:
        cause = "nobody holds this card during setup"
        raise InputError(cause, 'Use when = "drawn".', (*place, "when"))


def _check_faces(rule: Rule, place: Place) -> None:
    faces = rule.roll if isinstance(rule.roll, list) else []
    for position, effect in enumerate(rule.do or ()):
        if not set(effect.on or ()) <= set(faces):
            cause = "`on` names a face that the rule's `roll` does not list"
            remedy = "List every face on which anything happens, as in roll = [4, 5, 6]."
            raise InputError(cause, remedy, (*place, "do", position, "on"))


def _check_choice(rule: Rule, setting: Setting, place: Place) -> None:
    cost, used = rule.cost or Cost(), setting.trigger is Trigger.USED
    if not cost.free:
        setting.need_hero("a cost", (*place, "cost"))
    if rule.target:
        setting.need_hero("a target", (*place, "target"), "Give its effects an `at` instead.")
    if rule.while_ravenous and not used:
        cause = "only a rule that is used is ever barred to a Ravenous hero"
        raise InputError(cause, "Remove it.", (*place, "while_ravenous"))
    if (cost.actions or cost.leaving) and not used:
        remedy = 'Write when = "used", or ask for another cost, such as wounds.'
        raise InputError("only a rule that is used can cost actions", remedy, (*place, "cost"))
    if cost.discard and setting.owner.kind != "item":
        cause = "this rule is on no card that could be discarded"
        raise InputError(cause, "Remove `discard`.", (*place, "cost"))
    if rule.may is False and (used or not cost.free):
        cause = "a rule that is used or paid for is always a choice"
        raise InputError(cause, "Remove `may`.", (*place, "may"))
    if used and cost.free and not rule.limit and setting.owner.kind not in ("trait", "team"):
        cause = "this rule could be used without end"
        raise InputError(cause, 'Give it a `cost`, or limit = "turn".', place)
