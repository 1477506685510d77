"""What a quest may say, but probably does not mean."""

from collections.abc import Iterator

from zsim.content.names import slug, suggest
from zsim.rulesets.common.layout.words import Test
from zsim.rulesets.common.packing.goals import PackedGoal
from zsim.rulesets.common.packing.setting import Row
from zsim.rulesets.plague.layout.limits import BACKPACK_SLOTS, CARDS_PER_DOUBLE_SPAWN, HELD_SLOTS
from zsim.rulesets.plague.layout.scenario import Source
from zsim.rulesets.plague.packing.scope import Scope
from zsim.rulesets.plague.schema.equipment import Shot


def own_notices(fields: Row, goals: list[PackedGoal], scope: Scope) -> list[str]:
    return [
        *_empty_hands(fields),
        *_overloads(fields, goals),
        *_free_goals(fields, goals),
        *_missing_artifacts(fields),
        *_endless_doubles(scope),
        *_bare_names(goals, scope),
        *_unknown_body_cards(scope),
        *_unknown_ammunition(scope),
    ]


def _empty_hands(fields: Row) -> Iterator[str]:
    cards, players = fields["starting_count"], fields["players"]
    if 0 < cards < players and not any(hero["own_count"] for hero in fields["roster"]):
        yield (
            f"With {players} survivors and {cards} starting cards, some begin unarmed. "
            "Raise a `count` in decks.starting."
        )


def _carried(goal: PackedGoal) -> dict[int, int]:
    """The copies of each item that a goal asks for."""
    rows = (row for row, _ in goal.conditions if row["test"] is Test.CARRIED)
    return {min(row["members"]): row["amount"] for row in rows}


def _overloads(fields: Row, goals: list[PackedGoal]) -> Iterator[str]:
    """Not refused, so that one run can cover every player count of a quest."""
    for goal in goals:
        wanted = _carried(goal)
        packed = sum(count for item, count in wanted.items() if item in fields["passive"])
        backpacks, hands = (fields["players"] * slots for slots in (BACKPACK_SLOTS, HELD_SLOTS))
        if packed > backpacks or sum(wanted.values()) > backpacks + hands:
            yield (
                f"A team of {fields['players']} has no room for the cards of the goal "
                f"'{goal.phrase}', and loses at once: play with more, or ask for fewer cards."
            )


def _free_goals(fields: Row, goals: list[PackedGoal]) -> Iterator[str]:
    """Goals that ask to take away what is not there, which pass for a quest that is easy."""
    active = {fields["spawn_points"][point] for point in fields["active_spawn_points"]}
    for position, goal in enumerate(goals):
        for row, _ in goal.conditions:
            if row["test"] is Test.COLLECTED and not fields["caches"]:
                yield f"No card lies on the board, so the goal '{goal.phrase}' asks for none."
            if row["test"] is Test.SPAWNS_GONE and position == 0 and not row["zones"] & active:
                yield (
                    f"A spawn point that is not active counts as gone, so the goal "
                    f"'{goal.phrase}' has none to remove: give them active = true."
                )


def _missing_artifacts(fields: Row) -> Iterator[str]:
    wanted = sum(cache["source"] is Source.VAULT for cache in fields["caches"])
    held = fields["piles"][Source.VAULT]["size"]
    if wanted > held:
        yield (
            f"[[items]] draw {wanted} from decks.vault, which has {held} for them, so the last "
            "to be picked up give nothing."
        )


def _endless_doubles(scope: Scope) -> Iterator[str]:
    """From this share on, each Double Spawn brings on average at least one more."""
    cards = [entry.card for entry in scope.zombie_cards]
    doubles = sum(card.count for card in cards if card.sort == "double_spawn")
    size = sum(card.count for card in cards)
    if doubles and doubles * CARDS_PER_DOUBLE_SPAWN >= size:
        yield (
            f"{doubles} of the {size} zombie cards are Double Spawns, so a Spawn step may never "
            "end, and the game is then lost as 'runaway': keep them under half of the deck."
        )


def _bare_names(goals: list[PackedGoal], scope: Scope) -> Iterator[str]:
    """To replace one pile can leave another's copies of a card with nothing but their name."""
    wanted = {item for goal in goals for item in _carried(goal)}
    borrowed = [entry.name for entry in scope.armoury.items if entry.name in scope.armoury.borrowed]
    if borrowed:
        yield f"No pile writes out these cards, so they are the core box's: {', '.join(borrowed)}."
    for item, entry in enumerate(scope.armoury.items):
        if not (entry.card.is_written_out or entry.card.blank or item in wanted):
            yield (
                f"No pile writes out '{entry.name}', so that card of decks.{entry.place[1]} does "
                "nothing: give it its numbers there, or take it out."
            )


def _unknown_body_cards(scope: Scope) -> Iterator[str]:
    """A box's survivors suit many decks, so only a designer's own are held to this."""
    names = scope.armoury.names
    for key in scope.roster:
        hero = scope.mission.heroes[key]
        if hero.body and hero.source is None and slug(hero.body) not in map(slug, names):
            yield f"The `body` of heroes.{key} names no card. {suggest(hero.body, names)}"


def _unknown_ammunition(scope: Scope) -> Iterator[str]:
    cards = [entry.card for entry in scope.armoury.items]
    attacks = [attack for card in cards for attack in card.attacks.values()]
    used = {slug(attack.ammo) for attack in attacks if isinstance(attack, Shot) and attack.ammo}
    for card in cards:
        if card.rerolls and card.source is None and slug(card.rerolls) not in used:
            yield (
                f"'{card.name}' re-rolls no attack: give one ammo = \"{card.rerolls}\", or change "
                "its `rerolls`."
            )
    quivers = [card.rerolls for card in cards if card.rerolls]
    for card in cards:
        for attack in card.attacks.values() if card.source is None else ():
            ammo = attack.ammo if isinstance(attack, Shot) else None
            if ammo and quivers and slug(ammo) not in map(slug, quivers):
                yield f"No card re-rolls the `ammo` of '{card.name}'. {suggest(ammo, quivers)}"
