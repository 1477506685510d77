"""Results and replays of numpy policies.

The games are played in step, and their choices are then played again by the ruleset's own driver.
That costs a few percent, and gives every table exactly as a compiled policy would.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from zsim.errors import InputError
from zsim.kernel.native.records import new, storage
from zsim.lockstep.asking import play_out
from zsim.lockstep.batch import AT_ONCE, Batch, Player
from zsim.lockstep.layout import Tape
from zsim.lockstep.rules import rules_of
from zsim.rulesets import ruleset
from zsim.rulesets.policy import Policy
from zsim.rulesets.protocol import Columns, Story, Totals

GAMES_ON_A_TAPE = 5 * AT_ONCE


def _player(policy: Policy) -> Player:
    if policy.in_numpy is None:
        return Player(policy)
    own = policy.in_numpy
    return Player(own.helper, own.decisions, policy.mistakes, policy.named_weights)


def _refuse_if_reweighted(policy: Policy) -> None:
    """Its games would be those of its own weights, under the name of others."""
    if policy.base and policy.weights != policy.base.weights:
        cause = f"'{policy.name}' is given other weights, and never looks at them"
        remedy = "In `choose`, read them from the observation's `weights`, and not from WEIGHTS."
        raise InputError(cause, remedy, origin=str(policy.files[0]))


class Recorder:
    """A `Recorder` for a table at which some policy is in numpy."""

    def __init__(self, name: str, prepared: Any, policies: Sequence[Policy], seed: int) -> None:
        self._engine, self._prepared, self._seed = ruleset(name).ENGINE, prepared, seed
        self._policies = policies
        rules = rules_of(name)(prepared)
        self._batch = Batch(rules, list(map(_player, policies)), seed, AT_ONCE)
        self._choosers = {
            side: (policy.name, policy.in_numpy.choose)
            for side, policy in enumerate(policies)
            if policy.in_numpy
        }
        self._tape, self._taped = new(Tape), range(0)
        address = float(storage(self._tape).ctypes.data)  # exact: addresses have under 53 bits
        follower = Policy("tape", rules.kernel.follow_tape, (address,), 0, "", ())
        self._followers = [follower] * len(policies)
        self._recorder = self._engine.recorder(prepared, self._followers, seed)

    def _record(self, games: range) -> None:
        self._taped = range(0)
        self._batch.start(games, keep_history=True)
        asked = play_out(self._batch, self._choosers)
        for side in asked:
            if not self._batch.weights_were_read[side]:
                _refuse_if_reweighted(self._policies[side])
        numbers, choices = map(np.concatenate, zip(*self._batch.take_history(), strict=True))
        self._choices = choices[np.argsort(numbers, kind="stable")]
        self._tape.entries, self._tape.count = self._choices.ctypes.data, len(choices)
        self._tape.played, self._taped = 0, games

    def play(self, first: int, count: int) -> tuple[int, Mapping[str, Columns]]:
        if not self._taped or first != self._taped.start:
            self._record(range(first, first + min(count, GAMES_ON_A_TAPE)))
        played, tables = self._recorder.play(first, min(count, len(self._taped)))
        self._taped = self._taped[played:]
        return played, tables

    def take_totals(self) -> Totals:
        return self._recorder.take_totals()

    def followers(self, games: range) -> list[Policy]:
        """Compiled policies that make the same choices in these games, played once and in order."""
        self._record(games)
        self._taped = range(0)
        return self._followers

    def narrate(self, game: int, filmed: bool) -> Story:
        followers = self.followers(range(game, game + 1))
        return self._engine.narrate(self._prepared, followers, self._seed, game, filmed)
