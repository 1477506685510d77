"""The `[board]` table of a mission, made at random."""

from itertools import pairwise

from tests.board.layouts import drawing, random_layout
from tests.generated.values import COLOURS
from zsim.board.grid import connected_groups

LEVELS = ("ground", "upper", "lower")
LARGEST = ((11, 11), (1, 128), (2, 64))
SHAFT = "lift"


def _level(values, rows, columns, has_shaft):
    """Its table, the zones that can be walked to from its first, and the pairs of those."""
    rng, is_plague = values.rng, "plague" in values.rules
    passages = "OOOOD" + "W" * (not is_plague) + "|" * (rows > 1)
    labels, rooms, blocked, marks = random_layout(rng, rows, columns, passages, rng.random() / 4)
    pairs = [
        (labels[a], labels[b])
        for (a, b), mark in marks.items()
        if a in labels and b in labels and mark != "|" and labels[a] != labels[b]
    ]
    groups = connected_groups(sorted(set(labels.values()) - set(blocked)), pairs)
    zones = next(group for group in groups if "z0" in group)
    if has_shaft and (0, columns - 1) in labels and labels[0, columns - 1] not in blocked:
        labels[0, columns], marks[(0, columns - 1), (0, columns)] = SHAFT, "D"
    level = {"map": drawing(labels, marks, rows, columns + has_shaft), "rooms": rooms}
    level["blocked"] = blocked
    for key in () if is_plague else ("spawn_icons", "bystander_icons"):
        level[key] = [room for room in rooms if room not in blocked and values.chance(0.3)]
    return level, zones, [pair for pair in pairs if set(pair) <= set(zones)]


def random_board(values):
    """The table, without `start` and `exit`, and the zones in which things can be put."""
    rng, rules = values.rng, values.rules
    is_largest = values.chance(values.extreme / 5)
    size = rng.choice(LARGEST) if is_largest else (rng.randint(1, 4), rng.randint(2, 5))
    names = LEVELS[: 1 if is_largest else rng.choice([1, 1, 1, 2, 3])]
    has_shafts = len(names) > 1 and rules in (("hero",), ("zombie",)) and values.chance(0.5)
    board, floors = {"levels": [], "doors": []}, []
    for name in names:
        level, zones, pairs = _level(values, *size, has_shafts)
        board["levels"].append(level | {"name": name})
        floors.append([f"{name}:{zone}" for zone in zones])
        for colour, pair in zip(COLOURS, rng.sample(pairs, len(pairs)), strict=False):
            between = [f"{name}:{zone}" for zone in pair]
            board["doors"].append(
                {"between": between, "colour": colour, "open": values.chance(0.2)}
            )
    board["stairs"] = [{"bottom": rng.choice(a), "top": rng.choice(b)} for a, b in pairwise(floors)]
    shafts = [f"{level['name']}:{SHAFT}" for level in board["levels"] if SHAFT in level["map"]]
    if len(shafts) > 1:
        board["elevator"] = {"shafts": shafts}
    zones = [zone for floor in floors for zone in floor]
    if "plague" in rules and values.chance(0.4):
        board["vaults"] = [{"colour": "violet", "doors": rng.sample(zones, min(len(zones), 2))}]
    return board, zones
