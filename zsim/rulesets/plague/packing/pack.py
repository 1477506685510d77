"""Assembling a Black Plague scenario."""

from dataclasses import dataclass

from zsim.content.extent import check_capacity
from zsim.errors import InputError
from zsim.kernel.native.records import new
from zsim.rulesets.common.layout.limits import DANGER_LEVELS
from zsim.rulesets.common.layout.words import Stat
from zsim.rulesets.common.packing import pack as common
from zsim.rulesets.common.packing.goals import pack_goals
from zsim.rulesets.common.packing.pieces import add_skills
from zsim.rulesets.common.packing.reach import check_reach
from zsim.rulesets.common.packing.rules import RuleBook
from zsim.rulesets.common.packing.setting import Row
from zsim.rulesets.common.packing.size import is_small
from zsim.rulesets.common.packing.supply import supply_notices
from zsim.rulesets.ground import pack_ground
from zsim.rulesets.plague.layout.limits import MAX_SKILLS
from zsim.rulesets.plague.layout.scenario import Scenario
from zsim.rulesets.plague.packing.equipment import pack_items
from zsim.rulesets.plague.packing.notices import own_notices
from zsim.rulesets.plague.packing.piles import pack_piles
from zsim.rulesets.plague.packing.scope import Scope
from zsim.rulesets.plague.packing.supply import Reach, Supply
from zsim.rulesets.plague.packing.zombie_deck import pack_zombie_deck
from zsim.rulesets.storing import store

FREE_STATS = {stat for stat in Stat if stat.name.startswith("FREE_")}


@dataclass(frozen=True)
class Names(common.Names):
    items: tuple[str, ...]
    skills: tuple[str, ...]


def pack(scope: Scope, fixed_lineup: bool) -> tuple[Scenario, Names, list[str]]:
    """The scenario, its names, and notices for the designer."""
    book, goals = RuleBook(scope), pack_goals(scope)
    own_cards = [item for cards in scope.own_cards.values() for item in cards]
    fields = {
        **common.pack_common(book, goals, fixed_lineup),
        **_pack_quest(scope),
        **_pack_roster(scope, book),
        **pack_items(scope.armoury, book, own_cards),
        **pack_piles(scope),
        **pack_zombie_deck(scope.zombie_cards, book),
    }
    fields |= book.pack()
    _check_spellbooks(book)
    supply = Supply(Reach(fields, scope))
    check_reach(fields, goals, scope, supply.reach)
    supply.check(goals)
    scope.undrawn = supply.undrawn_decks() - {scope.armoury.items[n].place[1] for n in own_cards}
    scenario = new(Scenario)
    store(scenario, fields)
    pack_ground(scenario.ground, scope.board)
    scenario.is_small = is_small(scenario)
    names = Names(
        **common.common_names(book, goals),
        items=tuple(entry.name for entry in scope.armoury.items),
        skills=tuple(book.cards[skill["card"]].name for skill in fields["skills"]),
    )
    return scenario, names, own_notices(fields, goals, scope) + supply_notices(fields, goals, scope)


def _pack_quest(scope: Scope) -> Row:
    zones, kinds = scope.board.zones, scope.kinds.packed
    points = enumerate(point for point, _ in scope.spawn_points)
    return {
        "zones": set(range(len(zones))),
        "spawn_icons": {number for number, zone in enumerate(zones) if zone.building is not None},
        "free_stats": FREE_STATS,
        "spawn_limit": scope.mission.spawn_limit,
        "fixed_spawn_points": {number for number, point in points if point.fixed},
        "necromancers": {number for number, kind in enumerate(kinds) if kind.spec.necromancer},
        "twins": [
            {number for number, other in enumerate(kinds) if other is kind and kind.figures}
            for kind in kinds
        ],
    }


def _pack_roster(scope: Scope, book: RuleBook) -> Row:
    roster, skills = [], list[Row]()
    for key in scope.roster:
        hero, spans, own = scope.mission.heroes[key], [], add_skills(book, key)
        for level in range(DANGER_LEVELS):
            start = len(skills)
            skills += [{"card": card, "rules": rules} for at, card, rules in own if at == level]
            spans.append({"start": start, "stop": len(skills)})
        roster.append(
            {
                "health": hero.health,
                "xp": hero.xp,
                "body": scope.body_card(key),
                "skills": spans,
                "own_count": len(scope.own_cards[key]),
                "own_cards": scope.own_cards[key],
            }
        )
    check_capacity(len(skills), MAX_SKILLS, "skills", ("heroes",))
    return {"roster": roster, "skills": skills}


def _check_spellbooks(book: RuleBook) -> None:
    """What a survivor has in use is worked out only when their cards or skills change."""
    for rule, owner, place in book.entries():
        is_lasting = not (rule.if_ or rule.unless) and owner.kind in ("skill", "item", "rule")
        boosts = any(effect.boost and effect.boost.spellbook for effect in rule.do or ())
        if boosts or (rule.modify and rule.modify.spellbook and not is_lasting):
            remedy = "Give it in `modify`, without a condition, on a skill, a card or a mission."
            raise InputError("`spellbook` cannot come and go", remedy, place)
