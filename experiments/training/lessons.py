"""Drawing variants of missions from `curriculum.toml`, and gathering their games."""

import contextlib
import functools
import importlib
import json
import random
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from observing import EXPERTS, Journal, observer

from zsim.content.missions import open_mission
from zsim.errors import InputError
from zsim.kernel.native.records import new, storage
from zsim.policy.common import Outcome
from zsim.rulesets import ruleset

CURRICULUM = Path(__file__).with_name("curriculum.toml")
MOST_HEROES = 6
MOST_DRAWS = 8


class Positions(NamedTuple):
    """Sheets, game after game."""

    team: NDArray[np.float16]
    heroes: NDArray[np.float16]
    seated: NDArray[np.int8]
    strayed: NDArray[np.bool_]
    is_last: NDArray[np.bool_]  # of its game
    won: NDArray[np.bool_]
    lesson: NDArray[np.int32]


def _prepare(rules: str, mission: str, players: int, changes: list[str]) -> Any:
    return ruleset(rules).prepare(open_mission(mission, changes), players, None)


@functools.cache
def _places(rules: str, mission: str) -> dict[str, list[str]]:
    zones = _prepare(rules, mission, MOST_HEROES, []).board.zones
    usable = [zone for zone in zones if not (zone.vault or zone.blocked)]
    return {
        "@room": [zone.name for zone in usable if zone.indoor],
        "@street": [zone.name for zone in usable if not zone.indoor],
    }


def draw_lesson(rules: str, chance: random.Random) -> Any:
    """A mission's scenario, with changes that are drawn again until it can take them."""
    course = tomllib.loads(CURRICULUM.read_text("utf-8"))[rules]
    mission, players = chance.choice(course["missions"]), chance.choice(course["players"])
    places = _places(rules, mission)

    def place(match: re.Match[str]) -> str:
        return json.dumps(chance.choice(places[match[0]] or ["nowhere"]))

    for _ in range(MOST_DRAWS):
        texts = [text for options in course["changes"] for text in chance.choice(options)]
        changes = [re.sub("|".join(places), place, text) for text in texts]
        with contextlib.suppress(InputError):
            return _prepare(rules, mission, players, changes).scenario
    return _prepare(rules, mission, MOST_HEROES, []).scenario


def _play(rules: str, observe: Any, lesson: int, games: int) -> Iterator[Positions]:
    expert = EXPERTS[rules]
    player = importlib.import_module(f"zsim.rulesets.{rules}.engine").Player
    game, mind, journal = new(player.records[0]), new(player.records[1]), new(Journal)
    mind.weights[: len(expert.WEIGHTS)] = list(expert.WEIGHTS.values())
    scenario = draw_lesson(rules, random.Random(lesson))
    for number in range(games):
        player.kernel.begin_game(scenario, game, mind, 0, lesson, number)
        observe(scenario, game, mind, new(expert.Memory), player.kernel.step, journal)
        count, sheets = journal.count, storage(journal.sheets)[: journal.count]
        yield Positions(
            sheets["team"].astype(np.float16),
            sheets["heroes"][:, :MOST_HEROES].astype(np.float16),
            sheets["count"].astype(np.int8),
            np.array(journal.strayed[:count]),
            np.arange(count) == count - 1,
            np.full(count, game.state.table.outcome == Outcome.WON),
            np.full(count, lesson, np.int32),
        )


def _joined(parts: list[Positions]) -> Positions:
    return Positions(*map(np.concatenate, zip(*parts, strict=True)))


def gather(rules: str, lessons: range, games: int) -> Positions:
    """So many games of each lesson. One that is never won may be impossible, and is left out."""
    observe = observer(EXPERTS[rules])
    played = (_joined(list(_play(rules, observe, lesson, games))) for lesson in lessons)
    return _joined([positions for positions in played if positions.won.any()])
