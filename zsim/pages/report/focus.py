"""Which cells a report looks at closely. There may be thousands, and each takes a page."""

from collections.abc import Sequence
from statistics import median_high

from zsim.analysis.difficulty import LADDER
from zsim.analysis.results import Results, manifest_of
from zsim.plots.cells import Cell
from zsim.plots.rates import strongest

USUAL_CLOSE_UPS = 4
VETERAN = LADDER[-1]


def lead_of(cells: Sequence[Cell]) -> Cell:
    """The one that speaks for a run: the best player's, at a middling team size.

    Of several, a co-operative one is the closest contest. A competitive one is the median, since
    the closest would make any game look fair.
    """
    cells = [cell for cell in cells if not cell.record.sides] or cells
    policy = VETERAN if VETERAN in (c.record.policy for c in cells) else strongest(cells)
    cells = [cell for cell in cells if cell.record.policy == policy]
    players = median_high({cell.record.players for cell in cells})
    cells = [cell for cell in cells if cell.record.players == players]
    aim = median_high(c.figures["win_rate"] for c in cells) if cells[0].record.sides else 0.5
    return min(cells, key=lambda cell: abs(cell.figures["win_rate"] - aim))


def other_leads(cells: Sequence[Cell], lead: Cell) -> list[Cell]:
    """One for each competitive game but the lead's."""
    games = dict.fromkeys(cell.record.rules for cell in cells if cell.record.sides)
    others = (rules for rules in games if rules != lead.record.rules)
    return [lead_of([cell for cell in cells if cell.record.rules == rules]) for rules in others]


def close_ups(results: Results, cells: Sequence[Cell]) -> list[Cell]:
    """The lead comes first."""
    if results.answer is not None:
        own = quoted(results, cells)
        # Player counts at which games are close say most. A count's cells stay together.
        rates = {cell.record.players: cell.figures["win_rate"] for cell in reversed(own)}
        own.sort(key=lambda cell: abs(rates[cell.record.players] - 0.5))
        return own[:USUAL_CLOSE_UPS]
    lead = lead_of(cells)
    others = [cell for cell in cells if cell is not lead]
    if len(cells) > USUAL_CLOSE_UPS:
        alike = [cell for cell in others if cell.record.policy == lead.record.policy] or others
        alike.sort(key=lambda cell: cell.figures["win_rate"])
        spread = {alike[0], alike[len(alike) // 2], alike[-1]}
        others = [cell for cell in others if cell in spread]
    return [lead, *others]


def quoted(results: Results, cells: Sequence[Cell]) -> list[Cell]:
    """The cells that a study's answer is about, and not those that it tried on the way."""
    return [cells[number] for number in _of_study(results, cells)]


def _of_study(results: Results, cells: Sequence[Cell]) -> list[int]:
    study, answer = manifest_of(results).study, results.answer or {}

    def labelled(*variants: str, fresh: bool = False) -> list[int]:
        wanted = [{"variant": variant, "fresh": fresh} for variant in variants]
        return [cell.number for cell in cells if cell.record.labels in wanted]

    match study:
        case "compare":
            return labelled("original", "changed")
        case "lineups":
            return [answer["lineups"][0]["cell"]]
        case "cards" | "sensitivity":
            return labelled("original", fresh=study == "sensitivity")
        case "balance":
            numbers = labelled("original", " ".join(answer["changes"]), fresh=True)
            return [n for n in numbers if cells[n].record.players in answer["players"]][::-1]
        case "skill":
            return labelled(VETERAN)[:1]
        case "tournament":
            return [seating["cell"] for seating in answer["matchups"][0]["seatings"]]
        case "playtests":
            return [c.number for c in cells if c.record.policy == answer["closest"]][:1] or [0]
    return [0]
