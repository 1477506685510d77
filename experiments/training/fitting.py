"""Fitting the judge to the games that were gathered, by temporal differences.

One game's result says little about one turn. So a position is taught mostly the judge's own opinion
of the positions that followed it, and the results reach it through those.
"""

from collections.abc import Iterator
from typing import Any, TypeAlias

import jax
import jax.numpy as jnp
import numpy as np
import optax
from lessons import MOST_HEROES, Positions
from numpy.typing import NDArray
from zsim.strategies._expert.judge import FACTS, WIDTH, Network

from zsim.kernel.native.records import new, storage

Floats: TypeAlias = NDArray[Any]
Layers: TypeAlias = dict[str, tuple[Any, Any]]
Batch: TypeAlias = tuple[Floats, Floats, Floats]

INPUTS = {"setting": FACTS, "hero": FACTS, "team": FACTS, "pooled": 2 * WIDTH}
INPUTS |= {"deeper": WIDTH, "last": WIDTH}
BATCH = 256
BATCHES_A_CALL = 32
SAMPLE = 200_000
RATE = 3e-3
DECAY = 0.02
LEAST_TRUST = 0.5  # in what comes after the next position
PASSES_TO_LEAST = 4
LEAST_SPREAD = 0.1


class Scale:
    """Softens facts as the judge does, then gives each a mean of 0 and a spread of 1."""

    def __init__(self, facts: Floats) -> None:
        self.most = np.maximum(facts.max(axis=0), 0).astype(np.float32)
        softened = np.sqrt(np.maximum(facts.astype(np.float64), 0))
        spread = softened.std(axis=0)
        self.mean = softened.mean(axis=0).astype(np.float32)
        self.factor = ((spread > 0) / np.maximum(spread, LEAST_SPREAD)).astype(np.float32)

    def __call__(self, facts: Floats) -> Any:
        softened = jnp.sqrt(jnp.clip(facts.astype(np.float32), 0, self.most))
        return (softened - self.mean) * self.factor


def _log_odds(layers: Layers, team: Any, heroes: Any, count: Floats) -> Any:
    def layer(name: str, inputs: Any) -> Any:
        return inputs @ layers[name][0] + layers[name][1]

    first = jax.nn.relu(layer("hero", heroes) + layer("setting", team)[:, None])
    is_there = jnp.arange(MOST_HEROES) < count[:, None]
    second = jax.nn.relu(layer("deeper", first)) * is_there[..., None]
    pool = jnp.concatenate([second.sum(axis=1) / count[:, None], second.max(axis=1)], axis=1)
    head = jax.nn.relu(layer("team", team) + layer("pooled", pool))
    return layer("verdict", jax.nn.relu(layer("last", head)))[:, 0]


def _batch(positions: Positions, rows: Any) -> Batch:
    return positions.team[rows], positions.heroes[rows], positions.seated[rows]


class Fit:
    def __init__(self, positions: Positions, seed: int) -> None:
        self.positions, self.chance = positions, np.random.default_rng(seed)
        team, heroes, _ = _batch(positions, self.chance.integers(len(positions.team), size=SAMPLE))
        self.scales = Scale(team), Scale(heroes[:, 0])
        shapes = {name: (size, WIDTH) for name, size in INPUTS.items()} | {"verdict": (WIDTH, 1)}
        self.layers: Layers = {
            name: (
                jnp.array(self.chance.normal(0, inputs**-0.5, (inputs, units))),
                jnp.zeros(units),
            )
            for name, (inputs, units) in shapes.items()
        }
        self._judge = jax.jit(self._odds)

    def _odds(self, layers: Layers, batch: Batch) -> Any:
        return _log_odds(layers, self.scales[0](batch[0]), self.scales[1](batch[1]), batch[2])

    def chances(self, positions: Positions) -> Floats:
        size = BATCH * BATCHES_A_CALL
        blocks = [slice(start, start + size) for start in range(0, len(positions.team), size)]
        odds = [self._judge(self.layers, _batch(positions, rows)) for rows in blocks]
        return np.asarray(jax.nn.sigmoid(np.concatenate(odds)))

    def _targets(self, trust: float) -> Floats:
        """What follows a whim says nothing of `veteran`'s chances before it."""
        positions, targets = self.positions, self.positions.won.astype(np.float32)
        if trust == 1:
            return targets
        own, rows = self.chances(positions), np.flatnonzero(positions.is_last)
        while len(rows):
            targets[rows] = np.where(positions.strayed[rows], own[rows], targets[rows])
            rows = rows[~positions.is_last[rows - 1]]
            targets[rows - 1] = trust * targets[rows] + (1 - trust) * own[rows]
            rows -= 1
        return targets

    def _surprise(self, layers: Layers, batch: Batch, targets: Floats) -> Any:
        return optax.sigmoid_binary_cross_entropy(self._odds(layers, batch), targets).mean()

    def learn(self, passes: int) -> Iterator[int]:
        """Yields after each pass. The first trusts the results alone, for want of an opinion."""
        usable = np.flatnonzero(~self.positions.strayed)
        calls = -(-len(usable) // (BATCH * BATCHES_A_CALL))
        rates = optax.cosine_decay_schedule(RATE, passes * calls * BATCHES_A_CALL)
        optimiser = optax.adamw(rates, weight_decay=DECAY)

        def update(held: Any, lesson: Any) -> tuple[Any, None]:
            layers, state = held
            changes, state = optimiser.update(
                jax.grad(self._surprise)(layers, *lesson), state, layers
            )
            return (optax.apply_updates(layers, changes), state), None

        run = jax.jit(lambda held, lessons: jax.lax.scan(update, held, lessons)[0])
        state = optimiser.init(self.layers)
        for number in range(passes):
            targets = self._targets(1 - (1 - LEAST_TRUST) * min(number / PASSES_TO_LEAST, 1))
            order = np.resize(self.chance.permutation(usable), (calls, BATCHES_A_CALL, BATCH))
            for rows in order:
                lessons = _batch(self.positions, rows), targets[rows]
                self.layers, state = jax.block_until_ready(run((self.layers, state), lessons))
            yield number + 1

    def network(self) -> NDArray[np.float32]:
        """As the judge reads it, with the scales worked into the layers that take the facts."""
        cell, (team, hero) = storage(new(Network)), self.scales
        cell["most_of_team"], cell["most_of_hero"] = team.most, hero.most
        for name in INPUTS:
            rows, bias = map(np.asarray, self.layers[name])
            if scale := {"setting": team, "team": team, "hero": hero}.get(name):
                rows = rows * scale.factor[:, None]
                bias = bias - scale.mean @ rows
            cell[name]["rows"][: len(rows)], cell[name]["bias"] = rows, bias
        cell["verdict"], cell["bias"] = (np.squeeze(part) for part in self.layers["verdict"])
        numbers: NDArray[np.float32] = cell.reshape(1).view(np.float32)
        return numbers
