"""The race, on made-up plans whose worth is known."""

import random

import pytest
from zsim.strategies._expert.race import USUAL, Race, Terms, end_heat, report, start_race, winner

from zsim.kernel.native.records import members, new

LENGTH = 10
TERMS = {"budget": 1, "choices": 20_000, "probe": 0.05, "calm": 0.2, "settled": 0.01}
TERMS |= {"loyalty": 0.5, "hopeless": 3}


def run(worths, seed=0, noise=0.1, traces=None, **changes):
    """The winner, and how often each plan was played out."""
    race, terms, chance = new(Race), new(Terms), random.Random(seed)
    for name, value in (TERMS | changes).items():
        setattr(terms, name, value)
    plays = [0] * len(worths)
    start_race(race, terms, len(worths), 1.0)
    while runners := members(race.runners):
        shared = chance.gauss(0, noise)
        for index in runners:
            worth = worths[index] + shared + chance.gauss(0, noise)
            report(race, index, (worth, LENGTH, traces[index] if traces else index))
            plays[index] += 1
        end_heat(race, terms)
    return winner(race, terms), plays


@pytest.mark.parametrize("best", [0, 1, 7, 15])
def test_a_plan_that_is_ahead_by_less_than_the_noise_is_found(best):
    worths = [0.4 + 0.06 * (index == best) for index in range(16)]
    assert sum(run(worths, seed)[0] == best for seed in range(10)) >= 9


def test_the_budget_is_kept_to_within_one_heat_and_the_probe():
    _, plays = run([0.5] * 16, hopeless=100)
    assert 20_000 <= sum(plays) * LENGTH <= 20_000 * 1.05 + 17 * LENGTH


def test_twice_the_budget_is_twice_the_playouts():
    once, twice = (sum(run([0.5] * 8, hopeless=100, budget=budget)[1]) for budget in (1, 2))
    assert twice == pytest.approx(2 * once, rel=0.02)


def test_most_heats_go_to_the_closest_rivals():
    _, plays = run([0.5, 0.52, 0.1, 0.1, 0.1])
    assert plays[1] > 10 * max(plays[2:])


@pytest.mark.parametrize(("lead", "best"), [(0.02, USUAL), (0.03, 1)])
def test_a_slight_lead_is_not_enough(lead, best):
    """At even chances, 0.1 in log-odds is 0.025 in chance."""
    assert run([0.5, 0.5 + lead], noise=0, clear_lead=0.1)[0] == best


def test_a_tie_goes_to_veteran():
    assert run([0.5] * 6, noise=0)[0] == USUAL


def test_a_plan_that_makes_the_same_choices_as_another_is_dropped():
    _, plays = run([0.5] * 4, traces=[1, 1, 2, 2], hopeless=100)
    assert plays[1] == plays[3] == 3 < plays[2]


def test_a_game_that_is_won_gets_only_the_probe():
    assert run([1.0, 1.0], noise=0) == (USUAL, [20_000 * 0.05 / LENGTH, 0])


@pytest.mark.parametrize(("worths", "budget"), [([0.2, 0.9], 0), ([0.2], 1)])
def test_there_is_no_race_without_a_budget_or_a_rival(worths, budget):
    assert run(worths, budget=budget) == (USUAL, [0] * len(worths))
