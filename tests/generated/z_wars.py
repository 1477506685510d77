"""Whole missions of Z Wars, with nothing taken from its box."""

from tests.generated.values import Values
from zsim.kernel.layout import MAX_DECK_KINDS
from zsim.rulesets.zwars.schema.language import FIGHTS, THEFTS, Card, Effect, PowerCard, Super
from zsim.rulesets.zwars.schema.mission import Mission


class ZWars:
    def __init__(self, rng, extreme):
        self.rng, self.values = rng, Values(rng, ("zwars",), {}, extreme)

    def effect(self):
        verb = self.rng.choice([key for key in self.values.keys(Effect) if key != "who"])
        whom = ["rival", "rivals", *["self", "self", "everyone"] * (verb not in THEFTS)]
        return self.values.table(Effect, [verb]) | {
            "who": "self" if verb in FIGHTS else self.rng.choice(whom)
        }

    def card(self):
        values = self.values
        card = {"do": values.several(self.effect, 0, 3, 6)} | values.table(Card, ["modify"], 0.5)
        if values.chance(0.5):
            card |= values.table(Card, ["when"]) | values.table(Card, ["if"], 0.3)
        return card

    def power_card(self):
        card = self.card() | self.values.table(PowerCard, ["count", "needs"], 0.6)
        is_lasting = card.keys() & {"when", "modify"}
        return card | self.values.table(PowerCard, ["lasts"], 1 if is_lasting else 0.2)

    def super(self):
        keys = self.values.table(Super, ["count", "needs", "cost"], 0.6)
        return self.card() | self.values.table(Super, ["kind"]) | keys

    def named(self, make, least, usual, most):
        cards = self.values.several(make, least, usual, most)
        return [card | {"name": f"card{number}"} for number, card in enumerate(cards)]

    def mission(self):
        values, players = self.values, self.values.of(Mission, "players")
        heroes = {
            f"hero{n}": {"skills": self.named(self.card, 0, 1, 2)} for n in range(players + 1)
        }
        settings = values.of(Mission, "settings")
        if values.chance(0.95):  # one that cannot be won is refused
            trophies = self.rng.randint(1, players)
            settings["victory"] = {"trophies": trophies, "supers": self.rng.randint(0, 1)}
            settings["super_zombies"]["beyond_seats"] = abs(
                settings["super_zombies"]["beyond_seats"]
            )
        prize = {"prize": {"kind": "trait", "needs": {"trophies": 1}}}
        return {
            "players": players,
            "heroes": heroes,
            "roster": list(heroes),
            "settings": settings,
            "decks": {"power": self.named(self.power_card, 0, 5, MAX_DECK_KINDS)},
            "supers": {card["name"]: card for card in self.named(self.super, 2, 5, 20)} | prize,
            "spoils": {"spoils": self.card()},
            "special_rules": self.named(self.card, 0, 3, 20),
            **values.table(Mission, ["upgrades", "costs"]),
        }
