"""Whole missions of the four games on a board, with nothing taken from any box."""

from tests.generated.boards import random_board
from tests.generated.rules import Rules
from tests.generated.values import COLOURS, LABELS, Values
from zsim.content.teams import MODES, deck_key, other_side
from zsim.kernel.layout import MAX_DECK_KINDS, MAX_FIGURES, MAX_KINDS
from zsim.rulesets.common.layout import limits
from zsim.rulesets.common.schema.box import MAX_HEALTH, EnemyType
from zsim.rulesets.common.schema.mission import Goal, Objective, Token
from zsim.rulesets.common.schema.values import MOST_HEROES
from zsim.rulesets.hero.layout.limits import MAX_BYSTANDERS
from zsim.rulesets.hero.schema import box as marvel
from zsim.rulesets.hero.schema.mission import BystanderPlace
from zsim.rulesets.plague.schema import box as plague
from zsim.rulesets.plague.schema.equipment import Equipment
from zsim.rulesets.plague.schema.mission import Mission as Quest
from zsim.rulesets.versus.schema import Mission as Clash
from zsim.rulesets.zombie.schema import Mission as ZombieMission

KIND_KEYS = (
    *("enemy", "push", "push_one", "repel", "stun", "activate", "attacked", "eliminated"),
    *("activated", "strikes", "arrived", "spawned", "missed", "fled", "enemies_here", "on_board"),
    *("defeated", "defeat", "clear", "eliminate", "multiply"),
)
ENEMY_KEYS = ("actions", "priority", "wounds", "range", "xp", "ignores_armor", "splits")
ITEM_KEYS = ("melee", "ranged", "magic", "door", "lends_dice", "armor", "rerolls", "enchantment")
OBJECT, TROPHY = "crate", "Totem"
MOST_COPIES = 150  # so that a deck of as many kinds of card as there may be is not too large


def numbered(stem, count):
    return [f"{stem}{number}" for number in range(count)]


