"""Assembling the scenario from the two teams' scopes."""

from dataclasses import dataclass, replace

from zsim.content.extent import check_capacity
from zsim.content.names import slug
from zsim.content.teams import SIDES, other_side
from zsim.errors import InputError
from zsim.kernel.layout import NONE
from zsim.kernel.native.records import fields as fields_of
from zsim.rulesets.common.layout.limits import MAX_AMOUNT
from zsim.rulesets.common.packing.decks import pile
from zsim.rulesets.common.packing.pack import common_names, pack_common
from zsim.rulesets.common.packing.rules import RuleBook
from zsim.rulesets.common.packing.setting import Owner, Row
from zsim.rulesets.ground import pack_ground
from zsim.rulesets.hero.layout.limits import MAX_BYSTANDERS, TRAIT_SLOTS
from zsim.rulesets.hero.packing import pack as marvel
from zsim.rulesets.hero.packing import pieces
from zsim.rulesets.storing import store
from zsim.rulesets.versus.layout.scenario import Settings, Side
from zsim.rulesets.versus.layout.words import Ending
from zsim.rulesets.versus.packing.rules import TeamBook, once_a_round
from zsim.rulesets.versus.packing.scope import Scope
from zsim.rulesets.zombie.prepare import settings_of

NEVER_HUNGRY = {"hunger_per_round": 0, "ravenous_at": MAX_AMOUNT, "traits_slots": TRAIT_SLOTS}
"""The settings with which Zombie Mode's rules leave a living hero alone."""


@dataclass(frozen=True)
class Names(marvel.Names):
    team_cards: tuple[str, ...]


def pack_side(record: Side, scope: Scope, fixed_lineup: bool) -> Names:
    book, side = TeamBook(scope), scope.side
    rival, base_minion = other_side(side), getattr(scope.whole.settings.bases, side)
    fields = {
        **pack_common(book, [], fixed_lineup),
        "roster": [_pack_hero(scope, book, key) for key in scope.roster],
        **pieces.pack_bystander_cards(scope, book),
        **pieces.pack_traits(scope, book),
        **pieces.pack_spawn_deck(scope, book),
        **_pack_team_cards(scope, book),
        **book.pack(),
        "spawn_icons": set(),
        "elevator": NONE,
        "people": set(range(len(scope.cards.bystanders))),
        "settings": _settings(scope),
        "is_zombie": side == "zombie",
        "all_zones": set(range(len(scope.board.zones))),
        "minions": scope.kinds.members(["horde"], ()),
        "own_minions": scope.rival.kinds.members(["horde"], ()),
        "base_minion": scope.own_minion(base_minion, ("settings", "bases", side)),
        "base_line": scope.spots(scope.camp.base_line, (side, "base_line")),
        "bases": scope.landmarks["bases"],
        "prizes": scope.spots(scope.rival.camp.base_objectives, (rival, "base_objectives")),
    }
    always_on = scope.whole.settings.skills.always_on
    store(record, fields | {"once_a_round": once_a_round([] if always_on else fields["rules"])})
    pack_ground(record.ground, scope.board)
    names = Names(
        **common_names(book, []),
        traits=tuple(entry.name for entry in scope.cards.traits),
        bystanders=tuple(entry.name for entry in scope.cards.bystanders),
        team_cards=tuple(entry.name for entry in scope.team_cards),
    )
    return replace(names, outcomes=(*names.outcomes, *(each.name.lower() for each in Ending)))


def _pack_hero(scope: Scope, book: RuleBook, key: str) -> Row:
    hero = scope.mission.heroes[key]
    health = min(hero.health, scope.whole.settings.duels.health)
    return pieces.pack_hero(scope, book, key) | {"health": health, "hunger": hero.hunger}


def _settings(scope: Scope) -> Row:
    every = settings_of(scope.whole.settings)
    played = {key: value for key, value in every.items() if key in fields_of(Settings)}
    return played if scope.side == "zombie" else played | NEVER_HUNGRY


def _pack_team_cards(scope: Scope, book: RuleBook) -> Row:
    rows, rules = [], set[int]()
    for number, entry in enumerate(scope.team_cards):
        rows.append(book.card(entry.name, "team"))
        rules |= book.add(entry.card, entry.place, Owner("team", item=number), rows[-1])
    deck = pile([entry.card.count for entry in scope.team_cards])
    return {"team_cards": rows, "team_rules": rules, "team_deck": deck}


def pack_bystanders(living: Scope, zombie: Scope) -> tuple[Row, list[int]]:
    """The fields of both teams that say where Bystanders stand, and each one's zombie card.

    The deck is the living team's, less those who have no card for the zombie team.
    """
    theirs = {slug(entry.name): n for n, entry in enumerate(zombie.cards.bystanders)}
    twins = [theirs.get(slug(entry.name), NONE) for entry in living.cards.bystanders]
    deck = [
        entry.card.count * (twin != NONE and entry.card.kind == "person")
        for entry, twin in zip(living.cards.bystanders, twins, strict=True)
    ]
    spots = living.in_play(living.whole.bystanders, ("bystanders",))
    zones = [n for n, zone in enumerate(living.board.zones) if zone.bystander_icon]
    zones += [living.floor(spot.zone, place) for spot, place in spots]
    check_capacity(len(zones), MAX_BYSTANDERS, "Bystanders", ("bystanders",))
    if len(zones) > sum(deck):
        cause = f"the board has {len(zones)} Bystanders, and {sum(deck)} have a card for each team"
        decks = " and ".join(f"decks.{side}_bystanders" for side in SIDES)
        raise InputError(cause, f"Place fewer, or add the same names to {decks}.", ("bystanders",))
    places = [{"zone": zone, "card": NONE, "face_up": True} for zone in zones]
    return {"place_count": len(places), "places": places, "bystander_deck": pile(deck)}, twins
