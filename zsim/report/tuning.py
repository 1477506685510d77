"""What `tune` prints."""

from zsim.report.figures import Row, percent, points, points_interval
from zsim.report.terminal import say, table, verbatim
from zsim.report.wording import wording
from zsim.text import counted

CHECKS = {"trained": "The missions that it trained on", "held_out": "The held-out missions"}
MOST_CHANGES = 8


def show_tuning(study: Row) -> None:
    say(
        f"Tuned {counted(len(study['weights']), 'weight')} of {study['policy']} in "
        f"{counted(study['games'], 'game')}, seed {study['seed']}."
    )
    if study["against"]:
        say(f"A win rate is its share of the games against {study['against']}, from every side.")
    for key, title in CHECKS.items():
        if check := study[key]:
            say()
            say(f"{title}, in {counted(check['games'], 'fresh game')} each:")
            _show_check(check, wording(study).column)
    say()
    say(_verdict(study["trained"], study["held_out"]))
    if study["trained"]["verdict"] == "better":
        changes = sorted(study["weights"], key=_change, reverse=True)[:MOST_CHANGES]
        listed = (f"{row['name']} {row['before']:g} to {row['after']:g}" for row in changes)
        say(f"The largest changes, some of which may be drift: {', '.join(listed)}.")
    verbatim(f"Weights: {study['out']}")


def _show_check(check: Row, count: str) -> None:
    rows = [[row["mission"], row["players"], *_figures(row)] for row in check["cells"]]
    if len(rows) > 1:
        rows.append(["Average", "", *_figures(check)])
    header = ["Mission", count, "Before", "After", "Gain", "95% interval"]
    table(header, rows, numbers=True, long_names=True)


def _figures(row: Row) -> list[str]:
    return [
        percent(row["before"]),
        percent(row["after"]),
        points(row["gain"]),
        points_interval(row),
    ]


def _verdict(trained: Row, held_out: Row | None) -> str:
    if trained["verdict"] != "better":
        found = "made it worse" if trained["verdict"] == "worse" else "found no clear gain"
        return (
            f"Tuning {found}: keep the weights that you had. It may do better with more --games, "
            "or with fewer weights (--only)."
        )
    gained = f"The tuned weights gain {100 * trained['gain']:.1f} points where they trained"
    if held_out is None:
        return f"{gained}. That may not carry over to other missions; --hold-out tests it."
    if held_out["verdict"] == "no clear gain":
        return f"{gained}, but show no clear gain on the held-out missions."
    change = "and gain" if held_out["verdict"] == "better" else "but lose"
    return f"{gained}, {change} {100 * abs(held_out['gain']):.1f} on the held-out missions."


def _change(row: Row) -> float:
    return float(abs(row["after"] - row["before"]) / (abs(row["after"]) + abs(row["before"]) or 1))
