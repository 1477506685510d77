"""The teams that a roster allows, and the cells that play them."""

import heapq
import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from zsim.content.document import piece_key
from zsim.content.rosters import unknown_hero
from zsim.errors import InputError
from zsim.runner.cells import Variant
from zsim.runner.seating import are_seats

Team = tuple[str, ...]


@dataclass(frozen=True)
class Pool:
    """A mission whose lineups are drawn, so that no hero always has the best seat."""

    variant: Variant
    roster: Team
    """Those who can play for the side that is ranked."""
    regulars: Team
    """In every team."""
    side: str | None = None
    opponents: Team = ()
    """In every game, on the other side. The rest of it is drawn."""

    @property
    def team_size(self) -> int:
        return team_size(self.variant)

    @property
    def free(self) -> Team:
        return tuple(hero for hero in self.roster if hero not in self.regulars)

    @property
    def seats(self) -> int:
        """Those that the regulars leave."""
        return self.team_size - len(self.regulars)

    @property
    def size(self) -> int:
        return math.comb(len(self.free), self.seats)

    def members(self, regulars: Team) -> list[str]:
        """Those of a cell's regulars who are not opponents."""
        return list(regulars[: self.team_size])

    def teams(self) -> Iterator[Team]:
        return map(self._whole, itertools.combinations(self.free, self.seats))

    def likeliest(self, worth: Mapping[str, float], most: int) -> list[Team]:
        """The teams whose heroes' `worth` adds up highest, without listing all the others."""
        ranked = sorted(self.free, key=lambda hero: -worth[hero])

        def entry(places: tuple[int, ...]) -> tuple[float, tuple[int, ...]]:
            return -sum(worth[ranked[place]] for place in places), places

        best = tuple(range(self.seats))
        frontier, seen, teams = [entry(best)], {best}, list[Team]()
        while frontier and len(teams) < most:
            _, places = heapq.heappop(frontier)
            teams.append(self._whole([ranked[place] for place in places]))
            # The next best teams each have one hero a place further down the ranking.
            for seat, place in enumerate(places):
                worse = (*places[:seat], place + 1, *places[seat + 1 :])
                if place + 1 not in (*places, len(ranked)) and worse not in seen:
                    seen.add(worse)
                    heapq.heappush(frontier, entry(worse))
        return teams

    def team_of(self, names: Sequence[str]) -> Team:
        heroes = [self.named(name, "--heroes") for name in names]
        if are_seats(self.variant.sides) and len(heroes) > 1:
            remedy = "Name one, and give the other seats' characters to --against."
            raise InputError("a seat has one character", remedy, origin="--heroes")
        if len(set(heroes)) != len(heroes) or len(heroes) != self.team_size:
            cause = f"the team has {len(set(heroes))} different heroes, for {self.team_size}"
            remedy = "List each hero once, and leave out --players."
            raise InputError(f"{cause} players", remedy, origin="--heroes")
        if absent := [hero for hero in self.regulars if hero not in heroes]:
            remedy = "With --heroes, it names the members who are not to be swapped."
            raise InputError(f"{absent[0]} is not in the team", remedy, origin="--include")
        return self._whole(heroes)

    def swaps(self, team: Team) -> dict[tuple[str, str], Team]:
        """The teams that differ from `team` by one hero, by who leaves and who joins."""
        return {
            (leaving, joining): self._whole([joining, *(hero for hero in team if hero != leaving)])
            for leaving, joining in itertools.product(self.free, repeat=2)
            if leaving in team and joining not in team
        }

    def _whole(self, picked: Sequence[str]) -> Team:
        return tuple(hero for hero in self.roster if hero in picked or hero in self.regulars)

    def named(self, name: str, option: str) -> str:
        """A hero in play, as results name them."""
        prepared = self.variant.prepared
        key = hero_key(prepared.content["heroes"], name, option, prepared.content["rules"])
        return prepared.roster[list(prepared.content["roster"]).index(key)]


def team_size(variant: Variant) -> int:
    """Where each seat plays for itself, a team is one character."""
    return 1 if are_seats(variant.sides) else variant.players


def hero_key(heroes: dict[str, object], name: str, option: str, rules: str) -> str:
    key = piece_key(heroes, name)
    if key is None:
        raise unknown_hero(name, heroes, rules, option)
    return key
