"""The words in which each game speaks of the same things."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from zsim.text import counted


@dataclass(frozen=True)
class Wording:
    game: str
    hero: str
    heroes: str
    enemy: str
    eliminated: str
    """The outcome of that name."""
    pressure: str
    """What spawn pressure is, and then net growth."""
    count: tuple[str, str] | None = None
    """What the player count counts, one and many, where that is not just heroes."""
    has_board: bool = True
    has_teams: bool = False

    def unit(self, single: bool = False) -> str:
        return (self.count or (self.hero, self.heroes))[not single]

    @property
    def column(self) -> str:
        """The heading over player counts."""
        return self.unit().split()[0].title()

    def team(self, players: int) -> str:
        return counted(players, self.unit(single=True), self.unit())


_HERO_MODE = Wording(
    "Hero Mode",
    "hero",
    "heroes",
    "enemy",
    "hero eliminated",
    "the Toughness that one Enemy Phase brings on over the Toughness that the heroes remove "
    "in the next round: above 1, the horde is outgrowing the team. Net growth is in figures "
    "a round.",
)
WORDINGS = {
    "hero": _HERO_MODE,
    "zombie": replace(_HERO_MODE, game="Zombie Mode"),
    "versus": replace(
        _HERO_MODE,
        game="Team vs Team",
        enemy="minion",
        count=("hero a side", "heroes a side"),
        has_teams=True,
    ),
    "plague": Wording(
        "Black Plague",
        "survivor",
        "survivors",
        "zombie",
        "all survivors died",
        "the zombies that one Zombies' Phase brings on over those that the survivors kill in the "
        "next round, each counted at its minimum damage: above 1, the horde is outgrowing the "
        "team. Net growth is in figures a round, less Necromancers who escape.",
    ),
    "zwars": Wording(
        "Z Wars",
        "character",
        "characters",
        "Super Zombie",
        "eliminated",
        pressure="",
        count=("seat", "seats"),
        has_board=False,
    ),
}


OUTCOMES = {
    "round_limit": "cut off at the round limit",
    "necromancer_escaped": "a Necromancer escaped",
    "bystander_escaped": "a Bystander escaped",
    "goal_failed": "a goal became impossible",
    "runaway": "rules ran without end",
}


def outcome_in_words(outcome: str, words: Wording) -> str:
    """A way of ending, as a chart or a page names it. A mission's own keeps its name."""
    return (OUTCOMES | {"eliminated": words.eliminated}).get(outcome, outcome.replace("_", " "))


def capital(text: str) -> str:
    """With its first letter raised, and any names in it left as they are."""
    return text[:1].upper() + text[1:]


def wording(row: Mapping[str, Any]) -> Wording:
    """That of a cell, a study or anything else that names its `rules`."""
    return WORDINGS[row["rules"]]
