"""What it is worth to end a turn in a zone."""

from zsim.policy.plague import NONE, Scenario, View, ZoneSet, clear, compiled, inlined

from .allies import company_in, settled_in
from .danger import foresee
from .memory import Memory


@inlined
def _looming(view: View, zone: int) -> int:
    """The zombies two steps away."""
    sites, beyond, crowd = view.field.sites, ZoneSet(), 0
    for other in sites[zone].exits:
        beyond |= sites[other].exits
    for other in beyond & view.field.occupied - sites[zone].exits - zone:
        crowd += sites[other].crowd
    return crowd


@compiled
def _position(view: View, memory: Memory, seat: int, zone: int) -> float:
    duty, worth = memory.duties[seat], -company_in(view, memory, zone).loneliness
    if duty.target != NONE:
        worth -= duty.pace * abs(memory.atlas.distance[zone][duty.target] - duty.standoff)
    worth -= (
        memory.weights.on_spawn * (1 + view.table.danger) * (zone in memory.outlook.spawn_zones)
    )
    return worth - memory.weights.looming * _looming(view, zone)


@inlined
def position_worth(view: View, memory: Memory, seat: int, zone: int) -> float:
    """For the errand and the team. It is taken to hold for the whole turn."""
    turn = memory.turn
    if zone not in turn.rated:
        turn.rated += zone
        turn.position[zone] = _position(view, memory, seat, zone)
    return turn.position[zone]


@compiled
def place_worth(scenario: Scenario, view: View, memory: Memory, seat: int, zone: int) -> float:
    """With the harm to come, before any attack. It leaves `memory.forecast` for there."""
    worth = position_worth(view, memory, seat, zone)
    if not (view.field.sites[zone].exits + zone) & view.field.occupied:
        clear(memory.forecast)
        return worth
    foresee(scenario, view, memory, zone, settled_in(view, memory, zone) + seat, memory.forecast)
    borne_anyway = memory.prices[zone].harm if zone in memory.priced else 0.0
    return worth - memory.forecast.harm + borne_anyway
