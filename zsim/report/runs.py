"""The summary of a run: a column for each cell, so that player counts sit side by side."""

import itertools
import shlex
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from zsim.errors import RUNAWAY_CAUSE
from zsim.report import difficulty, rivals
from zsim.report.figures import decimal, percent, spans
from zsim.report.lines import Cell, Line, danger_lines, entry, length_lines
from zsim.report.studies import RECONSTRUCTED, lineup_in_words, show_overrides
from zsim.report.terminal import aside, say, table, wrapped
from zsim.report.wording import wording
from zsim.text import counted

CELLS_ACROSS = 6
RATINGS_ACROSS = 4
"""With more cells than this, a rating of two words takes two lines."""
ROUNDS_SHOWN = 4
ITEMS_SHOWN = 5
OUTCOME_LABELS = {
    "round_limit": "cut off at limit",
    "necromancer_escaped": "to a Necromancer",
    "bystander_escaped": "Bystander escaped",
}
COUNT_LABELS = {
    "mean_deaths": "deaths",
    "mean_noise": "noise tokens",
    "mean_searches": "searches",
    "mean_fires": "Dragon Fires",
    "mean_necromancers_killed": "Necromancers killed",
    "mean_escapes": "Necromancers escaped",
    "mean_hunger_wounds": "Wounds from Hunger",
    "mean_devoured": "Bystanders devoured",
    "mean_bystanders_lost": "Bystanders escaped",
}

PRESSURE_KEY = (
    "Shortages of figures cap both. Pressure runs high in a round with little in reach to fight, "
    "as at the start and on the way out."
)
HUNGER_KEY = (
    "Hunger is read as each turn ends. A turn counts as Ravenous if the hero has been so at any "
    "time since their last one ended."
)
EQUIPMENT_KEY = (
    "A use of a card is an attack, a try at a door, an armor roll, a re-roll or one of its effects."
)


def show_run(run: dict[str, Any]) -> None:
    for _, group in itertools.groupby(run["cells"], table_of):
        for cells in _side_by_side(list(group)):
            _show_cells(cells, run)
    difficulty.show_ranges(run)
    rivals.show_pooled(run)
    if competitive := [cell for cell in run["cells"] if cell["by_side"]]:
        for key in rivals.keys(competitive):
            say(key)
    if cooperative := [cell for cell in run["cells"] if not cell["by_side"]]:
        _show_keys(cooperative, run["lean"])
    aside(f"Results: {run['out']}")
    aside(f"To watch a game: zsim replay {shlex.quote(run['out'])} --cell 0 --game 0")
    aside(f"For a page to share: zsim report {shlex.quote(run['out'])}")


def run_warnings(run: dict[str, Any]) -> Iterator[str]:
    """What a reader must know before trusting the figures."""
    cells = run["cells"]
    unfired: dict[tuple[str, str], list[int]] = {}
    for cell in cells:
        for rule in cell["unfired_rules"]:
            unfired.setdefault((cell["mission"], rule), []).append(cell["cell"])
    for (mission, rule), numbers in unfired.items():
        where = f"{'cell' if len(numbers) == 1 else 'cells'} {spans(numbers)}"
        yield wrapped(f"Warning: the special rule '{rule}' never fired ({mission}, {where}).")
    for cell in cells:
        if runaways := entry(cell["outcomes"], "outcome", "runaway").get("games"):
            result = "won by nobody" if cell["by_side"] else "lost"
            yield wrapped(
                f"Warning: {counted(runaways, 'game')} of cell {cell['cell']} ended as 'runaway' "
                f"and counted as {result}: {RUNAWAY_CAUSE}. Replay one to see how."
            )
    if any(cell["reconstructed"] for cell in cells):
        yield RECONSTRUCTED


def has_hunger(cell: Mapping[str, Any]) -> bool:
    return cell.get("mean_hunger_wounds") is not None and not cell["by_side"]


