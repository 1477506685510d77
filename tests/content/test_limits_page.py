"""docs/limits.md gives the limits that the code has, and the most that bundled content needs."""

import functools
import re
from pathlib import Path

import pytest

from zsim.api import options, reports, studies, tournaments
from zsim.board import floors, plan
from zsim.content import boxes, extent, model, pieces, playtests, reading, spreadsheets, varying
from zsim.content.decks import sheets
from zsim.content.missions import bundled_missions, open_mission
from zsim.kernel import layout
from zsim.kernel.native.records import members, storage
from zsim.rulesets import ruleset
from zsim.rulesets.common.layout import limits as common
from zsim.rulesets.common.schema import box, values
from zsim.rulesets.hero.layout import limits as marvel
from zsim.rulesets.plague.layout import limits as plague
from zsim.rulesets.schemas import generate_schema
from zsim.rulesets.zwars.layout import limits as zwars
from zsim.rulesets.zwars.schema import mission as zwars_schema
from zsim.runner import cells, parts

PAGE = Path(__file__).parents[2] / "docs" / "limits.md"
MARVEL, BOARDS = ("hero", "zombie", "versus"), ("hero", "zombie", "versus", "plague")
ALL, PLAGUE, ZWARS = (*BOARDS, "zwars"), ("plague",), ("zwars",)
SHELF = ["marvel-zombies", "x-men-resistance", "sinister-six"]


@functools.cache
def bundled():
    """Each mission for its largest team, and a co-operative Marvel one with every box."""
    found = []
    for source in bundled_missions():
        if source.rules in ("hero", "zombie"):
            elites = "zombie_heroes" if source.rules == "hero" else "super_heroes"
            every = dict.fromkeys(("include", f"decks.{elites}"), SHELF)
            every["roster"] = SHELF[source.rules == "hero" :]  # that box has no living heroes
            source = open_mission(source.slug, every)
        rules = ruleset(source.rules)
        found.append(rules.prepare(source, rules.player_counts(source)[-1], None))
    return found


def most(rulesets, measure):
    return lambda: max(measure(each) for each in bundled() if each.rules in rulesets)


def packed(rulesets, measure):
    """In Team vs Team, of either team's scenario."""

    def of_mission(prepared):
        scenario = storage(prepared.scenario)
        return max(map(measure, scenario["sides"] if prepared.rules == "versus" else [scenario]))

    return most(rulesets, of_mission)


def field(rulesets, name):
    return packed(rulesets, lambda scenario: scenario[name])


def nested(value):
    yield value
    for item in value.values() if isinstance(value, dict) else value:
        yield from nested(item) if isinstance(item, dict | list) else [item]


def tables(prepared):
    return [each for each in nested(prepared.content) if isinstance(each, dict)]


def number(rulesets, *keys):
    """The largest that is written under any of `keys`."""

    def of_mission(prepared):
        found = nested([table[key] for table in tables(prepared) for key in keys if key in table])
        return max((abs(each) for each in found if type(each) is int), default=0)

    return most(rulesets, of_mission)


def decks(prepared):
    return [d for d in prepared.content["decks"].values() if d and isinstance(d[0], dict)]


def rules_in_play(scenario):
    return len({rule for heard in scenario["listeners"] for rule in members(heard)})


def spans(scenario, table):
    return scenario["rules"][table]["stop"].max()


def names_of(prepared):
    return prepared.names if prepared.rules == "versus" else [prepared.names]


