"""The commands that play games."""

from typing import Any

import click

from zsim.cli import options as shared
from zsim.cli.answering import answer_run, answer_study, call
from zsim.cli.shell import answer


@click.command()
@shared.missions_argument
@shared.counts_option
@shared.heroes_option
@shared.policies_option
@shared.rotate_option
@shared.playing_options
def run(missions: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Play missions many times, and show how hard they are.

    Each combination of mission, player count and policy is one cell.
    """
    answer_run("run", options, as_json, *missions)


@click.command()
@shared.missions_argument
@shared.counts_option
@shared.heroes_option
@shared.playing_options
def difficulty(missions: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Rate missions from Easy to Very Hard, for novice and veteran."""
    answer_run("difficulty", options, as_json, *missions)


@click.command()
@click.argument("file", metavar="FILE.toml")
@click.option("--dry-run", is_flag=True, help="List the cells and estimate the time.")
@shared.counts_option
@shared.heroes_option
@shared.policies_option
@shared.rotate_option
@shared.playing_options
def experiment(file: str, dry_run: bool, as_json: bool, **options: Any) -> None:
    """Play the grid that an experiment file describes.

    Options replace the file's own choices.
    """
    from zsim.report.experiments import show_plan

    if dry_run:
        answer(call("experiment", options | {"dry_run": True}, file), as_json, show_plan)
    else:
        answer_run("experiment", options, as_json, file)


@click.command()
@shared.mission_argument
@click.argument("other", required=False)
@click.option("--change", multiple=True, metavar="PATH=VALUE", help="As --set, for the variant.")
@shared.counts_option
@shared.heroes_option
@click.option("--other-heroes", metavar="NAMES", help="The variant's lineup.")
@shared.policy_option
@click.option("--other-policy", metavar="NAME", help="The variant's policy.")
@shared.rotate_option
@shared.playing_options
def compare(as_json: bool, **options: Any) -> None:
    """Tell whether a change makes a mission easier or harder.

    The variant is MISSION, or the file OTHER, with the changes. Both meet the same seeds.
    """
    answer_study("compare", options, as_json)


@click.command()
@shared.mission_argument
@shared.count_option
@click.option("--include", multiple=True, metavar="NAMES", help="Heroes who are in every team.")
@click.option("--exclude", multiple=True, metavar="NAMES", help="Heroes who are in none.")
@click.option("--hero", metavar="NAME", help="Set this hero against the others.")
@click.option("--heroes", metavar="NAMES", help="Find the best single swap for this team.")
@click.option(
    "--side", metavar="SIDE", help="The team to rank: living or zombie. [default: living]"
)
@click.option("--against", multiple=True, metavar="NAMES", help="Opponents who are in every game.")
@click.option("--race", is_flag=True, help="Drop weak teams early. [default: above 1000 teams]")
@shared.finalists_option
@shared.policy_option
@shared.playing_options
def lineups(as_json: bool, **options: Any) -> None:
    """Rank the teams of one size, and show what each hero adds."""
    answer_study("lineups", options, as_json)


@click.command()
@shared.mission_argument
@click.option("--only", multiple=True, metavar="NAMES", help="Cards, kinds of card or heroes.")
@click.option("--margin", metavar="SHARE", help="A card worth less is useless. [default: 1%]")
@shared.count_option
@shared.heroes_option
@shared.policy_option
@shared.playing_options
def cards(as_json: bool, **options: Any) -> None:
    """Rank cards, skills and rules by the effect of blanking each."""
    answer_study("cards", options, as_json)


@click.command()
@shared.mission_argument
@click.option("--only", multiple=True, metavar="PATHS", help="Nudge only what is under these.")
@shared.finalists_option
@shared.count_option
@shared.heroes_option
@shared.policy_option
@shared.playing_options
def sensitivity(as_json: bool, **options: Any) -> None:
    """Nudge each number up and down, and rank them by effect."""
    answer_study("sensitivity", options, as_json)


@click.command()
@shared.mission_argument
@click.option("--target", required=True, metavar="SHARE", help="The win rate: 0.6, 60% or even.")
@click.option("--side", metavar="SIDE", help="Whose win rate. [default: living, or seat 1]")
@click.option(
    "--vary", required=True, multiple=True, metavar="PATH=VALUES", help="1..6, 0..20:5 or 2,4,8."
)
@click.option("--tolerance", metavar="SHARE", help="How near is near enough. [default: 3%]")
@shared.counts_option
@shared.heroes_option
@shared.policy_option
@shared.playing_options
def balance(as_json: bool, **options: Any) -> None:
    """Find the smallest change that gives a target win rate."""
    answer_study("balance", options, as_json)


@click.command()
@shared.mission_argument
@click.option(
    "--policy", metavar="NAMES", help="Names or files. [default: all but idle and expert]"
)
@shared.count_option
@shared.heroes_option
@shared.playing_options
def tournament(as_json: bool, **options: Any) -> None:
    """Rank policies by playing them against each other.

    MISSION is a competitive one. Each pair plays from both sides, on the same seeds.
    """
    answer_study("tournament", options, as_json)


@click.command()
@shared.missions_argument
@click.option("--hold-out", multiple=True, metavar="MISSIONS", help="Test on these; never train.")
@shared.counts_option
@shared.heroes_option
@click.option("--policy", metavar="NAME", help="The weights to start from. [default: veteran]")
@click.option("--against", metavar="NAME", help="The opponent, if any. [default: as --policy]")
@click.option("--only", multiple=True, metavar="WEIGHTS", help="Tune just these.")
@click.option("--fix", multiple=True, metavar="WEIGHTS", help="Leave these alone.")
@click.option("--games", type=int, help="The search's whole budget. [default: 300000]")
@click.option("--check-games", type=int, help="Fresh games a cell for the gain. [default: 4000]")
@shared.seed_option
@shared.jobs_option
@shared.set_option
@click.option("--out", metavar="FILE.toml", help="The weights file. [default: tuned.toml]")
@shared.force_option
@shared.json_option
def tune(missions: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Search for weights that win more, and save them in a file.

    A MISSION may also be a game, such as plague, for all its bundled missions.
    """
    answer_study("tune", options, as_json, *missions)


@click.command()
@shared.mission_argument
@click.option("--styles", metavar="NAMES", help="Names or files. [default: the bundled styles]")
@click.option("--expert", metavar="NAME", help="The top of the ladder. [default: expert]")
@shared.expert_games_option
@shared.count_option
@shared.heroes_option
@shared.playing_options
def skill(as_json: bool, **options: Any) -> None:
    """Tell if a mission rewards skill, and if one style breaks it."""
    answer_study("skill", options, as_json)


@click.command()
@shared.mission_argument
@click.argument("log", metavar="LOG.csv")
@click.option("--policy", metavar="NAMES", help="Names or files. [default: the ladder and styles]")
@click.option("--games", type=int, help="Each policy's, shared among the rows. [default: 10000]")
@shared.expert_games_option
@shared.options_after_effort
def playtests(as_json: bool, **options: Any) -> None:
    """Name the policies that fit a log of real games.

    The log has the columns lineup and result, and may have rounds and danger.
    """
    answer_study("playtests", options, as_json)


COMMANDS = (
    *(run, difficulty, experiment, compare, lineups, cards, sensitivity, balance, tournament),
    *(tune, skill, playtests),
)
