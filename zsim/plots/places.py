"""Naming the zones and spawn points of a cell's board so that a reader can find them."""

from zsim.analysis.results import Results
from zsim.plots.boards import board_of


def zone_names(results: Results, cell: int) -> dict[str, str]:
    """For each zone of the tables, its grid reference, after any label of its own."""
    board = board_of(results, cell)
    return {
        zone: zone if reference in (zone, "") else f"{zone} ({reference})"
        for zone, reference in (board.references if board else {}).items()
    }


def spawn_points(results: Results, cell: int) -> dict[str, str]:
    """For each zone that has any, in spawning order, such as "S1 red in C4"."""
    board, zones, points = (
        board_of(results, cell),
        zone_names(results, cell),
        dict[str, list[str]](),
    )
    for zone, point in board.spawn_points if board else ():
        points.setdefault(zone, []).append(f"S{point.number} {point.colour}")
    return {zone: f"{' and '.join(names)} in {zones[zone]}" for zone, names in points.items()}
