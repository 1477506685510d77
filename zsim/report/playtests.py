"""What `playtests` prints."""

from collections.abc import Iterator, Sequence

from zsim.report.figures import NOTHING, Row, decimal, percent
from zsim.report.studies import closing, heading, lineup_in_words
from zsim.report.terminal import say, table
from zsim.text import counted

LEVELS = ("Blue", "Yellow", "Orange", "Red")
MOST_ROWS_SHOWN = 40
FEW_SIMULATED = 500
ODD = "*"


def show_playtests(study: Row) -> None:
    heading({**study, "policy": study["log"]})
    wins, policies = study["wins"], study["policies"]
    nearest = min(policies, key=lambda row: abs(row["expected_wins"] - wins))["policy"]
    _show_rows(study, study["closest"] or nearest)
    say(record(study))
    say()
    header = ["Policy", "Expected wins", "Observed", "p", "Fits", "Games to tell"]
    table(header, (_fit_line(study, row) for row in policies), numbers=True, long_names=True)
    for row in policies:
        if row["simulated"] < FEW_SIMULATED:
            games = counted(row["simulated"], "simulated game")
            say(f"The figures of {row['policy']} are rough, as they rest on {games}.")
    say()
    _show_measures(policies)
    for sentence in verdict(study):
        say(sentence)
    closing(study)


def record(study: Row) -> str:
    return (
        f"The log has {counted(study['wins'], 'win')} in {counted(study['games'], 'game')}, which "
        f"means anything from {study['ci_low']:.0%} to {study['ci_high']:.0%}."
    )


def _show_rows(study: Row, policy: str) -> None:
    def line(row: Row) -> list[object]:
        heroes = row["lineup"] and lineup_in_words(row["lineup"], row["players"], study["rules"])
        danger = None if row["danger"] is None else LEVELS[row["danger"]]
        team = f"{row['row']}. " + (heroes or f"any {row['players']}")
        result = "won" if row["won"] else "lost"
        return [team, result, row["rounds"], danger, percent(row["chances"][policy])]

    rows = study["rows"]
    header = ["Row and lineup", "Result", "Rounds", "Danger", "Chance"]
    table(header, map(line, rows[:MOST_ROWS_SHOWN]), numbers=True, long_names=True)
    more = f" --json has all {len(rows)} rows." if len(rows) > MOST_ROWS_SHOWN else ""
    say(f"The chance is that of a win by {policy}.{more}")
    say()


def _fit_line(study: Row, row: Row) -> list[object]:
    needed = row["games_to_tell"] and f"{_about(row['games_to_tell']):,}"
    if row["fits"] and not needed:
        needed = "closest" if row["policy"] == study["closest"] else "very many"
    odds = "<0.01" if row["p_value"] < 0.01 else f"{row['p_value']:.2f}"
    fits = "yes" if row["fits"] else "no"
    return [row["policy"], f"{row['expected_wins']:.1f}", study["wins"], odds, fits, needed or ""]


def _show_measures(policies: Sequence[Row]) -> None:
    noted = [name for name in ("rounds", "danger") if any(row[name] for row in policies)]
    if not noted:
        return
    header = [title for name in noted for title in (f"Expected {name}", "Observed")]
    lines = ([row["policy"], *(c for name in noted for c in _pair(row[name]))] for row in policies)
    table(["Policy", *header], lines, numbers=True, long_names=True)
    say(
        "These are means, among games with the same lineup and result. "
        + "Danger runs from 0, Blue, to 3, Red. " * ("danger" in noted)
        + f"{ODD} marks a gap that is more than luck."
    )
    say()


def _pair(found: Row | None) -> tuple[str, str]:
    if found is None:
        return NOTHING, NOTHING
    return f"{ODD * (not found['fits'])}{decimal(found['expected'], 1)}", f"{found['observed']:.1f}"


def verdict(study: Row) -> Iterator[str]:
    fitting, closest = study["fitting"], study["closest"]
    if not fitting:
        yield f"No policy fits this table. {_misfit(study)}"
        return
    if len(fitting) == 1:
        yield f"Of the policies that were tried, {closest} alone fits this table's results."
    else:
        yield f"These fit this table's results: {', '.join(fitting)}. The closest is {closest}."
        yield _too_few(study)
    (row,) = (each for each in study["policies"] if each["policy"] == closest)
    words = {"rounds": ("sooner", "later"), "danger": ("at a lower danger", "at a higher danger")}
    for name, ways in words.items():
        if (found := row[name]) and not found["fits"]:
            way = ways[found["observed"] > found["expected"]]
            yield f"But your games end {way} than {closest}'s, so your table plays in another way."


def _too_few(study: Row) -> str:
    sample = f"A log of {counted(study['games'], 'game')} is too small to tell them apart"
    needed = sorted({_about(n) for row in study["policies"] if (n := row["games_to_tell"])})
    if not needed:
        return f"{sample}, and they win so nearly as often that more games would hardly help."
    return (
        f"{sample}. If your table plays as {study['closest']} does, about {needed[0]:,} games in "
        "all would begin to narrow it down; 'Games to tell' has the number that rules out each."
    )


def _misfit(study: Row) -> str:
    expected = [row["expected_wins"] for row in study["policies"]]
    if min(expected) < study["wins"] < max(expected):
        return "It lies between them: try other mistake rates, as in --policy veteran+mistakes=10%."
    way = "more" if study["wins"] >= max(expected) else "less"
    return f"It wins {way} than all of them. Check that the mission file has the rules you played."


def _about(games: int) -> int:
    """Rounded up to two figures."""
    unit: int = 10 ** max(len(str(games)) - 2, 0)
    return -(-games // unit) * unit
