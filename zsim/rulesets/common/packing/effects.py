"""Packing the effects of a rule's `do`."""

from typing import Any

from zsim.content.model import MARVEL, as_word
from zsim.content.names import suggest
from zsim.errors import InputError, Place
from zsim.kernel.layout import NONE
from zsim.rulesets.common.layout.limits import DANGER_LEVELS
from zsim.rulesets.common.layout.words import Cause, Lasts, Op, Stat, Trigger, Where, Who
from zsim.rulesets.common.packing.scope import Scope
from zsim.rulesets.common.packing.setting import Row, Setting
from zsim.rulesets.common.schema.effects import HERO_VERBS, OPTIONS, OWN_OBJECT, Effect
from zsim.rulesets.common.schema.stats import Stats

PLACES = ("here", "target", "first_spawn", "spawn_points", "enemies")
MARVEL_PLACES = ("self", "nearest_hero", "nearest_spawn", "leader")
TO_ONE_ZONE = ("move", "come_back", "move_object", "move_enemy", "place_exit")
OF_AN_ENEMY = ("move_enemy", "borrow")
ON_THEIR_OWN_KINDS = ("push", "push_one", "repel", "stun", "activate")
HITTING = ("eliminate", "attack")
OPS = {"multiply": Op.SPAWN, "move_object": Op.MOVE_TOKEN, "remove_object": Op.REMOVE_TOKEN}
NEEDED_TRIGGERS = {
    "prevent_wound": (Trigger.WOUND, Trigger.STRUCK),
    "come_back": (Trigger.ELIMINATED,),
    "remove_bystander": (Trigger.DISCOVERED,),
    "keep_hunger": (Trigger.ELIMINATED, Trigger.DEVOURED),
}
ATTACK_STATS = (
    "dice",
    "to_hit",
    "range",
    "toughness",
    "reroll",
    "any_target",
    "damage",
    "sixes",
    "reroll_hits",
    "attack_cost",
)
"""Each also after `melee_`, `ranged_` or `magic_`."""
ONE = [1] * DANGER_LEVELS


def pack_effect(effect: Effect, scope: Scope, setting: Setting, place: Place) -> list[Row]:
    """The rows of one effect: one for each stat or token that it names, else one."""
    verb = effect.verb
    needed = NEEDED_TRIGGERS.get(verb, (setting.trigger,))
    if setting.trigger not in needed:
        remedy = f'Give the rule when = "{needed[0].name.lower()}".'
        raise InputError(f"`{verb}` cannot work on this event", remedy, (*place, verb))
    if verb == "repel":
        setting.need_hero("`repel`", (*place, verb))
    if verb in OF_AN_ENEMY:
        _need_enemy(f"`{verb}`", setting, (*place, verb))
    row: Row = {
        "op": OPS[verb] if verb in OPS else Op[verb.upper()],
        "subject": NONE,
        "amount": ONE,
        "enemy": setting.owner.enemy,
        "faces": set(effect.on or ()),
    }
    if verb in HERO_VERBS:
        row |= {"who": _who(effect, setting, place), "within": effect.within}
    if verb == "move" or row.get("who") is Who.HERE or _acts_in_zones(verb):
        row |= _where(effect, scope, setting, place)
    _refuse_idle_options(effect, row, setting, place)
    details = _details(effect, getattr(effect, verb), scope, setting, (*place, verb))
    return [row | detail for detail in details]


def _need_enemy(what: str, setting: Setting, place: Place) -> None:
    if setting.owner.enemy == NONE:
        raise InputError(f"{what} is for an enemy's ability", "Remove it.", place)


def _acts_in_zones(verb: str) -> bool:
    return verb not in HERO_VERBS and "at" in OPTIONS.get(verb, ())


def _who(effect: Effect, setting: Setting, place: Place) -> Who:
    default = "target" if setting.picks_a_hero else "hero" if setting.has_hero else "all"
    who = effect.who or default
    if who == "hero":
        setting.need_hero('who = "hero"', (*place, "who"), 'Write who = "all".')
    if who == "target" and not setting.picks_a_hero:
        remedy = 'Give the rule target = { pick = "ally" }, or write who = "here".'
        raise InputError("the rule picks no hero", remedy, (*place, "who"))
    return Who[who.upper()]


def _where(effect: Effect, scope: Scope, setting: Setting, place: Place) -> Row:
    default = "target" if setting.target else "here"
    refs, at = effect.at or [default], (*place, "at")
    word = str(as_word(refs[0])) if len(refs) == 1 else ""
    landmark = scope.landmark(word, effect.verb, at)
    if effect.verb in TO_ONE_ZONE and (word in ("", "spawn_points", "enemies") or landmark):
        raise InputError(f"`{effect.verb}` goes to one zone", "Name just one.", at)
    if landmark is not None:
        return {"where": Where.ZONES, "zones": landmark}
    if word not in _places(scope):
        return {"where": Where.ZONES, "zones": _zones(refs, scope, at)}
    if word == "self" and effect.move_enemy:
        raise InputError("this moves the enemy to where it already is", "Name another place.", at)
    if word == "self":
        _need_enemy('at = "self"', setting, at)
    if word in ("here", "nearest_hero", "nearest_spawn"):
        setting.need_zone(f"`{effect.verb}`", place, 'Say where, as in at = "first_spawn".')
    if word == "target" and not setting.target:
        raise InputError("the rule has no target", "Give it a `target`.", at)
    if "spawn" in word and place[0] == "special_rules" and not scope.mission.spawn_points:
        raise InputError("the mission has no spawn point", "Add one, or name a zone.", at)
    kinds = scope.kinds.members(effect.enemy or ["all"], (*place, "enemy"))
    return {"where": Where[word.upper()]} | ({"members": kinds} if word == "enemies" else {})


