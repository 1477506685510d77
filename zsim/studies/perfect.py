"""Perfect play, and each policy's shortfall from it.

A choice's cost is the chance of winning that it gives up, if all later play were perfect. The costs
of a game add up, on average, to just what the policy falls short by. They leave out most of the
game's luck, so they measure that far more closely than its wins do.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from zsim.analysis.intervals import padded_mean, wilson
from zsim.errors import InputError
from zsim.lockstep.recording import GAMES_ON_A_TAPE, Recorder
from zsim.rulesets.perfect import Blunder, Review, Solver, TooLargeError, solver_of
from zsim.runner.cells import Cell, Variant
from zsim.runner.crew import compile_cells
from zsim.runner.progress import Meter, Progress

DEFAULT_GAMES = 1000
STATES_A_NOTICE = 200_000
EXAMPLES = 3
UNSEEN_GAMES = (0.0, 1.0)
"""A flawless game and a ruined one pad the interval, for blunders too rare to have been met."""
BEYOND_LUCK = 4.5  # standard errors
WORTH_A_WARNING = 5e-7
SHRINKING = (
    "Shrink it: play one hero, name the lineup with --heroes, lower round_limit, empty the decks "
    "of Traits or equipment, keep one spawn point and two kinds of spawn card, or cut the board "
    "to a few zones."
)


@dataclass(frozen=True)
class Limits:
    states: int
    games: int | None
    seed: int


def against_perfect_play(
    variant: Variant, cells: Sequence[Cell], limits: Limits, progress: Progress
) -> dict[str, Any]:
    solver = _solver(variant, limits, progress)
    try:
        perfect, doubt = solver.solve()
    except TooLargeError as error:
        raise _refusal(f"{variant.name} is too large to solve: it has {error}", error) from None
    states = solver.states
    try:
        rows = _policy_rows(solver, perfect, cells, limits, progress)
    except TooLargeError as error:
        cause = (
            f"perfect play wins {perfect:.4%} of {variant.name}, but with the positions that the "
            f"policies stray into it has {error}"
        )
        raise _refusal(cause, error) from None
    return {
        "mission": variant.name,
        "rules": variant.source.rules,
        "players": variant.players,
        "lineup": variant.lineup and list(variant.lineup),
        "seed": limits.seed,
        "win_rate": perfect,
        "error_bound": doubt,
        "states": states,
        "policies": rows,
        "legend": solver.legend,
        "reconstructed": list(variant.reconstructed),
        "warnings": list(_warnings(perfect, doubt, rows)),
    }


def _solver(variant: Variant, limits: Limits, progress: Progress) -> Solver:
    def tell(states: int) -> None:
        if rounded := states - states % STATES_A_NOTICE:
            progress.notice(f"Solving: {rounded:,} states, of at most {limits.states:,}.")

    for notice in variant.notices:
        progress.notice(notice)
    solver = solver_of(variant.source.rules, variant.prepared, limits.states, tell)
    if not solver.is_compiled():
        progress.notice("Compiling the solver. This happens once, and can take a minute.")
    return solver


def _refusal(cause: str, error: TooLargeError) -> InputError:
    more = "" if error.is_fixed else " Or raise --max-states: see docs/solve.md for the cost."
    return InputError(cause, SHRINKING + more)


def _policy_rows(
    solver: Solver, perfect: float, cells: Sequence[Cell], limits: Limits, progress: Progress
) -> list[dict[str, Any]]:
    if not cells:
        return []
    compile_cells(cells, progress)
    policies, rows = [cell.policies[0] for cell in cells], []
    counts = [limits.games or min(each.games or DEFAULT_GAMES, DEFAULT_GAMES) for each in policies]
    if any(policy.games for policy in policies):
        progress.notice(f"Perfect play wins {perfect:.4%}. Name fewer in --policy to end sooner.")
    for cell, games in zip(cells, counts, strict=True):
        with progress.bar() as meter:  # one each, as their speeds differ a thousandfold
            meter.expect(games)
            reviews = _reviews(solver, cell, limits.seed, range(games))
            rows.append({"policy": cell.seating.name, **_summary(reviews, perfect, meter)})
    return rows


def _reviews(solver: Solver, cell: Cell, seed: int, games: range) -> Iterator[Review]:
    (policy,) = cell.policies
    if not policy.in_numpy:
        yield from solver.review(policy, seed, games)
        return
    recorder = Recorder(cell.variant.source.rules, cell.prepared, [policy], seed)
    for first in games[::GAMES_ON_A_TAPE]:
        taped = games[first : first + GAMES_ON_A_TAPE]
        yield from solver.review(recorder.followers(taped)[0], seed, taped)


def _summary(reviews: Iterable[Review], perfect: float, meter: Meter) -> dict[str, Any]:
    games = wins = 0
    total = squares = 0.0
    made = Counter[Blunder]()
    for review in reviews:
        cost = sum(blunder.cost for blunder in review.blunders)
        games, wins, total, squares = games + 1, wins + review.won, total + cost, squares + cost**2
        made.update(review.blunders)
        meter.advance(1)
    shortfall = padded_mean(games, total, squares, UNSEEN_GAMES).within(0.0, perfect)
    return {
        "games": games,
        "win_rate": perfect - shortfall.value,
        **shortfall.named("shortfall"),
        "counted": {"wins": wins, **wilson(wins, games).named("win_rate")},
        "mistakes": _mistakes(made, games),
    }


def _mistakes(made: Counter[Blunder], games: int) -> list[dict[str, Any]]:
    """Each kind, from the costliest, with the positions in which it has cost most in all."""
    kinds = defaultdict(list)
    for blunder in sorted(made, key=lambda each: -each.cost * made[each]):
        kinds[blunder.kind].append(blunder)
    rows: list[dict[str, Any]] = [
        {
            "kind": kind,
            "cost": sum(each.cost * made[each] for each in blunders) / games,
            "per_game": sum(made[each] for each in blunders) / games,
            "examples": [_example(each, made[each]) for each in blunders[:EXAMPLES]],
        }
        for kind, blunders in kinds.items()
    ]
    return sorted(rows, key=lambda row: -row["cost"])


def _example(blunder: Blunder, times: int) -> dict[str, Any]:
    fields = {name: value for name, value in asdict(blunder).items() if name != "kind"}
    return {**fields, "times": times}


def _warnings(perfect: float, doubt: float, rows: Sequence[dict[str, Any]]) -> Iterator[str]:
    if doubt > WORTH_A_WARNING:
        yield (
            "some rolls can go on without end, and the longest were counted as losses. Perfect "
            f"play may win up to {100 * doubt:.2g} points more."
        )
    for row in rows:
        if wilson(row["counted"]["wins"], row["games"], BEYOND_LUCK).low > perfect + doubt:
            yield (
                f"'{row['policy']}' won more games than perfect play can, beyond luck. It may see "
                "cards or dice that it should not, or zsim has a fault."
            )
