"""A small neural network that turns the facts of a position into a chance of winning.

Each hero is read by the same layers, and the team by the mean and the most of what those give, so
one network serves any number of heroes. `experiments/training/` fits it.
"""

import math
from importlib import resources
from typing import Annotated, TypeAlias

import numpy as np
from numpy.typing import NDArray

from zsim.policy.common import (
    MAX_SEATS,
    Float32,
    Float64,
    Int64,
    Record,
    clear,
    compiled,
    copy,
    viewer,
)

FACTS = 64
WIDTH = 32
FILE_NAME = "judge.npy"

Vector: TypeAlias = Annotated[list[Float64], FACTS]
Row: TypeAlias = Annotated[list[Float32], WIDTH]


class Sheet(Record):
    """The facts of a position. None is negative."""

    count: Int64  # of heroes
    team: Vector
    heroes: Annotated[list[Vector], MAX_SEATS]


class Layer(Record):
    bias: Row
    rows: Annotated[list[Row], FACTS]  # one for each input


class Network(Record):
    most_of_team: Annotated[list[Float32], FACTS]  # that training met; more counts as no more
    most_of_hero: Annotated[list[Float32], FACTS]
    setting: Layer
    hero: Layer
    deeper: Layer
    team: Layer
    pooled: Layer
    last: Layer
    verdict: Row
    bias: Float32


class Judge(Record):
    setting: Vector
    first: Vector
    second: Vector
    pool: Vector
    network: Network


NUMBERS = 2 * FACTS + 6 * (FACTS + 1) * WIDTH + WIDTH + 1


class Flat(Record):
    """A `Network` as its file holds it."""

    numbers: Annotated[list[Float32], NUMBERS]


flat = viewer(Flat)


def read_network(package: str) -> NDArray[np.float32]:
    with (resources.files(package) / FILE_NAME).open("rb") as file:
        numbers: NDArray[np.float32] = np.load(file).reshape(NUMBERS)
    return numbers


@compiled
def _add(layer: Layer, inputs: Vector, out: Vector) -> None:
    """Add a layer's response. An input below 0 counts as 0, which is what makes it a network."""
    for unit in range(WIDTH):
        out[unit] += layer.bias[unit]
    for index in range(FACTS):
        row, size = layer.rows[index], inputs[index]
        if size > 0:
            for unit in range(WIDTH):
                out[unit] += size * row[unit]


@compiled
def _soften(facts: Vector, most: Annotated[list[Float32], FACTS]) -> None:
    """The first of anything matters more than the tenth."""
    for index in range(FACTS):
        facts[index] = math.sqrt(max(min(facts[index], most[index]), 0.0))


@compiled
def _pool_heroes(judge: Judge, sheet: Sheet) -> None:
    network, pool = judge.network, judge.pool
    clear(judge.setting)
    clear(pool)
    _add(network.setting, sheet.team, judge.setting)
    for index in range(sheet.count):
        _soften(sheet.heroes[index], network.most_of_hero)
        copy(judge.first, judge.setting)
        clear(judge.second)
        _add(network.hero, sheet.heroes[index], judge.first)
        _add(network.deeper, judge.first, judge.second)
        for unit in range(WIDTH):
            size = max(judge.second[unit], 0.0)
            pool[unit] += size / sheet.count
            pool[WIDTH + unit] = max(pool[WIDTH + unit], size)


@compiled
def log_odds(judge: Judge, sheet: Sheet) -> float:
    """Of a win, were `veteran` to play on. It uses up the sheet."""
    network = judge.network
    _soften(sheet.team, network.most_of_team)
    _pool_heroes(judge, sheet)
    clear(judge.first)
    clear(judge.second)
    _add(network.team, sheet.team, judge.first)
    _add(network.pooled, judge.pool, judge.first)
    _add(network.last, judge.first, judge.second)
    odds = network.bias
    for unit in range(WIDTH):
        odds += network.verdict[unit] * max(judge.second[unit], 0.0)
    return odds
