"""Gathering the two teams' events into one log."""

from zsim.kernel.layout import MAX_EVENTS
from zsim.kernel.native.functions import inlined, rare
from zsim.kernel.native.memory import copy
from zsim.rulesets.versus.layout.state import Game


@rare
def _move_events(game: Game, side: int) -> None:
    log, own = game.log, game.teams[side].log
    for index in range(min(own.count, MAX_EVENTS - log.count)):
        copy(log.events[log.count + index], own.events[index])
        game.log_sides[log.count + index] = side
    log.count += own.count
    own.count = 0


@inlined
def keep_log(game: Game, side: int) -> None:
    """Call it after anything that one team does, so that the events stay in order."""
    if game.log.on:
        _move_events(game, side)
