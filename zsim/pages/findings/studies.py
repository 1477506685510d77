"""The heart of each study's answer. The page has the rest as the command printed it."""

from collections.abc import Callable, Iterator

from zsim.pages.findings.phrases import listed, some
from zsim.plots.heroes import card_name
from zsim.report import balance, comparisons, playtests, skill
from zsim.report.figures import Row, percent, points, points_interval, rate_in_words, rough
from zsim.report.studies import they_win
from zsim.report.wording import capital, wording
from zsim.text import counted, side_in_words

MOST_NAMED = 4


def _compare(study: Row) -> Iterator[str]:
    count = study["comparisons"][0]["players"]
    yield f"What changed: {'; '.join(comparisons.changes(study, count)) or 'nothing'}."
    if study["rotated"]:
        yield comparisons.rotation(*study["rotated"])
    elif study["side"]:
        yield f"A win rate is {side_in_words(study['side'])}'s share of all games."
    for row in study["comparisons"]:
        before, after = (percent(row[key]["win_rate"]) for key in ("original", "changed"))
        yield (
            f"{wording(study).team(row['players'])}: {row['verdict']}. The win rate "
            f"goes from {before} to {after}, or by {points(row['difference'])} points "
            f"({points_interval(row)})."
        )


def _lineups(study: Row) -> Iterator[str]:
    best, *others = study["lineups"]
    if study["side"]:
        yield f"These are lineups for {side_in_words(study['side'])}, by its share of all games."
    if not others:
        yield f"{listed(best['heroes'])}: {rate_in_words(best)} won."
        return
    close = sum(team["behind"] is False for team in others)
    rivals = f" {capital(counted(close, 'other'))} cannot be told apart from it." * bool(close)
    yield (
        f"Of {study['teams']:,} lineups the best is {listed(best['heroes'])}, which wins "
        f"{rough(best['win_rate'])}. The average one wins {rough(study['average']['win_rate'])}."
        + rivals
    )
    if hero := study["hero"]:
        yield f"{hero['hero']} is {hero['verdict']} of the others, and ranks {hero['rank']}."
    for swap in study["team"]["swaps"][:1] if study["team"] else ():
        if swap["matters"] and swap["difference"] > 0:
            gain = points(swap["difference"])
            yield f"The best swap is {swap['in']} for {swap['out']}, at {gain} points."
        else:
            yield f"No single swap clearly improves {listed(study['team']['heroes'])}."


def _cards(study: Row) -> Iterator[str]:
    yield f"With every card, {they_win(study)} {rate_in_words(study['original'])}."
    clear = [card for card in study["cards"] if card["matters"] and card["difference"]]
    if clear:
        moves = (f"{card_name(c)} ({points(c['difference'])})" for c in clear[:MOST_NAMED])
        yield f"The largest changes, in points, come from blanking {listed(moves)}."
    else:
        yield "Blanking no single card clearly moves the win rate."
    for verdict in ("essential", "dominant", "useless", "never used"):
        if names := [card_name(card) for card in study["cards"] if card["verdict"] == verdict]:
            yield f"{capital(verdict)}: {some(names, MOST_NAMED)}."


def _sensitivity(study: Row) -> Iterator[str]:
    yield f"As it is, {they_win(study)} {rate_in_words(study['original'])}."
    for key, noun in (("numbers", "single number"), ("families", "family of numbers")):
        leader = next((row for row in study[key] if row["confirmed"] and row["matters"]), None)
        if leader:
            ways = (f"{points(leader[w]['difference'])} {w}" for w in ("down", "up") if leader[w])
            yield (
                f"The {noun} that matters most is {leader['path']}: in points, a nudge gives "
                f"{listed(ways)}."
            )
        elif study[key]:
            yield f"No {noun} clearly moves the win rate when it is nudged."
    if reach := [rates for rates in study["guesses"].values() if rates]:
        low, high = min(r["lowest"] for r in reach), max(r["highest"] for r in reach)
        yield f"One guess about the content, nudged, puts it at {rough(low)} to {rough(high)}."


def _balance(study: Row) -> Iterator[str]:
    target = "an even share" if study["even"] else rough(study["target"])
    change = f" {listed(study['changes'])}." if study["changes"] else ""
    yield f"The target is {target}. {balance.verdict(study)}{change}"
    for row in study["counts"]:
        before, after = (percent(row[key]["win_rate"]) for key in ("original", "changed"))
        team = wording(study).team(row["players"])
        games = "the fresh games that somebody wins" if study["even"] else "fresh games"
        yield f"{team}: {they_win(study)} {after} of {games}, against {before} before."


def _tournament(study: Row) -> Iterator[str]:
    first, second, *_ = study["ranking"]
    lead = "clearly ahead of" if second["behind"] else "which cannot be told apart from"
    yield (
        f"Of {len(study['ranking'])} policies, {first['policy']} scores highest: "
        f"{percent(first['score'])}, {lead} {second['policy']} with {percent(second['score'])}."
    )


def _playtests(study: Row) -> Iterator[str]:
    yield playtests.record(study)
    yield from playtests.verdict(study)


FINDINGS: dict[str, Callable[[Row], Iterator[str]]] = {
    "compare": _compare,
    "lineups": _lineups,
    "cards": _cards,
    "sensitivity": _sensitivity,
    "balance": _balance,
    "tournament": _tournament,
    "skill": skill.verdicts,
    "playtests": _playtests,
}
