"""The parts of a scenario that every game has, and the names of the things that it numbers."""

from dataclasses import dataclass
from typing import Any

from zsim.errors import Place
from zsim.kernel.layout import NONE
from zsim.rulesets.common.layout.words import Trigger
from zsim.rulesets.common.packing.goals import PackedGoal
from zsim.rulesets.common.packing.pieces import add_special_rules, pack_enemy, pack_tokens
from zsim.rulesets.common.packing.placing import pack_board, pack_markers, pack_placements
from zsim.rulesets.common.packing.rules import CardName, RuleBook
from zsim.rulesets.common.packing.setting import Row
from zsim.rulesets.common.schema.values import COLOURS


@dataclass(frozen=True)
class Names:
    """Each tuple is indexed as the scenario's table of that thing is."""

    heroes: tuple[str, ...]
    enemies: tuple[str, ...]
    zones: tuple[str, ...]
    colours: tuple[str, ...]
    outcomes: tuple[str, ...]
    spawn_cards: tuple[str, ...]
    tokens: tuple[str, ...]
    rules: tuple[str, ...]
    goals: tuple[str, ...]
    cards: tuple[CardName, ...]
    card_places: tuple[tuple[Place, ...], ...]
    """Where each card is written. One that does nothing has no place."""


def pack_common(book: RuleBook, goals: list[PackedGoal], fixed_lineup: bool) -> Row:
    """Rules apply in the order of packing: the table's here, and then a ruleset's own."""
    scope = book.scope
    return {
        "players": scope.players,
        "round_limit": scope.mission.round_limit,
        "fixed_lineup": fixed_lineup,
        "roster_size": len(scope.roster),
        **pack_board(scope),
        **pack_markers(scope),
        **pack_placements(scope),
        **_pack_goals(book, goals),
        **_pack_table(book),
    }


def _pack_goals(book: RuleBook, goals: list[PackedGoal]) -> Row:
    spans = [
        book.span(book.conditions, [row for row, _ in goal.conditions], ("goals",))
        for goal in goals
    ]
    escape = len(goals) - 1 if goals and book.scope.mission.goals[-1].escape else NONE
    return {"goal_count": len(goals), "goals": spans, "escape_goal": escape}


def _pack_table(book: RuleBook) -> Row:
    scope = book.scope
    table_rules = add_special_rules(book)
    tokens = pack_tokens(book)
    enemies = [pack_enemy(book, n, kind) for n, kind in enumerate(scope.kinds.packed)]
    for token in tokens:
        table_rules |= token["rules"]
    for enemy in enemies:
        table_rules |= book.hearing(enemy["rules"], Trigger.ELIMINATED)
        enemy["rules"] -= table_rules
    return {
        "table_rules": table_rules,
        "token_count": len(tokens),
        "tokens": tokens,
        "kind_count": len(enemies),
        "enemies": enemies,
    }


def common_names(book: RuleBook, goals: list[PackedGoal]) -> dict[str, Any]:
    """The fields of `Names`."""
    scope, mission = book.scope, book.scope.mission
    return dict(
        heroes=tuple(mission.heroes[key].name or key for key in scope.roster),
        enemies=tuple(kind.name for kind in scope.kinds.packed),
        zones=tuple(zone.name for zone in scope.board.zones),
        colours=(*COLOURS, "plain"),
        outcomes=tuple(scope.outcomes),
        spawn_cards=tuple(entry.name for entry in scope.decks["spawn"]),
        tokens=tuple(mission.objects[key].name or key for key in scope.objects),
        rules=tuple(book.names),
        goals=tuple(goal.phrase for goal in goals),
        cards=tuple(book.cards),
        card_places=tuple(tuple(book.places[row]) for row in range(len(book.cards))),
    )
