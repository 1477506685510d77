"""Collecting every rule in play into the scenario's tables."""

from collections import defaultdict
from dataclasses import dataclass

from zsim.content.extent import check_capacity
from zsim.content.names import slug
from zsim.errors import InputError, Place
from zsim.kernel.layout import NONE
from zsim.rulesets.common.layout.limits import MAX_CARDS, MAX_CONDITIONS, MAX_EFFECTS, MAX_RULES
from zsim.rulesets.common.layout.words import Limit, Pick, Stat, Test, Trigger
from zsim.rulesets.common.packing.conditions import NEVER, pack_conditions
from zsim.rulesets.common.packing.effects import pack_effect
from zsim.rulesets.common.packing.events import event_conditions, event_filter, trigger_of
from zsim.rulesets.common.packing.forms import check_form, check_it_is_there
from zsim.rulesets.common.packing.scope import Scope
from zsim.rulesets.common.packing.setting import ANY_DETAIL, CardKind, Owner, Row, Setting
from zsim.rulesets.common.packing.standing import check_totals, pack_standing
from zsim.rulesets.common.schema.events import Event
from zsim.rulesets.common.schema.rules import Card, Cost, Locks, Rule


@dataclass(frozen=True)
class CardName:
    """A row of the `cards` table."""

    name: str
    kind: CardKind
    owner: str = ""


@dataclass(frozen=True)
class _Entry:
    rule: Rule
    place: Place
    owner: Owner
    card: int
    numbers: set[int]  # of all the rules of its card
    siblings: dict[str, list[int]]  # those that have a name


class RuleBook:
    """Rules are numbered as they are added, and packed at the end so that any can name another."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.cards: list[CardName] = []
        self.places = defaultdict[int, dict[Place, None]](dict)
        """For each row of `cards`, where the cards are written that do something."""
        self.names: list[str] = []
        self.conditions: list[Row] = []
        self.effects: list[Row] = []
        self.special: dict[str, list[int]] = {}
        """The special rules in play under each name."""
        self._entries: list[_Entry] = []
        self._rows: dict[tuple[str, str, str], int] = {}

    def card(self, name: str, kind: CardKind, owner: str = "") -> int:
        """The row of the `cards` table. Cards of one name share a row."""
        key = (slug(name), kind, owner)
        if key not in self._rows:
            self._rows[key] = len(self.cards)
            self.cards.append(CardName(name, kind, owner))
        return self._rows[key]

    def add(self, card: Card, place: Place, owner: Owner, row: int) -> set[int]:
        """Number the rules of `card`, which counts in `row` of the `cards` table."""
        title, numbers = self.cards[row].name, set[int]()
        siblings: dict[str, list[int]] = {}
        for rule, rule_place in card.placed_rules(place):
            own = siblings.setdefault(rule.name, []) if rule.name else []
            if not rule.plays_with(self.scope.players):
                self.scope.idle.add(rule_place)
                continue
            if card.blank:
                continue
            own.append(len(self._entries))
            numbers.add(len(self._entries))
            self.names.append(title if rule.name in (None, title) else f"{title}: {rule.name}")
            self._entries.append(_Entry(rule, rule_place, owner, row, numbers, siblings))
            check_capacity(len(self._entries), MAX_RULES, "rules in play", rule_place)
        if not card.blank and (numbers or card.acts_without_rules) and owner.guise == NONE:
            self.places[row][place] = None
        if owner.kind == "rule":
            self.special |= siblings | {title: sorted(numbers)}
        return numbers

    def entries(self) -> list[tuple[Rule, Owner, Place]]:
        return [(entry.rule, entry.owner, entry.place) for entry in self._entries]

    def hearing(self, numbers: set[int], trigger: Trigger) -> set[int]:
        return {number for number in numbers if _trigger(self._entries[number]) is trigger}

    def span(self, table: list[Row], rows: list[Row], place: Place) -> Row:
        """Append `rows` to the conditions or the effects."""
        table += rows
        check_capacity(len(self.conditions), MAX_CONDITIONS, "conditions in play", place)
        check_capacity(len(self.effects), MAX_EFFECTS, "effects in play", place)
        return {"start": len(table) - len(rows), "stop": len(table)}

    def pack_rules(self) -> list[Row]:
        return [self._pack_rule(entry) for entry in self._entries]

    def pack(self) -> Row:
        """The scenario's rule tables and their indexes."""
        check_capacity(len(self.cards), MAX_CARDS, "named cards and rules", ("decks",))
        rows = self.pack_rules()
        check_totals(rows, [entry.place for entry in self._entries])
        self.scope.kinds.disguise = {}
        listeners, limited, modifying = (defaultdict[int, set[int]](set) for _ in range(3))
        for number, row in enumerate(rows):
            listeners[row["trigger"]].add(number)
            limited[row["limit"]].add(number)
            for stat in row["stats"]:
                modifying[stat].add(number)
        return {
            "rules": rows,
            "conditions": self.conditions,
            "effects": self.effects,
            "listeners": [listeners[trigger] for trigger in Trigger],
            "limited": [limited[limit] for limit in Limit],
            "modifying": [modifying[stat] for stat in Stat],
            "aimed_rules": {n for n, row in enumerate(rows) if row.get("pick") is Pick.ENEMIES},
            "action_rules": {n for n, row in enumerate(rows) if _takes_an_action(row)},
        }

    def _pack_rule(self, entry: _Entry) -> Row:
        rule, place, owner, scope = entry.rule, entry.place, entry.owner, self.scope
        scope.kinds.disguise = {owner.guise: owner.enemy}
        names, is_of_others = self.special | entry.siblings, rule.is_standing and not rule.modify
        with_a_hero = frozenset() if is_of_others else scope.with_a_hero
        setting = Setting(owner, _trigger(entry), rule.target, names, with_a_hero)
        check_form(rule, setting, place)
        effects = [
            row
            for position, effect in enumerate(rule.do or ())
            for row in pack_effect(effect, scope, setting, (*place, "do", position))
        ]
        heard = event_filter(rule.when, scope, owner, (*place, "when")) if rule.when else ANY_DETAIL
        if heard == {owner.enemy} and scope.kinds.packed[owner.enemy].elite:
            check_it_is_there(rule, place)
        conditions = _implied_conditions(rule, setting)
        conditions += _conditions(rule, scope, setting, place)
        return {
            "trigger": setting.trigger,
            "card": entry.card,
            "enemy": owner.enemy,
            "token": owner.token,
            "trait": owner.trait,
            "item": owner.item,
            "filter": heard,
            "siblings": {"start": min(entry.numbers), "stop": max(entry.numbers) + 1},
            "conditions": self.span(self.conditions, conditions, place),
            "effects": self.span(self.effects, effects, place),
            "is_skill": owner.kind == "skill",
            **pack_standing(rule, scope, owner, place),
            **_choice(rule, scope, setting, place),
            **(_locked(rule.locks, scope, (*place, "locks")) if rule.locks else {}),
        }


