"""The parts that the findings are made of."""

from collections.abc import Iterable, Sequence

from zsim.plots.cells import Cell
from zsim.report.figures import rough
from zsim.text import counted

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def rate(cell: Cell) -> str:
    return rough(cell.figures["win_rate"])


def number(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else f"{count:,}"


def team(cell: Cell) -> str:
    """Such as "four heroes"."""
    players = cell.record.players
    return f"{number(players)} {cell.words.unit(single=players == 1)}"


def win(cell: Cell) -> str:
    return "wins" if cell.record.players == 1 else "win"


def context(cell: Cell, facets: Iterable[str]) -> str:
    """Such as "with four heroes, played by veteran, ", to go before a sentence."""
    keys = list(facets)
    own = {"players": team(cell)}
    given = [own.get(key, cell.facets[key]) for key in keys if key not in ("mission", "policy")]
    parts = [f"in {cell.facets['mission']}"] * ("mission" in keys)
    parts += [f"with {listed(given)}"] if given else []
    parts += [f"played by {cell.record.policy}"] * ("policy" in keys)
    return "".join(f"{part}, " for part in parts)


def listed(items: Iterable[str], joint: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {joint} {last}" if others else last


def some(names: Sequence[str], most: int) -> str:
    """The first few, and how many others there are."""
    return listed([*names[:most], *[counted(len(names) - most, "other")] * (len(names) > most)])


def is_below(cell: Cell, other: Cell) -> bool:
    """Whether it surely wins less. Intervals that do not meet are a stricter test than pairing."""
    return bool(cell.figures["ci_high"] < other.figures["ci_low"])
