"""Which cells a report looks at closely. There may be thousands, and each takes a page."""

from collections.abc import Sequence

from zsim.analysis.difficulty import LADDER
from zsim.analysis.results import Results, manifest_of
from zsim.plots.cells import Cell
from zsim.plots.rates import strongest

USUAL_CLOSE_UPS = 4
VETERAN = LADDER[-1]


def lead_of(cells: Sequence[Cell]) -> Cell:
    """The one that speaks for a run: the best player's closest contest, at a middling team size."""
    cells = [cell for cell in cells if not cell.record.sides] or cells
    policy = VETERAN if VETERAN in (c.record.policy for c in cells) else strongest(cells)
    counts = sorted({cell.record.players for cell in cells})
    middle = (
        counts[len(counts) // 2] if len(counts) > 2 else counts[0 if cells[0].record.sides else -1]
    )

    def distance(cell: Cell) -> tuple[object, ...]:
        is_other = cell.record.policy != policy, cell.record.players != middle
        return *is_other, abs(cell.figures["win_rate"] - 0.5)

    return min(cells, key=distance)


def close_ups(results: Results, cells: Sequence[Cell]) -> list[Cell]:
    """The lead comes first."""
    if results.answer is not None:
        return [cells[number] for number in _of_study(results, cells)][:USUAL_CLOSE_UPS]
    lead = lead_of(cells)
    others = [cell for cell in cells if cell is not lead]
    if len(cells) > USUAL_CLOSE_UPS:
        alike = [cell for cell in others if cell.record.policy == lead.record.policy] or others
        alike.sort(key=lambda cell: cell.figures["win_rate"])
        spread = {alike[0], alike[len(alike) // 2], alike[-1]}
        others = [cell for cell in others if cell in spread]
    return [lead, *others]


def _of_study(results: Results, cells: Sequence[Cell]) -> list[int]:
    """The cells that its answer is about, and not those that it tried on the way."""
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
