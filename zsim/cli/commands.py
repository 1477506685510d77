"""The commands. Each imports what it prints with, so that `--help` loads nothing heavy."""

from typing import Any

import click

import zsim
from zsim.cli.process import limit_threads, tune_process
from zsim.cli.shell import Commands, answer

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
set_option = click.option(
    "--set", multiple=True, metavar="PATH=VALUE", help="Set any value of the mission. Repeatable."
)
missions_argument = click.argument("missions", metavar="MISSION...", nargs=-1, required=True)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(zsim.__version__, prog_name="zsim")
def main() -> None:
    """An unofficial Monte Carlo balance simulator for zombie board games.

    A MISSION is a TOML file, or a name from `zsim list missions`.
    """
    tune_process()


@main.command("list")
@click.argument(
    "what", type=click.Choice(["missions", "heroes", "policies", "words"], case_sensitive=False)
)
@json_option
def list_(what: str, as_json: bool) -> None:
    """Show what is bundled, and what a rule can say."""
    from zsim.report.lists import show_list

    answer({what: getattr(zsim, f"list_{what}")()}, as_json, show_list)


@main.command()
@missions_argument
@click.option("--players", metavar="COUNTS", help="4, 1-6 or 2,4,6. [default: all that fit]")
@set_option
@json_option
def check(missions: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Check that missions are valid and their goals can be reached."""
    from zsim.report.missions import show_check

    answer({"missions": zsim.check(*missions, **options)}, as_json, show_check)


@main.command("map")
@click.argument("mission")
@click.option("--players", metavar="COUNT", help="Show the setup for this many heroes.")
@set_option
@json_option
def map_(mission: str, as_json: bool, **options: Any) -> None:
    """Draw a mission's board, with its tokens and grid references."""
    from zsim.report.missions import show_map

    answer(zsim.draw_map(mission, **options), as_json, show_map)


@main.command()
@missions_argument
@click.option("--players", metavar="COUNTS", help="Heroes in play: 4, 1-6 or 2,4,6.")
@click.option("--heroes", metavar="NAMES", help="A lineup, with commas. [default: random]")
@click.option("--policy", metavar="NAMES", help="Names or .py files. [default: veteran]")
@click.option("--games", type=int, help="Games in each cell. [default: 10000]")
@click.option("--seed", type=int, help="The same seed gives the same games. [default: 0]")
@click.option("--jobs", type=int, help="Threads to play on. [default: all cores]")
@set_option
@click.option("--out", metavar="DIR", help="Where results go. [default: a folder in results/]")
@json_option
def run(missions: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Play missions many times, and show how hard they are.

    Each combination of mission, player count and policy is one cell.
    """
    from zsim.report.runs import run_warnings, show_run

    given = {name: value for name, value in options.items() if value is not None}
    if given.get("jobs", 0) > 0:
        limit_threads(given["jobs"])
    summaries = zsim.run(*missions, **given).to_dict()
    answer(summaries, as_json, show_run)
    for warning in run_warnings(summaries):
        click.echo(warning, err=True)


@main.command()
@click.argument("out", metavar="DIR")
@click.option("--game", type=int, required=True, help="The game's number, from 0.")
@click.option("--cell", type=int, default=0, help="The cell's number. [default: 0]")
@json_option
def replay(out: str, game: int, cell: int, as_json: bool) -> None:
    """Show one game of a run, turn by turn."""
    from zsim.report.replays import show_replay

    answer(zsim.replay(out, game, cell), as_json, show_replay)


@main.command()
@click.argument("mission", required=False)
@click.option("--games", type=int, help="Games in each timing.")
@click.option("--baseline", metavar="SCRIPT", help="A script that prints its decisions a second.")
@json_option
def bench(mission: str | None, as_json: bool, **options: Any) -> None:
    """Measure how fast this machine plays."""
    from zsim.report.benchmark import show_bench

    answer(zsim.bench(mission, **options), as_json, show_bench)
