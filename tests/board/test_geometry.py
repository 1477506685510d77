"""Where a board's parts lie in a picture. Places are given from the level's top left corner."""

from itertools import combinations

import pytest

from tests.board.helpers import make
from zsim.board.geometry import lay_out
from zsim.content.board_schema import TileSpec

SHOP = """
+---+---+---+
| a   b   c |
+-W-+-D-+   +
| r O s | d |
+---+---+---+
"""
SQUARE = """
+---+---+---+
| a   a   a |
+   +   +   +
| a   f   a |
+   +   +   +
| a   a   a |
+---+---+---+
"""
ELL = """
+---+---+---+
| a | ^ |   |
+   +---+---+
| a   a   a D
+---+---+---+
"""
PAIR = "+---+---+\n| a D b |\n+---+---+"


def local(geometry, points, level=0):
    box = geometry.levels[level].box
    return [(round(x - box.x, 6), round(y - box.y, 6)) for x, y in points]


def segments(geometry, kind):
    return sorted(local(geometry, each) for each in getattr(geometry.levels[0], kind))


def area(ring):
    pairs = zip(ring, [*ring[1:], ring[0]], strict=True)
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairs) / 2


def test_each_edge_is_a_wall_a_line_an_opening_or_a_gate():
    geometry = lay_out(make(SHOP, rooms=["r", "s"]))
    assert segments(geometry, "walls") == [
        [(0, 0), (0, 2)],
        [(0, 0), (3, 0)],
        [(0, 2), (3, 2)],
        [(2, 1), (2, 2)],
        [(3, 0), (3, 2)],
    ]
    assert segments(geometry, "lines") == [[(1, 0), (1, 1)], [(2, 0), (2, 1)], [(2, 1), (3, 1)]]
    assert segments(geometry, "openings") == [[(1, 1), (1, 2)]]
    assert [(gate.kind, local(geometry, gate.edge)) for gate in geometry.gates] == [
        ("window", [(0, 1), (1, 1)]),
        ("door", [(1, 1), (2, 1)]),
    ]
    assert local(geometry, [gate.at for gate in geometry.gates]) == [(0.5, 1), (1.5, 1)]


def test_zones_have_their_kinds_and_grid_references():
    geometry = lay_out(make(SHOP, rooms=["r", "s"], blocked=["d"]))
    assert [(zone.label, zone.reference, zone.kind) for zone in geometry.zones[2:]] == [
        ("c", "C1", "street"),
        ("r", "A2", "room"),
        ("s", "B2", "room"),
        ("d", "C2", "blocked"),
    ]
    (level,) = geometry.levels
    assert [label.text for label in (*level.columns, *level.rows)] == list("ABC12")


def test_a_zone_around_another_has_a_hole_and_keeps_its_pieces_out_of_it():
    geometry = lay_out(make(SQUARE, blocked=["f"]))
    street = geometry.zones[0]
    assert [area(ring) for ring in street.outline] == pytest.approx([9, -1])
    assert [len(ring) for ring in street.outline] == [4, 4]
    assert local(geometry, street.box.corners) == [(0, 0), (3, 0), (3, 1), (0, 1)]


def test_a_door_that_leads_off_the_map_is_a_wall_and_stairs_are_walled_in():
    geometry = lay_out(make(ELL))
    (zone,) = geometry.zones
    assert geometry.gates == ()
    assert [(3, 1), (3, 2)] in segments(geometry, "walls")
    assert [(2, 0), (2, 1)] in segments(geometry, "walls")
    assert local(geometry, zone.outline[0]) == [(0, 0), (1, 0), (1, 1), (3, 1), (3, 2), (0, 2)]
    assert local(geometry, [zone.box.centre]) == [(1.5, 1.5)]
    assert local(geometry, [box.centre for box in geometry.levels[0].steps]) == [(1.5, 0.5)]


def test_tiles_keep_their_names_places_and_turns():
    geometry = lay_out(make(None, {"Yard": TileSpec(map=SQUARE)}, tiles=[["yard", "", "yard@270"]]))
    tiles = geometry.levels[0].tiles
    assert [(tile.name, tile.degrees) for tile in tiles] == [("Yard", 0), ("Yard", 270)]
    assert local(geometry, [tile.box.centre for tile in tiles]) == [(1.5, 1.5), (7.5, 1.5)]


@pytest.mark.parametrize("count", [1, 2, 3, 7, 16])
def test_levels_and_vaults_lie_apart_and_inside_the_picture(count):
    levels = [{"name": f"floor{n}", "map": (SHOP, PAIR, SQUARE)[n % 3]} for n in range(count)]
    vaults = [{"colour": colour, "doors": ["a"]} for colour in ("yellow", "violet", "red")]
    geometry = lay_out(make(levels=levels, vaults=vaults))
    boxes = [each.box for each in (*geometry.levels, *geometry.zones[-3:])]
    for a, b in combinations(boxes, 2):
        apart = (
            a.x - b.x - b.width,
            b.x - a.x - a.width,
            a.y - b.y - b.height,
            b.y - a.y - a.height,
        )
        assert max(apart) > 0
    for x, y in (corner for box in boxes for corner in box.corners):
        assert 0 < x < geometry.width
        assert 0 < y < geometry.height
    hatches = local(geometry, [gate.at for gate in geometry.gates if gate.kind == "vault"])
    assert len(set(hatches)) == 3
    assert all(0 < x < 1 and 0 < y < 1 for x, y in hatches)


def test_a_gate_takes_the_wall_of_its_own_level_alone():
    levels = [{"name": "low", "map": PAIR}, {"name": "high", "map": PAIR.replace("D", "|")}]
    geometry = lay_out(make(levels=levels))
    assert [len(level.walls) for level in geometry.levels] == [4, 5]
    assert geometry.zones[3].reference == "high:B1"
