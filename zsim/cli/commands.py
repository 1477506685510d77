"""The commands. Each imports what it prints with, so that `--help` loads nothing heavy."""

from typing import Any

import click

import zsim
from zsim.cli import maps, playing, replays, reports, solving, starting
from zsim.cli.options import force_option, json_option, missions_argument, set_option, stated
from zsim.cli.process import tune_process
from zsim.cli.shell import Commands, answer


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(zsim.__version__, prog_name="zsim")
def main() -> None:
    """An unofficial Monte Carlo balance simulator for zombie board games.

    A MISSION is a TOML file, or a name from `zsim list missions`.
    """
    tune_process()


for command in (
    *playing.COMMANDS,
    *(solving.solve, maps.map_, replays.replay, reports.report, reports.export),
    *(starting.new, starting.schema),
):
    main.add_command(command)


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


@main.command()
@click.argument("mission", required=False)
@click.option(
    "--rules",
    metavar="NAME",
    help="hero, zombie, versus, plague or zwars. [default: by the names given]",
)
@click.option("--hero", metavar="NAME", help="Whose attack it is.")
@click.option("--level", metavar="COLOUR", help="The hero's danger level. [default: blue]")
@click.option("--cards", metavar="NAMES", multiple=True, help="A survivor's, such as sword=2.")
@click.option("--skills", metavar="NAMES", multiple=True, help="Those chosen at Orange and Red.")
@click.option("--dice", type=int, help="Dice before any bonus. [default: as printed]")
@click.option("--accuracy", type=int, help="The face that hits. [default: as printed]")
@click.option("--damage", type=int, help="A weapon's damage. [default: as printed, or 1]")
@click.option("--armor", type=int, help="Armor upgrades, in Z Wars. [default: each number]")
@click.option("--rival-dice", type=int, help="The dice of a player attacked in Z Wars.")
@click.option("--rival-armor", type=int, help="That player's Armor upgrades.")
@click.option("--enemies", metavar="GROUP", multiple=True, help="Such as walker=3,runner=2.")
@click.option("--modify", metavar="STATS", multiple=True, help="Such as reroll,to_hit=1.")
@set_option
@json_option
def odds(mission: str | None, as_json: bool, **options: Any) -> None:
    """Work out the exact chances of an attack, a Devour or a fight."""
    from zsim.report.odds import show_odds

    answer(zsim.odds(mission, **stated(options)), as_json, show_odds)


@main.command()
@click.argument("mission")
@click.option("--policy", metavar="NAME", help="Whose weights. [default: veteran]")
@click.option("--out", metavar="FILE.toml", help="Save them here. [default: print them]")
@force_option
@json_option
def weights(mission: str, as_json: bool, **options: Any) -> None:
    """Write a weights file to start from, with explanations.

    MISSION may also be a game: hero, zombie, versus, plague or zwars.
    """
    from zsim.report.weights import show_weights

    answer(zsim.weights(mission, **stated(options)), as_json, show_weights)


@main.command()
@click.argument("mission", required=False)
@click.option("--games", type=int, help="Games in each timing.")
@click.option("--baseline", metavar="SCRIPT", help="A script that prints its decisions a second.")
@json_option
def bench(mission: str | None, as_json: bool, **options: Any) -> None:
    """Measure how fast this machine plays."""
    from zsim.report.benchmark import show_bench

    answer(zsim.bench(mission, **options), as_json, show_bench)
