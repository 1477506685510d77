"""What `odds` prints: a column for each amount of Power or Hunger, each way to attack, or Armor."""

from collections import Counter
from collections.abc import Iterator, Sequence

from zsim.report.figures import NOTHING, Row, decimal, percent
from zsim.report.terminal import say, table
from zsim.report.wording import wording
from zsim.text import counted

WAYS_ACROSS = 3
TAIL = 0.0005
"""Where sixes can go on for ever, the counts past this chance share one line."""
EXTRAS = {
    "reroll": "misses rolled again",
    "reroll_hits": "hits rolled again",
    "sixes": "each 6 adds a die",
    "any_target": "any target",
}
PRIORITY_KEY = (
    "Hits go by Target Priority, and where there is a choice, to the weakest enemy first."
)


def show_odds(attack: Row) -> None:
    _SHOWN_BY[attack["rules"]](attack)
    if attack["reconstructed"]:
        say("Some of these numbers are reconstructed, not copied from a box.")


def _show_powers(attack: Row) -> None:
    _heading(attack, _roll(attack), "Toughness")
    columns = attack["odds"]
    lines = [["Dice", *(str(column["dice"]) for column in columns)]]
    lines += _results(columns, bool(attack["enemies"]))
    table(["Power spent", *(str(column["power"]) for column in columns)], lines, numbers=True)
    if attack["enemies"]:
        say()
        say(PRIORITY_KEY)


def _roll(attack: Row) -> str:
    dice = f"{counted(attack['dice'], 'die', 'dice')} at {attack['accuracy']}+"
    return ", ".join([dice, *(text for key, text in EXTRAS.items() if attack[key])])


def _show_hungers(attack: Row) -> None:
    people = {
        "enemy": "Bystander",
        "count": attack["bystanders"],
        "toughness": attack["bystander_toughness"],
    }
    group = attack["enemies"] + [people] * bool(attack["bystanders"])
    _heading({**attack, "enemies": group}, _roll(attack), "Toughness")
    _hunger_table("Attack", attack["odds"], bool(attack["enemies"]), not attack["bystanders"])
    is_one_meal = sum(each["count"] for each in group) <= attack["most_devoured"]
    _hunger_table("Devour", attack["devour"], bool(group), is_one_meal)
    say(
        f"From Hunger {attack['ravenous_at']} a hero is Ravenous, and may Attack only if paying "
        f"for that Attack made them so. A Devour kills {attack['most_devoured']} at most."
    )
    say(PRIORITY_KEY if group else "With no --enemies, any hit of a Devour is taken for a kill.")
    if attack["bystanders"]:
        say("Only a Devour can kill a Bystander.")


def _hunger_table(action: str, columns: Sequence[Row], has_targets: bool, can_clear: bool) -> None:
    lines = [["Dice", *(f"{column['dice']} at {column['accuracy']}+" for column in columns)]]
    lines += _results(columns, has_targets, can_clear)
    lines.append(["Ravenous after it", *(percent(column["ravenous"]) for column in columns)])
    table([f"{action}, at Hunger", *(str(c["hunger"]) for c in columns)], lines, numbers=True)
    say()


def _show_duel(attack: Row) -> None:
    _SHOWN_BY[attack["mode"]](attack)
    if attack["at_a_hero"]:
        say("Each kill is one Wound, and all of them destroy the hero.")


def _show_ways(attack: Row) -> None:
    copies = Counter[str](attack["cards"])
    cards = (f"{count} x {card}" if count > 1 else card for card, count in copies.items())
    _heading(attack, ", ".join(cards) or "any weapon with these numbers", "minimum damage")
    for start in range(0, len(attack["odds"]), WAYS_ACROSS):
        _ways_table(attack["odds"][start : start + WAYS_ACROSS], bool(attack["enemies"]))
    for note in dict.fromkeys(_notes(attack)):
        say(note)


def _ways_table(ways: Sequence[Row], has_enemies: bool) -> None:
    lines = [["Attack", *(way["mode"] for way in ways)]]
    for label, key in (("  a die a zombie", "swarm"), ("  at range 0", "point_blank")):
        if any(way[key] for way in ways):
            lines.append([label, *("yes" if way[key] else "no" for way in ways)])
    lines.append(["Dice", *(f"{way['dice']} at {way['accuracy']}+" for way in ways)])
    if any(way["reroll"] for way in ways):
        lines.append(["  re-roll", *("yes" if way["reroll"] else "no" for way in ways)])
    lines += [["Damage", *(str(way["damage"]) for way in ways)], *_results(ways, has_enemies)]
    if any(way["friendly_fire"] for way in ways):
        lines += _friendly_fire(ways)
    header = ["", *map(_title, ways)] if ways[0]["card"] else lines.pop(0)
    table(header, lines, numbers=True)
    say()


