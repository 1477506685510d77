"""What one team has in play, and the words of the rule language that Team vs Team adds or lacks."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar

from zsim.board import Board
from zsim.content.explain import checked
from zsim.content.names import slug
from zsim.content.reading import Table
from zsim.content.teams import VERSUS, other_side
from zsim.errors import InputError, Place
from zsim.rulesets.common.packing.decks import Entry, dealt
from zsim.rulesets.common.packing.kinds import SUPER_HEROES, ZOMBIE_HEROES, Kinds
from zsim.rulesets.common.packing.setting import Row
from zsim.rulesets.common.schema.mission import SpawnPoint
from zsim.rulesets.common.schema.rules import Rule
from zsim.rulesets.hero.packing import scope as living
from zsim.rulesets.hero.schema.box import Elite
from zsim.rulesets.versus.packing.sides import mode_of, outer_place, side_tables
from zsim.rulesets.versus.schema import Mission, SideMission
from zsim.rulesets.zombie import prepare as zombie

NO_SUCH_EFFECT = (
    *("win", "lose", "strike", "come_back", "activate_spawn", "remove_spawn", "peek", "place_exit"),
    *("place_bystander", "reveal_bystanders", "remove_bystander", "gain_bystander"),
    *("move_object", "remove_object", "move_enemy", "borrow"),
)
NO_SUCH_EVENT = ("taken", "goal", "revealed", "discovered", "escaped", "strikes", "drawn")
NO_SUCH_LOCK = ("objectives", "objects", "bystanders")
BRING_ENEMIES = ("spawn", "draw_spawn")
SPAWN_CARDS = ("regular", "rush", "extra_activation")
BEFORE_ANY_MINION = -1  # in Target Priority, which makes each hero's kind its seat


class Scope(living.Scope):
    """The living team's. Call `meet` with the other team's before packing."""

    side = "living"
    mission: SideMission
    elites = ZOMBIE_HEROES
    deck_labels: ClassVar = {
        "spawn": "spawn decks",
        "traits": "Trait decks",
        "bystanders": "Bystander cards",
    }

    def __init__(
        self, whole: Mission, data: Table, board: Board, players: int, roster: Sequence[str]
    ) -> None:
        self.whole, self.camp = whole, whole.camp(self.side)
        self.tables = side_tables(data, self.side)
        mission = checked(SideMission, self.tables, rules=(mode_of(self.side), VERSUS))
        rival = whole.camp(other_side(self.side))
        points = [SpawnPoint.model_construct(**dict(spot)) for spot in rival.spawn_points]
        enemies: dict[str, Any] = {self.elites.section: self._rival_heroes(players)}
        enemies |= {"enemies": rival.minions, "spawn_points": points}
        super().__init__(mission.model_copy(update=enemies), board, players, roster)

    def _rival_heroes(self, players: int) -> dict[str, Any]:
        duels = self.whole.settings.duels
        hero = Elite.model_construct(
            toughness=duels.toughness, xp=duels.xp, actions=0, priority=BEFORE_ANY_MINION
        )
        return {f"{self.elites.noun} {seat + 1}": hero for seat in range(players)}

    def define_kinds(self) -> Kinds:
        kinds = super().define_kinds()
        kinds.hide_elites()  # they stand for the other team's seats
        ours = (key for key, kind in self.whole.enemy_types.items() if kind.side == self.side)
        kinds.strangers = dict.fromkeys(map(slug, ours), f"a minion of the {self.side} team")
        return kinds

    def admit_kinds(self, kinds: Kinds) -> None:
        """Any kind may come, by the other team's cards."""
        team = [
            Entry(card.name or f"Team card {n + 1}", card, ("decks", "team", n))
            for n, card in enumerate(self.mission.decks.team)
        ]
        self.team_cards = dealt(team, self.players, set(), "team")
        self.decks = {**self.decks, "team": self.team_cards}
        self._refuse_what_it_lacks()
        for kind in kinds.defined:
            kinds.admit(kind)
        super().admit_kinds(kinds)

    def meet(self, rival: "Scope") -> None:
        camp, side = self.camp, self.side
        self.rival = rival
        points = [
            self.floor(spot.zone, (side, "spawn_points", at[-1])) for spot, at in rival.spawn_points
        ]
        self.landmarks = {
            "bases": self.spots(camp.bases, (side, "bases")),
            "spawn_points": set(points),
            "first_spawn": set(points[:1]),
            "objectives": self.spots(
                [spot.zone for spot, _ in self.in_play(self.whole.objectives, ("objectives",))],
                ("objectives",),
            ),
        }
        start = [
            self.floor(ref, (side, "start", n)) for n, ref in enumerate(camp.start or camp.bases)
        ]
        self.board = replace(self.board, start=tuple(start))

    def landmark(self, word: str, verb: str, place: Place) -> set[int] | None:
        """Bases and spawn points are those of the team whose minions appear, or else its own."""
        if word == "nearest_spawn" and verb == "reinforce":
            cause = "the nearest spawn point is one of the other team's"
            raise InputError(cause, 'Write "first_spawn", "spawn_points" or "bases".', place)
        owner = self.rival if verb in BRING_ENEMIES else self
        if owner.landmarks.get(word) == set():
            cause = f"the {owner.side} team has no zone that '{word}' stands for"
            raise InputError(cause, "Add one, or name a zone.", place)
        return owner.landmarks.get(word)

    def spots(self, refs: Sequence[str], place: Place) -> set[int]:
        """The zones of some tokens, of which a zone holds one at most."""
        zones: set[int] = set()
        for position, ref in enumerate(refs):
            zone = self.floor(ref, (*place, position))
            if zone in zones:
                cause = f"zone '{self.board.zones[zone].name}' is listed twice"
                raise InputError(cause, "Remove one.", (*place, position))
            zones.add(zone)
        return zones

    def lone_bystanders(self) -> dict[Place, str]:
        """Those for whom the other team has no card, by their places in the mission."""
        theirs = {slug(entry.name) for entry in self.rival.cards.bystanders}
        lone = (entry for entry in self.cards.bystanders if slug(entry.name) not in theirs)
        return {outer_place(self.side, entry.place): entry.name for entry in lone}

    def own_minions(self, names: Sequence[str], place: Place) -> set[int]:
        """As the other team numbers them."""
        kinds = self.rival.kinds
        found = kinds.members(names, place) & kinds.members(["horde"], place)
        if not found:
            raise InputError("this names no minion", "Name a kind of this team's minions.", place)
        return found

    def own_minion(self, name: str, place: Place) -> int:
        self.rival.kinds.named(name, place)
        return min(self.own_minions([name], place))

    def own_effect(self, verb: str, value: Any, place: Place) -> Row:
        if verb == "advance":
            return {"members": self.own_minions(value, place)}
        if verb == "reinforce":
            return {"subject": self.own_minion(value, place)}
        return super().own_effect(verb, value, place)

    def _refuse_what_it_lacks(self) -> None:
        for key, kind in self.mission.enemy_types.items():
            if kind.abilities:
                remedy = "Remove them. A rule of the mission can change minions."
                raise InputError("minions have no abilities", remedy, ("enemy_types", key))
        for entry in self.cards.spawn:
            if entry.card.sort not in SPAWN_CARDS and not entry.card.blank:
                cause = f"Team vs Team has no spawn cards of the kind {entry.card.sort}"
                raise InputError(cause, f"Use {', '.join(SPAWN_CARDS)}.", entry.place)
        for card, place in self.cards_with_rules():
            for rule, at in card.placed_rules(place):
                self._check_rule(rule, at)
        for held in self.team_cards:
            for rule, at in held.card.placed_rules(held.place):
                if not rule.when or rule.when.key != "used":
                    cause = "a hero uses a Team card in their own turn"
                    raise InputError(cause, 'Give it when = "used" and `do`.', at)

    def _check_rule(self, rule: Rule, place: Place) -> None:
        locks = (key for key in NO_SUCH_LOCK if getattr(rule.locks, key, None))
        words: list[tuple[str, Place]] = [(key, ("locks", key)) for key in locks]
        if rule.when and rule.when.key == "devoured" and self.side == "living":
            cause = "only the zombie team hears of a Bystander who is devoured"
            raise InputError(cause, "Remove it.", (*place, "when"))
        if rule.when and rule.when.key in NO_SUCH_EVENT:
            words.append((rule.when.key, ("when",)))
        for position, effect in enumerate(rule.do or ()):
            if effect.verb in NO_SUCH_EFFECT:
                words.append((effect.verb, ("do", position)))
            elif effect.spawn and slug(effect.spawn) == slug(self.elites.word):
                words.append((effect.spawn, ("do", position)))
            elif {*map(slug, effect.stun or effect.activate or ())} == {slug(self.elites.section)}:
                cause = f"`{effect.verb}` acts on minions alone"
                raise InputError(cause, 'Name some, or "horde".', (*place, "do", position))
        for word, at in words:
            remedy = "Remove it. `zsim list words` shows what each game can say."
            raise InputError(f"`{word}` means nothing in Team vs Team", remedy, (*place, *at))


class ZombieScope(Scope, zombie.Scope):
    side = "zombie"
    mission: Any
    elites = SUPER_HEROES
