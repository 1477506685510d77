"""Collecting resources, and paying with them."""

from zsim.kernel.layout import NONE
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, outlined, rare
from zsim.rulesets.zwars.layout.limits import MAX_HELD, RESOURCES
from zsim.rulesets.zwars.layout.reports import Happened
from zsim.rulesets.zwars.layout.scenario import Cost, Scenario
from zsim.rulesets.zwars.layout.state import Game, Seat, SeatSet, SeatView, Stream
from zsim.rulesets.zwars.layout.words import Stat
from zsim.rulesets.zwars.play.dice import face_of, roll_resource_dice, space_of


@inlined
def held(seat: SeatView) -> int:
    """Its resources of all kinds."""
    total = 0
    for resource in range(RESOURCES):
        total += seat.resources[resource]
    return total


@outlined
def pay(game: Game, seat: int, cost: Cost) -> None:
    for resource in range(RESOURCES):
        game.state.seats[seat].resources[resource] -= cost.goods[resource]
        if game.log.on and cost.goods[resource]:
            emit(game.log, Happened.PAID, seat, NONE, resource, cost.goods[resource])


@inlined
def add(seat: Seat, resource: int, amount: int) -> None:
    seat.resources[resource] = min(seat.resources[resource] + amount, MAX_HELD)


@compiled
def hand_over(giver: Seat, taker: Seat, resource: int, amount: int) -> None:
    giver.resources[resource] -= amount
    add(taker, resource, amount)


@inlined
def _count(game: Game, seat: int, amount: int) -> None:
    game.tally.seats[seat].collected += amount
    game.tally.rounds[game.state.round].collected += amount


@compiled
def gain(game: Game, seat: int, resource: int, amount: int) -> None:
    add(game.state.seats[seat], resource, amount)
    _count(game, seat, amount)
    emit(game.log, Happened.GAINED, seat, NONE, resource, amount)


@rare
def _log_takings(game: Game, seat: int, faces: int) -> None:
    for resource in range(RESOURCES):
        tokens = game.state.seats[seat].tracker[space_of(resource, face_of(faces, resource))]
        if tokens:
            emit(game.log, Happened.GAINED, seat, NONE, resource, tokens)


@inlined
def _collect(game: Game, seat: int, faces: int) -> None:
    """Each die pays one of its resource for each Z Token on the space that it shows."""
    player, total = game.state.seats[seat], 0
    for resource in range(RESOURCES):
        tokens = player.tracker[space_of(resource, face_of(faces, resource))]
        add(player, resource, tokens)
        total += tokens
    _count(game, seat, total)
    if game.log.on:
        _log_takings(game, seat, faces)


@outlined
def roll_alone(game: Game, seat: int) -> None:
    """A roll of the resource dice from which one seat collects."""
    faces = roll_resource_dice(game, Stream.OWN_ROLLS, SeatSet() + seat)
    emit(game.log, Happened.OWN_ROLL, seat, NONE, NONE, faces)
    _collect(game, seat, faces)


@inlined
def everyone(scenario: Scenario) -> SeatSet:
    seats = SeatSet()
    for seat in range(scenario.players):
        seats += seat
    return seats


@outlined
def roll_waves(scenario: Scenario, game: Game) -> None:
    seats = everyone(scenario)
    for _ in range(scenario.waves):
        faces = roll_resource_dice(game, Stream.WAVES, seats)
        emit(game.log, Happened.WAVE, NONE, NONE, NONE, faces)
        for seat in range(scenario.players):
            _collect(game, seat, faces)
        for seat in range(scenario.players):
            for _ in range(game.state.seats[seat].stats[Stat.OWN_ROLLS]):
                roll_alone(game, seat)