ROWS = {
    "Bytes in a file": (reading.MOST_BYTES, None),
    "Values in a file, or in a mission with its boxes": (extent.MOST_CONTENT, None),
    "Entries in a list or table, and places that one `*` path sets": (extent.MOST_ENTRIES, None),
    "Lists and tables inside each other": (extent.MOST_DEPTH, None),
    "Boxes that include one another in a row": (boxes.MOST_NESTED, None),
    "Pieces that are `like` one another in a row": (pieces.MOST_LIKES, None),
    "Characters in a name": (model.MOST_NAME_CHARACTERS, None),
    "Columns of a CSV file": (spreadsheets.MOST_COLUMNS, None),
    "Rows of a deck's CSV file": (sheets.MOST_ROWS, None),
    "Games in a playtest log": (playtests.MOST_ROWS, None),
    "Zones": (layout.MAX_ZONES, most(BOARDS, lambda each: len(each.board.zones))),
    "Doors and windows": (layout.MAX_GATES, most(BOARDS, lambda each: len(each.board.gates))),
    "Lines of sight": (
        layout.MAX_SIGHT_LINES,
        packed(BOARDS, lambda scenario: (scenario["ground"]["lines"]["range"] > 0).sum()),
    ),
    "Levels": (floors.MOST_LEVELS, most(BOARDS, lambda each: len(each.board.levels))),
    "Cells on a level": (
        plan.MOST_CELLS,
        most(BOARDS, lambda each: max(p.rows * p.columns for p in each.board.floors.plans)),
    ),
    "Cells along its side": (
        plan.LONGEST_SIDE,
        most(BOARDS, lambda each: max(max(p.rows, p.columns) for p in each.board.floors.plans)),
    ),
    "Objectives": (common.MAX_OBJECTIVES, field(BOARDS, "objective_count")),
    "Spawn points": (common.MAX_SPAWN_POINTS, field(BOARDS, "spawn_point_count")),
    "Tokens": (common.MAX_TOKENS, field(BOARDS, "token_count")),
    "Goals": (common.MAX_GOALS, field(BOARDS, "goal_count")),
    "Groups of enemies at setup": (common.MAX_PLACEMENTS, field(BOARDS, "placement_count")),
    "Heroes in a Marvel team": (marvel.MAX_HEROES, field(MARVEL, "players")),
    "Survivors": (common.MAX_SEATS, field(PLAGUE, "players")),
    "Heroes in a roster": (common.MAX_ROSTER, field(BOARDS, "roster_size")),
    "Kinds of enemy in play": (layout.MAX_KINDS, field(BOARDS, "kind_count")),
    "Figures of one kind": (layout.MAX_FIGURES, number(BOARDS, "figures")),
    "Different cards in a deck": (
        layout.MAX_DECK_KINDS,
        most(ALL, lambda each: max(map(len, decks(each)))),
    ),
    "Cards in a deck": (
        layout.MAX_DECK_SIZE,
        most(BOARDS, lambda each: max(sum(c.get("count", 1) for c in d) for d in decks(each))),
    ),
    "Bystander cards": (
        marvel.MAX_BYSTANDERS,
        packed(MARVEL, lambda scenario: scenario["bystanders"]["copies"].sum()),
    ),
    "Kinds of equipment": (plague.MAX_ITEMS, field(PLAGUE, "item_count")),
    "Their attacks": (
        plague.MAX_WEAPONS,
        packed(PLAGUE, lambda scenario: (scenario["weapons"]["accuracy"] > 0).sum()),
    ),
    "Starting cards": (plague.MAX_STARTING_CARDS, field(PLAGUE, "starting_count")),
    "Cards in a survivor's own `equipment`": (
        plague.MAX_OWN_CARDS,
        packed(PLAGUE, lambda scenario: scenario["roster"]["own_count"].max()),
    ),
    "Equipment cards on the board": (plague.MAX_CACHES, field(PLAGUE, "cache_count")),
    "Rules in play": (common.MAX_RULES, packed(BOARDS, rules_in_play)),
    "Their conditions, with the goals'": (
        common.MAX_CONDITIONS,
        packed(BOARDS, lambda scenario: spans(scenario, "conditions")),
    ),
    "Their effects": (common.MAX_EFFECTS, packed(BOARDS, lambda each: spans(each, "effects"))),
    "Named cards, skills and rules": (
        common.MAX_CARDS,
        most(BOARDS, lambda each: max(len(names.cards) for names in names_of(each))),
    ),
    "Skills of Black Plague's roster": (
        plague.MAX_SKILLS,
        most(PLAGUE, lambda each: len(each.names.skills)),
    ),
    "All `modify` of one stat, added up without their signs": (
        values.MOST_CHANGE,
        packed(BOARDS, lambda scenario: abs(scenario["rules"]["modifiers"]).sum(axis=0).max()),
    ),
    "`round_limit`, and any round": (common.MAX_ROUNDS, number(ALL, "round_limit")),
    "A hero's `health`": (box.MAX_HEALTH, number(BOARDS, "health")),
    "A hero's `xp`, `minutes`, victory points, and a goal's count of enemies or cards": (
        common.MAX_XP,
        number(ALL, "minutes", "points", "goals"),
    ),
    "Power and Hunger": (common.MAX_POWER, number(MARVEL, "power", "hunger")),
    "Accuracy, and any other face of a die": (layout.DIE_FACES, number(BOARDS, "accuracy", "roll")),
    "`spawn_limit`": (common.MAX_SPAWN_POINTS, field(PLAGUE, "spawn_limit")),
    "`settings.traits.slots`": (marvel.TRAIT_SLOTS, number(MARVEL, "slots")),
    "Any other number": (
        common.MAX_AMOUNT,
        number(
            ALL, "amount", "dice", "toughness", "actions", "range", "xp", "do", "modify", "cost"
        ),
    ),
    "Seats": (zwars.MAX_SEATS, field(ZWARS, "players")),
    "Characters": (zwars.MAX_CHARACTERS, field(ZWARS, "characters")),
    "Power Cards, Supers, upgrades, skills and rules": (
        zwars.MAX_CARDS,
        most(ZWARS, lambda each: len(each.entries)),
    ),
    "Effects of all those": (
        zwars.MAX_EFFECTS,
        packed(ZWARS, lambda scenario: scenario["cards"]["effects"]["stop"].max()),
    ),
    "Dice in the settings": (zwars.MAX_DICE, number(ZWARS, "dice", "start")),
    "Waves in a turn, and all `own_rolls` added up": (
        zwars_schema.MOST_ROLLS,
        number(ZWARS, "rolls", "rolls_with_few"),
    ),
    "Tokens on one space": (zwars_schema.MOST_STACKED, field(ZWARS, "stack")),
    "Levels of an upgrade": (zwars.MAX_LEVEL, number(ZWARS, "limits")),
    "Resources on one side of a trade": (zwars.MAX_LOT, field(ZWARS, "largest_lot")),
    "Cells of a run or an experiment": (cells.MOST_CELLS, None),
    "Games in a cell": (options.MAX_GAMES, None),
    "Parts of a table": (parts.MOST_CHUNKS, None),
    "Values of one varied path": (varying.MOST_VALUES, None),
    "`--finalists`": (studies.MOST_FINALISTS, None),
    "Policies in a tournament": (tournaments.MOST_ENTRANTS, None),
    "Cells that a report looks at closely": (reports.MOST_CELLS, None),
    "`--jobs`": (options.MAX_JOBS, None),
    "Steps of work in a round": (common.MAX_WORK, None),
    "Steps of work in a turn of Z Wars": (zwars.MAX_WORK, None),
    "Rules, cards and attacks under way at once": (layout.MAX_FRAMES, None),
    "Groups of enemies that are acting": (common.MAX_BANDS, None),
    "Options of one decision": (layout.MAX_OPTIONS - 1, None),
    "Figures that wait to `come_back`": (marvel.MAX_RETURNING, None),
    "Spawn tokens, with the Necromancers'": (plague.MAX_SPAWN_TOKENS, None),
    "Dice of one roll on a board": (common.MAX_DICE, None),
    "Dice of one roll in Z Wars": (zwars.MAX_DICE, None),
    "XP of a hero": (common.MAX_XP, None),
    "Actions that `gain_actions` leaves a hero with, and boosts of one stat that last alike": (
        common.MAX_AMOUNT,
        None,
    ),
    "One resource of a seat": (zwars.MAX_HELD, None),
}


