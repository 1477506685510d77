"""Train the judge of a co-operative `expert`. `docs/expert.md` explains it."""

import math
from pathlib import Path

import click
import numpy as np
from fitting import Fit
from lessons import MOST_HEROES, Positions, gather
from numpy.typing import NDArray
from observing import EXPERTS
from zsim.strategies._expert.judge import Judge, Sheet, log_odds

from zsim.kernel.native.records import new, storage

ONE_IN = 16  # lessons, is kept for the check
CHECKED_POSITIONS = 5000


def surprise(numbers: NDArray[np.float32], positions: Positions) -> float:
    """The log loss of the compiled judge, which is the one that will play."""
    judge, sheet, total = new(Judge), new(Sheet), 0.0
    storage(judge.network).reshape(1).view(np.float32)[:] = numbers
    rows = range(0, len(positions.team), len(positions.team) // CHECKED_POSITIONS + 1)
    for row in rows:
        cell = storage(sheet)
        cell["count"], cell["team"] = positions.seated[row], positions.team[row]
        cell["heroes"][:MOST_HEROES] = positions.heroes[row]
        odds = log_odds(judge, sheet)
        total += np.logaddexp(0, -odds if positions.won[row] else odds)
    return total / len(rows)


@click.command()
@click.argument("rules", type=click.Choice(list(EXPERTS)))
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), required=True)
@click.option("--lessons", type=click.IntRange(ONE_IN), default=1200, help="Variants to draw.")
@click.option("--games", type=click.IntRange(1), default=80, help="Of each lesson.")
@click.option("--passes", type=click.IntRange(1), default=10, help="Over all the positions.")
def main(rules: str, out: Path, lessons: int, games: int, passes: int) -> None:
    """Fit a network to veteran's games, and save it as the file OUT."""
    positions = gather(rules, range(lessons), games)
    is_kept = positions.lesson % ONE_IN == 0
    kept = Positions(*(column[is_kept] for column in positions))
    positions = Positions(*(column[~is_kept] for column in positions))
    click.echo(f"{len(positions.team):,} positions of {positions.is_last.sum():,} games")
    fit = Fit(positions, seed=0)
    for number in fit.learn(passes):
        click.echo(f"Pass {number} of {passes}", err=True)
    with out.open("wb") as file:
        np.save(file, fit.network())
    share = kept.won.mean()
    blind = -share * math.log(share) - (1 - share) * math.log(1 - share)
    click.echo(f"Log loss on unseen lessons: {surprise(fit.network(), kept):.3f}")
    click.echo(f"Knowing only their share of wins: {blind:.3f}")


if __name__ == "__main__":
    main()
