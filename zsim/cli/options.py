"""The options that several commands take."""

import functools
from collections.abc import Callable
from typing import Any

import click

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

_POLICY_HELP = "+key=value changes a setting; a:b gives one a side. [default: veteran]"

mission_argument = click.argument("mission")
missions_argument = click.argument("missions", metavar="MISSION...", nargs=-1, required=True)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
set_option = click.option(
    "--set", multiple=True, metavar="PATH=VALUE", help="Set any value of the mission. Repeatable."
)
counts_option = click.option(
    "--players", metavar="COUNTS", help="Heroes in play or in a team, or seats: 4, 1-6 or 2,4,6."
)
count_option = click.option(
    "--players", metavar="COUNT", help="Heroes in play or in a team, or seats."
)
heroes_option = click.option(
    "--heroes", metavar="NAMES", help="A lineup, with commas. [default: random]"
)
policies_option = click.option(
    "--policy", metavar="NAMES", help=f"Names or files, with commas. {_POLICY_HELP}"
)
rotate_option = click.option(
    "--rotate/--no-rotate", default=None, help="Also play a:b with the sides or seats rotated."
)
policy_option = click.option("--policy", metavar="NAME", help=f"A name or a file. {_POLICY_HELP}")
seed_option = click.option(
    "--seed", type=int, help="The same seed gives the same games. [default: 0]"
)
jobs_option = click.option("--jobs", type=int, help="Threads to play on. [default: all cores]")
expert_games_option = click.option(
    "--expert-games", type=int, help="Games for expert; 0 leaves it out. [default: its own]"
)
force_option = click.option("--force", is_flag=True, help="Replace the file if it exists.")
finalists_option = click.option(
    "--finalists", type=int, help="How many leaders play again on fresh seeds. [default: 8]"
)

_EFFORT: tuple[Decorator, ...] = (
    click.option(
        "--games", type=int, help="Games in each cell. [default: 10000; fewer for expert]"
    ),
    click.option(
        "--precision", metavar="SHARE", help="Play until the interval is this narrow: 0.5%."
    ),
)
_PLAYING: tuple[Decorator, ...] = (
    seed_option,
    jobs_option,
    click.option("--cluster", metavar="ADDRESS", help="Play on this Dask scheduler's workers."),
    set_option,
    click.option("--out", metavar="DIR", help="Where results go. [default: a folder in results/]"),
    click.option(
        "--lean/--full", default=None, help="Leave out, or keep, the per-round and per-hero tables."
    ),
    click.option("--csv", metavar="FILE.csv", help="Also save the chief table for a spreadsheet."),
    click.option("--force", is_flag=True, help="Replace the --csv file if it exists."),
    json_option,
)


def playing_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Those of every command that plays."""
    return _with(_EFFORT, options_after_effort(command))


def options_after_effort(command: Callable[..., Any]) -> Callable[..., Any]:
    """All of those but `--games` and `--precision`."""
    return _with(_PLAYING, command)


def _with(options: tuple[Decorator, ...], command: Callable[..., Any]) -> Callable[..., Any]:
    return functools.reduce(lambda inner, option: option(inner), reversed(options), command)


def stated(options: dict[str, Any]) -> dict[str, Any]:
    """The options that were given, so that the API's defaults hold for the others."""
    return {name: value for name, value in options.items() if value is not None}