def table_of(cell: Mapping[str, Any]) -> tuple[object, ...]:
    """What the cells of one table share. A seating's rotations stay together."""
    policies = {row["policy"] for row in cell["by_policy"]} or {cell["policy"]}
    return cell["mission"], cell["origin"], policies


def policy_title(cells: Sequence[Mapping[str, Any]]) -> str:
    names = list(dict.fromkeys(cell["policy"] for cell in cells))
    if len(names) == 1:
        return str(names[0])
    return " against ".join(row["policy"] for row in cells[0]["by_policy"])


def _side_by_side(cells: Sequence[Cell]) -> list[Sequence[Cell]]:
    if cells[0]["by_side"]:
        return rivals.side_by_side(cells)
    return [cells[start : start + CELLS_ACROSS] for start in range(0, len(cells), CELLS_ACROSS)]


def _show_keys(cells: Sequence[Cell], lean: bool) -> None:
    say(difficulty.KEY)
    if not lean:
        say(_pressure_key(cells))
    if any(map(has_hunger, cells)):
        say(HUNGER_KEY)
    if _most_used(cells):
        say(EQUIPMENT_KEY)


def _pressure_key(cells: Sequence[Cell]) -> str:
    games: dict[str, list[str]] = {}
    for each in dict.fromkeys(map(wording, cells)):
        games.setdefault(each.pressure, []).append(each.game)
    openings = [f"In {' and '.join(names)}, spawn" for names in games.values()]
    meanings = zip(openings if len(games) > 1 else ["Spawn"], games, strict=True)
    return " ".join([*(f"{a} pressure is {meaning}" for a, meaning in meanings), PRESSURE_KEY])


def _show_cells(cells: Sequence[Cell], run: dict[str, Any]) -> None:
    first = cells[0]
    shared_name = any(
        other["mission"] == first["mission"] and other["origin"] != first["origin"]
        for other in run["cells"]
    )
    title = f"{first['mission']} ({first['origin']})" if shared_name else first["mission"]
    effort = f"{counted(first['games'], 'game')} a cell"
    if run["precision"]:
        effort = f"to within {100 * run['precision']:g}%"
    say(f"{title}: {policy_title(cells)}, {effort}, seed {run['seed']}")
    if first["difficulty"] or first["minutes"]:
        say(f"The mission is {difficulty.printed(first)}")
    show_overrides(run)
    say(_lineups(cells))
    say()
    lines = list(rivals.lines(cells) if first["by_side"] else _lines(cells, run["lean"]))
    if run["precision"]:
        lines.insert(1, ("Games", lambda cell: f"{cell['games']:,}"))
    table(
        [wording(first).unit().capitalize(), *(str(cell["players"]) for cell in cells)],
        ([label, *(fill(cell) if fill else "" for cell in cells)] for label, fill in lines),
        numbers=True,
    )
    say()


def _lines(cells: Sequence[Cell], lean: bool) -> Iterator[Line]:
    yield from _result_lines(cells)
    yield from length_lines("  in games won")
    yield "Minutes, if won", difficulty.minutes
    yield from danger_lines()
    yield from _hunger_lines(cells[0])
    yield from _count_lines(cells[0])
    yield from _equipment_lines(cells)
    if not lean:
        yield from _pressure_lines(cells)


def _lineups(cells: Sequence[Cell]) -> str:
    fixed = [cell for cell in cells if cell["lineup"]]
    if not fixed:
        return "Lineup: drawn at random for each game"
    first = fixed[0]
    names = lineup_in_words(first["lineup"], first["players"], first["rules"])
    if all(cell["lineup"] == first["lineup"] for cell in cells):
        return f"Lineup: {names}"
    others = "as the mission lists them" if len(fixed) == len(cells) else "drawn at random"
    return f"Lineup: {names} with {first['players']}; otherwise {others}"


