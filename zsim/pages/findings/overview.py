"""Findings that set the cells of a run against each other.

Each varies one thing about the `lead` cell, so that like is compared with like.
"""

import itertools
from collections.abc import Iterator, Sequence
from statistics import fmean

from zsim.analysis.difficulty import SCALE
from zsim.pages.findings.phrases import context, is_below, listed, number, rate, team, win
from zsim.plots.cells import Cell, grouped, is_one_of_every_team, value_in_words, varied
from zsim.plots.frame import ends, left_out
from zsim.plots.rates import varied_paths
from zsim.report.figures import rough
from zsim.report.wording import capital
from zsim.text import counted, side_in_words

MOST_LISTED = 6
RATINGS = list(SCALE)
Rates = list[tuple[Cell, str]]


def of_win_rates(cells: Sequence[Cell], lead: Cell) -> Iterator[str]:
    if is_one_of_every_team(lead):
        yield from _average_teams(cells)
    elif not lead.record.sides:
        missions = like_missions(cells, lead)
        yield from _missions(cells, missions)
        yield from _players(cells, missions)
        yield from _policies(cells, missions)
    for path in varied_paths(lead.record.labels):
        yield from _sweep(cells, path)
    if "team" in lead.facets:
        yield from _teams(cells, lead)


def alongside(cells: Sequence[Cell], lead: Cell, facet: str) -> list[Cell]:
    """The lead, and the cells that differ from it in this alone."""
    return next(group for group in grouped(cells, facet).values() if lead in group)


def like_missions(cells: Sequence[Cell], lead: Cell, but: str = "") -> list[Cell]:
    """Each mission's cell that is like the lead. One that has a single player count keeps it."""
    if lead.record.sides or is_one_of_every_team(lead):
        return [lead]  # neither a side's share nor one team's rate can rank missions
    counts: dict[str, set[int]] = {}
    for cell in cells:
        counts.setdefault(cell.facets["mission"], set()).add(cell.record.players)

    def is_like(cell: Cell) -> bool:
        keys = [key for key in lead.facets if key not in ("mission", "players", but)]
        players = counts[cell.facets["mission"]]
        is_same_size = len(players) == 1 or cell.record.players == lead.record.players
        return is_same_size and all(cell.facets[key] == lead.facets[key] for key in keys)

    return [cell for cell in cells if not cell.record.sides and is_like(cell)]


def _holding(cells: Sequence[Cell], leads: Sequence[Cell], but: str) -> str:
    """What a sentence holds fixed, if the run varies it. `leads` are one for each mission."""
    loose = [but, *(["mission"] if leads[1:] else [])]
    loose += ["players"] * (len({lead.record.players for lead in leads}) > 1)
    return context(leads[0], varied(cells, loose))


def _averaged(cells: Sequence[Cell], leads: Sequence[Cell], facet: str) -> tuple[str, Rates]:
    """The win rate at each value of a facet, over the missions, and words that say so."""
    groups = [group for group in grouped(cells, facet).values() if set(group) & set(leads)]
    if len({len(group) for group in groups}) > 1:  # they have not all played the same
        groups = [max(groups, key=len)]
        leads = groups[0][:1]
    rates = [
        (alike[0], rough(fmean(cell.figures["win_rate"] for cell in alike)))
        for alike in zip(*groups, strict=True)
    ]
    opening = f"on average over the {len(groups)} missions, " * (len(groups) > 1)
    return opening + _holding(cells, leads, facet), rates


def _players(cells: Sequence[Cell], leads: Sequence[Cell]) -> Iterator[str]:
    opening, ((fewest, share), *others) = _averaged(cells, leads, "players")
    if not others:
        return
    rest = (f"{number(cell.record.players)} win {share}" for cell, share in others)
    yield f"{opening}{listed([f'{team(fewest)} {win(fewest)} {share}', *rest])}."
    groups = [group for group in grouped(cells, "players").values() if set(group) & set(leads)]
    dips = [pair for own in groups for pair in itertools.pairwise(own) if is_below(*pair[::-1])]
    if dips:
        fewer, more = max(dips, key=_swing)
        missions = len({pair[0].facets["mission"] for pair in dips})
        where = (
            f" in {missions} of them. At worst, in {more.facets['mission']}," if leads[1:] else ":"
        )
        yield (
            f"A larger team sometimes does worse{where} {number(more.record.players)} win "
            f"{rate(more)} where {number(fewer.record.players)} {win(fewer)} {rate(fewer)}."
        )


def _policies(cells: Sequence[Cell], leads: Sequence[Cell]) -> Iterator[str]:
    opening, rates = _averaged(cells, leads, "policy")
    if rates[1:]:
        wins = listed(f"{cell.record.policy} wins {share}" for cell, share in rates)
        yield f"{opening or 'of the policies, '}{wins}."


