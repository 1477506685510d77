"""Assembling what the scenarios of both Marvel modes have."""

from dataclasses import dataclass

from zsim.board.model import Board
from zsim.kernel.layout import NONE
from zsim.kernel.native.records import new
from zsim.rulesets.common.layout.words import Stat
from zsim.rulesets.common.packing import pack as common
from zsim.rulesets.common.packing.goals import pack_goals
from zsim.rulesets.common.packing.reach import check_reach
from zsim.rulesets.common.packing.rules import RuleBook
from zsim.rulesets.common.packing.size import is_small
from zsim.rulesets.common.packing.supply import supply_notices
from zsim.rulesets.ground import pack_ground
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.packing import pieces
from zsim.rulesets.hero.packing.placing import check_covers, pack_bystanders, spawning_rooms
from zsim.rulesets.hero.packing.scope import Scope
from zsim.rulesets.hero.packing.supply import Reach, Supply, too_few_hands
from zsim.rulesets.storing import store


@dataclass(frozen=True)
class Names(common.Names):
    traits: tuple[str, ...]
    bystanders: tuple[str, ...]


def _beside(board: Board) -> list[set[int]]:
    """For each zone, those that share an edge with it or that stairs lead to."""
    zone_at = {
        (zone.level, cell): number
        for number, zone in enumerate(board.zones)
        if not zone.blocked and number not in board.shafts
        for cell in zone.cells
    }
    pairs = set(board.links)
    for (level, (row, column)), number in zone_at.items():
        others = (zone_at.get((level, cell)) for cell in ((row + 1, column), (row, column + 1)))
        pairs |= {(number, other) for other in others if other is not None and other != number}
    return [{a + b - n for a, b in pairs if n in (a, b)} for n in range(len(board.zones))]


def pack(
    scope: Scope, fixed_lineup: bool, record: type[Scenario] = Scenario
) -> tuple[Scenario, Names, list[str]]:
    """The scenario, its names, and notices for the designer."""
    book, board, cards = RuleBook(scope), scope.board, scope.cards
    notices: list[str] = []
    goals = pack_goals(scope)
    # Rules apply in this order, so a free skill stops a Wound before a Trait is spent on it.
    fields = {
        **common.pack_common(book, goals, fixed_lineup),
        "beside": _beside(board),
        "shafts": set(board.shafts),
        "elevator": NONE if board.elevator is None else board.elevator,
        **pack_bystanders(scope, notices),
        "roster": [pieces.pack_hero(scope, book, key) for key in scope.roster],
        **pieces.pack_bystander_cards(scope, book),
        **pieces.pack_traits(scope, book),
        **pieces.pack_spawn_deck(scope, book),
    }
    fields |= book.pack() | {"spawn_icons": spawning_rooms(scope, fields["spawn_icons"])}
    fields["bystanders_hide"] = bool(fields["modifying"][Stat.BYSTANDERS_HIDE])
    check_covers(fields, scope)
    supply = Supply(Reach(fields, scope))
    check_reach(fields, goals, scope, supply.reach)
    supply.check(goals)
    scope.undrawn = supply.undrawn_decks(scope.elites.section)
    scenario = new(record)
    store(scenario, fields)
    pack_ground(scenario.ground, board)
    scenario.is_small = is_small(scenario)
    names = Names(
        **common.common_names(book, goals),
        traits=tuple(entry.name for entry in cards.traits),
        bystanders=tuple(entry.name for entry in cards.bystanders),
    )
    notices += too_few_hands(fields, scope) + supply_notices(fields, goals, scope)
    return scenario, names, notices
