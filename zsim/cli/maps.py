"""The command that draws a board."""

from typing import Any

import click

import zsim
from zsim.cli.options import json_option, set_option
from zsim.cli.shell import answer


@click.command("map")
@click.argument("mission")
@click.option("--players", metavar="COUNT", help="Show the setup for this many heroes.")
@click.option("--sight", metavar="ZONE", help="Show what this zone can see, and at what range.")
@click.option("--out", metavar="FILE", help="Draw it in this .svg or .png file.")
@set_option
@json_option
def map_(mission: str, as_json: bool, **options: Any) -> None:
    """Draw a mission's board, with its tokens and grid references."""
    from zsim.report.missions import show_map

    answer(zsim.draw_map(mission, **options), as_json, show_map)