def _result_lines(cells: Sequence[Cell]) -> Iterator[Line]:
    yield "Cell", lambda cell: str(cell["cell"])
    yield "Win rate", lambda cell: percent(cell["win_rate"])
    yield "  95% interval, low", lambda cell: percent(cell["ci_low"])
    yield "  95% interval, high", lambda cell: percent(cell["ci_high"])
    if len(cells) <= RATINGS_ACROSS or not any(" " in cell["rating"] for cell in cells):
        yield "  rating", difficulty.rating
    else:
        yield "  rating", lambda cell: difficulty.rating(cell).partition(" ")[0]
        yield "", lambda cell: difficulty.rating(cell).partition(" ")[2]
    yield "Lost, of all games", None
    for name in dict.fromkeys(row["outcome"] for cell in cells for row in cell["outcomes"]):
        if name != "won":
            yield _outcome_line(name, OUTCOME_LABELS | {"eliminated": wording(cells[0]).eliminated})


def _outcome_line(name: str, labels: Mapping[str, str]) -> Line:
    label = labels.get(name, name.replace("_", " "))
    return f"  {label}", lambda c: percent(entry(c["outcomes"], "outcome", name).get("share", 0))


def _hunger_lines(first: Cell) -> Iterator[Line]:
    if has_hunger(first):
        yield "Hunger, on average", lambda cell: decimal(cell["mean_hunger"], 2)
        yield "  turns Ravenous", lambda cell: percent(cell["ravenous_share"])


def _count_lines(first: Cell) -> Iterator[Line]:
    def line(key: str) -> Line:
        return f"  {COUNT_LABELS[key]}", lambda cell: decimal(cell[key], 2)

    if keys := [key for key in COUNT_LABELS if first.get(key) is not None]:
        yield "In a game, on average", None
        yield from map(line, keys)


def _most_used(cells: Sequence[Cell]) -> list[str]:
    uses: dict[str, float] = {}
    for row in (row for cell in cells for row in cell["equipment"] if row["mean_used"]):
        uses[row["card"]] = uses.get(row["card"], 0) + row["mean_used"]
    return sorted(uses, key=lambda card: -uses[card])[:ITEMS_SHOWN]


def _equipment_lines(cells: Sequence[Cell]) -> Iterator[Line]:
    def line(card: str) -> Line:
        def uses(cell: Cell) -> str:
            return decimal(entry(cell["equipment"], "card", card).get("mean_used"), 1)

        return f"  {card}", uses

    if cards := _most_used(cells):
        yield "Most used, uses a game", None
        yield from map(line, cards)


def _pressure_lines(cells: Sequence[Cell]) -> Iterator[Line]:
    yield "Spawn pressure", lambda cell: decimal(cell["spawn_pressure"], 2)
    yield "  net growth", lambda cell: decimal(cell["net_growth"], 2, signed=True)
    yield "  shortages a game", lambda cell: decimal(cell["shortages_per_game"], 2)
    if cells[0].get("spawn_tokens_per_round") is not None:
        yield "  spawn tokens in play", lambda cell: decimal(cell["spawn_tokens_per_round"], 2)
        yield "  noise a round", lambda cell: decimal(cell["noise_per_round"], 2)
    # A game's last round has no next one, and so no pressure.
    last = max(cell["rounds_p90"] for cell in cells) - 1
    for number in sorted({1 + (last - 1) * n // (ROUNDS_SHOWN - 1) for n in range(ROUNDS_SHOWN)}):
        if 1 <= number <= last:
            yield from _round_lines(number)


def _round_lines(number: int) -> Iterator[Line]:
    def row(cell: Cell) -> dict[str, Any]:
        return entry(cell["pressure"], "round", number)

    yield f"Pressure, round {number}", lambda cell: decimal(row(cell).get("spawn_pressure"), 2)
    yield "  games running", lambda cell: f"{row(cell).get('games_going_on', 0):,}"