def _places(scope: Scope) -> tuple[str, ...]:
    return PLACES + MARVEL_PLACES if scope.mission.rules in MARVEL else PLACES


def _zones(refs: list[str], scope: Scope, place: Place) -> set[int]:
    try:
        return {scope.floor(ref, (*place, position)) for position, ref in enumerate(refs)}
    except InputError as error:
        if len(refs) > 1 or not refs[0].replace("_", "").isalpha() or len(refs[0]) < len("here"):
            raise
        remedy = f"Name a zone or use a word. {suggest(refs[0], _places(scope))}"
        raise InputError(error.cause, remedy, error.place) from None


def _refuse_idle_options(effect: Effect, row: Row, setting: Setting, place: Place) -> None:
    who, where = row.get("who"), row.get("where")
    if effect.at and where is None:
        raise InputError("`at` does nothing here", 'Add who = "here".', (*place, "at"))
    if effect.within and who is not Who.HERE:
        raise InputError("`within` does nothing here", 'Add who = "here".', (*place, "within"))
    if effect.enemy and effect.verb not in HITTING and where is not Where.ENEMIES:
        raise InputError("`enemy` does nothing here", 'Add at = "enemies".', (*place, "enemy"))
    stays = (who, where) == (Who.TARGET, Where.TARGET) or (
        (who, where, setting.trigger) == (Who.HERO, Where.HERE, Trigger.USED)
    )
    if effect.verb == "move" and (stays or (who is Who.HERE and not effect.within)):
        remedy = 'Give `at` another zone, and `who` "hero", "target" or "all".'
        raise InputError("this moves heroes to where they already are", remedy, place)


def _details(effect: Effect, value: Any, scope: Scope, setting: Setting, place: Place) -> list[Row]:
    """The fields that depend on the verb."""
    verb, kinds = effect.verb, scope.kinds
    if verb in ON_THEIR_OWN_KINDS:
        return [{"members": kinds.members(value, place)}]
    match verb:
        case "eliminate" | "attack":
            hit = {"members": kinds.members(_victims(effect, setting), (*place[:-1], "enemy"))}
            if verb == "eliminate":
                return [hit | {"amount": value}]
            dice = {"amount": [value.dice] * DANGER_LEVELS, "per_enemy": value.per_enemy}
            return [hit | dice | value.model_dump(include={"accuracy", "hits", "any_target"})]
        case "boost":
            return _boosts(value, effect.lasts, place)
        case "wound":
            cause = Cause.ATTACK if setting.trigger is Trigger.STRIKES else Cause.RULE
            return [{"amount": value, "subject": cause}]
        case "borrow":
            return [{"members": set(kinds.guises())}]
        case "spawn" if kinds.is_deck(value):
            return [{"op": Op.SPAWN_ELITE, "amount": effect.amount or ONE}]
        case "gain_item" | "draw_item" | "gain_bystander" | "place_bystander" | "devour":
            return [scope.own_effect(verb, value, place)]
        case "reinforce" | "advance":
            return [scope.own_effect(verb, value, place) | {"amount": effect.amount or ONE}]
        case "spawn" | "replace_spawn":
            return [{"subject": kinds.index(value, place), "amount": effect.amount or ONE}]
        case "multiply":
            kinds.named(value, place)
            row = {"where": Where.ENEMIES, "amount": effect.amount or ONE}
            return [row | {"subject": k, "members": {k}} for k in kinds.members([value], place)]
        case "activate_spawn" | "remove_spawn":
            return [{"members": scope.spawn_points_of(value, place)}]
        case "open_doors":
            return [{"zones": scope.doors_of(value, place)}]
        case "move_object" | "remove_object":
            return [{"subject": token} for token in _tokens(value, scope, setting, place)]
        case "lose":
            return [{"subject": scope.outcome(value, place)}]
        case _:
            return [{"amount": value} if isinstance(value, list) else {}]


def _victims(effect: Effect, setting: Setting) -> list[str]:
    """A rule that picks certain enemies hits those, unless its effect names others."""
    return effect.enemy or (setting.target.enemy if setting.target else None) or ["all"]


def _boosts(stats: Stats, lasts: str, place: Place) -> list[Row]:
    for stat in stats.given():
        if stat == "actions":
            raise InputError("actions cannot be boosted", "Use `gain_actions`.", (*place, stat))
        if stat == "no_skills":
            raise InputError("`no_skills` cannot be a boost", "Use `modify`.", (*place, stat))
        if lasts == "attack" and not stat.endswith(ATTACK_STATS):
            cause = f"`{stat}` is no part of an Attack"
            raise InputError(cause, 'Write lasts = "turn".', (*place, stat))
    return [
        {
            "subject": Stat[stat.upper()],
            "amount": [getattr(stats, stat)] * DANGER_LEVELS,
            "lasts": Lasts[lasts.upper()],
        }
        for stat in stats.given()
    ]


def _tokens(name: str, scope: Scope, setting: Setting, place: Place) -> list[int]:
    if name != OWN_OBJECT:
        return scope.tokens_of(name, place)
    if setting.owner.token == NONE:
        remedy = "Give the object's name in place of true."
        raise InputError("this rule belongs to no object", remedy, place)
    return [setting.owner.token]
