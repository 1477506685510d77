"""The ways in which a game ends."""

from zsim.kernel.layout import NONE
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled
from zsim.rulesets.zwars.layout.reports import Happened
from zsim.rulesets.zwars.layout.scenario import Scenario
from zsim.rulesets.zwars.layout.state import Game, SeatView, View
from zsim.rulesets.zwars.layout.words import Outcome


@compiled
def finish(game: Game, outcome: int, winner: int) -> None:
    if game.state.outcome == Outcome.PLAYING:
        game.state.outcome = outcome
        game.state.winner = winner
        emit(game.log, Happened.OVER, winner, NONE, outcome, 0)


@compiled
def trophies_lacking(scenario: Scenario, seat: SeatView) -> int:
    return max(scenario.trophies_to_win - seat.trophies, 0)


@compiled
def supers_lacking(scenario: Scenario, seat: SeatView) -> int:
    """The Super Traits or Super Events that a seat still needs."""
    return max(scenario.supers_to_win - len(seat.in_force & scenario.winning), 0)


@compiled
def can_win(scenario: Scenario, view: View, seat: SeatView) -> bool:
    """Trophies and Supers never change hands, so a seat needs enough of each to be left."""
    if trophies_lacking(scenario, seat) > view.super_zombies:
        return False
    within_reach = 0
    for card in (view.supers & scenario.winning) - seat.in_force:
        within_reach += scenario.cards[card].needs.trophies <= seat.trophies + view.super_zombies
    return within_reach >= supers_lacking(scenario, seat)


@compiled
def judge(scenario: Scenario, game: Game, seat: int) -> None:
    """End the game if the trophy or Super that this seat has just taken settles it."""
    state = game.state
    player = state.seats[seat]
    if trophies_lacking(scenario, player) == 0 and supers_lacking(scenario, player) == 0:
        finish(game, Outcome.WON if seat == 0 else Outcome.LOST, seat)
        return
    for other in range(scenario.players):
        if can_win(scenario, state, state.seats[other]):
            return
    finish(game, Outcome.STALEMATE, NONE)