class Maker:
    """What the games share. Each subclass's `mission` gives the tables of a file."""

    def __init__(self, rng, rules, extreme, stem=""):
        self.rng, self.stem = rng, stem
        values = self.values = Values(rng, rules, {}, extreme)
        self.rules, self.names = Rules(values), values.names
        self.kinds = numbered(f"{stem}grunt", values.size(1, 4, MAX_KINDS - 6))
        self.names |= dict.fromkeys(KIND_KEYS, (*self.kinds, "all", "horde"))
        self.names |= dict.fromkeys(("spawn", "replace_spawn"), self.kinds)
        self.names |= dict.fromkeys(
            ("object", "objects", "move_object", "remove_object"), (OBJECT,)
        )
        self.names |= {"lose": ["overrun"], "fired": ["rule0"]}

    def use_zones(self, zones, *words):
        some = self.rng.choices(zones, k=4)
        self.names |= {
            "zone": zones,
            "at": [*some, "enemies", "spawn_points", "first_spawn", *words],
        }

    def zone(self):
        return self.rng.choice(self.names["zone"])

    def cards(self, owner, least, usual, **keys):
        names = numbered(f"{self.stem}{owner}", self.rng.randint(least, usual))
        return [{"name": name} | self.rules.card(owner) | keys for name in names]

    def deck(self, cards):
        return [card | {"count": self.values.number(1, MOST_COPIES)} for card in cards]

    def enemy(self, abilities):
        values = self.values
        kind = values.table(EnemyType, ["toughness"]) | values.table(EnemyType, ENEMY_KEYS, 0.4)
        return kind | {"abilities": self.cards("enemy", 0, abilities)}

    def figures(self):
        numbers = (0, 1, 5, 20, 20, MAX_FIGURES, MAX_FIGURES, MAX_FIGURES)
        return {kind: self.rng.choice(numbers) for kind in self.kinds}

    def groups(self, figures):
        groups = []
        for kind, left in figures.items():
            while left and self.values.chance(0.6):
                groups.append({"zone": self.zone(), kind: self.values.number(1, left)})
                left -= groups[-1][kind]
        return groups

    def heroes(self, model, players):
        values = self.values
        names = numbered(f"{self.stem}hero", values.size(players, players + 1, limits.MAX_ROSTER))
        healths = self.rng.choice([(1, 2, 3, 8), (3, 8, 20, 50), (50, 200), (MAX_HEALTH,)])
        heroes = {}
        for name in names:
            skills = self.cards("skill", 0, 2 if len(heroes) < 4 else 0)
            heroes[name] = {
                "health": self.rng.choice(healths),
                "xp": self.rng.choice([0, 0, 6, 19, 43, values.of(model, "xp")]),
                "skills": [
                    skill | {"level": self.rng.choice(["blue", "yellow"])} for skill in skills
                ],
                **values.table(model, ["attack", "power", "hunger"]),
            }
        return heroes

    def spawn_card(self, model, sorts, keys):
        """`keys` are those that each sort of card needs."""
        sort = self.rng.choice(sorts)
        if sort == "special":
            return self.rules.card("spawn")
        card = {"kind": sort} | self.values.table(model, keys.get(sort, ()))
        return card | ({"enemy": self.rng.choice(self.kinds)} if "enemy" in card else {})

    def spawn_deck(self, model, keys, sorts=None):
        sorts = sorts or self.values.keys(model)["kind"]["anyOf"][0]["enum"]
        sorts = [*sorts, "regular", "regular"]
        count = self.values.size(0, 6, MAX_DECK_KINDS)
        return self.deck(self.spawn_card(model, sorts, keys) for _ in range(count))

    def markers(self):
        values, colour = self.values, lambda: self.rng.choice(COLOURS)
        points = values.several(self.zone, 1, 3, limits.MAX_SPAWN_POINTS)
        objectives = values.several(self.zone, 2, 4, limits.MAX_OBJECTIVES)
        tokens = values.several(self.zone, 1, 2, limits.MAX_TOKENS)
        return {
            "spawn_points": [{"zone": zone, "colour": colour()} for zone in points],
            "objectives": [
                {"zone": zone, "colour": colour()} | values.table(Objective, ["xp", "hidden"], 0.5)
                for zone in objectives
            ],
            "tokens": [
                {"zone": zone, "object": OBJECT} | values.table(Token, ["carry", "uses"], 0.6)
                for zone in tokens
            ],
            "objects": {OBJECT: self.rules.card("object") if values.chance(0.5) else {}},
        }

    def goals(self):
        values = self.values
        keys = [key for key in values.keys(Goal) if key not in (*LABELS, "escape")]
        goals = [values.table(Goal, [self.rng.choice(keys)]) for _ in range(self.rng.randint(1, 3))]
        last = [{"escape": True}, {"escape": True}, {"survive": 2}, {"all_danger": "red"}]
        return [*goals, self.rng.choice(last)]

    def cooperative(self, model, *words):
        board, zones = random_board(self.values)
        self.use_zones(zones, *words)
        board |= {"start": self.rng.choices(zones, k=self.rng.randint(1, 3)), "exit": self.zone()}
        most, figures = MOST_HEROES[self.values.rules[0]], self.figures()
        players = self.rng.choice([1, 2, 3, 4, most])
        heroes = self.heroes(model, players)
        return {
            "players": players,
            "board": board,
            "heroes": heroes,
            "roster": list(heroes),
            "enemy_types": {kind: self.enemy(int(self.values.chance(0.3))) for kind in self.kinds},
            "figures": figures,
            "enemies": self.groups(figures),
            "special_rules": self.cards("rule", 1, 6),
            "goals": self.goals(),
            **self.markers(),
        }


