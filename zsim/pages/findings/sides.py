"""Findings about who wins a competitive game."""

from collections.abc import Iterator, Sequence

from zsim.analysis.intervals import wilson, z_for
from zsim.analysis.results import Results
from zsim.pages.findings.phrases import listed
from zsim.plots.cells import Cell, name, varied
from zsim.plots.sides import sole_starter
from zsim.report.figures import Row, ordinal, percent, rate_interval, rough
from zsim.text import side_in_words


def of_sides(results: Results, cell: Cell) -> Iterator[str]:
    sides = _sides(results, cell)
    verdict = "" if _is_uneven(sides) else " These games cannot tell that from an even share."
    yield f"{_shares(sides, cell)}.{verdict}"
    if starter := sole_starter(results, cell):
        yield f"{side_in_words(starter)} always moves first, so turn order is part of its share."
    elif _is_uneven(places := _places(results, cell)):
        yield f"turn order matters: {_order(places)}."
    else:
        yield "no place in the turn order is clearly better than another."


def of_all_cells(results: Results, cells: Sequence[Cell]) -> Iterator[str]:
    """How often the sides, and the places in the turn order, are uneven. Both allow for luck."""
    keys = varied(cells)
    # With a policy for each side, uneven shares are only to be expected.
    fair = {cell: _sides(results, cell) for cell in cells if not is_mismatch(cell)}
    if len(fair) > 1:
        opening = f"of the {len(fair)} cells in which all sides play alike, "
        if uneven := [cell for cell in fair if _is_uneven(fair[cell], len(fair))]:
            worst = max(uneven, key=lambda cell: _gap(fair[cell]))
            yield (
                f"{opening}the shares are clearly uneven in {len(uneven)}. At their widest "
                f"({name(worst, keys)}), {_shares(fair[worst], worst)}."
            )
        else:
            yield f"{opening}none has clearly uneven shares."
    drawn = {cell: _places(results, cell) for cell in cells if not sole_starter(results, cell)}
    uneven = [cell for cell in drawn if _is_uneven(drawn[cell], len(drawn))]
    if uneven and len(drawn) > 1:
        worst = max(uneven, key=lambda cell: _gap(drawn[cell]))
        yield (
            f"turn order clearly matters in {len(uneven)} of {len(drawn)} cells. At its widest "
            f"({name(worst, keys)}), {_order(drawn[worst])}."
        )


def of_rotations(results: Results, cell: Cell) -> Iterator[str]:
    for row in results.pooled.to_dicts():
        if cell.number in row["cells"]:
            yield (
                f"Over all the rotations, {row['policy']} wins {percent(row['win_rate'])} "
                f"({rate_interval(row)}), where an even share is {percent(row['even_share'])}."
            )


def is_mismatch(cell: Cell) -> bool:
    return len(set(cell.record.policy_names)) > 1


def _sides(results: Results, cell: Cell) -> Sequence[Row]:
    return results.by_side.filter(cell=cell.number).to_dicts()


def _places(results: Results, cell: Cell) -> Sequence[Row]:
    return results.by_order.filter(cell=cell.number).to_dicts()


def _shares(sides: Sequence[Row], cell: Cell) -> str:
    shares = []
    for row in sides:
        player = side_in_words(row["side"]) + f" ({row['policy']})" * is_mismatch(cell)
        shares.append(f"{player} wins {rough(row['win_rate'])}")
    nobody = cell.figures["undecided_share"]
    return listed([*shares, *[f"nobody wins {rough(nobody)}"] * (nobody > 0)])


def _order(places: Sequence[Row]) -> str:
    worst, *_, best = sorted(places, key=lambda row: row["wins"])
    return (
        f"whoever moves {ordinal(best['place'])} wins {percent(best['win_rate'])}, and whoever "
        f"moves {ordinal(worst['place'])} {percent(worst['win_rate'])}"
    )


def _gap(rivals: Sequence[Row]) -> float:
    rates = [row["win_rate"] for row in rivals]
    return float(max(rates) - min(rates))


def _is_uneven(rivals: Sequence[Row], cells: int = 1) -> bool:
    """Whether any share of the games that somebody won is surely not one in so many."""
    won, even = sum(row["wins"] for row in rivals), 1 / len(rivals)
    z = z_for(cells * (len(rivals) if len(rivals) > 2 else 1))
    shares = (wilson(row["wins"], won, z) for row in rivals if won)
    return any(not share.low <= even <= share.high for share in shares)
