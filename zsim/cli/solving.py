"""The command that works out perfect play."""

from typing import Any

import click

import zsim
from zsim.cli import options as shared
from zsim.cli.shell import answer


@click.command()
@shared.mission_argument
@shared.count_option
@shared.heroes_option
@click.option(
    "--policy",
    metavar="NAMES",
    help="Those to hold against perfect play, or none. [default: novice,veteran,expert]",
)
@click.option("--games", type=int, help="Games of each policy. [default: 1000; fewer for expert]")
@click.option("--seed", type=int, help="The same seed gives the same games. [default: 0]")
@click.option("--max-states", type=int, help="Refuse a mission with more. [default: 1000000]")
@shared.set_option
@shared.json_option
def solve(mission: str, as_json: bool, **options: Any) -> None:
    """Work out the exact win rate of a small mission under perfect play.

    Beside it stand each policy's shortfall and its costliest mistakes.
    """
    from zsim.report.solving import show_solution
    from zsim.report.studies import study_warnings

    found = zsim.solve(mission, **shared.stated(options))
    answer(found, as_json, show_solution)
    for warning in study_warnings(found):
        click.echo(warning, err=True)
