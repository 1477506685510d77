"""The command that writes a page to share."""

import click

import zsim
from zsim.cli.options import json_option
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