@functools.cache
def page():
    """The numbers of each row, by its first cell."""
    rows = re.findall(r"^\| (.+?) \| ([\d,]+ \|.*)$", PAGE.read_text("utf-8"), re.MULTILINE)
    numbers = (re.findall(r"[\d,]+(?= \|)", rest) for _, rest in rows)
    return {
        label: [int(each.replace(",", "")) for each in found]
        for (label, _), found in zip(rows, numbers, strict=True)
    }


def test_the_page_has_just_these_rows():
    assert list(page()) == list(ROWS)


@pytest.mark.parametrize("label", ROWS)
def test_each_row_is_true(label):
    limit, needed = ROWS[label]
    assert page()[label] == ([limit, needed()] if needed else [limit])
    assert page()[label][-1] <= limit


def test_every_number_of_a_mission_has_a_range_that_the_page_gives():
    parts = [each for each in nested(generate_schema()) if isinstance(each, dict)]
    numbers = [each for each in parts if each.get("type") == "integer" and "minimum" in each]
    assert all("maximum" in each for each in numbers)
    assert {each["maximum"] for each in numbers} <= {row[0] for row in page().values()}


def test_bundled_files_are_as_small_as_the_page_says():
    assert max(file.stat().st_size for file in boxes.BUNDLED.rglob("*.toml")) < 10_000
    assert max(extent.measured(source.document.data) for source in bundled_missions()) < 5000
