"""The three missions against the rulebook's counts, and their boards against their own mirrors."""

from collections import Counter
from itertools import permutations

import pytest

from zsim.content.missions import open_mission
from zsim.kernel.native.records import members
from zsim.rulesets.versus.prepare import prepare

PARK, METRO, MANHATTAN = MISSIONS = (
    "skirmish-in-the-park",
    "clash-in-the-metro",
    "the-evil-streets-of-manhattan",
)
RANKS = {"Trooper": 0, "Walker": 0, "Specialist": 1, "Runner": 1, "Guard": 2, "Brute": 2}


def tokens(prepared, side):
    """What one team has in each zone, in words that fit either team."""
    own, rival = prepared.scenario.sides[side], prepared.scenario.sides[1 - side]
    found = Counter((zone, "line") for zone in members(own.base_line))
    found.update((zone, "base") for zone in members(own.bases))
    found.update((zone, "prize") for zone in members(rival.prizes))
    found.update((int(zone), f"seat {n}") for n, zone in enumerate(own.starts[: own.players]))
    points = rival.spawn_points[: rival.spawn_point_count]
    found.update((int(zone), f"spawn {n}") for n, zone in enumerate(points))
    for group in rival.placements[: rival.placement_count]:
        found[int(group.zone), RANKS[prepared.names[1 - side].enemies[group.kind]]] += group.count
    return found


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(
    ("mission", "heroes", "spawn_points", "bases", "base_objectives", "minions"),
    [
        (PARK, 3, 3, 2, 1, [6, 2, 3]),
        (METRO, 3, 3, 1, 1, [6, 2, 3]),
        (MANHATTAN, 4, 4, 3, 2, [8, 3, 4]),
    ],
)
def test_each_teams_pieces(mission, heroes, spawn_points, bases, base_objectives, minions, side):
    prepared, count = prepare(open_mission(mission)), Counter()
    for (_, what), number in tokens(prepared, side).items():
        count[what if isinstance(what, int) else what.split()[0]] += number
    assert (prepared.players, count["spawn"]) == (heroes, spawn_points)
    assert (count["base"], count["prize"]) == (bases, base_objectives)
    assert [count[rank] for rank in range(3)] == minions


@pytest.mark.parametrize(
    ("mission", "open_doors", "sealed", "bystanders", "objectives", "points"),
    [(PARK, 6, 0, 4, 3, 3), (METRO, 8, 0, 10, 3, 3), (MANHATTAN, 18, 3, 6, 4, 2)],
)
def test_the_shared_pieces(mission, open_doors, sealed, bystanders, objectives, points):
    prepared = prepare(open_mission(mission))
    doors = Counter(gate.open for gate in prepared.board.gates)
    assert (doors[True], doors[False]) == (open_doors, sealed)
    assert len(members(prepared.scenario.objectives)) == objectives
    for side in prepared.scenario.sides:
        assert (side.place_count, side.settings.scoring_objective) == (bystanders, points)
        assert (side.settings.victory_points, side.team_deck.size) == (43, 12)
    assert "board layout" in prepared.reconstructed
    assert "Team cards" in prepared.reconstructed


def relations(prepared):
    """How each zone stands to each other one: the way between them, and the range if in sight."""
    board, found = prepared.board, {}
    for a, b in permutations(range(len(board.zones)), 2):
        gates = sorted(gate.open for gate in board.gates if {gate.a, gate.b} == {a, b})
        is_linked = (a, b) in board.links or (b, a) in board.links
        lines = (line for line in board.sight if (line.a, line.b) == (a, b))
        found[a, b] = (is_linked, gates, sorted((line.range, len(line.gates)) for line in lines))
    return found


def labels(prepared, side):
    """Each zone as one team sees it: its own pieces, the other team's, and the shared ones."""
    scenario, found = prepared.scenario, []
    places = scenario.sides[side].places[: scenario.sides[side].place_count]
    teams = tokens(prepared, side), tokens(prepared, 1 - side)
    for zone, drawn in enumerate(prepared.board.zones):
        held = [{what: n for (at, what), n in team.items() if at == zone} for team in teams]
        people = sum(place.zone == zone for place in places)
        found.append((held, people, zone in members(scenario.objectives), drawn.indoor))
    return found


def has_a_mirror(prepared):
    """Whether the zones can be paired so that the two teams change places and nothing else does."""
    between, mine, theirs = relations(prepared), labels(prepared, 0), labels(prepared, 1)

    def extend(images):
        zone = len(images)
        return zone == len(mine) or any(
            extend([*images, image])
            for image in range(len(mine))
            if image not in images
            and mine[zone] == theirs[image]
            and all(between[zone, n] == between[image, other] for n, other in enumerate(images))
        )

    return extend([])


@pytest.mark.parametrize("mission", MISSIONS)
def test_the_board_is_the_same_from_either_end(mission):
    assert has_a_mirror(prepare(open_mission(mission)))


@pytest.mark.parametrize(
    "change",
    [{"objectives": ["C2", "C3"]}, {"living.bases": ["A3", "A6"]}, {"board.doors.1.open": False}],
)
def test_a_lopsided_board_would_be_noticed(change):
    assert not has_a_mirror(prepare(open_mission(PARK, change)))
