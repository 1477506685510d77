"""Checking that the two ends of the board make a game."""

from zsim.board import Board
from zsim.errors import InputError
from zsim.kernel.native.records import members
from zsim.rulesets.versus.layout.scenario import Side
from zsim.rulesets.versus.packing.scope import Scope


def _reached(board: Board, zones: set[int], through_gates: bool) -> set[int]:
    pairs = [*board.links, *((g.a, g.b) for g in board.gates if g.open or through_gates)]
    while more := {z for pair in pairs if zones.intersection(pair) for z in pair} - zones:
        zones = zones | more
    return zones


def check_paths(scope: Scope, own: Side, rival: Side) -> list[str]:
    """Refuse what can never work for one team, and give notice of what starts shut off."""
    board, side, notices = scope.board, scope.side, []
    goal = set(members(rival.base_line))
    placed = (each.zone for each in rival.placements[: rival.placement_count])
    sources = {*scope.landmarks["bases"], *scope.landmarks["spawn_points"], *placed}
    for zone in sorted(goal.intersection(members(own.base_line))):
        cause = f"zone '{board.zones[zone].name}' is on both base lines"
        raise InputError(cause, "Give each team its own end of the board.", (side, "base_line"))
    for zone in sorted(sources & goal):
        cause = f"minions would appear in '{board.zones[zone].name}', on the enemy base line"
        raise InputError(cause, "Move that base, spawn point or group.", (side,))
    for zone in sorted(sources - _reached(board, goal, through_gates=True)):
        cause = f"no path leads from '{board.zones[zone].name}' to the enemy base line"
        raise InputError(cause, "Open a way, or move what stands there.", (side,))
    if shut := sorted(sources - _reached(board, goal, through_gates=False)):
        names = ", ".join(board.zones[zone].name for zone in shut)
        notices.append(f"The {side} team's minions in {names} wait until a door is opened.")
    within = _reached(board, sources | set(board.start), through_gates=True)
    for zone in sorted(scope.landmarks["objectives"] - within):
        cause = f"the {side} team cannot reach the objective in '{board.zones[zone].name}'"
        raise InputError(cause, "Open a way, or move it.", ("objectives",))
    return notices
