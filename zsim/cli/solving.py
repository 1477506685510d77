"""The command that works out perfect play."""

from typing import Any

import click

from zsim.cli import options as shared
from zsim.cli.answering import answer_study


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
    """Work out what perfect play wins of a small mission.

    Beside it stand each policy's shortfall and its costliest mistakes.
    """
    answer_study("solve", options, as_json, mission)
