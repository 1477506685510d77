"""Whether a seat can pay a cost, or meets a card's conditions."""

from zsim.kernel.native.functions import inlined
from zsim.rulesets.zwars.layout.lanes import GUARDS, LANE_BITS, LANE_MOST
from zsim.rulesets.zwars.layout.limits import RESOURCES, UPGRADES
from zsim.rulesets.zwars.layout.scenario import Conditions, Cost
from zsim.rulesets.zwars.layout.state import SeatView, View


@inlined
def _lane(count: int, lane: int) -> int:
    return min(count, LANE_MOST) << LANE_BITS * lane


@inlined
def purse_of(seat: SeatView) -> int:
    """Its resources, in lanes."""
    lanes = 0
    for resource in range(RESOURCES):
        lanes |= _lane(seat.resources[resource], resource)
    return lanes


@inlined
def feats_of(seat: SeatView) -> int:
    """What conditions ask about, in lanes."""
    lanes = _lane(seat.trophies, UPGRADES) | _lane(seat.raids_won, UPGRADES + 1)
    for upgrade in range(UPGRADES):
        lanes |= seat.levels[upgrade] << LANE_BITS * upgrade
    return lanes | _lane(seat.cards_played, UPGRADES + 2)


@inlined
def covers(had: int, asked: int) -> bool:
    """Whether no lane falls short."""
    return ((had | GUARDS) - asked) & GUARDS == GUARDS


@inlined
def meets(view: View, feats: int, least: Conditions) -> bool:
    return covers(feats, least.lanes) & (view.round >= least.round)


@inlined
def can_pay(seat: SeatView, cost: Cost) -> bool:
    return covers(purse_of(seat), cost.lanes)


@inlined
def is_met(view: View, seat: SeatView, least: Conditions) -> bool:
    return meets(view, feats_of(seat), least)
