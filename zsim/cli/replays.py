"""The command that shows one game."""

import click

import zsim
from zsim.cli.options import json_option
from zsim.cli.shell import answer


@click.command()
@click.argument("folder", metavar="DIR")
@click.option("--game", type=int, help="The game's number, from 0.")
@click.option("--find", metavar="WHAT", help="Or: worst, median, best, an outcome or a winner.")
@click.option("--cell", type=int, default=0, help="The cell's number. [default: 0]")
@click.option("--out", metavar="FILE.html", help="Write a page on which to step through it.")
@json_option
def replay(
    folder: str, game: int | None, find: str | None, cell: int, out: str | None, as_json: bool
) -> None:
    """Show one game of a run, turn by turn."""
    from zsim.report.replays import show_replay

    answer(zsim.replay(folder, game, cell, find=find, out=out), as_json, show_replay)
