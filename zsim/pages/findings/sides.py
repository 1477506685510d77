"""Findings about who wins a competitive game."""

from collections.abc import Iterator, Sequence

from zsim.analysis.intervals import wilson, z_for
from zsim.analysis.results import Results
from zsim.pages.findings.phrases import listed
from zsim.plots.cells import Cell
from zsim.report.rivals import ordinal
from zsim.report.studies import Row, rate_interval
from zsim.report.terminal import percent, rough
from zsim.text import side_in_words


def of_sides(results: Results, cell: Cell) -> Iterator[str]:
    sides = results.by_side.filter(cell=cell.number).to_dicts()
    is_mixed = len(set(cell.record.policy_names)) > 1
    shares = []
    for row in sides:
        player = side_in_words(row["side"]) + f" ({row['policy']})" * is_mixed
        shares.append(f"{player} wins {rough(row['win_rate'])}")
    nobody = cell.figures["undecided_share"]
    shares += [f"nobody wins {rough(nobody)}"] * (nobody > 0)
    verdict = "" if _is_uneven(sides) else " These games cannot tell that from an even share."
    yield f"{listed(shares)}.{verdict}"
    places = results.by_order.filter(cell=cell.number).to_dicts()
    if _is_uneven(places):
        worst, *_, best = sorted(places, key=lambda row: row["wins"])
        yield (
            f"turn order matters: whoever moves {ordinal(best['place'])} wins "
            f"{percent(best['win_rate'])}, and whoever moves {ordinal(worst['place'])} "
            f"{percent(worst['win_rate'])}."
        )
    else:
        yield "no place in the turn order is clearly better than another."


def _is_uneven(rivals: Sequence[Row]) -> bool:
    """Whether any share of the games that somebody won is surely not one in so many."""
    won, even = sum(row["wins"] for row in rivals), 1 / len(rivals)
    z = z_for(len(rivals) if len(rivals) > 2 else 1)
    shares = (wilson(row["wins"], won, z) for row in rivals if won)
    return any(not share.low <= even <= share.high for share in shares)


def of_rotations(results: Results, cell: Cell) -> Iterator[str]:
    for row in results.pooled.to_dicts():
        if cell.number in row["cells"]:
            yield (
                f"Over all the rotations, {row['policy']} wins {percent(row['win_rate'])} "
                f"({rate_interval(row)}), where an even share is {percent(row['even_share'])}."
            )
