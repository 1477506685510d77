"""Holding each choice of a policy against the best one."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from zsim.kernel.memo import Key
from zsim.kernel.native.records import storage
from zsim.rulesets.common.engine import Player
from zsim.rulesets.common.layout.limits import MAX_WORK
from zsim.rulesets.common.layout.state import Game
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.common.solving.layout import STAY
from zsim.rulesets.common.solving.phrases import Phrases
from zsim.rulesets.perfect import Blunder, Review

TIE = 1e-9


class Reviewer:
    def __init__(
        self,
        spare: Game,
        phrases: Phrases,
        key: Callable[[Game], Key],
        value: Callable[[Game, int], float],
    ) -> None:
        self._spare, self._phrases, self._key, self._value = spare, phrases, key, value
        self._verdicts: dict[tuple[Key, int], Blunder | None] = {}

    def review(self, player: Player, number: int) -> Review:
        """Play one game. On average its blunders cost what the policy falls short by."""
        steps = player.watch(number)
        game = next(steps)
        next(steps)
        before, blunders = self._spare, []
        kept, playing = (storage(each).reshape(1).view(np.uint8) for each in (before, game))
        while game.choices.count > 0:
            kept[:] = playing
            next(steps)
            if blunder := self._verdict(before, player.choice):
                blunders.append(blunder)
            if game.state.table.outcome == Outcome.RUNAWAY and before.work > MAX_WORK // 2:
                blunders.append(self._dawdling(before, player.choice))
        return Review(game.state.table.outcome == Outcome.WON, tuple(blunders))

    def _verdict(self, game: Game, choice: int) -> Blunder | None:
        case = self._key(game), choice
        if case not in self._verdicts:
            self._verdicts[case] = self._judge(game, choice)
        return self._verdicts[case]

    def _judge(self, game: Game, choice: int) -> Blunder | None:
        chosen, most = self._value(game, choice), self._value(game, STAY)
        if chosen > most - TIE:
            return None
        options = self._phrases.nearest_first(game, choice)
        best = next(each for each in options if self._value(game, each) > most - TIE)
        return self._phrases.blunder(game, choice, best, (chosen, most))

    def _dawdling(self, game: Game, choice: int) -> Blunder:
        """No step of an endless circle costs anything, but the game is lost when it is cut off."""
        blunder = self._phrases.blunder(game, choice, choice, (0.0, self._value(game, choice)))
        return replace(blunder, kind="Goes round in a circle", best="anything that leads on")
