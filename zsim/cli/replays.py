"""The command that shows one game."""

import click

import zsim
from zsim.cli.options import json_option
from zsim.cli.shell import answer


@click.command()
@click.argument("out", metavar="DIR")
@click.option("--game", type=int, required=True, help="The game's number, from 0.")
@click.option("--cell", type=int, default=0, help="The cell's number. [default: 0]")
@json_option
def replay(out: str, game: int, cell: int, as_json: bool) -> None:
    """Show one game of a run, turn by turn."""
    from zsim.report.replays import show_replay

    answer(zsim.replay(out, game, cell), as_json, show_replay)
