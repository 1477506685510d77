"""The findings with which a report opens."""

from collections.abc import Iterator, Sequence

from zsim.analysis.results import Results, manifest_of
from zsim.pages.findings import course, heroes, overview, sides
from zsim.pages.findings.phrases import context
from zsim.pages.findings.studies import FINDINGS
from zsim.plots.cells import Cell, is_one_of_every_team, varied
from zsim.report.wording import capital


def headline(results: Results, cells: Sequence[Cell], leads: Sequence[Cell]) -> Iterator[str]:
    """The first of `leads` speaks for the run, and any others for its other games."""
    study, lead = manifest_of(results).study, leads[0]
    if results.answer is not None:
        yield from FINDINGS[study](results.answer)
        yield from heroes.of_heroes(results, lead) if study == "lineups" else ()
        return
    yield from overview.of_win_rates(cells, lead)
    if rivals := [cell for cell in cells if cell.record.sides]:
        yield from sides.of_all_cells(results, rivals)
    for cell in leads:
        if is_one_of_every_team(cell):
            opening = context(cell, varied(cells, ["team"]))
            yield from (opening + each for each in heroes.of_heroes(results, cell))
        elif len(overview.like_missions(cells, cell)) == 1:  # or no one cell speaks for them all
            yield from _of_lead(results, cells, cell)


def chief_findings(results: Results, cell: Cell) -> Iterator[str]:
    if cell.record.sides:
        yield from sides.of_sides(results, cell)
    else:
        yield from course.of_rating(cell)
        yield from course.of_losses(results, cell)


def _of_lead(results: Results, cells: Sequence[Cell], lead: Cell) -> Iterator[str]:
    first, *course_of_play = chief_findings(results, lead)
    # A sentence about sides names their policies itself.
    yield context(lead, varied(cells, ["policy"] * sides.is_mismatch(lead))) + first
    for sentences in filter(None, (course_of_play, list(heroes.of_heroes(results, lead)))):
        opening = "in those games, " * (len(cells) > 1) + sentences[0]
        yield " ".join([opening, *map(capital, sentences[1:])])
    yield from sides.of_rotations(results, lead)