def _trigger(entry: _Entry) -> Trigger:
    rule = entry.rule
    if rule.is_standing or rule.locks:
        return Trigger.STANDING if rule.is_standing else Trigger.LOCK
    if isinstance(rule.when, Event):
        trigger = trigger_of(rule.when)
        # The activation is announced before anything is borrowed, so the borrowing repeats it.
        is_late = trigger is Trigger.ACTIVATED and entry.owner.borrows_as_it_activates
        return Trigger.BORROWED if is_late else trigger
    if entry.owner.kind == "spawn":
        return Trigger.DRAWN
    remedy = 'Add an event, or when = "used" for a choice in the hero\'s turn.'
    raise InputError("the rule does not say `when`", remedy, entry.place)


def _choice(rule: Rule, scope: Scope, setting: Setting, place: Place) -> Row:
    """The fields that say what the rule asks of its user."""
    cost = rule.cost or Cost()
    spends_a_trait = setting.owner.kind == "trait" and bool(rule.do)
    implied = spends_a_trait and setting.trigger is not Trigger.DRAWN
    implied = implied or not cost.free or setting.trigger is Trigger.USED
    row: Row = {
        "optional": implied if rule.may is None else rule.may,
        "roll": rule.roll if isinstance(rule.roll, int) else 0,
        "faces": set(rule.roll) if isinstance(rule.roll, list) else set(),
        "while_ravenous": bool(rule.while_ravenous),
        "limit": Limit[(rule.limit or "none").upper()],
        "cost_actions": cost.actions,
        "cost_power": cost.power,
        "cost_hunger": cost.hunger,
        "cost_leaving": cost.leaving,
        "cost_wounds": cost.wounds,
        "cost_discard": cost.discard,
    }
    if target := rule.target:
        kinds = scope.kinds.members(target.enemy or ["all"], (*place, "target", "enemy"))
        row |= {"pick": Pick[target.pick.upper()], "pick_kinds": kinds}
        row["clear_target"] = target.clear
        row["min_range"], row["max_range"] = target.range
    return row


def _implied_conditions(rule: Rule, setting: Setting) -> list[Row]:
    owner, rows = setting.owner, list[Row]()
    if owner.guise != NONE:
        rows.append({"test": Test.BORROWED, "members": {owner.enemy}, "amount": owner.guise})
    devours = rule.do and rule.do[0].devour and rule.do[0].who in (None, "hero")
    if devours and setting.has_hero and not rule.target:
        rows.append({"test": Test.FOOD_HERE})
    return rows


def _conditions(rule: Rule, scope: Scope, setting: Setting, place: Place) -> list[Row]:
    if rule.locks:
        return pack_conditions(rule.until, scope, setting, (*place, "until")) or [NEVER]
    return [
        *(event_conditions(rule.when, scope, (*place, "when")) if rule.when else ()),
        *pack_conditions(rule.if_, scope, setting, (*place, "if")),
        *pack_conditions(rule.unless, scope, setting, (*place, "unless"), negate=True),
    ]


def _locked(locks: Locks, scope: Scope, place: Place) -> Row:
    row: Row = {"locks_bystanders": bool(locks.bystanders)}
    if locks.zones:
        row["locked_zones"] = scope.zones(locks.zones, (*place, "zones"))
    if locks.doors:
        row["locked_gates"] = scope.doors_of(locks.doors, (*place, "doors"))
    if locks.objectives:
        at = (*place, "objectives")
        row["locked_objectives"] = locked = scope.objectives_of(locks.objectives, at)
        hidden = {number for number, (spec, _) in enumerate(scope.objectives) if spec.hidden}
        if hidden & locked and hidden - locked:
            cause = "a hidden objective's colour is unknown until it is taken"
            raise InputError(cause, "Lock all of the hidden ones, or none.", at)
    tokens = (scope.tokens_of(name, (*place, "objects")) for name in locks.objects or ())
    return row | {"locked_tokens": {token for each in tokens for token in each}}


def _takes_an_action(row: Row) -> bool:
    """A skill may make the rule of an item free."""
    return bool(row["cost_actions"] and row["item"] == NONE)
