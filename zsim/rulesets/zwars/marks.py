"""Z Wars as text: the table before play, and a position."""

from collections.abc import Iterable, Iterator, Sequence

from zsim.content.overrides import toml_text
from zsim.kernel.layout import DIE_FACES
from zsim.kernel.native.records import members
from zsim.rulesets.zwars.layout.scenario import Cost
from zsim.rulesets.zwars.layout.state import Position
from zsim.rulesets.zwars.packing import RESOURCE_KEYS, UPGRADE_KEYS, Entry
from zsim.rulesets.zwars.prepare import Prepared
from zsim.rulesets.zwars.schema.language import Super
from zsim.text import counted

RESOURCE_NAMES = tuple(key.title() for key in RESOURCE_KEYS)
UPGRADE_NAMES = tuple(key.title() for key in UPGRADE_KEYS)
SAID_ELSEWHERE = {"name", "source", "note", "count", "kind", "cost"}
LEGEND = (
    "A position shows every hand, though no policy sees another's. A tracker lists, for each "
    "resource, the face under each Z Token."
)


def listed(items: Iterable[str], otherwise: str = "none") -> str:
    return ", ".join(items) or otherwise


def goods_text(amounts: Iterable[int]) -> str:
    pairs = zip(amounts, RESOURCE_NAMES, strict=True)
    return listed((f"{amount} {name}" for amount, name in pairs if amount), "nothing")


def row_text(resource: int, stacks: Iterable[int]) -> str:
    faces = (str(face) for face, stack in enumerate(stacks, 1) for _ in range(stack))
    return f"{RESOURCE_NAMES[resource]} {' '.join(faces)}"


def draw_setup(prepared: Prepared) -> str:
    return "\n".join([*_rules(prepared), *_prices(prepared), *_cards(prepared)])


def _rules(prepared: Prepared) -> Iterator[str]:
    scenario, start = prepared.scenario, prepared.mission.settings.start
    zombies = counted(scenario.super_zombies, "Super Zombie")
    yield "Z Wars has no board. This is what lies on the table."
    yield ""
    yield f"{zombies}, of {counted(scenario.zombie_dice, 'die', 'dice')} each"
    trophies = counted(scenario.trophies_to_win, "trophy", "trophies")
    yield f"To win: {trophies}, and {scenario.supers_to_win} of the Super Traits and Events"
    yield (
        f"Each seat starts with {counted(start.attack_dice, 'attack die', 'attack dice')} and "
        f"{counted(start.move_dice, 'move die', 'move dice')}"
    )
    yield f"{counted(scenario.waves, 'wave')} a turn; up to {scenario.stack} Z Tokens on a space"


def _price(cost: Cost) -> str:
    return goods_text(cost.goods)


def _prices(prepared: Prepared) -> Iterator[str]:
    yield from ("", "Costs")
    for name, track in zip(UPGRADE_NAMES, prepared.scenario.upgrades[:], strict=True):
        yield from (f"- {name} {n + 1}: {_price(track.costs[n])}" for n in range(track.limit))
    yield f"- Power Card: {_price(prepared.scenario.card_cost)}"


def _cards(prepared: Prepared) -> Iterator[str]:
    headings = {"upgrade": "Upgrades", "super": "Supers", "power": "Power Cards", "rule": "Rules"}
    for kind, heading in (headings | {"skill": "Characters"}).items():
        lines = [
            _card(entry, prepared.scenario.cards[number].cost)
            for number, entry in enumerate(prepared.entries)
            if entry.kind == kind and entry.copies
        ]
        yield from ("", heading, *lines) if lines else ()


def _card(entry: Entry, cost: Cost) -> str:
    """In the words of its file."""
    title = f"{entry.owner}, {entry.name}" if entry.owner else entry.name
    title += f" x{entry.copies}" if entry.copies > 1 else ""
    if isinstance(entry.spec, Super):
        title += f" ({entry.spec.kind}, for {_price(cost)})"
    said = entry.spec.model_dump(exclude_unset=True, exclude=SAID_ELSEWHERE, by_alias=True)
    parts = (f"{key} = {toml_text(value)}".replace('"', "") for key, value in said.items())
    return f"- {title}: {'; '.join(parts) or 'no effect'}"


def draw_position(prepared: Prepared, position: Position) -> str:
    state, names = position.state, [entry.name for entry in prepared.entries]
    supers = listed(names[card] for card in members(state.supers))
    lines = [f"Super Zombies left: {state.super_zombies}. Supers left: {supers}."]
    for seat in range(prepared.players):
        lines += _seat(prepared, position, seat, names)
    return "\n".join(lines)


def _seat(prepared: Prepared, position: Position, seat: int, names: Sequence[str]) -> Iterator[str]:
    player, hand = position.state.seats[seat], position.secrets.hands[seat].count
    levels = (f"{name} {level}" for name, level in zip(UPGRADE_NAMES, player.levels, strict=True))
    trophies = counted(player.trophies, "trophy", "trophies")
    yield f"Seat {seat + 1}, {prepared.roster[player.character]}: {trophies}, {listed(levels)}"
    rows = [player.tracker[n * DIE_FACES :][:DIE_FACES] for n in range(len(RESOURCE_NAMES))]
    shown = (n for n in members(player.in_force) if prepared.entries[n].kind in ("power", "super"))
    for label, text in (
        ("Holds", goods_text(player.resources)),
        ("Tracker", "; ".join(row_text(n, row) for n, row in enumerate(rows) if any(row))),
        ("In force", ", ".join(names[card] for card in shown)),
        ("Hand", ", ".join(names[card] for card, n in enumerate(hand) for _ in range(n))),
    ):
        if text:
            yield f"  {label}: {text}"