class Marvel(Maker):
    WORDS = ("leader",)

    def __init__(self, rng, rules, extreme, stem=""):
        super().__init__(rng, rules, extreme, stem)
        self.people = numbered("person", self.values.size(3, 6, MAX_BYSTANDERS // 2 - 2))
        self.names |= dict.fromkeys(("revealed", "reveal", "card"), self.people)
        self.names |= dict.fromkeys(
            ("devoured", "devour"), (*self.people, "all", "objective", "any")
        )
        self.names["gain_bystander"] = [TROPHY]

    def bystander_deck(self):
        deck = [
            {"name": name, "count": 2, "combat": self.values.chance(0.3)} for name in self.people
        ]
        return [card | self.rules.card("bystander") for card in deck[:2]] + deck[2:]

    def decks(self):
        gone = "too_late" if "hero" in self.values.rules else "rescued"
        others = [{"name": TROPHY, "kind": "trophy"}, {"name": "Gone", "kind": gone, "count": 2}]
        others.append({"name": "Secret", "kind": "secret_mission"} | self.rules.card("spawn"))
        return {
            "spawn": self.spawn_deck(marvel.SpawnCard, marvel.SPAWN_KEYS),
            "traits": self.deck(self.cards("trait", 0, 3) + self.cards("mishap", 0, 1)),
            "bystanders": self.bystander_deck() + others,
        }

    def bystander(self):
        keys = ("card", "face_up", "objective", "moves")
        return {"zone": self.zone()} | self.values.table(BystanderPlace, keys, 0.4)

    def mission(self):
        elite = f"{'zombie' if 'hero' in self.values.rules else 'super'}_hero"
        bosses = numbered("boss", self.rng.randint(1, 4))
        self.names["spawn"] = [*self.kinds, elite, bosses[0]]
        self.names |= {key: [*self.names[key], *bosses] for key in KIND_KEYS}
        mission = self.cooperative(marvel.Hero, *self.WORDS)
        mission["enemies"] += self.groups(dict.fromkeys(bosses, 1))
        mission |= self.values.table(ZombieMission, ["settings"] * (elite == "super_hero"))
        return mission | {
            f"{elite}es": {boss: self.enemy(2) for boss in bosses},
            "decks": self.decks() | {f"{elite}es": bosses},
            "bystanders": self.values.several(self.bystander, 0, 4, len(self.people)),
            "setup": {"shuffle_in": "Secret"} if self.values.chance(0.3) else {},
        }


class Plague(Maker):
    def item(self, name):
        values, slot = self.values, self.rng.choice(["hand", "hand", "hand", "body", "backpack"])
        keys = {"hand": ITEM_KEYS, "body": ["armor"], "backpack": ["rerolls"]}[slot]
        card = {"name": name, "slot": slot} | values.table(Equipment, keys, 0.4)
        if card.keys() & {"melee", "ranged", "magic"}:
            card |= values.table(Equipment, ["dual"], 0.4)
        return card | (self.rules.card("item") if values.chance(0.4) else {})

    def piles(self, items):
        axe = {"name": "axe", "door": 1} | self.values.table(Equipment, ["melee"])
        torch = {"name": "torch", "when": "used", "cost": {"discard": True}}
        torch |= {"target": {"pick": "bile", "range": [0, 2]}, "do": {"ignite": True}}
        bile = torch | {"name": "bile", "target": {"pick": "zone", "range": [0, 2]}}
        cards = [*map(self.item, items), *self.cards("mishap", 0, 1), axe]
        cards += [torch, bile | {"do": {"place_bile": True}}]
        named = [{"name": card["name"]} for card in cards]
        starting = [{"name": "axe"}, *self.rng.sample(named, 3)]
        return {
            "equipment": self.deck(cards),
            "starting": [card | {"count": self.values.number(0, 12)} for card in starting],
            "vault": self.deck(self.rng.sample(named, 2)),
        }

    def mission(self):
        values, items = self.values, numbered("gear", self.values.size(2, 6, 40))
        self.names |= dict.fromkeys(("gain_item", "carry"), items)
        self.names |= dict.fromkeys(("ammo", "rerolls"), ("arrows",))
        self.names |= {key: [*self.names[key], "master"] for key in (*KIND_KEYS, "spawn")}
        self.names |= {"fled": ["master"], "replace_spawn": self.names["spawn"]}
        mission = self.cooperative(plague.Survivor)
        mission["enemy_types"]["master"] = self.enemy(1) | {"necromancer": True}
        mission["figures"]["master"] = self.rng.choice([0, 1, 1, 3, 6])
        mission["enemies"] += self.groups({"master": mission["figures"]["master"]})
        for hero in mission["heroes"].values():
            hero["equipment"] = self.rng.choices(items, k=values.size(0, 2, 8))
            hero |= {"body": "axe"} if values.chance(0.3) else {}
        lying = [{"deck": "vault"}, {"deck": "equipment", "count": 3}, {"card": items[0]}]
        return mission | {
            "decks": {"spawn": self.spawn_deck(plague.SpawnCard, plague.SPAWN_KEYS)}
            | self.piles(items),
            "items": [each | {"zone": self.zone()} for each in lying if values.chance(0.5)],
            **values.table(Quest, ["spawn_limit"], 0.5),
        }


class Team(Marvel):
    """One team of Team vs Team. Its `kinds` are the other team's minions."""

    SPAWN_CARDS = ("rush", "extra_activation")

    def spots(self, count):
        return list(dict.fromkeys(self.zone() for _ in range(count)))

    def camp(self, ends, figures):
        spots = [zone for zone in self.names["zone"] if zone != ends[1]]
        self.names["zone"], zones = spots, self.names["zone"]
        camp = {"base_line": ends[0], "bases": self.spots(2), "base_objectives": [ends[0]]}
        camp |= {"spawn_points": self.spots(self.values.size(1, 2, limits.MAX_SPAWN_POINTS))}
        camp |= {"minions": self.groups(figures)}
        self.names["zone"] = zones
        return camp

    def decks(self):
        return {
            "spawn": self.spawn_deck(marvel.SpawnCard, marvel.SPAWN_KEYS, self.SPAWN_CARDS),
            "traits": self.deck(self.cards("trait", 0, 2)),
            "bystanders": self.bystander_deck(),
            "team": self.deck(self.cards("team", 0, 3)),
        }


def clash(rng, extreme):
    teams = {side: Team(rng, (mode, "versus"), extreme, side) for mode, side in MODES.items()}
    values, zones = teams["living"].values, []
    while len(zones) < 2:
        board, zones = random_board(values)
    ends, players = rng.sample(zones, 2), rng.choice([1, 2, 3, MOST_HEROES["versus"]])
    tables = {"heroes": {}, "enemy_types": {}, "figures": {}, "decks": {}, "special_rules": []}
    for side, team in teams.items():
        rival = teams[other_side(side)]
        team.use_zones(zones, "leader", "bases", "objectives")
        team.names |= dict.fromkeys(("reinforce", "advance"), rival.kinds)
        team.names["fired"], values.names[side] = [f"{side}rule0"], rival.kinds
        figures, heroes = rival.figures(), team.heroes(marvel.Hero, players)
        tables[side] = team.camp(ends if side == "living" else ends[::-1], figures)
        tables["figures"] |= figures
        tables["heroes"] |= {name: hero | {"side": side} for name, hero in heroes.items()}
        tables["enemy_types"] |= {kind: team.enemy(0) | {"side": side} for kind in rival.kinds}
        tables["decks"] |= {deck_key(side, key): deck for key, deck in team.decks().items()}
        tables["special_rules"] += team.cards("rule", 1, 4, side=side)
    settings = values.of(Clash, "settings")
    settings["victory"]["points"] *= rng.choice([1, 10]) if settings["victory"]["points"] < 9 else 1
    return tables | {
        "players": players,
        "board": board,
        "roster": list(tables["heroes"]),
        "settings": settings,
        "objectives": rng.sample(zones, 2),
        "bystanders": rng.sample(zones, rng.randint(0, 2)),
    }
