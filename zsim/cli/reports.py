"""The commands that turn a results folder into a file to share."""

from typing import Any

import click

import zsim
from zsim.cli.options import force_option, json_option
from zsim.cli.shell import answer


@click.command()
@click.argument("folder", metavar="DIR")
@click.option("--out", metavar="FILE.html", help="Where to write it. [default: DIR/report.html]")
@click.option("--cell", type=int, multiple=True, help="A cell to look at closely. Repeatable.")
@json_option
def report(folder: str, out: str | None, cell: tuple[int, ...], as_json: bool) -> None:
    """Write one web page to share, with findings and charts."""
    from zsim.report.pages import show_report

    answer(zsim.write_report(folder, out, cell=cell), as_json, show_report)


@click.command()
@click.argument("folder", metavar="DIR")
@click.option("--table", metavar="NAME", help="Such as outcomes. [default: the chief one]")
@click.option("--out", metavar="FILE.csv", help="Where to write it. [default: DIR/TABLE.csv]")
@click.option("--semicolons", is_flag=True, help="For a spreadsheet with decimal commas.")
@force_option
@json_option
def export(folder: str, as_json: bool, **options: Any) -> None:
    """Save a summary of a run or a study as CSV, for a spreadsheet."""
    from zsim.report.exports import show_export

    answer(zsim.export(folder, **options), as_json, show_export)
