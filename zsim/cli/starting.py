"""The commands that start a mission file, and give its schema."""

from typing import Any

import click

import zsim
from zsim.cli.options import force_option, json_option, stated
from zsim.cli.shell import answer


@click.command()
@click.argument("name")
@click.option(
    "--rules", metavar="NAME", help="hero, zombie, versus, plague or zwars. [default: hero]"
)
@click.option("--from", "from_", metavar="MISSION", help="Copy this one. [default: a template]")
@click.option("--out", metavar="FILE.toml", help="Save it here. [default: named for NAME]")
@force_option
@json_option
def new(name: str, as_json: bool, **options: Any) -> None:
    """Start a mission file, from a template or as a copy.

    NAME is its title, such as "Night Shift", or the path of a .toml file.
    """
    from zsim.report.starting import show_new

    answer(zsim.new_mission(name, **stated(options)), as_json, show_new)


@click.command()
@click.option("--out", metavar="FILE.json", help="Save it here. [default: print it]")
@force_option
@json_option
def schema(out: str | None, force: bool, as_json: bool) -> None:
    """Give the JSON Schema by which editors check mission files."""
    from zsim.report.starting import show_schema_saved

    found = zsim.mission_schema(out=out, force=force)
    answer(found, as_json or out is None, lambda _: show_schema_saved(str(out)))
