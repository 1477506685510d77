"""What `lineups` prints."""

from collections.abc import Sequence

from zsim.report.figures import Row, percent, points, points_interval, rate_in_words, rate_interval
from zsim.report.studies import closing, heading
from zsim.report.terminal import say, table
from zsim.report.wording import wording
from zsim.text import counted, is_seat

MOST_SHOWN = 12
WORST_SHOWN = 3


def show_lineups(study: Row) -> None:
    heading(study, study["players"])
    if study["side"]:
        say(_opposition(study))
        say()
    _teams(study)
    if study["heroes"]:
        hero = wording(study).hero
        say(f"Each {hero}'s effect: points of win rate gained in place of a random absent {hero}.")
        rows = ([h["hero"], points(h["effect"]), points_interval(h)] for h in study["heroes"])
        table([hero.title(), "Effect", "95% interval"], rows, numbers=True)
        say()
    if study["synergies"]:
        _synergies(study["synergies"])
    if study["hero"]:
        _hero(study["hero"])
    if study["team"]:
        _swaps(study["team"])
    closing(study)


def _opposition(study: Row) -> str:
    named = ", ".join(study["against"])
    places = len(study["lineups"][0]["heroes"]) * (len(study["sides"]) - 1)
    if len(study["against"]) == places:
        return f"Opponents: {named}."
    return f"Opponents: {named and f'{named}, and others '}drawn at random for each game."


def _teams(study: Row) -> None:
    is_alone = bool(study["side"]) and is_seat(study["side"])
    noun = wording(study).hero if is_alone else "team"
    leaders = [team for team in study["lineups"] if team["confirmed"]]
    if study["teams"] == 1:
        (team,) = leaders
        verb = " wins" if is_alone else ", seated at random, win"
        say(f"{', '.join(team['heroes'])}{verb} {rate_in_words(team)}.")
        say()
        return
    others = study["lineups"][len(leaders) :]
    field = counted(study["teams"], noun)
    if 0 < study["raced"] < study["teams"]:
        field += f", of which the {study['raced']:,} with the best {wording(study).heroes} raced"
    elif study["raced"]:
        field += ", raced"
    field += "" if is_alone else ", seated at random in each game"
    average = study["average"]
    say(f"{field}. On average they win {percent(average['win_rate'])} ({rate_interval(average)}).")
    say()
    say(f"The leaders, measured again on {counted(leaders[0]['games'], 'fresh game')} each:")
    _team_table(leaders, noun)
    if not all(team["behind"] for team in leaders[1:]):
        say(f"= marks a {noun} that cannot be told apart from the first.")
    say()
    if others:
        shown = others if len(others) <= MOST_SHOWN else others[-WORST_SHOWN:]
        which = "The others" if shown is others else f"The worst of the other {len(others):,}"
        say(f"{which}, on the first {counted(others[0]['games'], 'game')}:")
        _team_table(shown, noun)
        say()


def _team_table(teams: Sequence[Row], noun: str) -> None:
    rows = (
        [
            ", ".join(team["heroes"]),
            percent(team["win_rate"]),
            rate_interval(team),
            "=" if place and team["behind"] is False else "",
        ]
        for place, team in enumerate(teams)
    )
    table([noun.title(), "Win rate", "95% interval", ""], rows, numbers=True, long_names=True)


def _synergies(pairs: Sequence[Row]) -> None:
    found = [pair for pair in pairs if pair["matters"]]
    allowance = f"allowing for {counted(len(pairs), 'pair')} tested"
    if not found:
        say(f"No pair does clearly better or worse than its two effects add up to, {allowance}.")
    else:
        say(f"Pairs that do better or worse than their two effects add up to, {allowance}:")
        found = sorted(found, key=lambda pair: -abs(pair["synergy"]))
        rows = (
            [" and ".join(pair["heroes"]), points(pair["synergy"]), points_interval(pair)]
            for pair in found[:MOST_SHOWN]
        )
        table(["Pair", "Synergy", "Interval"], rows, numbers=True)
        _more(len(found))
    say()


def _hero(hero: Row) -> None:
    name = hero["hero"]
    say(
        f"{name} is {hero['verdict']} of the others, and ranks {hero['rank']} of "
        f"{len(hero['against']) + 1}: {points(hero['effect'])}, where they run from "
        f"{points(hero['others_low'])} to {points(hero['others_high'])}."
    )
    rows = (
        [other["hero"], points(other["difference"]), points_interval(other), other["verdict"]]
        for other in hero["against"]
    )
    table(["In place of", "Gain", "Interval", f"{name} is"], rows, numbers=True)
    say()


def _swaps(team: Row) -> None:
    verb = "win" if team["heroes"][1:] else "wins"
    say(f"{', '.join(team['heroes'])} {verb} {rate_in_words(team)}.")
    swaps = [swap for swap in team["swaps"] if swap["confirmed"]]
    if not swaps:
        say("No swap is possible.")
    else:
        best = swaps[0]
        if best["difference"] > 0 and best["matters"]:
            say(f"The best swap is {best['in']} for {best['out']}. On fresh games:")
        else:
            say("No single swap is clearly better. The likeliest, on fresh games:")
        rows = (
            [f"{swap['in']} for {swap['out']}", points(swap["difference"]), points_interval(swap)]
            for swap in swaps
        )
        table(["Swap", "Gain", "95% interval"], rows, numbers=True)
    say()


def _more(found: int) -> None:
    if found > MOST_SHOWN:
        say(f"--json has {found - MOST_SHOWN:,} more.")
