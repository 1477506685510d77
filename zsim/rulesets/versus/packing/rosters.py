"""Who plays for each team."""

from collections.abc import Sequence
from dataclasses import dataclass

from zsim.content.document import piece_key
from zsim.content.missions import MissionSource
from zsim.content.names import suggest
from zsim.content.reading import Table
from zsim.content.rosters import Roster
from zsim.content.teams import SIDES
from zsim.errors import InputError
from zsim.rulesets.common.prepare import check_names, read_lineup
from zsim.rulesets.hero.layout.limits import MAX_HEROES
from zsim.rulesets.versus.packing.sides import side_of
from zsim.rulesets.versus.schema import Mission

USUAL_PLAYERS = 4


@dataclass(frozen=True)
class Squad:
    heroes: list[str]
    """Keys of the `heroes` table."""
    fixed: bool
    """Whether the first of them play, in order. The others are then Eternal Death's reserve."""


def of_side(data: Table, keys: Sequence[str], side: str) -> list[str]:
    known = data["heroes"]
    return [key for key in keys if isinstance(known[key], dict) and side_of(known[key]) == side]


def player_counts(source: MissionSource) -> range:
    """The team sizes that both rosters allow."""
    roster, data = source.roster().heroes, source.resolve(1).data
    sizes = [len(of_side(data, roster, side)) for side in SIDES]
    return range(1, max(min(*sizes, MAX_HEROES), 1) + 1)


def team_size(source: MissionSource, players: int | None, lineup: Sequence[str] | None) -> int:
    """`lineup` names one whole team, or both."""
    if lineup is not None:
        data = source.resolve(players or 1).data
        keys = read_lineup(lineup, source, data["heroes"], source.roster())
        living, zombie = (len(of_side(data, keys, side)) for side in SIDES)
        if living and zombie and living != zombie:
            cause = f"the lineup has {living} living heroes and {zombie} zombie ones"
            raise InputError(cause, "Name one whole team, or two of a size.", (), "--heroes")
        if players not in (None, max(living, zombie)):
            cause = (
                f"the lineup has teams of {max(living, zombie)}, but the player count is {players}"
            )
            raise InputError(cause, "Leave out --players, or make them agree.", (), "--heroes")
        players = max(living, zombie, 1)
    if players is None:
        stated, most = source.document.data.get("players"), player_counts(source)[-1]
        if type(stated) is int and 1 <= stated <= MAX_HEROES:
            return stated
        return most if source.roster().own else min(most, USUAL_PLAYERS)
    if isinstance(players, bool) or players not in range(1, MAX_HEROES + 1):
        cause = f"Team vs Team cannot be played with {players} heroes in a team"
        option = "--players" if lineup is None else "--heroes"
        raise InputError(cause, f"Use 1 to {MAX_HEROES}.", (), option)
    return int(players)


def pick_squad(
    mission: Mission, data: Table, roster: Roster, asked: Sequence[str], side: str, players: int
) -> Squad:
    """`asked` are the keys of `--heroes`, which come before the mission's own `lineup`."""
    available = of_side(data, roster.heroes, side)
    chosen = of_side(data, asked, side) or _own_lineup(mission, data, side, players)
    if chosen:
        reserve = [key for key in available if key not in chosen]
        squad = Squad(chosen + reserve if mission.settings.death.eternal else chosen, True)
    elif len(available) < players:
        cause = f"a team has {players} heroes, and the roster has {len(available)} {side} ones"
        raise InputError(cause, "Play with fewer, or add heroes or boxes to `roster`.", ("roster",))
    else:
        squad = Squad(available, roster.own and len(available) == players)
    check_names(data["heroes"], squad.heroes)
    return squad


def _own_lineup(mission: Mission, data: Table, side: str, players: int) -> list[str]:
    known = {key: data["heroes"][key] for key in of_side(data, list(data["heroes"]), side)}
    keys: list[str] = []
    for position, name in enumerate(mission.camp(side).lineup or ()):
        key, place = piece_key(known, name), (side, "lineup", position)
        if key is None:
            raise InputError(f"unknown {side} hero '{name}'", suggest(name, known), place)
        if key in keys:
            raise InputError(f"'{name}' is listed twice", "List each hero once.", place)
        keys.append(key)
    if keys and len(keys) < players:
        cause = f"a team has {players} heroes, and this lineup has {len(keys)}"
        raise InputError(cause, "List more, or play with fewer.", (side, "lineup"))
    return keys[:players]