def _average_teams(cells: Sequence[Cell]) -> Iterator[str]:
    sets = grouped([cell for cell in cells if is_one_of_every_team(cell)], "team")
    if len(sets) > 1:
        means = {label: fmean(c.figures["win_rate"] for c in own) for label, own in sets.items()}
        shown = ends(sorted(means, key=means.__getitem__, reverse=True), MOST_LISTED)
        rates = listed(f"{rough(means[label])} ({label})" for label in shown)
        yield f"The average team wins {rates}{left_out(len(shown), len(sets))}."


def _missions(cells: Sequence[Cell], missions: Sequence[Cell]) -> Iterator[str]:
    if len(missions) < 2:
        return
    hardest, *_, easiest = _ranked(missions)
    opening = _holding(cells, missions, "mission")
    opening += "each at its own team size, " * (len({c.record.players for c in missions}) > 1)
    if is_below(hardest, easiest):
        top = _with_ties(easiest, sum(not is_below(cell, easiest) for cell in missions) - 1)
        bottom = _with_ties(hardest, sum(not is_below(hardest, cell) for cell in missions) - 1)
        opening += f"the easiest of {len(missions)} missions"
        yield f"{opening} is {top} and the hardest is {bottom}."
    else:
        yield f"{opening}these games cannot tell the {len(missions)} missions apart."
    labelled = [cell for cell in missions if cell.record.difficulty in SCALE]
    if not labelled:
        return
    agreeing = sum(_label_gap(cell) == 0 for cell in labelled)
    sentence = f"The rating agrees with the label in {agreeing} of {len(labelled)}."
    if _label_gap(odd := max(labelled, key=_label_gap)):
        sentence += (
            f" None is further off than {odd.facets['mission']}, which is labelled "
            f"{str(odd.record.difficulty).title()} and rates as {odd.figures['rating'].title()}."
        )
    yield sentence


def _with_ties(cell: Cell, ties: int) -> str:
    rivals = f"; {counted(ties, 'other')} cannot be told apart from it" * bool(ties)
    return f"{cell.facets['mission']} ({rate(cell)}{rivals})"


def _label_gap(cell: Cell) -> int:
    return abs(RATINGS.index(str(cell.record.difficulty)) - RATINGS.index(cell.figures["rating"]))


def _sweep(cells: Sequence[Cell], path: str) -> Iterator[str]:
    groups = [group for group in grouped(cells, path).values() if len(group) > 1]
    if not groups:
        return
    own = max(groups, key=_swing)
    lowest, *_, highest = _ranked(own)
    if not is_below(lowest, highest):
        yield f"Varying {path} makes no difference that is clear from the intervals."
        return
    shown = own if len(own) <= MOST_LISTED else [lowest, highest]
    rates = listed(
        f"{rate(cell)} when it is {value_in_words(cell.record.labels[path])}" for cell in shown
    )
    sides = own[0].record.sides
    whose = f"{side_in_words(sides[0].side)} wins" if sides else "the win rate is"
    extremes = "" if shown is own else ", the lowest and the highest"
    where = f"The widest swing is {_holding(cells, own[:1], path)}where" if groups[1:] else ""
    finding = capital(f"{where} {whose} {rates}{extremes}.".lstrip())
    yield f"The value of {path} matters. {finding}"


def _teams_beside(cells: Sequence[Cell], lead: Cell) -> list[Cell]:
    """The lineups that the lead's is ranked among. Drawn teams are no one lineup."""
    own = alongside(cells, lead, "team")
    return [cell for cell in own if cell.record.lineup or cell.record.regulars]


def _teams(cells: Sequence[Cell], lead: Cell) -> Iterator[str]:
    if len(own := _teams_beside(cells, lead)) < 2:
        return
    worst, *_, best = _ranked(own)
    opening = _holding(cells, [lead], "team")
    if not is_below(worst, best):
        yield f"{opening}these games cannot tell the {len(own):,} lineups apart."
        return
    top, bottom = (f"{cell.facets['team']} ({rate(cell)})" for cell in (best, worst))
    luck = " The best of many is partly the luckiest." * (len(own) > MOST_LISTED)
    yield f"{opening}the best of {len(own):,} lineups is {top} and the worst is {bottom}.{luck}"


def _ranked(cells: Sequence[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: cell.figures["win_rate"])


def _swing(cells: Sequence[Cell]) -> float:
    lowest, *_, highest = _ranked(cells)
    return float(highest.figures["win_rate"] - lowest.figures["win_rate"])
