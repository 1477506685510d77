"""Cards made from the whole rule language of a game on a board. Most of them are accepted."""

from zsim.rulesets.common.layout.words import Trigger
from zsim.rulesets.common.packing.conditions import OF_A_HERO, OF_A_ZONE
from zsim.rulesets.common.packing.effects import NEEDED_TRIGGERS, OF_AN_ENEMY, TO_ONE_ZONE
from zsim.rulesets.common.packing.forms import IN_AN_ATTACK, OF_AN_ATTACK
from zsim.rulesets.common.packing.setting import DRAWN_KINDS, Owner, Setting
from zsim.rulesets.common.schema.effects import HERO_VERBS, OPTIONS, Effect, Verbs
from zsim.rulesets.common.schema.events import Conditions, Event
from zsim.rulesets.common.schema.rules import Cost, Rule, Target
from zsim.rulesets.versus.packing.scope import NO_SUCH_EFFECT, NO_SUCH_EVENT

FREQUENT_EVENTS = ("used", "used", "used", "turn_start", "round_start", "entered", "attacked")
OWN_EVENTS = {"spawn": ["drawn"], "mishap": ["drawn"], "team": ["used"]}
ENDINGS = ("win", "lose")
ECHOES = (2, 5, 60)
"""Copies of one rule on a card, whose changes add up."""


class Rules:
    def __init__(self, values):
        self.values, self.rng = values, values.rng
        self.is_versus = "versus" in values.rules
        self.events = [key for key in Event.model_fields if self._has(Event, key, NO_SUCH_EVENT)]
        self.verbs = [key for key in Verbs.model_fields if self._has(Verbs, key, NO_SUCH_EFFECT)]

    def _has(self, model, key, not_in_versus):
        owners = model.owners().get(key, self.values.rules)
        return set(owners) & set(self.values.rules) and not (
            self.is_versus and key in not_in_versus
        )

    def card(self, owner):
        """The rules of a card that belongs to this kind of owner."""
        values, rule = self.values, self.rule(owner)
        if values.chance(values.extreme / 3):
            return {"rules": [dict(rule) for _ in range(self.rng.choice(ECHOES))]}
        return {"rules": [rule, self.rule(owner)]} if values.chance(0.15) else rule

    def rule(self, owner):
        values = self.values
        if owner == "rule" and values.chance(0.1):
            until = self._conditions(Setting(Owner(owner), Trigger.LOCK))
            return values.table(Rule, ["locks"]) | {"until": until}
        if owner not in OWN_EVENTS and values.chance(0.3):
            return self._standing(owner)
        return self._triggered(owner)

    def _standing(self, owner):
        forms = [key for key in self.values.keys(Rule) if key.startswith("modify")]
        form = self.rng.choice(forms) if owner in ("rule", "enemy") else "modify"
        setting = Setting(Owner(owner), Trigger.STANDING if form == "modify" else Trigger.LOCK)
        return self.values.table(Rule, [form]) | self._guards(setting)

    def _event(self, owner):
        barred = {"setup"} if owner in DRAWN_KINDS else {"drawn"}
        barred |= {"dropped"} if owner != "bystander" else set()
        events = [key for key in (*self.events, *FREQUENT_EVENTS) if key not in barred]
        return self.rng.choice(OWN_EVENTS.get(owner, events))

    def _triggered(self, owner):
        values, event = self.values, self._event(owner)
        trigger = Trigger["ROUND_START" if event == "round" else event.upper()]
        setting = Setting(Owner("trait" if owner == "mishap" else owner), trigger)
        is_detailed = event == "round" or (event in values.keys(Event) and values.chance(0.2))
        rule = {"when": values.table(Event, [event]) if is_detailed else event}
        rule |= self._guards(setting) | values.table(Rule, ["roll", "limit"], 0.25)
        rule |= self._choice(setting)
        effects = [self._effect(setting, rule) for _ in range(self.rng.choice([1, 1, 2, 3]))]
        return rule | {"do": effects}

    def _choice(self, setting):
        values, is_used = self.values, setting.trigger is Trigger.USED
        keys = {"may": True} if values.chance(0.15) else {}
        if setting.has_hero and values.chance(0.25):
            keys["target"] = values.table(Target, ["pick", "range"])
            keys["target"] |= values.table(Target, ["enemy", "clear"], 0.05)
        if setting.has_hero and values.chance(0.6 if is_used else 0.1):
            costs = ["power", "hunger", "wounds", *["actions", "leaving"] * is_used]
            costs += ["discard"] * (setting.owner.kind == "item")
            keys["cost"] = values.table(Cost, costs, 0.4)
        if is_used:
            keys |= values.table(Rule, ["while_ravenous"], 0.3)
            keys |= {} if any(keys.get("cost", {}).values()) else values.table(Rule, ["limit"])
        return keys

    def _guards(self, setting):
        forms = [key for key in ("if", "unless") if self.values.chance(0.15)]
        return {key: self._conditions(setting) for key in forms}

    def _conditions(self, setting):
        barred = [*OF_A_HERO * (not setting.has_hero), *OF_A_ZONE * (not setting.has_zone)]
        barred += OF_AN_ATTACK * (setting.trigger not in IN_AN_ATTACK)
        keys = [key for key in self.values.keys(Conditions) if key not in barred]
        return self.values.table(Conditions, [self.rng.choice(keys)])

    def _verb(self, setting):
        """One that needs a certain event is favoured there, and one that ends the game is not."""
        special = [
            v
            for v in self.verbs
            if setting.trigger in NEEDED_TRIGGERS.get(v, ())
            or (v in OF_AN_ENEMY and setting.owner.kind == "enemy")
        ]
        if special and self.values.chance(0.3):
            return self.rng.choice(special)
        barred = [*NEEDED_TRIGGERS, *OF_AN_ENEMY, *["repel"] * (not setting.has_hero)]
        barred += ENDINGS * self.values.chance(0.7)
        return self.rng.choice([verb for verb in self.verbs if verb not in barred])

    def _effect(self, setting, rule):
        values, verb = self.values, self._verb(setting)
        options = OPTIONS.get(verb, ())
        effect = values.table(Effect, [verb])
        if verb.endswith("_object") and setting.owner.kind != "object":
            effect[verb] = values.names[verb][0]
        effect |= values.table(Effect, [key for key in ("amount", "lasts") if key in options], 0.6)
        if verb in HERO_VERBS:
            effect["who"] = self.rng.choice(["all", "here", *["hero"] * 3 * setting.has_hero])
            if rule.get("target", {}).get("pick") in ("hero", "ally"):
                effect["who"] = "target"
            if effect["who"] == "here":
                effect |= values.table(Effect, ["within"], 0.5)
        if "at" in options and (
            verb not in HERO_VERBS or verb == "move" or "here" in effect.values()
        ):
            near = ["here"] * 6 * setting.has_zone + ["target"] * 12 * ("target" in rule)
            near += ["self"] * (setting.owner.kind == "enemy")
            far = values.names["zone" if verb in TO_ONE_ZONE else "at"][:8]
            effect["at"] = self.rng.choice([*near, *far])
        if verb in ("eliminate", "attack") or (
            effect.get("at") == "enemies" and "enemy" in options
        ):
            effect |= values.table(Effect, ["enemy"], 0.3)
        if isinstance(rule.get("roll"), list) and values.chance(0.5):
            effect["on"] = rule["roll"][:1]
        return effect
