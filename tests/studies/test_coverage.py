"""Over hundreds of seeds, 95% intervals hold the exact answer about 95% of the time.

The games are the kernel's own, of missions that dice alone decide.
"""

import itertools
from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest

from tests.samples import chance_of, luck, write
from zsim.content.missions import open_mission
from zsim.runner.cells import plan_cells
from zsim.runner.effort import FIRST_LOOK, Effort
from zsim.runner.progress import Progress
from zsim.runner.seating import load_seating
from zsim.runner.terms import Study, Terms
from zsim.studies.compare import compare
from zsim.studies.lab import Lab, trial
from zsim.studies.lineups import Question, rank_lineups
from zsim.studies.pools import open_pool

SEEDS = 300
# Three standard errors of a share of 300 each way, or as near as is below 1.
LOWEST, HIGHEST = 0.912, 0.988

# It takes the first die, so that the variants' later dice differ and games change both ways.
STUMBLE = '[[rules]]\nname = "Stumble"\nwhen = "setup"\nroll = 4\ndo = [{ stun = "all" }]\n'
# Three sixes in a row, after the heroes have failed.
FLUKE = """
[[rules]]
name = "Fluke"
rules = [
  { name = "One", when = "enemy_phase", roll = 6, do = [{ stun = "all" }] },
  { name = "Two", when = "spawn_step", if = { fired = "One" }, roll = 6, do = [{ stun = "all" }] },
  { name = "Three", when = "end_phase", if = { fired = "Two" }, roll = 6, do = [{ win = true }] },
]
"""


def cells(text, counts):
    return plan_cells([open_mission(write(Path(), text))], counts, None, ["idle"])


def coverage(study, effort):
    """`study` yields a name, the exact value and an interval, for each figure that it checks."""
    held = Counter()
    for seed in range(SEEDS):
        terms = Terms(effort, seed, 1, Path(str(seed)), lean=True, progress=Progress(quiet=True))
        for name, exact, row in study(terms):
            held[name] += row["ci_low"] <= exact <= row["ci_high"]
    shares = {name: count / SEEDS for name, count in held.items()}
    print(shares)
    return shares


def outside(shares):
    assert shares
    return {name: share for name, share in shares.items() if not LOWEST <= share <= HIGHEST}


@pytest.mark.parametrize(
    "effort", [Effort(400), Effort(FIRST_LOOK, 0.07)], ids=["games", "precision"]
)
def test_win_rates_and_their_paired_and_pooled_differences(effort):
    originals = cells(luck({"a": 5, "b": 5}), [1, 2])
    pairs = list(zip(originals, cells(luck({"a": 4, "b": 4}, STUMBLE), [1, 2]), strict=True))
    gains = [1 / 2 - 1 / 3, 3 / 4 - 5 / 9]

    def study(terms):
        found = compare(pairs, (), (), terms)
        yield "win rate", 1 / 3, found["comparisons"][0]["original"]
        yield "paired, one hero", gains[0], found["comparisons"][0]
        yield "paired, two heroes", gains[1], found["comparisons"][1]
        yield "pooled", fmean(gains), found["overall"]

    assert not outside(coverage(study, effort))


def test_a_rare_difference_and_the_rounds_that_it_saves():
    two_rounds = luck({"a": None}).replace("round_limit = 1", "round_limit = 2")
    pairs = list(zip(cells(two_rounds, [1]), cells(two_rounds + FLUKE, [1]), strict=True))
    # A rule that has fired stays fired, so the second round goes on from where the first got to.
    first = 1 / 216
    second = 5 / 6 * first + 5 / 36 * (1 / 36) + 5 / 216 * (1 / 6)

    def study(terms):
        (found,) = compare(pairs, (), (), terms)["comparisons"]
        yield "rare", first + second, found
        yield "rounds", -first, found["rounds"]

    shares = coverage(study, Effort(400))
    assert LOWEST <= shares["rare"] <= HIGHEST
    # About two games in 400 differ in length, too few for any interval to be near 95% exactly.
    assert shares["rounds"] >= LOWEST


def test_win_rates_played_to_a_precision():
    both = [*cells(luck({"a": 4}), [1]), *cells(luck({"a": 3, "b": 2}), [2])]

    def study(terms):
        trials = [trial(cell) for cell in both]
        with Lab(Study("run"), both, terms) as lab:
            lab.settle(trials, lambda wins: wins.rate().reach)
        for each, exact in zip(trials, (1 / 2, 17 / 18), strict=True):
            assert each.tally.rate().reach <= 0.04
            yield exact, exact, each.tally.described()

    assert not outside(coverage(study, Effort(FIRST_LOOK, 0.04)))


@pytest.mark.parametrize("race", [False, True], ids=["every team", "survey"])
def test_what_a_hero_adds_and_the_leaders_rate(race):
    faces = {"a": 4, "b": 4, "c": 5, "d": None}
    pool = open_pool(open_mission(write(Path(), luck(faces))), 2)
    rates = {team: chance_of(map(faces.get, team)) for team in itertools.combinations(faces, 2)}
    policy = load_seating("hero", "idle")

    def effect(hero):
        """By its definition: over each team with the hero, and each absent hero in that place."""
        return fmean(
            rates[team] - rates[tuple(sorted({*team, other} - {hero}))]
            for team in rates
            for other in faces
            if hero in team and other not in team
        )

    def study(terms):
        found = rank_lineups(pool, policy, Question(None, None, race, 1), (), terms)
        heroes = {row["hero"]: row for row in found["heroes"]}
        yield "a", effect("a"), heroes["a"]
        yield "d", effect("d"), heroes["d"]
        yield "average", fmean(rates.values()), found["average"]
        yield "leader", rates[tuple(found["lineups"][0]["heroes"])], found["lineups"][0]

    assert not outside(coverage(study, Effort(40 if race else 300)))
