"""What `skill` prints."""

from collections.abc import Iterator, Sequence

from zsim.report.figures import Row, percent, points, points_interval, span
from zsim.report.studies import closing, heading
from zsim.report.terminal import say, table

SKILL = {
    "skill": "It rewards skill",
    "luck": "Beyond the basics, luck decides it, as far as these policies can show",
    "too easy": "It is too easy to show skill, since even a novice nearly always wins",
    "too hard": "It is too hard to show skill, since every policy nearly always loses",
    "unclear": "These games do not settle whether it rewards skill",
}


def show_skill(study: Row) -> None:
    heading({**study, "policy": "skill and style"}, study["players"])
    if study["sides"]:
        say("Each policy takes every side in turn, and veteran takes the rest.")
        say()
    for title, rows in (("Skill", study["ladder"]), ("Style", study["styles"])):
        if rows:
            _show_rows(title, rows)
            say()
    say("The last two columns are in points of win rate against veteran, on the same seeds.")
    say()
    for sentence in verdicts(study):
        say(sentence)
    closing(study)


def verdicts(study: Row) -> Iterator[str]:
    gains = (
        f"{row['policy']} gains {points(row['difference'])} points ({points_interval(row)})"
        for row in study["over_novice"]
    )
    yield f"{SKILL[study['skill_verdict']]}. Over novice, {' and '.join(gains)}."
    if study["styles"]:
        yield _styles_verdict(study)


def _show_rows(title: str, rows: Sequence[Row]) -> None:
    lines = []
    for row in rows:
        gain = row["against_veteran"]
        rate = f"{row['games']:,}", percent(row["win_rate"]), span(row["ci_low"], row["ci_high"])
        gap = (points(gain["difference"]), points_interval(gain)) if gain else ("", "")
        lines.append([row["policy"], *rate, *gap])
    header = [title, "Games", "Won", "95% interval", "Gain", "95% interval"]
    table(header, lines, numbers=True, long_names=True)


def _styles_verdict(study: Row) -> str:
    def named(verdict: str) -> str:
        return " and ".join(row["policy"] for row in study["styles"] if row["verdict"] == verdict)

    margin = f"{100 * study['margin']:.2g} points"
    if study["styles_verdict"] == "broken":
        return f"A style breaks it. Veteran is beaten by {margin} or more by {named('breaks it')}."
    better = f" It does favour {named('better')}." if named("better") else ""
    if study["styles_verdict"] == "sound":
        return f"No style breaks it: none wins {margin} more than veteran.{better}"
    return f"Whether a style wins {margin} more than veteran is not settled; add --games.{better}"