def _heading(attack: Row, weapon: str, toughness: str) -> None:
    who = f"{attack['hero']} at {attack['level']}" if attack["hero"] else wording(attack).game
    say(f"{who}: {weapon}")
    group = [f"{e['count']} {e['enemy']} ({toughness} {e['toughness']})" for e in attack["enemies"]]
    uncertain = ["the rest of " * (n in attack["counted"]) + n for n in attack["not_counted"]]
    for label, names in (
        ("Against", group),
        ("Counted", attack["counted"]),
        ("Not counted, as they do not always apply (see --modify)", uncertain),
        ("Not counted, as they must be chosen (see --skills)", attack.get("not_chosen")),
    ):
        if names:
            say(f"{label}: {', '.join(names)}")
    say()


def _title(way: Row) -> str:
    return f"{way['card']}{' pair' * (way['copies'] > 1)}"


def _results(
    columns: Sequence[Row], has_enemies: bool, can_clear: bool = True
) -> Iterator[list[str]]:
    yield from _lines(columns, "hits")
    if has_enemies:
        yield from _lines(columns, "kills")
        if can_clear:
            yield ["All of them", *(percent(column["clear"]) for column in columns)]


def _lines(columns: Sequence[Row], key: str) -> Iterator[list[str]]:
    yield [f"{key.title()}, on average", *(decimal(c[f"mean_{key}"], 2) for c in columns)]
    least = TAIL if key == "hits" and any(c.get("sixes") for c in columns) else 0
    most = max(n for c in columns for n in range(len(c[key])) if sum(c[key][n:]) > least)
    for count in range(most + 1):
        is_tail = least and count == most
        chances = (sum(c[key][count : None if is_tail else count + 1]) for c in columns)
        yield [f"  {count} or more" if is_tail else f"  exactly {count}", *map(percent, chances)]


def _friendly_fire(ways: Sequence[Row]) -> Iterator[list[str]]:
    yield ["Misses that hit a friend", *(decimal(way["mean_friendly_fire"], 2) for way in ways)]
    chances = (way["friendly_fire"] for way in ways)
    yield ["  1 or more", *(percent(1 - each[0]) if each else NOTHING for each in chances)]


def _notes(attack: Row) -> Iterator[str]:
    ways = attack["odds"]
    for way in ways if attack["enemies"] else ():
        mode = way["mode"] + " at range 0" * way["point_blank"]
        name = f"{way['card']} ({mode})" if way["card"] else f"A {mode} attack"
        order = "in any order" if way["any_target"] else "by priority"
        kinds = f"{', '.join(way['victims'])}, {order}" if way["victims"] else "none of them"
        yield f"{name} can kill {kinds}."
    if attack["enemies"] and not all(way["any_target"] for way in ways):
        yield "By priority, a zombie that is too tough for the damage shields those after it."
    if any(way["reroll"] for way in ways):
        yield "All the dice are rolled again whenever that does better on average."
    if ways[0]["sixes"]:
        yield "Each 6 adds a die."
    if any(way["friendly_fire"] for way in ways):
        yield "If a friend is in the target zone, each miss deals them the damage, before armor."


def _show_fights(fight: Row) -> None:
    dice = counted(fight["opposing_dice"], "die", "dice")
    armor = f" and {fight['opposing_armor']} Armor" if fight["opposing_armor"] else ""
    who = fight["hero"] or wording(fight).game
    say(f"{who}: the chance of beating a {fight['against']} with {dice}{armor}")
    if fight["counted"]:
        say(f"Counted: {', '.join(fight['counted'])}")
    say()
    armors = dict.fromkeys(row["armor"] for row in fight["odds"])
    lines: dict[int, list[str]] = {}
    for row in fight["odds"]:
        lines.setdefault(row["dice"], [str(row["dice"])]).append(_exactly(row["win"]))
    table(["Attack dice", *(f"{n or 'No'} Armor" for n in armors)], lines.values(), numbers=True)
    say()
    say("The higher total wins, and a tie goes to the defender.")


def _exactly(chance: float) -> str:
    """To four decimals, but 0% and 100% are kept for never and always."""
    if chance in (0, 1):
        return percent(chance)
    text = f"{chance:.4%}"
    return {"0.0000%": "<0.0001%", "100.0000%": ">99.9999%"}.get(text, text)


_SHOWN_BY = {
    "hero": _show_powers,
    "zombie": _show_hungers,
    "versus": _show_duel,
    "plague": _show_ways,
    "zwars": _show_fights,
}
